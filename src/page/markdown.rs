//! The verdict and tables, for pasting into a post.

use crate::chart::{Sheet, text::PART};
use crate::session::Session;
use crate::text::say;

/// Text that Markdown shows as it is.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if "\\`*_[]<>|~&$".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

fn table(sheet: &Sheet) -> String {
    let line = |cells: &[String]| {
        cells.iter().fold(String::from("|"), |line, cell| line + " " + &escape(cell) + " |")
    };
    let mut lines =
        vec![line(&sheet.columns), format!("| --- |{}", " ---: |".repeat(sheet.columns.len() - 1))];
    lines.extend(sheet.rows.iter().map(|row| line(row)));
    lines.join("\n")
}

impl Session {
    /// The question, the verdict, the figures and one page of the chart's table.
    pub fn to_markdown(&self, page: Option<usize>) -> String {
        let (report, context) = (self.report(), self.context());
        let sheet = self.chart().plot.sheet(page, context);
        let mut blocks = vec![format!("### {}", escape(&report.question)), escape(&report.verdict)];
        blocks.extend(
            [&self.figure_sheet(), &sheet].into_iter().filter(|s| !s.rows.is_empty()).map(table),
        );
        if sheet.pages > 1 {
            blocks.push(say!(context.lang, PART, page = sheet.page + 1, pages = sheet.pages));
        }
        blocks.push(escape(&self.parameters()));
        blocks.join("\n\n") + "\n"
    }
}
