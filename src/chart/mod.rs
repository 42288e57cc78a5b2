//! Drawing charts with plotters, and giving their legends, their values under the pointer and
//! their tables.

mod axes;
mod bars;
mod cells;
mod drawn;
mod font;
mod funnel;
mod heat_map;
mod lines;
mod map;
mod policy;
mod poster;
mod sheet;
mod sketch;
mod spots;
pub(crate) mod text;

use drawn::Blank;
pub(crate) use drawn::Drawn;
pub use drawn::Swatch;
pub use font::{Font, measure_text_with};
use korokoro_base::lazy;
pub(crate) use poster::Poster;
pub use sheet::Sheet;
pub(crate) use sheet::{BLANK, Record, join};
pub use sketch::{Rect, Sketch};
pub use spots::{Spots, Tip};

use crate::plot::Plot;
pub use crate::plot::Theme;

/// Most readers see only bars, so the code of the other plots is in chunks.
pub(crate) fn drawn<'a>(plot: &'a Plot) -> &'a dyn Drawn {
    type Find = for<'p> fn(&'p Plot) -> &'p dyn Drawn;
    const OF_SWEEP: Find = |plot| match plot {
        Plot::Lines(lines) => lines,
        Plot::HeatMap(map) => map,
        _ => &Blank,
    };
    const OF_GAME: Find = |plot| match plot {
        Plot::Map(map) => map,
        Plot::Policy(map) => map,
        Plot::Funnel(funnel) => funnel,
        _ => &Blank,
    };
    let find = match plot {
        Plot::Blank => None,
        Plot::Bars(bars) => return bars,
        Plot::Lines(_) | Plot::HeatMap(_) => lazy!(sweeps, OF_SWEEP as Find),
        Plot::Map(_) | Plot::Policy(_) | Plot::Funnel(_) => lazy!(charts, OF_GAME as Find),
    };
    find.map_or(&Blank, |find| find(plot))
}
