//! One attempt at a program's series.
//!
//! A game may have endlessly many positions. They are explored in ever larger numbers, until the
//! chance of reaching one that is still unexplored is negligible.

use korokoro_base::{Answer, OverBudget, Work};
use korokoro_language::program::Scalar;
use korokoro_lowering::Source;
use korokoro_machine::code::Instruction;
use korokoro_machine::fault::{Fault, Problem};

use super::series::{REMAINDER, Series};
use super::{EXPLORING, FINISHING, Halt, Occupancy, Publish, best, blame, flow};
use crate::graph::{Components, Explorer, Graph, Role};
use crate::results::{Exact, OutOfReach, Solution};

/// A game with no more positions than this is explored to the last, however unlikely they are.
const FIRST_POSITIONS: usize = 1 << 14;

/// Exploring stops at this chance of the rest, when even the largest values could not move a mean.
const UNEXPLORED: f64 = 1e-26;

/// A strategy with no more rows is shown while the series are solved. A copy of a larger one would
/// take too much memory.
const MOST_EARLY: usize = 50_000;

pub(super) struct Solver<'a> {
    pub source: &'a Source,
    pub explorer: Explorer,
    pub graph: Graph,
    pub work: &'a Work,
    /// Whether a counter's values lie too far apart for a polynomial.
    pub sparse: bool,
}

impl Solver<'_> {
    pub(super) async fn solve(
        &mut self,
        allowance: u64,
        publish: Publish<'_>,
    ) -> Result<Solution, Halt> {
        let (program, work) = (&*self.source.program, self.work);
        if self.explorer.code.layouts.is_empty() {
            return Err(OverBudget::Work.into());
        }
        let (has_choices, mut positions) = (!program.choices.is_empty(), FIRST_POSITIONS);
        work.allow(allowance);
        let (components, occupancy, play) = loop {
            let over = self.explorer.explore(&mut self.graph, positions).await.err();
            positions *= 2;
            if let Some(fault) = self.explorer.error() {
                return Err(fault.clone().into());
            }
            let is_last = over.is_some() || self.graph.is_complete();
            if flow::frontier_exceeds(&self.graph, if is_last { REMAINDER } else { UNEXPLORED })
                && !(is_last && has_choices)
            {
                match over {
                    Some(over) => return Err(self.unless_trapped(over).await),
                    None => continue,
                }
            }
            if is_last {
                self.graph.seal();
            }
            if over.is_some() {
                work.allow(FINISHING);
            }
            let play = if has_choices {
                best::solve(program, &mut self.explorer, &mut self.graph, work).await?
            } else {
                None
            };
            if play.is_some() == has_choices {
                let (components, occupancy, unexplored) = self.occupancy().await?;
                let share = |chance: f64| chance / (occupancy.kept + occupancy.left_out);
                if (is_last || share(unexplored) <= UNEXPLORED)
                    && share(occupancy.left_out) < REMAINDER
                {
                    break (components, occupancy, play);
                }
            }
            if is_last {
                let outgrown = self.explorer.faults.first().filter(|_| over.is_none());
                return Err(outgrown
                    .map_or(over.unwrap_or(OverBudget::Work).into(), |(_, fault)| {
                        fault.clone().into()
                    }));
            }
            self.allow_every_move();
        };

        let mut solution = Solution { kept: Some(occupancy.kept.min(1.0)), ..Solution::default() };
        solution.strategy = play.map(|play| play.finish(&occupancy.visits));
        if let Some(strategy) = &solution.strategy {
            let nothing = Solution::default();
            publish(if strategy.len() <= MOST_EARLY { &solution } else { &nothing }, strategy);
            work.pause().await;
        }
        work.allow(EXPLORING);
        for (index, written) in program.series.iter().enumerate() {
            let bounded = matches!(written.scalar, Scalar::Truth | Scalar::Text);
            let (explorer, graph, scale) =
                (&mut self.explorer, &self.graph, self.source.scales[index]);
            let mut series = Series {
                explorer,
                graph,
                components: &components,
                occupancy: &occupancy,
                work,
                index,
                scale,
                bounded,
            };
            let (exact, sparse) = series.solve().await?;
            self.sparse |= sparse && !has_choices;
            solution.series.push(exact);
        }
        Ok(solution)
    }

    /// A loop with no way out is an error even in a game that is too large to solve.
    async fn unless_trapped(&mut self, over: OverBudget) -> Halt {
        self.work.allow(FINISHING);
        let components = Components::new(&self.graph, self.work).await;
        match components.as_ref().ok().and_then(|components| flow::trap(&self.graph, components)) {
            Some(members) => {
                blame::cycle(&mut self.explorer, &self.graph, members, Problem::NeverEnds).into()
            }
            None => over.into(),
        }
    }

    /// Also gives the chance of reaching a position that is not explored yet.
    async fn occupancy(&mut self) -> Result<(Components, Occupancy, f64), Halt> {
        let (explorer, graph) = (&mut self.explorer, &self.graph);
        let mut components = Components::new(graph, self.work).await?;
        if let Some(members) = flow::trap(graph, &components) {
            return Err(blame::cycle(explorer, graph, members, Problem::NeverEnds).into());
        }
        components.arrange(graph);
        let mut visits = vec![0.0; graph.len()];
        visits[0] = 1.0;
        flow::flow(graph, &components, &mut visits, self.work).await?;
        let (mut kept, mut unexplored, mut left_out) = (0.0, 0.0, 0.0);
        for (node, &chance) in graph.nodes().zip(&visits) {
            match graph.role(node) {
                Role::End => kept += chance,
                Role::Fault(index) if chance >= REMAINDER => {
                    return Err(explorer.faults[index as usize].1.clone().into());
                }
                Role::Fault(_) | Role::Cut => left_out += chance,
                _ if graph.is_frontier(node) => unexplored += chance,
                _ => {}
            }
        }
        if graph.is_complete() && !graph.roles.contains(&Role::End) {
            let given = explorer.code.instructions.iter().position(|&i| i == Instruction::Reject);
            let place = explorer.code.place(given.unwrap_or(0) as u32);
            return Err(Fault::new(place, Problem::NeverGiven).into());
        }
        Ok((components, Occupancy { visits, kept, left_out: left_out + unexplored }, unexplored))
    }

    fn allow_every_move(&mut self) {
        for node in self.graph.nodes() {
            if self.graph.role(node) == Role::Choice {
                let range = self.graph.edge_range(node);
                self.graph.edges[range].iter_mut().for_each(|edge| edge.weight = 1.0);
            }
        }
    }

    #[cold]
    pub(super) fn give_up(&mut self, halt: Halt) -> Solution {
        let reason: OutOfReach = match halt {
            Halt::Fault(fault) => return Solution { fault: Some(*fault), ..Solution::default() },
            Halt::OverBudget(over) => blame::positions(&mut self.explorer, &self.graph, over),
        };
        let exact = Exact { distribution: Answer::OutOfReach(reason), mean: None };
        Solution { series: vec![exact; self.source.program.series.len()], ..Solution::default() }
    }
}
