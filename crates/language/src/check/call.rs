//! A program's own functions. Each is checked once for each combination of its arguments' kinds.
//!
//! Whole numbers and fractions are one kind here, so that a chain of calls cannot multiply.

use super::Checker;
use super::infer::WHOLE;
use super::scope::Frame;
use super::typed::{Type, Typed};
use crate::Place;
use crate::error::{Checked, Problem};
use crate::program::{Construct, Function};
use crate::tree;

#[derive(Clone)]
pub(super) struct Instance {
    /// In the program's functions.
    index: usize,
    arguments: Vec<Type>,
    result: Type,
    /// How many levels it adds to a call.
    height: usize,
}

impl Checker<'_> {
    pub fn call(
        &mut self,
        function: usize,
        arguments: &[tree::Expr],
        place: Place,
    ) -> Checked<Typed> {
        let written = &self.tree.functions[function];
        let (name, count) = (written.name.place, written.arguments.len());
        if self.unfinished[function] {
            return Err(Problem::Recursion(self.source.spelling(name)).at(place));
        }
        if arguments.len() != count {
            let names = written.arguments.iter().map(|name| self.source.spelling(name.place));
            let usage =
                format!("{}({})", self.source.spelling(name), names.collect::<Vec<_>>().join(", "));
            return Err(Problem::Arguments(usage).at(place));
        }
        let mut values = Vec::new();
        for argument in arguments {
            values.push(self.expr(argument)?);
        }
        let instance =
            self.instance(function, &values.iter().map(Typed::ty).collect::<Vec<_>>())?;
        self.reach(self.depth + instance.height, place)?;
        self.frame.seen.rolls += usize::from(self.program.functions[instance.index].rolls);

        let mut arguments = Vec::new();
        for (value, &ty) in values.into_iter().zip(&instance.arguments) {
            arguments.push(self.store(value, ty)?);
        }
        Ok(self.typed(Construct::Call(instance.index, arguments), instance.result, place))
    }

    fn instance(&mut self, function: usize, arguments: &[Type]) -> Checked<Instance> {
        let mut key = vec![function];
        for ty in arguments {
            let class = self.inference.class(ty.node).map(|class| class as usize);
            // Entries of no known class yet are told apart by their root, which is above any class.
            key.push(class.unwrap_or(self.inference.root(ty.node)) * 2 + usize::from(ty.is_list));
        }
        if let Some(instance) = self.instances.get(&key) {
            return Ok(instance.clone());
        }
        let instance = self.instantiate(function, arguments)?;
        // A function that returns `[]` takes its kind from each call's own use.
        if self.inference.class(instance.result.node).is_some() {
            self.instances.insert(key, instance.clone());
        }
        Ok(instance)
    }

    fn instantiate(&mut self, function: usize, given: &[Type]) -> Checked<Instance> {
        let written = &self.tree.functions[function];
        let mut frame = Frame::new(&written.body);
        frame.arguments = given.len();
        let mut arguments = Vec::new();
        for (&name, given) in written.arguments.iter().zip(given) {
            let ty = Type { node: self.inference.node(None), ..*given };
            self.inference.unify(given.node, ty.node);
            frame.declare(Some(name), ty);
            arguments.push(ty);
        }

        let (caller, deepest) = (std::mem::replace(&mut self.frame, frame), self.deepest);
        (self.called[function], self.unfinished[function], self.deepest) = (true, true, self.depth);
        let (depth, body) = (self.depth, self.body());
        let frame = std::mem::replace(&mut self.frame, caller);
        let height = self.deepest - depth;
        (self.unfinished[function], self.depth) = (false, depth);
        self.deepest = self.deepest.max(deepest);

        let (body, name) = (body?, self.source.spelling(written.name.place));
        let Some(result) = frame.result.filter(|_| !frame.set.is_reached()) else {
            return Err(Problem::MissingReturn(name).at(written.name.place));
        };
        let (kind, rolls) = (self.kind(result), frame.seen.rolls > 0);
        self.program.functions.push(Function {
            name,
            arguments: given.len(),
            result: kind,
            body,
            rolls,
        });
        Ok(Instance { index: self.program.functions.len() - 1, arguments, result, height })
    }

    /// Nothing gives the kinds of a function that is never called. It is tried with numbers, for
    /// the errors that would be errors with any arguments.
    pub fn uncalled_functions(&mut self) -> Checked<()> {
        for (index, function) in self.tree.functions.iter().enumerate() {
            if self.called[index] {
                continue;
            }
            let numbers = vec![Type::one(WHOLE); function.arguments.len()];
            if let Err(error) = self.instantiate(index, &numbers)
                && matches!(
                    error.problem,
                    Problem::UnknownName { .. }
                        | Problem::UnknownFunction { .. }
                        | Problem::MaybeUnset(_)
                        | Problem::HiddenFromFunction(_)
                        | Problem::AssignsParam(_)
                        | Problem::Recursion(_)
                        | Problem::MissingReturn(_)
                        | Problem::Arguments(_)
                        | Problem::DrawFromArgument(_)
                )
            {
                return Err(error);
            }
        }
        Ok(())
    }
}
