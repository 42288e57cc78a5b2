//! The best move for each thing that a player can see, and what the other moves cost.

use bytemuck::{Pod, Zeroable};
use korokoro_language::Program;
use korokoro_language::program::Kind;
use korokoro_machine::code::{Code, Instruction};
use korokoro_machine::interpreter::Machine;
use korokoro_machine::value::{Item, Value};
use serde::{Deserialize, Serialize};

use crate::keys::{self, Index};

/// All that a player sees at a `choose`: which it is, the known variables and the moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct View(pub Vec<u8>);

impl View {
    /// Looks at the `choose` at which a machine stands.
    pub fn look(&mut self, code: &Code, machine: &Machine) {
        let Instruction::Choose { choice, moves, .. } = machine.instruction(code) else { return };
        self.0.clear();
        keys::write(&mut self.0, choice.into());
        for &register in code.knowing[choice as usize].iter().chain([&moves]) {
            let words = machine.contents(code, register);
            keys::write(&mut self.0, words.len() as i64);
            words.iter().for_each(|&word| keys::write(&mut self.0, word));
        }
    }
}

/// A `choose`, as the player sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// An index into [`Program::choices`].
    pub choice: usize,
    /// The values of the variables after `knowing`.
    pub known: Vec<Value>,
    pub moves: Vec<Item>,
    view: View,
}

impl Offer {
    pub(crate) fn new(program: &Program, view: &[u8]) -> Self {
        let (choice, known, moves) = read(program, view, &mut Vec::new());
        Self { choice, known, moves, view: View(view.to_vec()) }
    }
}

/// A view's choice, known values and moves. `words` is room to work in.
fn read(
    program: &Program,
    mut view: &[u8],
    words: &mut Vec<i64>,
) -> (usize, Vec<Value>, Vec<Item>) {
    let choice = keys::read(&mut view) as usize;
    let mut read_words = |words: &mut Vec<i64>| {
        words.clear();
        words.extend((0..keys::read(&mut view)).map(|_| keys::read(&mut view)));
    };
    let kind = |slot: usize| -> Kind { program.main.variables[slot].kind };
    let written = &program.choices[choice];
    let value = |&slot: &usize| {
        read_words(words);
        Value::new(kind(slot), words)
    };
    let known = written.knowing.iter().map(value).collect();
    read_words(words);
    (choice, known, Item::all(kind(written.variable).scalar(), words))
}

/// The best move for one thing that the player can see.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision<'a> {
    /// An index into [`Program::choices`].
    pub choice: usize,
    /// The values of the variables after `knowing`.
    pub known: Vec<Value>,
    pub moves: Vec<Item>,
    /// An index into `moves`.
    pub best: usize,
    /// For each move, how much worse the goal's mean is if best play follows it.
    pub costs: &'a [f64],
    /// How often a game meets it, on average, under best play.
    pub visits: f64,
}

/// How to play a game with choices. It has the values of moves, but no chances of outcomes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Strategy {
    pub(crate) views: Index,
    #[serde(with = "crate::plain")]
    pub(crate) rows: Vec<Row>,
    /// The cost of each move, row after row.
    #[serde(with = "crate::plain")]
    pub(crate) costs: Vec<f64>,
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Row {
    pub first_cost: u32,
    pub best: u32,
    pub visits: f32,
}

impl Strategy {
    /// The number of things that the player can see.
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The index of the best move, and the cost of each. In a game with endlessly many positions,
    /// those that best play next to never reaches have none.
    pub fn decision(&self, offer: &Offer) -> Option<(usize, &[f64])> {
        let row = self.rows[self.views.find(&offer.view.0)? as usize];
        Some((row.best as usize, &self.costs[row.first_cost as usize..][..offer.moves.len()]))
    }

    /// Everything that the player can see, as a game first comes to it.
    pub fn decisions<'a>(&'a self, program: &'a Program) -> impl Iterator<Item = Decision<'a>> {
        let mut words = Vec::new();
        (0..).zip(&self.rows).map(move |(number, row)| {
            let (choice, known, moves) = read(program, self.views.get(number), &mut words);
            let costs = &self.costs[row.first_cost as usize..][..moves.len()];
            Decision {
                choice,
                known,
                moves,
                best: row.best as usize,
                costs,
                visits: row.visits.into(),
            }
        })
    }

    /// The offset of the move to make: the first, if it has no row.
    pub(crate) fn best(&self, view: &View) -> usize {
        self.views.find(&view.0).map_or(0, |number| self.rows[number as usize].best as usize)
    }
}
