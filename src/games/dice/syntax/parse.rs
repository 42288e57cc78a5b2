//! The grammar above a pool, loosest first:
//!
//! ```text
//! rolls   = test { ";" test }
//! test    = sum [ comparison sum ]
//! sum     = product { ("+" | "-") product }
//! product = unary { ("*" | "/") unary }
//! unary   = ("-" | "+") unary | number | pool | function | "(" test ")"
//! ```

use super::cursor::Cursor;
use super::{Checked, Die, Expr, Fault, Form, Op, Place, Pool, Unary};
use crate::games::dice::{limits, text};
use crate::text::{Lang, say};

/// Reads rolls with `;` between them.
pub(in crate::games::dice) fn parse(typed: &str, lang: Lang) -> Checked<Vec<Expr>> {
    if typed.chars().nth(limits::CHARACTERS).is_some() {
        let message = say!(lang, text::TOO_LONG, limit = limits::CHARACTERS);
        return Err(Fault::new(limits::CHARACTERS..limits::CHARACTERS + 1, message));
    }
    let mut cursor = Cursor::new(typed, lang);
    let mut rolls = vec![cursor.test()?];
    while cursor.eat(";") && cursor.peek().is_some() {
        let roll = cursor.test()?;
        if rolls.len() == limits::ROLLS {
            return Err(Fault::new(
                roll.place.0,
                say!(lang, text::TOO_MANY_ROLLS, limit = limits::ROLLS),
            ));
        }
        rolls.push(roll);
    }
    match cursor.peek() {
        None => Ok(rolls),
        Some('<' | '>' | '=') => Err(cursor.fault_ahead(text::SECOND_COMPARISON)),
        Some(_) => Err(cursor.fault_ahead(text::TRAILING)),
    }
}

type Operand = fn(&mut Cursor) -> Checked<Expr>;

impl Cursor {
    fn expr(&self, start: usize, form: Form) -> Expr {
        Expr { form, place: Place(start..self.at) }
    }

    fn chain(&self, first: Expr, rest: Vec<(Op, Expr)>) -> Expr {
        if rest.is_empty() {
            first
        } else {
            self.expr(first.place.0.start, Form::Chain(first.into(), rest))
        }
    }

    fn operators(
        &mut self,
        signs: &[(&str, Op)],
        operand: Operand,
    ) -> Checked<(Expr, Vec<(Op, Expr)>)> {
        let (first, mut rest) = (operand(self)?, Vec::new());
        while let Some(&(_, op)) = signs.iter().find(|(sign, _)| self.eat(sign)) {
            rest.push((op, operand(self)?));
        }
        Ok((first, rest))
    }

    fn test(&mut self) -> Checked<Expr> {
        let left = self.sum()?;
        let Some(comparison) = self.comparison() else { return Ok(left) };
        let right = self.sum()?;
        Ok(self.chain(left, vec![(Op::Compare(comparison), right)]))
    }

    fn sum(&mut self) -> Checked<Expr> {
        let (first, rest) =
            self.operators(&[("+", Op::Add), ("-", Op::Subtract)], Self::product)?;
        Ok(self.chain(first, rest))
    }

    fn factors(&mut self) -> Checked<(Expr, Vec<(Op, Expr)>)> {
        self.operators(&[("*", Op::Multiply), ("/", Op::DivideDown)], Self::unary)
    }

    fn product(&mut self) -> Checked<Expr> {
        let (first, rest) = self.factors()?;
        Ok(self.chain(first, rest))
    }

    /// All recursion passes through here, so this is where depth is limited.
    fn unary(&mut self) -> Checked<Expr> {
        let start = self.next_place();
        if self.depth > limits::NESTING {
            return Err(Fault::new(
                start..start + 1,
                say!(self.lang, text::TOO_DEEP, limit = limits::NESTING),
            ));
        }
        self.depth += 1;
        let form = self.operand(start)?;
        self.depth -= 1;
        Ok(self.expr(start, form))
    }

    fn operand(&mut self, start: usize) -> Checked<Form> {
        if self.eat("-") {
            return Ok(Form::Unary(Unary::Negate, self.unary()?.into()));
        }
        if self.eat("+") {
            return Ok(self.unary()?.form);
        }
        if self.sees_digit() || self.peek() == Some('d') {
            return self.number_or_pool(start);
        }
        let Some(name) =
            ["rep", "min", "max", "abs", "floor", "ceil", ""].into_iter().find(|name| {
                if name.is_empty() { self.peek() == Some('(') } else { self.eat(name) }
            })
        else {
            return Err(self.fault_ahead(text::EXPECTED_ROLL));
        };
        self.expect("(")?;
        let form = match name {
            "rep" => return self.repetition(start),
            "min" => self.extreme(Op::Min)?,
            "max" => self.extreme(Op::Max)?,
            "abs" => Form::Unary(Unary::Abs, self.test()?.into()),
            "floor" => self.division(start, Op::DivideDown)?,
            "ceil" => self.division(start, Op::DivideUp)?,
            _ => self.test()?.form,
        };
        self.expect(")")?;
        Ok(form)
    }

    fn repetition(&mut self, start: usize) -> Checked<Form> {
        let count = self.number(text::THE_DICE, 1..=limits::DICE)?;
        self.expect(",")?;
        let roll = self.test()?;
        self.expect(")")?;
        self.modifiers(start, Pool::new(count as u32, Die::Roll(roll)))
    }

    fn extreme(&mut self, op: Op) -> Checked<Form> {
        let (first, rest) = self.operators(&[(",", op)], Self::test)?;
        if rest.is_empty() {
            return Err(self.fault_ahead(text::NEEDS_TWO));
        }
        Ok(Form::Chain(first.into(), rest))
    }

    /// The inside of `floor` or `ceil`: a product that ends in its only division.
    fn division(&mut self, start: usize, op: Op) -> Checked<Form> {
        let (first, mut rest) = self.factors()?;
        let divisions = rest.iter().filter(|(op, _)| *op == Op::DivideDown).count();
        match rest.pop() {
            Some((Op::DivideDown, divisor))
                if divisions == 1 && matches!(self.peek(), Some(')') | None) =>
            {
                Ok(Form::Chain(self.chain(first, rest).into(), vec![(op, divisor)]))
            }
            _ => Err(self.fault(start, text::ONE_DIVISION)),
        }
    }
}
