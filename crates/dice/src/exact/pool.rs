//! A pool's distribution: from one die, through its rerolls and explosions, to the total.

use std::cell::Cell;

use korokoro_base::binomial::{binomial, negative_binomial};
use korokoro_base::convolve::TINY;
use korokoro_base::{Budgeted, Chances, Distribution, OverBudget, Task, Work};
use korokoro_notation::{Explosion, Keep, Pool, Reroll, Test, most_explosions};

use super::keep::{Composition, MOST_DICE, Mixture};

/// A pool is cut at most so often: where its explosions end, and at both ends of each doubling.
const MOST_CUTS: f64 = 30.0;

/// The cost of listing one face, with its rerolls and its worth.
const FACE_COST: u64 = 100;

/// The cost of merging one outcome into a table.
const MERGE_COST: u64 = 40;

/// The cost of writing out one outcome of a convolution, beyond its multiply-adds.
const OUTPUT_COST: f64 = 100.0;

/// The least that keeping dice costs for each composition of a pool.
const COMPOSITION_COST: u64 = 4_000;

/// The longest list of chances of how many dice explode. The far end of it is cut off, so it may
/// be some times longer than a pool that can be kept from.
const MOST_EXPLOSIONS: u64 = 4 * MOST_DICE as u64;

/// The chances of a checked pool's result, leaving out at most `tolerance`, within the budget
/// that `work` has. For a `rep`, `roll` has the chances of one roll.
pub fn pool_chances<'a>(
    pool: &'a Pool,
    roll: Option<&'a Chances>,
    tolerance: f64,
    work: &'a Work,
) -> Task<'a, Budgeted<Distribution>> {
    Box::pin(
        async move { solve(pool, roll.cloned().map(Into::into).as_ref(), tolerance, work).await },
    )
}

/// The same for a pool that keeps all its dice and does not explode, in a fraction of the code.
pub async fn sum_chances(pool: &Pool, work: &Work) -> Budgeted<Chances> {
    if pool.count == 0 {
        return Ok(Chances::certain(0));
    }
    let die = die_chances(pool);
    work.charge(FACE_COST * die.entries().len() as u64).await?;
    whole_sum(die.map(&|value| pool.worth(value)), pool.count as u32, work).await
}

/// The sum of `count` dice, with nothing left out.
async fn whole_sum(each: Chances, count: u32, work: &Work) -> Budgeted<Chances> {
    // The last doubling alone costs this much, so there is no need to try the others.
    let half = (each.entries().len() as u64 - 1) * u64::from(count / 2);
    work.afford(half.saturating_mul(half))?;
    each.times(count, &|sum| sum, work).await
}

/// One die after its rerolls, and before it explodes or is clamped.
pub fn die_chances(pool: &Pool) -> Chances {
    let weighted = pool
        .die
        .faces()
        .flat_map(|faces| faces.values().map(move |face| (face, faces.weight as f64)));
    let die = weighted.collect::<Chances>().normalized();
    let Some(Reroll { once, test }) = pool.reroll else { return die };
    let [rerolled, mut standing] = partition(&die, test);
    if !once {
        return standing.normalized();
    }
    standing.merge(&die.scaled(rerolled.sum()));
    standing.without_zeros()
}

/// The remainder includes what `roll` left out, on top of `tolerance`.
pub(super) async fn solve(
    pool: &Pool,
    roll: Option<&Distribution>,
    tolerance: f64,
    work: &Work,
) -> Budgeted<Distribution> {
    if pool.count == 0 {
        return Ok(Chances::certain(0).into());
    }
    let die = roll.cloned().unwrap_or_else(|| die_chances(pool).into());
    work.charge(FACE_COST * die.chances.entries().len() as u64).await?;
    let left_out = Cell::new(die.remainder * pool.count as f64);
    let solver = Solver { pool, work, cut: tolerance / MOST_CUTS, left_out };
    let chances = match pool.keep {
        Some(keep) => solver.keep_some(die.chances, keep).await?,
        None => solver.keep_all(die.chances).await?,
    };
    Ok(Distribution { chances, remainder: solver.left_out.get() })
}

struct Solver<'a> {
    pool: &'a Pool,
    work: &'a Work,
    /// The most that one cut may leave out of the pool.
    cut: f64,
    left_out: Cell<f64>,
}

impl Solver<'_> {
    /// How `die` explodes, if it can, with its exploding and its settling faces.
    fn explosion(&self, die: &Chances) -> Option<(Explosion, [Chances; 2])> {
        let (kind, trigger) = self.pool.explosion()?;
        Some((kind, partition(die, trigger))).filter(|(_, [exploding, _])| !exploding.is_empty())
    }

    /// Whether the pool has no last outcome, so that a little more may as well be left out.
    fn is_endless(&self) -> bool {
        self.left_out.get() > 0.0
    }

    /// With every die kept, a die and its extras are one roll, and the pool is a sum of those.
    async fn keep_all(&self, die: Chances) -> Budgeted<Chances> {
        let worth = |chances: &Chances| chances.map(&|value| self.pool.worth(value));
        let each = match self.explosion(&die) {
            None => worth(&die),
            Some((Explosion::SameDie, [exploding, settling])) => {
                worth(&self.chain(&exploding, &settling).await?)
            }
            Some((Explosion::ExtraDice, [exploding, settling])) => {
                self.chain(&worth(&exploding), &worth(&settling)).await?
            }
            Some((Explosion::OneExtraDie, [exploding, settling])) => {
                let mut each = worth(&settling);
                each.merge(&worth(&exploding).plus(&worth(&die), self.work).await?);
                each
            }
        };
        let count = self.pool.count as u32;
        if self.is_endless() {
            each.times(count, &|sum| self.trim(sum, count.into()), self.work).await
        } else {
            whole_sum(each, count, self.work).await
        }
    }

    async fn keep_some(&self, die: Chances, keep: Keep) -> Budgeted<Chances> {
        let count = self.pool.count as usize;
        let mixture = match self.explosion(&die) {
            None => Mixture::plain(die, count),
            Some((Explosion::SameDie, [exploding, settling])) => {
                Mixture::plain(self.chain(&exploding, &settling).await?, count)
            }
            Some((Explosion::ExtraDice, kinds)) => {
                Mixture { compositions: self.with_extra_dice(&kinds)?, kinds }
            }
            Some((Explosion::OneExtraDie, kinds)) => {
                Mixture { compositions: self.with_one_extra_die(&kinds)?, kinds }
            }
        };
        // All the thresholds share one cut.
        let thresholds: usize = mixture.kinds.iter().map(|faces| faces.entries().len()).sum();
        let negligible = if self.is_endless() { self.cut / thresholds as f64 } else { 0.0 };
        let total =
            mixture.total(keep, &|value| self.pool.worth(value), negligible, self.work).await?;
        self.leave_out(total.remainder);
        Ok(total.chances)
    }

    /// One die's sum of any number of exploding rolls and then a settling one. The two kinds'
    /// chances add up to 1.
    async fn chain(&self, exploding: &Chances, settling: &Chances) -> Budgeted<Chances> {
        let (mut total, mut so_far) = (Chances::default(), Chances::certain(0));
        let p = exploding.sum();
        // The sums so far grow by at least this many outcomes a roll.
        let (depth, growth) = (self.cut.ln() / p.ln(), exploding.entries().len() as f64 - 1.0);
        self.work.afford((depth * depth / 2.0 * growth * (growth + OUTPUT_COST)) as u64)?;
        // How many of the pool's dice are still rolling, on average.
        let mut rolling = self.pool.count as f64;
        while rolling >= self.cut {
            total.merge(&so_far.plus(settling, self.work).await?);
            so_far = so_far.plus(exploding, self.work).await?;
            rolling *= p;
            self.work.charge(MERGE_COST * total.entries().len() as u64).await?;
        }
        self.leave_out(rolling);
        Ok(total)
    }

    /// Each die ends in exactly one settling face, after any number of exploding ones.
    fn with_extra_dice(&self, [exploding, settling]: &[Chances; 2]) -> Budgeted<Vec<Composition>> {
        let (n, p, q) = (self.pool.count as usize, exploding.sum(), settling.sum());
        // Twice as far out, the tail is negligible even at the smallest tolerance.
        let most = most_explosions(self.pool.count, p).saturating_mul(2);
        if most > MOST_EXPLOSIONS {
            return Err(OverBudget::Memory);
        }
        let explosions =
            self.trim(Chances::dense(0, negative_binomial(n, p, q, most as usize)), 1.0);
        let composition =
            |&(extra, chance): &(i64, f64)| Composition { sizes: [extra as usize, n], chance };
        Ok(explosions.entries().iter().map(composition).collect())
    }

    /// Some of the first dice explode, and some of their extras show an exploding face too.
    fn with_one_extra_die(
        &self,
        [exploding, settling]: &[Chances; 2],
    ) -> Budgeted<Vec<Composition>> {
        let (n, p, q) = (self.pool.count as usize, exploding.sum(), settling.sum());
        self.work.afford((n * n) as u64 * COMPOSITION_COST)?;
        let possible =
            |dice| binomial(dice, p, q).into_iter().enumerate().filter(|(_, p)| *p > 0.0);
        let mut compositions = Vec::new();
        for (first, chance) in possible(n) {
            for (again, next) in possible(first) {
                let (sizes, chance) = ([first + again, n - again], (chance * next).max(TINY));
                compositions.push(Composition { sizes, chance });
            }
        }
        Ok(compositions)
    }

    fn leave_out(&self, chance: f64) {
        self.left_out.set(self.left_out.get() + chance);
    }

    /// Cuts the negligible ends off a part that the pool holds up to `copies` of.
    fn trim(&self, chances: Chances, copies: f64) -> Chances {
        let negligible = |entries: &mut dyn Iterator<Item = &(i64, f64)>| {
            let (mut count, mut sum) = (0, 0.0);
            while let Some((_, chance)) =
                entries.next().filter(|(_, p)| (sum + p) * copies < self.cut)
            {
                (count, sum) = (count + 1, sum + chance);
            }
            self.leave_out(sum * copies);
            count
        };
        let entries = chances.entries();
        let (low, high) = (negligible(&mut entries.iter()), negligible(&mut entries.iter().rev()));
        Chances::new(entries[low..entries.len() - high].to_vec())
    }
}

/// The outcomes that pass `test`, and those that do not.
fn partition(chances: &Chances, test: Test) -> [Chances; 2] {
    [true, false].map(|passes| {
        chances.entries().iter().copied().filter(|e| test.passes(e.0) == passes).collect()
    })
}
