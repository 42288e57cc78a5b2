//! What a piece of a program may do, as far as the shortcuts care.

use korokoro_language::program::{Action, Construct, Expr, Program, Statement};

use crate::tree::{contains, contents, parts};

#[derive(Clone, Copy, Default)]
pub(crate) struct Traits {
    /// Its expressions, with every call written out.
    pub size: u32,
    /// How many calls deep it goes.
    pub depth: u32,
    /// Its draws as written. A pool counts as two.
    pub draws: u32,
    /// Whether it has a written loop.
    pub loops: bool,
    /// Whether it may run on and on, changes a deck, or does more than set variables. Then it is
    /// not summarised.
    pub open: bool,
    /// Whether it may `break` or `continue` a loop around it.
    pub jumps: bool,
    pub returns: bool,
}

impl Traits {
    fn add(&mut self, other: Self) {
        self.size = self.size.saturating_add(other.size);
        self.depth = self.depth.max(other.depth);
        self.draws = self.draws.saturating_add(other.draws);
        self.loops |= other.loops;
        self.open |= other.open;
        self.jumps |= other.jumps;
        self.returns |= other.returns;
    }
}

/// The traits of a call of each function.
pub(crate) struct Survey(Vec<Traits>);

impl Survey {
    pub fn new(program: &Program) -> Self {
        let mut survey = Self(Vec::new());
        for function in &program.functions {
            let body = survey.block(&function.body.statements);
            survey.0.push(Traits { returns: false, depth: body.depth + 1, ..body });
        }
        survey
    }

    pub fn function(&self, index: usize) -> Traits {
        self.0[index]
    }

    pub fn expr(&self, expr: &Expr) -> Traits {
        let mut traits = Traits { size: 1, ..Traits::default() };
        parts(expr).into_iter().for_each(|part| traits.add(self.expr(part)));
        let (draws, open) = match &expr.construct {
            Construct::Call(function, _) => {
                traits.add(self.0[*function]);
                (0, false)
            }
            Construct::Comprehension(_) => (0, traits.draws > 0 && self.repeats_draws(expr)),
            Construct::Chance(_) | Construct::Pick(_) | Construct::PickWeighted { .. } => {
                (1, false)
            }
            Construct::Shuffle(_) | Construct::Draw(..) => (2, true),
            Construct::Roll(pool) => {
                let single =
                    matches!(pool.count.construct, Construct::Constant(n) if *n.numer() == 1);
                let endless = pool.explode.is_some() && expr.kind.is_list();
                (if single { 1 } else { 2 }, endless || pool.die.roll().is_some())
            }
            _ => (0, false),
        };
        traits.add(Traits { draws, open, ..Traits::default() });
        traits
    }

    /// Whether a comprehension draws for each entry.
    fn repeats_draws(&self, comprehension: &Expr) -> bool {
        let mut repeats = false;
        for part in &parts(comprehension)[1..] {
            repeats |= contains(part, &|inner| match inner.construct {
                Construct::Call(function, _) => self.0[function].draws > 0,
                Construct::Roll(_)
                | Construct::Chance(_)
                | Construct::Pick(_)
                | Construct::PickWeighted { .. } => true,
                _ => false,
            });
        }
        repeats
    }

    pub fn block(&self, block: &[Statement]) -> Traits {
        let mut traits = Traits::default();
        block.iter().for_each(|statement| traits.add(self.statement(statement)));
        traits
    }

    pub fn statement(&self, statement: &Statement) -> Traits {
        let (exprs, blocks) = contents(statement);
        let mut traits = Traits::default();
        blocks.into_iter().for_each(|block| traits.add(self.block(block)));
        match statement.action {
            Action::While(..) => (traits.loops, traits.jumps, traits.open) = (true, false, true),
            Action::Repeat(..) | Action::For(..) => {
                (traits.loops, traits.jumps) = (true, false);
                traits.open |= traits.draws > 0;
            }
            Action::Break | Action::Continue => traits.jumps = true,
            Action::Return(_) => traits.returns = true,
            Action::Given(_) | Action::Show(..) | Action::Choose(..) => traits.open = true,
            Action::Assign(..) | Action::Store { .. } | Action::If(..) => {}
        }
        exprs.into_iter().for_each(|expr| traits.add(self.expr(expr)));
        traits
    }
}
