//! What a roll is, and the one definition of what each operator means.

mod ambiguous;
mod cursor;
mod parse;
mod pool;
mod print;

use std::cmp::Ordering;
use std::ops::Range;

pub(super) use parse::parse;

/// Where something was typed, in characters. It is no part of what the thing means.
#[derive(Clone, Debug, Default)]
pub(super) struct Place(pub Range<usize>);

impl PartialEq for Place {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// Why a roll is refused.
#[derive(Debug)]
pub(super) struct Fault {
    pub place: Range<usize>,
    pub message: String,
    /// What could stand in the place instead.
    pub rewrites: Vec<String>,
}

impl Fault {
    pub fn new(place: Range<usize>, message: String) -> Box<Self> {
        Box::new(Self { place, message, rewrites: Vec::new() })
    }
}

pub(super) type Checked<T> = Result<T, Box<Fault>>;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Expr {
    pub form: Form,
    pub place: Place,
}

impl Expr {
    /// How many pools it has, a `rep` included.
    pub fn pools(&self) -> usize {
        match &self.form {
            Form::Number(_) => 0,
            Form::Pool(pool) => {
                if let Die::Roll(roll) = &pool.die {
                    1 + roll.pools()
                } else {
                    1
                }
            }
            Form::Unary(_, inner) => inner.pools(),
            Form::Chain(first, rest) => {
                rest.iter().fold(first.pools(), |pools, (_, next)| pools + next.pools())
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Form {
    Number(i64),
    Pool(Box<Pool>),
    Unary(Unary, Box<Expr>),
    /// Operators of one precedence, applied from the left. As a list, a long sum is not deep.
    Chain(Box<Expr>, Vec<(Op, Expr)>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Unary {
    Negate,
    Abs,
}

impl Unary {
    pub fn apply(self, value: i64) -> i64 {
        match self {
            Self::Negate => value.saturating_neg(),
            Self::Abs => value.saturating_abs(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Op {
    Add,
    Subtract,
    Multiply,
    DivideDown,
    DivideUp,
    Min,
    Max,
    Compare(Comparison),
}

impl Op {
    /// Checking rules out a divisor of 0, and overflow in all but a vanishing run of explosions.
    #[inline(always)]
    pub fn apply(self, a: i64, b: i64) -> i64 {
        let inexact = || a.wrapping_rem(b) != 0;
        match self {
            Self::Add => a.saturating_add(b),
            Self::Subtract => a.saturating_sub(b),
            Self::Multiply => a.saturating_mul(b),
            Self::DivideDown => a.saturating_div(b) - i64::from(inexact() && (a < 0) != (b < 0)),
            Self::DivideUp => a.saturating_div(b) + i64::from(inexact() && (a < 0) == (b < 0)),
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Compare(comparison) => comparison.holds(a.cmp(&b)).into(),
        }
    }
}

/// A comparison is the set of orderings that pass it: bits for less, equal and greater.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Comparison {
    Less = 0b001,
    Equal = 0b010,
    AtMost = 0b011,
    Greater = 0b100,
    Unequal = 0b101,
    AtLeast = 0b110,
}

impl Comparison {
    #[inline(always)]
    pub fn holds(self, ordering: Ordering) -> bool {
        self as u8 >> (ordering as i8 + 1) & 1 == 1
    }
}

/// A comparison of one die with a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Test(pub Comparison, pub i64);

impl Test {
    #[inline(always)]
    pub fn passes(self, value: i64) -> bool {
        self.0.holds(value.cmp(&self.1))
    }

    /// The same test without `<` or `>`, which tools read differently.
    pub fn inclusive(self) -> Self {
        match self {
            Self(Comparison::Less, bound) => Self(Comparison::AtMost, bound - 1),
            Self(Comparison::Greater, bound) => Self(Comparison::AtLeast, bound + 1),
            other => other,
        }
    }
}

/// Several dice, and what is done with them, in the order of the fields.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Pool {
    pub count: u32,
    pub die: Die,
    pub reroll: Option<Reroll>,
    pub explode: Option<Explode>,
    pub min: Option<i64>,
    pub max: Option<i64>,
    pub keep: Option<Keep>,
    /// Count the dice that pass, in place of adding them.
    pub success: Option<Test>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Die {
    Faces(Vec<Faces>),
    /// A whole roll as a die: `rep`. It is never rerolled, exploded or clamped.
    Roll(Expr),
}

/// The faces from `low` to `high`, each `weight` times.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Faces {
    pub low: i64,
    pub high: i64,
    pub weight: u32,
}

impl Faces {
    pub const FUDGE: Self = Self { low: -1, high: 1, weight: 1 };

    pub fn sides(sides: i64) -> Self {
        Self { low: 1, high: sides, weight: 1 }
    }

    pub fn total_weight(&self) -> u32 {
        (self.high - self.low + 1) as u32 * self.weight
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Reroll {
    pub once: bool,
    pub test: Test,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Explode {
    pub into: Burst,
    /// Without one, the top face.
    pub trigger: Option<Test>,
}

/// What an explosion adds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Burst {
    /// `!`: another die, which may explode too.
    ExtraDice,
    /// `!!`: another roll to the same die, which may explode too.
    SameDie,
    /// `!o`: another die, which does not explode.
    OneExtraDie,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Keep {
    /// Whether the named dice are dropped, not kept.
    pub drops: bool,
    pub highest: bool,
    pub dice: u32,
}

impl Keep {
    /// How many of `size` dice are left.
    pub fn kept(self, size: u64) -> u64 {
        if self.drops { size.saturating_sub(self.dice.into()) } else { size.min(self.dice.into()) }
    }

    /// Whether those left are the highest.
    pub fn keeps_highest(self) -> bool {
        self.highest != self.drops
    }
}

impl Pool {
    pub fn new(count: u32, die: Die) -> Self {
        Self {
            count,
            die,
            reroll: None,
            explode: None,
            min: None,
            max: None,
            keep: None,
            success: None,
        }
    }

    /// How the dice explode, and on which faces.
    pub fn explosion(&self) -> Option<(Burst, Test)> {
        let (Some(Explode { into, trigger }), Die::Faces(faces)) = (self.explode, &self.die) else {
            return None;
        };
        let top = faces.iter().map(|faces| faces.high).max()?;
        Some((into, trigger.unwrap_or(Test(Comparison::Equal, top))))
    }

    #[inline(always)]
    pub fn clamp(&self, value: i64) -> i64 {
        value.max(self.min.unwrap_or(i64::MIN)).min(self.max.unwrap_or(i64::MAX))
    }

    /// What a kept die adds to the result. Clamping never changes the order of the dice, so it
    /// can wait until they have been kept.
    #[inline(always)]
    pub fn worth(&self, value: i64) -> i64 {
        let value = self.clamp(value);
        match self.success {
            Some(test) => test.passes(value).into(),
            None => value,
        }
    }
}
