//! From a query string to checked parameters, and back to a canonical link.

pub(crate) mod common;
mod draft;
mod error;
mod number;
pub(crate) mod param;
pub(crate) mod query;
pub(crate) mod text;

use std::str::FromStr;
use std::sync::Arc;

use common::{GAME, SEED, TRIALS, VERSION};
pub use draft::Draft;
pub use error::{Action, Error, Note};
use param::{Param, Values, excerpt};
use query::Query;

use crate::games::{Game, Info};
use crate::text::{Lang, say};

/// The `v` of seeded links. It rises whenever some seed's counts change.
pub const COUNTS_VERSION: i64 = 2;

/// A game with checked parameters.
///
/// ```
/// let scenario: korokoro::Scenario = "game=Pirate&players=５&trials=10k".parse()?;
/// assert_eq!(scenario.query(), "game=pirate&holes=24&players=5&pop=loses&trials=10000");
/// # Ok::<(), korokoro::Error>(())
/// ```
#[derive(Clone)]
pub struct Scenario {
    pub(crate) info: &'static Info,
    pub(crate) game: Arc<dyn Game>,
    pub(crate) values: Values,
    pub(crate) lang: Lang,
    pub(crate) notices: Vec<Note>,
}

impl FromStr for Scenario {
    type Err = Error;

    fn from_str(query: &str) -> Result<Self, Error> {
        Draft::new(query, Lang::default()).scenario()
    }
}

impl std::fmt::Debug for Scenario {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Scenario").field(&self.link()).finish()
    }
}

impl Scenario {
    /// How many trials a simulation is to play.
    pub fn trials(&self) -> u64 {
        self.values.number(&TRIALS) as u64
    }

    /// The seed, if there is one yet.
    pub fn seed(&self) -> Option<u64> {
        self.values.optional(&SEED).map(|seed| seed as u64)
    }

    /// This scenario with a fresh seed from the system, unless it has a seed.
    pub fn seeded(mut self) -> Self {
        if self.seed().is_none() {
            let bits = getrandom::u64().expect("the system has a source of randomness");
            self.values.0.set(SEED.key, &(bits & common::MAX_SAFE as u64).to_string());
        }
        self
    }

    /// The canonical query: the game, each of its keys, the trials and any seed.
    pub fn query(&self) -> String {
        self.encode(&|key| self.is_game_key(key) || key == TRIALS.key || key == SEED.key)
    }

    /// The canonical query with the keys of the display, and `v` if there is a seed.
    pub fn link(&self) -> String {
        self.encode(&|key| key != VERSION.key || self.seed().is_some())
    }

    /// The question, with the parameters that differ from their defaults.
    pub(crate) fn title(&self) -> String {
        let (question, lang) = (self.game.question(self.lang), self.lang);
        let changed =
            self.info.params.iter().filter(|param| self.values.text(param) != param.default);
        let settings: Vec<_> = changed.map(|param| excerpt(&self.setting(param))).collect();
        if settings.is_empty() {
            question
        } else {
            say!(lang, text::TITLE, question = question, settings = settings)
        }
    }

    /// A parameter and its value, in words.
    pub(crate) fn setting(&self, param: &Param) -> String {
        let value = param.describe(self.values.text(param), self.lang);
        say!(self.lang, crate::chart::text::HEADING, axis = param.label, value = value)
    }

    /// The game and its own keys alone.
    pub(crate) fn subject(&self) -> String {
        self.encode(&|key| self.is_game_key(key))
    }

    /// Scenarios with the same key have the same exact results and play the same games.
    pub fn play_key(&self) -> String {
        let params = self.info.params;
        self.encode(&|key| key == GAME.key || params.iter().any(|p| p.key == key && p.changes_play))
    }

    /// The scenario of a run that stopped after `trials`.
    pub(crate) fn cut_to(mut self, trials: u64) -> Self {
        if trials > 0 {
            self.values.0.set(TRIALS.key, &trials.to_string());
        }
        self
    }

    fn is_game_key(&self, key: &str) -> bool {
        key == GAME.key || self.info.params.iter().any(|param| param.key == key)
    }

    fn encode(&self, wanted: &dyn Fn(&str) -> bool) -> String {
        let version = COUNTS_VERSION.to_string();
        let mut query = Query::default();
        for param in [&GAME].into_iter().chain(self.info.params).chain(common::AFTER_GAME) {
            let value = if param.key == VERSION.key { &version } else { self.values.text(param) };
            let says_nothing =
                matches!((param.key, value), (_, "") | ("view", "exactly") | ("embed", "0"));
            if wanted(param.key) && !says_nothing {
                query.set(param.key, value);
            }
        }
        query.encode()
    }
}
