//! Rolls in the dice notation, solved exactly and rolled for real.
//!
//! [`Dice`] is the game. [`pool_chances`] and [`Roller`] do the same for a single pool, for a
//! game that has arithmetic of its own.

mod exact;
mod histogram;
mod play;

use korokoro_base::{Answer, Counts, Kernel, Publish, Rules, Task, Work, lazy, merge_fields};
use korokoro_notation::Roll;
use serde::{Deserialize, Serialize};

pub use exact::{die_chances, pool_chances, sum_chances};
pub use histogram::Histogram;
pub use play::{Fate, RolledDie, RolledPool, Roller, Throw, Trial, kept, roll_once, total, ways};

/// The most results that all the rolls together may list.
const MOST_OUTCOMES: usize = 250_000;

/// A roll with a narrower range than this takes no share of [`MOST_OUTCOMES`].
const NARROW: u64 = 1_000;

/// The draws in a block, which take a few milliseconds.
const BLOCK_DRAWS: f64 = (1 << 19) as f64;

/// Independent rolls, to be compared.
pub struct Dice {
    pub rolls: Vec<Roll>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Solution {
    /// In the order of the rolls. It is empty while all are pending.
    pub rolls: Vec<Answer>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// In the order of the rolls. It is empty before the first trial.
    pub rolls: Vec<Histogram>,
}

merge_fields!(Tally { rolls });

impl Dice {
    /// The tally of one trial, in which each roll was [made once](roll_once).
    pub fn tally_of_one(&self, made: &[Trial]) -> Tally {
        let count =
            |roll: &Trial| Histogram::new(Counts::dense(roll.result, [1]), self.most_outcomes());
        Tally { rolls: made.iter().map(count).collect() }
    }

    /// The most results that one roll may list. With more, it is not solved, and counted in bins.
    fn most_outcomes(&self) -> usize {
        let is_wide =
            |roll: &&Roll| roll.bounds.likely.end().abs_diff(*roll.bounds.likely.start()) >= NARROW;
        MOST_OUTCOMES / self.rolls.iter().filter(is_wide).count().max(1)
    }
}

impl Rules for Dice {
    type Solution = Solution;
    type Strategy = ();
    type Tally = Tally;

    fn solve<'a>(&'a self, work: &'a Work, _: Publish<'a, Self>) -> Task<'a, Solution> {
        Box::pin(async {
            let mut rolls = Vec::new();
            for roll in &self.rolls {
                rolls.push(exact::solve(&roll.expr, self.most_outcomes(), work).await.into());
                work.set_progress(rolls.len() as f64 / self.rolls.len() as f64);
            }
            Solution { rolls }
        })
    }

    fn is_playable(&self) -> bool {
        kernel_maker().is_some()
    }

    fn kernel(&self, (): ()) -> Box<dyn Kernel<Tally = Tally>> {
        kernel_maker().expect("the game is playable")(self)
    }

    fn block_size(&self) -> u32 {
        let draws: f64 = self.rolls.iter().map(|roll| roll.bounds.draws + 1.0).sum();
        ((BLOCK_DRAWS / draws.floor()) as u32).max(1)
    }
}

type MakeKernel = fn(&Dice) -> Box<dyn Kernel<Tally = Tally>>;

fn kernel_maker() -> Option<MakeKernel> {
    const MAKE: MakeKernel =
        |dice| Box::new(play::DiceKernel::new(&dice.rolls, dice.most_outcomes()));
    lazy!(dice_play, MAKE as MakeKernel)
}
