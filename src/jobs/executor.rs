//! One thread's jobs, which take turns so that none holds up the others.

use std::collections::VecDeque;
use std::mem::take;
use std::ops::Range;

use korokoro_base::lazy;
use serde::{Deserialize, Serialize};

use super::{Clock, Packed};
use crate::{Error, Exact, Memo, Scenario, Simulator, Solver, Strategy, Tally};

/// The milliseconds in a turn: short enough for a page's own thread.
const TURN: f64 = 8.0;

/// The milliseconds between reports that bring nothing but a solver's progress.
const PROGRESS_INTERVAL: f64 = 50.0;

/// Each solver may hold tens of megabytes, so any more wait until one of these has finished.
const MOST_SOLVERS: usize = 3;

/// What an [`Executor`] is asked to do. The caller numbers the jobs.
#[derive(Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum Order {
    /// Starts a job that solves one part of a query.
    Solve { job: u32, query: String, part: usize },
    /// Starts a job that will play trials of a seeded query.
    Prepare {
        job: u32,
        query: String,
        #[cfg_attr(feature = "web", tsify(type = "Uint8Array | undefined"))]
        strategy: Option<Strategy>,
    },
    /// Queues some trials for a prepared job. Both ends are rounded up to where a block ends.
    Play { job: u32, from: u64, to: u64 },
    /// Ends a job, and drops all that it has queued.
    Cancel { job: u32 },
}

/// What a job's turn brought.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "camelCase")]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum Reply {
    /// A solver's [`Step`](crate::Step). Its job ends when it is `done`.
    Solved {
        progress: f64,
        #[cfg_attr(feature = "web", tsify(type = "Uint8Array | undefined"))]
        exact: Option<Packed<Exact>>,
        #[cfg_attr(feature = "web", tsify(type = "Uint8Array | undefined"))]
        strategy: Option<Strategy>,
        done: bool,
    },
    /// The oldest range that was queued, and the time that its turns took.
    Played {
        #[cfg_attr(feature = "web", tsify(type = "Uint8Array[]"))]
        tallies: Vec<Packed<Tally>>,
        milliseconds: f64,
    },
    /// The job could not start, and has ended.
    Failed { message: String },
}

/// Carries out [`Order`]s, a short turn at a time.
pub struct Executor {
    clock: Clock,
    memo: Memo,
    /// The job whose turn it is stands last.
    jobs: Vec<(u32, Task)>,
}

/// Nothing is built before a job's first turn, so an order costs nothing until then.
enum Task {
    Solving(Solving),
    Playing(Playing),
}

impl Executor {
    /// An executor with no jobs.
    pub fn new(clock: Clock) -> Self {
        Self { clock, memo: Memo::default(), jobs: Vec::new() }
    }

    /// Takes note of an order.
    pub fn accept(&mut self, order: Order) {
        match order {
            Order::Solve { job, query, part } => {
                let solving = Solving { query, part, solver: None, reported: (self.clock)() };
                self.jobs.push((job, Task::Solving(solving)));
            }
            Order::Prepare { job, query, strategy } => {
                let strategy = strategy.unwrap_or_default();
                self.jobs
                    .push((job, Task::Playing(Playing { query, strategy, ..Playing::default() })));
            }
            Order::Play { job, from, to } => {
                if let Some((_, Task::Playing(playing))) = self.jobs.iter_mut().find(|j| j.0 == job)
                {
                    playing.ranges.push_back(from..to);
                }
            }
            Order::Cancel { job } => self.jobs.retain(|other| other.0 != job),
        }
    }

    /// Gives the turn to the job that has waited longest, unless none has anything to do.
    pub fn schedule(&mut self) -> Option<u32> {
        let is_started =
            |task: &Task| matches!(task, Task::Solving(Solving { solver: Some(_), .. }));
        let has_room = self.jobs.iter().filter(|job| is_started(&job.1)).count() < MOST_SOLVERS;
        let index = self.jobs.iter().position(|(_, task)| match task {
            Task::Solving(_) => has_room || is_started(task),
            Task::Playing(playing) => !playing.ranges.is_empty(),
        })?;
        let job = self.jobs.remove(index);
        self.jobs.push(job);
        self.jobs.last().map(|job| job.0)
    }

    /// Takes the turn that was [scheduled](Self::schedule) just now.
    pub fn work(&mut self) -> Option<Reply> {
        let turn = match &mut self.jobs.last_mut()?.1 {
            Task::Solving(solving) => solving.turn(&self.memo, self.clock),
            Task::Playing(playing) => {
                type Turn = fn(&mut Playing, Clock) -> Result<Option<Reply>, Error>;
                let turn = lazy!(tallies, Playing::turn as Turn);
                turn.expect("it comes with every kernel")(playing, self.clock)
            }
        };
        let reply = turn.unwrap_or_else(|error| Some(Reply::Failed { message: error.to_string() }));
        if let Some(Reply::Solved { done: true, .. } | Reply::Failed { .. }) = reply {
            self.jobs.pop();
        }
        reply
    }
}

struct Solving {
    query: String,
    part: usize,
    solver: Option<Solver>,
    /// When it last replied.
    reported: f64,
}

impl Solving {
    fn turn(&mut self, memo: &Memo, clock: Clock) -> Result<Option<Reply>, Error> {
        let deadline = clock() + TURN;
        let solver = match &mut self.solver {
            Some(solver) => solver,
            none => none.insert(Solver::part(&self.query.parse()?, self.part, memo)),
        };
        let step = loop {
            let step = solver.step();
            if step.exact.is_some() || clock() >= deadline {
                break step;
            }
        };
        if step.exact.is_none() && clock() < self.reported + PROGRESS_INTERVAL {
            return Ok(None);
        }
        self.reported = clock();
        let (exact, strategy) = (step.exact.map(Packed), step.strategy);
        Ok(Some(Reply::Solved { progress: step.progress, exact, strategy, done: step.done }))
    }
}

#[derive(Default)]
struct Playing {
    query: String,
    strategy: Strategy,
    simulator: Option<Simulator>,
    ranges: VecDeque<Range<u64>>,
    /// The milliseconds spent on the first range, once it has been begun.
    spent: Option<f64>,
}

impl Playing {
    fn turn(&mut self, clock: Clock) -> Result<Option<Reply>, Error> {
        let simulator = match &mut self.simulator {
            Some(simulator) => simulator,
            none => {
                let scenario: Scenario = self.query.parse()?;
                none.insert(Simulator::new(&scenario, &take(&mut self.strategy)))
            }
        };
        let start = clock();
        let earlier = self.spent.take().unwrap_or_else(|| {
            simulator.start(self.ranges[0].clone());
            0.0
        });
        loop {
            let (tallies, spent) = (simulator.step(), clock() - start);
            if let Some(tallies) = tallies {
                self.ranges.pop_front();
                let tallies = tallies.into_iter().map(Packed).collect();
                return Ok(Some(Reply::Played { tallies, milliseconds: earlier + spent }));
            }
            if spent >= TURN {
                self.spent = Some(earlier + spent);
                return Ok(None);
            }
        }
    }
}
