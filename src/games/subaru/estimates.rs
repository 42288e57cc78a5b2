//! Each number's chances, as the trials show them.
//!
//! Champions of one contest are not independent trials: several may have the same number. So
//! an interval needs the square of what each contest gave each number. That is slow to keep,
//! and is kept for a sample: the first contests of each block.

use super::{Subaru, WIN};
use crate::report::Evidence;
use crate::report::estimate::Estimate;
use crate::run::Counts;

/// The whole prize, in fixed point.
pub(super) const PRIZE: u64 = 1 << 32;

/// The pairs of tables for wins and shares, from [`WIN`] on: the sums over all contests, those
/// over the sample, and the sample's squares.
pub(super) const SUMS: usize = 0;
pub(super) const SAMPLED: usize = 1;
pub(super) const SQUARES: usize = 2;

/// The sample pools numbers that differ by a multiple of this. Every divisor up to 8 treats them
/// alike, so they win in like crowds; and the tables stay short however high `max` is.
pub(super) const POOLS: usize = 840;

pub(super) fn pool(number: usize) -> usize {
    (number - 1) % POOLS + 1
}

/// Lone champions added to each pool's sample, to keep its interval wide enough while the rare
/// large prizes have not been seen yet. `scripts/statistics` checks the coverage that results.
const PRIOR: f64 = 0.4;

/// Each number's win or share for one entrant: its tally × max ÷ (players × trials).
pub(super) fn by_number(game: Subaru, evidence: &Evidence, table: usize) -> Option<Vec<Estimate>> {
    let [sums, sampled, squares] =
        [SUMS, SAMPLED, SQUARES].map(|pair| evidence.counts(table + 2 * pair));
    let (sums, sampled, squares) = (sums?, sampled?, squares?);
    let unit = if table == WIN { 1.0 } else { PRIZE as f64 };
    let read = |counts: &Counts, index: usize| counts.get(index as i64) as f64 / unit;
    let scale = game.max as f64 / (game.players as f64 * evidence.trials() as f64);
    // The sample counts its contests under 0.
    let contests = read(sampled, 0);
    // Shares are rounded to fixed point, which shows when nothing else varies.
    let rounding = if table == WIN { 0.0 } else { game.players as f64 / unit };
    let estimate = |number| {
        let pool = pool(number);
        let members = (game.max - pool) / POOLS + 1;
        let sample = read(sampled, pool);
        let mean = sample / (contests * members as f64);
        let variance_to_mean = (read(squares, pool) + PRIOR) / (sample + PRIOR) - mean;
        let Estimate { value, interval: [low, high] } =
            Estimate::rate(read(sums, number) * scale, variance_to_mean.max(0.0) * scale);
        Estimate { value, interval: [low * (1.0 - rounding), high * (1.0 + rounding)] }
    };
    Some((1..=game.max).map(estimate).collect())
}
