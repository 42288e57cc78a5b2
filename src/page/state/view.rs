//! What a page's state looks like, and what can be taken away from it.

use korokoro_base::lazy;
use serde::{Deserialize, Serialize};

use super::{PlayView, RunView, State, text};
use crate::chart::Theme;
use crate::page::{Form, Results};
use crate::text::say;
use crate::{Draft, Session};

/// Everything on a page except the chart's pixels.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The query.
    pub form: Form,
    /// The results, unless no query of this game has been valid.
    pub results: Option<Results>,
    /// Whether they are held back until the reader has tried the game.
    pub concealed: bool,
    /// Whether they belong to an earlier query.
    pub outdated: bool,
    /// Whether enough of the exact answer has come for a verdict.
    pub answered: bool,
    /// How far the rest of it is, from 0 to 1, while that is being worked out.
    pub solving: Option<f64>,
    /// Whether there are results for the present query to take away.
    pub ready: bool,
    /// The canonical link. After a run it plays exactly that run again.
    pub link: String,
    /// Whether the theme is dark.
    pub dark: bool,
    /// The run.
    pub run: RunView,
    /// One game to follow, and the pile.
    pub play: Option<PlayView>,
    /// Whether the reader has asked to play, and the code for that has yet to load.
    pub postponed: bool,
    /// Whether every run is to have the same seed.
    pub seed_pinned: bool,
    /// Whether there is a move to take back.
    pub can_undo: bool,
    /// Whether the reader came to this game by a click, and not by a link.
    pub chosen: bool,
    /// A fault of ours, in words.
    pub failure: Option<String>,
}

/// Text that can be taken away.
#[derive(Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Export {
    /// The view's link, with these changes.
    Link(String),
    /// The same for exactly the trials that are shown, even in the middle of a run.
    Snapshot(String),
    /// The report.
    Json,
    /// Every series and figure.
    Csv,
    /// The verdict, the figures and the table's present page.
    Markdown,
}

impl State {
    /// What to show.
    pub fn view(&self) -> View {
        let (lang, outdated) = (self.form.lang, self.is_outdated());
        let run = match (&self.session, &self.run) {
            (Some(session), Some(run)) if !self.pile.is_shown => run.view(session, lang),
            (Some(session), _) if self.form.valid => {
                let trials = session.scenario().known_trials();
                trials.map(|trials| RunView::before(trials, lang)).unwrap_or_default()
            }
            _ => RunView::default(),
        };
        let is_solving = self.session.is_some() && !self.solving.done && self.failure.is_none();
        let concealed =
            self.form.explorable.as_ref().is_some_and(|embed| embed.guess) && !self.has_tried;
        let shown = self.shown().filter(|_| !concealed);
        let has_verdict = |session: &Session| !session.report().verdict.is_empty();
        View {
            form: self.form_with_error(),
            results: shown.map(|shown| shown.results(self.theme(), self.table_page)),
            concealed,
            outdated,
            answered: self.solving.exact.is_some()
                && self.session.as_ref().is_some_and(has_verdict),
            solving: is_solving.then_some(self.solving.progress),
            ready: !outdated && !concealed && (self.solving.done || self.has_trials()),
            link: self.link(),
            dark: self.theme() == Theme::Dark,
            run,
            play: self.play_view(),
            postponed: !self.postponed.is_empty(),
            seed_pinned: self.seed.pinned,
            can_undo: !self.undo.is_empty(),
            chosen: self.chosen,
            failure: self.failure.as_ref().map(|error| say!(lang, text::FAILED, error = error)),
        }
    }

    /// Empty where there are no results to export.
    pub fn export(&self, export: Export) -> String {
        match (export, self.shown()) {
            (Export::Link(changes), _) => Draft::edit(&self.link(), &changes),
            (_, None) => String::new(),
            (Export::Snapshot(changes), Some(shown)) => {
                Draft::edit(&shown.played().link(), &changes)
            }
            (file, Some(_)) => {
                let write = lazy!(exports, State::file as fn(&State, Export) -> Option<String>);
                write.and_then(|write| write(self, file)).unwrap_or_default()
            }
        }
    }

    fn file(&self, format: Export) -> Option<String> {
        let shown = self.shown()?;
        match format {
            Export::Json => serde_json::to_string(shown.report()).ok(),
            Export::Csv => Some(shown.to_csv()),
            _ => Some(shown.to_markdown(self.table_page)),
        }
    }

    /// The query's theme, or else the system's.
    pub fn theme(&self) -> Theme {
        match (self.form.theme.as_str(), self.host.dark) {
            ("dark", _) | ("", true) => Theme::Dark,
            _ => Theme::Light,
        }
    }

    /// The session whose results are shown.
    pub fn shown(&self) -> Option<&Session> {
        self.stand_in().or(self.latest())
    }

    /// An error that solving or playing has found is shown at its field, like any other.
    fn form_with_error(&self) -> Form {
        let mut form = self.form.clone();
        let session = self.latest().filter(|_| form.valid);
        if let Some(error) = session.and_then(|session| session.explain_failure(true))
            && let Some(field) = form.fields.iter_mut().find(|field| field.key == error.param)
        {
            field.error = Some(error);
        }
        form
    }

    pub(super) fn is_outdated(&self) -> bool {
        !self.form.valid || self.stand_in().is_some()
    }

    fn stand_in(&self) -> Option<&Session> {
        self.previous.as_ref().filter(|_| !self.has_trials())
    }

    /// The pile or the run, whichever the reader added to last.
    pub(super) fn latest(&self) -> Option<&Session> {
        if self.pile.is_shown { self.pile.session.as_ref() } else { self.session.as_ref() }
    }

    fn has_trials(&self) -> bool {
        self.run.is_some() || self.pile.is_shown
    }

    pub(super) fn link(&self) -> String {
        match &self.session {
            Some(session) if self.form.valid && self.run.is_some() && !self.is_running() => {
                session.played().link()
            }
            _ => self.form.link.clone(),
        }
    }
}
