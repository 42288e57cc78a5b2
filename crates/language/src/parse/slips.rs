//! Where the parser is stuck. Finding out what was meant there is left to the habits, which a
//! browser loads with the wording of errors.

use korokoro_base::lazy;

use super::Parser;
use crate::Place;
use crate::error::{Error, Problem};
use crate::tree::Expr;

pub(super) enum Slip<'a> {
    /// The next token does not fit. It is this problem, unless it is a known habit.
    Unexpected(Problem),
    MissingValue,
    MissingBrace,
    /// With the `if` and all that has been read of it.
    MissingElse(Place),
    /// The opening bracket, and the one that is wanted.
    Unclosed(Place, &'static str),
    Unended,
    Unquoted,
    NotAStatement,
    /// With the variable or the entry.
    NotAnAssignment(Place),
    /// With the middle operand.
    ChainedComparison(&'a Expr),
    /// With the first two operands.
    ChainedPower(Place, Place),
    /// With the dividend.
    DoubleSlash(Place),
    /// With the count.
    UnbracketedCount(Place),
}

impl Parser<'_> {
    pub(super) fn stuck(&mut self, slip: Slip) -> Box<Error> {
        match lazy!(written_errors, diagnose as fn(&mut Parser, Slip) -> Box<Error>) {
            Some(diagnose) => diagnose(self, slip),
            None => Problem::ExpectedStatement.at(self.next.place),
        }
    }
}

fn diagnose(parser: &mut Parser, slip: Slip) -> Box<Error> {
    match slip {
        Slip::Unexpected(problem) => parser.unexpected(problem),
        Slip::MissingValue => parser.missing_value(),
        Slip::MissingBrace => parser.missing_brace(),
        Slip::MissingElse(place) => {
            let elif = parser.foreign_word(parser.look(parser.next.place.start, true));
            elif.unwrap_or_else(|| Problem::IfWithoutElse.at(place))
        }
        Slip::Unclosed(opener, closer) => parser.unclosed(opener, closer),
        Slip::Unended => parser.unended(),
        Slip::Unquoted => parser.unquoted(),
        Slip::NotAStatement => parser.not_a_statement(),
        Slip::NotAnAssignment(target) => parser.not_an_assignment(target),
        Slip::ChainedComparison(middle) => parser.chained_comparison(middle),
        Slip::ChainedPower(base, middle) => parser.chained_power(base, middle),
        Slip::DoubleSlash(dividend) => parser.double_slash(dividend),
        Slip::UnbracketedCount(count) => parser.unbracketed_count(count),
    }
}
