//! Work that is done elsewhere: what a page asks for, what a worker does, and what comes back.
//!
//! A browser's threads share no memory, so results travel as bytes that only Rust reads.

mod executor;
#[cfg(test)]
mod tests;

pub use executor::{Executor, Order, Reply};
use serde::de::{DeserializeOwned, Error as _};
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::ByteBuf;

use crate::{Exact, Scenario, Strategy, Tally};

/// Reads the time, in milliseconds from any fixed moment.
pub type Clock = fn() -> f64;

/// All that is needed to share out a scenario's solving.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct SolveJob {
    /// The game and its own keys.
    pub query: String,
    /// Jobs with the same key have the same exact results.
    pub key: String,
    /// How many parts the solving comes in. Any worker can take any part.
    pub parts: usize,
}

impl From<&Scenario> for SolveJob {
    fn from(scenario: &Scenario) -> Self {
        Self { query: scenario.subject(), key: scenario.play_key(), parts: scenario.parts() }
    }
}

/// All that is needed to share out a scenario's trials.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PlayJob {
    /// The canonical query.
    pub query: String,
    /// The trials to play.
    pub trials: u64,
    /// The trials in a full block, and so the fewest worth an order.
    pub block_size: u64,
    /// The job whose strategy the players must wait for, if they follow one.
    pub strategy_from: Option<SolveJob>,
}

impl From<&Scenario> for PlayJob {
    fn from(scenario: &Scenario) -> Self {
        Self {
            query: scenario.query(),
            trials: scenario.trials(),
            block_size: scenario.blocks().full_size(),
            strategy_from: scenario.needs_strategy().then(|| scenario.into()),
        }
    }
}

/// What has come of a [`SolveJob`] or a [`PlayJob`].
#[derive(Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum News {
    /// The solver is this far, from 0 to 1.
    Solving(f64),
    /// The solver has new results.
    Solved {
        /// The results of one part.
        #[cfg_attr(feature = "web", tsify(type = "Uint8Array"))]
        exact: Packed<Exact>,
        /// The strategy, for a game that has one.
        #[cfg_attr(feature = "web", tsify(type = "Uint8Array | undefined"))]
        strategy: Option<Strategy>,
        /// Whether no more of that part will come.
        done: bool,
    },
    /// More of the run has been played.
    Played {
        /// The trials that follow the last ones.
        #[cfg_attr(feature = "web", tsify(type = "Uint8Array[]"))]
        tallies: Vec<Packed<Tally>>,
        /// How long the run has taken so far.
        milliseconds: f64,
    },
}

/// A value that is serialised as one string of bytes.
#[derive(Debug)]
pub struct Packed<T>(pub T);

impl<T: Serialize> Serialize for Packed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&postcard::to_allocvec(&self.0).map_err(S::Error::custom)?)
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Packed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = ByteBuf::deserialize(deserializer)?;
        postcard::from_bytes(&bytes).map(Self).map_err(D::Error::custom)
    }
}
