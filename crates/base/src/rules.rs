//! A game's two halves, which witness each other: a solver, and a kernel that plays.

use std::task::Poll;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::random::Stream;
use crate::table::Counts;
use crate::work::{Task, Work};

/// A result that can travel between threads as bytes. Its default is "nothing yet".
pub trait Message: Serialize + DeserializeOwned + Default + Send + 'static {}

impl<T: Serialize + DeserializeOwned + Default + Send + 'static> Message for T {}

/// Hands over a solution that is not complete yet, and the strategy for simulated players.
/// They get out at the solver's next pause.
pub type Publish<'a, R> = &'a dyn Fn(&<R as Rules>::Solution, &<R as Rules>::Strategy);

/// A game with its settings. It knows nothing of prose or charts.
pub trait Rules: Send + Sync + 'static {
    /// The exact results, by name.
    type Solution: Message;
    /// What a simulated player needs in order to choose moves: never chances.
    type Strategy: Message;
    /// What happened in some trials, by name.
    type Tally: Message + Merge;

    fn solve<'a>(&'a self, work: &'a Work, publish: Publish<'a, Self>) -> Task<'a, Self::Solution>;

    /// Whether a [`kernel`](Self::kernel) must wait for the solver to publish a strategy.
    fn needs_strategy(&self) -> bool {
        false
    }

    /// False in a browser that has yet to [load](crate::lazy!) the code for playing.
    fn is_playable(&self) -> bool {
        true
    }

    /// # Panics
    ///
    /// Unless the game [is playable](Self::is_playable).
    fn kernel(&self, strategy: Self::Strategy) -> Box<dyn Kernel<Tally = Self::Tally>>;

    /// The trials that take a few milliseconds. Changing this changes every seed's counts.
    /// Like a kernel, it needs a game that is playable.
    fn block_size(&self) -> u32;
}

/// Plays a game by its rules, making every draw itself, exactly uniformly.
pub trait Kernel {
    type Tally;

    /// Plays a block. Its counts depend on `stream` and `trials` alone, not on earlier blocks.
    ///
    /// Where games have no longest run, this returns `Pending` after a few milliseconds of work,
    /// and goes on when it is called again with the same stream and trials.
    fn play(&mut self, stream: &mut Stream, trials: u32) -> Poll<()>;

    /// What happened in the blocks finished since the last call: under 2^32 trials' worth.
    fn take(&mut self) -> Self::Tally;
}

/// A tally that later trials can be added to.
pub trait Merge {
    fn merge(&mut self, later: &Self);
}

impl Merge for u64 {
    fn merge(&mut self, later: &Self) {
        *self += later;
    }
}

impl Merge for Counts {
    fn merge(&mut self, later: &Self) {
        Self::merge(self, later);
    }
}

impl<T: Merge + Default> Merge for Vec<T> {
    fn merge(&mut self, later: &Self) {
        self.resize_with(self.len().max(later.len()), T::default);
        self.iter_mut().zip(later).for_each(|(sum, later)| sum.merge(later));
    }
}

/// Implements [`Merge`] for a struct, field by field.
#[macro_export]
macro_rules! merge_fields {
    ($tally:ty { $($field:ident),* }) => {
        impl $crate::Merge for $tally {
            fn merge(&mut self, Self { $($field),* }: &Self) {
                $($crate::Merge::merge(&mut self.$field, $field);)*
            }
        }
    };
}
