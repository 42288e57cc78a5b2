//! A pool of dice, and what is done with them.

use std::convert::Infallible;
use std::ops::RangeInclusive;

use crate::Comparison;

/// Several dice, and their modifiers in the order in which they apply.
///
/// `N` is a number, and `R` the roll inside `rep`. With the defaults, all is worked out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pool<N = i64, R = ()> {
    pub count: N,
    pub die: Die<N, R>,
    pub reroll: Option<Reroll<N>>,
    pub explode: Option<Explode<N>>,
    pub min: Option<N>,
    pub max: Option<N>,
    pub keep: Option<Keep<N>>,
    /// Count the dice that pass, in place of adding them.
    pub success: Option<Test<N>>,
}

/// A pool as it was written, in a grammar whose expressions are `E`.
pub type WrittenPool<E> = Pool<Number<E>, E>;

#[derive(Clone, Debug, PartialEq)]
pub enum Number<E> {
    Literal(i64),
    Computed(E),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Die<N = i64, R = ()> {
    Sides(N),
    Faces(Vec<Faces<N>>),
    /// A whole roll as a die: `rep`. It is never rerolled, exploded or clamped.
    Roll(R),
}

/// The faces from `low` to `high`, or `low` alone, each `weight` times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Faces<N = i64> {
    pub low: N,
    pub high: Option<N>,
    pub weight: N,
}

/// A comparison of one die with a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Test<N = i64>(pub Comparison, pub N);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reroll<N = i64> {
    pub once: bool,
    pub test: Test<N>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Explode<N = i64> {
    pub kind: Explosion,
    /// Without one, the top face.
    pub trigger: Option<Test<N>>,
}

/// What an explosion adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Explosion {
    /// `!`: another die, which may explode too.
    ExtraDice,
    /// `!!`: another roll to the same die, which may explode too.
    SameDie,
    /// `!o`: another die, which does not explode.
    OneExtraDie,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Keep<N = i64> {
    /// Whether the named dice are dropped, not kept.
    pub drops: bool,
    pub highest: bool,
    pub dice: N,
}

/// Lists a pool's numbers, borrowed with `&` or with `&mut`.
macro_rules! numbers {
    ($pool:ident, $iter:ident, $($borrow:tt)+) => {{
        let (sides, faces) = match $($borrow)+ $pool.die {
            Die::Sides(sides) => (Some(sides), None),
            Die::Faces(faces) => (None, Some(faces)),
            Die::Roll(_) => (None, None),
        };
        let faces = faces.into_iter().flatten().flat_map(|Faces { low, high, weight }| {
            [Some(low), high.$iter(), Some(weight)]
        });
        let modifiers = [
            $pool.reroll.$iter().map(|reroll| $($borrow)+ reroll.test.1),
            $pool.explode.$iter().and_then(|explode| Some($($borrow)+ explode.trigger.$iter()?.1)),
            $pool.min.$iter(),
            $pool.max.$iter(),
            $pool.keep.$iter().map(|keep| $($borrow)+ keep.dice),
            $pool.success.$iter().map(|test| $($borrow)+ test.1),
        ];
        [Some($($borrow)+ $pool.count), sides].into_iter().chain(faces).chain(modifiers).flatten()
    }};
}

impl<N, R> Pool<N, R> {
    /// Whether it has as many dice as it says, and keeps them all.
    pub fn is_plain_sum(&self) -> bool {
        self.keep.is_none() && self.explode.is_none()
    }

    pub fn new(count: N, die: Die<N, R>) -> Self {
        let (min, max) = (None, None);
        Self { count, die, reroll: None, explode: None, min, max, keep: None, success: None }
    }

    /// Its numbers, in written order.
    pub fn numbers(&self) -> impl Iterator<Item = &N> {
        numbers!(self, as_ref, &)
    }

    pub fn numbers_mut(&mut self) -> impl Iterator<Item = &mut N> {
        numbers!(self, as_mut, &mut)
    }

    /// The same pool with each number and its roll converted, in written order.
    pub fn try_map<'a, M, S, X>(
        &'a self,
        mut number: impl FnMut(&'a N) -> Result<M, X>,
        roll: impl FnOnce(&'a R) -> Result<S, X>,
    ) -> Result<Pool<M, S>, X> {
        let count = number(&self.count)?;
        let die = match &self.die {
            Die::Sides(sides) => Die::Sides(number(sides)?),
            Die::Roll(inner) => Die::Roll(roll(inner)?),
            Die::Faces(all) => {
                let mut faces = Vec::new();
                for Faces { low, high, weight } in all {
                    let (low, high) = (number(low)?, high.as_ref().map(&mut number).transpose()?);
                    faces.push(Faces { low, high, weight: number(weight)? });
                }
                Die::Faces(faces)
            }
        };
        let mut pool = Pool::new(count, die);
        if let Some(Reroll { once, test: Test(comparison, bound) }) = &self.reroll {
            pool.reroll = Some(Reroll { once: *once, test: Test(*comparison, number(bound)?) });
        }
        if let Some(Explode { kind, trigger }) = &self.explode {
            let trigger = trigger.as_ref().map(|test| Ok(Test(test.0, number(&test.1)?)));
            pool.explode = Some(Explode { kind: *kind, trigger: trigger.transpose()? });
        }
        pool.min = self.min.as_ref().map(&mut number).transpose()?;
        pool.max = self.max.as_ref().map(&mut number).transpose()?;
        if let Some(Keep { drops, highest, dice }) = &self.keep {
            pool.keep = Some(Keep { drops: *drops, highest: *highest, dice: number(dice)? });
        }
        if let Some(Test(comparison, bound)) = &self.success {
            pool.success = Some(Test(*comparison, number(bound)?));
        }
        Ok(pool)
    }

    /// The same pool with each number converted, and without the roll inside a `rep`.
    pub fn map<'a, M>(&'a self, mut number: impl FnMut(&'a N) -> M) -> Pool<M> {
        let Ok(pool) = self.try_map::<_, _, Infallible>(|n| Ok(number(n)), |_| Ok(()));
        pool
    }
}

impl<R> Pool<i64, R> {
    /// How the dice explode, and on which faces.
    pub fn explosion(&self) -> Option<(Explosion, Test)> {
        let Explode { kind, trigger } = self.explode?;
        let top = || self.die.faces().map(|faces| *faces.values().end()).max();
        Some((kind, trigger.or_else(|| Some(Test(Comparison::Equal, top()?)))?))
    }

    /// How many of `size` dice are left after keeping or dropping.
    pub fn kept(&self, size: i64) -> i64 {
        self.keep.map_or(size, |keep| keep.kept(size as u64) as i64)
    }

    pub fn clamp(&self, value: i64) -> i64 {
        value.max(self.min.unwrap_or(i64::MIN)).min(self.max.unwrap_or(i64::MAX))
    }

    /// What a kept die adds to the result. Clamping never changes the order of the dice, so it
    /// can wait until they have been kept.
    pub fn worth(&self, value: i64) -> i64 {
        let value = self.clamp(value);
        self.success.map_or(value, |test| test.passes(value).into())
    }
}

impl<E> Number<E> {
    pub fn literal(&self) -> Option<i64> {
        if let Self::Literal(value) = self { Some(*value) } else { None }
    }

    pub fn computed(&self) -> Option<&E> {
        if let Self::Computed(expr) = self { Some(expr) } else { None }
    }
}

impl<N, R> Die<N, R> {
    pub fn roll(&self) -> Option<&R> {
        if let Self::Roll(roll) = self { Some(roll) } else { None }
    }
}

impl<R> Die<i64, R> {
    /// The faces that can come up. A `rep` has none.
    pub fn faces(&self) -> impl Iterator<Item = Faces> {
        let (plain, listed) = match self {
            Self::Sides(sides) => (Some(Faces { low: 1, high: Some(*sides), weight: 1 }), &[][..]),
            Self::Faces(all) => (None, &all[..]),
            Self::Roll(_) => (None, &[][..]),
        };
        plain.into_iter().chain(listed.iter().copied().filter(|faces| faces.weight > 0))
    }
}

impl Faces {
    #[inline]
    pub fn values(&self) -> RangeInclusive<i64> {
        self.low..=self.high.unwrap_or(self.low)
    }

    #[inline]
    pub fn total_weight(&self) -> u32 {
        ((self.values().end() - self.low + 1) * self.weight) as u32
    }
}

impl Test {
    #[inline]
    pub fn passes(self, value: i64) -> bool {
        self.0.holds(value.cmp(&self.1))
    }

    /// The same test without `<` or `>`, which tools read differently.
    pub(crate) fn inclusive(self) -> Self {
        self.0.inclusive().map_or(self, |(comparison, step)| Self(comparison, self.1 + step))
    }
}

impl Keep {
    /// How many of `size` dice are left.
    #[inline]
    pub fn kept(self, size: u64) -> u64 {
        let named = self.dice as u64;
        if self.drops { size.saturating_sub(named) } else { size.min(named) }
    }
}

impl<N> Keep<N> {
    /// Whether those left are the highest.
    pub fn keeps_highest(&self) -> bool {
        self.highest != self.drops
    }
}
