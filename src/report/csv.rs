//! The report as a spreadsheet.
//!
//! Written by hand because only names need quoting, and the `csv` crate's tables of floats
//! would add a tenth to the download.

use super::{Figure, text};
use crate::session::Session;

/// It begins with a byte order mark, without which Excel misreads Japanese.
struct Csv(String);

impl Csv {
    fn cell(&mut self, text: &str, end: &str) {
        if text.contains([',', '"']) {
            self.0 += &format!("\"{}\"", text.replace('"', "\"\""));
        } else {
            self.0 += text;
        }
        self.0 += end;
    }

    fn row(&mut self, group: &str, case: &str, count: Option<u64>, figure: &Figure) {
        self.cell(group, ",");
        self.cell(case, ",");
        self.cell(&count.map(|count| count.to_string()).unwrap_or_default(), ",");
        let (low, high) = figure.interval.map(<(f64, f64)>::from).unzip();
        for (number, end) in
            [(figure.simulated, ","), (low, ","), (high, ","), (figure.exact, "\r\n")]
        {
            let mut digits = zmij::Buffer::new();
            self.cell(number.map_or("", |number| digits.format(number)), end);
        }
    }

    fn figures(&mut self, group: &str, figures: &[Figure]) {
        figures.iter().for_each(|figure| self.row(group, &figure.name, None, figure));
    }
}

impl Session {
    /// Every series, profile, figure and move as CSV, with chances as fractions of 1.
    pub fn to_csv(&self) -> String {
        use text::{COUNT, EXACT, FIGURES, HIGH, LOW, MOVES, OUTCOME, SERIES, SIMULATED};
        let (report, lang) = (self.report(), self.scenario().lang);
        let mut csv = Csv("\u{FEFF}".into());
        for heading in [SERIES, OUTCOME, COUNT, SIMULATED, LOW, HIGH] {
            csv.cell(heading.of(lang), ",");
        }
        csv.cell(EXACT.of(lang), "\r\n");

        // A name may be a user's roll. Behind a number, `-d6` is text and not a formula.
        let mut number = 0;
        let mut numbered = |name: &str| {
            number += 1;
            format!("{number}. {name}")
        };
        for series in report.series.iter().chain(&report.comparisons) {
            let group = numbered(&series.name);
            for (index, outcome) in series.outcomes.iter().enumerate() {
                let count = series.counts.as_ref().map(|counts| counts[index]);
                let figure = Figure {
                    exact: series.exact.as_ref().map(|chances| chances[index]),
                    simulated: count.map(|count| count as f64 / report.trials as f64),
                    interval: series.intervals.as_ref().map(|intervals| intervals[index]),
                    ..Figure::default()
                };
                csv.row(&group, &outcome.to_string(), count, &figure);
            }
            csv.figures(&group, &series.figures.0);
        }
        for profile in &report.profiles {
            let group = numbered(&profile.name);
            for (index, case) in profile.outcomes.iter().enumerate() {
                csv.row(&group, &case.to_string(), None, &profile.figure("", String::new(), index));
            }
        }
        if report.series[0].figures.0.is_empty() {
            csv.figures(FIGURES.of(lang), &report.figures.0);
        }
        for choice in &report.moves {
            let figure = Figure { exact: Some(choice.value), ..Figure::default() };
            csv.row(MOVES.of(lang), &choice.label, None, &figure);
        }
        csv.0
    }
}
