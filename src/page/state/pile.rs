//! "Play one", and the pile that its results drop into.
//!
//! The pile is a session of its own that only ever grows, so a run and its seeded link are left
//! as they are. Each addition to it is a short run with a fresh seed.

use korokoro_base::{Stream, random};
use serde::Serialize;

use super::{Effect, State, Timer};
use crate::games::scene::Scene;
use crate::games::{Pace, Trial};
use crate::jobs::PlayJob;
use crate::scenario::common::CHART;
use crate::settings::Query;
use crate::text::Say;
use crate::{Scenario, Session, Tally};

/// What the pile's buttons add.
const ADDITIONS: [u64; 4] = [1, 10, 100, 10_000];

#[derive(Default)]
pub(super) struct Pile {
    /// `None` while it is empty.
    pub session: Option<Session>,
    /// Whether the chart shows it, and not the run.
    pub is_shown: bool,
    /// The trials that workers still owe it, and those to ask for after that.
    ordered: u64,
    wanted: u64,
    watched: Option<Watched>,
    endings: u32,
    /// The outcome of the last game on the board.
    pub landing: Option<i64>,
}

/// The game on the board.
struct Watched {
    trial: Box<dyn Trial>,
    stream: Stream,
    /// Counts the games, so that a page can tell a new one from the last.
    number: u32,
    pace: Pace,
    is_under_way: bool,
}

/// One game to follow, and the pile.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct PlayView {
    /// The game on the board, unless this one cannot be shown, or not yet.
    pub scene: Option<Scene>,
    /// Changes with each new game.
    pub game: u32,
    /// How many games have ended on the board.
    pub endings: u32,
    /// Whether the present one is playing itself.
    pub animating: bool,
    /// Whether more can be played now.
    pub enabled: bool,
    /// Whether there is an error that a game could be found to show.
    pub failed: bool,
    /// The trials in the pile.
    pub trials: u64,
    /// The same in words.
    pub count: String,
    /// Whether the chart shows the pile.
    pub shown: bool,
    /// What can be added at a click, each with its label.
    pub additions: Vec<(u64, String)>,
}

impl State {
    /// Lays out a game that has not begun.
    pub(super) fn set_up_board(&mut self) {
        let number = self.pile.watched.take().map_or(0, |last| last.number + 1);
        let Some(scenario) = self.session.as_ref().map(Session::scenario) else { return };
        let strategy = self.solving.strategy.as_ref().map(|strategy| &strategy.0[..]);
        if scenario.needs_strategy() && strategy.is_none() && !self.solving.done {
            return;
        }
        self.pile.watched = scenario.game.trial(strategy.unwrap_or_default()).map(|trial| {
            let seed = scenario.fresh_run(1).seed().unwrap_or_default();
            Watched {
                trial,
                stream: random::stream(seed, 0),
                number,
                pace: Pace::Waiting,
                is_under_way: false,
            }
        });
    }

    pub(super) fn has_board(&self) -> bool {
        self.pile.watched.is_some()
    }

    /// Gives the pile and the board a scenario that plays the same games as the last.
    pub(super) fn reread_pile(&mut self, is_same_subject: bool) {
        if let (Some(pile), Some(session)) = (&mut self.pile.session, &self.session) {
            pile.set_scenario(session.scenario().piled(pile.trials()));
        }
        if !is_same_subject {
            self.finish_game();
            // A game that the reader is in the middle of is worth more than an up-to-date caption.
            if !self.pile.watched.as_ref().is_some_and(|watched| watched.is_under_way) {
                self.set_up_board();
            }
        }
    }

    /// The id of the chart that results drop into, and whether it is the one that is shown.
    fn histogram(&self) -> Option<(&str, bool)> {
        let Scenario { tabs, selection, .. } = self.session.as_ref()?.scenario();
        let id = self.pile.watched.as_ref()?.trial.histogram().unwrap_or(&tabs[0].id);
        Some((id, tabs[selection.tab].id == id))
    }

    /// A new pile takes the main chart's place. Any other chart is the reader's own choice.
    fn turn_to_histogram(&mut self) {
        let is_main =
            self.session.as_ref().is_some_and(|session| session.scenario().selection.tab == 0);
        if let (Some((id, false)), true, None) = (self.histogram(), is_main, &self.pile.session) {
            self.edit(&Query::of(&[(CHART, &id)]));
        }
    }

    /// The outcome to mark on the chart.
    pub(super) fn landing(&self) -> Option<i64> {
        self.pile.landing.filter(|_| matches!(self.histogram(), Some((_, true))))
    }

    fn can_play(&self) -> bool {
        self.form.valid && !self.is_running()
    }

    /// A game that is playing itself is hurried to its end: dropping it would favour short games.
    pub(super) fn play_one(&mut self) {
        self.finish_game();
        self.take_turn(None);
    }

    pub(super) fn finish_game(&mut self) {
        while let Pace::Every(_) = self.pace() {
            self.advance(None);
        }
    }

    /// The reader's `action`, or else the game's own next step. After an ending it starts anew.
    pub(super) fn take_turn(&mut self, action: Option<usize>) {
        if !self.can_play() {
            return;
        }
        self.turn_to_histogram();
        if self.pile.watched.as_ref().is_some_and(|watched| watched.trial.ending().is_some()) {
            self.set_up_board();
        }
        self.advance(action);
        if self.host.reduced_motion {
            self.finish_game();
        }
    }

    pub(super) fn animate(&mut self) {
        if self.pace() != Pace::Waiting {
            self.advance(None);
        }
        if self.host.reduced_motion {
            self.finish_game();
        }
    }

    fn pace(&self) -> Pace {
        self.pile.watched.as_ref().map_or(Pace::Waiting, |watched| watched.pace)
    }

    pub(super) fn replay_failure(&mut self) {
        self.set_up_board();
        self.pile.watched.iter_mut().for_each(|watched| watched.trial.seek_failure());
        self.take_turn(None);
    }

    fn advance(&mut self, action: Option<usize>) {
        let Some(Watched { trial, stream, pace, is_under_way, .. }) = &mut self.pile.watched else {
            return;
        };
        match action {
            Some(action) => trial.act(action, stream),
            None => trial.step(stream),
        }
        let ending = trial.ending();
        *is_under_way = ending.is_none();
        *pace = if *is_under_way { trial.pace() } else { Pace::Waiting };
        match *pace {
            Pace::Waiting => {}
            Pace::Every(pause) => self.effects.push(Effect::Wake(Timer::Board, pause)),
            Pace::Busy => self.effects.push(Effect::Wake(Timer::Board, 0.0)),
        }
        if let Some(ending) = ending {
            (self.pile.landing, self.pile.endings) = (ending.outcome, self.pile.endings + 1);
            ending.tally.into_iter().for_each(|counts| self.add_to_pile(&Tally::of_one(counts)));
        }
    }

    pub(super) fn order_for_pile(&mut self, trials: u64) {
        if self.can_play() && ADDITIONS.contains(&trials) {
            self.turn_to_histogram();
            self.pile.wanted += trials;
            self.pile.landing = None;
            self.place_order();
        }
    }

    fn place_order(&mut self) {
        if let (0, 1.., Some(session)) = (self.pile.ordered, self.pile.wanted, &self.session) {
            self.pile.ordered = std::mem::take(&mut self.pile.wanted);
            self.effects.push(Effect::Play(PlayJob::from(
                &session.scenario().fresh_run(self.pile.ordered),
            )));
        }
    }

    pub(super) fn is_piling(&self) -> bool {
        self.pile.ordered > 0
    }

    pub(super) fn receive_for_pile(&mut self, tally: &Tally) {
        self.pile.ordered -= tally.trials().end - tally.trials().start;
        self.add_to_pile(tally);
        self.place_order();
    }

    fn add_to_pile(&mut self, tally: &Tally) {
        let Some(session) = &self.session else { return };
        let pile = self.pile.session.get_or_insert_with(|| {
            let mut pile = Session::new(session.scenario().clone());
            self.solving
                .exact
                .iter()
                .for_each(|exact| pile.set_exact(exact.clone(), self.solving.done));
            pile
        });
        pile.pile_on(tally);
        (self.pile.is_shown, self.has_tried) = (true, true);
    }

    /// Keeps the pile, but adds no more to it.
    pub(super) fn stop_piling(&mut self) {
        self.finish_game();
        if self.pace() == Pace::Busy {
            self.set_up_board();
        }
        if std::mem::take(&mut self.pile.ordered) > 0 {
            self.effects.push(Effect::StopPlaying);
        }
        self.pile.wanted = 0;
    }

    pub(super) fn clear_pile(&mut self) {
        self.stop_piling();
        (self.pile.session, self.pile.is_shown, self.pile.landing) = (None, false, None);
    }

    pub(super) fn play_view(&self) -> Option<PlayView> {
        let (lang, watched) = (self.form.lang, self.pile.watched.as_ref());
        let trials = self.pile.session.as_ref().map_or(0, Session::trials);
        // A sweep is many games.
        let is_one_game = |scenario: &Scenario| scenario.parts() == 1;
        is_one_game(self.session.as_ref()?.scenario()).then(|| PlayView {
            scene: watched.map(|watched| watched.trial.scene(lang)),
            game: watched.map_or(0, |watched| watched.number),
            endings: self.pile.endings,
            animating: self.pace() != Pace::Waiting,
            failed: self.latest().is_some_and(|session| session.error().is_some()),
            enabled: self.can_play(),
            trials,
            count: trials.say(lang),
            shown: self.pile.is_shown,
            additions: ADDITIONS.map(|trials| (trials, format!("+{}", trials.say(lang)))).into(),
        })
    }
}
