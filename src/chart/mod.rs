//! Charts. A game describes one; this module lays it out, draws it with plotters, and gives its
//! legend, its values under the pointer and its table.

mod axes;
pub(crate) mod bars;
mod cells;
mod convergence;
pub(crate) mod map;
mod palette;
mod poster;
mod selection;
mod sketch;
pub(crate) mod text;

use std::ops::RangeInclusive;

pub use palette::Theme;
pub(crate) use palette::Tone;
pub(crate) use selection::{Selection, Tab};
use serde::Serialize;
pub use sketch::{Rect, Sketch};

use crate::scenario::common::{CHART, VIEW};
use crate::session::Session;
use crate::text::{Lang, Say, say};

/// How ordered outcomes are added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    Exactly,
    AtLeast,
    AtMost,
}

/// What a plot needs to know besides its data.
#[derive(Clone, Copy)]
pub(crate) struct Context {
    pub lang: Lang,
    pub view: View,
}

/// One kind of chart.
pub(crate) trait Plot {
    /// While `running`, the axes hold still and wild early estimates are cut off.
    fn draw(&self, sketch: &mut Sketch, area: Rect, running: bool, context: Context) -> Spots;

    fn legend(&self, context: Context) -> Vec<Key>;

    fn tip(&self, subject: Subject, context: Context) -> Tip;

    /// One page of the table, by default the one with the most to see.
    fn sheet(&self, page: Option<usize>, context: Context) -> Sheet;

    /// Whether "at least" and "at most" make sense.
    fn is_ordered(&self) -> bool {
        false
    }
}

/// A chart of a session's results.
pub(crate) struct Chart<'a> {
    pub title: String,
    pub plot: Box<dyn Plot + 'a>,
}

/// An entry of a legend.
pub(crate) struct Key {
    pub label: String,
    pub tone: Tone,
    pub swatch: Swatch,
}

/// The sample beside a legend's label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Swatch {
    Solid,
    Pale,
    Line,
    Dashed,
    Dot,
    Whisker,
}

/// Two numbers by which a plot recognises one of its spots.
pub(crate) type Subject = (i64, i64);

/// The parts of a drawn chart that have values, in keyboard order.
#[derive(Clone, Debug, Default)]
pub struct Spots {
    all: Vec<(Rect, Subject)>,
    /// Spots to a row, for a chart that has rows.
    row_length: Option<usize>,
}

impl Spots {
    /// The spot that lies some columns and rows on from another. It stops at the ends, and in a
    /// chart without rows, a row is a tenth of the way.
    pub fn neighbour(&self, spot: usize, columns: isize, rows: isize) -> usize {
        let row = self.row_length.unwrap_or(self.all.len().div_ceil(10)) as isize;
        spot.saturating_add_signed(columns + rows * row).min(self.all.len().saturating_sub(1))
    }

    /// The spot nearest to a point.
    pub fn nearest(&self, x: f64, y: f64) -> Option<usize> {
        let distances = self.all.iter().map(|(rect, _)| rect.squared_distance(x, y));
        distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }
}

/// The values at one spot.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Tip {
    /// Where the spot is.
    pub rect: Rect,
    /// What the spot stands for.
    pub heading: String,
    /// Names and values.
    pub lines: Vec<[String; 2]>,
    /// The keys that a click on it sets, as a query string.
    pub changes: Option<String>,
}

/// One page of a table.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Sheet {
    /// The column headings.
    pub columns: Vec<String>,
    /// The cells. Each row's first names it.
    pub rows: Vec<Vec<String>>,
    /// Whether the last column holds intervals, which a narrow page can do without.
    pub intervals: bool,
    /// This page's number, from 0.
    pub page: usize,
    /// How many pages there are.
    pub pages: usize,
}

/// A table's cell for a value that is not known.
pub(crate) const BLANK: &str = "–";

/// Two ends of a range, or the one number if they are the same.
fn span(range: &RangeInclusive<i64>, lang: Lang) -> String {
    let (from, to) = (*range.start(), *range.end());
    if from == to { from.say(lang) } else { say!(lang, text::SPAN, from = from, to = to) }
}

impl Session {
    pub(crate) fn selection(&self) -> Selection {
        let scenario = self.scenario();
        let selection = Selection::parse(scenario.info.tabs, scenario.values.text(&CHART));
        let mut selection = selection.expect("a scenario's chart has been checked");
        selection.view = self.context().view;
        selection
    }

    /// The chart that the scenario's `chart` key selects.
    pub(crate) fn chart(&self) -> Chart<'_> {
        let (scenario, report, selection) = (self.scenario(), self.report(), self.selection());
        if selection.is_convergence() {
            convergence::chart(&report.convergence, scenario.trials(), scenario.lang)
        } else {
            scenario.game.chart(&selection, report, scenario.lang)
        }
    }

    /// The chart's title, which says so when chances are added up.
    pub(crate) fn chart_title(&self, chart: &Chart) -> String {
        let Context { lang, view, .. } = self.context();
        match view {
            View::AtLeast if chart.plot.is_ordered() => {
                say!(lang, text::AT_LEAST, title = chart.title)
            }
            View::AtMost if chart.plot.is_ordered() => {
                say!(lang, text::AT_MOST, title = chart.title)
            }
            _ => chart.title.clone(),
        }
    }

    pub(crate) fn context(&self) -> Context {
        let view = match self.scenario().values.text(&VIEW) {
            "at-least" => View::AtLeast,
            "at-most" => View::AtMost,
            _ => View::Exactly,
        };
        Context { lang: self.scenario().lang, view }
    }

    /// Lays out the chart at a size in CSS pixels. While `running`, its axes hold still.
    ///
    /// ```
    /// use korokoro::{Session, chart::Theme};
    /// use plotters::backend::SVGBackend;
    ///
    /// let session = Session::new("game=pirate&chart=map".parse()?);
    /// let (sketch, _spots) = session.sketch(640.0, 360.0, false);
    /// let mut svg = String::new();
    /// sketch.draw(SVGBackend::with_string(&mut svg, (640, 360)), Theme::Light, 1.0)?;
    /// assert!(svg.contains("Holes"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sketch(&self, width: f64, height: f64, running: bool) -> (Sketch, Spots) {
        let mut sketch = Sketch::new(width.max(160.0), height.max(120.0));
        let area = sketch.bounds();
        let spots = self.chart().plot.draw(&mut sketch, area, running, self.context());
        (sketch, spots)
    }

    /// The values at a spot of the chart as last [sketched](Self::sketch).
    pub fn tip(&self, spots: &Spots, index: usize) -> Option<Tip> {
        let &(rect, subject) = spots.all.get(index)?;
        Some(Tip { rect, ..self.chart().plot.tip(subject, self.context()) })
    }
}
