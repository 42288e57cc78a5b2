//! What is wrong with a query, and how to mend it.

use serde::Serialize;

/// A value that cannot be used. The message names the key and says what is allowed.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[error("{message}")]
pub struct Error {
    /// The key at fault.
    pub param: &'static str,
    /// What is wrong, in the query's language.
    pub message: String,
    /// Where in the value: the first character at fault and the one after the last.
    pub place: Option<[usize; 2]>,
    /// Edits that would work.
    pub fixes: Vec<Action>,
}

impl Error {
    pub(crate) fn new(param: &'static str, message: String) -> Self {
        Self { param, message, place: None, fixes: Vec::new() }
    }
}

/// An edit that one click makes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Action {
    /// What to call it.
    pub label: String,
    /// The keys to set, as a query string for [`Draft::edit`](crate::Draft::edit).
    pub changes: String,
}

/// A remark on the scenario, with any edits that it suggests.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Note {
    /// The remark.
    pub text: String,
    /// The edits.
    pub actions: Vec<Action>,
}

impl From<String> for Note {
    fn from(text: String) -> Self {
        Self { text, actions: Vec::new() }
    }
}
