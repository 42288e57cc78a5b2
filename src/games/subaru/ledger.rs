//! Tallying champions by their numbers, and estimating each number's chances from that.
//!
//! Champions of one contest are not independent trials: several may have the same number. So
//! an interval needs the square of what each contest gave each number. That is slow to keep,
//! and is kept for a sample: the first contests of each block.

use super::lanes::{LANES, Row, vacant};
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

/// Wins, and shares of the prize.
type Account = [u64; 2];

pub(super) struct Ledger {
    pub rounds: Vec<u64>,
    crowds: Vec<u64>,
    /// For each pair of tables, each number's account.
    accounts: [Vec<Account>; 3],
    /// For each number of champions, one champion's share.
    shares: Vec<u64>,
    /// The same for each lane being recorded.
    lane_shares: [u64; LANES],
    /// The rows being recorded.
    cells: [Row; WORD],
    /// How many champions of the contest being sampled have each number.
    copies: Vec<u16>,
}

fn part_of_prize(parts: u64) -> u64 {
    (PRIZE + parts / 2) / parts.max(1)
}

#[inline(always)]
fn credit(account: &mut Account, wins: u64, share: u64) {
    *account = [account[0] + wins, account[1] + wins * share];
}

impl Ledger {
    pub fn new(game: Subaru) -> Self {
        Self {
            rounds: vec![0; game.divisors.len()],
            crowds: vec![0; game.players + 1],
            accounts: [(); 3].map(|()| vec![[0; 2]; game.max + 1]),
            shares: (0..=game.players as u64).map(part_of_prize).collect(),
            lane_shares: [0; LANES],
            cells: [Row::ZERO; WORD],
            copies: vec![0; game.max + 1],
        }
    }

    /// Records a contest for each lane: its champions' numbers are that lane of `rows`, and
    /// `crowds` says how many they are. A lane that was not played has none. Empties `rows`.
    #[inline(always)]
    pub fn record(&mut self, rows: &mut [Row], crowds: Row) {
        let (counts, sums) = (&mut self.crowds[..], &mut self.accounts[SUMS][..]);
        let shares = &self.shares[..counts.len()];
        for (share, &crowd) in self.lane_shares.iter_mut().zip(crowds.as_array()) {
            counts[usize::from(crowd)] += 1;
            *share = shares[usize::from(crowd)];
        }
        for rows in rows.chunks_mut(WORD) {
            let mut filled = 0u64;
            for (index, (row, cells)) in rows.iter_mut().zip(&mut self.cells).enumerate() {
                (*cells, *row) = (*row, Row::ZERO);
                filled |= u64::from(vacant(*cells).to_bitmask() ^ 0xFFFF) << (index * LANES);
            }
            let numbers: &[u16; 64] = bytemuck::cast_ref(&self.cells);
            while filled != 0 {
                let cell = filled.trailing_zeros() as usize % 64;
                credit(&mut sums[usize::from(numbers[cell])], 1, self.lane_shares[cell % LANES]);
                filled &= filled - 1;
            }
        }
    }

    /// Adds to the sample the contests that are about to be [recorded](Self::record).
    #[inline(never)]
    #[cfg_attr(small, optimize(speed))]
    pub fn sample(&mut self, rows: &[Row], crowds: Row) {
        for (lane, &crowd) in crowds.as_array().iter().enumerate().filter(|lane| *lane.1 > 0) {
            let (share, squared) =
                (self.shares[usize::from(crowd)], part_of_prize(u64::from(crowd).pow(2)));
            let numbers =
                rows.iter().map(|row| usize::from(row.as_array()[lane])).filter(|&n| n > 0);
            for number in numbers.clone() {
                credit(&mut self.accounts[SAMPLED][number], 1, share);
                // (k + 1)² − k²
                credit(
                    &mut self.accounts[SQUARES][number],
                    2 * u64::from(self.copies[number]) + 1,
                    squared,
                );
                self.copies[number] += 1;
            }
            numbers.for_each(|number| self.copies[number] = 0);
            credit(&mut self.accounts[SAMPLED][0], 1, PRIZE);
        }
    }

    pub fn take(&mut self) -> Vec<Counts> {
        let mut tables = vec![drain(1, &mut self.rounds), drain(1, &mut self.crowds[1..])];
        for accounts in &mut self.accounts {
            for measure in 0..2 {
                tables.push(drain(0, accounts.iter_mut().map(|account| &mut account[measure])));
            }
        }
        tables
    }
}

/// Lone champions added to each number's sample, to keep its interval wide enough while the rare
/// large prizes have not been seen yet. `scripts/statistics` checks the coverage that results.
const PRIOR: f64 = 0.4;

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
        let variance_to_mean =
            (read(squares, number) + PRIOR) / (sample + PRIOR) - sample / contests;
        Estimate::rate(read(sums, number) * scale, variance_to_mean.max(0.0) * scale)
    };
    Some((1..=game.max as i64).map(estimate).collect())
}
