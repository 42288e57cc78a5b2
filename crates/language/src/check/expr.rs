//! Expressions, and the operators among them.

use super::Checker;
use super::infer::{FRACTION, Node, TRUTH, WHOLE};
use super::typed::{Type, Typed, common, convert};
use crate::Place;
use crate::error::{Checked, Error, Problem};
use crate::program::{Comparison, Construct, Expr, Kind, Number, Op, Scalar};
use crate::tree;

impl Checker<'_> {
    pub fn expr(&mut self, expr: &tree::Expr) -> Checked<Typed> {
        use tree::Construct as Written;
        let place = expr.place;
        // Levels stand for stack, of which these take more.
        let levels = match expr.construct {
            Written::Call(..) | Written::Pool(_) => 4,
            Written::Builtin(..) => 3,
            _ => 1,
        };
        self.enter(levels, place)?;
        let typed = match &expr.construct {
            Written::Number(tree::Literal { value, .. }) => {
                Ok(self.constant(*value, if value.is_integer() { WHOLE } else { FRACTION }, place))
            }
            Written::Truth(truth) => Ok(self.constant(i64::from(*truth).into(), TRUTH, place)),
            Written::Text(text) => {
                let node = self.inference.text(&[*text]);
                Ok(self.constant((*text as i64).into(), node, place))
            }
            Written::Name(name) => self.read(*name),
            Written::Negate(inner) => self.negate(inner, place),
            Written::Arithmetic(first, rest) => self.arithmetic(first, rest, place),
            Written::Power(base, exponent) => self.power(base, exponent, place),
            Written::Compare(comparison, left, right) => {
                self.compare(*comparison, left, right, place)
            }
            Written::In(value, list) => self.membership(value, list, place),
            Written::Not(inner) => self.not(inner, place),
            Written::All(operands) => self.logic(Construct::All, operands, place),
            Written::Any(operands) => self.logic(Construct::Any, operands, place),
            Written::If(arms, otherwise) => self.if_value(arms, otherwise, place),
            Written::Range(first, last) => self.range(first, last, place),
            Written::List(entries) => self.written_list(entries, place),
            Written::Comprehension(comprehension) => self.comprehension(comprehension, place),
            Written::Index(list, index) => self.entry(list, index, place),
            Written::Call(function, arguments) => self.call(*function, arguments, place),
            Written::Builtin(name, arguments) => self.builtin(*name, arguments, place),
            Written::Pool(pool) => self.roll(pool, false, place),
        };
        self.leave(levels);
        typed
    }

    fn constant(&self, value: Number, node: Node, place: Place) -> Typed {
        self.typed(Construct::Constant(value), Type::one(node), place)
    }

    fn truth(&self, construct: Construct, place: Place) -> Checked<Typed> {
        Ok(self.typed(construct, Type::one(TRUTH), place))
    }

    /// The least that a written number, or a param with a range, can be.
    pub fn least(&self, expr: &tree::Expr) -> Option<Number> {
        match expr.construct {
            tree::Construct::Number(literal) => Some(literal.value),
            _ => Some(self.param(expr)?.range?.0),
        }
    }

    /// Whether it is a number, or a param, that is written with `%`.
    pub fn is_percentage(&self, expr: &tree::Expr) -> bool {
        match expr.construct {
            tree::Construct::Number(literal) => literal.percent,
            _ => self.param(expr).is_some_and(|param| param.percent),
        }
    }

    fn negate(&mut self, inner: &tree::Expr, place: Place) -> Checked<Typed> {
        let inner = self.operand(inner)?;
        let node = self.inference.number(&[inner.node]);
        Ok(self.typed(Construct::Negate(inner.expr), Type::one(node), place))
    }

    fn arithmetic(
        &mut self,
        first: &tree::Expr,
        rest: &[(Op, tree::Expr)],
        place: Place,
    ) -> Checked<Typed> {
        let dice = self.frame.seen.dice;
        let (left, mut operands) = (self.expr(first)?, Vec::new());
        for (op, operand) in rest {
            if *op == Op::Divide && self.frame.seen.dice != dice && !self.frame.rounded {
                return Err(self.dice_in_dividend(first.place.to(operand.place)));
            }
            operands.push((*op, self.expr(operand)?));
        }
        if let [(Op::Add, right)] = &operands[..]
            && (left.ty().is_list || right.ty().is_list)
        {
            let [a, b] = [first.place, rest[0].1.place].map(|place| self.source.text(place));
            let sum = first.place.to(rest[0].1.place);
            return Err(Problem::ListArithmetic.at(sum).offer(format!("join({a}, {b})")));
        }
        if let (tree::Construct::List(entries), [(Op::Multiply, copies)]) = (&first.construct, rest)
            && let [entry] = &entries[..]
        {
            let [value, copies] = [&entry.value, copies].map(|part| self.source.text(part.place));
            return Err(Problem::Foreign("[x: n]").at(place).offer(format!("[{value}: {copies}]")));
        }
        self.chain(left, operands, place)
    }

    fn dice_in_dividend(&self, division: Place) -> Box<Error> {
        let text = self.source.text(division);
        let error = Problem::DiceInDividend.at(division);
        error.offer(format!("floor({text})")).offer(format!("ceil({text})"))
    }

    /// The value that `target op= value` stores.
    pub fn update(
        &mut self,
        target: Typed,
        op: Op,
        value: &tree::Expr,
        place: Place,
    ) -> Checked<Typed> {
        if op == Op::Add && target.ty().is_list {
            let [list, more] =
                [target.expr.place, value.place].map(|place| self.source.text(place));
            return Err(Problem::ListArithmetic
                .at(place)
                .offer(format!("{list} = join({list}, {more})")));
        }
        let value = self.expr(value)?;
        self.chain(target, vec![(op, value)], place)
    }

    /// Operands are whole until the first fraction or division, and fractions from there on.
    fn chain(&mut self, first: Typed, operands: Vec<(Op, Typed)>, place: Place) -> Checked<Typed> {
        let first = self.countable(first, false)?;
        let (mut sources, mut left, mut rest) = (vec![first.node], first.expr, Vec::new());
        for (op, operand) in operands {
            let operand = self.countable(operand, false)?;
            sources.push(if op == Op::Divide { FRACTION } else { operand.node });
            if left.kind == Kind::WHOLE
                && (op == Op::Divide || operand.scalar() == Scalar::Fraction)
            {
                let so_far: Vec<(Op, Expr)> = std::mem::take(&mut rest);
                if let Some((_, last)) = so_far.last() {
                    let place = left.place.to(last.place);
                    left = Expr::new(Construct::Arithmetic(left, so_far), Kind::WHOLE, place);
                }
                left = convert(left, Scalar::Fraction);
            }
            rest.push((op, operand.into(left.kind.scalar())));
        }
        let (kind, node) = (left.kind, self.inference.number(&sources));
        Ok(Typed { expr: Expr::new(Construct::Arithmetic(left, rest), kind, place), node })
    }

    fn power(&mut self, base: &tree::Expr, exponent: &tree::Expr, place: Place) -> Checked<Typed> {
        let stays_whole = self.least(exponent) >= Some(Number::ZERO);
        let (base, exponent) = (self.operand(base)?, self.operand(exponent)?.into(Scalar::Whole));
        let node = self.inference.number(&[if stays_whole { base.node } else { FRACTION }]);
        let base = base.into(self.solution.scalar(node));
        Ok(self.typed(Construct::Power(base, exponent), Type::one(node), place))
    }

    fn compare(
        &mut self,
        comparison: Comparison,
        left: &tree::Expr,
        right: &tree::Expr,
        place: Place,
    ) -> Checked<Typed> {
        let is_equality = matches!(comparison, Comparison::Equal | Comparison::Unequal);
        let side = if is_equality { Self::expr } else { Self::number };
        let (a, b) = (side(self, left)?, side(self, right)?);
        self.agree(&b, a.ty())?;
        self.note_comparison(right, a.node);
        self.note_comparison(left, b.node);
        let scalar = common(&a, &b);
        self.truth(Construct::Compare(comparison, a.into(scalar), b.into(scalar)), place)
    }

    fn membership(
        &mut self,
        value: &tree::Expr,
        list: &tree::Expr,
        place: Place,
    ) -> Checked<Typed> {
        let (a, b) = (self.single(value)?, self.list(list)?);
        self.agree(&a, Type::one(b.node))?;
        match value.construct {
            tree::Construct::Text(_) => self.note_comparison(value, b.node),
            _ => self.note_comparison(list, a.node),
        }
        let scalar = common(&a, &b);
        self.truth(Construct::In(a.into(scalar), b.into(scalar)), place)
    }

    /// Remembers the texts written in `side`, which `other` should be able to hold.
    pub fn note_comparison(&mut self, side: &tree::Expr, other: Node) {
        match &side.construct {
            tree::Construct::Text(text) => self.comparisons.push((*text, side.place, other)),
            tree::Construct::List(entries) => {
                entries.iter().for_each(|entry| self.note_comparison(&entry.value, other));
            }
            _ => {}
        }
    }

    fn not(&mut self, inner: &tree::Expr, place: Place) -> Checked<Typed> {
        let inner = self.condition(inner)?;
        self.truth(Construct::Not(inner), place)
    }

    fn logic(
        &mut self,
        construct: fn(Vec<Expr>) -> Construct,
        operands: &[tree::Expr],
        place: Place,
    ) -> Checked<Typed> {
        let mut conditions = Vec::new();
        for operand in operands {
            // In `x == 1 or 2`, the 2 is meant to be compared too.
            conditions.push(match (self.condition(operand), &operands[0].construct) {
                (Err(error), tree::Construct::Compare(_, left, right))
                    if error.place == operand.place =>
                {
                    let compared = self.source.text((left.place.start..right.place.start).into());
                    return Err(error.offer(compared + &self.source.text(operand.place)));
                }
                (condition, _) => condition?,
            });
        }
        self.truth(construct(conditions), place)
    }

    fn if_value(
        &mut self,
        arms: &[(tree::Expr, tree::Expr)],
        otherwise: &tree::Expr,
        place: Place,
    ) -> Checked<Typed> {
        let (mut ty, mut checked) = (Type::one(self.inference.node(None)), Vec::new());
        for (condition, value) in arms {
            let (condition, value) = (self.condition(condition)?, self.expr(value)?);
            if checked.is_empty() {
                ty.is_list = value.ty().is_list;
            }
            checked.push((condition, self.store(value, ty)?));
        }
        let otherwise = self.expr(otherwise)?;
        let otherwise = self.store(otherwise, ty)?;
        Ok(self.typed(Construct::If(checked, otherwise), ty, place))
    }
}
