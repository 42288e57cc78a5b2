//! Drawing a sweep's [`Lines`]: exact, with simulated points and their intervals.

use super::axes::Frame;
use super::drawn::{Drawn, Key, Swatch};
use super::sheet::{BLANK, Record, Sheet, join};
use super::sketch::{Rect, Sketch};
use super::spots::{Spots, Subject, Tip};
use super::text;
use crate::plot::{Lines, Tone, open_point};
use crate::report::text::{EXACT, HEADING, INTERVAL, SIMULATED, SPAN};
use crate::report::{Context, Curve, Figure, Unit};
use crate::text::{Lang, Say, Text, say};

const ROWS_A_PAGE: usize = 50;
/// Lines after this many are dashed, so that hue alone never tells them apart.
const SOLID_LINES: usize = 4;
/// With at least this much room for each, exact points are marked on their line.
const ROOM_FOR_A_POINT: f64 = 9.0;

impl Lines<'_> {
    /// From 0, unless that would flatten what there is to see.
    fn span(&self, running: bool) -> Option<std::ops::Range<f64>> {
        let shown = |line: &Curve, point: usize| match (line.exact[point], line.intervals[point]) {
            (Some(exact), _) if running => [Some(exact), None, None],
            (exact, Some([low, high])) => [exact, Some(low), Some(high)],
            (exact, None) => [exact, line.simulated[point], None],
        };
        let points = 0..self.sweep.values.len();
        let all = self
            .sweep
            .lines
            .iter()
            .flat_map(|line| points.clone().flat_map(move |point| shown(line, point)));
        let (low, high) =
            all.flatten().map(|v| (v, v)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
        let is_narrow = high - low < high.abs() / 4.0 && high - low > high.abs() * 1e-6;
        let low = if is_narrow { low - (high - low) / 10.0 } else { low.min(0.0) };
        Some(low..high + if high > low { (high - low) / 16.0 } else { 1.0 })
    }

    /// The simulated value, the exact one and the interval.
    fn texts(line: &Curve, point: usize, lang: Lang) -> [Option<String>; 3] {
        let format = |value| line.unit.format(value, lang);
        let interval = line.intervals[point]
            .map(|[low, high]| say!(lang, SPAN, from = format(low), to = format(high)));
        [line.simulated[point].map(format), line.exact[point].map(format), interval]
    }

    fn both(line: &Curve, point: usize, both: Text, lang: Lang) -> String {
        let [simulated, exact, _] = Self::texts(line, point, lang);
        join(exact, simulated, both, lang)
    }
}

impl Drawn for Lines<'_> {
    fn draw(&self, sketch: &mut Sketch, area: Rect, running: bool, context: Context) -> Spots {
        let (sweep, count) = (self.sweep, self.sweep.values.len());
        let unit = sweep.lines.first().map_or(Unit::Chance, |line| line.unit);
        let (area, y) =
            (Rect { top: area.top + 8.0, ..area }, self.span(running).unwrap_or(0.0..1.0));
        let mut frame = Frame::with_grid(sketch, area, y, unit, context.lang);
        frame.x = -0.5..count as f64 - 0.5;
        let slot = frame.rect.width() / count as f64;

        for (index, (line, tone)) in sweep.lines.iter().zip(Tone::SERIES).enumerate() {
            let at = |point: usize, value: Option<f64>| Some(frame.at(point as f64, value?));
            let exact: Vec<_> = (0..count).map(|point| at(point, line.exact[point])).collect();
            for stretch in exact.split(Option::is_none) {
                let stretch: Vec<_> = stretch.iter().flatten().copied().collect();
                if slot >= ROOM_FOR_A_POINT || stretch.len() == 1 {
                    stretch.iter().for_each(|&point| sketch.dot(point, 3.0, tone));
                }
                if index < SOLID_LINES {
                    sketch.path(stretch, 2.0, tone)
                } else {
                    sketch.dashes(&stretch, 2.0, tone)
                }
            }
            let simulated_tone =
                if sweep.lines.len() == 1 { Tone::ORANGE } else { tone.faded(0.7) };
            for point in 0..count {
                let Some((x, y)) = at(point, line.simulated[point]) else { continue };
                if let Some([low, high]) =
                    line.intervals[point].map(|ends| ends.map(|end| frame.y_of(end)))
                {
                    sketch.block(Rect::column(x, 1.0, high, low), simulated_tone);
                }
                sketch.dot((x, y), (slot * 0.3).clamp(1.2, 2.2), simulated_tone);
            }
        }
        frame.draw_sweep_foot(sketch, sweep);
        let Rect { top, bottom, .. } = frame.rect;
        let spot =
            |point| (Rect::column(frame.x_of(point as f64), slot, top, bottom), (point as i64, 0));
        Spots { all: (0..count).map(spot).collect(), row_length: None }
    }

    fn legend(&self, Context { lang, .. }: Context) -> Vec<Key> {
        let lines = self
            .sweep
            .lines
            .iter()
            .zip(Tone::SERIES)
            .enumerate()
            .filter(|_| self.sweep.lines.len() > 1);
        let swatch = |index| if index < SOLID_LINES { Swatch::Line } else { Swatch::Dashed };
        let mut keys: Vec<_> =
            lines.map(|(index, (line, tone))| Key::new(&line.name, tone, swatch(index))).collect();
        let (exact, simulated) =
            if keys.is_empty() { (Tone::BLUE, Tone::ORANGE) } else { (Tone::GREY, Tone::GREY) };
        keys.extend([
            Key::new(EXACT.of(lang), exact, Swatch::Line),
            Key::of_trials(SIMULATED.of(lang), simulated, Swatch::Dot),
            Key::of_trials(INTERVAL.of(lang), simulated, Swatch::Whisker),
        ]);
        keys.extend(
            self.sweep
                .gaps
                .iter()
                .flatten()
                .next()
                .map(|_| Key::new(text::GAP.of(lang), Tone::GREY, Swatch::Cross)),
        );
        keys
    }

    fn tip(&self, (point, _): Subject, Context { lang, .. }: Context) -> Tip {
        let (sweep, point) = (self.sweep, point as usize);
        let Some(label) = sweep.labels.get(point) else { return Tip::default() };
        let mut lines: Vec<_> = match &sweep.lines[..] {
            [line] => {
                let named =
                    [SIMULATED, EXACT, INTERVAL].into_iter().zip(Self::texts(line, point, lang));
                named.filter_map(|(name, value)| Some([name.say(lang), value?])).collect()
            }
            all => all
                .iter()
                .map(|line| [line.name.clone(), Self::both(line, point, text::BOTH, lang)])
                .collect(),
        };
        let remarks = sweep.gaps[point].iter().chain(&sweep.strategies[point]);
        lines.extend(remarks.map(|remark| [remark.clone(), String::new()]));
        let heading = say!(lang, HEADING, axis = sweep.name, value = label);
        Tip { heading, lines, changes: Some(open_point(sweep, point)), ..Tip::default() }
    }

    fn sheet(&self, page: Option<usize>, Context { lang, .. }: Context) -> Sheet {
        let (sweep, pages) = (self.sweep, self.sweep.values.len().div_ceil(ROWS_A_PAGE));
        let page = page.unwrap_or(0).min(pages - 1);
        let row = |(point, label): (usize, &String)| {
            let mut row = vec![label.clone()];
            match &sweep.lines[..] {
                [line] => row.extend(
                    Self::texts(line, point, lang).map(|text| text.unwrap_or_else(|| BLANK.into())),
                ),
                all => row.extend(
                    all.iter().map(|line| Self::both(line, point, text::BRIEFLY_BOTH, lang)),
                ),
            }
            row
        };
        let rows = sweep
            .labels
            .iter()
            .enumerate()
            .skip(page * ROWS_A_PAGE)
            .take(ROWS_A_PAGE)
            .map(row)
            .collect();
        if let [_] = sweep.lines[..] {
            let columns = [&sweep.name as &dyn Say, &SIMULATED, &EXACT, &INTERVAL]
                .map(|heading| heading.say(lang));
            return Sheet { columns: columns.into(), rows, intervals: true, page, pages };
        }
        let simulated = sweep.lines.iter().any(|line| line.simulated.iter().any(Option::is_some));
        let names = sweep.lines.iter().map(|line| line.name.clone());
        Sheet { page, pages, ..Sheet::comparing(&sweep.name, names, rows, simulated, lang) }
    }

    fn records(&self, Context { lang, .. }: Context) -> Vec<Record> {
        let sweep = self.sweep;
        let curve = |line: &Curve| {
            let group = say!(lang, HEADING, axis = line.name, value = sweep.name);
            let record = |(point, label): (usize, &String)| Record {
                group: group.clone(),
                figure: Figure { name: label.clone(), ..line.figure(point) },
            };
            sweep.labels.iter().enumerate().map(record).collect::<Vec<_>>()
        };
        sweep.lines.iter().flat_map(curve).collect()
    }
}
