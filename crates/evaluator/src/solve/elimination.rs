//! Solving the cycles of one component directly, by eliminating its positions one at a time.
//!
//! This factors I − P as (D − L)(I − U). A pivot is the chance of moving on from a position, and is
//! summed from the chances of doing so rather than subtracted from 1 (Grassmann, Taksar and Heyman,
//! 1985). Nothing cancels, so a cycle that is left once in 10²⁴ rounds is as accurate as any.

use korokoro_base::{Budgeted, OverBudget, Task, Work};

use crate::graph::{Components, Graph, Node};

/// The entries of both factors: 48 MB.
const MOST_ENTRIES: usize = 3_000_000;

/// The work of one multiply-add on sparse rows.
const ENTRY: u64 = 4;

/// The cycles of a component.
#[derive(Clone, Copy)]
pub(super) struct Cycles<'a> {
    pub graph: &'a Graph,
    pub components: &'a Components,
    pub members: &'a [Node],
}

impl Cycles<'_> {
    #[inline(always)]
    pub fn within(&self, node: Node) -> Option<usize> {
        self.components.within(self.members, node)
    }

    pub fn edges(&self) -> usize {
        self.members.iter().map(|&member| self.graph.edges(member).len()).sum()
    }
}

#[derive(Default)]
pub(super) struct Factors {
    /// Row by row, its part of L and then its part of U.
    entries: Vec<(u32, f64)>,
    rows: Vec<Row>,
    /// The row that is being worked on, and a bit for each of its entries.
    sums: Vec<f64>,
    used: Vec<u64>,
}

struct Row {
    start: u32,
    diagonal: u32,
    end: u32,
    pivot: f64,
    /// The chance of leaving the component before reaching a later row.
    leaves: f64,
}

impl Factors {
    /// Factors a component, within `allowance`. An edge whose gain `ends` counts as leaving it.
    pub fn factor<'a>(
        &'a mut self,
        cycles: Cycles<'a>,
        ends: &'a [i64],
        allowance: u64,
        work: &'a Work,
    ) -> Task<'a, Budgeted<()>> {
        self.factor_from(0, cycles, ends, allowance, work)
    }

    /// The same again, where the edges of the members before the `first` are as they were.
    pub fn factor_from<'a>(
        &'a mut self,
        first: usize,
        cycles: Cycles<'a>,
        ends: &'a [i64],
        allowance: u64,
        work: &'a Work,
    ) -> Task<'a, Budgeted<()>> {
        Box::pin(async move {
            let size = cycles.members.len();
            self.rows.truncate(first);
            self.entries.truncate(self.rows.last().map_or(0, |row| row.end as usize));
            self.sums.resize(size, 0.0);
            self.used.resize(size.div_ceil(64), 0);
            let mut spent = 0;
            while self.rows.len() < size {
                let mut batch = 0;
                while self.rows.len() < size && batch < 100_000 {
                    batch += ENTRY * self.eliminate(cycles, ends) as u64;
                }
                spent += batch;
                work.charge(batch).await?;
                if self.entries.len() > MOST_ENTRIES {
                    return Err(OverBudget::Memory);
                }
                if spent > allowance && self.rows.len() < size {
                    return Err(OverBudget::Work);
                }
            }
            Ok(())
        })
    }

    /// Adds the next row, and returns the multiply-adds that it took.
    #[inline(never)]
    fn eliminate(&mut self, cycles: Cycles, ends: &[i64]) -> usize {
        let (index, start) = (self.rows.len(), self.entries.len() as u32);
        let (sums, used) = (&mut self.sums[..], &mut self.used[..]);
        let (mut leaves, mut first, mut last) = (0.0, index, index);
        let edges = cycles.graph.edges(cycles.members[index]);
        for edge in edges.iter().filter(|edge| edge.weight > 0.0) {
            match cycles.within(edge.to) {
                Some(to) if ends.get(edge.gain as usize).is_none_or(|&gain| gain == 0) => {
                    sums[to] += edge.weight;
                    used[to / 64] |= 1 << (to % 64);
                    (first, last) = (first.min(to), last.max(to));
                }
                _ => leaves += edge.weight,
            }
        }
        let (mut word, mut cost, mut diagonal, mut onward) =
            (first / 64, 8 + edges.len(), start, 0.0);
        while word <= last / 64 {
            if used[word] == 0 {
                (word, cost) = (word + 1, cost + usize::from(word % 4 == 0));
                continue;
            }
            let column = 64 * word + used[word].trailing_zeros() as usize;
            used[word] &= used[word] - 1;
            let chance = std::mem::take(&mut sums[column]);
            if let Some(row) = self.rows.get(column) {
                let later = &self.entries[row.diagonal as usize..row.end as usize];
                for &(to, share) in later {
                    sums[to as usize] += chance * share;
                    used[to as usize / 64] |= 1 << (to % 64);
                }
                last = last.max(later.last().map_or(0, |entry| entry.0 as usize));
                (leaves, diagonal, cost) =
                    (leaves + chance * row.leaves, diagonal + 1, cost + later.len());
            } else if column > index {
                onward += chance;
            }
            if column != index {
                self.entries.push((column as u32, chance));
            }
            cost += 3;
        }
        let pivot = leaves + onward;
        self.entries[diagonal as usize..].iter_mut().for_each(|entry| entry.1 /= pivot);
        self.rows.push(Row {
            start,
            diagonal,
            end: self.entries.len() as u32,
            pivot,
            leaves: leaves / pivot,
        });
        cost
    }

    /// Whether a game is sure to leave the component.
    pub fn are_left(&self) -> bool {
        self.rows.iter().all(|row| row.pivot > 0.0)
    }

    /// The work of one call of [`visits`](Self::visits) or [`values`](Self::values).
    pub fn cost(&self) -> u64 {
        ENTRY * (self.entries.len() + 3 * self.rows.len()) as u64
    }

    /// Turns the chance of entering at each position into its mean visits: x = b + xP.
    #[inline(never)]
    pub fn visits(&self, x: &mut [f64]) {
        let spread = |x: &mut [f64], from: usize, start: u32, end: u32| {
            let share = x[from];
            for &(to, chance) in &self.entries[start as usize..end as usize] {
                x[to as usize] += share * chance;
            }
        };
        for (index, row) in self.rows.iter().enumerate() {
            spread(x, index, row.diagonal, row.end);
        }
        for (index, row) in self.rows.iter().enumerate().rev() {
            x[index] /= row.pivot;
            spread(x, index, row.start, row.diagonal);
        }
    }

    /// Turns the mean reward for one step from each position into that for all: v = r + Pv.
    #[inline(never)]
    pub fn values(&self, v: &mut [f64]) {
        let gather = |v: &[f64], start: u32, end: u32| -> f64 {
            let entries = &self.entries[start as usize..end as usize];
            entries.iter().map(|&(to, chance)| chance * v[to as usize]).sum()
        };
        for (index, row) in self.rows.iter().enumerate() {
            v[index] = (v[index] + gather(v, row.start, row.diagonal)) / row.pivot;
        }
        for (index, row) in self.rows.iter().enumerate().rev() {
            v[index] += gather(v, row.diagonal, row.end);
        }
    }
}
