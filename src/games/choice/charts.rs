use std::cmp::Ordering;

use super::{Choice, SCORE, TOTAL, text};
use crate::chart::bars::{Bars, Layer, Style, Zone};
use crate::chart::{Chart, Selection, Tab, Tone};
use crate::report::Findings;
use crate::scenario::query::Query;
use crate::text::{Lang, say};

pub(super) const TABS: &[Tab] =
    &[Tab::plain("total", text::TOTAL), Tab::plain("compare", text::COMPARE)];

pub(super) fn chart<'a>(
    game: Choice,
    selection: &Selection,
    findings: &'a Findings,
    lang: Lang,
) -> Chart<'a> {
    let (total, score) = (&findings.series[TOTAL], game.score);
    let mut bars = Bars {
        marks: vec![(score as f64, say!(lang, text::SCORE_MARK, score = score))],
        click: Some(Box::new(|total| Query::of(&[(SCORE.key, &total.clamp(0, 600))]))),
        ..Bars::of(total)
    };
    if selection.tab.id == "compare" {
        let name = say!(lang, text::ROLLS_NAME, rolls = game.rolls);
        bars.layers = vec![
            Layer::series(total, Style::Bars, Tone::BLUE).named(name),
            Layer::series(&findings.comparisons[0], Style::Line, Tone::ORANGE),
        ];
        return bars.titled(say!(lang, text::COMPARE_TITLE, dice = game.dice));
    }
    let zone = |name, tone, side| {
        Zone::new(say!(lang, name, score = score), tone, move |total| total.cmp(&score) == side)
    };
    bars.zones = vec![
        zone(text::BELOW, Tone::BLUE, Ordering::Less),
        zone(text::EQUAL, Tone::VIOLET, Ordering::Equal),
        zone(text::ABOVE, Tone::ORANGE, Ordering::Greater),
    ];
    let title = say!(lang, text::TOTAL_TITLE, dice = game.dice, rolls = game.rolls);
    bars.with_mean(findings.figures.value("mean"), lang).titled(title)
}
