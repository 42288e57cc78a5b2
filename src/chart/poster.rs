//! A chart that is complete on its own, for saving as a picture.

use plotters::style::text_anchor::HPos;

use super::sketch::Type;
use super::{Key, Rect, Sketch, Swatch, Tone, text};
use crate::report::text::{INTERVAL, SIMULATED};
use crate::scenario::common::{SEED, TRIALS};
use crate::session::Session;
use crate::text::{Round, Say, say};

const WIDTH: f64 = 720.0;
const MARGIN: f64 = 28.0;
const PLOT_HEIGHT: f64 = 340.0;

impl Session {
    /// The chart with its question, verdict, legend and parameters.
    pub fn poster(&self) -> Sketch {
        let (report, chart, context) = (self.report(), self.chart(), self.context());
        let mut poster = Poster { sketch: Sketch::new(WIDTH, 0.0), y: MARGIN };
        poster.paragraph(&report.question, Type { size: 24.0, ..Type::VALUE });
        poster.paragraph(&report.verdict, Type { size: 15.0, bold: false, ..Type::VALUE });
        poster.y += 10.0;
        poster.paragraph(&self.chart_title(&chart), Type { size: 14.0, ..Type::VALUE });
        let mut keys = chart.plot.legend(context);
        let of_trials = [SIMULATED, INTERVAL].map(|name| name.of(context.lang));
        keys.retain(|key| self.trials() > 0 || !of_trials.contains(&key.label.as_str()));
        poster.legend(&keys);
        let area = Rect {
            left: MARGIN,
            top: poster.y,
            right: WIDTH - MARGIN,
            bottom: poster.y + PLOT_HEIGHT,
        };
        chart.plot.draw(&mut poster.sketch, area, false, context);
        poster.y = area.bottom + 10.0;
        poster.paragraph(&self.parameters(), Type::LABEL);
        poster.sketch.height = (poster.y + MARGIN / 2.0).ceil();
        poster.sketch
    }

    /// The game's parameters and the run, in words.
    pub(crate) fn parameters(&self) -> String {
        let (scenario, lang) = (self.scenario(), self.scenario().lang);
        let mut parts = vec![String::from("Korokoro"), scenario.info.title.say(lang)];
        let given =
            scenario.info.params.iter().filter(|param| !scenario.values.text(param).is_empty());
        parts.extend(given.map(|param| scenario.setting(param)));
        if self.trials() > 0 {
            parts.push(say!(
                lang,
                text::HEADING,
                axis = TRIALS.label,
                value = Round(self.trials())
            ));
            parts.push(scenario.setting(&SEED));
        }
        parts.join(" · ")
    }
}

struct Poster {
    sketch: Sketch,
    y: f64,
}

impl Poster {
    fn paragraph(&mut self, text: &str, style: Type) {
        let line_height = style.size * 1.5;
        let mut rest = text;
        while !rest.is_empty() {
            let (line, after) = rest.split_at(line_end(rest, style));
            self.sketch.text(
                line.trim_end(),
                (MARGIN, self.y + line_height / 2.0),
                style,
                HPos::Left,
            );
            self.y += line_height;
            rest = after.trim_start();
        }
        self.y += 4.0;
    }

    fn legend(&mut self, keys: &[Key]) {
        let mut x = MARGIN;
        for Key { label, tone, swatch } in keys {
            let width = 24.0 + Type::LABEL.width(label);
            if x + width > WIDTH - MARGIN {
                (x, self.y) = (MARGIN, self.y + 20.0);
            }
            let (sketch, y) = (&mut self.sketch, self.y + 8.0);
            let sample = Rect::square((x + 9.0, y), 12.0);
            match swatch {
                Swatch::Solid => sketch.block(sample, *tone),
                Swatch::Pale => {
                    sketch.block(sample, tone.pale());
                    sketch.rule(sample.left, sample.right, sample.top, 2.0, *tone);
                }
                Swatch::Line => sketch.rule(x, x + 18.0, y, 2.0, *tone),
                Swatch::Dashed => sketch.dashes(&[(x + 2.0, y), (x + 16.0, y)], 2.0, *tone),
                Swatch::Dot => sketch.dot((x + 9.0, y), 4.0, *tone),
                Swatch::Whisker => {
                    sketch.block(Rect::column(x + 9.0, 1.0, sample.top, sample.bottom), Tone::INK);
                    sketch.rule(x + 5.0, x + 13.0, sample.top, 1.0, Tone::INK);
                    sketch.rule(x + 5.0, x + 13.0, sample.bottom, 1.0, Tone::INK);
                }
            }
            sketch.text(label, (x + 24.0, y), Type::LABEL, HPos::Left);
            x += width + 12.0;
        }
        self.y += 28.0;
    }
}

/// Where the first line of `text` ends: after a space or before Japanese, if one is in reach.
fn line_end(text: &str, style: Type) -> usize {
    let (mut width, mut opening) = (0.0, None);
    for (index, character) in text.char_indices() {
        let may_begin_line = character >= '\u{3000}' && !"、。）」？：ー".contains(character);
        if index > 0 && (character == ' ' || may_begin_line) {
            opening = Some(index);
        }
        width += style.width(character.encode_utf8(&mut [0; 4]));
        if width > WIDTH - 2.0 * MARGIN {
            return opening.unwrap_or(index);
        }
    }
    text.len()
}
