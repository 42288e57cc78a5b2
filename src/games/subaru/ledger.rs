//! Tallying champions by their numbers, and estimating each number's chances from that.
//!
//! Champions of one contest are not independent trials: several may have the same number. So
//! the unit is the contest, and the ledger also sums the square of what each contest gave.

use wide::u16x8;

use super::lanes::{LANES, vacant};
use super::{Subaru, WIN};
use crate::report::Evidence;
use crate::report::estimate::Estimate;
use crate::run::{Counts, drain};

/// The whole prize, in fixed point.
const PRIZE: u64 = 1 << 32;

/// How many tables after a sum's its squares' comes.
pub(super) const SQUARES: usize = 2;

/// More than the champions of any contest.
const EPOCH: u32 = 1 << 11;

#[derive(Clone, Copy, Default)]
struct Account {
    /// Wins, shares, and the squares of each.
    sums: [u64; 4],
    /// For each lane: the epoch in which this number last won, plus how often it did.
    copies: [u32; LANES],
}

pub(super) struct Ledger {
    pub rounds: Vec<u64>,
    crowds: Vec<u64>,
    accounts: Vec<Account>,
    /// For each number of champions: one champion's share, and its square.
    splits: Vec<[u64; 2]>,
    /// Rises with each set of contests, which saves clearing [`Account::copies`].
    epoch: u32,
}

impl Ledger {
    pub fn new(game: Subaru) -> Self {
        let over = |parts: u64| (PRIZE + parts / 2) / parts.max(1);
        Self {
            rounds: vec![0; game.divisors.len()],
            crowds: vec![0; game.players + 1],
            accounts: vec![Account::default(); game.max + 1],
            splits: (0..=game.players as u64).map(|n| [over(n), over(n * n)]).collect(),
            epoch: 0,
        }
    }

    /// Records a contest for each lane: its champions' numbers are that lane of `rows`, and
    /// `crowds` says how many they are. A lane that was not played has none. Empties `rows`.
    #[cfg_attr(small, optimize(speed))]
    pub fn record(&mut self, rows: &mut [u16x8], crowds: u16x8) {
        if self.epoch >= u32::MAX - 2 * EPOCH {
            self.accounts.iter_mut().for_each(|account| account.copies = [0; LANES]);
            self.epoch = 0;
        }
        self.epoch += EPOCH;
        let mut splits = const { [[0; 2]; LANES] };
        for (split, &crowd) in splits.iter_mut().zip(crowds.as_array()) {
            self.crowds[usize::from(crowd)] += 1;
            *split = self.splits[usize::from(crowd)];
        }
        let (epoch, accounts) = (self.epoch, &mut self.accounts[..]);
        for rows in rows.chunks_mut(64 / LANES) {
            let mut filled = 0u64;
            for row in rows.iter().rev() {
                filled = filled << LANES | u64::from(vacant(*row).to_bitmask() ^ 0xFF);
            }
            let numbers: &[u16] = bytemuck::cast_slice(rows);
            while filled != 0 {
                let cell = filled.trailing_zeros() as usize;
                filled &= filled - 1;
                let Account { sums, copies } = &mut accounts[usize::from(numbers[cell])];
                let latest = copies[cell % LANES].max(epoch);
                copies[cell % LANES] = latest + 1;
                // (k + 1)² − k²
                let growth = u64::from(2 * (latest - epoch) + 1);
                let [share, squared] = splits[cell % LANES];
                *sums =
                    [sums[0] + 1, sums[1] + share, sums[2] + growth, sums[3] + growth * squared];
            }
            rows.fill(u16x8::ZERO);
        }
    }

    pub fn take(&mut self) -> Vec<Counts> {
        let mut tables = vec![drain(1, &mut self.rounds), drain(1, &mut self.crowds[1..])];
        for sum in 0..4 {
            let column = self.accounts.iter().map(|account| account.sums[sum].into());
            tables.push(Counts::dense(0, column).without_zeros());
        }
        self.accounts.fill(Account::default());

        tables
    }
}

/// Each number's win or share for one entrant: its tally × max ÷ (players × trials).
pub(super) fn estimates(game: Subaru, evidence: &Evidence, table: usize) -> Option<Vec<Estimate>> {
    let (sums, squares) = (evidence.counts(table)?, evidence.counts(table + SQUARES)?);
    let unit = if table == WIN { 1.0 } else { PRIZE as f64 };
    let trials = evidence.trials() as f64;
    let scale = game.max as f64 / (game.players as f64 * trials);
    let estimate = |number| {
        let (sum, squares) = (sums.get(number) as f64 / unit, squares.get(number) as f64 / unit);
        // One more contest, with a lone champion, keeps the interval wide enough while the rare
        // large prizes have not been seen yet.
        let variance_to_mean = ((squares + 1.0) / (sum + 1.0) - sum / trials).max(0.0);
        Estimate::rate(sum * scale, variance_to_mean * scale)
    };
    Some((1..=game.max as i64).map(estimate).collect())
}
