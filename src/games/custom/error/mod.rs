//! A program's errors and notices, in words.

mod fault;
mod problem;
mod text;

pub(super) use fault::Failure;
use korokoro_base::lazy;
use korokoro_language::{Error as Mistake, Notice, Place, Rewrite, Unused, limits};

use crate::settings::{Action, Error, Explain, Note, PACKED, Query, Subject, excerpt};
use crate::text::{Lang, Say, say};

/// More notices than this would bury the results.
const MOST_NOTICES: usize = 5;

/// An error at a place in the program.
fn at(place: Place, message: &dyn Say, subject: &Subject, lang: Lang) -> Error {
    let line = place.line(subject.typed);
    let message = say!(lang, text::AT, name = subject, line = line, message = message);
    Error { place: Some([place.start, place.end]), ..subject.error(message) }
}

impl Explain for Mistake {
    fn explain(&self, subject: &Subject, lang: Lang) -> Error {
        let explain = lazy!(written_errors, with_fixes as fn(&Mistake, &Subject, Lang) -> Error);
        explain.map_or_else(|| subject.error(String::new()), |explain| explain(self, subject, lang))
    }
}

fn with_fixes(mistake: &Mistake, subject: &Subject, lang: Lang) -> Error {
    let fix = |rewrite: &Rewrite| {
        let mended = rewrite.apply(subject.typed);
        Action::set(label(rewrite, &mended), subject.key, &mended)
    };
    let fixes = mistake.rewrites.iter().map(fix).collect();
    Error { fixes, ..at(mistake.place, &problem::in_words(&mistake.problem, lang), subject, lang) }
}

/// The line as a rewrite leaves it, or of a long line the part from about where it changes.
fn label(rewrite: &Rewrite, mended: &str) -> String {
    const LEAD: usize = 12;
    let start = rewrite.place.start + rewrite.text.chars().take_while(|&c| c == '\n').count();
    let (before, after) = mended.split_at(mended.chars().take(start).map(char::len_utf8).sum());
    let before = before.rsplit('\n').next().unwrap_or_default().trim_start();
    let after = after.lines().next().unwrap_or_default();
    let line = format!("{before}{after}");
    match before.char_indices().nth_back(LEAD) {
        _ if excerpt(&line) != line.trim() && rewrite.text.len() > LEAD => excerpt(after),
        Some((cut, _)) if excerpt(&line) != line.trim() => excerpt(&format!("…{}", &line[cut..])),
        _ => excerpt(&line),
    }
}

/// `packed` could not be unpacked.
pub(super) struct BrokenLink;

impl Explain for BrokenLink {
    fn explain(&self, subject: &Subject, lang: Lang) -> Error {
        let changes = Query::of(&[(&format!("-{PACKED}"), &"")]);
        let fixes = vec![Action { label: text::START_AFRESH.say(lang), changes }];
        Error { fixes, ..subject.error(say!(lang, text::BROKEN_LINK, limit = limits::CHARACTERS)) }
    }
}

/// A param's value has more digits than a number may.
pub(super) struct TooFine;

impl Explain for TooFine {
    fn explain(&self, subject: &Subject, lang: Lang) -> Error {
        subject.error(say!(lang, text::TOO_FINE, name = subject))
    }
}

pub(super) fn notices(all: &[Notice], program: &str, lang: Lang) -> Vec<Note> {
    let note = |Notice { place, unused, name }: &Notice| {
        let sentence = match unused {
            Unused::Variable => text::UNUSED_VARIABLE,
            Unused::Param => text::UNUSED_PARAM,
            Unused::Function => text::UNUSED_FUNCTION,
        };
        say!(lang, sentence, line = place.line(program), name = excerpt(name)).into()
    };
    all.iter().take(MOST_NOTICES).map(note).collect()
}
