//! Each series' distribution and mean, from the chances of a graph's ends.

use korokoro_base::convolve::TINY;
use korokoro_base::{Answer, Budgeted, Chances, Distribution, OverBudget, TableBuilder, Work};
use korokoro_language::limits::VALUE;
use korokoro_machine::interpreter::{INSTRUCTION, SLICE};
use korokoro_machine::operators::gcd;
use korokoro_machine::value::Fraction;

use super::counters::Counter;
use super::flow::flow;
use super::{Halt, Occupancy, blame};
use crate::graph::{Components, Explorer, Graph, Node, Role};
use crate::results::{Exact, MOST_OUTCOMES};

/// The most that a distribution may leave out.
pub(super) const REMAINDER: f64 = 1e-15;

/// How far what is left out may be able to move a mean that is given as exact.
const MEAN_ERROR: f64 = 1e-9;

/// The share of the games that may be left in each cycle. Far less than [`REMAINDER`], so that even
/// the largest values could not move the mean.
const NEGLIGIBLE: f64 = 1e-30;

/// A smaller remainder is only what floats cannot hold, in a game that may well have a longest run.
const SMALLEST_REMAINDER: f64 = 1e-250;

/// The work of recording one outcome.
const OUTCOME: u64 = 150;

/// Gains that are this many steps apart leave most of a polynomial empty.
const SPARSE: i64 = 64;

pub(super) struct Series<'a> {
    pub explorer: &'a mut Explorer,
    pub graph: &'a Graph,
    pub components: &'a Components,
    pub occupancy: &'a Occupancy,
    pub work: &'a Work,
    pub index: usize,
    pub scale: i64,
    /// Whether its values are truths or texts, and so are small.
    pub bounded: bool,
}

/// A series' values so far.
#[derive(Default)]
struct Outcomes {
    chances: TableBuilder<f64>,
    /// Whether there are too many, or one is too large to scale.
    overflowed: bool,
    total: f64,
    sum: f64,
    owed: u64,
}

impl Series<'_> {
    /// Also says whether it would do better with its counter in the position.
    pub async fn solve(&mut self) -> Result<(Exact, bool), Halt> {
        let (gains, step) = self.gains();
        let mut left_out = self.occupancy.left_out;
        let (mean, distribution) = match self.outcomes(&gains, step, &mut left_out).await {
            Ok(outcomes) => {
                let listed = (!outcomes.overflowed).then(|| outcomes.chances.finish());
                let distribution =
                    listed.and_then(|chances| self.trimmed(&chances, outcomes.total, left_out));
                (Some(outcomes.sum / outcomes.total), distribution.ok_or(OverBudget::Memory))
            }
            Err(Halt::OverBudget(over)) => {
                left_out = self.occupancy.left_out;
                (self.mean(&gains, step).await.ok().flatten(), Err(over))
            }
            Err(fault) => return Err(fault),
        };
        let largest = if self.bounded { 1.0 } else { VALUE as f64 };
        let is_exact = |mean: &f64| {
            left_out / self.occupancy.kept * largest <= MEAN_ERROR * mean.abs().max(1.0)
        };
        let sparse = distribution.is_err() && gains.iter().any(|gain| gain.abs() > SPARSE);
        let distribution =
            distribution.map_err(|over| blame::counters(&self.explorer.code, self.index, over));
        Ok((
            Exact { distribution: Answer::from(distribution), mean: mean.filter(is_exact) },
            sparse,
        ))
    }

    /// What each of the explorer's gains is to this series, in steps, and the size of a step: 0 if
    /// it has no counter. Its sign is such that the counter rises in cycles, if it can.
    fn gains(&self) -> (Vec<i64>, i64) {
        let mut gains: Vec<i64> = self.explorer.gains.iter().map(|gain| gain[self.index]).collect();
        let (mut step, mut falls) = (0, false);
        // What every game starts with need not be a whole number of steps.
        for node in self.graph.nodes().skip(1) {
            for edge in self.graph.edges(node).iter().filter(|edge| gains[edge.gain as usize] != 0)
            {
                let gain = gains[edge.gain as usize];
                if step != 1 {
                    step = gcd(gain.unsigned_abs(), step as u64) as i64;
                }
                falls |= edge.to <= node && gain < 0;
            }
        }
        let step = if falls { -step } else { step };
        gains.iter_mut().for_each(|gain| *gain = gain.checked_div(step).unwrap_or(0));
        (gains, step)
    }

    /// The part of the start's gain that is not counted in steps.
    fn offset(&self, gains: &[i64], step: i64) -> i64 {
        let first = self.graph.edges(0)[0].gain as usize;
        self.explorer.gains[first][self.index] - step * gains[first]
    }

    fn ends(&self) -> Vec<Node> {
        let reached = |&node: &Node| self.components.places[node as usize] != u32::MAX;
        self.graph
            .nodes()
            .filter(|&node| self.graph.role(node) == Role::End)
            .filter(reached)
            .collect()
    }

    async fn outcomes(
        &mut self,
        gains: &[i64],
        step: i64,
        left_out: &mut f64,
    ) -> Result<Outcomes, Halt> {
        let (mut outcomes, offset) = (Outcomes::default(), self.offset(gains, step));
        let mut standing = Vec::new();
        if step != 0 {
            let negligible = NEGLIGIBLE * self.occupancy.kept;
            let mut counter =
                Counter::new(self.graph, self.components, gains, negligible, self.work);
            counter.run().await?;
            (standing, *left_out) = (counter.standing, *left_out + counter.left_out);
        }
        for end in self.ends() {
            self.explorer.load(self.graph, end);
            let alone = [self.occupancy.visits[end as usize].max(TINY)];
            let (least, terms) =
                standing.get(end as usize).map_or((0, &alone[..]), |p| (p.least, &p.terms));
            for (steps, &chance) in (least..).zip(terms).filter(|(_, chance)| **chance > 0.0) {
                self.record(&mut outcomes, offset + steps * step, chance)?;
                if outcomes.owed > 100_000 {
                    self.work.charge(std::mem::take(&mut outcomes.owed)).await?;
                }
            }
        }
        Ok(outcomes)
    }

    #[inline(never)]
    fn record(&mut self, outcomes: &mut Outcomes, counted: i64, chance: f64) -> Result<(), Halt> {
        let Explorer { machine, code, .. } = self.explorer;
        machine.fuel = SLICE;
        let value = machine.shown(code, self.index, counted).map_err(Halt::Fault)?;
        outcomes.owed += OUTCOME + INSTRUCTION * (SLICE - machine.fuel) as u64;
        outcomes.total += chance;
        outcomes.sum += chance * value.to_f64();
        match value.scaled(self.scale) {
            Some(outcome) if !outcomes.overflowed => outcomes.chances.add(outcome, chance),
            _ => outcomes.overflowed = true,
        }
        outcomes.overflowed |= outcomes.chances.distinct() > 4 * MOST_OUTCOMES;
        Ok(())
    }

    /// The distribution among the games that are kept. An endless one loses its negligible ends.
    #[inline(never)]
    fn trimmed(&self, chances: &Chances, total: f64, left_out: f64) -> Option<Distribution> {
        let share = 1.0 / (total + left_out);
        let (mut entries, mut remainder) = (chances.entries(), left_out * share);
        let most = (REMAINDER + remainder) / 2.0;
        while let [first, .., last] = entries
            && remainder > SMALLEST_REMAINDER
            && !self.bounded
        {
            let (least, rest) = if first.1 < last.1 {
                (first.1, &entries[1..])
            } else {
                (last.1, &entries[..entries.len() - 1])
            };
            if remainder + least * share >= most {
                break;
            }
            (entries, remainder) = (rest, remainder + least * share);
        }
        let chances = entries.iter().map(|&(outcome, chance)| (outcome, chance * share)).collect();
        (entries.len() <= MOST_OUTCOMES && remainder < REMAINDER)
            .then_some(Distribution { chances, remainder })
    }

    /// The mean alone, if the series is linear in its counter. Each edge sends its visits times its
    /// gain on to the ends, as if that were a chance.
    async fn mean(&mut self, gains: &[i64], step: i64) -> Budgeted<Option<f64>> {
        if !self.explorer.code.series[self.index].linear {
            return Ok(None);
        }
        self.work.allow(super::FINISHING);
        let (mut counted, visits) = (vec![0.0; self.graph.len()], &self.occupancy.visits);
        for node in self.graph.nodes() {
            for edge in self.graph.edges(node) {
                let gain = (gains[edge.gain as usize] * step) as f64;
                counted[edge.to as usize] += visits[node as usize] * edge.weight * gain;
            }
        }
        flow(self.graph, self.components, &mut counted, self.work).await?;
        let (mut sum, offset) = (0.0, self.offset(gains, step));
        for end in self.ends() {
            self.explorer.load(self.graph, end);
            let Explorer { machine, code, .. } = self.explorer;
            let mut value =
                |more| machine.shown(code, self.index, offset + more).ok().map(Fraction::to_f64);
            let Some((base, next)) = value(0).zip(value(1)) else { return Ok(None) };
            sum += base * visits[end as usize] + (next - base) * counted[end as usize];
            self.work.charge(OUTCOME).await?;
        }
        Ok(Some(sum / self.occupancy.kept))
    }
}
