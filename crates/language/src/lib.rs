//! The rules language: text → tokens → tree → checked [`Program`]. docs/language.md defines it.
//!
//! ```
//! let compiled = korokoro_language::compile("show 2d6 >= 7 as \"A hit\"").unwrap();
//! assert_eq!(compiled.program.series[0].name, "A hit");
//! ```

mod check;
mod error;
mod highlight;
mod letters;
pub mod limits;
mod parse;
mod place;
pub mod program;
mod source;
mod token;
mod tree;

use std::mem::discriminant;

pub use error::{Error, Notice, Problem, Rewrite, Shape, Unused};
pub use highlight::{Class, completions, highlight};
use korokoro_base::lazy;
pub use parse::is_reserved_key;
pub use place::Place;
pub use program::Program;

use error::Checked;
use source::Source;

#[derive(Clone, Debug, PartialEq)]
pub struct Compiled {
    pub program: Program,
    /// In the order of the text.
    pub notices: Vec<Notice>,
}

/// Reads and checks a program, as far as its first error.
pub fn compile(text: &str) -> Result<Compiled, Error> {
    read(text).map_err(|mut error| {
        if let Some(sift) = lazy!(written_errors, keep_working_rewrites as fn(&mut Error, &str)) {
            sift(&mut error, text);
        }
        *error
    })
}

fn read(text: &str) -> Checked<Compiled> {
    let limit = limits::CHARACTERS;
    if text.chars().nth(limit).is_some() {
        return Err(Problem::TooLong.at((limit..limit + 1).into()));
    }
    let source = Source::new(text);
    check::check(&parse::parse(&source)?, &source)
}

/// Tries each rewrite, so that the rest of the crate may guess at them freely. Those that make the
/// whole program right are best. Failing that, one may leave an error somewhere else.
fn keep_working_rewrites(error: &mut Error, text: &str) {
    let (mut complete, mut partial) = (Vec::new(), Vec::new());
    for rewrite in std::mem::take(&mut error.rewrites) {
        let mended = rewrite.apply(text);
        match read(&mended) {
            Ok(_) => complete.push(rewrite),
            Err(next) if is_another(&next, error, &rewrite, &mended) => partial.push(rewrite),
            Err(_) => {}
        }
    }
    error.rewrites = if complete.is_empty() { partial } else { complete };
}

/// Whether the error that is left after a rewrite has a cause of its own.
fn is_another(next: &Error, first: &Error, rewrite: &Rewrite, mended: &str) -> bool {
    let is_alike = discriminant(&next.problem) == discriminant(&first.problem);
    let is_habit = matches!(next.problem, Problem::Foreign(_) | Problem::Braces)
        || is_alike && !matches!(next.problem, Problem::MissingOperator);
    let is_apart = |place: Place| {
        let lines = place.line(mended)..=place.after().line(mended);
        !place.touches(next.place) && (is_habit || !lines.contains(&next.place.line(mended)))
    };
    // Braces are put around lines that nothing has read yet.
    let is_inside =
        first.problem == Problem::Braces && next.place.line(mended) > first.place.line(mended);
    is_inside
        || [rewrite.place, first.place].map(|place| rewrite.moves(place)).into_iter().all(is_apart)
}
