//! What operators work on:
//!
//! ```text
//! operand = primary [ "[" expr "]" ]
//! primary = number | text | "true" | "false" | name | name "(" [ expr { "," expr } ] ")"
//!         | pool | "(" expr ")" | "[" [ entry { "," entry } ] "]"
//!         | "[" expr "for" name "in" expr [ "if" expr ] "]"
//!         | "if" expr "{" expr "}" { "else" "if" expr "{" expr "}" } "else" "{" expr "}"
//! entry   = expr [ ":" expr ]
//! ```

use korokoro_notation::{self as notation, Host, WrittenPool};

use super::Parser;
use super::slips::Slip;
use crate::Place;
use crate::error::{Checked, Error, Problem};
use crate::token::{Lexeme, Token};
use crate::tree::{Comprehension, Construct, Entry, Expr, Literal};

impl Parser<'_> {
    pub fn operand(&mut self) -> Checked<Expr> {
        let mut operand = self.primary()?;
        if self.next.is("[") {
            let index = self.index()?;
            operand = self.expr(operand.place, Construct::Index(operand, index));
        }
        if self.next.is("[") {
            return Err(Problem::NestedList.at(self.next.place));
        }
        if self.sees_die() {
            Err(self.stuck(Slip::UnbracketedCount(operand.place)))
        } else {
            Ok(operand)
        }
    }

    /// Takes the `[` that is next, and the rest of the index.
    pub fn index(&mut self) -> Checked<Expr> {
        let bracket = self.open()?;
        let index = self.any()?;
        self.close(bracket, "]")?;
        Ok(index)
    }

    fn primary(&mut self) -> Checked<Expr> {
        let start = self.next.place;
        let construct = match self.next.token {
            Token::Number => Construct::Number(self.number()?),
            Token::Text => Construct::Text(self.text()?),
            Token::Name if self.look(start.end, false).is("(") => self.call()?,
            Token::Name => Construct::Name(self.name()?),
            Token::Dice => self.pool(start, None)?,
            Token::Sign("(") => self.brackets()?,
            Token::Sign("[") => self.list()?,
            Token::Keyword("if") => self.if_value()?,
            Token::Keyword("choose") => return Err(Problem::MisplacedChoose.at(start)),
            Token::Keyword(word @ ("true" | "false")) => {
                self.advance();
                Construct::Truth(word == "true")
            }
            _ => return Err(self.stuck(Slip::MissingValue)),
        };
        Ok(self.expr(start, construct))
    }

    fn brackets(&mut self) -> Checked<Construct> {
        let bracket = self.open()?;
        let inner = self.any()?;
        self.close(bracket, ")")?;
        let end = self.last.place.end;
        if self.source.has_counted_die(end) {
            return self.pool(bracket.0, Some((inner, end)));
        }
        Ok(inner.construct)
    }

    fn call(&mut self) -> Checked<Construct> {
        let (name, key) = (self.next.place, self.source.key(self.next.place));
        let own = self.functions.get(&key).copied();
        if own.is_some() {
            self.name()?;
        } else {
            self.advance();
        }
        let (bracket, mut arguments) = (self.open()?, Vec::new());
        while self.has_item(arguments.is_empty(), ")") {
            let argument = self.expression()?;
            if self.eat("for") {
                let start = argument.place;
                self.comprehension(argument)?;
                let listed = format!("[{}]", self.source.text(self.since(start)));
                return Err(Problem::Foreign("[e for x in list]")
                    .at(self.since(start))
                    .offer(listed));
            }
            arguments.push(argument);
        }
        self.close(bracket, ")")?;
        match own {
            Some(function) => Ok(Construct::Call(function, arguments)),
            None if key == "rep" => self.repetition(name, arguments),
            None => Ok(Construct::Builtin(name, arguments)),
        }
    }

    fn list(&mut self) -> Checked<Construct> {
        let (bracket, mut entries) = (self.open()?, Vec::new());
        while self.has_item(entries.is_empty(), "]") {
            let value = self.any()?;
            if entries.is_empty() && self.eat("for") {
                let comprehension = self.comprehension(value)?;
                self.close(bracket, "]")?;
                return Ok(comprehension);
            }
            let weight = if self.eat(":") { Some(self.any()?) } else { None };
            entries.push(Entry { value, weight });
        }
        self.close(bracket, "]")?;
        Ok(Construct::List(entries))
    }

    fn comprehension(&mut self, value: Expr) -> Checked<Construct> {
        let variable = self.name()?;
        self.expect("in")?;
        let list = self.any()?;
        let filter = if self.eat("if") { Some(self.condition()?) } else { None };
        Ok(Construct::Comprehension(Comprehension { value, variable, list, filter }.into()))
    }

    fn if_value(&mut self) -> Checked<Construct> {
        let (start, mut arms) = (self.advance(), Vec::new());
        loop {
            let outer = self.descend()?;
            let condition = self.condition()?;
            self.context = outer;
            arms.push((condition, self.branch()?));
            if !self.eat_across_lines("else") {
                return Err(self.stuck(Slip::MissingElse(self.since(start))));
            }
            if !self.eat("if") {
                return Ok(Construct::If(arms, self.branch()?));
            }
        }
    }

    fn branch(&mut self) -> Checked<Expr> {
        self.expect_brace()?;
        let brace = self.open()?;
        let value = self.expression()?;
        self.close(brace, "}")?;
        Ok(value)
    }

    /// Whether a die without a count is next, as if what came before were its count.
    fn sees_die(&self) -> bool {
        self.next.token == Token::Dice
            && self.source.at(self.next.place.start) == 'd'
            && self.source.line_end(self.last.place.end) > self.next.place.start
    }

    fn pool(&mut self, start: Place, count: Option<(Expr, usize)>) -> Checked<Construct> {
        let read = notation::read_pool(&self.source.typed, start.start, count, self)?;
        self.after_pool(start, read)
    }

    fn repetition(&mut self, name: Place, arguments: Vec<Expr>) -> Checked<Construct> {
        let Ok([count, roll]) = <[Expr; 2]>::try_from(arguments) else {
            return Err(Problem::Arguments("rep(n, roll)".into()).at(self.since(name)));
        };
        let count = match count.construct {
            Construct::Number(Literal { value, .. })
                if value.is_integer() && *value.numer() > 0 =>
            {
                notation::Number::Literal(*value.numer())
            }
            _ => notation::Number::Computed(count),
        };
        let (text, end) = (&self.source.typed, self.last.place.end);
        let read = notation::read_repeat(text, name.start, end, count, roll, self)?;
        self.after_pool(name, read)
    }

    fn after_pool(&mut self, start: Place, read: (WrittenPool<Expr>, usize)) -> Checked<Construct> {
        self.resume(Lexeme { token: Token::Dice, place: (start.start..read.1).into() });
        Ok(Construct::Pool(read.0.into()))
    }
}

/// The dice notation comes back here for each number in brackets.
impl Host for Parser<'_> {
    type Expr = Expr;
    type Error = Box<Error>;

    fn expression(&mut self, at: usize) -> Checked<(Expr, usize)> {
        self.next = self.source.lexeme(at - 1);
        let (opener, outer) = self.open()?;
        let number = Parser::expression(self)?;
        if !self.next.is(")") {
            return Err(self.stuck(Slip::Unclosed(opener, ")")));
        }
        self.context = outer;
        Ok((number, self.next.place.start))
    }
}
