//! Solving and simulating in one call.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use korokoro_base::Memo;

use crate::report::Report;
use crate::scenario::{Exact, Scenario, Simulator, Solver, Strategy, Tally};
use crate::session::Session;
use crate::settings::Error;

/// Solves and simulates, remembering between calls what is slow to solve.
///
/// ```
/// let engine = korokoro::Engine::default().threads(1);
/// let report = engine.simulate("game=pirate&trials=1000&seed=7")?;
/// assert_eq!(report.trials, 1000);
/// # Ok::<(), korokoro::Error>(())
/// ```
#[derive(Default)]
pub struct Engine {
    memo: Memo,
    threads: Option<NonZero<usize>>,
}

impl Engine {
    /// Works on at most this many threads. The default, 0, is one for each core.
    /// The counts are the same for any number.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: NonZero::new(threads), ..self }
    }

    /// The exact answer to a query.
    pub fn solve(&self, query: &str) -> Result<Report, Error> {
        outcome(&self.solved(query.parse()?).0)
    }

    /// The exact answer to a query, beside its trials.
    pub fn simulate(&self, query: &str) -> Result<Report, Error> {
        let (mut session, strategy) = self.solved(query.parse::<Scenario>()?.seeded());
        session.error().map_or(Ok(()), Err)?;
        for tally in self.play(session.scenario(), &strategy) {
            session.add(&tally);
        }
        outcome(&session)
    }

    fn solved(&self, scenario: Scenario) -> (Session, Strategy) {
        let next_part = AtomicUsize::new(0);
        let solve_parts = |memo: &Memo| {
            let parts = std::iter::repeat_with(|| next_part.fetch_add(1, Ordering::Relaxed));
            let parts = parts.take_while(|&part| part < scenario.parts());
            parts.map(|part| finish(Solver::part(&scenario, part, memo))).collect()
        };
        let others = self.cores().min(scenario.parts()) - 1;
        let solved =
            in_parallel(|| solve_parts(&self.memo), others, |_| solve_parts(&Memo::default()));
        let (mut session, mut strategy) = (Session::new(scenario), Strategy::default());
        for (exact, published) in solved {
            session.set_exact(exact, true);
            strategy = published.unwrap_or(strategy);
        }
        (session, strategy)
    }

    fn cores(&self) -> usize {
        self.threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get)
    }

    fn play(&self, scenario: &Scenario, strategy: &Strategy) -> Vec<Tally> {
        let trials = scenario.trials();
        let full_blocks = trials.div_ceil(scenario.blocks().full_size());
        let shares = full_blocks.min(self.cores() as u64);
        let play = |share: u64| {
            let trials = trials * share / shares..trials * (share + 1) / shares;
            Simulator::new(scenario, strategy).play(trials)
        };
        in_parallel(|| play(0), shares as usize - 1, |other| play(other as u64 + 1))
    }
}

fn finish(mut solver: Solver) -> (Exact, Option<Strategy>) {
    let mut strategy = None;
    loop {
        let step = solver.step();
        strategy = step.strategy.or(strategy);
        if let (true, Some(exact)) = (step.done, step.exact) {
            return (exact, strategy);
        }
    }
}

/// What this thread's work gives, and then each other thread's in turn.
fn in_parallel<T: Send>(
    own: impl FnOnce() -> Vec<T>,
    others: usize,
    other: impl Fn(usize) -> Vec<T> + Sync,
) -> Vec<T> {
    thread::scope(|scope| {
        let other = &other;
        let threads: Vec<_> = (0..others).map(|index| scope.spawn(move || other(index))).collect();
        let mut all = own();
        all.extend(threads.into_iter().flat_map(|thread| thread.join().expect("no thread panics")));
        all
    })
}

fn outcome(session: &Session) -> Result<Report, Error> {
    session.error().map_or_else(|| Ok(session.fresh_report()), Err)
}
