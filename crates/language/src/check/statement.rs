//! Statements, and which variables are set after each.

use super::Checker;
use super::scope::Set;
use super::typed::{Type, convert};
use crate::error::{Checked, Problem, Shape};
use crate::program::{Action, Block, Choice, Construct, Goal, Number, Series, Statement};
use crate::tree::{self, Assignment, Name};
use crate::{Place, limits};

/// What is sure about a loop from its head alone.
#[derive(Clone, Copy, PartialEq)]
enum Turns {
    Any,
    AtLeastOne,
    UntilBreak,
}

impl Checker<'_> {
    fn block(&mut self, statements: &[tree::Statement]) -> Checked<Block> {
        let mut block = Vec::new();
        for statement in statements {
            self.statement(statement, &mut block)?;
        }
        Ok(block)
    }

    pub fn statement(&mut self, statement: &tree::Statement, block: &mut Block) -> Checked<()> {
        let place = statement.place;
        self.enter(1, place)?;
        let action = match &statement.action {
            tree::Action::Assign(assignment) => self.assignment(assignment, place, block),
            tree::Action::If(arms, otherwise) => self.if_statement(arms, otherwise),
            tree::Action::While(condition, body) => self.while_loop(condition, body),
            tree::Action::Repeat(count, body) => self.repeat_loop(count, body),
            tree::Action::For(variable, list, body) => self.for_loop(*variable, list, body),
            tree::Action::Break => Ok(self.jump(Action::Break)),
            tree::Action::Continue => Ok(self.jump(Action::Continue)),
            tree::Action::Return(value) => self.return_statement(value),
            tree::Action::Given(condition) => {
                self.first_given.get_or_insert(place);
                self.condition(condition).map(Action::Given)
            }
            tree::Action::Show { value, name, goal } => self.show(value, name, *goal, place),
            tree::Action::Choose { variable, moves, knowing } => {
                self.choose(*variable, moves, knowing, place)
            }
        }?;
        self.leave(1);
        block.push(Statement { action, place });
        Ok(())
    }

    fn assignment(
        &mut self,
        assignment: &Assignment,
        place: Place,
        block: &mut Block,
    ) -> Checked<Action> {
        let Assignment { variable, index, op, value } = assignment;
        let Some(index) = index else {
            let value = match *op {
                None => self.expr(value)?,
                Some(op) => {
                    let slot = self.slot(*variable)?;
                    self.update(self.variable(slot, variable.place), op, value, place)?
                }
            };
            let (slot, value) = self.assign(*variable, value)?;
            return Ok(Action::Assign(slot, value));
        };

        let slot = self.slot(*variable)?;
        let list = self.variable(slot, variable.place);
        if !list.ty().is_list {
            return Err(self.not_a_list(&list));
        }
        let (entry, rolls) = (Type::one(list.node), self.frame.seen.rolls);
        let mut checked_index = self.index(variable.place, index)?;
        let value = match *op {
            None => self.expr(value)?,
            Some(op) => {
                // The lowering tells expressions apart by their addresses, so none stands twice.
                let again = if self.frame.seen.rolls == rolls {
                    self.index(variable.place, index)?
                } else {
                    let stored = self.temporary();
                    let read = || self.variable(stored, index.place).expr;
                    let action =
                        Action::Assign(stored, std::mem::replace(&mut checked_index, read()));
                    block.push(Statement { action, place });
                    read()
                };
                let old = Construct::Index(list.expr, again);
                let target = (variable.place.start..index.place.end + 1).into();
                self.update(self.typed(old, entry, target), op, value, place)?
            }
        };
        Ok(Action::Store { list: slot, index: checked_index, value: self.store(value, entry)? })
    }

    fn if_statement(
        &mut self,
        arms: &[(tree::Expr, tree::Block)],
        otherwise: &tree::Block,
    ) -> Checked<Action> {
        let (before, mut after, mut checked) = (self.frame.set.clone(), Set::default(), Vec::new());
        for (condition, block) in arms {
            checked.push((self.condition(condition)?, self.block(block)?));
            after.join(std::mem::replace(&mut self.frame.set, before.clone()));
        }
        let otherwise = self.block(otherwise)?;
        self.frame.set.join(after);
        Ok(Action::If(checked, otherwise))
    }

    fn while_loop(&mut self, condition: &tree::Expr, body: &tree::Block) -> Checked<Action> {
        let endless = matches!(condition.construct, tree::Construct::Truth(true));
        let turns = if endless { Turns::UntilBreak } else { Turns::Any };
        let condition = self.condition(condition)?;
        Ok(Action::While(condition, self.loop_body(body, self.frame.set.clone(), turns)?))
    }

    fn repeat_loop(&mut self, count: &tree::Expr, body: &tree::Block) -> Checked<Action> {
        let turns =
            if self.least(count) >= Some(Number::ONE) { Turns::AtLeastOne } else { Turns::Any };
        let count = self.whole(count)?;
        Ok(Action::Repeat(count, self.loop_body(body, self.frame.set.clone(), turns)?))
    }

    fn for_loop(
        &mut self,
        variable: Name,
        list: &tree::Expr,
        body: &tree::Block,
    ) -> Checked<Action> {
        let turns = if self.has_entries(list) { Turns::AtLeastOne } else { Turns::Any };
        let list = self.list(list)?;
        let before = self.frame.set.clone();
        let slot = self.set(variable, Type::one(list.node), list.expr.place)?;
        let local = &mut self.frame.locals[slot];
        local.used = true;
        let list = convert(list.expr, self.solution.scalar(local.ty.node));
        Ok(Action::For(slot, list, self.loop_body(body, before, turns)?))
    }

    /// Whether a list is written so that it cannot be empty.
    fn has_entries(&self, list: &tree::Expr) -> bool {
        match &list.construct {
            tree::Construct::Range(first, last) => match first.construct {
                tree::Construct::Number(first) => self.least(last) >= Some(first.value),
                _ => false,
            },
            tree::Construct::List(entries) => entries.iter().any(|entry| {
                entry.weight.is_none()
                    && !matches!(entry.value.construct, tree::Construct::Range(..))
            }),
            _ => false,
        }
    }

    fn loop_body(&mut self, body: &tree::Block, before: Set, turns: Turns) -> Checked<Block> {
        self.frame.loops.push(Default::default());
        let block = self.block(body)?;
        let (breaks, continues) = self.frame.loops.pop().unwrap_or_default();
        match turns {
            Turns::Any => self.frame.set = before,
            Turns::AtLeastOne => self.frame.set.join(continues),
            Turns::UntilBreak => self.frame.set = Set::default(),
        }
        self.frame.set.join(breaks);
        Ok(block)
    }

    fn jump(&mut self, jump: Action) -> Action {
        let set = std::mem::take(&mut self.frame.set);
        if let Some((breaks, continues)) = self.frame.loops.last_mut() {
            if matches!(jump, Action::Break) { breaks } else { continues }.join(set);
        }
        jump
    }

    fn return_statement(&mut self, value: &tree::Expr) -> Checked<Action> {
        let value = self.expr(value)?;
        let fresh = || Type { node: self.inference.node(None), ..value.ty() };
        let result = *self.frame.result.get_or_insert_with(fresh);
        self.frame.set = Set::default();
        self.store(value, result).map(Action::Return)
    }

    fn show(
        &mut self,
        expr: &tree::Expr,
        name: &Option<String>,
        goal: Option<Goal>,
        place: Place,
    ) -> Checked<Action> {
        let (value, text) = (self.expr(expr)?, self.source.text(expr.place));
        if value.ty().is_list {
            let error = Problem::ShowsList.at(expr.place);
            return Err(error.offer(format!("sum({text})")).offer(format!("len({text})")));
        }
        if self.program.series.len() == limits::SERIES {
            return Err(Problem::TooManySeries.at(place));
        }
        if goal.is_some() && self.program.goal.is_some() {
            return Err(Problem::SecondGoal
                .at(place)
                .offer_at(self.source.lexeme(place.start).place, "show".into()));
        }
        if goal.is_some() && self.shape(value.ty()) == Shape::Text {
            return Err(self.mismatch(Shape::Number, &value));
        }
        let name =
            name.clone().unwrap_or_else(|| text.split_whitespace().collect::<Vec<_>>().join(" "));
        let series =
            Series { name, scalar: value.scalar(), texts: self.solution.texts(value.node), place };

        // The goal is the first series, wherever it is written.
        let is_goal = |statement: &tree::Statement| {
            matches!(statement.action, tree::Action::Show { goal: Some(_), .. })
        };
        let goal_is_ahead =
            self.program.goal.is_none() && self.tree.main.statements.iter().any(is_goal);
        let shown = self.program.series.len();
        self.program.goal = self.program.goal.or(goal);
        self.program.series.insert(if goal.is_some() { 0 } else { shown }, series);
        let index = if goal.is_some() { 0 } else { shown + usize::from(goal_is_ahead) };
        Ok(Action::Show(index, value.expr))
    }

    fn choose(
        &mut self,
        variable: Name,
        moves: &tree::Expr,
        seen: &[Name],
        place: Place,
    ) -> Checked<Action> {
        let (moves, mut knowing) = (self.list(moves)?, Vec::new());
        for &name in seen {
            // A param is the same in every position, so there is nothing to know.
            if let Construct::Variable(slot) = self.read(name)?.expr.construct
                && !knowing.contains(&slot)
            {
                knowing.push(slot);
            }
        }
        let texts = self.solution.texts(moves.node);
        let variable = self.set(variable, Type::one(moves.node), moves.expr.place)?;
        let in_loop = !self.frame.loops.is_empty();
        self.program.choices.push(Choice { variable, knowing, texts, in_loop, place });
        let scalar = self.kind(self.frame.locals[variable].ty).scalar();
        Ok(Action::Choose(self.program.choices.len() - 1, moves.into(scalar)))
    }
}
