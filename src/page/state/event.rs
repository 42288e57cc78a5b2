//! What goes into a page's state, and what comes out.

use serde::{Deserialize, Serialize};

use crate::Lang;
use crate::chart::Tip;
use crate::jobs::{News, PlayJob, SolveJob};

/// Something that the reader, the host page or a worker did.
#[derive(Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Event {
    /// The host gave a whole new query.
    Open(String),
    /// Code has come that the page had to do without.
    Loaded,
    /// The page's surroundings changed.
    Host(Host),
    /// The page was taken out of its document. All work stops, and its results so far stay.
    Pause,
    /// The page was put back.
    Resume,

    /// The reader typed this value for this key.
    Set(String, String),
    /// The reader chose these changes, as [`Draft::edit`](crate::Draft::edit) takes them.
    Edit(String),
    /// The same, for a move that can be undone.
    Move(String),
    /// The same, for one of the form's games.
    ChooseGame(String),
    /// The reader took back the last move.
    Undo,
    /// The reader asked for a run.
    Simulate,
    /// The reader stopped the run.
    Stop,
    /// The reader wants the same seed for every run, or no longer does.
    PinSeed(bool),
    /// The reader turned to this page of the table.
    TurnTable(usize),
    /// The reader asked to watch a game.
    PlayOne,
    /// The reader pressed something on that game's board, which has this action.
    Act(usize),
    /// The reader asked to watch a game that ends in the error that was found.
    ReplayFailure,
    /// The reader asked for this many more trials in the pile.
    AddToPile(u64),
    /// The reader emptied the pile.
    ClearPile,
    /// The reader pointed at the chart.
    Chart(Gesture),

    /// Work that an effect began has come this far.
    News(News),
    /// Work that an effect began broke down, with this message.
    Failed(String),
    /// The time that [`Effect::Wake`] asked for has passed.
    Wake(Timer),
}

impl Event {
    /// Whether it may begin a game or a run.
    pub(super) fn plays(&self) -> bool {
        use Event::{Act, AddToPile, PlayOne, ReplayFailure, Simulate};
        matches!(self, Simulate | PlayOne | Act(_) | ReplayFailure | AddToPile(_))
    }
}

/// What a page is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Timer {
    /// The next frame of a run's replay.
    Replay,
    /// The next step of a game that is playing itself.
    Board,
}

/// The reader's preferences. A query's own `lang` and `theme` come first.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Host {
    /// The language of the host page, or else of the browser.
    pub lang: Lang,
    /// Whether the system's theme is dark.
    pub dark: bool,
    /// Whether to do without animation.
    pub reduced_motion: bool,
}

/// Something done to the chart. Places are in CSS pixels from its corner.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Gesture {
    /// A mouse or a finger moved here.
    Hover(f64, f64),
    /// A finger tapped here. The first tap reads a spot, and a second chooses it.
    Tap(f64, f64),
    /// An arrow key went this many columns and rows on.
    Step(i32, i32),
    /// A click or Enter chose the spot that is being read.
    Choose,
    /// Nothing is being read any more.
    Leave,
}

/// Something for the page's host to do.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(tag = "type", content = "value", rename_all = "camelCase")]
pub enum Effect {
    /// Follow this job's solving, and no longer any earlier one's.
    Solve(SolveJob),
    /// Send no more news of the solving.
    StopSolving,
    /// Play this job's trials.
    Play(PlayJob),
    /// Send no more news of the trials.
    StopPlaying,
    /// Send [`Event::Wake`] after this many milliseconds, in place of any that this timer has due.
    Wake(Timer, f64),
    /// The next view deserves its own entry in the browser's history.
    Navigate,
    /// Show the view now, as the reader is waiting for it.
    Render,
    /// Show the view when there is time.
    RenderSoon,
    /// Show these values over the chart. The view is as it was.
    ShowTip(Option<Tip>),
}
