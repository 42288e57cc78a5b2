//! The program, and the settings that it declares.

use std::sync::Arc;

use korokoro_language::program::{Param, Scalar};
use korokoro_language::{Compiled, Notice, Program, compile, limits};

use super::{error, text};
use crate::games::source::Source;
use crate::settings::{
    Control, Domain, Label, Labelled, Number, Numbers, PACKED, Problem, RULES, Read, Setting,
    Settings, Style, Texts, Whole,
};
use crate::text::{Lang, Say, Text};

pub(super) const TARGET: Setting<Whole> =
    Setting::new("target", text::TARGET, Whole(-limits::VALUE, limits::VALUE), "")
        .only_for_reading();

/// A slider without a `step` has at least this many stops.
const FEWEST_STOPS: f64 = 20.0;

/// A program, and the text that it was typed as.
pub(super) struct Written {
    pub text: String,
    pub program: Arc<Program>,
    pub notices: Vec<Notice>,
}

pub(super) struct Programs;

impl Domain for Programs {
    type Value = Written;

    fn parse(&self, typed: &str) -> Result<Written, Problem> {
        let Compiled { program, notices } =
            compile(typed).map_err(|error| Arc::new(error) as Problem)?;
        Ok(Written { text: typed.into(), program: program.into(), notices })
    }

    fn spell(&self, written: &Written) -> String {
        written.text.clone()
    }

    /// A program is too long for a title or a caption.
    fn describe(&self, _: &Written, _: Lang) -> Option<String> {
        Some(String::new())
    }

    fn control(&self, _: Option<&Written>, _: Lang) -> Control {
        Control::Rules
    }
}

pub(super) fn rules(default: Text, settings: &mut Settings) -> Read<Written> {
    let default = default.say(settings.lang).into();
    let written =
        settings.read(&Setting { default, ..Setting::new(RULES, text::RULES_LABEL, Programs, "") });
    // A query unpacks whatever it can.
    if settings.query.values(PACKED).next().is_some() {
        return Err(settings.refuse(RULES, Arc::new(error::BrokenLink)));
    }
    written
}

/// Each param's value, as the evaluator takes it.
pub(super) fn params(
    program: &Program,
    source: Option<Source>,
    settings: &mut Settings,
) -> Read<Vec<Number>> {
    let all: Vec<_> =
        program.params.iter().map(|param| value(param, program, source, settings)).collect();
    all.into_iter().collect()
}

fn value(
    param: &Param,
    program: &Program,
    source: Option<Source>,
    settings: &mut Settings,
) -> Read<Number> {
    if param.scalar == Scalar::Text {
        // A gallery game's links are the same in every language.
        let spell = |word: &str| source.map_or(word, |source| source.english(word)).to_owned();
        let labels: Vec<_> = param.words.iter().map(|&word| program.texts[word].clone()).collect();
        let words =
            Labelled { words: Texts(labels.iter().map(|label| spell(label)).collect()), labels };
        let default = spell(&program.texts[param.default.to_integer() as usize]);
        let index = settings.read(&setting(param, words, default))?;
        return Ok((param.words[index] as i64).into());
    }
    let numbers = numbers(param);
    let value = settings.read(&setting(param, numbers, numbers.spell(&param.default)))?;
    if value.numer().abs().max(*value.denom()) > limits::VALUE {
        return Err(settings.refuse(&param.name, Arc::new(error::TooFine)));
    }
    Ok(value)
}

fn setting<D>(param: &Param, domain: D, default: String) -> Setting<D> {
    let label = param.label.clone().filter(|label| !label.trim().is_empty());
    let label = Label::Written(label.unwrap_or_else(|| param.name.clone()));
    Setting {
        key: param.name.clone().into(),
        label,
        domain,
        default: default.into(),
        changes_play: true,
    }
}

fn numbers(param: &Param) -> Numbers {
    let (min, max) = param.range.unwrap_or(((-limits::VALUE).into(), limits::VALUE.into()));
    let style = match param.scalar {
        Scalar::Whole => Style::Whole,
        _ if param.percent => Style::Percent,
        _ => Style::Decimal,
    };
    Numbers { min, max, step: param.step.unwrap_or_else(|| usual_step(param)), style }
}

/// The largest power of ten that leaves enough stops, and reaches the default if one does.
fn usual_step(param: &Param) -> Number {
    if param.scalar == Scalar::Whole {
        return Number::ONE;
    }
    let float = |number: Number| *number.numer() as f64 / *number.denom() as f64;
    let width = param.range.map_or(1.0, |(min, max)| float(max) - float(min));
    let powers = || (0..=9).map(|places| 10i64.pow(places));
    let enough = powers().find(|&parts| width * parts as f64 >= FEWEST_STOPS).unwrap_or(1);
    let reaching = powers().find(|parts| parts % param.default.denom() == 0).unwrap_or(1);
    Number::new_raw(1, enough.max(reaching))
}

/// Only numbers can reach a target, and a param may have taken its key.
pub(super) fn has_target(program: &Program) -> bool {
    let is_number = |scalar| matches!(scalar, Scalar::Whole | Scalar::Fraction);
    program.series.iter().any(|series| is_number(series.scalar))
        && !program.params.iter().any(|param| param.name.eq_ignore_ascii_case(&TARGET.key))
}

pub(super) fn target(program: &Program, settings: &mut Settings) -> Read<Option<i64>> {
    if has_target(program) { settings.optional(&TARGET) } else { Ok(None) }
}
