//! From tokens to a tree, by recursive descent. This file moves through the tokens.

mod declaration;
mod expr;
mod habits;
mod literal;
mod operand;
mod slips;
mod statement;
mod statement_habits;

use std::collections::HashMap;

pub use declaration::is_reserved_key;
use slips::Slip;

use crate::error::{Checked, Problem};
use crate::source::Source;
use crate::token::{Lexeme, Token};
use crate::tree::{Name, Tree};
use crate::{Place, limits};

pub(crate) fn parse(source: &Source) -> Checked<Tree> {
    let start = Lexeme { token: Token::Newline, place: Place::default() };
    let mut parser = Parser {
        source,
        last: start,
        next: start,
        context: Context::default(),
        tree: Tree::default(),
        assigned: Vec::new(),
        names: HashMap::new(),
        first_uses: Vec::new(),
        texts: HashMap::new(),
        functions: own_functions(source),
    };
    parser.tree.main.statements = parser.statements()?;
    if parser.next.token != Token::End {
        return Err(parser.stuck(Slip::Unexpected(Problem::ExpectedStatement)));
    }
    parser.tree.main.assigned = parser.assigned;
    Ok(parser.tree)
}

/// The index of each function that the program defines. A call may stand before the definition.
fn own_functions(source: &Source) -> HashMap<String, usize> {
    let mut functions = HashMap::new();
    for keyword in source.lexemes().filter(|lexeme| lexeme.is("fn")) {
        let index = functions.len();
        functions.entry(source.key(source.lexeme(keyword.place.end).place)).or_insert(index);
    }
    functions
}

struct Parser<'a> {
    source: &'a Source,
    last: Lexeme,
    next: Lexeme,
    context: Context,
    tree: Tree,
    /// What the body being read sets.
    assigned: Vec<Name>,
    names: HashMap<String, usize>,
    first_uses: Vec<Place>,
    texts: HashMap<String, usize>,
    functions: HashMap<String, usize>,
}

/// What surrounds the next token.
#[derive(Clone, Copy, Default)]
struct Context {
    depth: usize,
    /// A line goes on inside brackets.
    in_brackets: bool,
    /// Whether a name followed by `=` is a comparison.
    compares: bool,
    in_loop: bool,
    in_function: bool,
}

impl Parser<'_> {
    /// The token at or after `index`, past any comment, and with `lines` past line ends too.
    fn look(&self, index: usize, lines: bool) -> Lexeme {
        let mut lexeme = self.source.lexeme(index);
        while lexeme.token == Token::Comment || lines && lexeme.token == Token::Newline {
            lexeme = self.source.lexeme(lexeme.place.end);
        }
        lexeme
    }

    /// Goes on after `last`.
    fn resume(&mut self, last: Lexeme) {
        (self.last, self.next) = (last, self.look(last.place.end, self.context.in_brackets));
    }

    fn advance(&mut self) -> Place {
        self.resume(self.next);
        self.last.place
    }

    fn skip_lines(&mut self) {
        self.next = self.look(self.next.place.start, true);
    }

    fn eat(&mut self, spelling: &str) -> bool {
        let found = self.next.is(spelling);
        if found {
            self.advance();
        }
        found
    }

    /// Takes an operator or a comma, after which the line goes on.
    fn eat_operator(&mut self, spelling: &str) -> bool {
        let found = self.eat(spelling);
        if found {
            self.skip_lines();
        }
        found
    }

    /// Takes something that may start a line.
    fn eat_across_lines(&mut self, spelling: &str) -> bool {
        if self.look(self.next.place.start, true).is(spelling) {
            self.skip_lines();
        }
        self.eat(spelling)
    }

    fn sees_word(&self, word: &str) -> bool {
        self.next.token == Token::Name && self.source.key(self.next.place) == word
    }

    fn eat_word(&mut self, word: &str) -> bool {
        let found = self.sees_word(word);
        if found {
            self.advance();
        }
        found
    }

    fn expect(&mut self, spelling: &'static str) -> Checked<()> {
        if self.eat_operator(spelling) {
            return Ok(());
        }
        Err(self.stuck(Slip::Unexpected(Problem::Expected(spelling))))
    }

    /// From the start of `first` to the end of the last token.
    fn since(&self, first: Place) -> Place {
        first.to(self.last.place)
    }

    /// Goes one level deeper, and gives the context to come back to. All recursion passes here.
    fn descend(&mut self) -> Checked<Context> {
        let outer = self.context;
        if outer.depth == limits::NESTING {
            return Err(Problem::TooDeep.at(self.next.place));
        }
        self.context.depth += 1;
        Ok(outer)
    }

    /// Takes the opening bracket that is next.
    fn open(&mut self) -> Checked<(Place, Context)> {
        let outer = self.descend()?;
        self.context.in_brackets = true;
        Ok((self.advance(), outer))
    }

    fn close(&mut self, (opener, outer): (Place, Context), closer: &'static str) -> Checked<()> {
        if !self.next.is(closer) {
            return Err(self.stuck(Slip::Unclosed(opener, closer)));
        }
        self.context = outer;
        self.advance();
        Ok(())
    }

    /// Whether a list that ends in `closer` has another item. It may end in a comma.
    fn has_item(&mut self, is_first: bool, closer: &str) -> bool {
        (is_first || self.eat(",")) && !self.next.is(closer)
    }

    fn name(&mut self) -> Checked<Name> {
        let place = self.next.place;
        match self.next.token {
            Token::Name => self.advance(),
            Token::Keyword(_) | Token::Dice => return Err(self.reserved(place)),
            _ => return Err(self.stuck(Slip::Unexpected(Problem::ExpectedName))),
        };
        let id = *self.names.entry(self.source.key(place)).or_insert(self.first_uses.len());
        if id == self.first_uses.len() {
            self.first_uses.push(place);
        }
        let [first, this] = [self.first_uses[id], place].map(|place| self.source.spelling(place));
        if first != this {
            return Err(Problem::TwoSpellings(first.clone(), this).at(place).offer(first));
        }
        Ok(Name { id, place })
    }
}
