use std::borrow::Cow;

use super::exact::holes_owned;
use super::{BY_PLAYER, BY_STAB, HOLES, PLAYERS, Pirate, text};
use crate::chart::bars::{Bars, Layer, Style, Zone};
use crate::chart::map::{Map, Side};
use crate::chart::{Chart, Selection, Tab, Tone, View};
use crate::report::{Findings, Profile, Series};
use crate::text::{Lang, Percent, Say, say};

pub(super) const TABS: &[Tab] = &[
    Tab::plain("players", text::BY_PLAYER),
    Tab::plain("stabs", text::BY_STAB),
    Tab::plain("map", text::MAP),
];

pub(super) fn chart<'a>(
    game: Pirate,
    selection: &Selection,
    findings: &'a Findings,
    lang: Lang,
) -> Chart<'a> {
    match selection.tab.id {
        "players" => players(game, &findings.series[BY_PLAYER], lang),
        "stabs" => stabs(&findings.series[BY_STAB], &findings.profiles[0], selection.view, lang),
        _ => map(game, lang),
    }
}

fn players(game: Pirate, series: &Series, lang: Lang) -> Chart<'_> {
    let share = 1.0 / f64::from(game.players);
    let level = Some((share, say!(lang, text::FAIR_SHARE, share = Percent::brief(share))));
    let crowded = i64::from(game.crowded());
    let zone = |first: u32, last: u32, tone, early: bool| {
        let owned = holes_owned(game.holes, game.players, first - 1);
        let who = Pirate::name_players(first, last, lang);
        let name = say!(lang, text::OWNS, who = who, holes = owned);
        Zone::new(name, tone, move |player| (player <= crowded) == early)
    };
    let zones = match game.crowded() {
        0 => Vec::new(),
        last => {
            vec![zone(1, last, Tone::ORANGE, true), zone(last + 1, game.players, Tone::BLUE, false)]
        }
    };
    Bars { zones, level, ordered: false, ..Bars::of(series) }
        .titled(say!(lang, text::PLAYERS_TITLE))
}

fn stabs<'a>(series: &'a Series, risk: &'a Profile, view: View, lang: Lang) -> Chart<'a> {
    let overall = Layer::series(series, Style::Bars, Tone::BLUE).named(say!(lang, text::OVERALL));
    let mut layers = vec![overall];
    // The risk of a single stab has no "at least" or "at most".
    if view == View::Exactly {
        layers.push(Layer::profile(Cow::Borrowed(risk), Style::Line, Tone::ORANGE));
    }
    let title = if view == View::Exactly { text::STABS_TITLE } else { text::WHICH_STAB };
    Bars { layers, ..Bars::of(series) }.titled(say!(lang, title))
}

fn map(game: Pirate, lang: Lang) -> Chart<'static> {
    let side = |param, selected: u32, length: i64, limit: i64| {
        let selected = i64::from(selected);
        let last = if selected <= length { length } else { (selected + length / 2).min(limit) };
        Side { param, values: last - length + 1..=last, selected }
    };
    let unfair = |text, opacity| (say!(lang, text), Tone::ORANGE.faded(opacity));
    let map = Map {
        across: side(&HOLES, game.holes, 30, 10_000),
        down: side(&PLAYERS, game.players, 10, 1_000),
        classes: vec![
            (say!(lang, text::IS_FAIR), Tone::BLUE),
            unfair(text::SLIGHTLY, 0.25),
            unfair(text::CLEARLY, 0.6),
            unfair(text::DOUBLY, 1.0),
            (say!(lang, text::LEFT_OUT), Tone::GRID),
        ],
        // With q holes each and some with q + 1, the early players pop it 1 + 1/q times as often.
        class_of: |holes, players| match (holes % players, holes / players) {
            (0, _) => 0,
            (_, 4..) => 1,
            (_, 2..) => 2,
            (_, 1) => 3,
            _ => 4,
        },
        details: Box::new(move |holes, players| {
            let line = |name: crate::text::Text, player: i64| {
                let owned = holes_owned(holes as u32, players as u32, player as u32);
                let percent = Percent::full(f64::from(owned) / holes as f64).say(lang);
                [name.say(lang), format!("{percent} ({owned}/{holes})")]
            };
            vec![line(text::FIRST_POPS, 0), line(text::LAST_POPS, players - 1)]
        }),
    };
    Chart { title: say!(lang, text::MAP_TITLE), plot: Box::new(map) }
}
