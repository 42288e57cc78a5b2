//! A roll's exact distribution, by convolution and dynamic programming: rolls are never listed.

mod keep;
mod pool;
mod totals;

use std::cmp::Ordering;

use korokoro_base::convolve::TINY;
use korokoro_base::{Budgeted, Chances, Distribution, OverBudget, TableBuilder, Task, Work};
use korokoro_notation::{Expr, ExprKind, Number, Op, Unary, WrittenPool};
pub use pool::{die_chances, pool_chances, sum_chances};

/// The multiply-adds, or their like, that one roll may take: a second or two.
const WORK: u64 = 4_000_000_000;

/// The most that a whole roll may leave out.
const TOLERANCE: f64 = 9e-16;

/// What holding one outcome is charged, so that the budget of work limits memory too.
const OUTCOME_COST: u64 = 500;

/// The cost of comparing one outcome with the other side, and of sorting the result.
const COMPARISON_COST: u64 = 100;

/// The cost of weighting one outcome and merging it into a mixture.
const MIXING_COST: u64 = 50;

pub(crate) async fn solve(
    roll: &Expr,
    most_outcomes: usize,
    work: &Work,
) -> Budgeted<Distribution> {
    work.allow(WORK);
    let tolerance = TOLERANCE / roll.pools().max(1) as f64;
    let Distribution { chances, remainder } = evaluate(roll, tolerance, work).await?;
    if chances.entries().len() > most_outcomes {
        return Err(OverBudget::Memory);
    }
    // Rounding can carry a near certainty past 1.
    let capped = chances.entries().iter().map(|&(outcome, chance)| (outcome, chance.min(1.0)));
    Ok(Distribution { chances: capped.collect(), remainder })
}

/// Each pool in `expr` may leave out `tolerance`.
fn evaluate<'a>(
    expr: &'a Expr,
    tolerance: f64,
    work: &'a Work,
) -> Task<'a, Budgeted<Distribution>> {
    Box::pin(async move {
        let result: Distribution = match &expr.kind {
            ExprKind::Number(value) | ExprKind::Variable(value) => Chances::certain(*value).into(),
            ExprKind::Pool(pool) => written_pool(pool, tolerance, work).await?,
            ExprKind::Unary(unary, inner) => {
                let inner = evaluate(inner, tolerance, work).await?;
                Distribution { chances: inner.chances.map(&|value| unary.apply(value)), ..inner }
            }
            ExprKind::Chain(first, rest) => {
                let mut left = evaluate(first, tolerance, work).await?;
                for (op, operand) in rest {
                    let right = evaluate(operand, tolerance, work).await?;
                    left.chances = combine(&left.chances, *op, &right.chances, work).await?;
                    left.remainder += right.remainder;
                }
                left
            }
        };
        work.charge(result.chances.entries().len() as u64 * OUTCOME_COST).await?;
        Ok(result)
    })
}

/// The mixture of every pool that the computed numbers can make.
async fn written_pool(
    written: &WrittenPool<Expr>,
    tolerance: f64,
    work: &Work,
) -> Budgeted<Distribution> {
    let (mut numbers, mut remainder) = (Vec::new(), 0.0);
    for number in written.numbers() {
        let number = match number {
            Number::Literal(value) => Chances::certain(*value).into(),
            Number::Computed(expr) => evaluate(expr, tolerance, work).await?,
        };
        remainder += number.remainder;
        numbers.push(number.chances);
    }
    let most_dice = numbers[0].entries().last().map_or(1, |&(count, _)| count.max(1));
    let roll = match written.die.roll() {
        Some(roll) => Some(evaluate(roll, tolerance / most_dice as f64, work).await?),
        None => None,
    };

    let (mut pool, mut mixture) = (written.map(|_| 0), TableBuilder::default());
    for mut variant in 0..numbers.iter().map(|chances| chances.entries().len()).product() {
        let mut weight = 1.0;
        for (number, chances) in pool.numbers_mut().zip(&numbers) {
            let entries = chances.entries();
            let (value, chance) = entries[variant % entries.len()];
            (*number, weight, variant) = (value, weight * chance, variant / entries.len());
        }
        let part = pool::solve(&pool, roll.as_ref(), tolerance, work).await?;
        let weighted =
            part.chances.entries().iter().map(|&(total, p)| (total, (weight * p).max(TINY)));
        mixture.add_all(&weighted.collect());
        remainder += weight * part.remainder;
        work.charge(MIXING_COST * (part.chances.entries().len() + numbers.len()) as u64).await?;
        work.hold(mixture.distinct())?;
    }
    Ok(Distribution { chances: mixture.finish(), remainder })
}

async fn combine(left: &Chances, op: Op, right: &Chances, work: &Work) -> Budgeted<Chances> {
    match op {
        Op::Add => left.plus(right, work).await,
        Op::Subtract => left.plus(&right.map(&|value| Unary::Negate.apply(value)), work).await,
        Op::Min | Op::Max | Op::Compare(_) => {
            work.charge(COMPARISON_COST * (left.entries().len() + right.entries().len()) as u64)
                .await?;
            Ok(by_order(left, op, right))
        }
        _ => left.pairwise(right, &|a, b| op.apply(a, b), work).await,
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
