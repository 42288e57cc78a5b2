//! Register code: what a program is lowered to, and what both evaluators run.

mod layout;

use std::ops::Range;

use korokoro_language::Place;
use korokoro_language::program::Kind;
use korokoro_notation::{Comparison, Pool};
pub use layout::{Factors, Layout, Need};

use crate::fault::Amount;
use crate::operators::{Derive, FractionOp, List, Query, WholeOp};

/// A register: one word, two for a fraction, or a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reg(pub u32);

impl Reg {
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// An index into [`Code::instructions`].
pub type Address = u32;

/// Its tag is a plain byte, so that the interpreter can jump on it as it is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
#[rustfmt::skip]
pub enum Instruction {
    Nothing,
    Move { to: Reg, from: Reg },
    Add { to: Reg, a: Reg, b: Reg },
    Subtract { to: Reg, a: Reg, b: Reg },
    Compare { comparison: Comparison, to: Reg, a: Reg, b: Reg },
    Whole { op: WholeOp, to: Reg, a: Reg, b: Reg },
    /// Whole operands count as fractions.
    Fraction { op: FractionOp, to: Reg, a: Reg, b: Reg },
    /// Fails if the value is negative.
    Check { amount: Amount, value: Reg },

    Clear { list: Reg },
    /// Adds copies of a value to the end of a list.
    Push { list: Reg, value: Reg, copies: Reg },
    /// The same for each whole number from `low` to `high`.
    PushRange { list: Reg, low: Reg, high: Reg, copies: Reg },
    Append { list: Reg, from: Reg },
    Index { to: Reg, list: Reg, index: Reg },
    Store { list: Reg, index: Reg, value: Reg },
    /// Adds to an entry of a list of whole numbers, or takes away from it.
    Adjust { adds: bool, list: Reg, index: Reg, by: Reg },
    Query { query: Query, to: Reg, list: Reg, argument: Reg },
    Derive { derive: Derive, to: Reg, list: Reg, argument: Reg },
    /// Takes a list's last entry, or else jumps. The order in which they come matters only as far
    /// as that of `feeds` does, and always if that is the list itself.
    Next { to: Reg, list: Reg, feeds: Reg, target: Address },

    Draw { to: Reg, draw: Draw },
    /// Fails unless a deck has so many cards.
    CheckDeck { deck: Reg, wanted: Reg },
    /// Fails unless a pool can be rolled.
    CheckPool { pool: u32 },
    /// Applies a pool's keeping and counting to a list of dice, giving a list or a total.
    Settle { to: Reg, pool: u32, dice: Reg },
    /// Whether a die of a pool explodes on this face.
    Explodes { to: Reg, pool: u32, face: Reg },
    Choose { to: Reg, choice: u32, moves: Reg },

    Jump { target: Address },
    Branch { comparison: Comparison, a: Reg, b: Reg, target: Address },
    /// The jump back in a written loop, which counts as a step.
    Loop { target: Address },
    Call { link: Reg, target: Address },
    Return { link: Reg },

    /// The start of a region: a run of statements that is summarised.
    Enter { end: Address },
    Leave { start: Address },
    /// Something for the log of one game.
    Note { note: Note, value: Reg, dice: Reg },
    /// A `given` has failed.
    Reject,
    End,
    /// The end of some code that works out one value.
    Yield { value: Reg },
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
pub enum Draw {
    Die { sides: Reg },
    /// Whether a die compares so with a bound.
    Threshold { comparison: Comparison, sides: Reg, bound: Reg },
    Chance { chance: Reg },
    /// An index, from 1, into some running totals of weights.
    Weighted { totals: Reg },
    Pick { list: Reg },
    /// Unless the deck must stay `in_order`, its last card fills the gap.
    Take { deck: Reg, in_order: bool },
    /// The total of a checked pool, or its kept dice.
    Roll { pool: u32 },
    /// For the solver: how many of some dice show one given side.
    Binomial { dice: Reg, sides: Reg },
    /// For the solver: how many of the cards drawn from a deck are among its marked ones.
    Hypergeometric { drawn: Reg, marked: Reg, cards: Reg },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Note {
    Drew,
    Assigned,
    Shown(u8),
}

impl Instruction {
    /// Where it may jump to.
    pub fn target(&mut self) -> Option<&mut Address> {
        match self {
            Self::Jump { target }
            | Self::Branch { target, .. }
            | Self::Loop { target }
            | Self::Call { target, .. }
            | Self::Next { target, .. } => Some(target),
            _ => None,
        }
    }

    /// The register that it overwrites with its one result.
    pub fn output(&mut self) -> Option<&mut Reg> {
        match self {
            Self::Move { to, .. }
            | Self::Add { to, .. }
            | Self::Subtract { to, .. }
            | Self::Compare { to, .. }
            | Self::Whole { to, .. }
            | Self::Fraction { to, .. }
            | Self::Index { to, .. }
            | Self::Query { to, .. }
            | Self::Derive { to, .. }
            | Self::Draw { to, .. }
            | Self::Settle { to, .. }
            | Self::Explodes { to, .. }
            | Self::Choose { to, .. } => Some(to),
            _ => None,
        }
    }

    /// Whether the instruction after it can run next.
    pub fn falls_through(self) -> bool {
        use Instruction::*;
        !matches!(self, Jump { .. } | Loop { .. } | Call { .. } | Return { .. })
            && !matches!(self, Reject | End | Yield { .. })
    }
}

#[derive(Clone, Copy)]
pub struct Register {
    pub kind: Kind,
    /// Whether it holds the same value throughout every game.
    pub constant: bool,
    /// An index into [`Code::names`], for a variable.
    pub name: Option<u32>,
}

/// Where an instruction comes from.
#[derive(Clone)]
pub struct Site {
    pub place: Place,
    /// The part of [`Code::reads`] that its statement has read since it last drew.
    pub reads: Range<u32>,
    /// Where the reads of its own operands start.
    pub operands: u32,
    /// Whether a shortcut runs it earlier than written, so that it may fail where the game would not.
    pub early: bool,
}

/// How a series gets its value once the game is over.
#[derive(Clone, Copy)]
pub struct Shown {
    pub register: Reg,
    /// Code that turns the register's whole number into the value.
    pub finish: Option<Address>,
    /// Whether the value is a constant plus a multiple of the register.
    pub linear: bool,
    pub place: Place,
}

/// What the registers hold.
#[derive(Clone, Default)]
pub struct Memory {
    pub words: Vec<i64>,
    /// One for each register, whatever it holds.
    pub lists: Vec<List>,
    /// Each pool as it was last worked out, and whether its numbers can change.
    pub pools: Vec<(Pool, bool)>,
}

/// A lowered program.
#[derive(Default)]
pub struct Code {
    pub instructions: Vec<Instruction>,
    pub registers: Vec<Register>,
    /// The registers at the start of a game, with the constants in place.
    pub memory: Memory,
    /// The registers of each pool's numbers, in written order.
    pub pools: Vec<Vec<Reg>>,
    pub series: Vec<Shown>,
    /// For each `choose`, the variables that the player sees.
    pub knowing: Vec<Vec<Reg>>,
    /// What matters at each address where a game can stand.
    pub layouts: Vec<Layout>,

    pub sites: Vec<Site>,
    pub names: Vec<String>,
    pub reads: Vec<Reg>,
    /// The top of every `while`, inner ones first.
    pub loops: Vec<(Address, Place)>,
}

impl Code {
    #[inline]
    pub fn kind(&self, register: Reg) -> Kind {
        self.registers[register.index()].kind
    }

    pub fn name(&self, register: Reg) -> Option<&String> {
        self.registers[register.index()].name.map(|name| &self.names[name as usize])
    }

    pub fn place(&self, address: Address) -> Place {
        self.sites[address as usize].place
    }
}
