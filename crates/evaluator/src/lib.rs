//! The two evaluators of a written game: an exact solver, and a kernel that plays it.
//!
//! A checked program is lowered to register code, which one interpreter runs for both. Running it
//! from draw to draw gives a graph of the game's positions. The solver pushes chances through that
//! graph, and the kernel pushes crowds of games, each with its own coins. docs/architecture.md has
//! the overview, and each shortcut's file its reason.

mod game;
mod graph;
mod keys;
mod plain;
mod play;
mod results;
mod solve;
mod strategy;

use std::sync::{Arc, OnceLock};

pub use game::{Event, Game};
use korokoro_base::{Kernel, Publish, Rules, Task, Work, lazy};
use korokoro_language::program::{Construct, Expr, Number, Program};
pub use korokoro_lowering::Options;
use korokoro_lowering::Source;
pub use korokoro_machine::fault::{Amount, Fault, Problem};
pub use korokoro_machine::value::{Fraction, Item, Value};
use play::{Cost, Simulation};
pub use results::{Exact, OutOfReach, Outcomes, Solution, Tally};
pub use strategy::{Decision, Offer, Strategy};

/// A checked program, with a value for each of its params.
#[derive(Clone)]
pub struct Evaluator {
    source: Source,
    cost: OnceLock<Cost>,
}

impl Evaluator {
    pub fn new(program: Arc<Program>, params: Vec<Number>) -> Self {
        Self { source: Source::new(program, params), cost: OnceLock::new() }
    }

    pub fn with_options(mut self, options: Options) -> Self {
        (self.source.options, self.cost) = (options, OnceLock::new());
        self
    }

    /// What a series' values are multiplied by, and then rounded, to make its outcomes. The
    /// program's text decides it: the least multiple of its denominators that can be shown, up to a
    /// million, and else a million.
    pub fn scale(&self, series: usize) -> i64 {
        self.source.scales[series]
    }

    /// False in a browser that has yet to [load](lazy!) some of the code for solving this game.
    pub fn is_solvable(&self) -> bool {
        let is_modified =
            |expr: &Expr| matches!(&expr.construct, Construct::Roll(pool) if !pool.is_plain_sum());
        let has_solver = !self.source.contains(&is_modified) || graph::pool_solver().is_some();
        self.source.is_loaded() && has_solver
    }

    /// The trials that take a second or two. It is the same on every machine, and `None` only in a
    /// browser that has yet to load the code for the estimate.
    pub fn default_trials(&self) -> Option<u64> {
        Some(self.cost()?.default_trials)
    }

    /// The rows of a strategy that this program's solver gave.
    pub fn decisions<'a>(&'a self, strategy: &'a Strategy) -> impl Iterator<Item = Decision<'a>> {
        strategy.decisions(&self.source.program)
    }

    /// One game, to be followed event by event.
    pub fn game(&self, seed: u64) -> Game {
        Game::new(&self.source, seed)
    }

    /// The tally of one such game, from its `last` event and the value of each `show`.
    pub fn tally_of_one(&self, last: &Event, shown: &[Item]) -> Tally {
        let outcomes = |(index, &scale): (usize, &i64)| {
            let outcome = match shown.get(index).filter(|_| *last == Event::Ended) {
                None => return Outcomes::default(),
                Some(&Item::Truth(truth)) => Some(truth.into()),
                Some(&Item::Text(text)) => Some(text as i64),
                Some(Item::Number(number)) => number.scaled(scale),
            };
            let counts = outcome.map(|outcome| (outcome, 1)).into_iter().collect();
            Outcomes { counts, overflowed: outcome.is_none() }
        };
        Tally {
            series: self.source.scales.iter().enumerate().map(outcomes).collect(),
            kept: (*last == Event::Ended).into(),
            fault: if let Event::Failed(fault) = last { Some(fault.clone()) } else { None },
        }
    }

    /// Looks, for a few seconds, for a game that ends in a fault. It makes its own choices.
    pub fn failing_game<'a>(&'a self, work: &'a Work) -> Task<'a, Option<Game>> {
        Game::failing(&self.source, work)
    }

    fn cost(&self) -> Option<Cost> {
        let estimate = lazy!(pilot, Cost::new as fn(&Source) -> Cost)?;
        Some(*self.cost.get_or_init(|| estimate(&self.source)))
    }
}

impl Rules for Evaluator {
    type Solution = Solution;
    type Strategy = Strategy;
    type Tally = Tally;

    fn solve<'a>(&'a self, work: &'a Work, publish: Publish<'a, Self>) -> Task<'a, Solution> {
        solve::solve(&self.source, work, publish)
    }

    fn needs_strategy(&self) -> bool {
        !self.source.program.choices.is_empty()
    }

    fn is_playable(&self) -> bool {
        kernel_maker().is_some()
    }

    fn kernel(&self, strategy: Strategy) -> Box<dyn Kernel<Tally = Tally>> {
        kernel_maker().expect("the game is playable")(self.source.clone(), strategy)
    }

    fn block_size(&self) -> u32 {
        self.cost().expect("the game is playable").block_size
    }
}

type MakeKernel = fn(Source, Strategy) -> Box<dyn Kernel<Tally = Tally>>;

fn kernel_maker() -> Option<MakeKernel> {
    const MAKE: MakeKernel = |source, strategy| Box::new(Simulation::new(source, strategy));
    lazy!(written_play, MAKE as MakeKernel)
}
