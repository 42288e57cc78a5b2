//! Checks on a pool whose numbers are known. They allocate nothing, so a kernel can afford them.

use crate::{Die, Explode, Explosion, Faces, Pool, Problem, Quantity, Test, limits};

/// Some faces, which are all rerolled or none, and all explode or none.
pub(super) struct FaceGroup {
    pub faces: Faces,
    pub rerolled: bool,
    pub explodes: bool,
}

/// One die, with its rerolls.
pub(super) struct Odds {
    /// The chance that it explodes.
    pub explodes: f64,
    /// The mean number of throws before it stands.
    throws: f64,
}

/// More explosions than `dice` dice have but once in e^50 trials, each roll exploding with chance
/// `p`: the negative binomial's mean, ten deviations, and the length of its geometric tail.
pub fn most_explosions(dice: i64, p: f64) -> u64 {
    let (mean, q) = (dice as f64 * p, 1.0 - p);
    (mean / q + 10.0 * mean.sqrt() / q - 50.0 / p.ln()).ceil() as u64
}

/// The faces below, at and above the bound of `test`, each with whether they pass.
fn split(faces: Faces, test: Option<Test>) -> impl Iterator<Item = (Faces, bool)> {
    let (low, high) = faces.values().into_inner();
    let bound = test.map_or(high + 1, |test| test.1);
    let pieces =
        [(low, high.min(bound - 1)), (low.max(bound), high.min(bound)), (low.max(bound + 1), high)];
    pieces.into_iter().filter(|(low, high)| low <= high).map(move |(low, high)| {
        (Faces { low, high: Some(high), ..faces }, test.is_some_and(|test| test.passes(low)))
    })
}

impl Pool {
    /// Whether the pool is within the limits, and sure to end.
    ///
    /// It may have no dice, and may keep more dice than it has.
    pub fn check(&self) -> Result<(), Problem> {
        Quantity::Dice.within(0..=limits::DICE, self.count)?;
        Quantity::Dice.within(0..=limits::DICE, self.keep.map_or(0, |keep| keep.dice))?;
        let small = |&number: &i64| Quantity::Number.within(-limits::VALUE..=limits::VALUE, number);
        match &self.die {
            Die::Roll(_) => return Ok(()),
            Die::Sides(sides) => Quantity::Sides.within(1..=limits::SIDES, *sides)?,
            Die::Faces(all) => {
                let mut sides = 0;
                for faces in all {
                    let (low, high) = faces.values().into_inner();
                    [low, high].iter().try_for_each(small)?;
                    Problem::BackwardRange.unless(low <= high)?;
                    Quantity::Weight.within(0..=limits::WEIGHT, faces.weight)?;
                    sides += if faces.weight > 0 { high - low + 1 } else { 0 };
                }
                Quantity::Sides.within(1..=limits::SIDES, sides)?;
            }
        }
        Problem::MinAboveMax.unless(self.min.zip(self.max).is_none_or(|(min, max)| min <= max))?;
        if self.reroll.is_none() && self.explode.is_none() {
            return Ok(());
        }
        self.numbers().try_for_each(small)?;
        // Most explosions are on the highest of several sides, and need no closer look.
        if let (Die::Sides(2..), None, Some(Explode { trigger: None, .. })) =
            (&self.die, self.reroll, self.explode)
        {
            return Ok(());
        }
        Problem::EndlessReroll.unless(self.standing().next().is_some())?;
        let limited = self.explode.is_some_and(|explode| explode.kind == Explosion::OneExtraDie);
        Problem::EndlessExplosion.unless(limited || self.standing().any(|group| !group.explodes))
    }

    /// Refuses to keep or drop more dice than can be rolled.
    pub(crate) fn check_keep(&self) -> Result<(), Problem> {
        let most = match self.explode.filter(|_| self.odds().explodes > 0.0).map(|e| e.kind) {
            Some(Explosion::ExtraDice) => i64::MAX,
            Some(Explosion::OneExtraDie) => 2 * self.count,
            Some(Explosion::SameDie) | None => self.count,
        };
        Problem::KeepsTooMany(most).unless(self.keep.is_none_or(|keep| keep.dice <= most))
    }
}

/// Being generic, these are built like their caller: for speed, in a kernel.
impl<R> Pool<i64, R> {
    /// The mean number of throws that a checked pool takes. The roll in a `rep` counts as one.
    pub fn mean_draws(&self) -> f64 {
        let Odds { explodes, throws } = self.odds();
        let once = self.explode.is_some_and(|explode| explode.kind == Explosion::OneExtraDie);
        self.count as f64 * if once { 1.0 + explodes } else { 1.0 / (1.0 - explodes) } * throws
    }

    fn groups(&self) -> impl Iterator<Item = FaceGroup> {
        let reroll = self.reroll.map(|reroll| reroll.test);
        let trigger = self.explosion().map(|(_, trigger)| trigger);
        self.die.faces().flat_map(move |faces| split(faces, reroll)).flat_map(
            move |(faces, rerolled)| {
                split(faces, trigger).map(move |(faces, explodes)| FaceGroup {
                    faces,
                    rerolled,
                    explodes,
                })
            },
        )
    }

    /// The faces that a die can show once its rerolls are over.
    pub(super) fn standing(&self) -> impl Iterator<Item = FaceGroup> {
        let once = self.reroll.is_some_and(|reroll| reroll.once);
        self.groups().filter(move |group| once || !group.rerolled)
    }

    pub(super) fn odds(&self) -> Odds {
        if self.reroll.is_none() && self.explode.is_none() {
            return Odds { explodes: 0.0, throws: 1.0 };
        }
        let [mut all, mut rerolled, mut exploding, mut exploding_at_once] = [0.0; 4];
        for group in self.groups() {
            let weight = |counts| if counts { group.faces.total_weight().into() } else { 0.0 };
            all += weight(true);
            rerolled += weight(group.rerolled);
            exploding += weight(group.explodes);
            exploding_at_once += weight(group.explodes && !group.rerolled);
        }
        let again: f64 = rerolled / all;
        if self.reroll.is_some_and(|reroll| reroll.once) {
            Odds { explodes: (exploding_at_once + again * exploding) / all, throws: 1.0 + again }
        } else {
            Odds { explodes: exploding_at_once / (all - rerolled), throws: 1.0 / (1.0 - again) }
        }
    }
}
