//! A roll's exact distribution, by convolution and dynamic programming: rolls are never listed.

mod keep;
mod pool;

use std::cell::Cell;
use std::cmp::Ordering;

use super::limits;
use super::syntax::{Expr, Form, Op, Unary};
use crate::solve::convolve::TINY;
use crate::solve::{Budgeted, Chances, Task, Work};

/// The most that all cuts together may leave out.
const LEFT_OUT: f64 = 9e-16;

/// A pool is cut at most so often: where its explosions end, and at both ends of each doubling.
const CUTS_A_POOL: usize = 30;

/// What holding one outcome is charged, so that the budget of work limits memory too.
const OUTCOME_COST: u64 = 500;

/// The distribution, and a bound on the chance that it leaves out.
pub(super) async fn solve(roll: &Expr, work: &Work) -> Budgeted<(Chances, f64)> {
    work.allow(limits::WORK);
    let cut = LEFT_OUT / (CUTS_A_POOL * roll.pools().max(1)) as f64;
    let solver = Solver { work, cut, left_out: Cell::new(0.0) };
    let chances = solver.evaluate(roll, 1.0).await?;
    Ok((chances, solver.left_out.get()))
}

struct Solver<'a> {
    work: &'a Work,
    /// The most that one cut may leave out of the whole roll.
    cut: f64,
    left_out: Cell<f64>,
}

impl Solver<'_> {
    /// `copies` is how many times one trial rolls `expr`, each a chance to meet what was cut.
    fn evaluate<'a>(&'a self, expr: &'a Expr, copies: f64) -> Task<'a, Budgeted<Chances>> {
        Box::pin(async move {
            let chances = match &expr.form {
                Form::Number(number) => Chances::certain(*number),
                Form::Pool(pool) => self.pool(pool, copies).await?,
                Form::Unary(unary, inner) => {
                    self.evaluate(inner, copies).await?.map(&|v| unary.apply(v))
                }
                Form::Chain(first, rest) => {
                    let mut left = self.evaluate(first, copies).await?;
                    for (op, operand) in rest {
                        left =
                            self.combine(&left, *op, self.evaluate(operand, copies).await?).await?;
                    }
                    left
                }
            };
            self.work.charge(chances.entries().len() as u64 * OUTCOME_COST).await?;
            Ok(chances)
        })
    }

    async fn combine(&self, left: &Chances, op: Op, right: Chances) -> Budgeted<Chances> {
        match op {
            Op::Add => left.plus(&right, self.work).await,
            Op::Subtract => {
                left.plus(&right.map(&|value| Unary::Negate.apply(value)), self.work).await
            }
            Op::Min | Op::Max | Op::Compare(_) => {
                self.work
                    .charge(100 * (left.entries().len() + right.entries().len()) as u64)
                    .await?;
                Ok(by_order(left, op, &right))
            }
            _ => left.pairwise(&right, &|a, b| op.apply(a, b), self.work).await,
        }
    }

    /// Records that a part which one trial rolls `copies` times has lost `chance`.
    fn leave_out(&self, chance: f64, copies: f64) {
        self.left_out.set(self.left_out.get() + chance * copies);
    }

    /// Leaves out one of `among` cases if its chance is negligible, and says whether it did.
    fn neglect(&self, chance: f64, among: usize, copies: f64) -> bool {
        let negligible = chance * copies * (among as f64) < self.cut;
        self.leave_out(if negligible { chance } else { 0.0 }, copies);
        negligible
    }

    /// Cuts the negligible ends off a distribution that has no last outcome anyway.
    fn trim(&self, chances: Chances, copies: f64) -> Chances {
        let negligible = |entries: &mut dyn Iterator<Item = &(i64, f64)>| {
            let (mut count, mut sum) = (0, 0.0);
            while let Some((_, chance)) =
                entries.next().filter(|(_, p)| (sum + p) * copies < self.cut)
            {
                (count, sum) = (count + 1, sum + chance);
            }
            self.leave_out(sum, copies);
            count
        };
        let entries = chances.entries();
        let (low, high) = (negligible(&mut entries.iter()), negligible(&mut entries.iter().rev()));
        Chances::new(entries[low..entries.len() - high].to_vec())
    }
}

/// An operator whose result depends only on the lesser or the greater operand, and on which
/// that is. Each outcome then meets the other side as a whole, not outcome by outcome.
fn by_order(left: &Chances, op: Op, right: &Chances) -> Chances {
    let beaten = if op == Op::Min { Ordering::Greater } else { Ordering::Less };
    let mut results = Vec::new();
    for (ours, theirs, swapped) in [(left, right, false), (right, left, true)] {
        let (mut ours, mut theirs) = (ours.entries().to_vec(), theirs.entries().to_vec());
        if beaten == Ordering::Greater {
            ours.reverse();
            theirs.reverse();
        }
        let (mut theirs, mut passed) = (theirs.into_iter().peekable(), 0.0);
        for (value, chance) in ours {
            while let Some((_, other)) = theirs.next_if(|other| other.0.cmp(&value) == beaten) {
                passed += other;
            }
            // Any beaten value stands for all of them. A tie is counted on the first pass.
            let tied = theirs
                .peek()
                .filter(|other| other.0 == value && !swapped)
                .map_or(0.0, |other| other.1);
            for (other, weight) in [(value + beaten as i64, passed), (value, tied)] {
                let result = if swapped { op.apply(other, value) } else { op.apply(value, other) };
                results.extend((weight > 0.0).then_some((result, (chance * weight).max(TINY))));
            }
        }
    }
    Chances::new(results)
}
