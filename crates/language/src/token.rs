//! Tokens. Each is read on demand and without context, as dice have a reader of their own.

use crate::Place;
use crate::letters::{continues_name, starts_name};
use crate::source::Source;

pub(crate) const KEYWORDS: [&str; 20] = [
    "if", "else", "while", "repeat", "for", "in", "break", "continue", "fn", "return", "and", "or",
    "not", "mod", "true", "false", "show", "given", "choose", "param",
];

/// Words that mean something in one position, and are names elsewhere.
pub(crate) const SOFT_KEYWORDS: [&str; 7] =
    ["title", "note", "as", "step", "knowing", "maximize", "minimize"];

/// A sign stands before its own beginnings. Some are only known in order to be refused well.
const SIGNS: [&str; 48] = [
    "===", "!==", "...", "..=", "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "..", "**", "//",
    "/*", "&&", "||", "=>", "=<", ":=", "+", "-", "*", "/", "^", "=", "<", ">", "(", ")", "[", "]",
    "{", "}", ",", ":", ";", "%", "!", "&", "|", "?", ".", "~", "〜", "…", "‥",
];

const SIGN_ALIASES: [(&str, &str); 6] =
    [("<>", "!="), ("≠", "!="), ("≧", ">="), ("≥", ">="), ("≦", "<="), ("≤", "<=")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Name,
    Keyword(&'static str),
    Sign(&'static str),
    Number,
    /// With its quotes.
    Text,
    /// To the end of its line.
    UnclosedText,
    /// The first word of a pool.
    Dice,
    Comment,
    Newline,
    Stray,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lexeme {
    pub token: Token,
    pub place: Place,
}

impl Lexeme {
    /// Whether it is this keyword or sign.
    pub fn is(self, spelling: &str) -> bool {
        matches!(self.token, Token::Keyword(own) | Token::Sign(own) if own == spelling)
    }
}

impl Source {
    /// The token at `from`, or after the spaces there.
    pub fn lexeme(&self, from: usize) -> Lexeme {
        let start = self.skip(from, |character| character == ' ');
        let (token, end) = match (self.typed.get(start), self.at(start)) {
            (None, _) => (Token::End, start),
            (_, '\n') => (Token::Newline, start + 1),
            (_, '#') => (Token::Comment, self.line_end(start)),
            (_, '0'..='9') => self.number(start),
            (Some('"'), _) => self.quoted(start, &['"']),
            (Some('“' | '”' | '＂'), _) => self.quoted(start, &['”', '“', '＂', '"']),
            (Some('「' | '｢'), _) => self.quoted(start, &['」', '｣']),
            (_, first) if starts_name(first) => self.word(start),
            _ => self.sign(start),
        };
        Lexeme { token, place: (start..end).into() }
    }

    /// Every token, with nothing of a pool read but its first word.
    pub fn lexemes(&self) -> impl Iterator<Item = Lexeme> {
        self.lexemes_from(0)
    }

    pub fn lexemes_from(&self, start: usize) -> impl Iterator<Item = Lexeme> {
        std::iter::successors(Some(self.lexeme(start)), |last| Some(self.lexeme(last.place.end)))
            .take_while(|lexeme| lexeme.token != Token::End)
    }

    /// Whether a die stands here, given that a count of dice stands directly before.
    pub fn has_counted_die(&self, index: usize) -> bool {
        matches!(self.at(index), 'd' | 'b')
            && matches!(self.at(index + 1), '0'..='9' | '%' | '{' | '(' | 'f')
    }

    fn word_end(&self, start: usize) -> usize {
        self.skip(start, continues_name)
    }

    fn word(&self, start: usize) -> (Token, usize) {
        let end = self.word_end(start);
        let is = |word: &str| end - start == word.len() && self.has(start, word);
        let die = self.at(start) == 'd' && self.has_counted_die(start);
        if die && (self.at(start + 1) != 'f' || is("df")) {
            return (Token::Dice, end);
        }
        (KEYWORDS.into_iter().find(|keyword| is(keyword)).map_or(Token::Name, Token::Keyword), end)
    }

    fn number(&self, start: usize) -> (Token, usize) {
        let digits = |from| self.skip(from, |character| character.is_ascii_digit());
        let mut end = digits(start);
        if self.has_counted_die(end) {
            return (Token::Dice, self.word_end(end));
        }
        if self.at(end) == '.' && self.at(end + 1).is_ascii_digit() {
            end = digits(end + 1);
        }
        // In `7%2` and `7%n`, a remainder is meant.
        let operand_at = |index| match self.at(index) {
            '0'..='9' | '(' => true,
            first => starts_name(first) && !matches!(self.word(index).0, Token::Keyword(_)),
        };
        (Token::Number, end + usize::from(self.at(end) == '%' && !operand_at(end + 1)))
    }

    fn quoted(&self, start: usize, closers: &[char]) -> (Token, usize) {
        let mut end = start + 1;
        while self.at(end) != '\n' {
            if closers.contains(&self.typed[end]) {
                return (Token::Text, end + 1);
            }
            end += 1;
        }
        (Token::UnclosedText, end)
    }

    fn sign(&self, start: usize) -> (Token, usize) {
        let mut spellings =
            SIGN_ALIASES.iter().copied().chain(SIGNS.iter().map(|&sign| (sign, sign)));
        match spellings.find(|(spelling, _)| self.has(start, spelling)) {
            Some((spelling, sign)) => (Token::Sign(sign), start + spelling.chars().count()),
            None => (Token::Stray, start + 1),
        }
    }
}
