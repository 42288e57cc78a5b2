//! What a page shows, in the reader's language and ready to place: the [`Form`] for a query,
//! and the [`Results`] of a session.

mod form;
mod markdown;
mod results;

pub use form::{Field, Form, Widget};
pub use results::{LegendKey, MoveRow, Results};
use serde::Serialize;

/// One of several buttons, of which the chosen ones are pressed.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Toggle {
    /// Its text.
    pub label: String,
    /// The keys that a click sets, as a query string.
    pub changes: String,
    /// Whether it is chosen.
    pub pressed: bool,
}

impl Toggle {
    fn new(label: &str, key: &str, value: &str, pressed: bool) -> Self {
        let changes = crate::scenario::query::Query::of(&[(key, &value)]);
        Self { label: label.into(), changes, pressed }
    }
}
