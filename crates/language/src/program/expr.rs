//! Checked expressions. Parts are evaluated in the order in which they stand here.
//!
//! Nothing converts silently: where kinds must agree, a [`Construct::Convert`] has made them.

use std::ops::Deref;
use std::sync::Arc;

use super::{Comparison, Kind, Number, Slot};
use crate::Place;

/// One word, so that passing it about takes little code, and a copy of a program shares it.
#[derive(Clone, Debug, PartialEq)]
pub struct Expr(Arc<Term>);

#[derive(Debug, PartialEq)]
pub struct Term {
    pub construct: Construct,
    pub kind: Kind,
    pub place: Place,
}

impl Expr {
    pub(crate) fn new(construct: Construct, kind: Kind, place: Place) -> Self {
        Self(Arc::new(Term { construct, kind, place }))
    }

    pub(crate) fn into_construct(self) -> Construct {
        Arc::into_inner(self.0).expect("only finished programs are copied").construct
    }
}

impl Deref for Expr {
    type Target = Term;

    #[inline]
    fn deref(&self) -> &Term {
        &self.0
    }
}

#[derive(Debug, PartialEq)]
pub enum Construct {
    /// A number, a truth as 0 or 1, or a text's index.
    Constant(Number),
    /// An index into [`Program::params`](super::Program::params).
    Param(usize),
    Variable(Slot),
    /// The same value in this expression's kind, entry by entry for a list. A truth becomes a whole
    /// number or a fraction, a whole number a fraction, and a fraction whole or an error.
    Convert(Expr),

    Negate(Expr),
    /// Applied from the left, so that a long sum is not deep. All operands have the result's kind.
    Arithmetic(Expr, Vec<(Op, Expr)>),
    /// The base has the result's kind. The exponent is whole, and never negative if the base is
    /// whole too. `0^0` is 1.
    Power(Expr, Expr),
    /// Both sides have one kind. Only numbers are ordered; anything may be equal, lists too.
    Compare(Comparison, Expr, Expr),
    /// Whether a value is in a list of its kind.
    In(Expr, Expr),
    Not(Expr),
    /// `and`, which stops at the first that fails.
    All(Vec<Expr>),
    /// `or`, which stops at the first that holds.
    Any(Vec<Expr>),
    /// The value of the first condition that holds, or else the last value.
    If(Vec<(Expr, Expr)>, Expr),

    /// Whole numbers from the first to the second, or none.
    Range(Expr, Expr),
    /// Each weight is a whole number of copies, from 0 up, and its value does not roll.
    /// `[1..2: 2]` is 1, 1, 2, 2.
    List(Vec<Entry>),
    Comprehension(Box<Comprehension>),
    /// A list, and a whole index that counts from 1.
    Index(Expr, Expr),
    Builtin(Builtin, Vec<Expr>),
    /// An index into [`Program::functions`](super::Program::functions), and the arguments.
    Call(usize, Vec<Expr>),

    /// The sum or count of a pool or, if the kind is a list, its kept dice, clamped and ascending.
    Roll(Box<Roll>),
    /// The chance is a fraction, and an error outside 0..1.
    Chance(Expr),
    /// One entry of a list, which is an error if it is empty.
    Pick(Expr),
    /// Evaluates all entries, and picks one by weight. Weights are all whole or all fractions, and
    /// a missing one is 1. It is an error if one is negative, if their total is 0, or, with
    /// `percent`, if it is not 1.
    PickWeighted {
        entries: Vec<Entry>,
        percent: bool,
    },
    Shuffle(Expr),
    /// Takes one entry, or a whole number of them as a list, out of a variable. What leaves the deck
    /// is the first entry equal to the one drawn, as with `without`. The count is evaluated first.
    Draw(Slot, Option<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    /// Exact, and only among fractions.
    Divide,
    /// Takes the divisor's sign.
    Modulo,
}

/// `value` or `value: weight`, between square brackets.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// If it is a list, it is a written range, whose every number is an entry with this weight.
    pub value: Expr,
    pub weight: Option<Expr>,
}

/// `[value for variable in list if filter]`. Nothing else uses the variable's slot.
#[derive(Clone, Debug, PartialEq)]
pub struct Comprehension {
    pub list: Expr,
    pub variable: Slot,
    pub filter: Option<Expr>,
    pub value: Expr,
}

/// Dice in the notation. Its numbers are whole, and evaluated as written from the left. Then the
/// whole number inside a `rep`, which holds no `draw`, is evaluated for each die.
pub type Roll = korokoro_notation::Pool<Expr, Expr>;

/// The built-in functions that do not roll. Where lists and values meet, they have one scalar kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Builtin {
    /// Of a fraction, giving a whole number.
    Floor,
    Ceil,
    /// Halves go away from 0.
    Round,
    Abs,
    /// Of one list of numbers, which is an error if it is empty, or of several numbers.
    Min,
    Max,
    Len,
    /// Of a list of numbers.
    Sum,
    /// `count(list, value)`.
    Count,
    Sort,
    Reverse,
    /// The different entries, ascending.
    Unique,
    /// `highest(list, k)`: up to `k` entries, the highest first. `k` is whole, and an error below 0.
    Highest,
    Lowest,
    /// How many there are of each entry, most first.
    Sets,
    /// The length of the longest run of consecutive numbers in a list of whole ones, in any order.
    Straight,
    /// Lists or single values, end to end.
    Join,
    /// `without(a, b)`: for each entry of `b`, `a` loses its first equal entry, if it has one.
    /// Either may be a single value.
    Without,
}
