//! Gathering a scenario's results as they arrive.

use std::cell::OnceCell;

use crate::chart::{self, Sketch, Spots, Theme, Tip};
use crate::games;
use crate::report::{Agreement, Checkpoint, Report};
use crate::scenario::common::GAME;
use crate::scenario::{Exact, Scenario, Tally};
use crate::settings::{Error, Subject};
use crate::view::{self, Presentation, Results};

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
    results: Box<dyn games::Results>,
    /// Whether each part of the exact answer is complete.
    solved: Vec<bool>,
    trials: u64,
    checkpoints: Vec<Checkpoint>,
    report: OnceCell<Report>,
}

impl Session {
    /// A session with no results yet.
    pub fn new(scenario: Scenario) -> Self {
        let (results, solved) = (scenario.game.no_results(), vec![false; scenario.parts()]);
        let (trials, checkpoints, report) = Default::default();
        Self { scenario, results, solved, trials, checkpoints, report }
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
        self.results.set_solution(exact.part, &exact.solution);
        self.solved[exact.part] = done;
        self.report.take();
    }

    /// Whether every part of the exact answer is complete, or known to be out of reach.
    pub fn is_solved(&self) -> bool {
        !self.solved.contains(&false)
    }

    /// Adds the next trials from a [`Simulator`](crate::Simulator).
    ///
    /// # Panics
    ///
    /// Unless they begin where the trials so far end.
    pub fn add(&mut self, tally: &Tally) {
        let (trials, checkpoint) =
            (tally.trials(), self.scenario.blocks().next_checkpoint(self.trials));
        assert!(trials.start == self.trials, "tallies must be added in order, without gaps");
        self.results.add(&tally.counts, trials.end - trials.start);
        self.trials = trials.end;
        if self.trials == checkpoint {
            self.checkpoints.extend(self.checkpoint());
        }
        self.report.take();
    }

    /// Adds trials from any run of the same game. The scenario then has no seed.
    pub(crate) fn pile_on(&mut self, tally: &Tally) {
        let added = tally.trials().end - tally.trials().start;
        self.results.add(&tally.counts, added);
        self.trials += added;
        self.scenario = self.scenario.piled(self.trials);
        if self.checkpoints.last().is_none_or(|last| last.trials + last.trials / 4 < self.trials) {
            self.checkpoints.extend(self.checkpoint());
        }
        self.report.take();
    }

    /// Forgets all trials.
    pub fn clear_trials(&mut self) {
        self.results.clear_trials();
        (self.trials, self.checkpoints, self.report) = Default::default();
    }

    /// The trials added so far.
    pub fn trials(&self) -> u64 {
        self.trials
    }

    /// The scenario that plays exactly the trials so far.
    pub fn played(&self) -> Scenario {
        self.scenario.clone().cut_to(self.trials)
    }

    /// An error in a written game that solving or playing has found.
    pub fn error(&self) -> Option<Error> {
        self.explain_failure(false)
    }

    /// The same, naming the setting by its label if it is `on_page`.
    pub(crate) fn explain_failure(&self, on_page: bool) -> Option<Error> {
        let Scenario { game, entries, context, .. } = &self.scenario;
        let (key, problem) = game.failure(&*self.results)?;
        // A gallery game's rules are no setting.
        let subject = Subject { key: &GAME.key, label: None, typed: "" };
        Some(match entries.iter().find(|entry| entry.key == key) {
            Some(entry) => entry.explain(&problem, on_page, context.lang),
            None => problem.explain(&subject, context.lang),
        })
    }

    /// The report on the results so far.
    pub fn report(&self) -> &Report {
        self.report.get_or_init(|| self.fresh_report())
    }

    /// The same, made anew for the caller to keep.
    pub fn fresh_report(&self) -> Report {
        let Scenario { game, context, notices, .. } = &self.scenario;
        let (findings, lang) = (game.findings(&*self.results, *context), context.lang);
        let mut checkpoints = self.checkpoints.clone();
        if checkpoints.last().map_or(0, |last| last.trials) < self.trials {
            checkpoints.extend(self.checkpoint());
        }
        Report {
            query: self.played().query(),
            trials: self.trials,
            question: game.question(lang),
            reading: game.reading(lang),
            agreement: Agreement::of(findings.peers(), lang),
            convergence: game.focus(lang).follow(&findings.series[0], checkpoints, lang),
            findings,
            notices: notices.iter().map(|notice| notice.text.clone()).collect(),
        }
    }

    /// The results so far, laid out for a page, with one page of the chart's table.
    pub fn results(&self, theme: Theme, page: Option<usize>) -> Results {
        Results::new(self.presentation(), theme, page)
    }

    /// Lays out the chart at a size in CSS pixels. While `running`, its axes hold still.
    ///
    /// ```
    /// use korokoro::{Session, chart::Theme};
    /// use plotters::backend::SVGBackend;
    ///
    /// let session = Session::new("game=pirate&chart=map".parse()?);
    /// let (sketch, _spots) = session.sketch(640.0, 360.0, false);
    /// let mut svg = String::new();
    /// sketch.draw(SVGBackend::with_string(&mut svg, (640, 360)), Theme::Light, 1.0)?;
    /// assert!(svg.contains("Holes"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sketch(&self, width: f64, height: f64, running: bool) -> (Sketch, Spots) {
        let mut sketch = Sketch::new(width.max(160.0), height.max(120.0));
        let area = sketch.bounds();
        let (chart, context) = (self.presentation().chart(), self.scenario.context);
        let spots = chart::drawn(&chart.plot).draw(&mut sketch, area, running, context);
        (sketch, spots)
    }

    /// The values at a spot of the chart as last [sketched](Self::sketch).
    pub fn tip(&self, spots: &Spots, index: usize) -> Option<Tip> {
        let (&(rect, subject), chart) = (spots.all.get(index)?, self.presentation().chart());
        Some(Tip { rect, ..chart::drawn(&chart.plot).tip(subject, self.scenario.context) })
    }

    /// The chart with its question, verdict, legend and settings.
    pub fn poster(&self) -> Sketch {
        self.presentation().poster()
    }

    /// Every series, profile, figure and move as CSV, with chances as fractions of 1.
    pub fn to_csv(&self) -> String {
        view::csv::csv(self.presentation())
    }

    /// The question, the verdict, any moves, the figures and one page of the chart's table.
    pub fn to_markdown(&self, page: Option<usize>) -> String {
        view::markdown::markdown(self.presentation(), page)
    }

    fn presentation(&self) -> Presentation<'_> {
        Presentation { scenario: &self.scenario, report: self.report() }
    }

    fn checkpoint(&self) -> Option<Checkpoint> {
        let Scenario { game, context, .. } = &self.scenario;
        game.focus(context.lang).checkpoint(&*game.main_counts(&*self.results)?, self.trials)
    }
}
