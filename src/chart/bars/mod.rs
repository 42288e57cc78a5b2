//! Chances against whole-number outcomes, as bars, lines or dots.

mod draw;

use std::borrow::Cow;

use super::cells::{Bin, Data};
use super::{
    Chart, Context, Key, Plot, Rect, Sheet, Sketch, Spots, Subject, Swatch, Tip, Tone, View,
};
use super::{span, text};
use crate::report::text::{COUNT, EXACT, INTERVAL, SERIES, SIMULATED};
use crate::report::{Profile, Series};
use crate::scenario::param::excerpt;
use crate::solve::Chances;
use crate::text::{Lang, Percent, Say, say};

const ROWS_A_PAGE: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    Bars,
    Line,
    Dashes,
    /// One dot an outcome, however many there are: neighbours may differ too much to share a bar.
    Dots,
}

pub(crate) struct Layer<'a> {
    name: String,
    data: Data<'a>,
    style: Style,
    tone: Tone,
}

impl<'a> Layer<'a> {
    pub fn series(series: &'a Series, style: Style, tone: Tone) -> Self {
        Self { name: excerpt(&series.name), data: Data::Series(series), style, tone }
    }

    pub fn profile(profile: Cow<'a, Profile>, style: Style, tone: Tone) -> Self {
        Self { name: profile.name.clone(), data: Data::Profile(profile), style, tone }
    }

    pub fn named(self, name: String) -> Self {
        Self { name, ..self }
    }
}

/// Outcomes of the first layer that get their own colour. The first zone that fits wins.
pub(crate) struct Zone<'a> {
    name: String,
    tone: Tone,
    contains: Box<dyn Fn(i64) -> bool + 'a>,
    /// Whether its dots are drawn larger.
    stands_out: bool,
}

impl<'a> Zone<'a> {
    pub fn new(name: String, tone: Tone, contains: impl Fn(i64) -> bool + 'a) -> Self {
        Self { name, tone, contains: Box::new(contains), stands_out: false }
    }

    pub fn standing_out(self) -> Self {
        Self { stands_out: true, ..self }
    }
}

#[derive(Default)]
pub(crate) struct Bars<'a> {
    /// What the outcomes are.
    pub axis: String,
    pub layers: Vec<Layer<'a>>,
    pub zones: Vec<Zone<'a>>,
    /// Up to two upright lines, each with its label.
    pub marks: Vec<(f64, String)>,
    /// A chance to compare with, as a level line.
    pub level: Option<(f64, String)>,
    pub ordered: bool,
    /// The keys that a click on an outcome sets.
    pub click: Option<Box<dyn Fn(i64) -> String + 'a>>,
}

impl<'a> Bars<'a> {
    /// A histogram of ordered outcomes.
    pub fn of(series: &'a Series) -> Self {
        let layers = vec![Layer::series(series, Style::Bars, Tone::BLUE)];
        Self { axis: series.name.clone(), layers, ordered: true, ..Self::default() }
    }

    /// Marks the mean of the first series, once it is known.
    pub fn with_mean(mut self, mean: Option<f64>, lang: Lang) -> Self {
        let label =
            |mean| say!(lang, text::MEAN_MARK, mean = crate::text::Decimal::trimmed(mean, 2));
        self.marks.extend(mean.map(|mean| (mean, label(mean))));
        self
    }

    pub fn titled(self, title: String) -> Chart<'a> {
        Chart { title, plot: Box::new(self) }
    }

    fn view(&self, context: Context) -> View {
        if self.ordered { context.view } else { View::Exactly }
    }

    fn zone(&self, outcome: i64) -> Option<&Zone<'_>> {
        self.zones.iter().find(|zone| (zone.contains)(outcome))
    }

    fn describe(&self, bin: &Bin, context: Context) -> String {
        match self.view(context) {
            View::Exactly => span(bin, context.lang),
            View::AtLeast => say!(context.lang, text::OR_MORE, n = *bin.start()),
            View::AtMost => say!(context.lang, text::OR_LESS, n = *bin.end()),
        }
    }
}

impl Plot for Bars<'_> {
    fn draw(&self, sketch: &mut Sketch, area: Rect, running: bool, context: Context) -> Spots {
        draw::draw(self, sketch, area, running, context)
    }

    fn is_ordered(&self) -> bool {
        self.ordered
    }

    fn legend(&self, Context { lang, .. }: Context) -> Vec<Key> {
        let key = |label: &str, tone, swatch| Key { label: label.into(), tone, swatch };
        let swatch = |style| match style {
            Style::Bars => Swatch::Solid,
            Style::Line => Swatch::Line,
            Style::Dashes => Swatch::Dashed,
            Style::Dots => Swatch::Dot,
        };
        let first = &self.layers[0];
        let mut keys: Vec<_> =
            self.zones.iter().map(|z| key(&z.name, z.tone, swatch(first.style))).collect();
        if self.layers.len() > 1 {
            keys.extend(self.layers.iter().map(|l| key(&l.name, l.tone, swatch(l.style))));
        }
        let neutral = if keys.is_empty() { first.tone } else { Tone::GREY };
        let (exact, simulated) = (EXACT.of(lang), SIMULATED.of(lang));
        match first.style {
            Style::Bars => keys.extend([
                key(exact, neutral, Swatch::Pale),
                key(simulated, neutral, Swatch::Solid),
            ]),
            Style::Line | Style::Dashes => keys
                .extend([key(exact, neutral, Swatch::Line), key(simulated, neutral, Swatch::Dot)]),
            // The zones' dots are the exact values.
            Style::Dots => keys.push(key(simulated, draw::SIMULATED_DOT, Swatch::Dot)),
        }
        if matches!(first.data, Data::Series(_)) {
            keys.push(key(INTERVAL.of(lang), Tone::INK, Swatch::Whisker));
        }
        keys.extend(self.level.iter().map(|(_, label)| key(label, Tone::INK, Swatch::Dashed)));
        keys
    }

    fn tip(&self, (from, to): Subject, context: Context) -> Tip {
        let (bin, lang) = ([from..=to], context.lang);
        let cell = |layer: &Layer| layer.data.cells(&bin, self.view(context))[0];
        let lines = if let [layer] = &self.layers[..] {
            let [count, simulated, exact, interval] = cell(layer).texts(lang);
            let all =
                [(EXACT, exact), (SIMULATED, simulated), (INTERVAL, interval), (COUNT, count)];
            let known = all.into_iter().filter(|(_, value)| value != super::BLANK);
            known.map(|(name, value)| [name.say(lang), value]).collect()
        } else {
            let line = |layer: &Layer| {
                let cell = cell(layer);
                let percent = |chance: Option<f64>| chance.map(|p| Percent::full(p).say(lang));
                let value = match (percent(cell.exact), percent(cell.simulated)) {
                    (Some(exact), Some(seen)) => {
                        say!(lang, text::BOTH, exact = exact, simulated = seen)
                    }
                    (exact, simulated) => {
                        exact.or(simulated).unwrap_or_else(|| super::BLANK.into())
                    }
                };
                [layer.name.clone(), value]
            };
            self.layers.iter().map(line).collect()
        };
        Tip {
            heading: say!(
                lang,
                text::HEADING,
                axis = self.axis,
                value = self.describe(&bin[0], context)
            ),
            lines,
            changes: self.click.as_ref().map(|click| click(from)),
            ..Tip::default()
        }
    }

    fn sheet(&self, page: Option<usize>, context: Context) -> Sheet {
        let lang = context.lang;
        let mut outcomes = Chances::default();
        self.layers.iter().for_each(|layer| outcomes.merge(&Chances::zeros(layer.data.outcomes())));
        let pages: Vec<_> = outcomes.entries().chunks(ROWS_A_PAGE / self.layers.len()).collect();
        let middle = match self.layers[0].data {
            Data::Series(series) => series.quantile(&series.best_chances(), 0.5),
            Data::Profile(_) => None,
        };
        let with_middle = pages.iter().rposition(|page| middle.is_some_and(|x| page[0].0 <= x));
        let page = page.or(with_middle).unwrap_or(0).min(pages.len().saturating_sub(1));
        let bins: Vec<Bin> =
            pages.get(page).into_iter().flat_map(|p| *p).map(|e| e.0..=e.0).collect();

        let several = self.layers.len() > 1;
        let view = self.view(context);
        let cells: Vec<_> = self.layers.iter().map(|layer| layer.data.cells(&bins, view)).collect();
        let mut rows = Vec::new();
        for (index, bin) in bins.iter().enumerate() {
            for (layer, cells) in self.layers.iter().zip(&cells) {
                let mut row = vec![self.describe(bin, context)];
                row.extend(several.then(|| layer.name.clone()));
                row.extend(cells[index].texts(lang));
                rows.push(row);
            }
        }
        let mut columns = vec![self.axis.clone()];
        columns.extend(several.then(|| SERIES.say(lang)));
        columns.extend([COUNT, SIMULATED, EXACT, INTERVAL].map(|heading| heading.say(lang)));
        Sheet { columns, rows, intervals: true, page, pages: pages.len() }
    }
}
