//! The report as a spreadsheet.

use serde::Serialize;

use super::{Figure, Report, text};
use crate::session::Session;
use crate::text::{Lang, say};

/// Series, outcome, count, simulated, its interval, exact.
#[derive(Serialize)]
struct Row<'a>(&'a str, &'a str, Option<u64>, Option<f64>, Option<f64>, Option<f64>, Option<f64>);

impl<'a> Row<'a> {
    fn of(group: &'a str, case: &'a str, count: Option<u64>, figure: &Figure) -> Self {
        let (low, high) = figure.interval.map(<(f64, f64)>::from).unzip();
        Self(group, case, count, figure.simulated, low, high, figure.exact)
    }
}

impl Session {
    /// Every series, profile, figure and move as CSV, with chances as fractions of 1.
    ///
    /// It begins with a byte order mark, without which Excel misreads Japanese.
    pub fn to_csv(&self) -> String {
        let mut writer = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .has_headers(false)
            .from_writer(Vec::from("\u{FEFF}"));
        self.report()
            .write_rows(&mut writer, self.scenario().lang)
            .expect("writing to memory cannot fail");
        let bytes = writer.into_inner().ok().expect("writing to memory cannot fail");
        String::from_utf8(bytes).expect("CSV made of strings is UTF-8")
    }
}

impl Report {
    fn write_rows(&self, writer: &mut csv::Writer<Vec<u8>>, lang: Lang) -> csv::Result<()> {
        use text::{COUNT, EXACT, HIGH, LOW, OUTCOME, SERIES, SIMULATED};
        let header = [SERIES, OUTCOME, COUNT, SIMULATED, LOW, HIGH, EXACT];
        writer.write_record(header.map(|heading| heading.of(lang)))?;

        // A name may be a user's roll. Behind a number, `-d6` is text and not a formula.
        let mut numbers = 1..;
        let mut numbered = |name: &str| format!("{}. {name}", numbers.next().unwrap_or_default());
        for series in self.series.iter().chain(&self.comparisons) {
            let group = numbered(&series.name);
            for (index, outcome) in series.outcomes.iter().enumerate() {
                let count = series.counts.as_ref().map(|counts| counts[index]);
                let simulated = count.map(|count| count as f64 / self.trials as f64);
                let interval = series.intervals.as_ref().map(|all| all[index].into());
                let (low, high) = interval.unzip();
                let exact = series.exact.as_ref().map(|chances| chances[index]);
                writer.serialize(Row(
                    &group,
                    &outcome.to_string(),
                    count,
                    simulated,
                    low,
                    high,
                    exact,
                ))?;
            }
            for figure in &series.figures.0 {
                writer.serialize(Row::of(&group, &figure.name, None, figure))?;
            }
        }
        for profile in &self.profiles {
            let group = numbered(&profile.name);
            for (index, case) in profile.outcomes.iter().enumerate() {
                let figure = profile.figure("", String::new(), index);
                writer.serialize(Row::of(&group, &case.to_string(), None, &figure))?;
            }
        }
        for figure in self.figures.0.iter().filter(|_| !self.independent) {
            writer.serialize(Row::of(&say!(lang, text::FIGURES), &figure.name, None, figure))?;
        }
        for choice in &self.moves {
            let group = text::MOVES.of(lang);
            writer.serialize(Row(
                group,
                &choice.label,
                None,
                None,
                None,
                None,
                Some(choice.value),
            ))?;
        }
        Ok(())
    }
}
