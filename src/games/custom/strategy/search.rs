//! Finding positions by what is known in them.

use korokoro_base::fold::fold;
use korokoro_base::lazy;

use super::text;
use crate::report::{Policy, Position, Seen};
use crate::settings::{Domain, Numbers, Problem, Setting, Style, Whole, excerpt};
use crate::text::{Decimal, Lang, say};

pub(super) const KEY: &str = "best-at";
pub(crate) const SEARCH: Setting<Searches> =
    Setting::new(KEY, text::SEARCH, Searches, "").only_for_reading();

/// More terms than this are not looked at, and more other moves are left to the table.
const MOST_TERMS: usize = 16;
const MOST_COSTS: usize = 4;
/// What may stand between terms. Words alone are not split at spaces.
const GAPS: [char; 3] = [' ', ',', ';'];
/// A fraction's decimals, as they are shown, find it.
const ROUNDING: f64 = 1e-15;

/// Either `die = 4, left = 2`, or values alone, each of which may be anything known or the best move.
#[derive(Default)]
pub(crate) struct Search {
    typed: String,
}

struct Term {
    name: Option<String>,
    text: String,
    number: Option<f64>,
}

pub(crate) struct Searches;

impl Domain for Searches {
    type Value = Search;

    fn parse(&self, typed: &str) -> Result<Search, Problem> {
        Ok(Search { typed: typed.trim().into() })
    }

    fn spell(&self, search: &Search) -> String {
        search.typed.clone()
    }

    /// A search changes no result, so titles leave it out.
    fn describe(&self, _: &Search, _: Lang) -> Option<String> {
        Some(String::new())
    }
}

/// Names and values. A value after `=` runs up to the next name, as it may hold commas and spaces.
fn split(folded: &str) -> Vec<(Option<&str>, &str)> {
    let mut pieces = folded.split('=').map(str::trim).filter(|piece| !piece.is_empty()).peekable();
    let (Some(mut name), Some(_)) = (pieces.next(), pieces.peek()) else {
        let gaps =
            if folded.contains(|c: char| c.is_ascii_digit()) { &GAPS[..] } else { &GAPS[1..] };
        return folded
            .split(gaps)
            .filter(|value| !value.is_empty())
            .map(|value| (None, value))
            .collect();
    };
    let mut terms = Vec::new();
    while let Some(piece) = pieces.next() {
        let (value, next) =
            piece.rsplit_once(GAPS).filter(|_| pieces.peek().is_some()).unwrap_or((piece, ""));
        terms.push((Some(std::mem::replace(&mut name, next)), value.trim_end_matches(GAPS)));
    }
    terms
}

/// Without the spaces and quotes, which a reader may or may not type.
fn bare(text: &str) -> String {
    fold(text).replace([' ', '"', '“', '”', '「', '」'], "")
}

impl Term {
    fn new((name, value): (Option<&str>, &str)) -> Self {
        let any = Numbers { style: Style::Decimal, ..Whole(0, 0).into() };
        let number =
            any.read(value).ok().map(|number| *number.numer() as f64 / *number.denom() as f64);
        Self { name: name.map(bare), text: bare(value), number }
    }

    fn fits(&self, name: &str, seen: &Seen) -> bool {
        self.name.as_ref().is_none_or(|wanted| wanted == name)
            && match (seen, self.number) {
                (Seen::Number(seen), Some(wanted)) => {
                    (seen - wanted).abs() <= seen.abs() * ROUNDING
                }
                (Seen::Number(_), None) => false,
                (Seen::Text(seen), _) => bare(seen) == self.text,
            }
    }
}

impl Search {
    fn terms(&self) -> Vec<Term> {
        split(&fold(&self.typed)).into_iter().take(MOST_TERMS).map(Term::new).collect()
    }

    /// The positions that match every term.
    pub fn find<'a>(&self, policy: &'a Policy) -> Vec<&'a Position> {
        let terms = self.terms();
        let names: Vec<_> =
            policy.knowing.iter().chain([&policy.name]).map(|name| bare(name)).collect();
        let matches = |position: &&Position| {
            let seen =
                names.iter().zip(position.known.iter().chain([&policy.moves[position.best]]));
            terms.iter().all(|term| seen.clone().any(|(name, seen)| term.fits(name, seen)))
        };
        policy.positions.iter().filter(matches).collect()
    }

    /// The best move and what the others cost if one position matches, or else how many do.
    pub fn answer(&self, policies: &[Policy], lang: Lang) -> Option<String> {
        type Answer = fn(&Search, &[Policy], Lang) -> Option<String>;
        if self.typed.is_empty() {
            return None;
        }
        lazy!(charts, Search::in_words as Answer)?(self, policies, lang)
    }

    fn in_words(&self, policies: &[Policy], lang: Lang) -> Option<String> {
        self.terms().first()?;
        let of = |policy| self.find(policy).into_iter().map(move |position| (policy, position));
        let found: Vec<(&Policy, &Position)> = policies.iter().flat_map(of).collect();
        let [(policy, position)] = found[..] else {
            let sentence = if found.is_empty() { text::NO_MATCH } else { text::MATCHES };
            return Some(say!(lang, sentence, search = excerpt(&self.typed), count = found.len()));
        };
        let name = |index: usize| super::words::quoted(&policy.moves[index], lang);
        let mut sentences = vec![say!(
            lang,
            text::BEST_HERE,
            situation = policy.situation(position, lang),
            best = name(position.best)
        )];
        sentences.extend(position.costs.iter().take(MOST_COSTS).map(|&(other, cost)| {
            let sentence = if cost > 0.0 { text::COSTS } else { text::AS_GOOD };
            say!(lang, sentence, other = name(other), cost = Decimal::visible(cost, 3))
        }));
        Some(lang.sentences(&sentences))
    }
}
