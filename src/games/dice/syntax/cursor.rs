//! Reading a roll's characters. Spaces may stand between tokens, and never join two.

use std::ops::{Range, RangeInclusive};

use super::{Checked, Comparison, Fault};
use crate::games::dice::{limits, text};
use crate::scenario::query::fold_char;
use crate::text::{Lang, Text, say};

/// A sign stands before its own beginnings.
const COMPARISONS: [(&str, Comparison); 14] = [
    (">=", Comparison::AtLeast),
    ("<=", Comparison::AtMost),
    ("<>", Comparison::Unequal),
    ("=>", Comparison::AtLeast),
    ("=<", Comparison::AtMost),
    ("==", Comparison::Equal),
    ("=", Comparison::Equal),
    (">", Comparison::Greater),
    ("<", Comparison::Less),
    ("≧", Comparison::AtLeast),
    ("≥", Comparison::AtLeast),
    ("≦", Comparison::AtMost),
    ("≤", Comparison::AtMost),
    ("≠", Comparison::Unequal),
];

pub(super) struct Cursor {
    /// Folded one for one, so that places are those of the text as typed.
    characters: Vec<char>,
    /// Just after the last token.
    pub at: usize,
    pub depth: usize,
    pub lang: Lang,
}

impl Cursor {
    pub fn new(typed: &str, lang: Lang) -> Self {
        Self { characters: typed.chars().map(fold_char).collect(), at: 0, depth: 0, lang }
    }

    /// Where the next token begins.
    pub fn next_place(&self) -> usize {
        self.at + self.characters[self.at..].iter().take_while(|&&c| c == ' ').count()
    }

    pub fn peek(&self) -> Option<char> {
        self.characters.get(self.next_place()).copied()
    }

    pub fn sees_digit(&self) -> bool {
        self.peek().is_some_and(|c| c.is_ascii_digit())
    }

    pub fn text(&self, place: Range<usize>) -> String {
        self.characters[place].iter().collect()
    }

    pub fn eat(&mut self, token: &str) -> bool {
        let mut end = self.next_place();
        for expected in token.chars() {
            if self.characters.get(end) != Some(&expected) {
                return false;
            }
            end += 1;
        }
        self.at = end;
        true
    }

    pub fn expect(&mut self, token: &str) -> Checked<()> {
        if self.eat(token) {
            return Ok(());
        }
        let next = self.next_place();
        Err(Fault::new(next..next + 1, say!(self.lang, text::EXPECTED_SIGN, sign = token)))
    }

    pub fn comparison(&mut self) -> Option<Comparison> {
        COMPARISONS.iter().find(|(sign, _)| self.eat(sign)).map(|&(_, comparison)| comparison)
    }

    /// A number without a sign. `what` names it in the error if it is out of range.
    pub fn number(&mut self, what: Text, range: RangeInclusive<i64>) -> Checked<i64> {
        if !self.sees_digit() {
            return Err(self.fault_ahead(text::EXPECTED_NUMBER));
        }
        let start = self.next_place();
        let (mut end, mut value) = (start, 0i64);
        while let Some(digit) = self.characters.get(end).and_then(|c| c.to_digit(10)) {
            (end, value) = (end + 1, value.saturating_mul(10).saturating_add(digit.into()));
        }
        self.at = end;
        // `1,000` in a list would otherwise be 1 and 0.
        if end - start == 3 && self.characters[..=start].ends_with(&[',', '0']) {
            return Err(self.fault(start, text::THOUSANDS));
        }
        self.within(start, value, what, range)
    }

    /// `value`, which was typed from `start` to here, if it is in range.
    pub fn within(
        &self,
        start: usize,
        value: i64,
        what: Text,
        range: RangeInclusive<i64>,
    ) -> Checked<i64> {
        if range.contains(&value) {
            return Ok(value);
        }
        let (min, max) = range.into_inner();
        Err(Fault::new(
            start..self.at,
            say!(self.lang, text::OUT_OF_RANGE, what = what, min = min, max = max),
        ))
    }

    pub fn signed(&mut self) -> Checked<i64> {
        let sign = if self.eat("-") { -1 } else { 1 };
        Ok(sign * self.number(text::A_NUMBER, 0..=limits::VALUE)?)
    }

    /// A fault in the text from `start` to here.
    pub fn fault(&self, start: usize, message: Text) -> Box<Fault> {
        Fault::new(start..self.at, say!(self.lang, message))
    }

    /// A fault in the next character, or in there being none.
    pub fn fault_ahead(&self, message: Text) -> Box<Fault> {
        let next = self.next_place();
        Fault::new(next..next + 1, say!(self.lang, message))
    }
}
