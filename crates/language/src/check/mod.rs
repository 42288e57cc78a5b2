//! From a tree to a checked program.
//!
//! A variable's kind can depend on a later line, as in `x = 0; x += 0.5`. So the tree is walked
//! twice. The first walk gathers what [`infer`] needs. The second makes the same nodes in the same
//! order, finds their kinds in the first one's solution, and builds the program.

mod builtin;
mod call;
mod chance;
mod expr;
mod infer;
mod list;
mod scope;
mod spelling;
mod statement;
mod typed;

use std::collections::HashMap;

pub(crate) use builtin::BUILTINS;

use crate::error::{Checked, Error, Notice, Problem, Unused};
use crate::program::{Body, Program, Scalar};
use crate::source::Source;
use crate::token::Token;
use crate::tree::{self, Tree};
use crate::{Compiled, Place, limits};
use call::Instance;
use infer::{FRACTION, Inference, Node, Solution, WHOLE};
use scope::Frame;

pub(crate) fn check(tree: &Tree, source: &Source) -> Checked<Compiled> {
    let nothing_known = Solution::default();
    let mut first = Checker::new(tree, source, &nothing_known);
    first.main()?;
    let solution = first.inference.solve(tree.texts.len());

    let mut checker = Checker::new(tree, source, &solution);
    checker.main()?;
    checker.compared_texts_can_occur()?;
    checker.note_unused_declarations();
    let mut compiled = Compiled {
        program: checker.program.clone(),
        notices: std::mem::take(&mut checker.notices),
    };
    checker.uncalled_functions()?;
    checker.has_what_to_show()?;
    korokoro_base::sort::by_key(&mut compiled.notices, |notice| notice.place.start as i64);
    compiled.notices.dedup();
    Ok(compiled)
}

struct Checker<'a> {
    tree: &'a Tree,
    source: &'a Source,
    solution: &'a Solution,
    inference: Inference,
    program: Program,
    notices: Vec<Notice>,
    frame: Frame<'a>,
    /// Each param's node, and whether it is read.
    params: Vec<(Node, bool)>,
    /// By a function's index and its arguments' classes.
    instances: HashMap<Vec<usize>, Instance>,
    /// For each written function, whether it is called, and whether it is being checked now.
    called: Vec<bool>,
    unfinished: Vec<bool>,
    /// Each written text that is compared, and what it is compared with.
    comparisons: Vec<(usize, Place, Node)>,
    first_given: Option<Place>,
    size: usize,
    depth: usize,
    deepest: usize,
}

impl<'a> Checker<'a> {
    fn new(tree: &'a Tree, source: &'a Source, solution: &'a Solution) -> Self {
        let program = Program {
            title: tree.title.clone(),
            notes: tree.notes.clone(),
            params: tree.params.iter().map(|(_, param)| param.clone()).collect(),
            texts: tree.texts.clone(),
            ..Program::default()
        };
        let mut inference = Inference::new();
        let params = program.params.iter().map(|param| match param.scalar {
            Scalar::Text => (inference.text(&param.words), false),
            Scalar::Fraction => (FRACTION, false),
            _ => (WHOLE, false),
        });
        Self {
            tree,
            source,
            solution,
            params: params.collect(),
            inference,
            program,
            notices: Vec::new(),
            frame: Frame::new(&tree.main),
            instances: HashMap::new(),
            called: vec![false; tree.functions.len()],
            unfinished: vec![false; tree.functions.len()],
            comparisons: Vec::new(),
            first_given: None,
            size: 0,
            depth: 0,
            deepest: 0,
        }
    }

    fn main(&mut self) -> Checked<()> {
        self.program.main = self.body()?;
        self.program.has_given = self.first_given.is_some();
        Ok(())
    }

    /// Checks the statements of the present frame.
    fn body(&mut self) -> Checked<Body> {
        let mut statements = Vec::new();
        for statement in &self.frame.body.statements {
            self.frame.outermost = statement.place;
            self.statement(statement, &mut statements)?;
        }
        Ok(Body { variables: self.variables(), statements })
    }

    /// Counts a statement or an expression, and goes deeper until [`leave`](Self::leave).
    fn enter(&mut self, levels: usize, place: Place) -> Checked<()> {
        (self.size, self.depth) = (self.size + 1, self.depth + levels);
        if self.size > limits::SIZE {
            return Err(Problem::TooLarge.at(place));
        }
        self.reach(self.depth, place)
    }

    fn leave(&mut self, levels: usize) {
        self.depth -= levels;
    }

    fn reach(&mut self, depth: usize, place: Place) -> Checked<()> {
        self.deepest = self.deepest.max(depth);
        if depth > limits::DEPTH { Err(Problem::TooDeep.at(place)) } else { Ok(()) }
    }

    fn note_unused(&mut self, unused: Unused, place: Place) {
        self.notices.push(Notice { place, unused, name: self.source.spelling(place) });
    }

    fn note_unused_declarations(&mut self) {
        let tree = self.tree;
        for (index, (name, _)) in tree.params.iter().enumerate() {
            if !self.params[index].1 {
                self.note_unused(Unused::Param, name.place);
            }
        }
        for (index, function) in tree.functions.iter().enumerate() {
            if !self.called[index] {
                self.note_unused(Unused::Function, function.name.place);
            }
        }
    }

    /// A comparison in a function needs to make sense for one of its calls only.
    fn compared_texts_can_occur(&self) -> Checked<()> {
        let mut occurs = vec![false; self.source.len()];
        for &(text, place, other) in &self.comparisons {
            occurs[place.start] |= self.solution.may_be(other, text);
        }
        match self.comparisons.iter().find(|(_, place, _)| !occurs[place.start]) {
            Some(&(text, place, other)) => Err(self.impossible_text(text, place, other)),
            None => Ok(()),
        }
    }

    fn has_what_to_show(&self) -> Checked<()> {
        let Program { series, goal, choices, .. } = &self.program;
        match (choices.first(), goal, self.first_given) {
            (Some(_), _, Some(given)) => Err(Problem::GivenWithChoice.at(given)),
            (Some(choice), None, _) => Err(self.no_goal(choice.place)),
            (None, Some(_), _) => {
                let keyword = self.source.lexeme(series[0].place.start).place;
                Err(Problem::NoChoice.at(keyword).offer("show"))
            }
            _ if series.is_empty() => Err(self.no_show()),
            _ => Ok(()),
        }
    }

    fn no_goal(&self, choice: Place) -> Box<Error> {
        let error = Problem::NoGoal.at(choice);
        let Some(series) = self.program.series.first() else { return error };
        let keyword = self.source.lexeme(series.place.start).place;
        error.offer_at(keyword, "maximize".into()).offer_at(keyword, "minimize".into())
    }

    /// Offers to show the variable that is set last.
    fn no_show(&self) -> Box<Error> {
        let end = self.source.len();
        let place = self.source.lexemes().filter(|lexeme| lexeme.token != Token::Newline).last();
        let error = Problem::NoShow.at(place.map_or((end..end).into(), |lexeme| lexeme.place));
        let Some(tree::Name { place, .. }) = self.tree.main.assigned.last() else { return error };
        let line = if self.source.at(end - 1) == '\n' { "" } else { "\n" };
        error.offer_at((end..end).into(), format!("{line}show {}", self.source.text(*place)))
    }
}
