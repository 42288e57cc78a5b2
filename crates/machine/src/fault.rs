//! What can go wrong in a game, and the values that led there.

use korokoro_language::Place;
use serde::{Deserialize, Serialize};

use crate::value::{Fraction, Value};

/// An error that was found by solving or by playing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub place: Place,
    pub problem: Problem,
    /// The variables that the statement had just read.
    pub variables: Vec<(String, Value)>,
}

impl Fault {
    pub fn new(place: Place, problem: Problem) -> Self {
        Self { place, problem, variables: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Problem {
    /// A numerator or a denominator is past the limit.
    TooLarge,
    DivisionByZero,
    NotWhole(Fraction),
    Index {
        index: i64,
        len: usize,
    },
    /// `pick`, `min` or `max` of a list with no entry.
    EmptyList,
    ShortDeck {
        wanted: i64,
        left: usize,
    },
    /// A chance outside 0..1.
    Chance(Fraction),
    Negative(Amount, Fraction),
    /// A pick's weights add up to 0.
    NoWeight,
    /// A pick's percentages add up to this, not to 1.
    Percentages(Fraction),
    ListTooLong,
    Dice(korokoro_notation::Problem),
    /// A game can get into a loop that has no way out.
    NeverEnds,
    TooManySteps,
    /// One game's lists together are too large.
    OutOfMemory,
    /// No game passes every `given`.
    NeverGiven,
    /// `choose` from an empty list.
    NoMoves,
    /// The goal's mean can be made as good as one likes.
    UnboundedGoal,
    /// The best move depends on what the player does not see. The fault's variables are the hidden
    /// one with two of its values, or none if it has no name, like the count of a `repeat`.
    Hidden,
}

impl Problem {
    /// Whether it is only that something has outgrown a limit, as it must at last in a game with no
    /// longest run. That is no error if its chance is negligible.
    pub fn is_limit(self) -> bool {
        matches!(self, Self::TooLarge | Self::ListTooLong)
    }
}

/// Something that cannot be negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Amount {
    /// The count of a `repeat`.
    Repeats,
    /// The copies of an entry in a list.
    Copies,
    /// A weight in a `pick`.
    Weight,
    /// How many to `draw`.
    Cards,
    /// How many of the `highest` or `lowest`.
    Entries,
}

impl Amount {
    pub fn check(self, amount: i64) -> Checked<i64> {
        if amount < 0 { Err(Problem::Negative(self, amount.into())) } else { Ok(amount) }
    }
}

pub type Checked<T> = Result<T, Problem>;
