//! The best mean from each position, for a player who sees everything.
//!
//! Components are solved from the end of the game backwards. One with cycles is solved by policy
//! iteration: work out what the present moves are worth, by elimination, and switch to better ones
//! until there are none. It starts from moves that end the game. A switch can then only make it
//! endless by finding a cycle that gains, and so the goal has no bound.

use korokoro_base::Work;
use korokoro_machine::fault::Problem;

use crate::graph::{Components, Edge, Explorer, Graph, Node, Role};
use crate::solve::elimination::{Cycles, Factors};
use crate::solve::flow::EDGE;
use crate::solve::{Halt, blame};

/// A move must be better by this share to be switched to, which is more than rounding can explain.
const MARGIN: f64 = 1e-13;

/// Values are of the goal, or of its negative if it is to be least.
pub(super) struct Values {
    pub of: Vec<f64>,
    /// For each of the explorer's gains.
    rewards: Vec<f64>,
    /// The size of rounding errors around a value of 0: none, if no value is negative.
    pub unit: f64,
}

/// Makes one move the only edge of a position with weight.
pub(super) fn select(graph: &mut Graph, node: Node, offset: usize) {
    let range = graph.edge_range(node);
    for (index, edge) in graph.edges[range].iter_mut().enumerate() {
        edge.weight = f64::from(u8::from(index == offset));
    }
}

pub(super) fn selected(graph: &Graph, node: Node) -> usize {
    graph.edges(node).iter().position(|edge| edge.weight > 0.0).unwrap_or(0)
}

/// Changes moves until a game is sure to leave a component, each time to the first that is
/// `allowed` and leads out. Returns the positions that were changed, or `None` if it cannot be done.
#[inline(never)]
pub(super) fn make_leave(
    graph: &mut Graph,
    components: &Components,
    members: &[Node],
    allowed: &dyn Fn(Node, usize) -> bool,
) -> Option<Vec<Node>> {
    // Searches backwards from the ways out, along the present moves for as long as they last.
    let (mut first_link, mut links) = (vec![u32::MAX; members.len()], Vec::new());
    let (mut leaves, mut ready, mut waiting) = (vec![false; members.len()], Vec::new(), Vec::new());
    for (from, &member) in members.iter().enumerate() {
        for (offset, edge) in graph.edges(member).iter().enumerate() {
            match components.within(members, edge.to) {
                _ if edge.weight == 0.0 && !allowed(member, offset) => {}
                Some(to) => {
                    let next = std::mem::replace(&mut first_link[to], links.len() as u32);
                    links.push((from as u32, edge.weight > 0.0, next));
                }
                None if edge.weight > 0.0 => ready.push(from),
                None => waiting.push(from),
            }
        }
    }
    let mut changed = Vec::new();
    while let Some((from, as_it_is)) =
        ready.pop().map(|at| (at, true)).or_else(|| Some((waiting.pop()?, false)))
    {
        if leaves[from] {
            continue;
        }
        if !as_it_is {
            let leads_out = |(offset, edge): (usize, &Edge)| {
                allowed(members[from], offset)
                    && components.within(members, edge.to).is_none_or(|to| leaves[to])
            };
            let offset = graph.edges(members[from]).iter().enumerate().position(leads_out)?;
            select(graph, members[from], offset);
            changed.push(members[from]);
        }
        leaves[from] = true;
        let mut link = first_link[from];
        while let Some(&(earlier, is_selected, next)) = links.get(link as usize) {
            if is_selected {
                ready.push(earlier as usize)
            } else {
                waiting.push(earlier as usize)
            }
            link = next;
        }
    }
    leaves.iter().all(|&leaves| leaves).then_some(changed)
}

impl Values {
    /// `sign` is 1 to maximise and −1 to minimise.
    pub fn new(explorer: &mut Explorer, graph: &Graph, sign: f64, unit: f64) -> Self {
        let rewards = explorer.gains.iter().map(|gain| sign * gain[0] as f64).collect();
        let mut of = vec![0.0; graph.len()];
        for end in graph.nodes().filter(|&node| graph.role(node) == Role::End) {
            explorer.load(graph, end);
            let goal = explorer.machine.shown(&explorer.code, 0, 0);
            of[end as usize] = goal.map_or(0.0, |goal| sign * goal.to_f64());
        }
        Self { of, rewards, unit }
    }

    #[inline(always)]
    pub fn along(&self, edge: &Edge) -> f64 {
        self.rewards[edge.gain as usize] + self.of[edge.to as usize]
    }

    /// Finds the values, and selects the best moves, if what is left out is worth `unknown`.
    pub async fn solve(
        &mut self,
        explorer: &mut Explorer,
        graph: &mut Graph,
        components: &Components,
        unknown: f64,
        work: &Work,
    ) -> Result<(), Halt> {
        let (mut factors, mut inside, mut owed) = (Factors::default(), Vec::new(), 0);
        for node in graph.nodes() {
            match graph.role(node) {
                Role::End => {}
                _ if graph.edges(node).is_empty() => self.of[node as usize] = unknown,
                Role::Choice => select(graph, node, selected(graph, node)),
                _ => {}
            }
        }
        for index in 0..components.len() {
            let members = components.get(index);
            if let [only] = *members
                && graph.edges(only).iter().all(|edge| edge.to != only)
            {
                self.improve(graph, members);
                owed += 4 * EDGE * (1 + graph.edges(only).len() as u64);
                if owed > 100_000 {
                    work.charge(std::mem::take(&mut owed)).await?;
                }
                continue;
            }
            let mut first = 0;
            for round in 0.. {
                let cycles = Cycles { graph, components, members };
                factors.factor_from(first, cycles, &[], u64::MAX, work).await?;
                if !factors.are_left() && round == 0 {
                    make_leave(graph, components, members, &|_, _| true);
                    continue;
                }
                if !factors.are_left() {
                    return Err(
                        blame::cycle(explorer, graph, members, Problem::UnboundedGoal).into()
                    );
                }
                self.evaluate(cycles, &factors, &mut inside);
                work.charge(factors.cost() + 4 * EDGE * cycles.edges() as u64).await?;
                let Some(switched) = self.improve(graph, members) else { break };
                first = switched;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn evaluate(&mut self, cycles: Cycles, factors: &Factors, inside: &mut Vec<f64>) {
        cycles.members.iter().for_each(|&member| self.of[member as usize] = 0.0);
        inside.clear();
        inside.extend(cycles.members.iter().map(|&member| self.mean(cycles.graph.edges(member))));
        factors.values(inside);
        for (&member, &value) in cycles.members.iter().zip(inside.iter()) {
            self.of[member as usize] = value;
        }
    }

    #[inline(never)]
    fn mean(&self, edges: &[Edge]) -> f64 {
        edges.iter().map(|edge| edge.weight * self.along(edge)).sum()
    }

    /// Goes over some positions once, switching to better moves. Returns the first that switched.
    #[inline(never)]
    fn improve(&mut self, graph: &mut Graph, members: &[Node]) -> Option<usize> {
        let mut switched = None;
        for (index, &member) in members.iter().enumerate() {
            let edges = graph.edges(member);
            if edges.is_empty() {
                continue;
            }
            let (mut value, mut better) = (self.mean(edges), None);
            for (offset, edge) in
                edges.iter().enumerate().filter(|_| graph.role(member) == Role::Choice)
            {
                let size = self.unit + value.abs() + self.rewards[edge.gain as usize].abs();
                if self.along(edge) > value + MARGIN * size {
                    (value, better) = (self.along(edge), Some(offset));
                }
            }
            self.of[member as usize] = value;
            if let Some(offset) = better {
                select(graph, member, offset);
                switched = switched.or(Some(index));
            }
        }
        switched
    }
}
