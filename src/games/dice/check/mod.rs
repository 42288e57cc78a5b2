//! Whether a roll can be played: it ends, never divides by 0, and stays within the limits.
//! Nothing here takes time in proportion to the dice or their sides.

mod reach;

pub(super) use reach::Reach;

use super::syntax::{Burst, Checked, Die, Expr, Faces, Fault, Form, Op, Pool, Test};
use super::{limits, text};
use crate::text::{Lang, Text, say};

/// What playing a roll involves.
pub(super) struct Size {
    pub reach: Reach,
    /// The mean number of draws in a trial.
    pub draws: f64,
}

/// How many explosions to allow for.
#[derive(Clone, Copy, PartialEq)]
enum Horizon {
    /// All that a lifetime of trials could meet.
    Likely,
    /// Any number. Nothing is refused for its size.
    Endless,
}

pub(super) fn check(rolls: &[Expr], lang: Lang) -> Checked<Vec<Size>> {
    let (mut sizes, mut draws, mut outcomes) = (Vec::new(), 0.0, 0u64);
    for roll in rolls {
        let checker = Checker { lang, horizon: Horizon::Likely };
        let size = checker.size(roll)?;
        (draws, outcomes) = (draws + size.draws, outcomes.saturating_add(size.reach.count));
        checker.require(
            draws <= limits::DRAWS as f64,
            roll,
            text::TOO_MANY_DRAWS,
            limits::DRAWS,
        )?;
        checker.require(
            outcomes <= limits::OUTCOMES,
            roll,
            text::TOO_MANY_OUTCOMES,
            limits::OUTCOMES,
        )?;
        sizes.push(size);
    }
    Ok(sizes)
}

/// The least and the greatest result of a checked roll, however long its explosions go on.
pub(super) fn ends(roll: &Expr) -> (i64, i64) {
    let checker = Checker { lang: Lang::default(), horizon: Horizon::Endless };
    checker.size(roll).map_or((i64::MIN, i64::MAX), |size| size.reach.ends())
}

/// More explosions than `dice` dice have but once in e^50 trials, each roll exploding with chance
/// `p`: the negative binomial's mean, ten deviations, and the length of its geometric tail.
pub(super) fn most_explosions(dice: u32, p: f64) -> u64 {
    let (mean, q) = (f64::from(dice) * p, 1.0 - p);
    (mean / q + 10.0 * mean.sqrt() / q - 50.0 / p.ln()).ceil() as u64
}

/// The faces that pass `test`, and those that do not.
fn partition(all: &[Faces], test: Option<Test>) -> [Vec<Faces>; 2] {
    let (mut sides, bound) = ([Vec::new(), Vec::new()], test.map_or(0, |test| test.1));
    for faces in all {
        for (low, high) in [(i64::MIN, bound - 1), (bound, bound), (bound + 1, i64::MAX)] {
            let piece = Faces { low: faces.low.max(low), high: faces.high.min(high), ..*faces };
            if piece.low <= piece.high {
                sides[usize::from(!test.is_some_and(|test| test.passes(piece.low)))].push(piece);
            }
        }
    }
    sides
}

fn weight(all: &[Faces]) -> f64 {
    all.iter().map(Faces::total_weight).sum::<u32>().into()
}

fn reach_of(all: &[Faces]) -> Reach {
    Reach::new(all.iter().map(|faces| (faces.low, faces.high)).collect(), u64::MAX)
}

#[derive(Clone, Copy)]
struct Checker {
    lang: Lang,
    horizon: Horizon,
}

impl Checker {
    fn require(self, holds: bool, expr: &Expr, otherwise: Text, limit: u64) -> Checked<()> {
        if holds || self.horizon == Horizon::Endless {
            return Ok(());
        }
        Err(Fault::new(expr.place.0.clone(), say!(self.lang, otherwise, limit = limit)))
    }

    fn require_small(self, reach: &Reach, expr: &Expr) -> Checked<()> {
        let (low, high) = reach.ends();
        self.require(
            -limits::VALUE <= low && high <= limits::VALUE,
            expr,
            text::OVERFLOW,
            limits::VALUE as u64,
        )
    }

    fn size(self, expr: &Expr) -> Checked<Size> {
        let size = match &expr.form {
            Form::Number(number) => Size { reach: Reach::point(*number), draws: 1.0 },
            Form::Pool(pool) => self.pool(pool, expr)?,
            Form::Unary(unary, inner) => {
                let Size { reach, draws } = self.size(inner)?;
                Size { reach: reach.map(0, &|value| unary.apply(value)), draws: draws + 1.0 }
            }
            Form::Chain(first, rest) => {
                let Size { mut reach, mut draws } = self.size(first)?;
                for (op, operand) in rest {
                    let size = self.size(operand)?;
                    if matches!(op, Op::DivideDown | Op::DivideUp)
                        && self.horizon == Horizon::Likely
                    {
                        let ever = Self { horizon: Horizon::Endless, ..self }.size(operand)?;
                        let zero = ever.reach.may_be_zero() || size.reach.may_be_zero();
                        self.require(!zero, operand, text::ZERO_DIVISOR, 0)?;
                    }
                    (reach, draws) = (reach.combine(*op, &size.reach), draws + size.draws);
                    self.require_small(&reach, expr)?;
                }
                Size { reach, draws }
            }
        };
        self.require_small(&size.reach, expr)?;
        self.require(
            size.draws <= limits::DRAWS as f64,
            expr,
            text::TOO_MANY_DRAWS,
            limits::DRAWS,
        )?;
        Ok(size)
    }

    fn pool(self, pool: &Pool, expr: &Expr) -> Checked<Size> {
        self.require(
            pool.min.zip(pool.max).is_none_or(|(min, max)| min <= max),
            expr,
            text::MIN_ABOVE_MAX,
            0,
        )?;
        let die = match &pool.die {
            Die::Faces(all) => self.die(pool, all, expr)?,
            Die::Roll(roll) => {
                let Size { reach, draws } = self.size(roll)?;
                Thrown { settling: reach, exploding: Reach::point(0), explodes: 0.0, draws }
            }
        };
        let (dice, p) = (u64::from(pool.count), die.explodes);
        let burst = pool.explosion().map(|(burst, _)| burst).filter(|_| p > 0.0);
        let explosions = |dice: u32| match (burst, self.horizon) {
            (None, _) => 0,
            (Some(Burst::OneExtraDie), _) => dice.into(),
            (_, Horizon::Likely) => most_explosions(dice, p),
            (_, Horizon::Endless) => 1 << 62,
        };
        let extra = if burst == Some(Burst::SameDie) { 0 } else { explosions(pool.count) };
        if let Some(keep) = pool.keep.filter(|_| burst != Some(Burst::ExtraDice)) {
            self.require(
                u64::from(keep.dice) <= dice + extra,
                expr,
                text::KEEPS_TOO_MANY,
                dice + extra,
            )?;
        }

        let worth = |reach: &Reach| {
            let clamped = reach.map(0, &|value| pool.clamp(value));
            pool.success.map_or(clamped.clone(), |test| {
                clamped.map(test.1, &|value| test.passes(value).into())
            })
        };
        // `sure` of the first kind, and up to `more` of the second.
        let sum = |first: &Reach, sure, second: &Reach, more| {
            first.times(sure).combine(Op::Add, &second.or(&Reach::point(0)).times(more))
        };
        let Thrown { settling, exploding, .. } = &die;
        let unaltered =
            pool.keep.is_none() && pool.success.is_none() && pool.min.or(pool.max).is_none();
        let reach = if unaltered && burst != Some(Burst::OneExtraDie) {
            sum(settling, dice, exploding, explosions(pool.count))
        } else {
            let each = worth(&match burst {
                None => settling.clone(),
                Some(Burst::SameDie) => sum(settling, 1, exploding, explosions(1)),
                Some(_) => settling.or(exploding),
            });
            let kept = |size| pool.keep.map_or(size, |keep| keep.kept(size));
            sum(&each, kept(dice), &each, kept(dice + extra) - kept(dice))
        };
        let throws = if burst == Some(Burst::OneExtraDie) { 1.0 + p } else { 1.0 / (1.0 - p) };
        Ok(Size { reach, draws: dice as f64 * throws * die.draws })
    }

    fn die(self, pool: &Pool, all: &[Faces], expr: &Expr) -> Checked<Thrown> {
        let [rerolled, standing] = partition(all, pool.reroll.map(|reroll| reroll.test));
        let (again, once) =
            (weight(&rerolled) / weight(all), pool.reroll.is_some_and(|reroll| reroll.once));
        self.require(once || !standing.is_empty(), expr, text::ENDLESS_REROLL, 0)?;

        let explosion = pool.explosion();
        let by_trigger = |faces| partition(faces, explosion.map(|(_, trigger)| trigger));
        let [exploding, settling] = by_trigger(if once { all } else { &standing });
        let limited = explosion.is_some_and(|(burst, _)| burst == Burst::OneExtraDie);
        self.require(limited || !settling.is_empty(), expr, text::ENDLESS_EXPLOSION, 0)?;

        let (explodes, draws) = if once {
            (
                (weight(&by_trigger(&standing)[0]) + again * weight(&exploding)) / weight(all),
                1.0 + again,
            )
        } else {
            (weight(&exploding) / weight(&standing), 1.0 / (1.0 - again))
        };
        Ok(Thrown {
            settling: reach_of(&settling),
            exploding: reach_of(&exploding),
            explodes,
            draws,
        })
    }
}

/// One die after its rerolls.
struct Thrown {
    settling: Reach,
    exploding: Reach,
    /// The chance that it explodes.
    explodes: f64,
    draws: f64,
}
