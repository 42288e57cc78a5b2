//! The strongly connected components of a graph, by Tarjan's algorithm without recursion.
//!
//! A game passes through them in order, and never returns to one that it has left. So cycles can
//! be solved one small component at a time.

use korokoro_base::{Budgeted, Task, Work, sort};

use super::{Graph, Node};

const UNSEEN: u32 = u32::MAX;

/// The edges between two pauses, and the work of each.
const BATCH: usize = 20_000;
const EDGE: u64 = 20;

/// Only edges with weight count, and only what they reach from the start.
pub(crate) struct Components {
    /// Component by component, the last in a game first. Within one, as the search finished them.
    pub nodes: Vec<Node>,
    ends: Vec<u32>,
    /// Where each position is in `nodes`.
    pub places: Vec<u32>,
}

/// A position on the search's path.
struct Visit {
    node: Node,
    next_edge: u32,
    /// The earliest unfinished position that it is known to reach.
    low: u32,
    /// How many positions were waiting for their component when it was found.
    waiting: u32,
}

struct Search<'a> {
    graph: &'a Graph,
    found: Components,
    /// When each position was found. It is after all others once the position has its component.
    times: Vec<u32>,
    time: u32,
    path: Vec<Visit>,
    waiting: Vec<Node>,
}

impl Search<'_> {
    fn enter(&mut self, node: Node) {
        self.times[node as usize] = self.time;
        let next_edge = self.graph.edge_range(node).start as u32;
        self.path.push(Visit {
            node,
            next_edge,
            low: self.time,
            waiting: self.waiting.len() as u32,
        });
        self.time += 1;
    }

    /// Takes a batch of steps, and returns how many.
    #[inline(never)]
    fn run(&mut self) -> usize {
        for step in 0..BATCH {
            let Some(visit) = self.path.last_mut() else { return step };
            if (visit.next_edge as usize) < self.graph.edge_range(visit.node).end {
                let edge = self.graph.edges[visit.next_edge as usize];
                visit.next_edge += 1;
                match self.times[edge.to as usize] {
                    _ if edge.weight == 0.0 => {}
                    UNSEEN => self.enter(edge.to),
                    time => visit.low = visit.low.min(time),
                }
                continue;
            }
            let (node, low, first) = (visit.node, visit.low, visit.waiting as usize);
            self.path.pop();
            self.waiting.push(node);
            if low == self.times[node as usize] {
                for &member in &self.waiting[first..] {
                    self.times[member as usize] = UNSEEN - 1;
                    self.found.places[member as usize] = self.found.nodes.len() as u32;
                    self.found.nodes.push(member);
                }
                self.waiting.truncate(first);
                self.found.ends.push(self.found.nodes.len() as u32);
            } else if let Some(parent) = self.path.last_mut() {
                parent.low = parent.low.min(low);
            }
        }
        BATCH
    }
}

impl Components {
    pub fn new<'a>(graph: &'a Graph, work: &'a Work) -> Task<'a, Budgeted<Self>> {
        Box::pin(async move {
            let (nodes, times) = (Vec::with_capacity(graph.len()), vec![UNSEEN; graph.len()]);
            let found = Self { nodes, ends: Vec::new(), places: times.clone() };
            let mut search =
                Search { graph, found, times, time: 0, path: Vec::new(), waiting: Vec::new() };
            search.enter(0);
            while !search.path.is_empty() {
                work.charge(EDGE * search.run() as u64).await?;
            }
            Ok(search.found)
        })
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// The positions of a component. Edges lead from it only to itself and those numbered lower.
    #[inline(always)]
    pub fn get(&self, index: usize) -> &[Node] {
        let start = if index == 0 { 0 } else { self.ends[index - 1] };
        &self.nodes[start as usize..self.ends[index] as usize]
    }

    /// Where a position stands among a component's members, if it is one.
    #[inline(always)]
    pub fn within(&self, members: &[Node], node: Node) -> Option<usize> {
        let offset =
            self.places[node as usize].wrapping_sub(self.places[members[0] as usize]) as usize;
        (offset < members.len()).then_some(offset)
    }

    /// Whether a game can stay in a component.
    #[inline(always)]
    pub fn is_cyclic(graph: &Graph, members: &[Node]) -> bool {
        members.len() > 1
            || graph.edges(members[0]).iter().any(|e| e.to == members[0] && e.weight > 0.0)
    }

    /// Puts the members of each component in a good order for elimination.
    ///
    /// As the search finished them, an eliminated position leads only to those that edges go back
    /// to. If there are many of those, as in a grid, the reverse of the order in which positions were
    /// found keeps the matrix in a narrow band instead.
    pub fn arrange(&mut self, graph: &Graph) {
        const FEW: usize = 24;
        let mut heads = Vec::new();
        for index in 0..self.len() {
            let members = self.get(index);
            if members.len() <= FEW {
                continue;
            }
            heads.clear();
            for (offset, &member) in members.iter().enumerate() {
                for edge in graph.edges(member) {
                    let goes_back = self.within(members, edge.to).is_some_and(|to| to > offset);
                    if goes_back && heads.len() <= FEW && !heads.contains(&edge.to) {
                        heads.push(edge.to);
                    }
                }
            }
            if heads.len() > FEW {
                let first = self.places[members[0] as usize] as usize;
                let mut sorted: Vec<i64> = members.iter().map(|&member| member.into()).collect();
                sort::numbers(&mut sorted);
                for (place, &member) in (first..).zip(sorted.iter().rev()) {
                    (self.nodes[place], self.places[member as usize]) =
                        (member as Node, place as u32);
                }
            }
        }
    }
}
