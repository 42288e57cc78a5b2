use std::borrow::Cow;

use super::verdict::Extreme;
use super::{CHAMPIONS, PICK, ROUND, Subaru, text};
use crate::chart::bars::{Bars, Layer, Style, Zone};
use crate::chart::{Chart, Selection, Tab, Tone};
use crate::report::{Findings, Profile};
use crate::scenario::query::Query;
use crate::text::{Lang, say};

pub(super) const TABS: &[Tab] = &[
    Tab::plain("round", text::ROUND),
    Tab {
        id: "numbers",
        label: text::NUMBERS,
        switches: &[
            &[("", text::WINNING), ("share", text::SHARING)],
            &[("", text::EACH), ("mod2", text::BY_2), ("mod6", text::BY_6), ("mod30", text::BY_30)],
        ],
    },
    Tab::plain("champions", text::CHAMPIONS),
];

pub(super) fn chart<'a>(
    game: Subaru,
    selection: &Selection,
    findings: &'a Findings,
    lang: Lang,
) -> Chart<'a> {
    match (selection.tab.id, &selection.words[..]) {
        ("numbers", &[measure, grouping]) => {
            let profile = &findings.profiles[usize::from(measure == "share")];
            match grouping.trim_start_matches("mod").parse() {
                Ok(modulus) => by_remainder(game, profile, modulus, lang),
                Err(_) => numbers(game, profile, lang),
            }
        }
        ("round", _) => Bars::of(&findings.series[ROUND]).titled(say!(lang, text::ROUND_TITLE)),
        _ => Bars::of(&findings.series[CHAMPIONS]).titled(say!(lang, text::CHAMPIONS_TITLE)),
    }
}

fn pick(number: i64) -> String {
    Query::of(&[(PICK.key, &number)])
}

fn numbers(game: Subaru, profile: &Profile, lang: Lang) -> Chart<'_> {
    let zone = |extreme: Extreme, name, tone| {
        let name = say!(lang, name, numbers = extreme);
        Zone::new(name, tone, move |number| extreme.numbers.binary_search(&number).is_ok())
            .standing_out()
    };
    let mut zones = match profile
        .exact
        .as_deref()
        .map(|all| (Extreme::best(all), Extreme::worst(all)))
    {
        Some((best, worst)) if best.numbers.len() < game.max => {
            vec![zone(best, text::BEST_KEY, Tone::ORANGE), zone(worst, text::WORST_KEY, Tone::INK)]
        }
        _ => Vec::new(),
    };
    let by_parity =
        |name, tone, parity| Zone::new(say!(lang, name), tone, move |number| number % 2 == parity);
    zones.extend([by_parity(text::ODD, Tone::BLUE, 1), by_parity(text::EVEN, Tone::GREEN, 0)]);
    let bars = Bars {
        axis: say!(lang, text::NUMBER),
        layers: vec![Layer::profile(Cow::Borrowed(profile), Style::Dots, Tone::BLUE)],
        zones,
        marks: vec![(game.pick as f64, say!(lang, text::PICK_MARK, pick = game.pick))],
        click: Some(Box::new(pick)),
        ..Bars::default()
    };
    bars.titled(say!(lang, text::NUMBERS_TITLE, measure = profile.name))
}

/// The mean over the numbers with each remainder. A click picks the best of them.
fn by_remainder(game: Subaru, profile: &Profile, modulus: usize, lang: Lang) -> Chart<'_> {
    let members =
        move |remainder: i64| (1..=game.max).filter(move |n| n % modulus == remainder as usize);
    let outcomes: Vec<i64> = (0..modulus as i64).filter(|&r| members(r).next().is_some()).collect();
    let means = |all: &Vec<f64>| {
        let mean =
            |&r: &i64| members(r).map(|n| all[n - 1]).sum::<f64>() / members(r).count() as f64;
        outcomes.iter().map(mean).collect()
    };
    let (exact, simulated) =
        (profile.exact.as_ref().map(means), profile.simulated.as_ref().map(means));
    let grouped =
        Profile { name: profile.name.clone(), outcomes, exact, simulated, intervals: None };
    let best = move |remainder| {
        let chance = |number: &usize| profile.exact.as_ref().map_or(0.0, |all| all[number - 1]);
        let best = members(remainder).min_by(|a, b| chance(b).total_cmp(&chance(a)));
        pick(best.map_or(game.pick, |number| number as i64))
    };
    let yours = say!(lang, text::PICK_MARK, pick = game.pick);
    let yours =
        Zone::new(yours, Tone::ORANGE, move |remainder| game.pick % modulus as i64 == remainder);
    let bars = Bars {
        axis: say!(lang, text::REMAINDER, modulus = modulus),
        layers: vec![Layer::profile(Cow::Owned(grouped), Style::Bars, Tone::BLUE)],
        zones: vec![yours],
        click: Some(Box::new(best)),
        ..Bars::default()
    };
    bars.titled(say!(lang, text::REMAINDER_TITLE, measure = profile.name))
}
