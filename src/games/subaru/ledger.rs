//! Tallying champions by their numbers, and estimating each number's chances from that.
//!
//! Champions of one contest are not independent trials: several may have the same number. So
//! the unit is the contest, and the ledger also sums the square of what each contest gave.

use wide::u16x8;

use super::{Subaru, WIN};
use crate::report::Evidence;
use crate::report::estimate::Estimate;
use crate::run::{Counts, drain};

/// The whole prize, in fixed point.
const PRIZE: u64 = 1 << 32;

/// How many tables after a sum's its squares' comes.
pub(super) const SQUARES: usize = 2;

#[derive(Clone, Copy, Default)]
struct Account {
    /// Wins, shares, and the squares of each.
    sums: [u64; 4],
    /// The latest contest that this number won, and with how many champions.
    contest: u32,
    copies: u32,
}

pub(super) struct Ledger {
    rounds: Vec<u64>,
    crowds: Vec<u64>,
    accounts: Vec<Account>,
    /// For each number of champions: one champion's share, and its square.
    splits: Vec<[u64; 2]>,
    champions: Vec<u16>,
    contest: u32,
}

impl Ledger {
    pub fn new(game: Subaru) -> Self {
        let over = |parts: u64| (PRIZE + parts / 2) / parts.max(1);
        Self {
            rounds: vec![0; game.divisors.len()],
            crowds: vec![0; game.players + 1],
            accounts: vec![Account::default(); game.max + 1],
            splits: (0..=game.players as u64).map(|n| [over(n), over(n * n)]).collect(),
            champions: vec![0; game.players + 1],
            contest: 0,
        }
    }

    /// Records a contest whose champions are the numbers in one lane of `rows`.
    #[inline(always)]
    pub fn record(&mut self, round: usize, rows: &[u16x8], lane: usize) {
        let mut count = 0;
        for row in rows {
            let number = row.as_array()[lane];
            self.champions[count] = number;
            count += usize::from(number != 0);
        }
        self.contest += 1;
        self.rounds[round] += 1;
        self.crowds[count] += 1;
        let [share, squared] = self.splits[count];
        for &number in &self.champions[..count] {
            let account = &mut self.accounts[usize::from(number)];
            let earlier = account.copies * u32::from(account.contest == self.contest);
            (account.contest, account.copies) = (self.contest, earlier + 1);
            // (k + 1)² − k²
            let growth = u64::from(2 * earlier + 1);
            let [wins, shares, wins_squared, shares_squared] = &mut account.sums;
            *wins += 1;
            *shares += share;
            *wins_squared += growth;
            *shares_squared += growth * squared;
        }
    }

    pub fn take(&mut self) -> Vec<Counts> {
        let mut tables = vec![drain(1, &mut self.rounds), drain(0, &mut self.crowds)];
        for sum in 0..4 {
            let column = self.accounts.iter().map(|account| account.sums[sum].into());
            tables.push(Counts::dense(0, column).without_zeros());
        }
        self.accounts.fill(Account::default());
        self.contest = 0;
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
