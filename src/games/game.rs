//! What a game provides besides its rules.

use std::borrow::Cow;

use korokoro_base::{Counts, Rules};

use super::trial::Trial;
use crate::plot::{Chart, Selection, Tab};
use crate::report::{Context, Findings, Focus};
use crate::settings::{Note, Problem};
use crate::text::Lang;

/// The rules and the explanation, in paragraphs.
#[derive(Default)]
pub(crate) struct About {
    pub rules: Vec<String>,
    pub why: Vec<String>,
}

/// The words and charts of a game with its settings.
pub(crate) trait Presenter: Send + Sync + 'static {
    fn question(&self, lang: Lang) -> String;

    /// Changes whatever in the game's usual paragraphs is not true of these settings.
    fn revise(&self, _about: &mut About, _lang: Lang) {}

    /// How the input was understood, where that is not obvious.
    fn reading(&self, _lang: Lang) -> Vec<Note> {
        Vec::new()
    }

    /// Remarks on the settings that do not stop them from being answered.
    fn notices(&self, _lang: Lang) -> Vec<Note> {
        Vec::new()
    }

    /// The default number of trials, unless a browser has yet to load the code that finds it.
    fn default_trials(&self, usual: u64) -> Option<u64> {
        Some(usual)
    }

    /// The figure whose estimate the convergence chart follows.
    fn focus(&self, lang: Lang) -> Focus;

    /// One game for the reader to follow. `strategy` is the solver's, where the rules need one.
    fn trial(&self, _strategy: &[u8]) -> Option<Box<dyn Trial>> {
        None
    }

    /// The game's charts, the main one first.
    fn tabs(&self, lang: Lang) -> Vec<Tab>;

    fn chart<'a>(
        &self,
        selection: &Selection,
        findings: &'a Findings,
        context: Context,
    ) -> Chart<'a>;
}

/// Joins a presenter to its rules.
pub(crate) trait Game: Presenter {
    type Rules: Rules;

    fn rules(&self) -> &Self::Rules;

    /// Reads the results so far, which may be none.
    fn findings(&self, evidence: &Evidence<Self::Rules>, context: Context) -> Findings;

    /// The counts of the main series.
    fn main_counts(tally: &<Self::Rules as Rules>::Tally) -> Option<Cow<'_, Counts>>;

    /// A problem that only solving or playing could find, with the key that has it.
    fn failure(&self, _evidence: &Evidence<Self::Rules>) -> Option<(&'static str, Problem)> {
        None
    }
}

/// A game's results so far.
pub(crate) struct Evidence<R: Rules> {
    pub solution: R::Solution,
    /// `None` until there are trials.
    pub tally: Option<R::Tally>,
    pub trials: u64,
}
