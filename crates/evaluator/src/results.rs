//! What solving and playing give.

use korokoro_base::{Answer, Counts, Distribution, Merge, OverBudget};
use korokoro_language::Place;
use korokoro_machine::fault::Fault;
use serde::{Deserialize, Serialize};

use crate::strategy::Strategy;

/// The different outcomes that a series may list.
pub(crate) const MOST_OUTCOMES: usize = 250_000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Solution {
    /// One for each `show`. It is empty while they are pending, and after a fault.
    pub series: Vec<Exact>,
    /// The chance that every `given` holds.
    pub kept: Option<f64>,
    pub fault: Option<Fault>,
    /// For a game with choices.
    pub strategy: Option<Strategy>,
}

/// A series, among the games in which every `given` holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exact {
    /// Outcomes are the values times the series' scale, rounded.
    pub distribution: Answer<Distribution, OutOfReach>,
    /// The mean of the values, unless what is left out could change it.
    pub mean: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OutOfReach {
    pub budget: OverBudget,
    /// Those that take the most values, the worst first. It may be empty.
    pub variables: Vec<String>,
    /// Where most positions stand.
    pub place: Option<Place>,
}

/// What happened in some games. It ends before the block with the first fault.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// One for each `show`. It is empty before the first block.
    pub series: Vec<Outcomes>,
    /// The games in which every `given` held. Only they are in the series.
    pub kept: u64,
    pub fault: Option<Fault>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outcomes {
    /// By value times the series' scale, rounded.
    pub counts: Counts,
    /// Whether there were too many different outcomes, or one too large. There are no counts then.
    pub overflowed: bool,
}

impl Merge for Outcomes {
    fn merge(&mut self, later: &Self) {
        self.counts.merge(&later.counts);
        self.overflowed |= later.overflowed || self.counts.entries().len() > MOST_OUTCOMES;
        if self.overflowed {
            self.counts = Counts::default();
        }
    }
}

impl Merge for Tally {
    fn merge(&mut self, later: &Self) {
        if self.fault.is_none() {
            self.series.merge(&later.series);
            self.kept += later.kept;
            self.fault.clone_from(&later.fault);
        }
    }
}
