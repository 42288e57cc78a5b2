//! Names: which variable or param each one is, and whether it is surely set.

use std::collections::HashMap;

use super::Checker;
use super::infer::WHOLE;
use super::typed::{Type, Typed};
use crate::Place;
use crate::error::{Checked, Error, Problem, Shape, Unused};
use crate::program::{Construct, Expr, Param, Slot, Variable};
use crate::tree::{self, Name};

/// The main body or a function's, while it is being checked.
pub(super) struct Frame<'a> {
    pub body: &'a tree::Body,
    pub locals: Vec<Local>,
    /// By a name's id.
    pub slots: HashMap<usize, Slot>,
    pub set: Set,
    /// For each loop that is open, what is set at every `break`, and at every `continue`.
    pub loops: Vec<(Set, Set)>,
    pub arguments: usize,
    pub result: Option<Type>,
    /// The statement, outside any block, that is being checked.
    pub outermost: Place,
    pub seen: Seen,
    /// Whether this is inside `floor`, `ceil` or `round`.
    pub rounded: bool,
}

pub(super) struct Local {
    /// Where it is first set. Empty if the checker made the variable up.
    pub place: Place,
    pub ty: Type,
    pub used: bool,
    /// The dice whose total it was last set to.
    pub dice: Option<Place>,
}

/// Running counts, which tell what an expression holds by how they move while it is checked.
#[derive(Clone, Copy, Default)]
pub(super) struct Seen {
    pub rolls: usize,
    pub dice: usize,
    pub draws: usize,
}

/// Which slots are set on every path to a point. The default is a point that no path reaches.
#[derive(Clone, Default)]
pub(super) struct Set(Option<Vec<bool>>);

impl Set {
    pub fn is_reached(&self) -> bool {
        self.0.is_some()
    }

    fn has(&self, slot: Slot) -> bool {
        self.0.as_ref().is_none_or(|set| set.get(slot) == Some(&true))
    }

    pub fn add(&mut self, slot: Slot) {
        if let Some(set) = &mut self.0 {
            set.resize(set.len().max(slot + 1), false);
            set[slot] = true;
        }
    }

    /// Lets the paths of `other` come here too.
    pub fn join(&mut self, other: Self) {
        match (&mut self.0, other.0) {
            (Some(ours), Some(theirs)) => {
                ours.truncate(theirs.len());
                ours.iter_mut().zip(theirs).for_each(|(ours, theirs)| *ours &= theirs);
            }
            (ours @ None, theirs) => *ours = theirs,
            (_, None) => {}
        }
    }
}

impl<'a> Frame<'a> {
    pub fn new(body: &'a tree::Body) -> Self {
        Self {
            body,
            locals: Vec::new(),
            slots: HashMap::new(),
            set: Set(Some(Vec::new())),
            loops: Vec::new(),
            arguments: 0,
            result: None,
            outermost: Place::default(),
            seen: Seen::default(),
            rounded: false,
        }
    }

    /// A new variable, which is set. Without a name, nothing can refer to it.
    pub fn declare(&mut self, name: Option<Name>, ty: Type) -> Slot {
        let slot = self.locals.len();
        self.locals.push(Local {
            place: name.map_or_else(Place::default, |name| name.place),
            ty,
            used: true,
            dice: None,
        });
        self.slots.extend(name.map(|name| (name.id, slot)));
        self.set.add(slot);
        slot
    }
}

impl<'a> Checker<'a> {
    /// The index of the param with this name, unless a variable hides it.
    pub fn param_index(&self, name: Name) -> Option<usize> {
        let index = self.tree.params.iter().position(|(param, _)| param.id == name.id);
        index.filter(|_| !self.frame.slots.contains_key(&name.id))
    }

    pub fn param(&self, expr: &tree::Expr) -> Option<&'a Param> {
        let tree::Construct::Name(name) = expr.construct else { return None };
        Some(&self.tree.params[self.param_index(name)?].1)
    }

    pub fn read(&mut self, name: Name) -> Checked<Typed> {
        if let Some(index) = self.param_index(name) {
            self.params[index].1 = true;
            return Ok(self.typed(
                Construct::Param(index),
                Type::one(self.params[index].0),
                name.place,
            ));
        }
        let slot = self.slot(name)?;
        self.frame.locals[slot].used = true;
        Ok(self.variable(slot, name.place))
    }

    pub fn variable(&self, slot: Slot, place: Place) -> Typed {
        self.typed(Construct::Variable(slot), self.frame.locals[slot].ty, place)
    }

    /// The slot of a variable that must have been set.
    pub fn slot(&mut self, name: Name) -> Checked<Slot> {
        self.not_a_param(name)?;
        let sets = |body: &tree::Body| body.assigned.iter().any(|other| other.id == name.id);
        match self.frame.slots.get(&name.id) {
            Some(&slot) if self.frame.set.has(slot) => Ok(slot),
            Some(&slot) => Err(self.unset(name, Some(self.frame.locals[slot].ty))),
            None if sets(&self.tree.main) && !std::ptr::eq(self.frame.body, &self.tree.main) => {
                Err(Problem::HiddenFromFunction(self.source.spelling(name.place)).at(name.place))
            }
            None if sets(self.frame.body) => Err(self.unset(name, None)),
            None => Err(self.unknown_name(name)),
        }
    }

    fn not_a_param(&self, name: Name) -> Checked<()> {
        match self.param_index(name) {
            Some(_) => Err(Problem::AssignsParam(self.source.spelling(name.place)).at(name.place)),
            None => Ok(()),
        }
    }

    /// Offers to give the variable a first value, before the statement that this stands in.
    fn unset(&mut self, name: Name, ty: Option<Type>) -> Box<Error> {
        let spelling = self.source.spelling(name.place);
        let values: &[&str] = match ty.map(|ty| self.shape(ty)) {
            None => &["0", "false", "[]"],
            Some(Shape::Number | Shape::Single) => &["0"],
            Some(Shape::Truth) => &["false"],
            Some(Shape::Text) => &["\"\""],
            Some(_) => &["[]"],
        };
        let statement = self.first_setter(name).before();
        let indent = self.source.text(self.source.indent(statement.start));
        let mut error = Problem::MaybeUnset(spelling.clone()).at(name.place);
        for value in values {
            error = error.offer_at(statement, format!("{spelling} = {value}\n{indent}"));
        }
        error
    }

    /// The statement outside any block that first sets a name, or the present one if that is sooner.
    fn first_setter(&self, name: Name) -> Place {
        let first = self.frame.body.assigned.iter().find(|other| other.id == name.id);
        let start = first.unwrap_or(&name).place.start.min(self.frame.outermost.start);
        let mut places = self.frame.body.statements.iter().map(|statement| statement.place);
        places.rfind(|place| place.start <= start).unwrap_or(self.frame.outermost)
    }

    /// Sets a variable to something of type `ty`, and gives its slot.
    pub fn set(&mut self, name: Name, ty: Type, value: Place) -> Checked<Slot> {
        self.not_a_param(name)?;
        let slot = self.frame.slots.get(&name.id).copied().unwrap_or_else(|| {
            let ty = Type { node: self.inference.node(None), ..ty };
            let slot = self.frame.declare(Some(name), ty);
            self.frame.locals[slot].used = self.source.at(name.place.start) == '_';
            slot
        });
        let own = self.frame.locals[slot].ty;
        if own.is_list != ty.is_list || !self.inference.flow(ty.node, own.node) {
            let (name, holds) = (self.source.spelling(name.place), self.shape(own));
            return Err(Problem::VariableKind { name, holds, found: self.shape(ty) }.at(value));
        }
        self.frame.set.add(slot);
        Ok(slot)
    }

    /// Sets a variable, and gives its slot and the value in its kind.
    pub fn assign(&mut self, name: Name, value: Typed) -> Checked<(Slot, Expr)> {
        let slot = self.set(name, value.ty(), value.expr.place)?;
        self.frame.locals[slot].dice =
            matches!(value.expr.construct, Construct::Roll(_)).then_some(value.expr.place);
        Ok((slot, value.into(self.kind(self.frame.locals[slot].ty).scalar())))
    }

    /// A whole variable that the writer does not see.
    pub fn temporary(&mut self) -> Slot {
        self.frame.declare(None, Type::one(WHOLE))
    }

    /// The frame's variables, once its statements are checked.
    pub fn variables(&mut self) -> Vec<Variable> {
        let mut variables = Vec::new();
        for slot in 0..self.frame.locals.len() {
            let Local { place, ty, used, .. } = self.frame.locals[slot];
            if !used {
                self.note_unused(Unused::Variable, place);
            }
            variables.push(Variable { name: self.source.spelling(place), kind: self.kind(ty) });
        }
        variables
    }
}
