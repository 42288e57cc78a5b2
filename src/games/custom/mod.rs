//! Any game that a reader writes in the rules language.

mod answer;
mod charts;
mod error;
mod examples;
mod from_dice;
mod one;
mod series;
mod settings;
mod strategy;
mod text;
mod unbegun;
mod values;
mod verdict;

use std::borrow::Cow;
use std::sync::Arc;

pub(super) use from_dice::open_as_rules;
use korokoro_base::{Counts, lazy};
use korokoro_evaluator::{Evaluator, Tally};
use korokoro_language::program::Scalar;

use super::game::{About, Evidence, Game, Presenter};
use super::info::{Built, Info, USUAL_TRIALS};
use super::source::Source;
use super::trial::Trial;
use crate::plot::{Chart, Selection, Tab};
use crate::report::{Context, Findings, Focus};
use crate::settings::{Domain, Invalid, Note, Problem, RULES, Settings, excerpt};
use crate::text::{Lang, Text, say};
use settings::Written;
use strategy::Advice;

pub(super) const INFO: Info = Info {
    name: "custom",
    title: text::TITLE,
    gist: None,
    rules: text::RULES,
    why: text::WHY,
    guide: examples::GUIDE,
    trials: USUAL_TRIALS,
    counts_since: 3,
    keys: &[RULES, "target"],
    opening: "",
    examples: &[],
    programs: examples::PROGRAMS,
    source: None,
    read: |settings| {
        let read = lazy!(written, read as fn(Text, &mut Settings) -> Built);
        read.ok_or(Invalid)?(examples::PROGRAMS[0].0, settings)
    },
};

fn read(default: Text, settings: &mut Settings) -> Built {
    let written = settings::rules(default, settings)?;
    WrittenGame::read(written, None, settings)
}

/// A gallery game. `rules` come from its source, and not from the query.
pub(super) fn fixed(rules: &str, source: Source, settings: &mut Settings) -> Built {
    // The programs are tested, so only a chunk that has yet to load can stop one.
    let written = settings::Programs.parse(rules).map_err(|_| Invalid)?;
    WrittenGame::read(written, Some(source), settings)
}

struct WrittenGame {
    written: Written,
    /// The texts of a gallery game.
    source: Option<Source>,
    evaluator: Evaluator,
    target: Option<i64>,
    /// For a game with choices.
    advice: Option<Box<dyn Advice>>,
}

impl WrittenGame {
    /// The game of a program, with its params and its target.
    fn read(written: Written, source: Option<Source>, settings: &mut Settings) -> Built {
        let params = settings::params(&written.program, source, settings);
        let target = settings::target(&written.program, settings);
        let advice = (!written.program.choices.is_empty()).then(|| strategy::advice(settings));
        let evaluator = Evaluator::new(written.program.clone(), params?);
        if !evaluator.is_solvable() {
            return Err(Invalid);
        }
        Ok(Arc::new(Self {
            written,
            source,
            evaluator,
            target: target?,
            advice: advice.transpose()?,
        }))
    }
}

impl Presenter for WrittenGame {
    fn question(&self, lang: Lang) -> String {
        let title = self.written.program.title.clone().filter(|title| !title.trim().is_empty());
        title.unwrap_or_else(|| say!(lang, text::QUESTION))
    }

    fn revise(&self, about: &mut About, _: Lang) {
        let program = &self.written.program;
        if program.title.is_some() || !program.notes.is_empty() {
            about.rules.clone_from(&program.notes);
        }
    }

    fn notices(&self, lang: Lang) -> Vec<Note> {
        error::notices(&self.written.notices, &self.written.text, lang)
    }

    fn default_trials(&self, _: u64) -> Option<u64> {
        self.evaluator.default_trials()
    }

    fn focus(&self, lang: Lang) -> Focus {
        let program = &self.written.program;
        let (series, name) = (&program.series[0], excerpt(&program.series[0].name));
        // The first text may be a placeholder, such as "", that no game ends with.
        let named = series.texts.iter().find(|&&text| !program.texts[text].is_empty());
        match (series.scalar, named) {
            (Scalar::Truth, _) => {
                Focus { name: say!(lang, text::CHANCE_OF, name = name), outcome: Some(1) }
            }
            (Scalar::Text, Some(&text)) => Focus {
                name: say!(lang, text::CHANCE_OF, name = excerpt(&program.texts[text])),
                outcome: Some(text as i64),
            },
            _ => Focus { name: say!(lang, text::MEAN_OF, name = name), outcome: None },
        }
    }

    fn trial(&self, strategy: &[u8]) -> Option<Box<dyn Trial>> {
        Some(Box::new(unbegun::Unbegun::new(&self.written, &self.evaluator, strategy)))
    }

    fn tabs(&self, lang: Lang) -> Vec<Tab> {
        self.charts().iter().map(|chart| self.tab(chart, lang)).collect()
    }

    fn chart<'a>(
        &self,
        selection: &Selection,
        findings: &'a Findings,
        context: Context,
    ) -> Chart<'a> {
        self.describe(&self.charts()[selection.tab], findings, context)
    }
}

impl Game for WrittenGame {
    type Rules = Evaluator;

    fn rules(&self) -> &Evaluator {
        &self.evaluator
    }

    fn findings(&self, evidence: &Evidence<Evaluator>, context: Context) -> Findings {
        let (lang, count) = (context.lang, self.written.program.series.len());
        let series: Vec<_> =
            (0..count).map(|index| self.series(index, evidence, context)).collect();
        // A strategy needs the room.
        let is_brief = self.written.program.goal.is_some();
        let mut verdict = match self.source.and_then(|source| answer::answer(source, &series, lang))
        {
            Some(answer) => {
                let reaching = verdict::reaching(&series[0], self.target, context);
                lang.sentences(&[answer, reaching.unwrap_or_default()])
            }
            None => verdict::verdict(&series, self.target, is_brief, context),
        };
        let mut notes = self.notes(&series, evidence, lang);
        let solved = evidence.solution.strategy.as_ref();
        let advice = self.advice.as_ref();
        let policies = advice.map(|advice| advice.policies(self, solved, lang)).unwrap_or_default();
        if let (Some(advice), Some(_), [_, ..]) = (advice, solved, &evidence.solution.series[..]) {
            let remarks;
            (verdict, remarks) = advice.tell(&verdict, &policies, lang);
            notes.splice(..0, remarks);
        } else if verdict.is_empty() && !notes.is_empty() {
            verdict = notes.remove(0);
        }
        Findings {
            verdict,
            figures: series[0].figures.clone(),
            series,
            notes: notes.into_iter().map(Note::from).collect(),
            strategy: policies,
            side_by_side: true,
            mixed_units: self.source.is_some(),
            ..Findings::default()
        }
    }

    fn main_counts(tally: &Tally) -> Option<Cow<'_, Counts>> {
        Some(Cow::Borrowed(&tally.series.first()?.counts))
    }

    fn failure(&self, evidence: &Evidence<Evaluator>) -> Option<(&'static str, Problem)> {
        let played = evidence.tally.as_ref().and_then(|tally| tally.fault.as_ref());
        let fault = evidence.solution.fault.as_ref().or(played)?.clone();
        Some((RULES, Arc::new(error::Failure { fault, program: self.written.program.clone() })))
    }
}
