//! Best play at one choice of a written game.

use std::cmp::Ordering;
use std::sync::Arc;

use korokoro_base::sort;
use serde::Serialize;

use crate::text::{Lang, Say};

/// What to do at one `choose`, in every position that a player can tell apart.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Policy {
    /// The variable that takes the move.
    pub name: String,
    /// The line of the `choose`.
    pub line: usize,
    /// The variables that the player knows.
    pub knowing: Vec<String>,
    /// Every move that is ever offered.
    pub moves: Vec<Seen>,
    /// The policy in sentences, where it is simple enough.
    pub words: Vec<String>,
    /// In the order of what is known.
    #[cfg_attr(feature = "web", tsify(type = "Position[]"))]
    pub positions: Arc<[Position]>,
    /// False if there were too many positions to list them all.
    pub complete: bool,
}

/// What a player knows at a choice, and what each move is worth there.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Position {
    /// The values of the policy's `knowing`.
    pub known: Vec<Seen>,
    /// The best move, as an index into the policy's `moves`.
    pub best: usize,
    /// Each other move's index, and how much worse it leaves the goal's mean.
    pub costs: Vec<(usize, f64)>,
    /// How often a game comes here under best play, on average.
    pub visits: f64,
}

/// A value that the player sees.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Seen {
    /// A number.
    Number(f64),
    /// A text, or a truth or a list as it would be written.
    Text(String),
}

impl Say for Seen {
    fn say(&self, _: Lang) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.clone(),
        }
    }
}

impl Seen {
    /// Numbers by size, and the rest by spelling.
    #[inline(always)]
    pub(crate) fn order(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => a.total_cmp(b),
            (Self::Text(a), Self::Text(b)) => a.cmp(b),
            _ => matches!(self, Self::Text(_)).cmp(&matches!(other, Self::Text(_))),
        }
    }

    /// Sorts items by one of their values, in that [order](Self::order). Equals keep theirs.
    pub(crate) fn sort_by<T>(items: &mut [T], seen: impl Fn(&T) -> &Self) {
        let rank = |item: &T| match seen(item) {
            // The bits of a float rise with its size, and its sign is the top one.
            Self::Number(number) if *number < 0.0 => Some(-(number.abs().to_bits() as i64)),
            Self::Number(number) => Some(number.abs().to_bits() as i64),
            Self::Text(_) => None,
        };
        if items.iter().all(|item| rank(item).is_some()) {
            sort::by_key(items, |item| rank(item).unwrap_or_default());
        } else {
            sort::by(items, |a, b| seen(a).order(seen(b)));
        }
    }
}

impl Policy {
    /// What is known at a position, as in `banked = 20, stake = 15`.
    pub(crate) fn situation(&self, position: &Position, lang: Lang) -> String {
        let known = self.knowing.iter().zip(&position.known);
        let known: Vec<_> =
            known.map(|(name, value)| format!("{name} = {}", value.say(lang))).collect();
        if known.is_empty() { self.name.clone() } else { known.join(", ") }
    }
}
