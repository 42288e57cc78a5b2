//! A query as typed: each key read on its own, so that one bad value loses no other.

use std::sync::Arc;

use super::common::{AFTER_GAME, CHART, GAME, LANG, READER, SEED, TRIALS, VERSION};
use super::param::{Param, Values, excerpt};
use super::query::{Query, fold};
use super::{Action, COUNTS_VERSION, Error, Note, Scenario, text};
use crate::chart::Selection;
use crate::games::{GAMES, Game, Info};
use crate::text::{Lang, Say, say};

/// A query with everything that is right and wrong with it.
pub struct Draft {
    pub(crate) typed: Query,
    pub(crate) lang: Lang,
    pub(crate) info: &'static Info,
    pub(crate) values: Values,
    pub(crate) errors: Vec<Error>,
    pub(crate) notices: Vec<Note>,
    game: Option<Arc<dyn Game>>,
}

impl Draft {
    /// Reads any text. Messages are in the query's `lang`, or else in `fallback`.
    pub fn new(query: &str, fallback: Lang) -> Self {
        let typed = Query::parse(query);
        let lang = typed.values(LANG.key).find_map(|tag| Lang::from_tag(&fold(tag)));
        let mut draft = Self {
            typed,
            lang: lang.unwrap_or(fallback),
            info: GAMES[0],
            values: Values::default(),
            errors: Vec::new(),
            notices: Vec::new(),
            game: None,
        };
        draft.read(&GAME);
        let name = draft.values.text(&GAME);
        draft.info = GAMES.iter().find(|info| info.name == name).unwrap_or(&GAMES[0]);
        draft.info.params.iter().for_each(|param| draft.read(param));
        if draft.errors.is_empty() {
            let built = (draft.info.build)(&draft.values, draft.lang);
            draft.game = built.map_err(|error| draft.errors.push(error)).ok();
        }
        AFTER_GAME.iter().for_each(|param| draft.read(param));
        if draft.errors.iter().all(|error| error.param != GAME.key) {
            draft.check_chart();
            draft.notice_unknown_keys();
        }
        draft.notice_version();
        draft
    }

    /// `query` with the keys of `changes` set. `-key=` removes a key, and changes that name a game
    /// start a new scenario.
    pub fn edit(query: &str, changes: &str) -> String {
        let (mut query, changes) = (Query::parse(query), Query::parse(changes));
        if changes.values(GAME.key).next().is_some() {
            query.retain(&|key| READER.contains(&key));
        }
        for (key, value) in changes.pairs() {
            match key.strip_prefix('-') {
                Some(removed) => query.retain(&|key| key != removed),
                None => query.set(key, value),
            }
        }
        query.encode()
    }

    /// The checked scenario, or the first error.
    pub fn scenario(&self) -> Result<Scenario, Error> {
        match (self.errors.first(), &self.game) {
            (None, Some(game)) => Ok(Scenario {
                info: self.info,
                game: Arc::clone(game),
                values: self.values.clone(),
                lang: self.lang,
                notices: self.notices.clone(),
            }),
            (error, _) => Err(error.expect("a game that was not built has an error").clone()),
        }
    }

    pub(crate) fn default_of(&self, param: &Param) -> &'static str {
        self.info.trials.filter(|_| param.key == TRIALS.key).unwrap_or(param.default)
    }

    fn read(&mut self, param: &Param) {
        match param.find(&self.typed, self.lang) {
            Ok(value) => {
                let value = value.as_deref().unwrap_or(self.default_of(param));
                self.values.0.set(param.key, value);
            }
            Err(error) => self.errors.push(error),
        }
    }

    fn check_chart(&mut self) {
        let id = self.values.text(&CHART);
        match Selection::parse(self.info.tabs, id) {
            Some(selection) => self.values.0.set(CHART.key, &selection.link_value()),
            None => {
                let words = Selection::tab_ids(self.info.tabs);
                let rule = say!(self.lang, text::ONE_OF, key = CHART.key, words = words);
                let cause = say!(self.lang, text::NOT_A_WORD, typed = excerpt(id));
                self.errors.push(CHART.error(self.lang.sentences(&[rule, cause])));
            }
        }
    }

    fn notice_unknown_keys(&mut self) {
        const MOST_NOTICES: usize = 20;
        let params = [&GAME].into_iter().chain(self.info.params).chain(AFTER_GAME);
        let known: Vec<&str> = params.map(|param| param.key).collect();
        let unknown = self.typed.pairs().filter(|(key, _)| !known.contains(key));
        for (key, value) in unknown.take(MOST_NOTICES) {
            let (removal, key) = (format!("-{key}"), excerpt(key));
            if let Some(owner) =
                GAMES.iter().find(|game| game.params.iter().any(|param| param.key == key))
            {
                let (text, label) = (
                    say!(self.lang, text::OTHER_GAMES_KEY, key = key, game = owner.title),
                    owner.title.say(self.lang),
                );
                let changes = Query::of(&[(GAME.key, &owner.name), (&key, &value)]);
                self.notices.push(Note { text, actions: vec![Action { label, changes }] });
                continue;
            }
            let distance =
                |known: &&&str| strsim::levenshtein(&key, known) * 100 / key.len().max(known.len());
            let nearest = known.iter().min_by_key(distance).expect("every game has keys");
            let text = say!(self.lang, text::UNKNOWN_KEY, key = key, nearest = *nearest);
            let fix = Action {
                label: format!("{nearest}={}", excerpt(value)),
                changes: Query::of(&[(&removal, &""), (nearest, &value)]),
            };
            self.notices.push(Note { text, actions: vec![fix] });
        }
    }

    fn notice_version(&mut self) {
        let same_counts = self.info.counts_since..=COUNTS_VERSION;
        let version = self.values.optional(&VERSION).filter(|v| !same_counts.contains(v));
        if let (Some(made), Some(_)) = (version, self.values.optional(&SEED)) {
            let text = say!(self.lang, text::OTHER_VERSION, made = made, now = COUNTS_VERSION);
            self.notices.push(text.into());
        }
    }
}
