//! A sweep as one game: its parts are its points.

use std::any::Any;
use std::borrow::Cow;
use std::sync::Arc;

use korokoro_base::{Counts, Kernel, Task, Work};

use super::kernel::SweepKernel;
use super::measure::Measure;
use super::points::Points;
use super::results::{Reading, Solved, SweepResults};
use super::text;
use super::verdict::verdict;
use crate::games::{About, AnyGame, Presenter, PublishBytes, Results, encode};
use crate::plot::{Chart, HeatMap, Lines, Plot, Selection, Tab};
use crate::report::text::HEADING;
use crate::report::{Context, Curve, Curves, Figure, Findings, Focus, Series, Sweep};
use crate::settings::{Choices, Note, Number, Problem};
use crate::text::{Lang, Say, say};

/// All points' solutions together stay within this many bytes.
const MOST_BYTES: usize = 16 << 20;

/// A block plays as many games as this many blocks of one point would.
const POINTS_A_BLOCK: u64 = 16;

/// A first click plays about this many times the games that it would at one point.
const RUNS_A_CLICK: u64 = 2;
const FEWEST_TRIALS: u64 = 100;

enum Page {
    Curve,
    HeatMap,
}

const TABS: Choices<Page> =
    &[(Page::Curve, "curve", text::CURVE), (Page::HeatMap, "distributions", text::HEAT_MAP)];

pub(super) struct SweepGame {
    pub points: Arc<Points>,
    /// The game with the settings of the form.
    pub base: Arc<dyn AnyGame>,
    /// The first and the last valid point's. One of them is usually the slowest of all.
    pub ends: [Arc<dyn AnyGame>; 2],
    /// What every point's findings look like before there are results.
    pub outline: Findings,
    pub measure: Measure,
}

impl Presenter for SweepGame {
    fn question(&self, lang: Lang) -> String {
        let [first, last] = self.ends.each_ref().map(|game| game.question(lang));
        let (game, setting) = (self.points.info.title, &self.points.setting.label);
        if first == last {
            first
        } else {
            say!(lang, text::QUESTION, game = game, setting = setting)
        }
    }

    fn revise(&self, about: &mut About, lang: Lang) {
        self.base.revise(about, lang);
    }

    fn reading(&self, lang: Lang) -> Vec<Note> {
        // What holds of one point only would mislead.
        let ends = self.ends.each_ref().map(|game| game.reading(lang));
        let holds =
            |note: &Note| ends.iter().all(|end| end.iter().any(|its| its.text == note.text));
        self.base.reading(lang).into_iter().filter(holds).collect()
    }

    fn notices(&self, lang: Lang) -> Vec<Note> {
        self.base.notices(lang)
    }

    fn default_trials(&self, usual: u64) -> Option<u64> {
        let usual = self.ends[0].default_trials(usual)?.min(self.ends[1].default_trials(usual)?);
        let share = usual * RUNS_A_CLICK / self.points.parts() as u64;
        Some(10u64.pow(share.max(FEWEST_TRIALS).ilog10()).min(usual))
    }

    fn focus(&self, _: Lang) -> Focus {
        Focus { name: String::new(), outcome: None }
    }

    fn tabs(&self, lang: Lang) -> Vec<Tab> {
        Tab::each(TABS, lang)
    }

    fn chart<'a>(
        &self,
        selection: &Selection,
        findings: &'a Findings,
        context: Context,
    ) -> Chart<'a> {
        let sweep = findings.sweep.as_ref().expect("a sweep's findings have one");
        let title =
            |figure: &str| say!(context.lang, text::AGAINST, figure = figure, setting = sweep.name);
        match TABS[selection.tab].0 {
            Page::Curve => {
                Chart { title: title(&self.measure.name), plot: Plot::Lines(Lines { sweep }) }
            }
            Page::HeatMap => {
                let Series { name, kind, .. } = &self.outline.series[self.measure.series()];
                let map =
                    HeatMap { sweep, columns: &findings.series, axis: name.clone(), kind: *kind };
                Chart { title: title(name), plot: Plot::HeatMap(map) }
            }
        }
    }
}

impl AnyGame for SweepGame {
    fn parts(&self) -> usize {
        self.points.parts()
    }

    fn converges(&self) -> bool {
        false
    }

    fn solve<'a>(&'a self, part: usize, work: &'a Work, _: PublishBytes<'a>) -> Task<'a, Vec<u8>> {
        Box::pin(async move {
            let Some(game) = self.points.game_of_part(part) else {
                return encode(&Solved::Invalid);
            };
            let solution = game.solve(0, work, &|_, _| {}).await;
            let fits = solution.len() <= MOST_BYTES / self.parts();
            encode(&if fits { Solved::Solution(solution.into()) } else { Solved::TooLarge })
        })
    }

    fn needs_strategy(&self) -> bool {
        false
    }

    fn is_playable(&self) -> bool {
        self.base.is_playable()
    }

    fn kernel(&self, _: &[u8]) -> Box<dyn Kernel<Tally = Vec<u8>>> {
        Box::new(SweepKernel::new(self.points.clone()))
    }

    fn block_size(&self) -> u32 {
        let size = u64::from(self.ends[0].block_size().min(self.ends[1].block_size()));
        (size * POINTS_A_BLOCK / self.parts() as u64).clamp(1, size) as u32
    }

    fn no_results(&self) -> Box<dyn Results> {
        Box::new(SweepResults::new(self.points.clone()))
    }

    fn findings(&self, results: &dyn Results, context: Context) -> Findings {
        let results: &SweepResults =
            (results as &dyn Any).downcast_ref().expect("they are a sweep's");
        let readings = results.read(&self.points, context);
        let (sweep, lang) = (self.sweep(&readings, context.lang), context.lang);
        let series = |(reading, label): (&Arc<Reading>, &String)| {
            let series =
                reading.findings.as_ref().and_then(|point| point.series.get(self.measure.series()));
            let name = say!(lang, HEADING, axis = sweep.name, value = label);
            Series { name, ..series.cloned().unwrap_or_default() }
        };
        let is_solved = readings.iter().all(|reading| reading.is_solved);
        Findings {
            verdict: if is_solved { verdict(&sweep, lang) } else { String::new() },
            series: readings.iter().zip(&sweep.labels).map(series).collect(),
            notes: gaps(&sweep, lang).into_iter().chain(strategies(&sweep, lang)).collect(),
            independent: self.points.setting.changes_play,
            sweep: Some(sweep),
            ..Findings::default()
        }
    }

    fn main_counts<'a>(&self, _: &'a dyn Results) -> Option<Cow<'a, Counts>> {
        None
    }

    /// A point that fails is a gap.
    fn failure(&self, _: &dyn Results) -> Option<(&'static str, Problem)> {
        None
    }
}

impl SweepGame {
    fn sweep(&self, readings: &[Arc<Reading>], lang: Lang) -> Sweep {
        let Points { setting, values, spellings, .. } = &*self.points;
        let points: Vec<_> = readings.iter().map(|reading| reading.findings.as_ref()).collect();
        let curve = |kind: &Figure| {
            let figures: Vec<_> =
                points.iter().map(|&point| point?.figures.get(kind.id).cloned()).collect();
            Curve::through(kind, &figures)
        };
        let lines = self.measure.lines(&points, lang);
        let gap = |(point, reading): (usize, &Arc<Reading>)| {
            let is_missing =
                reading.is_solved && lines.iter().all(|line| line.exact[point].is_none());
            reading.gap.clone().or_else(|| is_missing.then(|| text::OUT_OF_REACH.say(lang)))
        };
        let strategy = |point: &Option<&Findings>| {
            let words: Vec<_> = (*point)?.strategy.iter().flat_map(|of| of.words.clone()).collect();
            (!words.is_empty()).then(|| lang.sentences(&words))
        };
        let float = |value: &Number| *value.numer() as f64 / *value.denom() as f64;
        Sweep {
            key: setting.key.clone(),
            name: if setting.changes_play {
                setting.label.clone()
            } else {
                say!(lang, text::AS_X, setting = setting.label)
            },
            values: values.iter().map(float).collect(),
            labels: spellings.clone(),
            gaps: readings.iter().enumerate().map(gap).collect(),
            strategies: points.iter().map(strategy).collect(),
            figures: Curves(self.outline.figures.0.iter().map(curve).collect()),
            lines,
        }
    }
}

/// Best play at the first, the middle and the last point where it can be put into words.
fn strategies(sweep: &Sweep, lang: Lang) -> Vec<Note> {
    let told = sweep.labels.iter().zip(&sweep.strategies);
    let told: Vec<_> = told.filter_map(|(at, words)| Some((at, words.as_ref()?))).collect();
    let is_shown = |index: &usize| [0, told.len() / 2, told.len() - 1].contains(index);
    let note = |index: usize| {
        let (at, words) = told[index];
        say!(lang, text::STRATEGY_AT, setting = sweep.name, at = at, words = words).into()
    };
    (0..told.len()).filter(is_shown).map(note).collect()
}

fn gaps(sweep: &Sweep, lang: Lang) -> Option<Note> {
    let (at, cause) =
        sweep.labels.iter().zip(&sweep.gaps).find_map(|(at, gap)| Some((at, gap.as_ref()?)))?;
    let count = sweep.gaps.iter().flatten().count();
    Some(
        say!(
            lang,
            if count == 1 { text::GAP } else { text::GAPS },
            count = count,
            at = at,
            cause = cause
        )
        .into(),
    )
}
