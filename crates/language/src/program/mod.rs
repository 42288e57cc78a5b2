//! A checked program: every name is resolved, every expression has a kind, and no variable is read
//! before it is set. What can still go wrong depends on the dice or the params.

mod expr;
mod kind;

pub use expr::{Builtin, Comprehension, Construct, Entry, Expr, Op, Roll, Term};
pub use kind::{Kind, Scalar};
pub use korokoro_notation::Comparison;

use crate::Place;

/// An exact number in lowest terms, within [`VALUE`](crate::limits::VALUE) above and below the line.
pub type Number = num_rational::Ratio<i64>;

/// An index into the [`Body::variables`] of the body that it stands in.
pub type Slot = usize;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Program {
    pub title: Option<String>,
    pub notes: Vec<String>,
    pub params: Vec<Param>,
    /// Every text that is a value, as first written. A text's value is its index, and sorts so.
    pub texts: Vec<String>,
    /// A function comes after all that it calls.
    pub functions: Vec<Function>,
    pub main: Body,
    pub series: Vec<Series>,
    /// What is wanted of the first series' mean. A program with choices has a goal.
    pub goal: Option<Goal>,
    pub choices: Vec<Choice>,
    /// Whether there is a [`Action::Given`]. A program with choices has none.
    pub has_given: bool,
}

impl Program {
    /// The params' values when none is set.
    pub fn defaults(&self) -> Vec<Number> {
        self.params.iter().map(|param| param.default).collect()
    }
}

/// A setting. The value of a worded one is its index in [`Program::texts`].
#[derive(Clone, Debug, PartialEq)]
pub struct Param {
    pub name: String,
    pub label: Option<String>,
    /// Never a truth.
    pub scalar: Scalar,
    pub default: Number,
    /// The least and the greatest value of a number.
    pub range: Option<(Number, Number)>,
    /// How far the slider moves. Values between its stops are allowed.
    pub step: Option<Number>,
    /// Whether the default is written with `%`.
    pub percent: bool,
    /// The texts that a worded param may be.
    pub words: Vec<usize>,
    pub place: Place,
}

/// Statements, and the variables that only they see.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Body {
    pub variables: Vec<Variable>,
    pub statements: Block,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    /// Empty if the checker made the variable up.
    pub name: String,
    pub kind: Kind,
}

/// A written function, for one combination of its arguments' kinds. Every path through it returns.
#[derive(Clone, Debug, PartialEq)]
pub struct Function {
    pub name: String,
    /// The arguments are the body's first variables. It may assign to them.
    pub arguments: usize,
    pub result: Kind,
    pub body: Body,
    /// Whether it, or a function that it calls, leaves anything to chance.
    pub rolls: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    /// What follows `as`, or else the expression as it was typed.
    pub name: String,
    pub scalar: Scalar,
    /// For a series of texts, those that could reach it, ascending.
    pub texts: Vec<usize>,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Maximize,
    Minimize,
}

/// What the player sees at one `choose`, besides its list. Its slots are [`Program::main`]'s.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// Where the move goes.
    pub variable: Slot,
    pub knowing: Vec<Slot>,
    /// For moves that are texts, those that could be in the list, ascending.
    pub texts: Vec<usize>,
    pub in_loop: bool,
    pub place: Place,
}

pub type Block = Vec<Statement>;

#[derive(Clone, Debug, PartialEq)]
pub struct Statement {
    pub action: Action,
    /// For a statement with a block, just its head, as in `while x < 3`.
    pub place: Place,
}

/// A value always has exactly the kind of where it goes, and a condition is a truth.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// `x += e` arrives as `x = x + e`.
    Assign(Slot, Expr),
    /// Evaluates the index, which is whole and counts from 1, then the value, and then stores it.
    /// `list[i] += e` arrives as `list[i] = list[i] + e`, with an `i` that rolls stored first.
    Store {
        list: Slot,
        index: Expr,
        value: Expr,
    },
    /// The block of the first condition that holds, or else the last block.
    If(Vec<(Expr, Block)>, Block),
    While(Expr, Block),
    /// The count is whole, and evaluated once. A negative one is an error.
    Repeat(Expr, Block),
    /// The list is evaluated once. The block may assign to the variable, which outlives the loop.
    For(Slot, Expr, Block),
    Break,
    Continue,
    /// Only in a function.
    Return(Expr),
    /// Only in the main body.
    Given(Expr),
    /// Records the outcome of a series. Each has one, in the main body and outside any block. More
    /// statements may follow, a `given` among them.
    Show(usize, Expr),
    /// An index into [`Program::choices`], and the list of moves. Only in the main body.
    Choose(usize, Expr),
}
