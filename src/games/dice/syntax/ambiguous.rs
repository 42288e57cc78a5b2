//! Spellings that popular tools read differently. Each is refused, with its rewrites.

use std::ops::Range;

use super::cursor::Cursor;
use super::pool::Stage;
use super::{Comparison, Fault, Test};
use crate::games::dice::text;
use crate::text::Text;

impl Cursor {
    fn offer(&self, start: usize, message: Text, rewrites: Vec<String>) -> Box<Fault> {
        Box::new(Fault { rewrites, ..*self.fault(start, message) })
    }

    /// `d66`: one die, or two read as tens and ones.
    pub fn ambiguous_d66(&self, start: usize) -> Box<Fault> {
        let before = self.text(0..start);
        let alone = matches!(before.trim_end().chars().last(), None | Some(';'))
            && matches!(self.peek(), None | Some(';'));
        let digits = if alone { "10*d6+d6" } else { "(10*d6+d6)" };
        self.offer(start, text::AMBIGUOUS_D66, vec!["1d66".into(), digits.into()])
    }

    /// `r1`: once in Foundry, and until it stops matching in Roll20.
    pub fn ambiguous_reroll(&mut self, start: usize) -> Box<Fault> {
        let comparison = self.comparison().unwrap_or(Comparison::Equal);
        match self.signed().map(|bound| Test(comparison, bound)) {
            Ok(test) => self.offer(
                start,
                text::AMBIGUOUS_REROLL,
                vec![format!("ro{test}"), format!("rr{test}")],
            ),
            Err(_) => self.fault(start, text::AMBIGUOUS_REROLL),
        }
    }

    /// `cs>7`: Roll20 includes the 7, and others do not.
    pub fn ambiguous_bound(&self, start: usize, test: Test) -> Box<Fault> {
        let strict = test.inclusive();
        self.offer(
            start,
            text::AMBIGUOUS_BOUND,
            vec![Test(strict.0, test.1).to_string(), strict.to_string()],
        )
    }

    /// `d6!>=5`: a trigger, or a test of the total. `None` if no such thing follows the `!`.
    pub fn ambiguous_trigger(&mut self, start: usize) -> Option<Box<Fault>> {
        let (end, pool) = (self.at, self.text(start..self.at));
        let comparison = self.comparison();
        let bound =
            (comparison.is_some() || self.sees_digit()).then(|| self.signed().ok()).flatten();
        let Some(bound) = bound.filter(|_| comparison.is_none() || self.peek() != Some('d')) else {
            self.at = end;
            return None;
        };
        let test = Test(comparison.unwrap_or(Comparison::Equal), bound);
        let mut rewrites = vec![format!("{pool}[{test}]"), format!("({pool}){test}")];
        // To a programmer, `!=` is "not equal".
        let unequal = pool
            .strip_suffix('!')
            .filter(|rest| comparison == Some(Comparison::Equal) && !rest.ends_with('!'));
        rewrites.extend(unequal.map(|plain| format!("{plain}<>{bound}")));
        Some(self.offer(start, text::AMBIGUOUS_TRIGGER, rewrites))
    }

    /// `6B10>=8-2`: BCDice takes 2 off the 8, where the rest of this notation would take it off the count.
    pub fn ambiguous_count(&self, start: usize) -> Box<Fault> {
        self.offer(start, text::AMBIGUOUS_COUNT, vec![format!("({})", self.text(start..self.at))])
    }

    /// `kh1!`: as written, or in the fixed order. Only the second can be said in this notation.
    pub fn ambiguous_order(&self, written: &[(Stage, Range<usize>)]) -> Box<Fault> {
        let stages = [Stage::Reroll, Stage::Explode, Stage::Clamp, Stage::Keep, Stage::Count];
        let mut ordered = String::new();
        for stage in stages {
            for (_, place) in written.iter().filter(|modifier| modifier.0 == stage) {
                ordered += &self.text(place.clone());
            }
        }
        self.offer(written[0].1.start, text::AMBIGUOUS_ORDER, vec![ordered])
    }
}
