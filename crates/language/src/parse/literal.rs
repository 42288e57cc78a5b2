//! The values of numbers and texts.

use super::Parser;
use super::slips::Slip;
use crate::error::{Checked, Problem};
use crate::limits;
use crate::program::Number;
use crate::token::Token;
use crate::tree::Literal;

impl Parser<'_> {
    /// Takes the number that is next.
    pub fn number(&mut self) -> Checked<Literal> {
        // `1,000` in a list would otherwise be 1 and 0.
        if let Some(error) = self.thousands(self.next.place.end, "0") {
            return Err(error);
        }
        let place = self.advance();
        let written = self.source.key(place);
        let digits = written.trim_end_matches('%');
        let percent = digits.len() < written.len();
        let value = decimal(digits, percent).ok_or_else(|| Problem::NumberTooLarge.at(place))?;
        Ok(Literal { value, fractional: percent || digits.contains('.'), percent })
    }

    /// What stands between the quotes that are next.
    pub fn quoted(&mut self) -> Checked<String> {
        if self.next.token != Token::Text {
            return Err(self.stuck(Slip::Unquoted));
        }
        let place = self.advance();
        let inside = place.start + 1..place.end - 1;
        let reserved = |character: char| match character {
            '\\' | '{' | '}' => true,
            _ => character.is_control() && character != '\t',
        };
        match inside.clone().find(|&index| reserved(self.source.typed[index])) {
            Some(index) => Err(Problem::ReservedInText.at((index..index + 1).into())),
            None => Ok(self.source.text(inside.into())),
        }
    }

    /// A text that is a value, as its index.
    pub fn text(&mut self) -> Checked<usize> {
        let text = self.quoted()?;
        let index = *self.texts.entry(text.clone()).or_insert(self.tree.texts.len());
        if index == self.tree.texts.len() {
            self.tree.texts.push(text);
        }
        Ok(index)
    }
}

/// The value of digits with at most one point, if it is within the limit.
fn decimal(digits: &str, percent: bool) -> Option<Number> {
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let fraction = fraction.trim_end_matches('0');
    let mut numerator = 0u128;
    for digit in whole.bytes().chain(fraction.bytes()) {
        numerator = numerator.checked_mul(10)?.checked_add((digit - b'0').into())?;
    }
    // The denominator is a power of ten, so only twos and fives can cancel.
    let mut denominator = 1u128;
    for _ in 0..fraction.len() + if percent { 2 } else { 0 } {
        for factor in [2, 5] {
            if numerator.is_multiple_of(factor) {
                numerator /= factor;
            } else {
                denominator = denominator.checked_mul(factor)?;
            }
        }
    }
    let small = |part: u128| i64::try_from(part).ok().filter(|&part| part <= limits::VALUE);
    Some(Number::new_raw(small(numerator)?, small(denominator)?))
}
