//! Statements, and where each may stand:
//!
//! ```text
//! block     = "{" { statement | ";" | newline } "}"
//! statement = name [ "[" expr "]" ] ("=" | "+=" | "-=" | "*=") expr
//!           | name "=" "choose" expr [ "knowing" name { "," name } ]
//!           | "if" expr block { "else" "if" expr block } [ "else" block ]
//!           | ("while" | "repeat" | "for" name "in") expr block
//!           | "break" | "continue" | ("return" | "given") expr
//!           | ("show" | "maximize" | "minimize") expr [ "as" text ]
//! ```

use super::Parser;
use super::slips::Slip;
use crate::Place;
use crate::error::{Checked, Problem};
use crate::program::{Goal, Op};
use crate::token::Token;
use crate::tree::{Action, Assignment, Block, Name, Statement};

const ASSIGNMENTS: [(&str, Option<Op>); 4] =
    [("=", None), ("+=", Some(Op::Add)), ("-=", Some(Op::Subtract)), ("*=", Some(Op::Multiply))];

impl Parser<'_> {
    /// Reads up to a `}` or the end of the text.
    pub fn statements(&mut self) -> Checked<Block> {
        let mut block = Vec::new();
        loop {
            self.skip_lines();
            if self.next.token == Token::End || self.next.is("}") {
                return Ok(block);
            }
            if self.eat(";") {
                continue;
            }
            let assigns = self.sees_assignment();
            if assigns || !self.declaration()? {
                block.push(self.statement(assigns)?);
            }
            let ends = matches!(self.next.token, Token::Newline | Token::End);
            if !ends && !self.next.is(";") && !self.next.is("}") {
                return Err(self.stuck(Slip::Unended));
            }
        }
    }

    pub fn block(&mut self) -> Checked<Block> {
        self.expect_brace()?;
        let outer = self.descend()?;
        let opener = self.advance();
        let block = self.statements()?;
        self.close((opener, outer), "}")?;
        Ok(block)
    }

    /// Makes sure that a `{` is next, on this line or a later one.
    pub fn expect_brace(&mut self) -> Checked<()> {
        if !self.look(self.next.place.start, true).is("{") {
            return Err(self.stuck(Slip::MissingBrace));
        }
        self.skip_lines();
        Ok(())
    }

    /// Takes the word that is next, which may not stand in a block.
    pub fn top_level(&mut self, word: &'static str) -> Checked<Place> {
        match self.context.depth {
            0 => Ok(self.advance()),
            _ => Err(Problem::OnlyAtTop(word).at(self.next.place)),
        }
    }

    /// Whether the next word is being set, so that it is meant as a name whatever it is.
    fn sees_assignment(&self) -> bool {
        let after = self.look(self.next.place.end, false);
        match self.next.token {
            Token::Name if after.is("[") => {
                after.place.start == self.next.place.end || self.goal().is_none()
            }
            Token::Name | Token::Keyword(_) | Token::Dice => {
                ASSIGNMENTS.iter().any(|(sign, _)| after.is(sign))
            }
            _ => false,
        }
    }

    fn goal(&self) -> Option<(&'static str, Goal)> {
        let goals = [("maximize", Goal::Maximize), ("minimize", Goal::Minimize)];
        goals.into_iter().find(|(word, _)| self.sees_word(word))
    }

    fn statement(&mut self, assigns: bool) -> Checked<Statement> {
        let start = self.next.place;
        let action = match self.next.token {
            _ if assigns => self.assignment()?,
            Token::Keyword("if") => return self.if_statement(),
            Token::Keyword(word @ ("while" | "repeat" | "for")) => {
                return self.loop_statement(word);
            }
            Token::Keyword(word @ ("break" | "continue")) if !self.context.in_loop => {
                return Err(Problem::OnlyInLoop(word).at(start));
            }
            Token::Keyword("return") if !self.context.in_function => {
                return Err(Problem::OnlyInFunction.at(start).offer("show"));
            }
            Token::Keyword("given") if self.context.in_function => {
                return Err(Problem::NotInFunction("given").at(start));
            }
            Token::Keyword("show") => self.show("show", None)?,
            Token::Keyword(word @ ("break" | "continue" | "return" | "given")) => {
                self.advance();
                match word {
                    "break" => Action::Break,
                    "continue" => Action::Continue,
                    "return" => Action::Return(self.expression()?),
                    _ => Action::Given(self.condition()?),
                }
            }
            _ => match self.goal() {
                Some((word, goal)) => self.show(word, Some(goal))?,
                None => return Err(self.stuck(Slip::NotAStatement)),
            },
        };
        Ok(Statement { action, place: self.since(start) })
    }

    fn assignment(&mut self) -> Checked<Action> {
        let variable = self.assigned_name()?;
        let index = if self.next.is("[") { Some(self.index()?) } else { None };
        let Some(&(_, op)) = ASSIGNMENTS.iter().find(|(sign, _)| self.eat_operator(sign)) else {
            return Err(self.stuck(Slip::NotAnAssignment(self.since(variable.place))));
        };
        if self.next.is("choose") && index.is_none() && op.is_none() {
            return self.choose(variable);
        }
        Ok(Action::Assign(Assignment { variable, index, op, value: self.expression()? }.into()))
    }

    fn assigned_name(&mut self) -> Checked<Name> {
        let name = self.name()?;
        self.assigned.push(name);
        Ok(name)
    }

    fn choose(&mut self, variable: Name) -> Checked<Action> {
        let keyword = self.advance();
        if self.context.in_function {
            return Err(Problem::NotInFunction("choose").at(keyword));
        }
        let (moves, mut knowing) = (self.expression()?, Vec::new());
        if self.eat_word("knowing") {
            while knowing.is_empty() || self.eat_operator(",") {
                knowing.push(self.name()?);
            }
        }
        Ok(Action::Choose { variable, moves, knowing })
    }

    fn show(&mut self, word: &'static str, goal: Option<Goal>) -> Checked<Action> {
        self.top_level(word)?;
        let value = if goal.is_some() { self.expression()? } else { self.condition()? };
        if self.next.token == Token::Text {
            let before = self.next.place.before();
            return Err(Problem::Expected("as").at(self.next.place).offer_at(before, "as ".into()));
        }
        let name = if self.eat_word("as") { Some(self.quoted()?) } else { None };
        Ok(Action::Show { value, name, goal })
    }

    fn if_statement(&mut self) -> Checked<Statement> {
        let (start, mut arms) = (self.advance(), Vec::new());
        let otherwise = loop {
            arms.push((self.condition()?, self.block()?));
            if !self.eat_across_lines("else") {
                break Vec::new();
            }
            if !self.eat("if") {
                break self.block()?;
            }
        };
        Ok(Statement { place: start.to(arms[0].0.place), action: Action::If(arms, otherwise) })
    }

    fn loop_statement(&mut self, word: &str) -> Checked<Statement> {
        let start = self.advance();
        if word == "for" && self.next.is("(") {
            return Err(Problem::Foreign("for i in 1..3").at(self.next.place));
        }
        let variable = if word == "for" { Some(self.assigned_name()?) } else { None };
        if variable.is_some() {
            self.expect("in")?;
        }
        let head = if word == "while" { self.condition()? } else { self.expression()? };
        let place = self.since(start);
        let was_in_loop = std::mem::replace(&mut self.context.in_loop, true);
        let block = self.block()?;
        self.context.in_loop = was_in_loop;
        let action = match variable {
            Some(variable) => Action::For(variable, head, block),
            None if word == "while" => Action::While(head, block),
            None => Action::Repeat(head, block),
        };
        Ok(Statement { action, place })
    }
}
