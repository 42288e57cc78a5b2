//! Starting and stopping the workers' jobs, and taking what they send.

use super::{Effect, Run, State, Timer};
use crate::jobs::{News, PlayJob};
use crate::scenario::common::SEED;
use crate::settings::Query;
use crate::{Draft, Session};

impl State {
    pub(super) fn solve(&mut self) {
        let unsolved = self.session.as_ref().filter(|_| !self.solving.done);
        self.effects.extend(unsolved.map(|session| Effect::Solve(session.scenario().into())));
    }

    pub(super) fn simulate(&mut self) {
        if !self.form.valid || self.is_running() {
            return;
        }
        self.has_tried = true;
        self.stop_piling();
        (self.pile.is_shown, self.pile.landing) = (false, None);
        self.discard_run();
        self.drop_spent_seed();
        let Some(session) = &self.session else { return };
        let scenario = session.scenario().clone().seeded();
        let seed = scenario.seed().expect("it has just been seeded");
        self.set_query(Draft::edit(&self.query, &Query::of(&[(&SEED.key, &seed)])));
        if self.failure.take().is_some() {
            self.solve();
        }
        self.seed.spent = true;
        self.run = Some(Run::new(!self.host.reduced_motion));
        self.effects.push(Effect::Play(PlayJob::from(&scenario)));
    }

    pub(super) fn is_running(&self) -> bool {
        self.run.as_ref().is_some_and(Run::is_running)
    }

    pub(super) fn stop(&mut self) {
        self.stop_piling();
        if let (Some(run), Some(session)) = (&mut self.run, &mut self.session)
            && run.is_running()
        {
            run.stop(session, self.clock);
            self.effects.push(Effect::StopPlaying);
        }
    }

    pub(super) fn discard_run(&mut self) {
        if let Some(run) = self.run.take() {
            self.session.iter_mut().for_each(Session::clear_trials);
            self.effects.extend(run.is_running().then_some(Effect::StopPlaying));
        }
    }

    pub(super) fn pause(&mut self) {
        self.postponed.clear();
        self.stop();
        self.effects.push(Effect::StopSolving);
    }

    pub(super) fn fail(&mut self, message: String) {
        self.failure = Some(message);
        self.stop();
    }

    pub(super) fn receive(&mut self, news: News) {
        match news {
            News::Solving(progress) => self.solving.progress = progress,
            News::Solved { exact, strategy, done } => {
                for session in self.session.iter_mut().chain(&mut self.pile.session) {
                    session.set_exact(exact.0.clone(), done);
                }
                self.solving.done = self.session.as_ref().is_some_and(Session::is_solved);
                (self.solving.exact, self.previous) = (Some(exact.0), None);
                if !self.has_board() {
                    self.solving.strategy = strategy;
                    self.set_up_board();
                }
                self.stop_on_error();
            }
            News::Played { tallies, .. } if self.is_piling() => {
                tallies.iter().for_each(|tally| self.receive_for_pile(&tally.0));
                self.stop_on_error();
            }
            News::Played { tallies, milliseconds } => {
                if let Some(run) = &mut self.run {
                    run.receive(tallies.into_iter().map(|packed| packed.0), milliseconds);
                }
                self.replay();
            }
        }
    }

    pub(super) fn replay(&mut self) {
        if let (Some(run), Some(session)) = (&mut self.run, &mut self.session) {
            self.effects.extend(
                run.release(session, self.clock).map(|wait| Effect::Wake(Timer::Replay, wait)),
            );
        }
        self.stop_on_error();
    }

    fn stop_on_error(&mut self) {
        if (self.is_running() || self.is_piling())
            && self.latest().is_some_and(|session| session.error().is_some())
        {
            self.stop();
        }
    }
}
