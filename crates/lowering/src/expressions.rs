//! Expressions that leave nothing to chance themselves.

use korokoro_language::program::{
    Builtin, Comprehension, Construct, Entry, Expr, Kind, Op, Scalar,
};
use korokoro_machine::code::{Instruction, Reg};
use korokoro_machine::operators::{Derive, FractionOp, Query, WholeOp};
use korokoro_notation::Comparison;

use crate::Lowering;
use crate::emit::Label;

pub(crate) fn is_word(kind: Kind) -> bool {
    !kind.is_list() && kind != Kind::FRACTION
}

/// The whole number that an expression of fractions stands for, if it is plainly one.
fn as_whole(expr: &Expr) -> Option<&Expr> {
    match &expr.construct {
        Construct::Convert(inner) if is_word(inner.kind) => Some(inner),
        Construct::Constant(number) if *number.denom() == 1 => Some(expr),
        _ => None,
    }
}

impl<'a> Lowering<'a> {
    /// A register with an expression's value. It may be a variable's, and must not be changed.
    pub(crate) fn value(&mut self, expr: &'a Expr) -> Reg {
        let (outer, mark) = (std::mem::replace(&mut self.place, expr.place), self.mark());
        let operands = std::mem::replace(&mut self.first_operand, self.code.reads.len() as u32);
        let value = self.replacement(expr).unwrap_or_else(|| self.evaluate(expr));
        self.fold(mark);
        (self.place, self.first_operand) = (outer, operands);
        value
    }

    pub(crate) fn values(&mut self, exprs: &'a [Expr]) -> Vec<Reg> {
        exprs.iter().map(|expr| self.value(expr)).collect()
    }

    fn evaluate(&mut self, expr: &'a Expr) -> Reg {
        let kind = expr.kind;
        match &expr.construct {
            Construct::Constant(number) => {
                self.constant_of(kind, [*number.numer(), *number.denom()])
            }
            Construct::Param(index) => {
                self.constant_of(kind, [*self.params[*index].numer(), *self.params[*index].denom()])
            }
            Construct::Variable(slot) => {
                let variable = self.frame.variables[*slot];
                self.code.reads.push(variable);
                if self.takes && kind.is_list() { self.copied(variable) } else { variable }
            }
            Construct::Convert(inner) => self.convert(inner, kind),
            Construct::Negate(inner) => {
                let value = self.value(inner);
                self.arithmetic(kind, Op::Subtract, self.zero, value)
            }
            Construct::Arithmetic(first, rest) => {
                let mut left = self.value(first);
                for (op, operand) in rest {
                    let right = self.value(operand);
                    left = self.arithmetic(kind, *op, left, right);
                }
                left
            }
            Construct::Power(base, exponent) => {
                let (base, exponent) = (self.value(base), self.value(exponent));
                self.either_op(kind, (WholeOp::Power, FractionOp::Power), base, exponent)
            }
            Construct::Compare(comparison, a, b) => self.comparison(*comparison, a, b),
            Construct::In(value, list) => {
                let count = self.occurrences(value, list);
                self.compare(Comparison::Greater, count, self.zero)
            }
            Construct::Not(inner) => {
                let holds = self.value(inner);
                self.compare(Comparison::Equal, holds, self.zero)
            }
            Construct::All(_) | Construct::Any(_) => {
                let holds = self.register(kind);
                self.copy(holds, self.zero);
                let fails = self.branch(expr, false);
                self.copy(holds, self.one);
                self.bind(fails);
                holds
            }
            Construct::If(arms, otherwise) => {
                let (to, mut done) = (self.register(kind), Label::new());
                for (condition, value) in arms {
                    let next = self.branch(condition, false);
                    let (mark, value) = (self.mark(), self.value(value));
                    self.deliver(to, value, mark);
                    done.extend(self.skip());
                    self.bind(next);
                }
                let (mark, value) = (self.mark(), self.value(otherwise));
                self.deliver(to, value, mark);
                self.bind(done);
                to
            }
            Construct::Range(..) => {
                let list = self.empty_list(kind);
                self.spread(list, expr, None);
                list
            }
            Construct::List(entries) => {
                let list = self.empty_list(kind);
                for Entry { value, weight } in entries {
                    self.spread(list, value, weight.as_ref());
                }
                list
            }
            Construct::Comprehension(comprehension) => {
                let results = self.empty_list(kind);
                self.comprehend(comprehension, results, &|this, value| this.push(results, value));
                results
            }
            Construct::Index(list, index) => {
                let (list, index) = (self.value(list), self.value(index));
                self.result(kind, Instruction::Index { to: list, list, index })
            }
            Construct::Builtin(builtin, arguments) => self.builtin(kind, *builtin, arguments),
            Construct::Call(function, arguments) => self.call(*function, arguments),
            _ => self.random(expr),
        }
    }

    fn convert(&mut self, inner: &'a Expr, kind: Kind) -> Reg {
        if kind == Kind::WHOLE && inner.kind == Kind::FRACTION {
            return self.round(WholeOp::DivideExactly, inner);
        }
        let value = self.value(inner);
        match (inner.kind.scalar(), kind) {
            (_, Kind::FRACTION) => self.fraction(kind, FractionOp::Copy, value, value),
            (Scalar::Fraction, _) => self.derive(kind, Derive::ToWhole, value, self.zero),
            (_, Kind::List(Scalar::Fraction)) => {
                self.derive(kind, Derive::ToFractions, value, self.zero)
            }
            _ => value,
        }
    }

    /// A quotient of whole numbers is rounded without ever being a fraction.
    fn round(&mut self, op: WholeOp, fraction: &'a Expr) -> Reg {
        if let Construct::Arithmetic(first, rest) = &fraction.construct
            && let [(Op::Divide, second)] = &rest[..]
            && let Some((dividend, divisor)) = as_whole(first).zip(as_whole(second))
        {
            let (dividend, divisor) = (self.value(dividend), self.value(divisor));
            return self.whole(op, dividend, divisor);
        }
        let value = self.value(fraction);
        self.fraction(Kind::WHOLE, FractionOp::Round(op), value, value)
    }

    fn arithmetic(&mut self, kind: Kind, op: Op, a: Reg, b: Reg) -> Reg {
        match (op, kind == Kind::FRACTION) {
            (Op::Add, false) => self.add(a, b),
            (Op::Subtract, false) => self.subtract(a, b),
            (Op::Add, true) => self.fraction(kind, FractionOp::Add, a, b),
            (Op::Subtract, true) => self.fraction(kind, FractionOp::Subtract, a, b),
            (Op::Divide, _) => self.fraction(kind, FractionOp::Divide, a, b),
            (Op::Multiply, _) => {
                self.either_op(kind, (WholeOp::Multiply, FractionOp::Multiply), a, b)
            }
            (Op::Modulo, _) => self.either_op(kind, (WholeOp::Modulo, FractionOp::Modulo), a, b),
        }
    }

    fn either_op(&mut self, kind: Kind, ops: (WholeOp, FractionOp), a: Reg, b: Reg) -> Reg {
        if kind == Kind::FRACTION {
            self.fraction(kind, ops.1, a, b)
        } else {
            self.whole(ops.0, a, b)
        }
    }

    /// Adds to a list some copies of a value, or of each number of a written range.
    pub(crate) fn spread(&mut self, list: Reg, value: &'a Expr, copies: Option<&'a Expr>) {
        let range = match &value.construct {
            Construct::Convert(inner) if value.kind.is_list() => &inner.construct,
            construct => construct,
        };
        let (low, high) = match range {
            Construct::Range(low, high) => (self.value(low), Some(self.value(high))),
            _ => (self.value(value), None),
        };
        let copies = copies.map_or(self.one, |copies| self.value(copies));
        self.emit(match high {
            Some(high) => Instruction::PushRange { list, low, high, copies },
            None => Instruction::Push { list, value: low, copies },
        });
    }

    /// Passes each value of a comprehension to `each`, which may add it to `results`.
    pub(crate) fn comprehend(
        &mut self,
        comprehension: &'a Comprehension,
        results: Reg,
        each: &dyn Fn(&mut Self, Reg),
    ) {
        let Comprehension { list, variable, filter, value } = comprehension;
        let (source, first_read) = (self.value(list), self.code.reads.len() as u32);
        let source = self.derive(list.kind, Derive::Reverse, source, self.zero);
        // A game may stand inside it only if it draws or loops. Its order then matters.
        let traits = |expr| self.survey.expr(expr);
        let stands = filter.iter().chain([value]).map(traits).any(|t| t.draws > 0 || t.loops);
        let feeds = if stands { source } else { results };
        let (to, target) = (self.own_variable(*variable), self.top());
        let done = self.forward(Instruction::Next { to, list: source, feeds, target: 0 });
        let left_out = filter.as_ref().map(|filter| self.branch(filter, false));
        let value = self.value(value);
        each(self, value);
        self.bind(left_out.unwrap_or_default());
        self.emit(Instruction::Jump { target });
        self.bind(done);
        if self.first_read <= first_read {
            self.first_read = self.code.reads.len() as u32;
        }
    }

    /// Moves a comprehension's variable to a new register, so that a constant one can be folded.
    fn own_variable(&mut self, slot: usize) -> Reg {
        let old = self.code.registers[self.frame.variables[slot].index()];
        let new = self.register(old.kind);
        self.code.registers[new.index()].name = old.name;
        self.frame.variables[slot] = new;
        new
    }

    /// A list, or a single value as a list.
    fn listed(&mut self, expr: &'a Expr) -> Reg {
        let value = self.value(expr);
        if expr.kind.is_list() {
            return value;
        }
        let list = self.empty_list(Kind::List(expr.kind.scalar()));
        self.push(list, value);
        list
    }

    fn builtin(&mut self, kind: Kind, builtin: Builtin, arguments: &'a [Expr]) -> Reg {
        match builtin {
            Builtin::Floor => return self.round(WholeOp::DivideDown, &arguments[0]),
            Builtin::Ceil => return self.round(WholeOp::DivideUp, &arguments[0]),
            Builtin::Round => return self.round(WholeOp::DivideNearest, &arguments[0]),
            Builtin::Without => {
                let (list, unwanted) = (self.listed(&arguments[0]), self.listed(&arguments[1]));
                return self.derive(kind, Derive::Without, list, unwanted);
            }
            _ => {}
        }
        let values = self.values(arguments);
        let (first, second) = (values[0], *values.get(1).unwrap_or(&self.zero));
        let query = |this: &mut Self, query| this.query(kind, query, first, second);
        let derive = |this: &mut Self, derive| this.derive(kind, derive, first, second);
        let extreme = |this: &mut Self, ops| {
            values[1..].iter().fold(first, |best, &next| this.either_op(kind, ops, best, next))
        };
        match builtin {
            Builtin::Abs => self.either_op(kind, (WholeOp::Abs, FractionOp::Abs), first, first),
            Builtin::Min if arguments[0].kind.is_list() => query(self, Query::Min),
            Builtin::Max if arguments[0].kind.is_list() => query(self, Query::Max),
            Builtin::Min => extreme(self, (WholeOp::Min, FractionOp::Min)),
            Builtin::Max => extreme(self, (WholeOp::Max, FractionOp::Max)),
            Builtin::Len => query(self, Query::Len),
            Builtin::Sum => query(self, Query::Sum),
            Builtin::Count => query(self, Query::Count),
            Builtin::Straight => query(self, Query::Straight),
            Builtin::Sort => derive(self, Derive::Sort),
            Builtin::Reverse => derive(self, Derive::Reverse),
            Builtin::Unique => derive(self, Derive::Unique),
            Builtin::Highest => derive(self, Derive::Highest),
            Builtin::Lowest => derive(self, Derive::Lowest),
            Builtin::Sets => derive(self, Derive::Sets),
            _ => {
                let list = self.empty_list(kind);
                for (argument, &from) in arguments.iter().zip(&values) {
                    match argument.kind {
                        Kind::List(_) => self.emit(Instruction::Append { list, from }),
                        Kind::One(_) => self.push(list, from),
                    }
                }
                list
            }
        }
    }
}
