//! Charts as plain data. A game describes one, and [`chart`](crate::chart) draws it.

mod bars;
mod map;
mod policy;
mod sweep;
mod tabs;
pub(crate) mod text;
mod tone;

pub(crate) use bars::{Bars, Click, Data, Layer, Outcomes, Style, Zone};
pub(crate) use map::{Map, Side, Square};
pub(crate) use policy::{Axis, PolicyMap};
pub(crate) use sweep::{END_SWEEP, HeatMap, Lines, open_point};
pub(crate) use tabs::{Selection, Tab};
pub use tone::Theme;
pub(crate) use tone::Tone;

use crate::report::{Convergence, Kind};

pub(crate) struct Chart<'a> {
    pub title: String,
    pub plot: Plot<'a>,
}

pub(crate) enum Plot<'a> {
    /// Stands in for one whose code has yet to load.
    Blank,
    Bars(Bars<'a>),
    Map(Map),
    Policy(PolicyMap<'a>),
    Funnel(Funnel<'a>),
    Lines(Lines<'a>),
    HeatMap(HeatMap<'a>),
}

impl Plot<'_> {
    /// Whether "at least" and "at most" make sense.
    pub fn is_ordered(&self) -> bool {
        matches!(
            self,
            Self::Bars(Bars { ordered: true, .. })
                | Self::HeatMap(HeatMap { kind: Kind::Numbers, .. })
        )
    }
}

/// An estimate against trials, inside its narrowing 95% band.
pub(crate) struct Funnel<'a> {
    pub data: &'a Convergence,
    /// The trials that the run is to have.
    pub planned: u64,
}
