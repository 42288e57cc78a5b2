//! A pool rolled die by die: the one definition of rerolling, exploding and keeping.
//! There is no limit on the depth of either of the first two.

use korokoro_base::Stream;
use korokoro_notation::{Die, Explosion, Faces, Pool, Test};
use rand::distr::{Distribution, Uniform};
use serde::Serialize;

/// What became of one throw of a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    Rerolled,
    Exploded,
    Settled,
}

/// Throws a pool's die.
pub(super) trait Thrower {
    fn throw(&mut self) -> i64;

    /// Hears what became of each throw, before the next.
    fn record(&mut self, _face: i64, _fate: Fate) {}
}

/// Throws every die of `pool`, whose [`Pool::explosion`] is given, and leaves them in `dice`.
pub(super) fn throw_all(
    pool: &Pool,
    explosion: Option<(Explosion, Test)>,
    thrower: &mut impl Thrower,
    dice: &mut Vec<i64>,
) {
    dice.clear();
    for _ in 0..pool.count {
        let mut face = after_rerolls(pool, thrower);
        let mut value = face;
        while let Some((kind, trigger)) = explosion
            && trigger.passes(face)
        {
            thrower.record(face, Fate::Exploded);
            face = after_rerolls(pool, thrower);
            if kind == Explosion::SameDie {
                value = value.saturating_add(face);
                continue;
            }
            dice.push(std::mem::replace(&mut value, face));
            if kind == Explosion::OneExtraDie {
                break;
            }
        }
        thrower.record(face, Fate::Settled);
        dice.push(value);
    }
}

#[inline]
fn after_rerolls(pool: &Pool, thrower: &mut impl Thrower) -> i64 {
    let mut face = thrower.throw();
    while let Some(reroll) = pool.reroll
        && reroll.test.passes(face)
    {
        thrower.record(face, Fate::Rerolled);
        face = thrower.throw();
        if reroll.once {
            break;
        }
    }
    face
}

/// Those of `dice` that the pool keeps, in no order.
pub(super) fn select<'a, R>(pool: &Pool<i64, R>, dice: &'a mut [i64]) -> &'a mut [i64] {
    let Some(keep) = pool.keep else { return dice };
    let kept = keep.kept(dice.len() as u64) as usize;
    let lower = if keep.keeps_highest() { dice.len() - kept } else { kept };
    if (1..dice.len()).contains(&lower) {
        // The least and the greatest are found in one pass.
        dice.select_nth_unstable(if lower == 1 { 0 } else { lower });
    }
    let (low, high) = dice.split_at_mut(lower);
    if keep.keeps_highest() { high } else { low }
}

/// What `dice` come to, once they are kept, clamped and counted.
pub fn total<R>(pool: &Pool<i64, R>, dice: &mut [i64]) -> i64 {
    select(pool, dice).iter().fold(0, |total, &value| total.saturating_add(pool.worth(value)))
}

/// Those of `dice` that the pool keeps, clamped and in ascending order.
pub fn kept<'a, R>(pool: &Pool<i64, R>, dice: &'a mut [i64]) -> &'a [i64] {
    let kept = select(pool, dice);
    kept.iter_mut().for_each(|value| *value = pool.clamp(*value));
    korokoro_base::sort::numbers(kept);
    kept
}

/// A die that is thrown by drawing a number below its total weight.
#[derive(Clone, Default)]
pub(super) struct WeightedDie {
    /// Each run of faces, with the weight before it.
    runs: Vec<(u32, Faces)>,
    draw: Option<Uniform<u32>>,
}

impl WeightedDie {
    pub fn new<R>(die: &Die<i64, R>) -> Self {
        let mut weighted = Self::default();
        weighted.become_like(die);
        weighted
    }

    fn become_like<R>(&mut self, die: &Die<i64, R>) {
        let mut total = 0;
        self.runs.clear();
        for faces in die.faces() {
            self.runs.push((total, faces));
            total += faces.total_weight();
        }
        self.draw = Uniform::new(0, total).ok();
    }

    #[inline]
    pub fn throw(&self, stream: &mut Stream) -> i64 {
        let draw = self.draw.expect("a checked die has faces").sample(stream);
        if let [(_, Faces { low, weight: 1, .. })] = self.runs[..] {
            return low + i64::from(draw);
        }
        let (before, faces) = self.runs[self.runs.partition_point(|run| run.0 <= draw) - 1];
        faces.low + i64::from((draw - before) / faces.weight as u32)
    }
}

impl Thrower for (&WeightedDie, &mut Stream) {
    #[inline]
    fn throw(&mut self) -> i64 {
        self.0.throw(self.1)
    }
}

/// Rolls checked pools, other than `rep`, one at a time. Once warm, it allocates nothing.
#[derive(Clone, Default)]
pub struct Roller {
    die: WeightedDie,
    dice: Vec<i64>,
}

impl Roller {
    pub fn total(&mut self, pool: &Pool, stream: &mut Stream) -> i64 {
        total(pool, self.roll(pool, stream))
    }

    /// The kept dice, clamped and in ascending order.
    pub fn kept(&mut self, pool: &Pool, stream: &mut Stream) -> &[i64] {
        kept(pool, self.roll(pool, stream))
    }

    fn roll(&mut self, pool: &Pool, stream: &mut Stream) -> &mut [i64] {
        self.die.become_like(&pool.die);
        throw_all(pool, pool.explosion(), &mut (&self.die, stream), &mut self.dice);
        &mut self.dice
    }
}
