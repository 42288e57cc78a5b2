//! Tallying champions by their numbers, and estimating each number's chances from that.
//!
//! Champions of one contest are not independent trials: several may have the same number. So
//! an interval needs the square of what each contest gave each number. That is slow to keep,
//! and is kept for a sample: the first contests of each block.

use wide::{u16x8, u64x2};

use super::lanes::{LANES, vacant};
use super::{Subaru, WIN};
use crate::report::Evidence;
use crate::report::estimate::Estimate;
use crate::run::{Counts, drain};

/// The whole prize, in fixed point.
const PRIZE: u64 = 1 << 32;

/// The sample is one part in this many of a full block.
pub(super) const SAMPLING: u32 = 64;

/// The pairs of tables for wins and shares, from [`WIN`] on: the sums over all contests, those
/// over the sample, and the sample's squares. The number 0 wins each sampled contest once.
const SUMS: usize = 0;
const SAMPLED: usize = 1;
const SQUARES: usize = 2;

/// Rows whose cells fit the bits of a word.
const WORD: usize = 64 / LANES;

pub(super) struct Ledger {
    pub rounds: Vec<u64>,
    crowds: Vec<u64>,
    /// Wins and shares by number, for each pair of tables.
    accounts: [Vec<u64x2>; 3],
    /// Sums that are not yet in `accounts`, `spread` to a number. With few numbers each lane has its own,
    /// so that one addition need not wait for another to the same place.
    pending: Vec<u64x2>,
    spread: usize,
    /// For each number of champions: one champion's win and share.
    splits: Vec<u64x2>,
    /// The same for each lane being recorded.
    lane_splits: [u64x2; LANES],
    /// The rows being recorded.
    cells: [u16x8; WORD],
    /// How many champions of the contest being sampled have each number.
    copies: Vec<u16>,
}

fn part_of_prize(parts: u64) -> u64 {
    (PRIZE + parts / 2) / parts.max(1)
}

impl Ledger {
    pub fn new(game: Subaru) -> Self {
        let spread = if game.max <= 64 { LANES } else { 1 };
        Self {
            pending: vec![u64x2::ZERO; (game.max + 1) * spread],
            spread,
            rounds: vec![0; game.divisors.len()],
            crowds: vec![0; game.players + 1],
            accounts: [(); 3].map(|()| vec![u64x2::ZERO; game.max + 1]),
            splits: (0..=game.players as u64).map(|n| [1, part_of_prize(n)].into()).collect(),
            lane_splits: Default::default(),
            cells: Default::default(),
            copies: vec![0; game.max + 1],
        }
    }

    /// Records a contest for each lane: its champions' numbers are that lane of `rows`, and
    /// `crowds` says how many they are. A lane that was not played has none. Empties `rows`.
    #[inline(always)]
    pub fn record(&mut self, rows: &mut [u16x8], crowds: u16x8) {
        for (split, &crowd) in self.lane_splits.iter_mut().zip(crowds.as_array()) {
            self.crowds[usize::from(crowd)] += 1;
            *split = self.splits[usize::from(crowd)];
        }
        let (pending, spread) = (&mut self.pending[..], self.spread);
        for rows in rows.chunks_mut(WORD) {
            let mut filled = 0u64;
            for (index, (row, cells)) in rows.iter_mut().zip(&mut self.cells).enumerate() {
                (*cells, *row) = (*row, u16x8::ZERO);
                filled |= u64::from(vacant(*cells).to_bitmask() ^ 0xFF) << (index * LANES);
            }
            let numbers: &[u16; 64] = bytemuck::cast_ref(&self.cells);
            while filled != 0 {
                let cell = filled.trailing_zeros() as usize % 64;
                pending[usize::from(numbers[cell]) * spread + (cell & (spread - 1))] +=
                    self.lane_splits[cell % LANES];
                filled &= filled - 1;
            }
        }
    }

    /// Adds to the sample the contests that are about to be [recorded](Self::record).
    #[cfg_attr(small, optimize(speed))]
    pub fn sample(&mut self, rows: &[u16x8], crowds: u16x8) {
        for (lane, &crowd) in crowds.as_array().iter().enumerate().filter(|lane| *lane.1 > 0) {
            let (split, squared) =
                (self.splits[usize::from(crowd)], part_of_prize(u64::from(crowd).pow(2)));
            let numbers =
                rows.iter().map(|row| usize::from(row.as_array()[lane])).filter(|&n| n > 0);
            for number in numbers.clone() {
                // (k + 1)² − k²
                let growth = 2 * u64::from(self.copies[number]) + 1;
                self.copies[number] += 1;
                self.accounts[SAMPLED][number] += split;
                self.accounts[SQUARES][number] += u64x2::from_array([growth, growth * squared]);
            }
            numbers.for_each(|number| self.copies[number] = 0);
            self.accounts[SAMPLED][0] += self.splits[1];
        }
    }

    #[cfg_attr(small, optimize(speed))]
    pub fn take(&mut self) -> Vec<Counts> {
        for (index, sum) in self.pending.iter_mut().enumerate() {
            self.accounts[SUMS][index / self.spread] += std::mem::replace(sum, u64x2::ZERO);
        }
        let mut tables = vec![drain(1, &mut self.rounds), drain(1, &mut self.crowds[1..])];
        for accounts in &mut self.accounts {
            let sums: &mut [u64] = bytemuck::cast_slice_mut(accounts);
            tables.extend([0, 1].map(|measure| drain(0, sums[measure..].iter_mut().step_by(2))));
        }
        tables
    }
}

/// Each number's win or share for one entrant: its tally × max ÷ (players × trials).
pub(super) fn estimates(game: Subaru, evidence: &Evidence, table: usize) -> Option<Vec<Estimate>> {
    let [sums, sampled, squares] =
        [SUMS, SAMPLED, SQUARES].map(|pair| evidence.counts(table + 2 * pair));
    let (sums, sampled, squares) = (sums?, sampled?, squares?);
    let unit = if table == WIN { 1.0 } else { PRIZE as f64 };
    let read = |counts: &Counts, number| counts.get(number) as f64 / unit;
    let scale = game.max as f64 / (game.players as f64 * evidence.trials() as f64);
    let contests = read(sampled, 0);
    let estimate = |number| {
        let sample = read(sampled, number);
        // One more contest, with a lone champion, keeps the interval wide enough while the rare
        // large prizes have not been seen yet.
        let variance_to_mean = (read(squares, number) + 1.0) / (sample + 1.0) - sample / contests;
        Estimate::rate(read(sums, number) * scale, variance_to_mean.max(0.0) * scale)
    };
    Some((1..=game.max as i64).map(estimate).collect())
}
