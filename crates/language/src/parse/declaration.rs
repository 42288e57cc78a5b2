//! What holds for the whole program, wherever it is written:
//!
//! ```text
//! title    = "title" text
//! note     = "note" text
//! param    = "param" name "=" (numeric | worded) [ text ]
//! numeric  = literal [ "in" literal ".." literal ] [ "step" literal ]
//! worded   = text "in" "[" text { "," text } "]"
//! function = "fn" name "(" [ name { "," name } ] ")" block
//! ```

use num_traits::CheckedDiv;

use super::Parser;
use super::slips::Slip;
use crate::error::{Checked, Problem};
use crate::limits;
use crate::program::{Number, Param, Scalar};
use crate::token::Token;
use crate::tree::{Body, Function, Literal, Name};

/// Keys that any link may have. Later ones contain a hyphen, which a name cannot.
const RESERVED_KEYS: [&str; 16] = [
    "game", "rules", "packed", "trials", "seed", "v", "chart", "view", "sweep", "figure", "lang",
    "theme", "embed", "fbclid", "gclid", "ref",
];

/// Whether a link needs this key, in lower case, for something other than a param.
pub fn is_reserved_key(key: &str) -> bool {
    RESERVED_KEYS.contains(&key) || key.starts_with("utm_")
}

impl Parser<'_> {
    /// Reads a declaration, if one is next.
    pub fn declaration(&mut self) -> Checked<bool> {
        let after = self.look(self.next.place.end, false).token;
        let has_text =
            matches!(after, Token::Text | Token::UnclosedText | Token::Name | Token::Stray);
        let word = match self.next.token {
            Token::Keyword(word @ ("param" | "fn")) => word,
            Token::Name if has_text && self.sees_word("title") => "title",
            Token::Name if has_text && self.sees_word("note") => "note",
            _ => return Ok(false),
        };
        let place = self.top_level(word)?;
        match word {
            "param" => self.param()?,
            "fn" => self.function()?,
            "title" if self.tree.title.is_some() => {
                return Err(Problem::SecondTitle.at(place).offer("note"));
            }
            "title" => self.tree.title = Some(self.quoted()?),
            _ => {
                let note = self.quoted()?;
                self.tree.notes.push(note);
            }
        }
        Ok(true)
    }

    fn param(&mut self) -> Checked<()> {
        let name = self.name()?;
        let spelling = self.source.spelling(name.place);
        if is_reserved_key(&self.source.key(name.place)) {
            return Err(Problem::ParamKey(spelling).at(name.place));
        }
        if self.tree.params.iter().any(|(other, _)| other.id == name.id) {
            return Err(Problem::DefinedTwice(spelling).at(name.place));
        }
        if self.tree.params.len() == limits::PARAMS {
            return Err(Problem::TooManyParams.at(name.place));
        }
        if !self.eat_operator("=") {
            return Err(self.stuck(Slip::Unexpected(Problem::ParamLiteral)));
        }
        let mut param = Param {
            name: spelling,
            label: None,
            scalar: Scalar::Text,
            default: Number::ZERO,
            range: None,
            step: None,
            percent: false,
            words: Vec::new(),
            place: name.place,
        };
        if self.next.token == Token::Text {
            self.worded(&mut param)?;
        } else {
            self.numeric(&mut param)?;
        }
        if self.next.token == Token::Text {
            param.label = Some(self.quoted()?);
        }
        if self.next.is("in") || self.sees_word("step") {
            return Err(Problem::ParamLiteral.at(self.next.place));
        }
        self.tree.params.push((name, param));
        Ok(())
    }

    fn worded(&mut self, param: &mut Param) -> Checked<()> {
        let (place, default) = (self.next.place, self.text()?);
        if !self.eat_operator("in") || !self.next.is("[") {
            return Err(Problem::ParamWords.at(place));
        }
        let bracket = self.open()?;
        while self.has_item(param.words.is_empty(), "]") {
            let word = self.text()?;
            if param.words.contains(&word) {
                let text = self.tree.texts[word].clone();
                return Err(Problem::DefinedTwice(text).at(self.last.place));
            }
            param.words.push(word);
        }
        self.close(bracket, "]")?;
        param.default = Number::from(default as i64);
        if param.words.contains(&default) { Ok(()) } else { Err(Problem::ParamDefault.at(place)) }
    }

    fn numeric(&mut self, param: &mut Param) -> Checked<()> {
        let (start, default) = (self.next.place, self.literal()?);
        let mut fractional = default.fractional;
        if self.eat_operator("in") {
            let least = self.literal()?;
            self.expect("..")?;
            let most = self.literal()?;
            if default.value < least.value || most.value < default.value {
                return Err(Problem::ParamDefault.at(self.since(start)));
            }
            param.range = Some((least.value, most.value));
            fractional |= least.fractional || most.fractional;
        }
        if self.eat_word("step") {
            let (start, step) = (self.next.place, self.literal()?);
            if step.value <= Number::ZERO {
                return Err(Problem::ParamStep.at(self.since(start)));
            }
            param.step = Some(step.value);
            fractional |= step.fractional;
        }
        param.scalar = if fractional { Scalar::Fraction } else { Scalar::Whole };
        (param.default, param.percent) = (default.value, default.percent);
        Ok(())
    }

    /// `-3`, `0.5`, `3%` or `1/3`.
    fn literal(&mut self) -> Checked<Literal> {
        let (start, negative) = (self.next.place, self.eat("-"));
        let mut literal = self.unsigned()?;
        if self.eat("/") {
            let below = self.unsigned()?;
            let quotient = literal.value.checked_div(&below.value);
            let quotient = quotient.filter(|_| !literal.fractional && !below.fractional);
            literal.value = quotient.ok_or_else(|| Problem::ParamLiteral.at(self.since(start)))?;
            literal.fractional = true;
        }
        if ["+", "-", "*", "/", "^"].iter().any(|sign| self.next.is(sign)) {
            return Err(Problem::ParamLiteral.at(self.next.place));
        }
        Ok(Literal { value: if negative { -literal.value } else { literal.value }, ..literal })
    }

    fn unsigned(&mut self) -> Checked<Literal> {
        match self.next.token {
            Token::Number => self.number(),
            _ => Err(self.stuck(Slip::Unexpected(Problem::ParamLiteral))),
        }
    }

    fn function(&mut self) -> Checked<()> {
        let name = self.name()?;
        if self.functions.get(&self.source.key(name.place)) != Some(&self.tree.functions.len()) {
            return Err(Problem::DefinedTwice(self.source.spelling(name.place)).at(name.place));
        }
        if !self.next.is("(") {
            return Err(self.stuck(Slip::Unexpected(Problem::Expected("("))));
        }
        let (bracket, mut arguments) = (self.open()?, Vec::<Name>::new());
        while self.has_item(arguments.is_empty(), ")") {
            let argument = self.name()?;
            if arguments.iter().any(|other| other.id == argument.id) {
                let spelling = self.source.spelling(argument.place);
                return Err(Problem::DefinedTwice(spelling).at(argument.place));
            }
            arguments.push(argument);
        }
        self.close(bracket, ")")?;

        let outer = std::mem::take(&mut self.assigned);
        self.context.in_function = true;
        let statements = self.block()?;
        self.context.in_function = false;
        let body = Body { statements, assigned: std::mem::replace(&mut self.assigned, outer) };
        self.tree.functions.push(Function { name, arguments, body });
        Ok(())
    }
}
