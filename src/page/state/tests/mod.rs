mod pile;
mod written;

use std::cell::Cell;

use super::*;
use crate::jobs::{News, Packed, SolveJob};
use crate::{Lang, Memo, Simulator, Solver, Strategy};

thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });

/// A page whose workers solve at once, and play when they are told to.
struct Page {
    state: State,
    strategy: Strategy,
    playing: Option<(Simulator, u64)>,
    navigations: usize,
}

impl Page {
    fn open(query: &str) -> Self {
        Self::hosted(Host { reduced_motion: true, ..Host::default() }, query)
    }

    fn hosted(host: Host, query: &str) -> Self {
        let state = State::new(host, || NOW.get());
        let mut page = Self { state, strategy: Strategy::default(), playing: None, navigations: 0 };
        page.send(Event::Open(query.into()));
        page
    }

    fn send(&mut self, event: Event) {
        for effect in self.state.send(event) {
            match effect {
                Effect::Solve(job) => self.solve(&job),
                Effect::Play(job) => {
                    let simulator = Simulator::new(&job.query.parse().unwrap(), &self.strategy);
                    self.playing = Some((simulator, 0));
                }
                Effect::StopPlaying => self.playing = None,
                Effect::Navigate => self.navigations += 1,
                _ => {}
            }
        }
    }

    fn solve(&mut self, job: &SolveJob) {
        let scenario = job.query.parse().unwrap();
        let mut solver = Solver::new(&scenario, &Memo::default());
        while self.state.view().solving.is_some() {
            let step = solver.step();
            self.strategy = step.strategy.unwrap_or(take(&mut self.strategy));
            if let Some(exact) = step.exact {
                let strategy = scenario.needs_strategy().then(|| self.strategy.clone());
                self.send(Event::News(News::Solved {
                    exact: Packed(exact),
                    strategy,
                    done: step.done,
                }));
            }
        }
    }

    fn play_until(&mut self, trials: u64) {
        let (simulator, next) = self.playing.as_mut().expect("a run is under way");
        let tallies = simulator.play(std::mem::replace(next, trials)..trials);
        let tallies = tallies.into_iter().map(Packed).collect();
        self.send(Event::News(News::Played { tallies, milliseconds: 25.0 }));
    }

    fn simulate(&mut self) -> Vec<u64> {
        self.send(Event::Simulate);
        self.play_until(u64::MAX / 2);
        self.counts()
    }

    fn counts(&self) -> Vec<u64> {
        self.state.shown().unwrap().report().series[0].counts.clone().unwrap_or_default()
    }

    fn set(&mut self, key: &str, value: &str) {
        self.send(Event::Set(key.into(), value.into()));
    }

    fn gesture(&mut self, gesture: Gesture) {
        self.state.sketch(400.0, 300.0);
        self.send(Event::Chart(gesture));
    }

    fn link(&self) -> String {
        self.state.view().link
    }
}

#[test]
fn a_links_seed_plays_once_and_a_pinned_one_every_time() {
    let mut page = Page::open("game=choice&trials=1000&seed=7");
    let first = page.simulate();
    assert!(page.link().contains("seed=7&"));
    let second = page.simulate();
    assert_ne!(second, first);
    page.send(Event::PinSeed(true));
    assert_eq!(page.simulate(), second);
    page.set("seed", "7");
    assert_eq!([page.simulate(), page.simulate()], [first.clone(), first]);
}

#[test]
fn a_stored_subaru_link_keeps_the_chart_that_it_showed() {
    let stored = "game=subaru&players=20&max=50&divisors=primes&pick=1&trials=1000&embed=1";
    assert!(Page::open(stored).link().ends_with("trials=1000&chart=round&embed=1"));

    let today = Page::open("game=subaru&players=20").link();
    assert!(today.ends_with("chart=numbers"));
    assert_eq!(Page::open(&today).link(), today);
}

#[test]
fn simulate_in_mid_run_keeps_a_shared_seed() {
    let mut page = Page::open("trials=1000&seed=7");
    page.send(Event::Simulate);
    assert_eq!(page.simulate(), Page::open("trials=1000&seed=7").simulate());
}

#[test]
fn a_run_survives_retyping_a_key_that_only_reads_it() {
    let mut page = Page::open("game=choice&trials=1000");
    let counts = page.simulate();
    for typed in ["2", "", "x", "1", "18"] {
        page.set("score", typed);
        assert_eq!(page.counts(), counts, "{typed}");
        assert_eq!(page.state.view().outdated, matches!(typed, "" | "x"));
    }
    assert_eq!(Page::open(&page.link()).simulate(), counts);
}

#[test]
fn a_run_goes_on_while_the_query_is_invalid_and_the_link_has_what_was_typed() {
    let mut page = Page::open("game=choice&trials=1000");
    page.send(Event::Simulate);
    page.set("score", "x");
    page.play_until(1000);
    assert!(page.link().contains("score=x"));
    page.set("score", "9");
    assert_eq!(page.counts().iter().sum::<u64>(), 1000);
}

#[test]
fn a_change_of_play_takes_the_run_and_its_seed() {
    for (key, value) in [("players", "7"), ("trials", "999")] {
        let mut page = Page::open("trials=1000");
        page.send(Event::Simulate);
        page.play_until(100);
        page.set(key, value);
        assert!(page.playing.is_none() && page.counts().is_empty());
        assert!(!page.link().contains("seed"));
    }
}

#[test]
fn the_open_game_and_its_open_example_change_nothing() {
    let mut page = Page::open("game=pirate&players=5");
    let (counts, link, form) = (page.simulate(), page.link(), page.state.view().form);
    page.send(Event::ChooseGame(form.games[0].changes.clone()));
    page.send(Event::Edit(form.examples.iter().find(|e| e.pressed).unwrap().changes.clone()));
    assert_eq!((page.counts(), page.link(), page.navigations), (counts, link, 0));

    page.send(Event::ChooseGame(form.games[1].changes.clone()));
    assert_eq!((page.counts(), page.navigations), (vec![], 1));
}

#[test]
fn a_game_is_found_as_it_was_left_but_in_the_present_language() {
    let mut page = Page::open("game=dice&roll=2d6%2B&lang=en");
    let tab = |name| page.state.view().form.games.into_iter().find(|g| g.changes.contains(name));
    let [pirate, dice] = ["pirate", "dice"].map(|name| tab(name).unwrap().changes);
    page.send(Event::ChooseGame(pirate));
    page.set("lang", "ja");
    page.send(Event::ChooseGame(dice));
    assert_eq!(page.link(), "lang=ja&roll=2d6%2B&game=dice");
}

#[test]
fn the_last_answer_stands_in_until_the_next_comes() {
    let mut page = Page::open("players=5");
    let verdict = |page: &Page| page.state.view().results.unwrap().verdict;
    let five = verdict(&page);
    for players in ["7", "9"] {
        page.state.send(Event::Set("players".into(), players.into()));
        assert!(page.state.view().outdated && !page.state.view().ready);
        assert_eq!(verdict(&page), five);
    }
    page.send(Event::Resume);
    assert!(page.state.view().ready && verdict(&page) != five);
}

#[test]
fn links_name_the_trials_that_are_shown() {
    let mut page = Page::open("trials=1e9");
    page.send(Event::Simulate);
    page.play_until(1000);
    let snapshot = page.state.export(Export::Snapshot(String::new()));
    assert_eq!(Page::open(&snapshot).simulate(), page.counts());
    assert!(page.link().contains("trials=1000000000&"));
    page.send(Event::Stop);
    assert_eq!(page.link(), snapshot);
    assert!(page.playing.is_none() && page.state.view().run.status.starts_with("Stopped"));
}

#[test]
fn a_replay_says_how_much_it_shows() {
    let mut page = Page::hosted(Host::default(), "trials=1e6");
    page.simulate();
    for (wait, shown) in [(0.0, 1..3), (500.0, 1000..1300)] {
        NOW.set(NOW.get() + wait);
        page.send(Event::Wake(Timer::Replay));
        let (trials, run) = (page.counts().iter().sum::<u64>(), page.state.view().run);
        assert!(shown.contains(&trials) && run.running && run.replaying);
        let trials = crate::text::Say::say(&trials, Lang::En);
        assert_eq!(run.status, format!("Showing {trials} of 1 million trials"));
    }
    NOW.set(NOW.get() + 501.0);
    page.send(Event::Wake(Timer::Replay));
    assert_eq!(page.state.view().run.status, "1 million played in 25 ms (40 million a second)");
}

#[test]
fn a_failure_stops_the_run_and_keeps_its_trials() {
    let mut page = Page::open("trials=1e9");
    page.send(Event::Simulate);
    page.play_until(10);
    page.send(Event::Failed("no worker".into()));
    let view = page.state.view();
    assert!(view.run.over && view.failure.unwrap().contains("no worker"));
    assert_eq!(page.counts().iter().sum::<u64>(), 10);
}

#[test]
fn undo_takes_back_the_move_alone() {
    let mut page = Page::open("game=yacht&open=sixes,yacht&upper=45&hand=12366&rerolls=2");
    page.send(Event::Move(page.state.view().results.unwrap().moves[0].changes.clone()));
    page.set("fullhouse", "strict");
    page.set("trials", "77");
    page.send(Event::Undo);
    assert!(page.link().ends_with("upper=45&hand=12366&rerolls=2&fullhouse=strict&trials=77"));
    assert!(!page.state.view().can_undo);
}

#[test]
fn the_first_tap_reads_and_the_second_chooses() {
    let mut page = Page::open("game=choice&score=5");
    for x in [150.0, 220.0] {
        page.gesture(Gesture::Tap(x, 200.0));
        assert!(page.state.tip().is_some() && page.link().contains("score=5&"));
    }
    let chosen = page.state.tip().unwrap().changes.unwrap();
    page.gesture(Gesture::Tap(225.0, 204.0));
    assert!(page.link().contains(&chosen));
}

#[test]
fn the_hosts_language_and_theme_yield_to_the_querys_and_keep_the_run() {
    let host = Host { lang: Lang::Ja, dark: true, reduced_motion: true };
    for (query, expected) in [("", (Lang::Ja, true)), ("lang=en&theme=light", (Lang::En, false))] {
        let mut page = Page::open(query);
        let counts = page.simulate();
        page.send(Event::Host(host));
        let view = page.state.view();
        assert_eq!(((view.form.lang, view.dark), page.counts()), (expected, counts));
    }
}

#[test]
fn loading_more_code_keeps_a_run_and_its_link() {
    let mut page = Page::open("game=dice&roll=3d6&trials=1000");
    let (counts, link) = (page.simulate(), page.state.view().link);
    page.send(Event::Loaded);
    assert_eq!((page.counts(), page.state.view().link), (counts, link));
}

#[test]
fn a_link_that_cannot_be_read_at_first_keeps_its_seed() {
    let mut page = Page::open("players=4&trials=1000");
    page.simulate();
    page.send(Event::Open("players=x&trials=1000&seed=77".into()));
    page.send(Event::Set("players".into(), "5".into()));
    assert!(page.state.view().link.contains("seed=77"));
}
