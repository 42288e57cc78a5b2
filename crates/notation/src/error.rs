//! Why a roll is refused.

use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    /// In characters. It may lie just past the end of the text.
    pub place: Range<usize>,
    pub problem: Problem,
    /// What could stand in the place instead.
    pub rewrites: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Problem {
    ExpectedRoll,
    ExpectedNumber,
    ExpectedDie,
    ExpectedTest,
    ExpectedSign(char),
    /// Text after the end of a roll.
    Trailing,
    SecondComparison,
    OutOfRange {
        what: Quantity,
        min: i64,
        max: i64,
    },
    BackwardRange,
    /// `min` or `max` of a single value.
    NeedsTwo,
    /// `floor` or `ceil` of anything but one division.
    NeedsOneDivision,
    RepeatedModifier,
    NotAfterRep,
    RollInFaces,
    ThousandsSeparator,
    Ambiguous(Ambiguity),
    /// A spelling of another tool that has no twin in the notation.
    OtherTool,
    TooLong,
    TooDeep,
    TooManyRolls,
    TooManyDraws,
    TooManyVariants,
    Overflow,
    ZeroDivisor,
    /// More dice are kept or dropped than the so many that can be rolled.
    KeepsTooMany(i64),
    MinAboveMax,
    EndlessReroll,
    EndlessExplosion,
}

/// What a number stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quantity {
    Number,
    Dice,
    Sides,
    Weight,
}

/// A spelling that has more than one likely meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ambiguity {
    /// `d66`: one die, or two read as tens and units.
    D66,
    /// `d6r1`: once, or until it stops matching.
    Reroll,
    /// `cs>7`: with or without the 7.
    Bound,
    /// `d6!>=5`: when to explode, which dice to count, or a test of the total.
    Trigger,
    /// `d6!=d6`: not equal, or an explosion.
    Unequal,
    /// `6B10>=8-2`: 2 off the 8, or off the count.
    Count,
    /// `2d6kh1!`: as written, or in the usual order.
    Order,
    /// `d20cs>=19+5`: a count, or a mark for critical hits.
    Critical,
    /// `2d6max-1`, `d20ro-1`: a negative bound, or a subtraction.
    Minus,
    /// `1/2*8d6`: rounded before multiplying, or after.
    Fraction,
    /// `13d10>=5`: a test of the total, which is a foregone conclusion, or of each die.
    Total,
    /// Other tools read it, and disagree.
    Tools,
}

impl Problem {
    pub(crate) fn at(self, place: Range<usize>) -> Error {
        Error { place, problem: self, rewrites: Vec::new() }
    }

    /// Whether the text is simply not in the notation, so that it may be in another.
    pub(crate) fn is_unknown_spelling(self) -> bool {
        use Problem::*;
        matches!(
            self,
            ExpectedRoll
                | ExpectedNumber
                | ExpectedDie
                | ExpectedTest
                | ExpectedSign(_)
                | Trailing
                | NeedsOneDivision
                | RepeatedModifier
        )
    }

    /// `Err(self)` unless `holds`.
    pub(crate) fn unless(self, holds: bool) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(self) }
    }
}

impl Quantity {
    /// Refuses a value of this quantity that is outside its range.
    pub fn within(self, range: RangeInclusive<i64>, value: i64) -> Result<(), Problem> {
        let (min, max) = (*range.start(), *range.end());
        Problem::OutOfRange { what: self, min, max }.unless(range.contains(&value))
    }
}

impl Ambiguity {
    pub(crate) fn at(self, place: Range<usize>, rewrites: Vec<String>) -> Error {
        Error { place, problem: Problem::Ambiguous(self), rewrites }
    }
}
