//! The graph of a game's positions, which the solver pushes chances through, and the kernel crowds.
//!
//! A position is an address at which the game draws or chooses, with the registers that still
//! matter. An edge is one outcome and all that follows from it up to the next position. What the
//! counters gain on the way is written on the edge.

mod components;
mod explore;
mod position;
mod tables;

use std::ops::Range;

pub(crate) use components::Components;
pub(crate) use explore::{Explorer, Weights};
use korokoro_language::limits::SERIES;
use korokoro_machine::code::Address;
pub(crate) use tables::pool_solver;

use crate::keys::Interner;

/// The number of a position. The first is the start.
pub(crate) type Node = u32;

/// What each series gains.
pub(crate) type Gain = [i64; SERIES];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    Chance,
    /// It has an edge for each move, in order.
    Choice,
    /// For a kernel: it has an edge for each end of this region's own graph, in order.
    Region(u32),
    End,
    Rejected,
    /// What a roll's chances leave out, or a roll that a crowd cannot make.
    Cut,
    /// An index into the explorer's faults.
    Fault(u32),
}

impl Role {
    pub fn is_final(self) -> bool {
        !matches!(self, Self::Chance | Self::Choice | Self::Region(_))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub to: Node,
    /// An index into the explorer's gains. The first is none.
    pub gain: u32,
    /// See [`Weights`]. A move weighs 1 until it is ruled out.
    pub weight: f64,
}

/// The outcomes of a roll or of a region.
#[derive(Default)]
pub(crate) struct Table {
    pub outcomes: Vec<(i64, f64)>,
    /// The ways in which the game is cut short.
    pub lost: Vec<(Role, f64)>,
    /// For a kernel: the region's own graph, and its positions with every edge leading onward.
    pub region: Option<(Graph, Vec<Node>)>,
}

/// Positions are explored in the order in which they are found.
#[derive(Default)]
pub(crate) struct Graph {
    positions: Interner,
    pub roles: Vec<Role>,
    /// Where the edges of each explored position end.
    ends: Vec<u32>,
    pub edges: Vec<Edge>,
    /// For each explored position, the top of the outermost loop that its edges go round.
    pub loop_tops: Vec<Address>,
    /// For each position, the last edge that leads to it.
    last_edges: Vec<u32>,
}

impl Graph {
    pub fn len(&self) -> usize {
        self.roles.len()
    }

    pub fn nodes(&self) -> Range<Node> {
        0..self.len() as Node
    }

    pub fn role(&self, node: Node) -> Role {
        self.roles[node as usize]
    }

    pub fn explored(&self) -> usize {
        self.ends.len()
    }

    /// Whether the game goes on from a position, in ways that are not known yet.
    pub fn is_frontier(&self, node: Node) -> bool {
        node as usize >= self.explored() && !self.role(node).is_final()
    }

    pub fn is_complete(&self) -> bool {
        self.explored() == self.len()
    }

    /// Frees what only exploring needs, once there is no more to explore.
    pub fn seal(&mut self) {
        self.positions.seal();
        self.last_edges = Vec::new();
    }

    #[inline(always)]
    pub fn edge_range(&self, node: Node) -> Range<usize> {
        let Some(&end) = self.ends.get(node as usize) else { return 0..0 };
        (if node == 0 { 0 } else { self.ends[node as usize - 1] as usize })..end as usize
    }

    #[inline(always)]
    pub fn edges(&self, node: Node) -> &[Edge] {
        &self.edges[self.edge_range(node)]
    }

    /// The memory that it takes, with the arrays that solving it needs.
    fn bytes(&self) -> usize {
        self.positions.bytes() + 60 * self.len() + size_of::<Edge>() * self.edges.capacity()
    }

    fn first_open_edge(&self) -> u32 {
        self.ends.last().copied().unwrap_or(0)
    }

    fn node(&mut self, key: &[u8], role: Role) -> Node {
        let (node, new) = self.positions.intern(key);
        if new {
            self.roles.push(role);
            self.last_edges.push(u32::MAX);
        }
        node
    }

    /// Adds an edge from the position that is being explored. If it may `merge`, outcomes that
    /// come to the same are one edge.
    fn link(&mut self, edge: Edge, merge: bool) {
        let (last, open) = (self.last_edges[edge.to as usize], self.first_open_edge());
        match self.edges.get_mut(last as usize) {
            Some(same) if merge && last >= open && (same.to, same.gain) == (edge.to, edge.gain) => {
                same.weight += edge.weight;
            }
            _ => {
                self.last_edges[edge.to as usize] = self.edges.len() as u32;
                // Doubling a large array would waste much of the memory budget.
                if self.edges.len() == self.edges.capacity() && self.edges.len() >= 1 << 20 {
                    self.edges.reserve_exact(self.edges.len() / 4);
                }
                self.edges.push(edge);
            }
        }
    }
}
