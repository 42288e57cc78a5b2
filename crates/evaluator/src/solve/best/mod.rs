//! Best play: one move for each thing that the player can see.
//!
//! The best moves are first found for a player who sees everything. If positions that look alike
//! always share a best move, seeing less costs nothing, and those moves are the answer.

mod values;

use korokoro_base::{OverBudget, Task, Work, lazy};
use korokoro_language::Program;
use korokoro_language::limits::VALUE;
use korokoro_language::program::{Goal, Scalar};
use korokoro_machine::code::Need;
use korokoro_machine::fault::{Fault, Problem};
use values::{Values, make_leave, select, selected};

use super::flow::{flow, trap};
use super::{Halt, blame};
use crate::graph::{Components, Explorer, Graph, Node, Role};
use crate::keys::Interner;
use crate::strategy::{Row, Strategy, View};

/// Moves whose values differ by less than this share are tied.
const TIE: f64 = 1e-9;

/// The share by which what is left out may move a value that is settled.
const SETTLED: f64 = 1e-10;

/// The work of looking at a position as the player would.
const LOOK: u64 = 300;

/// How often tied moves are changed to make the game end, before it is taken that none will.
const ROUNDS: usize = 16;

const UNSEEN: u32 = u32::MAX;

/// A strategy, and which of its rows each position has.
#[derive(Default)]
pub(super) struct Play {
    /// Without its views, until it is finished.
    strategy: Strategy,
    views: Interner,
    rows: Vec<u32>,
    /// For each of the strategy's costs, whether the move is among the best in all its positions.
    tied: Vec<bool>,
    /// For each row, the sum of its positions' weights in its costs.
    weights: Vec<f64>,
}

/// Leaves weight on the best moves only. Gives `None` if too little of the graph is explored to tell.
pub(super) async fn solve(
    program: &Program,
    explorer: &mut Explorer,
    graph: &mut Graph,
    work: &Work,
) -> Result<Option<Play>, Halt> {
    type Finding<'a> = Task<'a, Result<Option<Play>, Halt>>;
    type Find = for<'a> fn(&'a Program, &'a mut Explorer, &'a mut Graph, &'a Work) -> Finding<'a>;
    const FIND: Find =
        |program, explorer, graph, work| Box::pin(find(program, explorer, graph, work));
    lazy!(best_play, FIND as Find).ok_or(OverBudget::Work)?(program, explorer, graph, work).await
}

async fn find(
    program: &Program,
    explorer: &mut Explorer,
    graph: &mut Graph,
    work: &Work,
) -> Result<Option<Play>, Halt> {
    let mut components = Components::new(graph, work).await?;
    if let Some(members) = trap(graph, &components) {
        return Err(blame::cycle(explorer, graph, members, Problem::NeverEnds).into());
    }
    components.arrange(graph);
    let is_truth = program.series[0].scalar == Scalar::Truth;
    let (sign, bound) =
        (if program.goal == Some(Goal::Minimize) { -1.0 } else { 1.0 }, VALUE as f64);
    let mut values = Values::new(explorer, graph, sign, if is_truth { 0.0 } else { 1.0 });
    // What is left out is taken at its best and at its worst. Where both agree, it cannot matter.
    let is_whole =
        graph.nodes().all(|node| graph.role(node) == Role::End || !graph.edges(node).is_empty());
    let mut at_best = Vec::new();
    for unknown in [bound, -bound].into_iter().skip(is_whole.into()) {
        at_best.clone_from(&values.of);
        values.solve(explorer, graph, &components, unknown, work).await?;
    }
    let is_settled = |node: Node| {
        let (best, worst) = (at_best[node as usize], values.of[node as usize]);
        is_whole || best - worst <= SETTLED * worst.abs().max(1.0)
    };
    if !is_settled(0) {
        return Ok(None);
    }
    // With one choice, made once, no earlier move can change how likely its positions are.
    let mut chances = Vec::new();
    if matches!(&program.choices[..], [only] if !only.in_loop) {
        chances.resize(graph.len(), 0.0);
        chances[0] = 1.0;
        flow(graph, &components, &mut chances, work).await?;
    }
    let mut play = Play { rows: vec![UNSEEN; graph.len()], ..Play::default() };
    let mut view = View::default();
    for node in graph.nodes() {
        if graph.role(node) == Role::Choice && !graph.is_frontier(node) && is_settled(node) {
            explorer.load(graph, node);
            view.look(&explorer.code, &explorer.machine);
            if !play.add(graph, &values, node, &view, chances.get(node as usize).copied()) {
                return Err(hidden(explorer, graph, &play, &values, node).into());
            }
            work.charge(LOOK + 10 * view.0.len() as u64).await?;
        }
    }
    play.pick_moves(!chances.is_empty(), values.unit, values.of[0].abs());
    match play.make_end(graph, &components) {
        Ok(()) => Ok(Some(play)),
        // A player who saw everything could end the game, so again something hidden matters.
        Err(members) => {
            let chooses = members.iter().find(|&&member| play.rows[member as usize] != UNSEEN);
            Err(hidden(explorer, graph, &play, &values, *chooses.unwrap_or(&members[0])).into())
        }
    }
}

fn is_tied(cost: f64, size: f64, unit: f64) -> bool {
    cost <= TIE * (size + unit / 1e3)
}

impl Play {
    /// Adds a position to the row for its view. Returns false if they now share no best move, and
    /// it has no `chance` to be averaged by.
    #[inline(never)]
    fn add(
        &mut self,
        graph: &Graph,
        values: &Values,
        node: Node,
        view: &View,
        chance: Option<f64>,
    ) -> bool {
        let (strategy, edges) = (&mut self.strategy, graph.edges(node));
        let (row, new) = self.views.intern(&view.0);
        if new {
            strategy.rows.push(Row {
                first_cost: strategy.costs.len() as u32,
                best: 0,
                visits: 0.0,
            });
            strategy.costs.resize(strategy.costs.len() + edges.len(), 0.0);
            self.tied.resize(strategy.costs.len(), true);
            self.weights.push(0.0);
        }
        self.rows[node as usize] = row;
        let (first, best) =
            (strategy.rows[row as usize].first_cost as usize, values.of[node as usize]);
        let weight = chance.map_or(1.0, |chance| chance.max(f64::MIN_POSITIVE.sqrt()));
        self.weights[row as usize] += weight;
        for (at, edge) in (first..).zip(edges) {
            let cost = best - values.along(edge);
            strategy.costs[at] += weight * cost;
            self.tied[at] &= is_tied(cost, best.abs(), values.unit);
        }
        chance.is_some() || self.tied[first..][..edges.len()].contains(&true)
    }

    /// Picks the first of each row's best moves, and turns its sums into costs against that.
    #[inline(never)]
    fn pick_moves(&mut self, on_average: bool, unit: f64, size: f64) {
        let (strategy, mut end) = (&mut self.strategy, self.tied.len());
        for (row, weight) in strategy.rows.iter_mut().zip(&self.weights).rev() {
            let range =
                row.first_cost as usize..std::mem::replace(&mut end, row.first_cost as usize);
            let (costs, tied) = (&mut strategy.costs[range.clone()], &mut self.tied[range]);
            let least = costs.iter().copied().fold(f64::INFINITY, f64::min);
            let averaged = on_average && !tied.contains(&true);
            for (cost, tied) in costs.iter_mut().zip(tied.iter_mut()) {
                *cost = (*cost - least) / weight;
                *tied |= averaged && is_tied(*cost, size, unit);
                *cost = if *tied { 0.0 } else { *cost };
            }
            row.best = tied.iter().position(|&tied| tied).unwrap_or(0) as u32;
        }
    }

    /// Selects the rows' moves, and changes some to later tied ones if the game would not end.
    #[inline(never)]
    fn make_end<'a>(
        &mut self,
        graph: &mut Graph,
        components: &'a Components,
    ) -> Result<(), &'a [Node]> {
        let mut last_changed = &[][..];
        for _ in 0..ROUNDS {
            let mut switched = vec![false; graph.len()];
            for (node, &row) in (0..).zip(&self.rows).filter(|(_, row)| **row != UNSEEN) {
                let best = self.strategy.rows[row as usize].best as usize;
                switched[node as usize] = best != selected(graph, node);
                select(graph, node, best);
            }
            last_changed = &[];
            for members in (0..components.len()).map(|index| components.get(index)) {
                // The moves that were selected before are known to leave it.
                let is_as_before = members.iter().all(|&member| !switched[member as usize]);
                if is_as_before || !Components::is_cyclic(graph, members) {
                    continue;
                }
                let row = |node: Node| self.strategy.rows.get(self.rows[node as usize] as usize);
                let is_tied = |node, offset| {
                    row(node).is_none_or(|row| self.tied[row.first_cost as usize + offset])
                };
                for node in make_leave(graph, components, members, &is_tied).ok_or(members)? {
                    if let Some(row) = self.strategy.rows.get_mut(self.rows[node as usize] as usize)
                    {
                        (row.best, last_changed) = (selected(graph, node) as u32, members);
                    }
                }
            }
            if last_changed.is_empty() {
                return Ok(());
            }
        }
        Err(last_changed)
    }

    /// Records how often best play visits each row.
    pub fn finish(mut self, visits: &[f64]) -> Strategy {
        for (&row, &visits) in self.rows.iter().zip(visits).filter(|(row, _)| **row != UNSEEN) {
            self.strategy.rows[row as usize].visits += visits as f32;
        }
        Strategy { views: self.views.into(), ..self.strategy }
    }
}

/// Names a variable that tells a position from one that looks alike but has other best moves.
#[cold]
fn hidden(
    explorer: &mut Explorer,
    graph: &Graph,
    play: &Play,
    values: &Values,
    node: Node,
) -> Fault {
    let ours = explorer.load(graph, node).clone();
    let (code, our_move) = (explorer.code.clone(), selected(graph, node));
    let mut fault = Fault::new(code.place(ours.address), Problem::Hidden);
    let looks_alike =
        |&other: &Node| other != node && play.rows[other as usize] == play.rows[node as usize];
    let agrees = |other: Node| {
        let (best, ours) = (values.of[other as usize], graph.edges(other).get(our_move));
        ours.is_none_or(|edge| is_tied(best - values.along(edge), best.abs(), values.unit))
    };
    // Of those that disagree, the one that differs least is the likeliest to show the cause.
    let mut fewest = (true, usize::MAX);
    for other in graph
        .nodes()
        .filter(|&other| play.rows[other as usize] != UNSEEN)
        .filter(looks_alike)
        .take(10_000)
    {
        let theirs = explorer.load(graph, other);
        let mut differing =
            code.layouts[ours.address as usize].needs.iter().filter(|(register, need)| {
                !matches!(need, Need::Added(_))
                    && ours.contents(&code, *register) != theirs.contents(&code, *register)
            });
        let count = (agrees(other), differing.clone().count());
        if count < fewest {
            let named = differing.find_map(|&(register, _)| Some((code.name(register)?, register)));
            fault.variables.clear();
            if let Some((name, register)) = named {
                fault.variables.extend(
                    [&*theirs, &ours].map(|machine| (name.clone(), machine.value(&code, register))),
                );
            }
            fewest = count;
        }
    }
    fault
}
