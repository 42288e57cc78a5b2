//! Remarks on a query that do not stop it from being answered.

use korokoro_base::fold::fold;
use korokoro_base::lazy;

use super::checked::COUNTS_VERSION;
use super::common::GAME;
use super::sweep::SWEEP;
use super::text;
use crate::games::{GAMES, Info};
use crate::settings::{Action, Entry, Note, Query, excerpt};
use crate::text::{Lang, Say, say};

const MOST_NOTICES: usize = 20;

pub(super) fn unknown_keys(typed: &Query, known: &[&Entry], lang: Lang) -> Vec<Note> {
    let known: Vec<String> = known.iter().map(|entry| fold(&entry.key)).collect();
    let is_no_sweep = |&(key, value): &(&str, &str)| key == SWEEP && fold(value).is_empty();
    let unknown = typed
        .pairs()
        .filter(|pair| !known.iter().any(|known| known == pair.0) && !is_no_sweep(pair));
    let notice = |(key, value)| {
        let note = lazy!(notices, unknown_key as fn(&str, &str, &[String], Lang) -> Note)?;
        Some(note(key, value, &known, lang))
    };
    unknown.take(MOST_NOTICES).filter_map(notice).collect()
}

fn unknown_key(key: &str, value: &str, known: &[String], lang: Lang) -> Note {
    let (removal, key) = (format!("-{key}"), excerpt(key));
    let distance =
        |known: &&String| strsim::levenshtein(&key, known) * 100 / key.len().max(known.len());
    let nearest = known.iter().min_by_key(distance).expect("every game has keys");
    let is_typo = strsim::levenshtein(&key, nearest) <= 1;
    let mut games = GAMES.iter().map(|game| &game.outline);
    if let Some(owner) = games.find(|game| !is_typo && game.keys.contains(&&*key)) {
        let changes = Query::of(&[(&GAME.key, &owner.name), (&key, &value)]);
        let text = say!(lang, text::OTHER_GAMES_KEY, key = key, game = owner.title);
        return Note { text, actions: vec![Action { label: owner.title.say(lang), changes }] };
    }
    let fix = Action {
        label: format!("{nearest}={}", excerpt(value)),
        changes: Query::of(&[(&removal, &""), (nearest, &value)]),
    };
    Note { text: say!(lang, text::UNKNOWN_KEY, key = key, nearest = nearest), actions: vec![fix] }
}

/// For a seeded link that was made when its seed gave other counts.
pub(super) fn other_version(made: i64, info: &Info, lang: Lang) -> Option<Note> {
    let same_counts = (info.counts_since..=COUNTS_VERSION).contains(&made);
    (!same_counts)
        .then(|| say!(lang, text::OTHER_VERSION, made = made, now = COUNTS_VERSION).into())
}
