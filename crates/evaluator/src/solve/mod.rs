//! The exact answer: explore the positions, and push chances through them.

mod best;
mod blame;
mod counters;
mod elimination;
mod flow;
mod polynomial;
mod series;
mod solver;

use std::rc::Rc;

use korokoro_base::{OverBudget, Task, Work};
use korokoro_lowering::{Purpose, Source};
use korokoro_machine::fault::{Fault, Problem};
use solver::Solver;

use crate::graph::{Explorer, Graph, Weights};
use crate::results::Solution;
use crate::strategy::Strategy;

/// The work that exploring may take: about a second and a half. Best play has no simulation to fall
/// back on, so it gets more.
const EXPLORING: u64 = 3_000_000_000;
const BEST_PLAY: u64 = 4 * EXPLORING;

/// The work of finding out whether a game is quick to solve as it stands.
const TRYING: u64 = EXPLORING / 30;

/// The work for making the most of a graph that has used up its budget.
const FINISHING: u64 = 1_000_000_000;

/// Why there is no answer.
enum Halt {
    Fault(Box<Fault>),
    OverBudget(OverBudget),
}

impl From<OverBudget> for Halt {
    fn from(over: OverBudget) -> Self {
        Self::OverBudget(over)
    }
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault.into())
    }
}

/// Where games go.
struct Occupancy {
    /// The mean visits to each position.
    visits: Vec<f64>,
    /// The chance of an end at which every `given` has held.
    kept: f64,
    left_out: f64,
}

type Publish<'a> = &'a dyn Fn(&Solution, &Strategy);

pub(crate) fn solve<'a>(
    source: &'a Source,
    work: &'a Work,
    publish: Publish<'a>,
) -> Task<'a, Solution> {
    Box::pin(async move {
        let (program, all) = (&source.program, source.program.series.len());
        if !program.choices.is_empty() {
            return with_choices(source, work, publish).await;
        }
        if all == 1 || !source.options.separately {
            return attempt(source, EXPLORING, work, publish).await;
        }
        // Each series may need different variables, and all together the product of their values.
        let mut solution = attempt(source, TRYING, work, publish).await;
        if solution.is_explored() {
            return solution;
        }
        let mut allowance = EXPLORING;
        for index in 0..all {
            let mut part = attempt(&source.showing(index), allowance, work, publish).await;
            if part.fault.is_some() {
                return part;
            }
            // After one failure, the reader should not have to wait as long for each of the others.
            allowance = if part.is_explored() { allowance } else { 3 * TRYING };
            solution.kept = solution.kept.or(part.kept);
            solution.series[index] = part.series.remove(0);
            work.set_progress((index + 1) as f64 / all as f64);
        }
        solution
    })
}

/// A score that the player knows is part of the position, so if it can grow without end there are
/// endlessly many. Unknown, it is a counter, and a cycle that gains is soon found.
async fn with_choices(source: &Source, work: &Work, publish: Publish<'_>) -> Solution {
    let solution = attempt(source, 2 * TRYING, work, publish).await;
    if solution.is_explored() {
        return solution;
    }
    let blind = attempt(&source.unknowing(), TRYING, work, &|_, _| {}).await;
    if blind
        .fault
        .as_ref()
        .is_some_and(|fault| matches!(fault.problem, Problem::UnboundedGoal | Problem::NeverEnds))
    {
        return blind;
    }
    attempt(source, BEST_PLAY, work, publish).await
}

impl Solution {
    fn is_explored(&self) -> bool {
        self.kept.is_some() || self.fault.is_some()
    }
}

/// Solves all of a program's series together, and again without a shortcut that gets in the way.
fn attempt<'a>(
    source: &'a Source,
    allowance: u64,
    work: &'a Work,
    publish: Publish<'a>,
) -> Task<'a, Solution> {
    Box::pin(async move {
        let (mut source, mut earlier) = (source.clone(), None::<Solution>);
        loop {
            let explorer =
                Explorer::new(Rc::new(source.lower(Purpose::Solve)), Weights::Chances, work);
            let mut solver =
                Solver { source: &source, explorer, graph: Graph::default(), work, sparse: false };
            let mut solution = match solver.solve(allowance, publish).await {
                Ok(solution) => solution,
                Err(halt) => solver.give_up(halt),
            };
            // A fault that a shortcut ran into may lie on a path that no game takes.
            let Solver { explorer: Explorer { code, faults, .. }, sparse, .. } = solver;
            let is_early = |(at, fault): &(u32, Fault)| {
                code.sites[*at as usize].early && Some(fault) == solution.fault.as_ref()
            };
            if faults.iter().any(is_early) {
                source.options.face_by_face = false;
            } else if sparse && source.options.counters {
                (source.options.counters, earlier) = (false, Some(solution));
            } else {
                let solved = |solution: &Solution| {
                    solution.series.iter().filter_map(|s| s.distribution.solved()).count()
                };
                if let Some(earlier) =
                    earlier.filter(|earlier| solved(earlier) >= solved(&solution))
                {
                    solution = earlier;
                }
                return solution;
            }
        }
    })
}
