//! Solving a pool or a hand face by face, without ever listing it.
//!
//! Thirty d10 have 200 million sorted lists. But to know the largest set it is enough to ask how
//! many dice show 1, how many of the rest show 2, and so on, remembering only the dice that are left
//! and the largest answer so far.
//!
//! A list of separate rolls is likewise taken one roll at a time.
//!
//! [`plan`] finds what is asked of such a list, and [`deal`] emits the loop over its faces.

mod deal;
mod plan;

use std::rc::Rc;

use korokoro_base::lazy;
use korokoro_language::program::{Comprehension, Construct, Expr, Scalar, Statement};
use korokoro_machine::code::Reg;
use korokoro_machine::operators::Derive;
use korokoro_notation::Die;
use plan::Planner;

use super::chance::falls_plainly;
use super::tree::{contents, count_mentions, walk};
use super::{LOADED, Lowering};

/// The most expressions that may be taken over at one time, as each lookup goes through all.
const MOST_REPLACED: usize = 200;

/// What stands in for an expression.
#[derive(Clone)]
pub(super) enum Replacement<'a> {
    Register(Reg),
    /// The pool or hand itself: deal its faces to the sinks, and then the value is the register.
    Source(Rc<[Sink<'a>]>, Reg),
    /// Something made from one: lower this part for its effects, and then the value is the register.
    Derived(&'a Expr, Reg),
}

/// What is done with each value of a list and its number of copies.
#[derive(Clone)]
pub(super) enum Sink<'a> {
    Map(&'a Comprehension, Vec<Sink<'a>>),
    Unique(Vec<Sink<'a>>),
    Sets(Vec<Sink<'a>>),
    Len(Reg),
    Sum(Reg),
    Count(Reg, &'a Expr),
    Straight(Reg),
    /// Lists the values, and cuts the list down to what its reader needs.
    Collect(Reg, Derive, Keeps<'a>),
}

/// How many of the highest or lowest values are kept.
#[derive(Clone, Copy)]
pub(super) enum Keeps<'a> {
    All,
    One,
    Some(&'a Expr),
}

/// What is known of a list whose values arrive one after another.
#[derive(Clone, Copy)]
struct Stream {
    /// Whether each value arrives once, and in ascending order.
    by_face: bool,
    /// How the list as written is ordered, if it is: as [`Derive::Sort`] or [`Derive::Highest`] leaves it.
    order: Option<Derive>,
}

/// The ways into this module.
pub(crate) struct Hands {
    plan: for<'a> fn(&mut Lowering<'a>, &'a Expr, Stream, &'a [Statement]),
    deal: for<'a> fn(&mut Lowering<'a>, &'a Expr, &[Sink<'a>]),
}

pub(crate) fn hands() -> Option<&'static Hands> {
    const HANDS: &Hands = &Hands {
        plan: |lowering, source, stream, rest| lowering.plan_source(source, stream, rest),
        deal: |lowering, source, sinks| lowering.deal_faces(source, sinks),
    };
    lazy!(hands, HANDS as &'static Hands)
}

impl<'a> Lowering<'a> {
    /// How the values of a random list arrive, if they can one after another.
    fn source(&self, expr: &Expr) -> Option<Stream> {
        let (by_face, order) = match &expr.construct {
            _ if !expr.kind.is_list() || expr.kind.scalar() == Scalar::Fraction => return None,
            Construct::Roll(pool) if matches!(pool.die, Die::Sides(_)) && falls_plainly(pool) => {
                (true, Some(Derive::Sort))
            }
            Construct::Roll(pool) if pool.die.roll().is_some() && pool.keep.is_none() => {
                (false, Some(Derive::Sort))
            }
            Construct::Draw(..) => (true, None),
            Construct::Comprehension(each) if self.survey.expr(&each.value).draws > 0 => {
                (false, None)
            }
            _ => return None,
        };
        Some(Stream { by_face, order })
    }

    pub(super) fn is_replaced(&self, expr: &Expr) -> bool {
        self.replaced.iter().any(|(other, _)| std::ptr::eq(*other, expr))
    }

    pub(super) fn replacement(&mut self, expr: &'a Expr) -> Option<Reg> {
        let (_, found) = self.replaced.iter().rfind(|(other, _)| std::ptr::eq(*other, expr))?;
        Some(match found.clone() {
            Replacement::Register(register) => register,
            Replacement::Source(sinks, register) => {
                (hands().expect(LOADED).deal)(self, expr, &sinks);
                register
            }
            Replacement::Derived(part, register) => {
                self.value(part);
                register
            }
        })
    }

    /// Plans for the pools and hands in the first of the statements that are left in a block.
    pub(super) fn plan_faces(&mut self, rest: &'a [Statement]) {
        let mut sources = Vec::new();
        for expr in contents(&rest[0]).0 {
            walk(expr, &mut |part| {
                sources.extend(self.source(part).map(|stream| (part, stream)));
                true
            });
        }
        for (source, stream) in sources {
            if self.replaced.len() > MOST_REPLACED {
                return;
            }
            (hands().expect(LOADED).plan)(self, source, stream, rest);
        }
    }

    fn plan_source(&mut self, source: &'a Expr, stream: Stream, rest: &'a [Statement]) {
        let in_rest = count_mentions(self.program, rest, self.frame.variables.len());
        let mut planner = Planner { lowering: self, rest, in_rest };
        if let Some((sinks, value)) = planner.plan(source, stream, 0) {
            self.replaced.push((source, Replacement::Source(sinks.into(), value)));
        }
    }
}
