//! Expressions.

use std::cmp::Ordering;

use korokoro_language::program::{Builtin, Comparison, Construct, Entry, Expr, Number, Op, Scalar};

use super::{Exact, Game, Outcome, Replay, Stop, Value};
use crate::as_float;

const LARGEST: i128 = 10i128.pow(15);
const LONGEST: usize = 10_000;

pub(super) fn require(holds: bool, problem: &'static str) -> Outcome<()> {
    if holds { Ok(()) } else { Err(Stop::Fault(problem)) }
}

fn small(number: Exact) -> Outcome<Exact> {
    require(number.numer().abs() <= LARGEST && *number.denom() <= LARGEST, "TooLarge")?;
    Ok(number)
}

fn widen(number: Number) -> Exact {
    Exact::new((*number.numer()).into(), (*number.denom()).into())
}

pub(super) fn whole(count: usize) -> Exact {
    Exact::from(count as i128)
}

fn truth(holds: bool) -> Value {
    vec![whole(holds.into())]
}

pub(super) fn position(index: Exact, list: &Value) -> Outcome<usize> {
    require(Exact::ONE <= index && index <= whole(list.len()), "Index")?;
    Ok(index.to_integer() as usize - 1)
}

pub(super) fn passes(comparison: Comparison, ordering: Ordering) -> bool {
    match comparison {
        Comparison::Less => ordering.is_lt(),
        Comparison::Equal => ordering.is_eq(),
        Comparison::AtMost => ordering.is_le(),
        Comparison::Greater => ordering.is_gt(),
        Comparison::Unequal => ordering.is_ne(),
        Comparison::AtLeast => ordering.is_ge(),
    }
}

fn arithmetic(op: Op, a: Exact, b: Exact) -> Outcome<Exact> {
    require(b != Exact::ZERO || !matches!(op, Op::Divide | Op::Modulo), "DivisionByZero")?;
    small(match op {
        Op::Add => a + b,
        Op::Subtract => a - b,
        Op::Multiply => a * b,
        Op::Divide => a / b,
        Op::Modulo => (a % b + b) % b,
    })
}

fn remove(list: &mut Value, unwanted: Exact) {
    if let Some(index) = list.iter().position(|&entry| entry == unwanted) {
        list.remove(index);
    }
}

fn builtin(builtin: Builtin, arguments: &[Value]) -> Outcome<Value> {
    let (first, all) = (&arguments[0], arguments.concat());
    let mut sorted = first.clone();
    sorted.sort();
    let mut unique = sorted.clone();
    unique.dedup();
    let count = |wanted: &Exact| whole(first.iter().filter(|&entry| entry == wanted).count());
    Ok(match builtin {
        Builtin::Floor => vec![first[0].floor()],
        Builtin::Ceil => vec![first[0].ceil()],
        Builtin::Round => vec![first[0].round()],
        Builtin::Abs => vec![first[0].max(-first[0])],
        Builtin::Min => vec![all.into_iter().min().ok_or(Stop::Fault("EmptyList"))?],
        Builtin::Max => vec![all.into_iter().max().ok_or(Stop::Fault("EmptyList"))?],
        Builtin::Len => vec![whole(first.len())],
        Builtin::Sum => vec![first.iter().try_fold(Exact::ZERO, |sum, entry| small(sum + entry))?],
        Builtin::Count => vec![count(&arguments[1][0])],
        Builtin::Sort => sorted,
        Builtin::Reverse => all.into_iter().rev().collect(),
        Builtin::Unique => unique,
        Builtin::Highest | Builtin::Lowest => {
            require(arguments[1][0] >= Exact::ZERO, "Negative")?;
            if builtin == Builtin::Highest {
                sorted.reverse();
            }
            sorted.into_iter().take(arguments[1][0].to_integer() as usize).collect()
        }
        Builtin::Sets => {
            let mut sets: Value = unique.iter().map(count).collect();
            sets.sort_by(|a, b| b.cmp(a));
            sets
        }
        Builtin::Straight => {
            let run =
                |low: &Exact| (0..).take_while(|&i| first.contains(&(low + whole(i)))).count();
            vec![whole(first.iter().map(run).max().unwrap_or(0))]
        }
        Builtin::Join => all,
        Builtin::Without => {
            let mut left = first.clone();
            arguments[1].iter().for_each(|&unwanted| remove(&mut left, unwanted));
            left
        }
    })
}

impl<'a> Replay<'a> {
    pub(super) fn value(&mut self, expr: &Expr, game: &mut Game<'a>) -> Outcome<Value> {
        let value = self.unchecked(expr, game)?;
        let is_whole = value.iter().all(Exact::is_integer);
        require(is_whole || !matches!(expr.construct, Construct::Convert(_)), "NotWhole")?;
        require(value.len() <= LONGEST, "ListTooLong")?;
        let below = |end| value.iter().all(|entry| (Exact::ZERO..whole(end)).contains(entry));
        let fits = match expr.kind.scalar() {
            Scalar::Truth => is_whole && below(2),
            Scalar::Text => is_whole && below(self.program.texts.len()),
            Scalar::Whole => is_whole,
            Scalar::Fraction => true,
        };
        assert!(fits && (expr.kind.is_list() || value.len() == 1), "{value:?} from {expr:?}");
        Ok(value)
    }

    pub(super) fn one(&mut self, expr: &Expr, game: &mut Game<'a>) -> Outcome<Exact> {
        Ok(self.value(expr, game)?[0])
    }

    pub(super) fn holds(&mut self, expr: &Expr, game: &mut Game<'a>) -> Outcome<bool> {
        Ok(self.one(expr, game)? == Exact::ONE)
    }

    pub(super) fn amount(&mut self, expr: &Expr, game: &mut Game<'a>) -> Outcome<usize> {
        self.one(expr, game)?.to_integer().try_into().map_err(|_| Stop::Fault("Negative"))
    }

    pub(super) fn branch<'b, T>(
        &mut self,
        arms: &'b [(Expr, T)],
        otherwise: &'b T,
        game: &mut Game<'a>,
    ) -> Outcome<&'b T> {
        for (condition, arm) in arms {
            if self.holds(condition, game)? {
                return Ok(arm);
            }
        }
        Ok(otherwise)
    }

    fn values(&mut self, exprs: &[Expr], game: &mut Game<'a>) -> Outcome<Vec<Value>> {
        exprs.iter().map(|expr| self.value(expr, game)).collect()
    }

    fn unchecked(&mut self, expr: &Expr, game: &mut Game<'a>) -> Outcome<Value> {
        Ok(match &expr.construct {
            Construct::Constant(number) => vec![widen(*number)],
            Construct::Param(index) => vec![widen(self.program.params[*index].default)],
            Construct::Variable(slot) => {
                game.variables[*slot].clone().expect("a variable that is set")
            }
            Construct::Convert(inner) => self.value(inner, game)?,
            Construct::Negate(inner) => vec![-self.one(inner, game)?],
            Construct::Arithmetic(first, rest) => {
                let mut result = self.one(first, game)?;
                for (op, operand) in rest {
                    result = arithmetic(*op, result, self.one(operand, game)?)?;
                }
                vec![result]
            }
            Construct::Power(base, exponent) => {
                let (base, exponent) =
                    (self.one(base, game)?, self.one(exponent, game)?.to_integer());
                let op = if exponent < 0 { Op::Divide } else { Op::Multiply };
                vec![
                    (0..exponent.abs())
                        .try_fold(Exact::ONE, |power, _| arithmetic(op, power, base))?,
                ]
            }
            Construct::Compare(comparison, a, b) => {
                truth(passes(*comparison, self.value(a, game)?.cmp(&self.value(b, game)?)))
            }
            Construct::In(value, list) => {
                let value = self.one(value, game)?;
                truth(self.value(list, game)?.contains(&value))
            }
            Construct::Not(inner) => truth(!self.holds(inner, game)?),
            Construct::All(operands) | Construct::Any(operands) => {
                let decisive = matches!(expr.construct, Construct::Any(_));
                for operand in operands {
                    if self.holds(operand, game)? == decisive {
                        return Ok(truth(decisive));
                    }
                }
                truth(!decisive)
            }
            Construct::If(arms, otherwise) => {
                let arm = self.branch(arms, otherwise, game)?;
                self.value(arm, game)?
            }
            Construct::Range(first, last) => {
                let range =
                    self.one(first, game)?.to_integer()..=self.one(last, game)?.to_integer();
                range.take(LONGEST + 1).map(Exact::from).collect()
            }
            Construct::List(entries) => {
                let mut list = Vec::new();
                for Entry { value, weight } in entries {
                    let values = self.value(value, game)?;
                    let copies =
                        weight.as_ref().map_or(Ok(1), |weight| self.amount(weight, game))?;
                    list.extend(values.into_iter().flat_map(|value| vec![value; copies]));
                }
                list
            }
            Construct::Comprehension(each) => {
                let mut list = Vec::new();
                for entry in self.value(&each.list, game)? {
                    game.variables[each.variable] = Some(vec![entry]);
                    if each.filter.as_ref().map_or(Ok(true), |filter| self.holds(filter, game))? {
                        list.push(self.one(&each.value, game)?);
                    }
                }
                game.variables[each.variable] = None;
                list
            }
            Construct::Index(list, index) => {
                let list = self.value(list, game)?;
                vec![list[position(self.one(index, game)?, &list)?]]
            }
            Construct::Builtin(which, arguments) => {
                builtin(*which, &self.values(arguments, game)?)?
            }
            Construct::Call(function, arguments) => {
                let arguments = self.values(arguments, game)?;
                self.call(*function, arguments)?
            }
            Construct::Roll(pool) => self.roll(pool, expr.kind.is_list(), game)?,
            Construct::Chance(chance) => {
                let chance = self.one(chance, game)?;
                require(Exact::ZERO <= chance && chance <= Exact::ONE, "Chance")?;
                truth(self.weighted(&[Exact::ONE - chance, chance].map(|p| as_float(&p)))? == 1)
            }
            Construct::Pick(list) => {
                let list = self.value(list, game)?;
                require(!list.is_empty(), "EmptyList")?;
                vec![list[self.uniform(list.len())?]]
            }
            Construct::PickWeighted { entries, percent } => self.pick(entries, *percent, game)?,
            Construct::Shuffle(list) => {
                let mut list = self.value(list, game)?;
                let count = list.len();
                self.draw(&mut list, count)?
            }
            Construct::Draw(slot, count) => {
                let count = count.as_ref().map_or(Ok(1), |count| self.amount(count, game))?;
                self.draw(game.variables[*slot].as_mut().unwrap(), count)?
            }
        })
    }

    fn pick(&mut self, entries: &[Entry], percent: bool, game: &mut Game<'a>) -> Outcome<Value> {
        let (mut values, mut weights) = (Vec::new(), Vec::new());
        for Entry { value, weight } in entries {
            values.extend(self.value(value, game)?);
            let weight = weight.as_ref().map_or(Ok(Exact::ONE), |weight| self.one(weight, game))?;
            require(weight >= Exact::ZERO, "Negative")?;
            weights.resize(values.len(), weight);
        }
        let total: Exact = weights.iter().sum();
        require(!percent || total == Exact::ONE, "Percentages")?;
        require(total > Exact::ZERO, "NoWeight")?;
        Ok(vec![values[self.weighted(&weights.iter().map(as_float).collect::<Vec<_>>())?]])
    }

    fn draw(&mut self, deck: &mut Value, count: usize) -> Outcome<Value> {
        require(count <= deck.len(), "ShortDeck")?;
        let mut hand = Vec::new();
        for _ in 0..count {
            let card = deck[self.uniform(deck.len())?];
            remove(deck, card);
            hand.push(card);
        }
        Ok(hand)
    }
}
