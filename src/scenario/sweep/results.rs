//! Gathering each point's results, and reading them only when they have changed.

use std::cell::RefCell;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::kernel::Tallies;
use super::points::Points;
use super::text;
use crate::games::{Results, decode};
use crate::report::{Context, Findings};
use crate::text::Say;

/// What a solver sends for one part.
#[derive(Default, Serialize, Deserialize)]
pub(super) enum Solved {
    #[default]
    Invalid,
    TooLarge,
    Solution(ByteBuf),
}

/// What is known of one point.
#[derive(Default)]
pub(super) struct Reading {
    /// `None` for an invalid point, and before there are any results.
    pub findings: Option<Findings>,
    /// Why it is invalid or was not solved.
    pub gap: Option<String>,
    pub is_solved: bool,
}

#[derive(Default)]
struct Part {
    /// `None` for an invalid game, and before there are any results.
    results: Option<Box<dyn Results>>,
    is_solved: bool,
    is_too_large: bool,
}

/// Each point's reading while it is up to date, and the settings that they were read with.
struct Readings {
    reader: Option<(String, Context)>,
    points: Vec<Option<Arc<Reading>>>,
}

pub(super) struct SweepResults {
    points: Arc<Points>,
    parts: Vec<Part>,
    readings: RefCell<Readings>,
}

impl SweepResults {
    pub fn new(points: Arc<Points>) -> Self {
        let parts = (0..points.parts()).map(|_| Part::default()).collect();
        let readings = RefCell::new(Readings { reader: None, points: vec![None; points.len()] });
        Self { points, parts, readings }
    }

    /// `points` are those of the scenario now shown, which has the same rules as ours.
    pub fn read(&self, points: &Points, context: Context) -> Vec<Arc<Reading>> {
        let reader = Some((points.subject(), context));
        let Readings { reader: last_reader, points: readings } = &mut *self.readings.borrow_mut();
        if *last_reader != reader {
            *last_reader = reader;
            readings.fill(None);
        }
        let read = |(point, known): (usize, &mut Option<_>)| {
            let fresh = || Arc::new(self.read_point(points, point, context));
            let reading = known.take().unwrap_or_else(fresh);
            // An error's words may have yet to load, so they are not kept.
            *known = reading.findings.is_some().then(|| reading.clone());
            reading
        };
        readings.iter_mut().enumerate().map(read).collect()
    }

    fn read_point(&self, points: &Points, point: usize, context: Context) -> Reading {
        let &Part { ref results, is_solved, is_too_large } = &self.parts[points.part_of(point)];
        if !is_solved && results.is_none() {
            return Reading::default();
        }
        let (game, results) = match (points.game(point), results) {
            (Ok(game), Some(results)) => (game, &**results),
            (game, _) => {
                return Reading { findings: None, gap: game.as_ref().err().cloned(), is_solved };
            }
        };
        if let Some((key, problem)) = game.failure(results) {
            let error = points.entry(key).explain(&problem, true, context.lang);
            return Reading { findings: None, gap: Some(error.message), is_solved };
        }
        let gap = is_too_large.then(|| text::TOO_LARGE.say(context.lang));
        // A profile can be large, and has no part in a sweep.
        let findings = Findings { profiles: Vec::new(), ..game.findings(results, context) };
        Reading { findings: Some(findings), gap, is_solved }
    }

    fn changing(&mut self, part: usize) -> Option<&mut Box<dyn Results>> {
        let readings = self.readings.get_mut().points.iter_mut().enumerate();
        readings
            .filter(|(point, _)| self.points.part_of(*point) == part)
            .for_each(|(_, known)| *known = None);
        let game = self.points.game_of_part(part)?;
        Some(self.parts[part].results.get_or_insert_with(|| game.no_results()))
    }
}

impl Results for SweepResults {
    fn set_solution(&mut self, part: usize, solution: &[u8]) {
        let solved = decode(solution);
        if let (Some(results), Solved::Solution(solution)) = (self.changing(part), &solved) {
            results.set_solution(0, solution);
        }
        self.parts[part].is_solved = true;
        self.parts[part].is_too_large = matches!(solved, Solved::TooLarge);
    }

    fn add(&mut self, tally: &[u8], trials: u64) {
        for (part, tally) in decode::<Tallies>(tally).iter().enumerate() {
            if let Some(results) = self.changing(part) {
                results.add(tally, trials);
            }
        }
    }

    fn clear_trials(&mut self) {
        self.readings.get_mut().points.fill(None);
        self.parts
            .iter_mut()
            .flat_map(|part| &mut part.results)
            .for_each(|results| results.clear_trials());
    }
}
