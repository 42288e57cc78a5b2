//! A solver's strategy, as a policy for each `choose`.

use std::collections::HashMap;

use korokoro_evaluator::{Decision, Evaluator, Item, Strategy, Value};
use korokoro_language::Program;
use korokoro_language::program::Choice;

use super::{text, words};
use crate::games::custom::settings::Written;
use crate::games::custom::values;
use crate::report::{Policy, Position, Seen};
use crate::text::{Lang, Say, say};

/// The most moves, over all positions, that are listed. It keeps a report within some megabytes.
const MOST_MOVES: usize = 100_000;

pub(super) fn gather(
    written: &Written,
    evaluator: &Evaluator,
    strategy: Option<&Strategy>,
    lang: Lang,
) -> Vec<Policy> {
    let program = &written.program;
    let mut all: Vec<Gathered> = program.choices.iter().map(|_| Gathered::default()).collect();
    let mut listed = 0;
    for decision in strategy.into_iter().flat_map(|strategy| evaluator.decisions(strategy)) {
        listed += decision.moves.len();
        if listed > MOST_MOVES {
            break;
        }
        all[decision.choice].add(decision, program);
    }
    let name = |&slot: &usize| program.main.variables[slot].name.clone();
    let policy = |(choice, Gathered { moves, mut positions, .. }): (&Choice, Gathered)| {
        for axis in (0..choice.knowing.len()).rev() {
            Seen::sort_by(&mut positions, |position| &position.known[axis]);
        }
        Policy {
            name: name(&choice.variable),
            line: choice.place.line(&written.text),
            knowing: choice.knowing.iter().map(name).collect(),
            moves,
            words: Vec::new(),
            positions: positions.into(),
            complete: listed <= MOST_MOVES,
        }
    };
    let mut policies: Vec<_> = program.choices.iter().zip(all).map(policy).collect();
    for policy in &mut policies {
        policy.words = words::sentences(policy, lang);
        if let (Some(first), 2..) = (policy.words.first_mut(), program.choices.len()) {
            *first = say!(lang, text::ON_LINE, line = policy.line, words = *first);
        }
    }
    policies
}

#[derive(Default)]
struct Gathered {
    moves: Vec<Seen>,
    /// Of each move, by its spelling.
    indices: HashMap<String, usize>,
    /// The moves of the last position, which the next one often has too, and their indices.
    last: (Vec<Item>, Vec<usize>),
    positions: Vec<Position>,
}

impl Gathered {
    fn add(&mut self, decision: Decision, program: &Program) {
        if decision.moves != self.last.0 {
            let indices = decision.moves.iter().map(|&item| self.index(item, program)).collect();
            self.last = (decision.moves, indices);
        }
        let (indices, mut costs) = (&self.last.1, Vec::with_capacity(decision.costs.len() - 1));
        for (offset, &cost) in decision.costs.iter().enumerate() {
            if offset != decision.best {
                costs.push((indices[offset], cost));
            }
        }
        let best = indices[decision.best];
        let known = decision.known.iter().map(|value| seen(value, program)).collect();
        self.positions.push(Position { known, best, costs, visits: decision.visits });
    }

    fn index(&mut self, offered: Item, program: &Program) -> usize {
        let offered = seen(&Value::One(offered), program);
        let index = *self.indices.entry(offered.say(Lang::En)).or_insert(self.moves.len());
        if index == self.moves.len() {
            self.moves.push(offered);
        }
        index
    }
}

fn seen(value: &Value, program: &Program) -> Seen {
    match value {
        Value::One(Item::Number(number)) => Seen::Number(number.to_f64()),
        Value::One(Item::Text(text)) => Seen::Text(program.texts[*text].clone()),
        _ => Seen::Text(values::value(value, usize::MAX, program, Lang::En)),
    }
}
