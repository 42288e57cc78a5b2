//! Errors in expressions that guess at what was meant, mostly from how other languages write it.

use super::Parser;
use crate::Place;
use crate::error::{Error, Problem};
use crate::letters::starts_name;
use crate::token::{Lexeme, Token};
use crate::tree::{Construct, Expr};

/// Signs from elsewhere, and ours.
const FOREIGN_SIGNS: [(&str, &str); 19] = [
    ("%", "mod"),
    ("**", "^"),
    ("&&", "and"),
    ("&", "and"),
    ("||", "or"),
    ("|", "or"),
    ("!", "not"),
    ("===", "=="),
    ("!==", "!="),
    ("=>", ">="),
    ("=<", "<="),
    (":=", "="),
    ("...", ".."),
    ("..=", ".."),
    ("~", ".."),
    ("〜", ".."),
    ("…", ".."),
    ("‥", ".."),
    ("/*", "#"),
];

/// Words from elsewhere that stand between two values, and ours.
const FOREIGN_OPERATORS: [(&str, &str); 4] =
    [("to", ".."), ("is", "=="), ("かつ", "and"), ("または", "or")];

pub(super) fn ours(table: &[(&str, &'static str)], theirs: &str) -> Option<&'static str> {
    table.iter().find(|pair| pair.0 == theirs).map(|pair| pair.1)
}

impl Parser<'_> {
    /// An error at the next token: a known habit, or else `otherwise`.
    pub fn unexpected(&self, otherwise: Problem) -> Box<Error> {
        self.habit().unwrap_or_else(|| otherwise.at(self.next.place))
    }

    pub fn habit(&self) -> Option<Box<Error>> {
        let Lexeme { token, place } = self.next;
        let after = self.source.at(place.end);
        Some(match token {
            Token::UnclosedText => {
                let inside = self.source.text((place.start + 1..place.end).into());
                let inside = inside.trim_end().trim_end_matches(['"', '”', '」']);
                Problem::UnclosedText.at(place).offer(format!("\"{inside}\""))
            }
            Token::Stray => self.stray(place),
            Token::Sign("//") => Problem::DoubleSlash.at(place).offer("#"),
            Token::Sign("?") => Problem::Conditional.at(place),
            Token::Sign(".") if after.is_ascii_digit() => {
                Problem::Foreign("0.5").at(place).offer("0.")
            }
            Token::Sign(".") if starts_name(after) => Problem::Method.at(place),
            Token::Sign(",") => self.thousands(place.start, "")?,
            Token::Sign(sign) => {
                let ours = ours(&FOREIGN_SIGNS, sign)?;
                let error = Problem::Foreign(ours).at(place).offer(self.spaced(ours, place));
                if sign == "%" && self.last.token == Token::Number {
                    error.offer_at(self.last.place.after().to(place), "%".into())
                } else {
                    error
                }
            }
            _ => return None,
        })
    }

    /// `ours`, with the spaces that it needs if it is a word and stands in `place`.
    fn spaced(&self, ours: &str, place: Place) -> String {
        let gap = |index: Option<usize>| match index.map(|index| self.source.at(index)) {
            Some(' ' | '(' | '\n') | None => "",
            Some(_) if ours.starts_with(starts_name) => " ",
            Some(_) => "",
        };
        format!("{}{ours}{}", gap(place.start.checked_sub(1)), gap(Some(place.end)))
    }

    fn stray(&self, place: Place) -> Box<Error> {
        let is_quote =
            |index| matches!(self.source.at(index), '\'' | '‘' | '’' | '`' | '『' | '』');
        let closer = (place.end..self.source.line_end(place.end)).find(|&index| is_quote(index));
        let Some(closer) = closer.filter(|_| is_quote(place.start)) else {
            return Problem::StrayCharacter.at(place);
        };
        let inside = self.source.text((place.end..closer).into());
        Problem::Foreign("\"…\"")
            .at((place.start..closer + 1).into())
            .offer(format!("\"{inside}\""))
    }

    /// The error for a comma at `index` between a digit and three more that start with `first`.
    pub fn thousands(&self, index: usize, first: &str) -> Option<Box<Error>> {
        let source = self.source;
        let grouped = source.at(index) == ','
            && source.at(index.checked_sub(1)?).is_ascii_digit()
            && source.has(index + 1, first)
            && source.skip(index + 1, |character| character.is_ascii_digit()) == index + 4;
        if !grouped {
            return None;
        }
        let mut start = index;
        while start > 0 && source.at(start - 1).is_ascii_digit() {
            start -= 1;
        }
        let mut end = index;
        while source.at(end) == ',' && source.skip(end + 1, |c| c.is_ascii_digit()) == end + 4 {
            end += 4;
        }
        let place = (start..end).into();
        Some(Problem::Thousands.at(place).offer(source.key(place).replace(',', "")))
    }

    pub fn reserved(&self, word: Place) -> Box<Error> {
        Problem::ReservedWord(self.source.spelling(word)).at(word)
    }

    pub fn missing_value(&self) -> Box<Error> {
        match self.next.token {
            Token::End | Token::Newline => Problem::ExpectedValue.at(self.last.place),
            Token::Sign("+") if self.last.is("+") => Problem::Increment.at(self.next.place),
            Token::Sign("+") => Problem::ExpectedValue.at(self.next.place).offer(""),
            Token::Sign("{") if self.last.is("(") || self.last.is("=") => {
                Problem::Foreign("[…]").at(self.next.place)
            }
            _ => self.unexpected(Problem::ExpectedValue),
        }
    }

    /// The error where a value follows another on the same line, as in `2x`.
    pub fn missing_operator(&self) -> Option<Box<Error>> {
        let Lexeme { token, place } = self.next;
        let is_value = matches!(token, Token::Name | Token::Number | Token::Dice);
        let after_value = matches!(self.last.token, Token::Name | Token::Number | Token::Dice);
        if !(is_value || self.next.is("(")) || !(after_value || self.last.is(")")) {
            return None;
        }
        let (gap, word) = (self.last.place.after().to(place.before()), self.source.key(place));
        if let Some(ours) = ours(&FOREIGN_OPERATORS, &word) {
            return Some(Problem::Foreign(ours).at(place).offer(ours));
        }
        Some(match word.strip_prefix('d') {
            Some(_) if gap.start == gap.end && self.last.token == Token::Number => {
                let sides = self.source.text((place.start + 1..place.end).into());
                let sides = if sides.is_empty() { "d6".into() } else { format!("d({sides})") };
                Problem::DiceNumber.at(place).offer(sides)
            }
            _ => {
                let error = Problem::MissingOperator.at(place).offer_at(gap, " * ".into());
                if self.last.token == Token::Dice { error.offer_at(gap, "".into()) } else { error }
            }
        })
    }

    pub fn unclosed(&self, opener: Place, closer: &'static str) -> Box<Error> {
        let end = self.last.place.after();
        if self.next.token != Token::End && self.source.line_end(end.end) > self.next.place.start {
            let guess = self.missing_operator().map(|error| error.offer_at(end, ",".into()));
            return guess.unwrap_or_else(|| self.unexpected(Problem::Expected(closer)));
        }
        let error = Problem::Unclosed(closer).at(opener);
        match closer {
            "}" => error.offer_at(end, "\n}".into()),
            _ => error.offer_at(end, closer.into()).offer_at(end, ",".into()),
        }
    }

    /// `a // b`: a division rounded down, or a comment.
    pub fn double_slash(&mut self, dividend: Place) -> Box<Error> {
        let error = Problem::DoubleSlash.at(self.advance());
        let Ok(divisor) = self.unary() else { return error.offer("#") };
        let [above, below] = [dividend, divisor.place].map(|place| self.source.text(place));
        let error = error.offer_at(dividend.to(divisor.place), format!("floor({above} / {below})"));
        let is_words = matches!(divisor.construct, Construct::Name(name)
            if self.first_uses[name.id] == name.place || self.next.token == Token::Name);
        if is_words { error.offer("#") } else { error }
    }

    /// `1 < x < 5`. A middle that may roll cannot be written twice.
    pub fn chained_comparison(&self, middle: &Expr) -> Box<Error> {
        let error = Problem::ChainedComparison.at(self.next.place);
        if !matches!(middle.construct, Construct::Name(_) | Construct::Number(_)) {
            return error;
        }
        let name = self.source.text(middle.place);
        error.offer_at(middle.place, format!("{name} and {name}"))
    }

    /// `2^3^2`: spreadsheets begin on the left, and mathematics on the right.
    pub fn chained_power(&mut self, base: Place, middle: Place) -> Box<Error> {
        let error = Problem::ChainedPower.at(self.advance());
        let Ok(last) = self.exponent() else { return error };
        let [a, b, c] = [base, middle, last.place].map(|place| self.source.text(place));
        let whole = base.to(last.place);
        error.offer_at(whole, format!("{a}^({b}^{c})")).offer_at(whole, format!("({a}^{b})^{c}"))
    }

    /// `f(x)d6`, `n d6` and `2 d6`.
    pub fn unbracketed_count(&self, count: Place) -> Box<Error> {
        let (text, place) = (self.source.text(count), count.to(self.next.place));
        let die = self.source.text(self.next.place);
        match self.last.token {
            Token::Dice => Problem::MissingOperator.at(self.next.place).offer(format!("+ {die}")),
            _ if self.last.token == Token::Number || self.source.at(count.start) == '(' => {
                Problem::DiceNumber.at(place).offer(text + &die)
            }
            _ => Problem::DiceNumber.at(place).offer(format!("({text}){die}")),
        }
    }
}
