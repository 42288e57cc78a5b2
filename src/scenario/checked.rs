//! A valid scenario, and its canonical links.

use std::sync::Arc;

use korokoro_base::Blocks;

use super::common::{GAME, MAX_SAFE, SEED, TRIALS, VERSION};
use super::migration;
use super::text;
use crate::games::{AnyGame, Info};
use crate::plot::{Selection, Tab};
use crate::report::Context;
use crate::report::text::HEADING;
use crate::settings::{Entry, Note, Query, excerpt};
use crate::text::say;

/// The `v` of seeded links. It rises whenever some seed's counts change.
pub const COUNTS_VERSION: i64 = 3;

/// A game with checked settings.
///
/// ```
/// let scenario: korokoro::Scenario = "game=Pirate&players=５&trials=10k".parse()?;
/// assert_eq!(scenario.query(), "game=pirate&holes=24&players=5&pop=loses&trials=10000");
/// # Ok::<(), korokoro::Error>(())
/// ```
#[derive(Clone)]
pub struct Scenario {
    pub(crate) info: &'static Info,
    pub(crate) game: Arc<dyn AnyGame>,
    /// The game's own settings.
    pub(crate) entries: Arc<[Entry]>,
    /// `None` for the default, which takes a written game some milliseconds to find.
    pub(super) trials: Option<u64>,
    pub(super) seed: Option<u64>,
    /// The game's charts, and then any convergence chart.
    pub(crate) tabs: Arc<[Tab]>,
    pub(crate) selection: Selection,
    pub(crate) context: Context,
    /// The keys of the display that differ from their defaults.
    pub(super) display: Query,
    pub(crate) notices: Vec<Note>,
}

impl std::fmt::Debug for Scenario {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Scenario").field(&self.link()).finish()
    }
}

impl Scenario {
    /// How many trials a simulation is to play.
    pub fn trials(&self) -> u64 {
        self.known_trials().unwrap_or(self.info.trials)
    }

    /// `None` only in a browser that has yet to load the code that finds the default.
    pub(crate) fn known_trials(&self) -> Option<u64> {
        self.trials.or_else(|| self.game.default_trials(self.info.trials))
    }

    /// The seed, if there is one yet.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// This scenario with a fresh seed from the system, unless it has a seed.
    pub fn seeded(mut self) -> Self {
        self.seed.get_or_insert_with(|| {
            getrandom::u64().expect("the system has a source of randomness") & MAX_SAFE as u64
        });
        self
    }

    /// How this scenario's run is cut into blocks.
    pub fn blocks(&self) -> Blocks {
        Blocks::new(self.game.block_size().into(), self.trials())
    }

    /// How many [parts](crate::Solver::part) its exact answer has.
    pub fn parts(&self) -> usize {
        self.game.parts()
    }

    /// Whether simulated players follow a [`Strategy`](crate::Strategy) that has to be solved first.
    pub fn needs_strategy(&self) -> bool {
        self.game.needs_strategy()
    }

    /// False only in a browser that has yet to load the code for playing.
    pub fn is_playable(&self) -> bool {
        self.game.is_playable()
    }

    /// The canonical query: the game, each of its keys, the trials and any seed.
    pub fn query(&self) -> String {
        self.run_keys().encode()
    }

    /// The canonical query with `v` if there is a seed, and the keys of the display. A program is
    /// `packed` if that is shorter.
    pub fn link(&self) -> String {
        let mut query = self.run_keys();
        if self.seed.is_some() {
            query.set(&VERSION.key, &COUNTS_VERSION.to_string());
        }
        migration::mark_as_current(&mut query);
        self.display.pairs().for_each(|(key, value)| query.set(key, value));
        query.shortened().encode()
    }

    /// Scenarios with the same key have the same exact results and play the same games.
    pub fn play_key(&self) -> String {
        self.game_keys(|entry| entry.changes_play).encode()
    }

    /// The game and its own keys alone.
    pub(crate) fn subject(&self) -> String {
        self.game_keys(|_| true).encode()
    }

    /// The question, with the settings that differ from their defaults.
    pub(crate) fn title(&self) -> String {
        let lang = self.context.lang;
        let is_said = |entry: &&Entry| entry.spelling != entry.default && !entry.words.is_empty();
        let changed = self.entries.iter().filter(is_said);
        let settings: Vec<_> = changed.map(|entry| excerpt(&self.setting(entry))).collect();
        let question = self.game.question(lang);
        if settings.is_empty() {
            question
        } else {
            say!(lang, text::TITLE, question = question, settings = settings)
        }
    }

    /// A setting and its value, in words.
    pub(crate) fn setting(&self, entry: &Entry) -> String {
        say!(self.context.lang, HEADING, axis = entry.label, value = entry.words)
    }

    /// The scenario of a run that stopped after `trials`.
    pub(crate) fn cut_to(self, trials: u64) -> Self {
        if trials > 0 { Self { trials: Some(trials), ..self } } else { self }
    }

    /// A run of this many trials, with a fresh seed.
    pub(crate) fn fresh_run(&self, trials: u64) -> Self {
        self.piled(trials).seeded()
    }

    /// This many trials that no one seed plays, because they were piled up from many.
    pub(crate) fn piled(&self, trials: u64) -> Self {
        Self { trials: Some(trials), seed: None, ..self.clone() }
    }

    fn game_keys(&self, wanted: fn(&Entry) -> bool) -> Query {
        let mut query = Query::default();
        query.set(&GAME.key, self.info.name);
        let left_out = |entry: &Entry| entry.spelling.is_empty() && entry.default.is_empty();
        for entry in self.entries.iter().filter(|entry| wanted(entry) && !left_out(entry)) {
            query.set(&entry.key, &entry.spelling);
        }
        query
    }

    fn run_keys(&self) -> Query {
        let mut query = self.game_keys(|_| true);
        if let Some(trials) = self.known_trials() {
            query.set(&TRIALS.key, &trials.to_string());
        }
        if let Some(seed) = self.seed {
            query.set(&SEED.key, &seed.to_string());
        }
        query
    }
}
