//! A program as it was written.

use korokoro_notation::WrittenPool;

use crate::Place;
use crate::program::{Comparison, Goal, Number, Op, Param};

#[derive(Default)]
pub(crate) struct Tree {
    pub title: Option<String>,
    pub notes: Vec<String>,
    pub params: Vec<(Name, Param)>,
    pub texts: Vec<String>,
    pub functions: Vec<Function>,
    pub main: Body,
}

/// One use of a name. All uses of it have the same `id`.
#[derive(Clone, Copy)]
pub(crate) struct Name {
    pub id: usize,
    pub place: Place,
}

pub(crate) struct Function {
    pub name: Name,
    pub arguments: Vec<Name>,
    pub body: Body,
}

#[derive(Default)]
pub(crate) struct Body {
    pub statements: Block,
    /// Every name that some statement sets.
    pub assigned: Vec<Name>,
}

pub(crate) type Block = Vec<Statement>;

pub(crate) struct Statement {
    pub action: Action,
    /// For a statement with a block, just its head.
    pub place: Place,
}

pub(crate) enum Action {
    Assign(Box<Assignment>),
    If(Vec<(Expr, Block)>, Block),
    While(Expr, Block),
    Repeat(Expr, Block),
    For(Name, Expr, Block),
    Break,
    Continue,
    Return(Expr),
    Given(Expr),
    /// `show`, or with a goal `maximize` or `minimize`.
    Show {
        value: Expr,
        name: Option<String>,
        goal: Option<Goal>,
    },
    Choose {
        variable: Name,
        moves: Expr,
        knowing: Vec<Name>,
    },
}

/// `variable[index] op= value`.
pub(crate) struct Assignment {
    pub variable: Name,
    pub index: Option<Expr>,
    pub op: Option<Op>,
    pub value: Expr,
}

/// One word, so that passing it about takes little code.
pub(crate) type Expr = Box<Term>;

pub(crate) struct Term {
    pub construct: Construct,
    /// With any brackets around it.
    pub place: Place,
}

pub(crate) enum Construct {
    Number(Literal),
    Truth(bool),
    /// An index into [`Tree::texts`].
    Text(usize),
    Name(Name),
    Negate(Expr),
    /// Operators of one precedence, applied from the left. As a list, a long sum is not deep.
    Arithmetic(Expr, Vec<(Op, Expr)>),
    Power(Expr, Expr),
    Compare(Comparison, Expr, Expr),
    In(Expr, Expr),
    Not(Expr),
    All(Vec<Expr>),
    Any(Vec<Expr>),
    If(Vec<(Expr, Expr)>, Expr),
    Range(Expr, Expr),
    List(Vec<Entry>),
    Comprehension(Box<Comprehension>),
    Index(Expr, Expr),
    /// An index into [`Tree::functions`], and the arguments.
    Call(usize, Vec<Expr>),
    /// A call of any other name.
    Builtin(Place, Vec<Expr>),
    Pool(Box<WrittenPool<Expr>>),
}

#[derive(Clone, Copy)]
pub(crate) struct Literal {
    pub value: Number,
    /// Whether it is written with `.`, `/` or `%`.
    pub fractional: bool,
    pub percent: bool,
}

pub(crate) struct Entry {
    pub value: Expr,
    pub weight: Option<Expr>,
}

pub(crate) struct Comprehension {
    pub value: Expr,
    pub variable: Name,
    pub list: Expr,
    pub filter: Option<Expr>,
}
