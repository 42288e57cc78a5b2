//! Making lists, and reading their entries.

use super::Checker;
use super::infer::{Node, WHOLE};
use super::typed::{Type, Typed};
use crate::Place;
use crate::error::{Checked, Problem};
use crate::program::{Comprehension, Construct, Entry, Expr};
use crate::tree;

impl Checker<'_> {
    pub fn range(&mut self, first: &tree::Expr, last: &tree::Expr, place: Place) -> Checked<Typed> {
        let construct = Construct::Range(self.whole(first)?, self.whole(last)?);
        Ok(self.typed(construct, Type::list(WHOLE), place))
    }

    pub fn written_list(&mut self, entries: &[tree::Entry], place: Place) -> Checked<Typed> {
        let (node, mut checked) = (self.inference.node(None), Vec::new());
        for entry in entries {
            let rolls = self.frame.seen.rolls;
            let value = self.listed(entry, node).map_err(|error| match error.problem {
                Problem::NestedList if error.place == entry.value.place => {
                    let inside = self.source.text((place.start + 1..place.end - 1).into());
                    error.offer_at(place, format!("join({inside})"))
                }
                _ => error,
            })?;
            let Some(weight) = &entry.weight else {
                checked.push(Entry { value, weight: None });
                continue;
            };
            if self.frame.seen.rolls != rolls {
                let error = Problem::RepeatedRoll.at(entry.value.place);
                let [roll, count] = [&entry.value, weight].map(|part| self.source.text(part.place));
                let afresh = format!("[{roll} for i in 1..{count}]");
                return Err(if entries.len() == 1 { error.offer_at(place, afresh) } else { error });
            }
            if matches!(weight.construct, tree::Construct::Number(literal) if !literal.value.is_integer())
            {
                return Err(Problem::WeightOutsidePick.at(weight.place));
            }
            checked.push(Entry { value, weight: Some(self.whole(weight)?) });
        }
        Ok(self.typed(Construct::List(checked), Type::list(node), place))
    }

    /// A single value or a written range, in a list whose entries are `node`.
    pub fn listed(&mut self, entry: &tree::Entry, node: Node) -> Checked<Expr> {
        let value = self.expr(&entry.value)?;
        if value.ty().is_list && !matches!(entry.value.construct, tree::Construct::Range(..)) {
            return Err(Problem::NestedList.at(entry.value.place));
        }
        self.gather(value, node)
    }

    pub fn comprehension(&mut self, written: &tree::Comprehension, place: Place) -> Checked<Typed> {
        let list = self.list(&written.list)?;
        let hidden = self.frame.slots.get(&written.variable.id).copied();
        let variable = self.frame.declare(Some(written.variable), Type::one(list.node));
        let filter = written.filter.as_ref().map(|filter| self.condition(filter)).transpose()?;
        let Typed { expr: value, node } = self.expr(&written.value)?;
        if value.kind.is_list() {
            return Err(Problem::NestedList.at(value.place));
        }
        match hidden {
            Some(slot) => self.frame.slots.insert(written.variable.id, slot),
            None => self.frame.slots.remove(&written.variable.id),
        };
        let comprehension = Comprehension { list: list.expr, variable, filter, value };
        Ok(self.typed(Construct::Comprehension(comprehension.into()), Type::list(node), place))
    }

    pub fn entry(&mut self, list: &tree::Expr, index: &tree::Expr, place: Place) -> Checked<Typed> {
        let Typed { expr, node } = self.list(list)?;
        let construct = Construct::Index(expr, self.index(list.place, index)?);
        Ok(self.typed(construct, Type::one(node), place))
    }

    /// An index into the list that is written at `list`.
    pub fn index(&mut self, list: Place, index: &tree::Expr) -> Checked<Expr> {
        let tree::Construct::Number(literal) = index.construct else { return self.whole(index) };
        let error = Problem::IndexFromOne.at(index.place);
        match *literal.value.numer() {
            0 => Err(error.offer("1")),
            -1 if self.source.lexeme(list.start).place == list => {
                Err(error.offer(format!("len({})", self.source.text(list))))
            }
            ..0 => Err(error),
            _ => self.whole(index),
        }
    }
}
