//! Gathering a scenario's results as they arrive.

use std::cell::OnceCell;

use crate::report::{Agreement, Checkpoint, Evidence, Report};
use crate::run::Tally;
use crate::scenario::Scenario;
use crate::solve::Exact;

/// A scenario with its results so far.
///
/// [`solve`](crate::solve) and [`simulate`](crate::simulate) fill one in a single call. Fill it
/// yourself to show progress or to stop early:
///
/// ```
/// use korokoro::{Scenario, Session, Simulator, Strategy};
///
/// let scenario = "game=choice&trials=1e12".parse::<Scenario>()?.seeded();
/// let mut simulator = Simulator::new(&scenario, &Strategy::default());
/// let mut session = Session::new(scenario);
/// while session.trials() < 1_000_000 {
///     let next = session.trials()..session.trials() + 100_000;
///     simulator.play(next).iter().for_each(|tally| session.add(tally));
/// }
///
/// // The report's query plays the stopped run again.
/// let replay = korokoro::simulate(&session.report().query)?;
/// assert_eq!(replay.series[0].counts, session.report().series[0].counts);
/// # Ok::<(), korokoro::Error>(())
/// ```
pub struct Session {
    scenario: Scenario,
    exact: Exact,
    solved: bool,
    tally: Tally,
    checkpoints: Vec<Checkpoint>,
    report: OnceCell<Report>,
}

impl Session {
    /// A session with no results yet.
    pub fn new(scenario: Scenario) -> Self {
        let (exact, tally, checkpoints, report) = Default::default();
        Self { scenario, exact, solved: false, tally, checkpoints, report }
    }

    /// The scenario that the results belong to.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// Changes the scenario, keeping whichever results hold for the new one too.
    pub fn set_scenario(&mut self, scenario: Scenario) {
        let run = |scenario: &Scenario| (scenario.seed(), scenario.trials());
        if scenario.play_key() != self.scenario.play_key() {
            *self = Self::new(scenario);
            return;
        }
        if run(&scenario) != run(&self.scenario) {
            self.clear_trials();
        }
        self.scenario = scenario;
        self.report.take();
    }

    /// Takes exact results from a [`Solver`](crate::Solver); `done` says that they are its last.
    pub fn set_exact(&mut self, exact: Exact, done: bool) {
        (self.exact, self.solved) = (exact, done);
        self.report.take();
    }

    /// Adds the next trials from a [`Simulator`](crate::Simulator).
    ///
    /// # Panics
    ///
    /// Unless they begin where the trials so far end.
    pub fn add(&mut self, tally: &Tally) {
        let checkpoint = self.scenario.blocks().next_checkpoint(self.trials());
        self.tally.extend(tally);
        if self.trials() == checkpoint {
            self.checkpoints.push(self.checkpoint());
        }
        self.report.take();
    }

    /// Forgets all trials.
    pub fn clear_trials(&mut self) {
        (self.tally, self.checkpoints, self.report) = Default::default();
    }

    /// The trials added so far.
    pub fn trials(&self) -> u64 {
        self.tally.end
    }

    /// The scenario that plays exactly the trials so far.
    pub fn played(&self) -> Scenario {
        self.scenario.clone().cut_to(self.trials())
    }

    /// The report on the results so far.
    pub fn report(&self) -> &Report {
        self.report.get_or_init(|| {
            let Scenario { game, lang, notices, .. } = &self.scenario;
            let (lang, solved) = (*lang, self.solved);
            let findings =
                game.findings(&Evidence { exact: &self.exact, tally: &self.tally, solved, lang });
            let mut checkpoints = self.checkpoints.clone();
            if checkpoints.last().map_or(0, |last| last.trials) < self.trials() {
                checkpoints.push(self.checkpoint());
            }
            Report {
                query: self.played().query(),
                trials: self.trials(),
                question: game.question(lang),
                agreement: Agreement::of(findings.peers(), lang),
                convergence: game.focus(lang).follow(&findings.series[0], checkpoints, lang),
                findings,
                notices: notices.iter().map(|notice| notice.text.clone()).collect(),
            }
        })
    }

    fn checkpoint(&self) -> Checkpoint {
        self.scenario.game.focus(self.scenario.lang).checkpoint(&self.tally)
    }
}
