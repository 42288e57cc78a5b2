//! A key, declared once: the form, the checks and the canonical link all follow from this.

use super::number::{self, Fault};
use super::query::{Query, fold};
use super::{Error, text};
use crate::text::{Lang, Say, Text, say};

/// A word that a key accepts, and its label.
pub(crate) type Word = (&'static str, Text);

pub(crate) enum Kind {
    /// A whole number in an inclusive range.
    Number(i64, i64),
    OneOf(&'static [Word]),
    /// One or more of the words, with commas.
    SomeOf(&'static [Word]),
    /// This many six-sided dice, as digits.
    Dice(usize),
    /// Text that the function checks and puts into canonical form.
    Text(fn(&str, Lang) -> Result<String, Error>),
}

pub(crate) struct Param {
    pub key: &'static str,
    pub label: Text,
    pub kind: Kind,
    /// Empty for a key that may be left out.
    pub default: &'static str,
    /// False for a key that only changes how results are read, so that they outlive it.
    pub changes_play: bool,
}

impl Param {
    pub const fn new(key: &'static str, label: Text, kind: Kind, default: &'static str) -> Self {
        Self { key, label, kind, default, changes_play: true }
    }

    pub const fn only_for_reading(mut self) -> Self {
        self.changes_play = false;
        self
    }

    /// The canonical value that `query` gives this key, if it gives any.
    pub fn find(&self, query: &Query, lang: Lang) -> Result<Option<String>, Error> {
        let mut found: Option<String> = None;
        for typed in query.values(self.key) {
            let value = self.read(typed, lang)?;
            if let Some(first) = found.as_deref().filter(|first| *first != value) {
                let (a, b) = (excerpt(first), excerpt(&value));
                return Err(self.error(say!(lang, text::TWICE, key = self.key, a = a, b = b)));
            }
            found = Some(value);
        }
        Ok(found)
    }

    fn read(&self, typed: &str, lang: Lang) -> Result<String, Error> {
        let folded = fold(typed);
        if folded.is_empty() && self.default.is_empty() {
            return Ok(folded);
        }
        let read = match self.kind {
            Kind::Text(read) => return read(typed, lang),
            _ if folded.is_empty() => Err(text::EMPTY),
            Kind::Number(min, max) => read_number(&folded, min, max),
            Kind::OneOf(words) => find_word(words, &folded).map(|index| words[index].0.into()),
            Kind::SomeOf(words) => read_words(words, &folded),
            Kind::Dice(count) => read_dice(&folded, count),
        };
        read.map_err(|cause| self.refuse(&self.kind, cause, typed, lang))
    }

    /// The error for `typed`: what `allowed` would take, then the cause.
    pub fn refuse(&self, allowed: &Kind, cause: Text, typed: &str, lang: Lang) -> Error {
        let names = |words: &[Word]| words.iter().map(|word| word.0).collect::<Vec<_>>();
        let key = self.key;
        let rule = match *allowed {
            Kind::Number(min, max) => say!(lang, text::NUMBER, key = key, min = min, max = max),
            Kind::OneOf(words) => say!(lang, text::ONE_OF, key = key, words = names(words)),
            Kind::SomeOf(words) => say!(lang, text::SOME_OF, key = key, words = names(words)),
            Kind::Dice(count) => say!(lang, text::DICE, key = key, count = count),
            Kind::Text(_) => String::new(),
        };
        self.error(lang.sentences(&[rule, say!(lang, cause, typed = excerpt(typed))]))
    }

    /// A canonical value in the reader's words.
    pub fn describe(&self, value: &str, lang: Lang) -> String {
        match self.kind {
            Kind::OneOf(words) | Kind::SomeOf(words) => {
                let chosen =
                    words.iter().filter(|word| value.split(',').any(|item| item == word.0));
                chosen.map(|word| word.1).collect::<Vec<_>>().say(lang)
            }
            _ => value.into(),
        }
    }

    pub fn error(&self, message: String) -> Error {
        Error::new(self.key, message)
    }
}

/// Enough of a user's text to recognise it in a message.
pub(crate) fn excerpt(typed: &str) -> String {
    let typed = typed.trim();
    match typed.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &typed[..end]),
        None => typed.into(),
    }
}

fn read_number(folded: &str, min: i64, max: i64) -> Result<String, Text> {
    match number::parse(folded) {
        Ok(number) if (min..=max).contains(&number) => Ok(number.to_string()),
        Ok(_) | Err(Fault::Huge) => Err(text::OUT_OF_RANGE),
        Err(Fault::Unreadable) => Err(text::NOT_A_NUMBER),
        Err(Fault::Ambiguous) => Err(text::AMBIGUOUS),
        Err(Fault::Fractional) => Err(text::FRACTIONAL),
    }
}

/// `full house`, `full_house` and `fullhouse` all find `full-house`.
fn find_word(words: &[Word], folded: &str) -> Result<usize, Text> {
    let letters = |word: &str| word.replace(['-', '_', ' ', '+'], "");
    let typed = letters(folded);
    words.iter().position(|word| letters(word.0) == typed).ok_or(text::NOT_A_WORD)
}

fn read_words(words: &[Word], folded: &str) -> Result<String, Text> {
    let mut chosen = vec![folded == "all"; words.len()];
    for item in folded.split([',', ';']).filter(|_| folded != "all") {
        match find_word(words, item) {
            Ok(index) => chosen[index] = true,
            Err(_) => {
                for word in item.split([' ', '+']).filter(|word| !word.is_empty()) {
                    chosen[find_word(words, word)?] = true;
                }
            }
        }
    }
    let names: Vec<_> = words.iter().zip(chosen).filter(|w| w.1).map(|(word, _)| word.0).collect();
    if names.is_empty() { Err(text::EMPTY) } else { Ok(names.join(",")) }
}

fn read_dice(folded: &str, count: usize) -> Result<String, Text> {
    let faces = folded.replace([' ', ',', '-', '+'], "");
    if !faces.chars().all(|face| ('1'..='6').contains(&face)) {
        Err(text::NOT_FACES)
    } else if faces.len() != count {
        Err(if faces.len() < count { text::TOO_FEW_DICE } else { text::TOO_MANY_DICE })
    } else {
        Ok(('1'..='6').flat_map(|face| faces.chars().filter(move |&die| die == face)).collect())
    }
}

/// Checked values, in canonical form.
#[derive(Clone, Debug, Default)]
pub(crate) struct Values(pub Query);

impl Values {
    /// Empty for a key that was left out.
    pub fn text(&self, param: &Param) -> &str {
        self.0.values(param.key).next().unwrap_or_default()
    }

    pub fn optional(&self, param: &Param) -> Option<i64> {
        self.text(param).parse().ok()
    }

    pub fn number(&self, param: &Param) -> i64 {
        self.optional(param).expect("a key with a default always has a value")
    }
}
