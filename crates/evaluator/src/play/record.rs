//! Counting the outcomes of a block's games.

use korokoro_base::{Counts, TableBuilder};
use korokoro_machine::code::Code;
use korokoro_machine::fault::Fault;
use korokoro_machine::interpreter::Machine;

use super::board::Totals;
use crate::results::{MOST_OUTCOMES, Outcomes, Tally};

/// Outcomes from `LEAST` on have a counter each, up to `COUNTERS` of them.
const LEAST: i64 = -256;
const COUNTERS: usize = 4_096;

struct Series {
    scale: i64,
    counters: Vec<u64>,
    others: TableBuilder<u128>,
    overflowed: bool,
}

pub(super) struct Record {
    series: Vec<Series>,
    kept: u64,
}

impl Record {
    pub fn new(scales: &[i64]) -> Self {
        let series = |&scale| Series {
            scale,
            counters: vec![0; COUNTERS],
            others: TableBuilder::default(),
            overflowed: false,
        };
        Self { series: scales.iter().map(series).collect(), kept: 0 }
    }

    /// Counts some games that have ended as a machine has, with `totals` in their counters.
    #[inline(never)]
    pub fn add(
        &mut self,
        code: &Code,
        machine: &mut Machine,
        totals: &Totals,
        games: u32,
    ) -> Result<(), Box<Fault>> {
        self.kept += u64::from(games);
        for (index, series) in self.series.iter_mut().enumerate() {
            let outcome =
                machine.shown(code, index, *totals.get(index).unwrap_or(&0))?.scaled(series.scale);
            match outcome.map(|outcome| (outcome, outcome.wrapping_sub(LEAST) as u64)) {
                Some((_, offset)) if offset < COUNTERS as u64 => {
                    series.counters[offset as usize] += u64::from(games)
                }
                Some((outcome, _)) if series.others.distinct() <= MOST_OUTCOMES => {
                    series.others.add(outcome, games.into())
                }
                _ => series.overflowed = true,
            }
        }
        Ok(())
    }

    pub fn take(&mut self) -> Tally {
        let outcomes = |series: &mut Series| {
            let mut counts = Counts::drain(LEAST, &mut series.counters);
            counts.merge(&std::mem::take(&mut series.others).finish());
            Outcomes { counts, overflowed: std::mem::take(&mut series.overflowed) }
        };
        let series = self.series.iter_mut().map(outcomes).collect();
        Tally { series, kept: std::mem::take(&mut self.kept), fault: None }
    }
}
