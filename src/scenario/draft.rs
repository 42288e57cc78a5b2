//! A query as typed, with everything that is right and wrong with it.

use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use super::checked::Scenario;
use super::common::{self, EMBED, GAME, LANG, SEED, THEME, TRIALS, VERSION, VIEW};
use super::embedding::{Embedding, GUESS};
use super::{notices, stale, sweep, text};
use crate::games::{AnyGame, GAMES, Info};
use crate::plot::{Tab, Theme};
use crate::report::{Context, View};
use crate::settings::{
    Domain, Entry, Error, Invalid, Note, PACKED, Query, RULES, Read, Setting, Settings, Subject,
};
use crate::text::{Lang, say};

/// A query with everything that is right and wrong with it.
pub struct Draft {
    pub(crate) typed: Query,
    pub(crate) lang: Lang,
    pub(crate) info: &'static Info,
    /// The game's own settings.
    pub(crate) own: Arc<[Entry]>,
    game: Read<Arc<dyn AnyGame>>,
    run: OnceLock<Vec<Entry>>,
    /// The keys without a field: `game`, `v`, and those of the display.
    pub(crate) others: Vec<Entry>,
    pub(crate) theme: Option<Theme>,
    pub(crate) embed: bool,
    pub(crate) embedding: Embedding,
    pub(crate) notices: Vec<Note>,
    pub(crate) scenario: Read<Scenario>,
}

impl FromStr for Scenario {
    type Err = Error;

    fn from_str(query: &str) -> Result<Self, Error> {
        Draft::new(query, Lang::default()).scenario()
    }
}

impl Draft {
    /// Reads any text. Messages are in the query's `lang`, or else in `fallback`.
    pub fn new(query: &str, fallback: Lang) -> Self {
        let typed = Query::parse(query);
        let named = typed.values(&LANG.key).find_map(|tag| LANG.domain.parse(tag).ok());
        let lang = named.unwrap_or(fallback);
        let [mut own, mut run, mut others] = [(); 3].map(|()| Settings::new(&typed, lang));

        let named_game = others.read(&GAME);
        let info = named_game.unwrap_or_else(|Invalid| GAMES[0].info());
        let view = typed.values(&VIEW.key).find_map(|view| VIEW.domain.parse(view).ok());
        let context = Context { lang, view: view.unwrap_or_default() };
        let game = sweep::read(info, &mut own, context).and_then(|game| named_game.and(Ok(game)));
        let own: Arc<[Entry]> = own.entries.into();

        let (trials, seed) = read_run(&mut run, Some(info.trials));
        let version = others.optional(&VERSION);

        // A game that cannot be read has no charts to check the key against.
        let tabs = game.as_ref().map(|game| tabs(&**game, lang)).map_err(|_| Invalid);
        let selection = tabs.clone().and_then(|tabs| others.optional(&common::chart(&tabs)));
        // These two are known by now, but any error in them is not.
        let _ = (others.optional(&VIEW), others.optional(&LANG));
        let (theme, embed) = (others.optional(&THEME), others.optional(&EMBED));
        let embedding = Embedding::read(&mut others, &own);
        let (run, others) = (run.entries, others.entries);

        let mut notices = Vec::new();
        if let Ok(game) = &game {
            let known = others[..1].iter().chain(&*own).chain(&run).chain(&others[1..]);
            notices = notices::unknown_keys(&typed, &known.collect::<Vec<_>>(), lang);
            notices.extend(embedding.notice(lang));
            notices.extend(game.notices(lang));
        }
        if let (Ok(Some(version)), Ok(Some(_))) = (version, seed) {
            notices.extend(notices::other_version(version, info, lang));
        }
        let scenario = || {
            if others.iter().any(|entry| entry.problem.is_some()) {
                return Err(Invalid);
            }
            Ok(Scenario {
                info,
                game: game.clone()?,
                entries: own.clone(),
                trials: trials?.filter(|_| run[0].typed.is_some()).map(|trials| trials as u64),
                seed: seed?.map(|seed| seed as u64),
                tabs: tabs?,
                selection: selection?.unwrap_or_default(),
                context,
                display: display(&others),
                notices: notices.clone(),
            })
        };
        let scenario = scenario();
        let (theme, embed) = (theme.unwrap_or(None), matches!(embed, Ok(Some(true))));
        let run = OnceLock::new();
        Self {
            typed,
            lang,
            info,
            own,
            game,
            run,
            others,
            theme,
            embed,
            embedding,
            notices,
            scenario,
        }
    }

    /// `trials` and `seed`, with the game's own default.
    pub(crate) fn run(&self) -> &[Entry] {
        self.run.get_or_init(|| {
            let is_given = self.typed.values(&TRIALS.key).any(|trials| !trials.trim().is_empty());
            let game = self.game.as_ref().ok().filter(|_| !is_given);
            let usual = self.info.trials;
            let mut run = Settings::new(&self.typed, self.lang);
            let _ = read_run(&mut run, game.map_or(Some(usual), |game| game.default_trials(usual)));
            run.entries
        })
    }

    /// `query` with the keys of `changes` set. `-key=` removes a key with those that refine it, and
    /// changes that name a game start a new scenario. A change of `rules` drops the keys that only
    /// fitted the old text.
    pub fn edit(query: &str, changes: &str) -> String {
        let (mut query, changes) = (Query::parse(query), Query::parse(changes));
        if changes.values(&GAME.key).next().is_some() {
            query.retain(&common::is_readers);
        }
        let rewrites = changes.values(RULES).next().is_some();
        if rewrites {
            stale::drop_defaults(&mut query);
            query.retain(&|key| key != PACKED);
        }
        for (key, value) in changes.pairs() {
            match key.strip_prefix('-') {
                Some(removed) => query.retain(&|key| !common::belongs_to(key, removed)),
                None => query.set(key, value),
            }
        }
        if rewrites && changes.pairs().count() == 1 {
            stale::drop_misfits(&mut query);
        }
        query.encode()
    }

    /// The checked scenario, or the first error.
    pub fn scenario(&self) -> Result<Scenario, Error> {
        self.scenario.clone().map_err(|Invalid| {
            let (game, others) = self.others.split_at(1);
            let mut entries = game.iter().chain(&*self.own).chain(self.run()).chain(others);
            entries.find_map(|entry| entry.error(false, self.lang)).unwrap_or_else(|| {
                let game = Subject { key: &GAME.key, label: None, typed: "" };
                game.error(say!(self.lang, text::LEFT_OUT, name = game))
            })
        })
    }
}

/// Without a default, the field for the trials stays empty.
fn read_run(run: &mut Settings, default: Option<u64>) -> (Read<Option<i64>>, Read<Option<i64>>) {
    let trials = match default {
        Some(default) => {
            run.read(&Setting { default: default.to_string().into(), ..TRIALS }).map(Some)
        }
        None => run.optional(&TRIALS),
    };
    (trials, run.optional(&SEED))
}

fn tabs(game: &dyn AnyGame, lang: Lang) -> Arc<[Tab]> {
    let convergence = game.converges().then(|| Tab::convergence(lang));
    game.tabs(lang).into_iter().chain(convergence).collect()
}

/// The keys of the display that say something.
fn display(others: &[Entry]) -> Query {
    let silent = [
        (VIEW.key, VIEW.domain.spell(&View::default())),
        (EMBED.key, EMBED.domain.spell(&false)),
        (GUESS.key, GUESS.domain.spell(&false)),
    ];
    let mut query = Query::default();
    for Entry { key, spelling, .. } in others {
        let is_silent = silent.iter().any(|pair| pair.0 == *key && pair.1 == *spelling);
        if !(spelling.is_empty() || is_silent || GAME.key == *key || VERSION.key == *key) {
            query.set(key, spelling);
        }
    }
    query
}
