//! Errors for names and texts that are probably misspelt.

use korokoro_base::lazy;

use super::Checker;
use super::builtin::BUILTINS;
use super::infer::Node;
use crate::Place;
use crate::error::{Error, Problem};
use crate::tree::{self, Name};

/// Longer words are not compared, as that takes the product of their lengths.
const LONGEST_WORD: usize = 40;

/// Functions from elsewhere, and ours.
const SYNONYMS: [(&str, &str); 13] = [
    ("length", "len"),
    ("size", "len"),
    ("total", "sum"),
    ("sorted", "sort"),
    ("reversed", "reverse"),
    ("int", "floor"),
    ("choice", "pick"),
    ("random", "pick"),
    ("sample", "draw"),
    ("append", "join"),
    ("concat", "join"),
    ("remove", "without"),
    ("set", "unique"),
];

/// The candidate that is fewest edits away: at most a third of it, or one of two characters.
fn nearest(word: &str, candidates: &mut dyn Iterator<Item = String>) -> Option<String> {
    let (word, mut best) = (word.to_ascii_lowercase(), (34, None));
    for candidate in candidates {
        let longer = word.chars().count().max(candidate.chars().count());
        if longer <= LONGEST_WORD {
            let edits = strsim::osa_distance(&word, &candidate.to_ascii_lowercase());
            let percent = edits * 100 / if longer == 2 { 3 } else { longer.max(1) };
            if percent < best.0 {
                best = (percent, Some(candidate));
            }
        }
    }
    best.1
}

/// The search for what was meant, which a browser loads with the wording of errors.
struct Search {
    name: fn(&Checker, Name) -> Box<Error>,
    function: fn(&Checker, Place, Place, &[tree::Expr]) -> Box<Error>,
    text: fn(&Checker, usize, Place, Node) -> Box<Error>,
}

/// The error that the search finds or, until that has loaded, a bare one.
fn search(find: &dyn Fn(&Search) -> Box<Error>) -> Box<Error> {
    const SEARCH: &Search = &Search {
        name: |checker, name| checker.nearest_name(name),
        function: |checker, call, name, all| checker.nearest_function(call, name, all),
        text: |checker, text, place, other| checker.nearest_text(text, place, other),
    };
    let bare = || Problem::UnknownName { name: String::new(), nearest: None }.at(Place::default());
    lazy!(written_errors, SEARCH as &'static Search).map_or_else(bare, find)
}

impl Checker<'_> {
    pub fn unknown_name(&self, name: Name) -> Box<Error> {
        search(&|search| (search.name)(self, name))
    }

    pub fn unknown_function(&self, call: Place, name: Place, all: &[tree::Expr]) -> Box<Error> {
        search(&|search| (search.function)(self, call, name, all))
    }

    pub fn impossible_text(&self, text: usize, place: Place, other: Node) -> Box<Error> {
        search(&|search| (search.text)(self, text, place, other))
    }

    /// The spellings of the variables and params that could be meant here.
    fn known_names(&self) -> Vec<String> {
        let locals = self.frame.locals.iter().map(|local| local.place);
        let params = self.tree.params.iter().map(|(name, _)| name.place);
        let named = locals.chain(params).filter(|place| place.start < place.end);
        named.map(|place| self.source.spelling(place)).collect()
    }

    fn nearest_name(&self, Name { place, .. }: Name) -> Box<Error> {
        let (name, known) = (self.source.spelling(place), self.known_names());
        if let Some(dice) = as_dice(&name, &known) {
            return Problem::DiceNumber.at(place).offer(dice);
        }
        let nearest = nearest(&name, &mut known.iter().cloned());
        let mut error =
            Problem::UnknownName { name: name.clone(), nearest: nearest.clone() }.at(place);
        // After a kana, `ー` is part of the name even where a minus was meant.
        if let Some((left, right)) = name.rsplit_once('ー')
            && known.iter().any(|known| known == left)
        {
            error = error.offer(format!("{left} - {right}"));
        }
        match nearest {
            Some(nearest) => error.offer(nearest),
            None if self.tree.texts.contains(&name) || self.source.lexeme(place.end).is(":") => {
                error.offer(format!("\"{name}\""))
            }
            None => error,
        }
    }

    fn nearest_function(&self, call: Place, place: Place, arguments: &[tree::Expr]) -> Box<Error> {
        let (name, key) = (self.source.spelling(place), self.source.key(place));
        let texts: Vec<_> =
            arguments.iter().map(|argument| self.source.text(argument.place)).collect();
        match (key.as_str(), &texts[..]) {
            ("range", [end]) => {
                let error = Problem::RangeFunction.at(call).offer(format!("1..{end}"));
                return error.offer(format!("0..{end} - 1"));
            }
            ("range", [start, end]) => {
                return Problem::RangeFunction.at(call).offer(format!("{start}..{end} - 1"));
            }
            ("range", _) => return Problem::RangeFunction.at(call),
            ("randint" | "random" | "rand", [low, high]) => {
                return Problem::Foreign("pick(a..b)")
                    .at(call)
                    .offer(format!("pick({low}..{high})"));
            }
            ("random" | "rand", []) => return Problem::Foreign("chance(p)").at(call),
            ("roll" | "mean" | "average" | "avg" | "p" | "prob" | "probability", [inner]) => {
                return Problem::NeedlessCall.at(place).offer_at(call, format!("({inner})"));
            }
            ("any", [list]) => {
                return Problem::Foreign("true in list")
                    .at(call)
                    .offer(format!("(true in {list})"));
            }
            ("all", [list]) => {
                let error = Problem::Foreign("not false in list").at(call);
                return error.offer(format!("(not false in {list})"));
            }
            ("d", [sides]) => return Problem::DiceNumber.at(call).offer(format!("d({sides})")),
            _ => {}
        }
        if let Some(count) = name.strip_suffix(['d', 'D'])
            && self.known_names().iter().any(|known| known == count)
        {
            return Problem::DiceNumber.at(place).offer(format!("({count})d"));
        }
        let own = self.tree.functions.iter().map(|own| self.source.spelling(own.name.place));
        let mut known = own.chain(BUILTINS.iter().map(|builtin| builtin.name().into()));
        let synonym = SYNONYMS.iter().find(|pair| pair.0 == key).map(|pair| pair.1.into());
        let nearest = synonym.or_else(|| nearest(&name, &mut known));
        let error = Problem::UnknownFunction { name, nearest: nearest.clone() }.at(place);
        nearest.into_iter().fold(error, Error::offer)
    }

    fn nearest_text(&self, text: usize, place: Place, other: Node) -> Box<Error> {
        let texts = &self.tree.texts;
        let possible = self.solution.texts(other);
        let nearest = nearest(&texts[text], &mut possible.iter().map(|&text| texts[text].clone()));
        let error = Problem::TextNeverOccurs(texts[text].clone()).at(place);
        nearest.into_iter().fold(error, |error, nearest| error.offer(format!("\"{nearest}\"")))
    }
}

/// `nd6`, `dsides` or `ndm` with brackets around its names, if they are known.
fn as_dice(word: &str, known: &[String]) -> Option<String> {
    let bracketed = |part: &str| known.iter().any(|name| name == part).then(|| format!("({part})"));
    word.match_indices(['d', 'D']).take(LONGEST_WORD).find_map(|(at, _)| {
        let (count, die) = (&word[..at], &word[at + 1..]);
        let count = if count.is_empty() { String::new() } else { bracketed(count)? };
        let is_literal = die.starts_with(|first: char| first.is_ascii_digit());
        let die =
            if is_literal || die.eq_ignore_ascii_case("f") { die.into() } else { bracketed(die)? };
        Some(format!("{count}d{die}"))
    })
}
