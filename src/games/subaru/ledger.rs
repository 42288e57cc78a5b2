//! Tallying champions by their numbers, and estimating each number's chances from that.
//!
//! Champions of one contest are not independent trials: several may have the same number. So
//! the unit is the contest, and the ledger also sums the square of what each contest gave.

use wide::{u16x8, u64x2};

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
    /// Wins and shares, then the squares of each.
    sums: [u64x2; 2],
    /// For each lane: the epoch in which this number last won, plus how often it did.
    copies: [u32; LANES],
}

/// What one champion adds to an account's sums, if no other has the same number.
type Split = [[u64; 2]; 2];

pub(super) struct Ledger {
    pub rounds: Vec<u64>,
    crowds: Vec<u64>,
    accounts: Vec<Account>,
    /// For each number of champions.
    splits: Vec<Split>,
    /// The same for each lane of the contests being recorded.
    lanes: [Split; LANES],
    /// The rows being recorded, as many as a word has bits for.
    cells: [u16x8; 64 / LANES],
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
            splits: (0..=game.players as u64).map(|n| [[1, over(n)], [1, over(n * n)]]).collect(),
            lanes: Default::default(),
            cells: Default::default(),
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

        for (split, &crowd) in self.lanes.iter_mut().zip(crowds.as_array()) {
            self.crowds[usize::from(crowd)] += 1;
            *split = self.splits[usize::from(crowd)];
        }
        let (epoch, accounts, splits) = (self.epoch, &mut self.accounts[..], &self.lanes);
        for rows in rows.chunks_mut(64 / LANES) {
            let (mut filled, copy) = (0u64, &mut self.cells);
            for (index, (row, copy)) in rows.iter_mut().zip(&mut *copy).enumerate() {
                *copy = std::mem::replace(row, u16x8::ZERO);
                filled |= u64::from(vacant(*copy).to_bitmask() ^ 0xFF) << (index * LANES);
            }
            let numbers: &[u16; 64] = bytemuck::cast_ref(copy);
            while filled != 0 {
                let cell = filled.trailing_zeros() as usize % 64;
                filled &= filled - 1;
                let Account { sums, copies } = &mut accounts[usize::from(numbers[cell])];
                let latest = copies[cell % LANES].max(epoch);
                copies[cell % LANES] = latest + 1;
                // (k + 1)² − k²
                let growth = u64::from(2 * (latest - epoch) + 1);
                let [once, [_, squared]] = splits[cell % LANES];
                sums[0] += u64x2::from_array(once);
                sums[1] += u64x2::from_array([growth, growth * squared]);
            }
        }
    }

    pub fn take(&mut self) -> Vec<Counts> {
        let mut tables = vec![drain(1, &mut self.rounds), drain(1, &mut self.crowds[1..])];
        for sum in 0..4 {
            let column = self
                .accounts
                .iter()
                .map(|account| account.sums[sum / 2].as_array()[sum % 2].into());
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
