//! The grammar of a pool:
//!
//! ```text
//! pool = [ number ] ("d" | "b") die [ reroll ] [ explode ] [ min ] [ max ] [ keep ] [ count ]
//! die  = number | "%" | "f" | "{" faces { "," faces } "}"
//! ```

use std::ops::Range;

use super::cursor::Cursor;
use super::{Burst, Checked, Comparison, Die, Explode, Faces, Form, Keep, Pool, Reroll, Test};
use crate::games::dice::{limits, text};

/// The kinds of modifier, in the order in which they must be written.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Stage {
    Reroll,
    Explode,
    Clamp,
    Keep,
    Count,
}

/// Signs with `drops` and `highest`. A sign stands before its own beginnings.
const KEEPS: [(&str, bool, bool); 5] = [
    ("kh", false, true),
    ("kl", false, false),
    ("dh", true, true),
    ("dl", true, false),
    ("k", false, true),
];

impl Cursor {
    pub fn number_or_pool(&mut self, start: usize) -> Checked<Form> {
        let written = self.sees_digit();
        let number = if written { self.number(text::A_NUMBER, 0..=limits::VALUE)? } else { 1 };
        if !matches!(self.peek(), Some('d' | 'b')) {
            return Ok(Form::Number(number));
        }
        let count = self.within(start, number, text::THE_DICE, 1..=limits::DICE)? as u32;
        if self.eat("b") {
            let mut pool = Pool::new(count, Die::Faces(self.die()?));
            let comparison =
                self.comparison().ok_or_else(|| self.fault_ahead(text::EXPECTED_TEST))?;
            pool.success = Some(Test(comparison, self.signed()?).inclusive());
            if matches!(self.peek(), Some('+' | '-' | '*' | '/')) {
                return Err(self.ambiguous_count(start));
            }
            return Ok(Form::Pool(pool.into()));
        }
        self.expect("d")?;
        let plain = self.sees_digit();
        let faces = self.die()?;
        if !written && plain && faces == [Faces::sides(66)] {
            return Err(self.ambiguous_d66(start));
        }
        self.modifiers(start, Pool::new(count, Die::Faces(faces)))
    }

    fn die(&mut self) -> Checked<Vec<Faces>> {
        let start = self.next_place();
        if self.sees_digit() {
            return Ok(vec![Faces::sides(self.number(text::THE_SIDES, 1..=limits::SIDES)?)]);
        }
        if self.eat("%") {
            return Ok(vec![Faces::sides(100)]);
        }
        if self.eat("f") {
            return Ok(vec![Faces::FUDGE]);
        }
        if !self.eat("{") {
            return Err(self.fault_ahead(text::EXPECTED_DIE));
        }
        let (mut all, mut sides) = (Vec::new(), 0);
        while all.is_empty() || self.eat(",") {
            let item = self.next_place();
            let low = self.signed()?;
            let high = if self.eat("..") { self.signed()? } else { low };
            if high < low {
                return Err(self.fault(item, text::BACKWARD_RANGE));
            }
            let weight =
                if self.eat(":") { self.number(text::A_WEIGHT, 1..=limits::WEIGHT)? } else { 1 };
            sides =
                self.within(start, sides + high - low + 1, text::THE_SIDES, 1..=limits::SIDES)?;
            all.push(Faces { low, high, weight: weight as u32 });
        }
        self.expect("}")?;
        Ok(all)
    }

    /// Reads the modifiers of the pool that began at `start`.
    pub fn modifiers(&mut self, start: usize, mut pool: Pool) -> Checked<Form> {
        let mut written: Vec<(Stage, Range<usize>)> = Vec::new();
        loop {
            let from = self.next_place();
            let Some((stage, repeated)) = self.modifier(start, &mut pool)? else { break };
            if repeated {
                return Err(self.fault(from, text::REPEATED));
            }
            if stage < Stage::Keep && matches!(pool.die, Die::Roll(_)) {
                return Err(self.fault(from, text::NOT_AFTER_REP));
            }
            written.push((stage, from..self.at));
        }
        if !written.is_sorted_by_key(|modifier| modifier.0) {
            return Err(self.ambiguous_order(&written));
        }
        Ok(Form::Pool(pool.into()))
    }

    /// Reads one modifier into `pool`, and says whether the pool already had such a one.
    fn modifier(&mut self, start: usize, pool: &mut Pool) -> Checked<Option<(Stage, bool)>> {
        let (from, adjoins) = (self.next_place(), self.next_place() == self.at);
        let read = if self.eat("ro") || self.eat("rr") {
            let once = self.text(from..self.at) == "ro";
            (
                Stage::Reroll,
                pool.reroll.replace(Reroll { once, test: self.die_test(true)? }).is_some(),
            )
        } else if self.eat("r") {
            return Err(self.ambiguous_reroll(from));
        } else if self.eat("!") {
            (Stage::Explode, pool.explode.replace(self.explode(start)?).is_some())
        } else if self.eat("min") {
            (Stage::Clamp, pool.min.replace(self.signed()?).is_some())
        } else if self.eat("max") {
            (Stage::Clamp, pool.max.replace(self.signed()?).is_some())
        } else if let Some(&(_, drops, highest)) = KEEPS.iter().find(|keep| self.eat(keep.0)) {
            let dice = if self.sees_digit() { self.dice_to_keep()? } else { 1 };
            (Stage::Keep, pool.keep.replace(Keep { drops, highest, dice }).is_some())
        } else if adjoins && self.eat("d") {
            // Only without a space: `2d6 d4` lacks an operator, and must not drop four dice.
            let keep = Keep { drops: true, highest: false, dice: self.dice_to_keep()? };
            (Stage::Keep, pool.keep.replace(keep).is_some())
        } else if self.eat("cs") {
            (Stage::Count, pool.success.replace(self.die_test(false)?).is_some())
        } else {
            return Ok(None);
        };
        Ok(Some(read))
    }

    fn dice_to_keep(&mut self) -> Checked<u32> {
        Ok(self.number(text::THE_DICE, 0..=limits::DICE)? as u32)
    }

    /// The test after `ro`, `rr` or `cs`. If `bare`, a number alone means equality.
    fn die_test(&mut self, bare: bool) -> Checked<Test> {
        let start = self.next_place();
        let comparison = self.comparison().or(bare.then_some(Comparison::Equal));
        let comparison = comparison.ok_or_else(|| self.fault_ahead(text::EXPECTED_TEST))?;
        let test = Test(comparison, self.signed()?);
        if test == test.inclusive() { Ok(test) } else { Err(self.ambiguous_bound(start, test)) }
    }

    /// What follows the `!` of the pool that began at `start`.
    fn explode(&mut self, start: usize) -> Checked<Explode> {
        let mut kinds = [("!", Burst::SameDie), ("o", Burst::OneExtraDie)].into_iter();
        let into = kinds.find(|(sign, _)| self.eat(sign)).map_or(Burst::ExtraDice, |kind| kind.1);
        if !self.eat("[") {
            return self.ambiguous_trigger(start).map_or(Ok(Explode { into, trigger: None }), Err);
        }
        let trigger = Test(self.comparison().unwrap_or(Comparison::Equal), self.signed()?);
        self.expect("]")?;
        Ok(Explode { into, trigger: Some(trigger) })
    }
}
