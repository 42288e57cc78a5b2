//! Operators, loosest first:
//!
//! ```text
//! expr       = all { "or" all }
//! all        = negation { "and" negation }
//! negation   = "not" negation | comparison
//! comparison = range [ ("==" | "=" | "!=" | "<" | "<=" | ">" | ">=" | "in") range ]
//! range      = sum [ ".." sum ]
//! sum        = product { ("+" | "-") product }
//! product    = unary { ("*" | "/" | "mod") unary }
//! unary      = "-" unary | operand [ "^" { "-" } operand ]
//! ```

use super::Parser;
use super::slips::Slip;
use crate::Place;
use crate::error::{Checked, Problem};
use crate::program::{Comparison, Op};
use crate::token::Token;
use crate::tree::{Construct, Expr, Literal, Term};

const COMPARISONS: [(&str, Comparison); 7] = [
    ("==", Comparison::Equal),
    ("=", Comparison::Equal),
    ("!=", Comparison::Unequal),
    ("<", Comparison::Less),
    ("<=", Comparison::AtMost),
    (">", Comparison::Greater),
    (">=", Comparison::AtLeast),
];

type Operand<P> = fn(&mut P) -> Checked<Expr>;

impl Parser<'_> {
    /// An expression in which `x = 1` is an error.
    pub fn expression(&mut self) -> Checked<Expr> {
        self.comparing(false)
    }

    /// An expression in which `x = 1` is a comparison.
    pub fn condition(&mut self) -> Checked<Expr> {
        self.comparing(true)
    }

    fn comparing(&mut self, compares: bool) -> Checked<Expr> {
        let outer = std::mem::replace(&mut self.context.compares, compares);
        let expr = self.any()?;
        self.context.compares = outer;
        Ok(expr)
    }

    /// The expression that began at `start`, and ends with the last token.
    pub fn expr(&self, start: Place, construct: Construct) -> Expr {
        Box::new(Term { construct, place: self.since(start) })
    }

    /// An expression that reads `=` as its surroundings do.
    pub fn any(&mut self) -> Checked<Expr> {
        self.logic("or", Self::all, Construct::Any)
    }

    fn all(&mut self) -> Checked<Expr> {
        self.logic("and", Self::negation, Construct::All)
    }

    fn logic(
        &mut self,
        word: &str,
        operand: Operand<Self>,
        construct: fn(Vec<Expr>) -> Construct,
    ) -> Checked<Expr> {
        let first = operand(self)?;
        if !self.next.is(word) {
            return Ok(first);
        }
        let (start, mut operands) = (first.place, vec![first]);
        while self.eat_operator(word) {
            operands.push(operand(self)?);
        }
        Ok(self.expr(start, construct(operands)))
    }

    /// The operand of a sign that has just been taken.
    fn prefixed(&mut self, operand: Operand<Self>) -> Checked<Expr> {
        let outer = self.descend()?;
        let inner = operand(self)?;
        self.context = outer;
        Ok(inner)
    }

    fn negation(&mut self) -> Checked<Expr> {
        let start = self.next.place;
        if !self.eat_operator("not") {
            return self.comparison();
        }
        let inner = self.prefixed(Self::negation)?;
        Ok(self.expr(start, Construct::Not(inner)))
    }

    fn comparison(&mut self) -> Checked<Expr> {
        let left = self.range()?;
        let start = left.place;
        let assignable =
            self.last.token == Token::Name || matches!(left.construct, Construct::Index(..));
        if self.next.is("=") && assignable && !self.context.compares {
            return Err(Problem::AssignmentInValue.at(self.next.place).offer("=="));
        }
        if self.next.is("not") && self.look(self.next.place.end, false).is("in") {
            let error = Problem::Foreign("not x in list").at(self.next.place);
            let moved = format!("not {}", self.source.text(start));
            return Err(error.offer_at(start.to(self.next.place), moved));
        }
        let comparison = COMPARISONS.iter().find(|(sign, _)| self.eat_operator(sign));
        if comparison.is_none() && !self.eat_operator("in") {
            return Ok(left);
        }
        let right = self.range()?;
        if self.next.is("in") || COMPARISONS.iter().any(|(sign, _)| self.next.is(sign)) {
            return Err(self.stuck(Slip::ChainedComparison(&right)));
        }
        let construct = match comparison {
            Some(&(_, comparison)) => Construct::Compare(comparison, left, right),
            None => Construct::In(left, right),
        };
        Ok(self.expr(start, construct))
    }

    fn range(&mut self) -> Checked<Expr> {
        let first = self.sum()?;
        if !self.eat_operator("..") {
            return Ok(first);
        }
        let last = self.sum()?;
        Ok(self.expr(first.place, Construct::Range(first, last)))
    }

    fn sum(&mut self) -> Checked<Expr> {
        self.arithmetic(&[("+", Op::Add), ("-", Op::Subtract)], Self::product)
    }

    fn product(&mut self) -> Checked<Expr> {
        let signs = [("*", Op::Multiply), ("/", Op::Divide), ("mod", Op::Modulo)];
        let product = self.arithmetic(&signs, Self::unary)?;
        if self.next.is("//") {
            Err(self.stuck(Slip::DoubleSlash(product.place)))
        } else {
            Ok(product)
        }
    }

    fn arithmetic(&mut self, signs: &[(&str, Op)], operand: Operand<Self>) -> Checked<Expr> {
        let (first, mut rest) = (operand(self)?, Vec::new());
        while let Some(&(_, op)) = signs.iter().find(|(sign, _)| self.eat_operator(sign)) {
            rest.push((op, operand(self)?));
        }
        if rest.is_empty() {
            return Ok(first);
        }
        Ok(self.expr(first.place, Construct::Arithmetic(first, rest)))
    }

    pub fn unary(&mut self) -> Checked<Expr> {
        if self.next.is("-") {
            return self.negative(Self::unary);
        }
        let base = self.operand()?;
        if !self.eat_operator("^") {
            return Ok(base);
        }
        let exponent = self.exponent()?;
        if self.next.is("^") {
            return Err(self.stuck(Slip::ChainedPower(base.place, exponent.place)));
        }
        Ok(self.expr(base.place, Construct::Power(base, exponent)))
    }

    pub fn exponent(&mut self) -> Checked<Expr> {
        if self.next.is("-") { self.negative(Self::exponent) } else { self.operand() }
    }

    fn negative(&mut self, operand: Operand<Self>) -> Checked<Expr> {
        let start = self.advance();
        self.skip_lines();
        let inner = self.prefixed(operand)?;
        let construct = match inner.construct {
            Construct::Number(literal) => {
                Construct::Number(Literal { value: -literal.value, ..literal })
            }
            _ => Construct::Negate(inner),
        };
        Ok(self.expr(start, construct))
    }
}
