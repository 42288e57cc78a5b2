//! A grid over two keys, each pairing coloured by its class. A click selects one.

use std::ops::RangeInclusive;

use plotters::style::text_anchor::HPos;

use super::axes::{FOOT, Frame};
use super::sketch::Type;
use super::{Context, Key, Plot, Rect, Sheet, Sketch, Spots, Subject, Swatch, Tip, Tone, text};
use crate::scenario::param::Param;
use crate::scenario::query::Query;
use crate::text::{Say, say};

/// One side of the grid.
pub(crate) struct Side {
    pub param: &'static Param,
    pub values: RangeInclusive<i64>,
    pub selected: i64,
}

pub(crate) struct Map {
    pub across: Side,
    pub down: Side,
    /// Each class's name and colour. The first also gets a dot, so that it needs no colour.
    pub classes: Vec<(String, Tone)>,
    pub class_of: fn(i64, i64) -> usize,
    /// Names and values that describe a pairing.
    pub details: Box<dyn Fn(i64, i64) -> Vec<[String; 2]>>,
}

impl Plot for Map {
    fn draw(
        &self,
        sketch: &mut Sketch,
        area: Rect,
        _: bool,
        Context { lang, .. }: Context,
    ) -> Spots {
        let edges =
            |side: &Side| (*side.values.start() as f64 - 0.5, *side.values.end() as f64 + 0.5);
        let ((left, right), (top, bottom)) = (edges(&self.across), edges(&self.down));
        let gutter = Type::LABEL.width(&self.down.values.end().say(lang)) + 8.0;
        let rect = Rect {
            left: area.left + gutter,
            top: area.top + 22.0,
            right: area.right - 8.0,
            bottom: area.bottom - FOOT,
        };
        let frame = Frame { rect, x: left..right, y: bottom..top };
        let cell = |x: i64, y: i64, inset: f64| {
            let (left, top) = frame.at(x as f64 - 0.5, y as f64 - 0.5);
            let (right, bottom) = frame.at(x as f64 + 0.5, y as f64 + 0.5);
            Rect {
                left: left + inset,
                top: top + inset,
                right: right - inset,
                bottom: bottom - inset,
            }
        };
        let paint = |sketch: &mut Sketch, x: i64, y: i64, inset| {
            let class = (self.class_of)(x, y);
            sketch.block(cell(x, y, inset), self.classes[class].1);
            if class == 0 {
                sketch.dot(frame.at(x as f64, y as f64), 2.0, Tone::PAPER);
            }
        };

        let mut spots =
            Spots { all: Vec::new(), row_length: Some(self.across.values.clone().count()) };
        sketch.text(
            self.down.param.label.of(lang),
            (area.left, area.top + 8.0),
            Type::LABEL,
            HPos::Left,
        );
        for y in self.down.values.clone() {
            sketch.text(
                &y.say(lang),
                (rect.left - 6.0, frame.y_of(y as f64)),
                Type::LABEL,
                HPos::Right,
            );
            for x in self.across.values.clone() {
                paint(sketch, x, y, 0.5);
                spots.all.push((cell(x, y, 0.0), (x, y)));
            }
        }
        let (x, y) = (self.across.selected, self.down.selected);
        sketch.block(cell(x, y, -2.0), Tone::INK);
        sketch.block(cell(x, y, 0.5), Tone::PAPER);
        paint(sketch, x, y, 1.5);
        let ticks =
            frame.integer_ticks(*self.across.values.start(), *self.across.values.end(), lang);
        frame.draw_foot(sketch, &ticks, self.across.param.label.of(lang));
        spots
    }

    fn legend(&self, _: Context) -> Vec<Key> {
        let key = |(label, tone): &(String, Tone)| Key {
            label: label.clone(),
            tone: *tone,
            swatch: Swatch::Solid,
        };
        self.classes.iter().map(key).collect()
    }

    fn tip(&self, (x, y): Subject, Context { lang, .. }: Context) -> Tip {
        let named =
            |side: &Side, value| say!(lang, text::HEADING, axis = side.param.label, value = value);
        Tip {
            heading: vec![named(&self.across, x), named(&self.down, y)].say(lang),
            lines: (self.details)(x, y),
            changes: Some(Query::of(&[(self.across.param.key, &x), (self.down.param.key, &y)])),
            ..Tip::default()
        }
    }

    /// A page for each row of the grid.
    fn sheet(&self, page: Option<usize>, Context { lang, .. }: Context) -> Sheet {
        let (first, pages) = (*self.down.values.start(), self.down.values.clone().count());
        let page = page.unwrap_or((self.down.selected - first) as usize).min(pages - 1);
        let y = first + page as i64;
        let row = |x: i64, names_or_values: usize, [across, down]: [String; 2]| {
            let details =
                (self.details)(x, y).into_iter().map(|line| line[names_or_values].clone());
            [across, down].into_iter().chain(details).collect::<Vec<_>>()
        };
        let labels = [&self.across, &self.down].map(|side| side.param.label.say(lang));
        let rows = self.across.values.clone().map(|x| row(x, 1, [x.say(lang), y.say(lang)]));
        Sheet {
            columns: row(self.across.selected, 0, labels),
            rows: rows.collect(),
            intervals: false,
            page,
            pages,
        }
    }
}
