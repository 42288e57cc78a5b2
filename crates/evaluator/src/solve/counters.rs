//! The distribution of a counter, which is no part of any position.
//!
//! What stands at a position is then not one chance but a polynomial: the coefficient of xᵗ is the
//! chance of being there with t counted. An edge that gains g multiplies it by p·xᵍ, which is one
//! pass over an array instead of one step of the program for each t.

use korokoro_base::{Budgeted, OverBudget, Work};

use super::elimination::{Cycles, Factors};
use super::flow::EDGE;
use super::polynomial::{Polynomial, WIDEST};
use crate::graph::{Components, Graph, Node};

/// The most terms of all polynomials together: 64 MB.
const MOST_TERMS: usize = 8_000_000;

/// A smaller chance would soon crawl as a subnormal number.
const SMALLEST: f64 = 1e-280;

/// Pushes one series' counter through a graph.
pub(super) struct Counter<'a> {
    graph: &'a Graph,
    components: &'a Components,
    /// The power of x for each of the explorer's gains.
    gains: &'a [i64],
    work: &'a Work,
    /// The chance that may be left in each cycle.
    negligible: f64,
    /// The least term that is kept at the end of a polynomial.
    smallest: f64,
    pub standing: Vec<Polynomial>,
    pub left_out: f64,
    terms: usize,
    owed: u64,
}

impl<'a> Counter<'a> {
    pub fn new(
        graph: &'a Graph,
        components: &'a Components,
        gains: &'a [i64],
        negligible: f64,
        work: &'a Work,
    ) -> Self {
        let mut standing = vec![Polynomial::default(); graph.len()];
        standing[0].terms.push(1.0);
        let smallest = SMALLEST;
        Self {
            graph,
            components,
            gains,
            work,
            negligible,
            smallest,
            standing,
            left_out: 0.0,
            terms: 1,
            owed: 0,
        }
    }

    /// Leaves a polynomial standing at each position that has no edges.
    pub async fn run(&mut self) -> Budgeted<()> {
        let mut factors = Factors::default();
        for index in (0..self.components.len()).rev() {
            let members = self.components.get(index);
            let cycles = Cycles { graph: self.graph, components: self.components, members };
            if Components::is_cyclic(self.graph, members) {
                let (least, most) = self.inner_gains(cycles);
                if (least, most) != (0, 0) {
                    // The counter has no greatest value now, so its tails need not be kept whole.
                    self.smallest = (self.negligible / 1e3).max(SMALLEST);
                }
                let allowance = 1_000 * EDGE * cycles.edges() as u64;
                let rises = least == 0 && (most as usize) < MOST_TERMS / 4 / members.len();
                if rises && factors.factor(cycles, self.gains, allowance, self.work).await.is_ok() {
                    self.climb(cycles, &factors, most as usize + 1).await?;
                } else {
                    self.sweep(cycles).await?;
                    continue;
                }
            }
            for &member in members {
                self.move_on(member, Some(cycles))?;
                self.pay().await?;
            }
        }
        Ok(())
    }

    async fn pay(&mut self) -> Budgeted<()> {
        if self.terms > MOST_TERMS {
            return Err(OverBudget::Memory);
        }
        if self.owed > 100_000 {
            self.work.charge(std::mem::take(&mut self.owed)).await?;
        }
        Ok(())
    }

    fn inner_gains(&self, cycles: Cycles) -> (i64, i64) {
        let (mut least, mut most) = (0, 0);
        for edge in cycles.members.iter().flat_map(|&member| self.graph.edges(member)) {
            if edge.weight > 0.0 && cycles.within(edge.to).is_some() {
                let gain = self.gains[edge.gain as usize];
                (least, most) = (least.min(gain), most.max(gain));
            }
        }
        (least, most)
    }

    /// Sends what stands at a position along its edges, or only those that leave a component.
    #[inline(never)]
    fn move_on(&mut self, node: Node, leaving: Option<Cycles>) -> Budgeted<()> {
        let edges = self.graph.edges(node);
        if edges.is_empty() {
            return Ok(());
        }
        let mut here = std::mem::take(&mut self.standing[node as usize]);
        self.terms -= here.terms.len();
        self.left_out += here.trim(self.smallest);
        for edge in edges.iter().filter(|edge| edge.weight > 0.0 && !here.terms.is_empty()) {
            if leaving.is_none_or(|cycles| cycles.within(edge.to).is_none()) {
                let there = &mut self.standing[edge.to as usize];
                let grown = there.add(&here, self.gains[edge.gain as usize], edge.weight)?;
                self.terms += grown;
                self.owed += (40 + here.terms.len() + 2 * grown) as u64;
                if self.terms > MOST_TERMS {
                    return Err(OverBudget::Memory);
                }
            }
        }
        Ok(())
    }

    /// Where the counter never falls, the visits with t counted depend only on those with t or less.
    /// So they are solved for each t in turn, until next to nothing is left in the component.
    async fn climb(&mut self, cycles: Cycles<'_>, factors: &Factors, reach: usize) -> Budgeted<()> {
        let mut levels = Levels::new(self, cycles, reach);
        levels.narrow(factors);
        let solving = if levels.shape.is_some() { 0 } else { factors.cost() };
        let cost = solving + EDGE * (levels.rises.len() + 2 * cycles.members.len()) as u64;
        loop {
            let batch = (200_000 / cost).clamp(1, 64).max(reach.min(64) as u64);
            let climbed = levels.climb(factors, batch);
            self.terms += climbed * levels.exits.len();
            self.owed += climbed as u64 * cost + levels.ahead.len() as u64;
            self.pay().await?;
            if levels.level - levels.first > WIDEST as i64 {
                return Err(OverBudget::Memory);
            }
            if let Some(left) = levels.left(self.negligible) {
                self.left_out += left;
                break;
            }
        }
        self.terms -=
            levels.entering.iter().map(|(_, entering)| entering.terms.len()).sum::<usize>();
        for (offset, terms) in levels.exits {
            self.standing[cycles.members[offset] as usize] =
                Polynomial { least: levels.first, terms };
        }
        Ok(())
    }

    /// Otherwise the polynomials go round and round, until next to nothing is left.
    async fn sweep(&mut self, cycles: Cycles<'_>) -> Budgeted<()> {
        loop {
            for &member in cycles.members.iter().rev() {
                self.move_on(member, None)?;
                self.owed += 2 * EDGE;
                self.pay().await?;
            }
            let standing = |&member: &Node| &self.standing[member as usize].terms;
            let left: f64 = cycles.members.iter().flat_map(standing).sum();
            if left <= self.negligible {
                self.left_out += left;
                return Ok(());
            }
        }
    }
}

/// A component that is solved one value of the counter at a time. Positions are offsets in it.
struct Levels {
    first: i64,
    level: i64,
    /// The last level at which anything enters from outside.
    last: i64,
    entering: Vec<(usize, Polynomial)>,
    /// The edges that gain: from, to, gain and chance.
    rises: Vec<(usize, usize, usize, f64)>,
    /// What has arrived at this level and the next few, as a ring of rows.
    ahead: Vec<f64>,
    row: usize,
    visits: Vec<f64>,
    /// Once it is [narrowed](Self::narrow), the visits for each game that arrives.
    shape: Option<Vec<f64>>,
    /// The visits, by level, of the positions that the component can be left from.
    exits: Vec<(usize, Vec<f64>)>,
}

impl Levels {
    #[inline(never)]
    fn new(counter: &mut Counter, cycles: Cycles, reach: usize) -> Self {
        let (mut entering, mut rises, mut exits) = (Vec::new(), Vec::new(), Vec::new());
        let (mut first, mut last, size) = (i64::MAX, i64::MIN, cycles.members.len());
        for (offset, &member) in cycles.members.iter().enumerate() {
            let standing = std::mem::take(&mut counter.standing[member as usize]);
            if !standing.terms.is_empty() {
                (first, last) = (first.min(standing.least), last.max(standing.end() - 1));
                entering.push((offset, standing));
            }
            let mut leaves = false;
            for edge in cycles.graph.edges(member).iter().filter(|edge| edge.weight > 0.0) {
                match (cycles.within(edge.to), counter.gains[edge.gain as usize]) {
                    (None, _) => leaves = true,
                    (_, 0) => {}
                    (Some(to), gain) => rises.push((offset, to, gain as usize, edge.weight)),
                }
            }
            exits.extend(leaves.then_some((offset, Vec::new())));
        }
        let (first, ahead, visits) =
            (first.min(last.max(0)), vec![0.0; reach * size], vec![0.0; size]);
        Self {
            first,
            level: first,
            last,
            entering,
            rises,
            ahead,
            row: 0,
            visits,
            shape: None,
            exits,
        }
    }

    /// Often all games arrive at one position: the start of a turn. The visits at every level are
    /// then the same but for a factor, so that position can stand for all.
    #[inline(never)]
    fn narrow(&mut self, factors: &Factors) {
        let Some(&(head, _)) = self.entering.first() else { return };
        if self.entering.len() > 1 || self.rises.iter().any(|rise| rise.1 != head) {
            return;
        }
        let mut shape = std::mem::replace(&mut self.visits, vec![0.0]);
        shape[head] = 1.0;
        factors.visits(&mut shape);
        self.ahead.truncate(self.ahead.len() / shape.len());
        let mut chances = vec![0.0; self.ahead.len()];
        for (from, _, gain, chance) in self.rises.drain(..) {
            chances[gain] += shape[from] * chance;
        }
        for (gain, &chance) in chances.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
            self.rises.push((0, 0, gain, chance));
        }
        (self.entering[0].0, self.shape) = (0, Some(shape));
    }

    /// Solves some more levels, and returns how many.
    #[inline(never)]
    fn climb(&mut self, factors: &Factors, levels: u64) -> usize {
        let (size, ahead, visits) = (self.visits.len(), &mut self.ahead[..], &mut self.visits[..]);
        for _ in 0..levels {
            for (visits, arrived) in visits.iter_mut().zip(&mut ahead[self.row..]) {
                *visits = Some(std::mem::take(arrived))
                    .filter(|&chance| chance >= SMALLEST)
                    .unwrap_or(0.0);
            }
            for (offset, entering) in &self.entering {
                visits[*offset] += entering.get(self.level);
            }
            if let Some(shape) = &self.shape {
                self.exits.iter_mut().for_each(|(at, terms)| terms.push(visits[0] * shape[*at]));
            } else {
                factors.visits(visits);
                self.exits.iter_mut().for_each(|(at, terms)| terms.push(visits[*at]));
            }
            let wrap = |at: usize, len: usize| if at >= len { at - len } else { at };
            for &(from, to, gain, chance) in &self.rises {
                ahead[wrap(self.row + gain * size, ahead.len()) + to] += visits[from] * chance;
            }
            (self.level, self.row) = (self.level + 1, wrap(self.row + size, ahead.len()));
        }
        levels as usize
    }

    /// What is left in the component, once that is negligible.
    fn left(&self, negligible: f64) -> Option<f64> {
        (self.level > self.last).then(|| self.ahead.iter().sum()).filter(|&left| left <= negligible)
    }
}
