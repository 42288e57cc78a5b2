//! One written game, as a log of its draws and changes. It is also the writer's debugger.

use std::collections::VecDeque;
use std::sync::Arc;
use std::task::Poll;

use korokoro_base::{Memo, Stream, Task, Work, random, step};
use korokoro_evaluator::{Evaluator, Event, Game, Item, Offer, Strategy, Value};
use korokoro_language::program::{Program, Series};

use super::{text, values};
use crate::games::erased::encode;
use crate::games::scene::{Board, Button, LogLine, Scene};
use crate::games::trial::{Ending, Pace, Trial};
use crate::report::text::HEADING;
use crate::settings::excerpt;
use crate::text::{Decimal, Lang, Say, say};

/// Older events are forgotten.
const MOST_EVENTS: usize = 200;
const MOST_ENTRIES: usize = 12;
const MOST_MOVES: usize = 100;

/// The work after which a game is given up, in events: about a tenth of a second, since a game can
/// be hurried to its end on the page's own thread.
const MOST_WORK: usize = 200_000;
/// What a slice of work in which nothing happens counts as.
const QUIET_SLICE: usize = 2_000;
/// Each step does this part of all the work so far, so a game starts slowly and still soon ends.
const HASTE: usize = 6;
/// The steps of a search for a failing game that take a few milliseconds.
const SEARCH_STEPS: usize = 8;

enum Stage {
    Ready,
    Searching(Task<'static, Option<Game>>),
    NotFound,
    Playing(Box<Game>),
    Choosing(Box<Game>, Offer),
    /// With the event that ended it.
    Over(Event),
    TooLong,
}

/// A move that the reader has picked.
struct Review {
    chosen: Item,
    best: Item,
    /// How much worse it makes the goal's mean.
    cost: f64,
}

pub(super) struct OneLog {
    source: String,
    program: Arc<Program>,
    evaluator: Evaluator,
    strategy: Strategy,
    stage: Stage,
    /// The latest draws and assignments, and how many came before them.
    events: VecDeque<Event>,
    forgotten: usize,
    work: usize,
    /// The value of each `show`.
    shown: Vec<Item>,
    /// Whether the game is like any that a simulation plays: left to chance and to best play.
    is_fair_sample: bool,
    /// The last move, if the reader picked it, and what all of theirs have cost.
    review: Option<Review>,
    lost: f64,
}

impl OneLog {
    pub fn new(
        source: &str,
        program: &Arc<Program>,
        evaluator: &Evaluator,
        strategy: Strategy,
    ) -> Self {
        Self {
            source: source.into(),
            program: program.clone(),
            evaluator: evaluator.clone(),
            strategy,
            stage: Stage::Ready,
            events: VecDeque::new(),
            forgotten: 0,
            work: 0,
            shown: Vec::new(),
            is_fair_sample: true,
            review: None,
            lost: 0.0,
        }
    }

    fn play(&mut self, mut game: Box<Game>) -> Stage {
        let pause = self.work + self.work / HASTE;
        while self.work <= pause {
            match game.advance() {
                Event::Working => self.work += QUIET_SLICE,
                Event::Shown { value: Value::One(item), .. } => self.shown.push(item),
                Event::Choice(offer) => return Stage::Choosing(game, offer),
                last @ (Event::Ended | Event::Rejected | Event::Failed(_)) => {
                    return Stage::Over(last);
                }
                event => self.record(event),
            }
        }
        if self.work > MOST_WORK { Stage::TooLong } else { Stage::Playing(game) }
    }

    fn record(&mut self, event: Event) {
        self.work += match &event {
            Event::Drew { value: Value::List(all), .. }
            | Event::Assigned { value: Value::List(all), .. } => 1 + all.len() / 16,
            Event::Drew { dice, .. } => 1 + dice.len() / 4,
            _ => 1,
        };
        self.events.push_back(event);
        if self.events.len() > MOST_EVENTS {
            self.events.pop_front();
            self.forgotten += 1;
        }
    }

    /// Makes this move, or else the best.
    fn choose(
        &mut self,
        mut game: Box<Game>,
        offer: &Offer,
        wanted: Option<usize>,
        stream: &mut Stream,
    ) -> Stage {
        let decision = self.strategy.decision(offer);
        let index = wanted.or(decision.map(|(best, _)| best));
        let index =
            index.unwrap_or_else(|| random::below(stream, offer.moves.len() as u32) as usize);
        self.is_fair_sample &= decision.is_some_and(|(best, _)| best == index);
        self.review = wanted.and(decision).map(|(best, costs)| Review {
            chosen: offer.moves[index],
            best: offer.moves[best],
            cost: costs[index],
        });
        self.lost += self.review.as_ref().map_or(0.0, |review| review.cost);
        game.choose(index);
        Stage::Playing(game)
    }

    fn value(&self, value: &Value, lang: Lang) -> String {
        values::value(value, MOST_ENTRIES, &self.program, lang)
    }

    /// An event's line, and what happened there.
    fn describe(&self, event: &Event, lang: Lang) -> Option<(usize, String)> {
        let (place, words) = match event {
            Event::Assigned { place, name, value } => {
                (place, format!("{} = {}", excerpt(name), self.value(value, lang)))
            }
            Event::Drew { place, value, dice } if dice.len() > 1 => {
                let dice = Value::List(dice.iter().map(|&die| Item::Number(die.into())).collect());
                (place, format!("{} → {}", self.value(&dice, lang), self.value(value, lang)))
            }
            Event::Drew { place, value, .. } => (place, format!("→ {}", self.value(value, lang))),
            Event::Failed(fault) => (&fault.place, fault.problem.say(lang)),
            _ => return None,
        };
        Some((place.line(&self.source), words))
    }

    fn lines(&self, lang: Lang) -> Vec<LogLine> {
        let last = if let Stage::Over(last) = &self.stage { Some(last) } else { None };
        let mut lines: Vec<LogLine> = Vec::new();
        let mut was_drawing = false;
        for (id, event) in (self.forgotten..).zip(self.events.iter().chain(last)) {
            let Some((number, words)) = self.describe(event, lang) else { continue };
            let failed = matches!(event, Event::Failed(_));
            // A statement's draws share a line with the assignment that they lead to.
            match lines.last_mut().filter(|line| was_drawing && !failed && line.number == number) {
                Some(line) => line.events.push(words),
                None => {
                    let source =
                        self.source.lines().nth(number - 1).map(excerpt).unwrap_or_default();
                    lines.push(LogLine { id, number, source, events: vec![words], failed });
                }
            }
            was_drawing = matches!(event, Event::Drew { .. });
        }
        lines
    }

    fn caption(&self, lang: Lang) -> String {
        let name = |item| values::item(item, &self.program, lang);
        let review = self.review.iter().map(|Review { chosen, best, cost }| {
            if *cost > 0.0 {
                let (chosen, best, cost) = (name(chosen), name(best), Decimal::visible(*cost, 3));
                say!(lang, text::MOVE_COST, chosen = chosen, best = best, cost = cost)
            } else {
                say!(lang, text::MOVE_WAS_BEST, chosen = name(chosen))
            }
        });
        let total = (self.lost > 0.0 && matches!(self.stage, Stage::Over(_)))
            .then(|| say!(lang, text::MOVES_COST, cost = Decimal::visible(self.lost, 3)));
        lang.sentences(&review.chain(total).chain([self.state(lang)]).collect::<Vec<_>>())
    }

    fn state(&self, lang: Lang) -> String {
        match &self.stage {
            Stage::Searching(_) => say!(lang, text::SEEKING_FAILURE),
            Stage::NotFound => say!(lang, text::NO_FAILURE_FOUND),
            Stage::Ready | Stage::Playing(_) => say!(lang, text::LOGGING),
            Stage::TooLong => say!(lang, text::TOO_LONG_TO_LOG),
            Stage::Choosing(_, offer) => {
                let choice = &self.program.choices[offer.choice];
                let name = |slot: usize| excerpt(&self.program.main.variables[slot].name);
                let known = choice.knowing.iter().zip(&offer.known);
                let known: Vec<_> = known
                    .map(|(&slot, value)| format!("{} = {}", name(slot), self.value(value, lang)))
                    .collect();
                lang.sentences(&[
                    say!(lang, text::YOUR_MOVE, name = name(choice.variable)),
                    known.say(lang),
                ])
            }
            Stage::Over(Event::Failed(fault)) => {
                say!(lang, text::FAILED_ON_LINE, line = fault.place.line(&self.source))
            }
            Stage::Over(Event::Rejected) => say!(lang, text::NOT_GIVEN),
            Stage::Over(_) => {
                let result = |(series, &item): (&Series, &Item)| {
                    say!(
                        lang,
                        HEADING,
                        axis = excerpt(&series.name),
                        value = self.value(&Value::One(item), lang)
                    )
                };
                let results: Vec<_> =
                    self.program.series.iter().zip(&self.shown).map(result).collect();
                if self.is_fair_sample {
                    results.say(lang)
                } else {
                    say!(lang, text::GAME_OVER_UNCOUNTED, results = results)
                }
            }
        }
    }
}

impl Trial for OneLog {
    fn step(&mut self, stream: &mut Stream) {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Ready) {
            Stage::Ready => self.play(self.evaluator.game(random::seed(stream)).into()),
            Stage::Playing(game) => self.play(game),
            Stage::Choosing(game, offer) => self.choose(game, &offer, None, stream),
            Stage::Searching(mut task) => {
                match (0..SEARCH_STEPS).map(|_| step(&mut task)).find(Poll::is_ready) {
                    Some(Poll::Ready(found)) => {
                        found.map_or(Stage::NotFound, |game| Stage::Playing(game.into()))
                    }
                    _ => Stage::Searching(task),
                }
            }
            over => over,
        };
    }

    fn act(&mut self, action: usize, stream: &mut Stream) {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Ready) {
            Stage::Choosing(game, offer) if action < offer.moves.len() => {
                self.choose(game, &offer, Some(action), stream)
            }
            other => other,
        };
    }

    fn seek_failure(&mut self) {
        let evaluator = self.evaluator.clone();
        let search = async move { evaluator.failing_game(&Work::new(&Memo::default())).await };
        (self.stage, self.is_fair_sample) = (Stage::Searching(Box::pin(search)), false);
    }

    fn pace(&self) -> Pace {
        match self.stage {
            Stage::Playing(_) if self.work < MOST_EVENTS => Pace::Every(250.0),
            Stage::Playing(_) => Pace::Every(40.0),
            Stage::Searching(_) => Pace::Busy,
            _ => Pace::Waiting,
        }
    }

    fn scene(&self, lang: Lang) -> Scene {
        let offer = if let Stage::Choosing(_, offer) = &self.stage { Some(offer) } else { None };
        let button = |(index, item)| Button {
            label: values::item(item, &self.program, lang),
            action: Some(index),
        };
        let moves = offer.iter().flat_map(|offer| offer.moves.iter().take(MOST_MOVES).enumerate());
        let next = offer.map(|offer| match self.strategy.decision(offer) {
            Some(_) => say!(lang, text::MAKE_BEST_MOVE),
            None => say!(lang, text::MAKE_ANY_MOVE),
        });
        let earlier =
            (self.forgotten > 0).then(|| say!(lang, text::EARLIER_EVENTS, count = self.forgotten));
        let board =
            Board::Log { earlier, lines: self.lines(lang), moves: moves.map(button).collect() };
        Scene { caption: self.caption(lang), board, next }
    }

    fn ending(&self) -> Option<Ending> {
        let tally = match &self.stage {
            Stage::Over(last) => Some(self.evaluator.tally_of_one(last, &self.shown)),
            Stage::TooLong | Stage::NotFound => None,
            _ => return None,
        };
        let outcome = || Some(tally.as_ref()?.series.first()?.counts.entries().first()?.0);
        let counted = tally.as_ref().filter(|_| self.is_fair_sample);
        Some(Ending { tally: counted.map(encode), outcome: outcome() })
    }
}
