//! Expressions while they are being checked, and what can be asked of their kinds.

use super::Checker;
use super::infer::{Class, Node, TRUTH, WHOLE};
use crate::Place;
use crate::error::{Checked, Error, Problem, Shape};
use crate::program::{Construct, Expr, Kind, Scalar};
use crate::tree;

/// A kind that may not be settled yet. Whether something is a list is always known at once.
#[derive(Clone, Copy)]
pub(super) struct Type {
    pub is_list: bool,
    /// Of the value, or of the list's entries.
    pub node: Node,
}

impl Type {
    pub fn one(node: Node) -> Self {
        Self { is_list: false, node }
    }

    pub fn list(node: Node) -> Self {
        Self { is_list: true, node }
    }
}

pub(super) struct Typed {
    pub expr: Expr,
    pub node: Node,
}

impl Typed {
    pub fn ty(&self) -> Type {
        Type { is_list: self.expr.kind.is_list(), node: self.node }
    }

    pub fn scalar(&self) -> Scalar {
        self.expr.kind.scalar()
    }

    /// The expression, converted if its scalar kind is another.
    pub fn into(self, scalar: Scalar) -> Expr {
        convert(self.expr, scalar)
    }
}

pub(super) fn convert(expr: Expr, scalar: Scalar) -> Expr {
    let kind = if expr.kind.is_list() { Kind::List(scalar) } else { Kind::One(scalar) };
    let place = expr.place;
    match expr.construct {
        _ if expr.kind == kind => expr,
        Construct::Constant(value) if value.is_integer() => {
            Expr::new(Construct::Constant(value), kind, place)
        }
        _ => Expr::new(Construct::Convert(expr), kind, place),
    }
}

/// The scalar kind in which two values of one class meet.
pub(super) fn common(a: &Typed, b: &Typed) -> Scalar {
    if b.scalar() == Scalar::Fraction { Scalar::Fraction } else { a.scalar() }
}

impl Checker<'_> {
    pub fn kind(&self, ty: Type) -> Kind {
        let scalar = self.solution.scalar(ty.node);
        if ty.is_list { Kind::List(scalar) } else { Kind::One(scalar) }
    }

    pub fn typed(&self, construct: Construct, ty: Type, place: Place) -> Typed {
        Typed { expr: Expr::new(construct, self.kind(ty), place), node: ty.node }
    }

    pub fn shape(&mut self, ty: Type) -> Shape {
        let settled = match self.solution.scalar(ty.node) {
            Scalar::Text => Some(Class::Text),
            _ => None,
        };
        match (self.inference.class(ty.node).or(settled), ty.is_list) {
            (Some(Class::Number), false) => Shape::Number,
            (Some(Class::Truth), false) => Shape::Truth,
            (Some(Class::Text), false) => Shape::Text,
            (None, false) => Shape::Single,
            (Some(Class::Number), true) => Shape::Numbers,
            (Some(Class::Truth), true) => Shape::Truths,
            (Some(Class::Text), true) => Shape::Texts,
            (None, true) => Shape::List,
        }
    }

    pub fn mismatch(&mut self, expected: Shape, value: &Typed) -> Box<Error> {
        Problem::Mismatch { expected, found: self.shape(value.ty()) }.at(value.expr.place)
    }

    /// Makes `value` of the same kind as `ty`, as far as a writer can tell.
    pub fn agree(&mut self, value: &Typed, ty: Type) -> Checked<()> {
        if value.ty().is_list == ty.is_list && self.inference.unify(value.node, ty.node) {
            return Ok(());
        }
        let expected = self.shape(ty);
        Err(self.mismatch(expected, value))
    }

    /// `value` as it goes into something of type `ty`.
    pub fn store(&mut self, value: Typed, ty: Type) -> Checked<Expr> {
        self.agree(&value, ty)?;
        self.inference.flow(value.node, ty.node);
        Ok(value.into(self.solution.scalar(ty.node)))
    }

    /// `value` as an entry of a list, or as a list of entries.
    pub fn gather(&mut self, value: Typed, node: Node) -> Checked<Expr> {
        let ty = Type { node, ..value.ty() };
        self.store(value, ty)
    }

    pub fn list(&mut self, expr: &tree::Expr) -> Checked<Typed> {
        let value = self.expr(expr)?;
        if value.ty().is_list { Ok(value) } else { Err(self.not_a_list(&value)) }
    }

    pub fn not_a_list(&mut self, value: &Typed) -> Box<Error> {
        let dice = match value.expr.construct {
            Construct::Roll(_) => Some(value.expr.place),
            Construct::Variable(slot) => self.frame.locals[slot].dice,
            _ => None,
        };
        let Some(dice) = dice else { return self.mismatch(Shape::List, value) };
        let listed = format!("pool({})", self.source.text(dice));
        Problem::TotalForList.at(value.expr.place).offer_at(dice, listed)
    }

    pub fn single(&mut self, expr: &tree::Expr) -> Checked<Typed> {
        let value = self.expr(expr)?;
        if value.ty().is_list { Err(self.mismatch(Shape::Single, &value)) } else { Ok(value) }
    }

    /// A number that is not a truth.
    pub fn number(&mut self, expr: &tree::Expr) -> Checked<Typed> {
        let value = self.expr(expr)?;
        self.agree(&value, Type::one(WHOLE))?;
        Ok(value)
    }

    /// A number that must turn out whole.
    pub fn whole(&mut self, expr: &tree::Expr) -> Checked<Expr> {
        Ok(self.number(expr)?.into(Scalar::Whole))
    }

    /// A number or, if `is_list`, a list of them, for arithmetic. Truths count as 1 and 0.
    pub fn countable(&mut self, value: Typed, is_list: bool) -> Checked<Typed> {
        let is_text = matches!(self.shape(value.ty()), Shape::Text | Shape::Texts);
        if is_text || value.ty().is_list != is_list {
            return Err(self.mismatch(if is_list { Shape::Numbers } else { Shape::Number }, &value));
        }
        let scalar = if value.scalar() == Scalar::Truth { Scalar::Whole } else { value.scalar() };
        Ok(Typed { node: value.node, expr: value.into(scalar) })
    }

    pub fn operand(&mut self, expr: &tree::Expr) -> Checked<Typed> {
        let value = self.expr(expr)?;
        self.countable(value, false)
    }

    pub fn condition(&mut self, expr: &tree::Expr) -> Checked<Expr> {
        let value = self.expr(expr)?;
        if self.agree(&value, Type::one(TRUTH)).is_ok() {
            return Ok(value.expr);
        }
        let (shape, text) = (self.shape(value.ty()), self.source.text(expr.place));
        let error = Problem::NotACondition(shape).at(expr.place);
        Err(match shape {
            _ if value.ty().is_list => error.offer(format!("len({text}) > 0")),
            Shape::Number if self.is_percentage(expr) => error.offer(format!("chance({text})")),
            Shape::Number if !matches!(expr.construct, tree::Construct::Number(_)) => {
                error.offer(format!("{text} != 0"))
            }
            _ => error,
        })
    }
}
