//! What is found by solving or playing.

use std::sync::Arc;

use korokoro_base::lazy;
use korokoro_evaluator::{Amount, Fault, Problem};
use korokoro_language::{Program, limits};

use super::text;
use crate::games::custom::values::{number, value};
use crate::settings::{Error, Explain, Style, Subject, excerpt};
use crate::text::{Lang, Round, Say, Text, say};

/// Enough of a list to recognise it.
const MOST_ENTRIES: usize = 12;

pub(crate) struct Failure {
    pub fault: Fault,
    pub program: Arc<Program>,
}

impl Explain for Failure {
    fn explain(&self, subject: &Subject, lang: Lang) -> Error {
        let explain =
            lazy!(written_errors, Failure::with_values as fn(&Failure, &Subject, Lang) -> Error);
        explain.map_or_else(|| subject.error(String::new()), |explain| explain(self, subject, lang))
    }
}

impl Failure {
    fn with_values(&self, subject: &Subject, lang: Lang) -> Error {
        let Fault { place, problem, variables } = &self.fault;
        let value = |held| value(held, MOST_ENTRIES, &self.program, lang);
        let message = match &variables[..] {
            [(name, a), (_, b)] if *problem == Problem::Hidden => {
                say!(lang, text::HIDDEN, word = excerpt(name), a = value(a), b = value(b))
            }
            [] => problem.say(lang),
            _ => {
                let held = variables
                    .iter()
                    .map(|(name, held)| format!("{} = {}", excerpt(name), value(held)));
                let values = say!(lang, text::VALUES, values = held.collect::<Vec<_>>());
                lang.sentences(&[problem.say(lang), values])
            }
        };
        super::at(*place, &message, subject, lang)
    }
}

impl Say for Problem {
    fn say(&self, lang: Lang) -> String {
        let words = lazy!(written_errors, in_words as fn(&Problem, Lang) -> String);
        words.map(|words| words(self, lang)).unwrap_or_default()
    }
}

fn in_words(problem: &Problem, lang: Lang) -> String {
    let of = |sentence: Text, value| say!(lang, sentence, value = number(value));
    let sentence = match *problem {
        Problem::NotWhole(value) => return of(text::NOT_WHOLE, value),
        Problem::Chance(value) => return of(text::BAD_CHANCE, value),
        Problem::Negative(amount, value) => {
            let what = match amount {
                Amount::Repeats => text::THE_REPEATS,
                Amount::Copies => text::THE_COPIES,
                Amount::Weight => text::THE_WEIGHT,
                Amount::Cards => text::THE_CARDS,
                Amount::Entries => text::THE_ENTRIES,
            };
            return say!(lang, text::NEGATIVE, what = what, value = number(value));
        }
        Problem::Index { index, len } => return say!(lang, text::INDEX, index = index, len = len),
        Problem::ShortDeck { left: 0, .. } => text::EMPTY_DECK,
        Problem::ShortDeck { wanted, left } => {
            return say!(lang, text::SHORT_DECK, wanted = wanted, left = left);
        }
        Problem::Percentages(total) => {
            return say!(lang, text::PERCENTAGES, word = Style::Percent.spell(&total.into()));
        }
        Problem::ListTooLong => return say!(lang, text::LIST_TOO_LONG, limit = limits::ENTRIES),
        Problem::TooManySteps => {
            return say!(lang, text::TOO_MANY_STEPS, limit = Round(limits::STEPS));
        }
        Problem::Dice(problem) => return problem.say(lang),
        Problem::TooLarge => text::GROWS_TOO_LARGE,
        Problem::DivisionByZero => text::DIVISION_BY_ZERO,
        Problem::EmptyList => text::EMPTY_LIST,
        Problem::NoWeight => text::NO_WEIGHT,
        Problem::NeverEnds => text::NEVER_ENDS,
        Problem::OutOfMemory => text::OUT_OF_MEMORY,
        Problem::NeverGiven => text::NEVER_GIVEN,
        Problem::NoMoves => text::NO_MOVES,
        Problem::UnboundedGoal => text::UNBOUNDED_GOAL,
        Problem::Hidden => text::HIDDEN_COUNT,
    };
    sentence.say(lang)
}
