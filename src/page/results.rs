//! A session's results, laid out for a reader.

use serde::Serialize;

use super::Toggle;
use crate::chart::{BLANK, Selection, Sheet, Swatch, Theme, text::SPAN};
use crate::report::text::{EXACT, FIGURES, INTERVAL, SERIES, SIMULATED};
use crate::report::{Figure, Move};
use crate::scenario::Note;
use crate::scenario::common::{CHART, VIEW};
use crate::scenario::param::{Kind, Word, excerpt};
use crate::session::Session;
use crate::text::{Decimal, Say, say};

/// Everything on a page that follows from results, except the chart's pixels.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Results {
    /// The question that they answer.
    pub question: String,
    /// The answer in a sentence or two.
    pub verdict: String,
    /// Remarks on the results.
    pub notes: Vec<Note>,
    /// The legal moves, best first.
    pub moves: Vec<MoveRow>,
    /// The game's charts.
    pub tabs: Vec<Toggle>,
    /// The chosen chart's switches.
    pub switches: Vec<Vec<Toggle>>,
    /// The chart's title.
    pub title: String,
    /// The chart's legend.
    pub legend: Vec<LegendKey>,
    /// Whether the trials match the exact answer, in words.
    pub agreement: Option<String>,
    /// The game's figures.
    pub figures: Sheet,
    /// The chart's values.
    pub table: Sheet,
}

/// An entry of the legend.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct LegendKey {
    /// Its text.
    pub label: String,
    /// A CSS colour.
    pub color: String,
    /// The sample's shape.
    pub swatch: Swatch,
}

/// A [`Move`] with its numbers written out.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct MoveRow {
    /// The move in words.
    pub label: String,
    /// Its value.
    pub value: String,
    /// What it loses against the best move, unless it is as good.
    pub loss: Option<String>,
    /// The same as a number, to draw.
    pub lost: f64,
    /// The keys that making it sets.
    pub changes: String,
}

impl Session {
    /// The results so far, with one page of the chart's table.
    pub fn results(&self, theme: Theme, page: Option<usize>) -> Results {
        let (report, chart, context) = (self.report(), self.chart(), self.context());
        let (selection, lang) = (self.selection(), context.lang);
        let tabs = Selection::tabs(self.scenario().info.tabs).map(|tab| {
            Toggle::new(tab.label.of(lang), CHART.key, tab.id, tab.id == selection.tab.id)
        });
        let legend = chart.plot.legend(context).into_iter();
        let move_row = |choice: &Move| MoveRow {
            label: choice.label.clone(),
            value: Decimal(choice.value, 2).say(lang),
            loss: (choice.loss > 0.0).then(|| Decimal::visible(-choice.loss, 2).say(lang)),
            lost: choice.loss,
            changes: choice.changes.clone(),
        };
        Results {
            question: report.question.clone(),
            verdict: report.verdict.clone(),
            notes: report.notes.clone(),
            moves: report.moves.iter().map(move_row).collect(),
            tabs: tabs.collect(),
            switches: self.switches(&selection, chart.plot.is_ordered()),
            title: self.chart_title(&chart),
            legend: legend
                .map(|k| LegendKey { label: k.label, color: k.tone.css(theme), swatch: k.swatch })
                .collect(),
            agreement: report.agreement.as_ref().map(|agreement| agreement.text.clone()),
            figures: self.figure_sheet(),
            table: chart.plot.sheet(page, context),
        }
    }

    fn switches(&self, selection: &Selection, ordered: bool) -> Vec<Vec<Toggle>> {
        let (lang, values) = (self.scenario().lang, &self.scenario().values);
        let switch = |(index, positions): (usize, &&[Word])| {
            let position = |&(word, label): &Word| {
                let mut moved = selection.clone();
                let pressed = std::mem::replace(&mut moved.words[index], word) == word;
                Toggle::new(label.of(lang), CHART.key, &moved.link_value(), pressed)
            };
            positions.iter().map(position).collect()
        };
        let mut switches: Vec<_> = selection.tab.switches.iter().enumerate().map(switch).collect();
        if let (true, Kind::OneOf(views)) = (ordered, &VIEW.kind) {
            let chosen =
                Some(values.text(&VIEW)).filter(|view| !view.is_empty()).unwrap_or(views[0].0);
            let view =
                |&(word, label): &Word| Toggle::new(label.of(lang), VIEW.key, word, word == chosen);
            switches.push(views.iter().map(view).collect());
        }
        switches
    }

    pub(super) fn figure_sheet(&self) -> Sheet {
        let (report, lang) = (self.report(), self.scenario().lang);
        let row = |series: Option<&str>, figure: &Figure| {
            let format = |value| figure.unit.format(value, lang);
            let interval = figure
                .interval
                .map(|[low, high]| say!(lang, SPAN, from = format(low), to = format(high)));
            let mut row = vec![figure.name.clone()];
            row.extend(series.map(excerpt));
            let values = [figure.simulated.map(format), figure.exact.map(format), interval];
            row.extend(values.map(|value| value.unwrap_or_else(|| BLANK.into())));
            row
        };
        let (mut rows, peers) = (Vec::new(), report.peers());
        for (index, figure) in report.figures.0.iter().enumerate() {
            match peers {
                [_] => rows.push(row(None, figure)),
                _ => rows
                    .extend(peers.iter().map(|peer| row(Some(&peer.name), &peer.figures.0[index]))),
            }
        }
        let mut columns = vec![FIGURES.say(lang)];
        columns.extend((peers.len() > 1).then(|| SERIES.say(lang)));
        columns.extend([SIMULATED, EXACT, INTERVAL].map(|heading| heading.say(lang)));
        Sheet { columns, rows, intervals: true, page: 0, pages: 1 }
    }
}
