//! Chance: what each draw can give and in how many ways, and the same draw made for real.

use std::cmp::Ordering;

use korokoro_base::Stream;
use korokoro_base::binomial::{binomial, hypergeometric};
use korokoro_notation::{Quantity, limits};
use rand::Rng;

use super::Machine;
use crate::code::{Draw, Reg};
use crate::fault::{Checked, Problem};
use crate::operators::List;
use crate::value::Fraction;

/// A whole number below `bound`, exactly uniform: Lemire's method, or rejection for a wide bound.
#[inline(always)]
pub fn below(stream: &mut Stream, bound: u64) -> u64 {
    if bound >> 32 != 0 {
        return below_wide(stream, bound);
    }
    loop {
        let product = (stream.next_u64() >> 32) * bound;
        let (low, bound) = (product as u32, bound as u32);
        if low >= bound || low >= bound.wrapping_neg() % bound {
            return product >> 32;
        }
    }
}

#[cold]
fn below_wide(stream: &mut Stream, bound: u64) -> u64 {
    loop {
        let number = stream.next_u64() >> bound.leading_zeros();
        if number < bound {
            return number;
        }
    }
}

#[inline(always)]
fn sides(words: &[i64], register: Reg) -> Checked<i64> {
    let sides = words[register.index()];
    if (1..=limits::SIDES).contains(&sides) { Ok(sides) } else { refuse_sides(sides) }
}

#[cold]
fn refuse_sides(sides: i64) -> Checked<i64> {
    Quantity::Sides.within(1..=limits::SIDES, sides).map(|()| sides).map_err(Problem::Dice)
}

#[inline(always)]
fn chance(words: &[i64], register: Reg) -> Checked<Fraction> {
    let (numerator, denominator) = (words[register.index()], words[register.index() + 1]);
    let chance = Fraction { numerator, denominator };
    if (0..=denominator).contains(&numerator) { Ok(chance) } else { Err(Problem::Chance(chance)) }
}

impl Draw {
    /// Makes any draw but a roll and puts it into effect. Returns its work, in instructions.
    #[inline(always)]
    pub(super) fn play(
        self,
        to: Reg,
        words: &mut [i64],
        lists: &mut [List],
        stream: &mut Stream,
    ) -> Checked<i64> {
        self.apply(self.make(words, lists, stream)?, to, words, lists);
        Ok(match self {
            Self::Take { deck, in_order: true } => 8 + lists[deck.index()].len() as i64 / 4,
            _ => 3,
        })
    }

    /// The entries that a pick or a take chooses among.
    #[inline(always)]
    fn entries(self, list: &List) -> Checked<usize> {
        match (list.len(), self) {
            (0, Self::Take { .. }) => Err(Problem::ShortDeck { wanted: 1, left: 0 }),
            (0, _) => Err(Problem::EmptyList),
            (len, _) => Ok(len),
        }
    }

    #[inline(always)]
    fn make(self, words: &[i64], lists: &[List], stream: &mut Stream) -> Checked<i64> {
        let ways = match self {
            Self::Die { sides: die } | Self::Threshold { sides: die, .. } => sides(words, die)?,
            Self::Chance { chance: register } => chance(words, register)?.denominator,
            Self::Weighted { totals } => *lists[totals.index()].words().last().unwrap_or(&1),
            Self::Pick { list } | Self::Take { deck: list, .. } => {
                self.entries(&lists[list.index()])? as i64
            }
            Self::Roll { .. } | Self::Binomial { .. } | Self::Hypergeometric { .. } => {
                unreachable!("only code for the solver counts faces, and pools have their roller")
            }
        };
        let way = below(stream, ways as u64) as i64;
        Ok(match self {
            Self::Die { .. } => way + 1,
            Self::Threshold { comparison, bound, .. } => {
                comparison.holds((way + 1).cmp(&words[bound.index()])).into()
            }
            Self::Chance { chance } => (way < words[chance.index()]).into(),
            Self::Weighted { totals } => {
                1 + lists[totals.index()].words().partition_point(|&total| total <= way) as i64
            }
            _ => way,
        })
    }

    /// Puts an outcome into effect. For a pick or a take, it is the entry's offset.
    #[inline(always)]
    fn apply(self, outcome: i64, to: Reg, words: &mut [i64], lists: &mut [List]) {
        let (offset, to) = (outcome as usize, &mut words[to.index()..]);
        match self {
            Self::Pick { list } => lists[list.index()].read(offset, to),
            Self::Take { deck, in_order } => {
                let deck = &mut lists[deck.index()];
                deck.read(offset, to);
                if in_order {
                    deck.remove_first_like(offset);
                } else {
                    let mut last = [0; 2];
                    deck.read(deck.len() - 1, &mut last);
                    deck.write(offset, &last);
                    deck.drop_last();
                }
            }
            _ => to[0] = outcome,
        }
    }
}

impl Machine {
    /// Lists the outcomes of any draw but a roll, each with a positive weight. For the draws that
    /// a kernel makes, that is the whole number of ways to get it.
    pub fn outcomes(&self, draw: Draw, outcomes: &mut Vec<(i64, f64)>) -> Checked<()> {
        let words = &self.memory.words[..];
        let count = |register: Reg| words[register.index()] as usize;
        let mut add = |outcome: i64, weight: f64| {
            if weight > 0.0 {
                outcomes.push((outcome, weight));
            }
        };
        let mut add_all = |chances: Vec<f64>| (0..).zip(chances).for_each(|(k, p)| add(k, p));
        match draw {
            Draw::Binomial { dice, sides } => {
                add_all(binomial(count(dice), 1.0, count(sides) as f64 - 1.0));
            }
            Draw::Hypergeometric { drawn, marked, cards } => {
                add_all(hypergeometric(count(drawn), count(marked), count(cards)));
            }
            Draw::Die { sides: die } => (1..=sides(words, die)?).for_each(|face| add(face, 1.0)),
            Draw::Threshold { comparison, sides: die, bound } => {
                let (sides, bound) = (sides(words, die)?, words[bound.index()]);
                let (less, at_most) = ((bound - 1).clamp(0, sides), bound.clamp(0, sides));
                let passing = |order, faces| if comparison.holds(order) { faces } else { 0 };
                let ways = passing(Ordering::Less, less)
                    + passing(Ordering::Equal, at_most - less)
                    + passing(Ordering::Greater, sides - at_most);
                add(0, (sides - ways) as f64);
                add(1, ways as f64);
            }
            Draw::Chance { chance: register } => {
                let Fraction { numerator, denominator } = chance(words, register)?;
                add(0, (denominator - numerator) as f64);
                add(1, numerator as f64);
            }
            Draw::Weighted { totals } => {
                let mut before = 0;
                for (index, &total) in (1..).zip(self.memory.lists[totals.index()].words()) {
                    add(index, (total - std::mem::replace(&mut before, total)) as f64);
                }
            }
            Draw::Pick { list } | Draw::Take { deck: list, .. } => {
                let list = &self.memory.lists[list.index()];
                for offset in 0..draw.entries(list)? {
                    match outcomes.last_mut() {
                        Some((_, ways)) if list.entry(offset - 1) == list.entry(offset) => {
                            *ways += 1.0;
                        }
                        _ => outcomes.push((offset as i64, 1.0)),
                    }
                }
            }
            Draw::Roll { .. } => unreachable!("pools have their own solver"),
        }
        Ok(())
    }

    /// Goes past the draw at which the machine stands, with one of its [outcomes](Self::outcomes).
    pub fn apply(&mut self, mut draw: Draw, to: Reg, outcome: i64) {
        // A sorted deck stays sorted, as the next position wants it.
        if let Draw::Take { in_order, .. } = &mut draw {
            *in_order = true;
        }
        draw.apply(outcome, to, &mut self.memory.words, &mut self.memory.lists);
        self.address += 1;
    }
}
