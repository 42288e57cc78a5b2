//! Errors in statements that guess at what was meant.

use super::Parser;
use super::habits::ours;
use crate::Place;
use crate::error::{Error, Problem};
use crate::token::{Lexeme, Token};
use crate::tree::{Construct, Expr};

/// Words from elsewhere that begin a statement, and ours.
const FOREIGN_WORDS: [(&str, &str); 12] = [
    ("elif", "else if"),
    ("elseif", "else if"),
    ("elsif", "else if"),
    ("def", "fn"),
    ("func", "fn"),
    ("function", "fn"),
    ("print", "show"),
    ("output", "show"),
    ("loop", "while true"),
    ("until", "while not"),
    ("maximise", "maximize"),
    ("minimise", "minimize"),
];

/// What begins a block elsewhere.
const BLOCK_WORDS: [&str; 5] = [":", "then", "do", "times", "回"];

const DECLARATIONS: [&str; 5] = ["let", "var", "const", "int", "local"];

impl Parser<'_> {
    pub fn foreign_word(&self, word: Lexeme) -> Option<Box<Error>> {
        let ours = ours(&FOREIGN_WORDS, &self.source.key(word.place))?;
        Some(Problem::Foreign(ours).at(word.place).offer(ours))
    }

    /// The error for more on the line of a statement that has ended.
    pub fn unended(&self) -> Box<Error> {
        let place = self.next.place;
        if self.look(place.end, false).is("=") || matches!(self.next.token, Token::Keyword("show"))
        {
            return Problem::ExpectedEnd.at(place).offer_at(self.last.place.after(), ";".into());
        }
        if self.next.is(",") && self.habit().is_none() {
            return Problem::ExpectedEnd.at(place).offer("\nshow").offer(";");
        }
        if self.next.is("if") && !self.last.is("}") {
            return Problem::Conditional.at(place);
        }
        let guess = self.foreign_word(self.next).or_else(|| self.missing_operator());
        guess.unwrap_or_else(|| self.unexpected(Problem::ExpectedEnd))
    }

    pub fn not_a_statement(&mut self) -> Box<Error> {
        let (word, after) = (self.next, self.look(self.next.place.end, false));
        if word.token == Token::Name {
            if DECLARATIONS.contains(&&*self.source.key(word.place)) && after.token == Token::Name {
                let error = Problem::Declaration.at(word.place);
                return error.offer_at(word.place.to(after.place), self.source.text(after.place));
            }
            if let Some(error) = self.foreign_word(word) {
                return error;
            }
            self.advance();
            return self.not_an_assignment(word.place);
        }
        if word.is("choose") {
            return Problem::MisplacedChoose.at(word.place).offer("move = choose");
        }
        self.habit().unwrap_or_else(|| self.bare_expression(word.place))
    }

    /// The error for a statement that begins with a variable or an entry, and does not set it.
    pub fn not_an_assignment(&mut self, target: Place) -> Box<Error> {
        let (sign, name) = (self.next.place, self.source.text(target));
        for (doubled, ours) in [("++", "+="), ("--", "-=")] {
            if self.source.has(sign.start, doubled) {
                let place = (target.start..sign.start + 2).into();
                return Problem::Increment.at(place).offer(format!("{name} {ours} 1"));
            }
        }
        if self.eat("/=") {
            let error = Problem::Foreign("x = x / y").at(sign);
            let Ok(divisor) = self.expression() else { return error };
            let quotient = format!("{name} = {name} / {}", self.bracketed(&divisor));
            return error.offer_at(target.to(divisor.place), quotient);
        }
        if self.next.is("(") {
            let argument = self.source.text(self.look(sign.end, false).place);
            return Problem::UnusedResult.at(target).offer(format!("{argument} = {name}"));
        }
        if self.next.is("==") {
            return self.bare_expression(target).offer_at(sign, "=".into());
        }
        self.habit().unwrap_or_else(|| self.bare_expression(target))
    }

    fn bare_expression(&self, first: Place) -> Box<Error> {
        let is_part = |lexeme: &Lexeme| {
            matches!(lexeme.token, Token::Name | Token::Number | Token::Sign("-" | ","))
        };
        let words = self.source.lexemes_from(first.start).take_while(is_part);
        if let Some(last) = words.last().filter(|last| self.look(last.place.end, false).is("=")) {
            return Problem::NotOneName.at(first.to(last.place));
        }
        let verb = if self.context.in_function { "return" } else { "show" };
        Problem::ExpectedStatement.at(first).offer(format!("{verb} {}", self.source.text(first)))
    }

    /// Offers the words that are next in quotes.
    pub fn unquoted(&self) -> Box<Error> {
        let (error, start) = (self.unexpected(Problem::ExpectedText), self.next.place.start);
        if self.next.token != Token::Name {
            return error;
        }
        let is_word = |lexeme: &Lexeme| {
            !matches!(lexeme.token, Token::Newline | Token::Comment | Token::Sign(";" | "]"))
        };
        let last = self.source.lexemes_from(start).take_while(is_word).last().unwrap_or(self.next);
        let words = self.next.place.to(last.place);
        error.offer_at(words, format!("\"{}\"", self.source.text(words)))
    }

    fn bracketed(&self, expr: &Expr) -> String {
        let text = self.source.text(expr.place);
        if matches!(expr.construct, Construct::Name(_) | Construct::Number(_)) {
            text
        } else {
            format!("({text})")
        }
    }

    pub fn missing_brace(&self) -> Box<Error> {
        let (source, place) = (self.source, self.next.place);
        let expected = || self.unexpected(Problem::Expected("{"));
        let colon = match self.next.token {
            Token::Newline | Token::End => self.last.place.after(),
            _ if BLOCK_WORDS.contains(&&*source.key(place)) => place,
            _ if self.look(place.end, false).is("=") => return expected(),
            _ if self.last.is("else") => return expected().offer_at(place.before(), "if ".into()),
            _ => return self.missing_operator().unwrap_or_else(expected),
        };
        let error = Problem::Braces.at(if colon == place { place } else { self.last.place });
        let head = self.last.place.after();
        if self.look(colon.end, true).is("{") {
            return error.offer_at(head.to(colon), String::new());
        }
        // The block is the rest of the line, or else the lines that are indented further.
        let indent = source.indent(colon.start);
        let (mut end, mut closer) = (source.line_end(colon.end), " }".into());
        if self.look(colon.end, false).token == Token::Newline {
            closer = format!("\n{}}}", source.text(indent));
            loop {
                let first = self.look(end, true);
                let deeper = source.indent(first.place.start).range().len() > indent.range().len();
                if first.token == Token::End || !deeper {
                    break;
                }
                end = source.line_end(first.place.start);
            }
        }
        let block = format!(" {{{}{closer}", source.text((colon.end..end).into()));
        error.offer_at((head.start..end).into(), block)
    }
}
