//! The form for a query, valid or not.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::Toggle;
use crate::games::{GAMES, Info, WORDS};
use crate::scenario::common::{EMBED, GAME, SEED, THEME, TRIALS};
use crate::scenario::param::{Kind, Param, Word};
use crate::scenario::query::{Query, fold_char};
use crate::scenario::{Action, Draft, Error, Note, Scenario, text};
use crate::text::{Lang, Say};

/// Everything on a page that needs no results.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Form {
    /// The reader's language.
    pub lang: Lang,
    /// `light`, `dark`, or empty for the system's.
    pub theme: String,
    /// Whether to be compact.
    pub embed: bool,
    /// The game's key.
    pub game: &'static str,
    /// The headline, with the parameters that differ from their defaults.
    pub title: String,
    /// The headline.
    pub question: String,
    /// The rules, in paragraphs.
    pub rules: Vec<&'static str>,
    /// Why the answer is what it is, in paragraphs.
    pub why: Vec<&'static str>,
    /// Things to type, each with what it means.
    pub guide: Vec<[&'static str; 2]>,
    /// Every game.
    pub games: Vec<Toggle>,
    /// One-click scenarios.
    pub examples: Vec<Toggle>,
    /// The game's fields, then `trials` and `seed`.
    pub fields: Vec<Field>,
    /// How the input was understood.
    pub reading: Vec<Note>,
    /// Unknown keys, and errors in keys that have no field.
    pub notices: Vec<Note>,
    /// Whether the query can be solved and played.
    pub valid: bool,
    /// The canonical link, or while that is impossible the query as typed.
    pub link: String,
}

/// One key's part of the form.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Field {
    /// The key.
    pub key: &'static str,
    /// Its name for a reader.
    pub label: &'static str,
    /// How it is edited.
    pub widget: Widget,
    /// Its value as typed, or its default.
    pub value: String,
    /// The buttons of a widget that has them.
    pub options: Vec<Toggle>,
    /// The edits that step a number down and up, where it can go that way.
    #[cfg_attr(feature = "web", tsify(type = "[string | null, string | null]"))]
    pub steps: [Option<String>; 2],
    /// The dice typed so far, in a field of dice.
    pub faces: Vec<u32>,
    /// What is wrong with it.
    pub error: Option<Error>,
}

/// A kind of field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Widget {
    /// A whole number.
    Number,
    /// One of a few buttons.
    Switch,
    /// Boxes, each open or filled.
    Scorecard,
    /// Dice to tap.
    Dice,
    /// A line of text.
    Text,
}

impl Draft {
    /// The form for this query.
    pub fn form(&self) -> Form {
        let (info, lang, scenario) = (self.info, self.lang, self.scenario().ok());
        let params = info.params.iter().chain([&TRIALS, &SEED]);
        let fields: Vec<_> = params.map(|param| self.field(param)).collect();
        let fieldless =
            self.errors.iter().filter(|error| fields.iter().all(|f| f.key != error.param));

        let opens = |name: &str, keys: &str| Draft::edit(&format!("{}={name}", GAME.key), keys);
        let example = |&(keys, label): &Word| {
            let changes = opens(info.name, keys);
            let is_shown = |(example, shown): (Scenario, &Scenario)| {
                example.subject() == shown.subject()
                    && (example.trials() == shown.trials() || !keys.contains(TRIALS.key))
            };
            let pressed = changes.parse().ok().zip(scenario.as_ref()).is_some_and(is_shown);
            Toggle { label: label.say(lang), changes, pressed }
        };
        let game = |game: &&Info| Toggle {
            label: game.title.say(lang),
            changes: opens(game.name, game.opening),
            pressed: game.name == self.values.text(&GAME),
        };
        Form {
            lang,
            theme: self.values.text(&THEME).into(),
            embed: self.values.text(&EMBED) == "1",
            game: info.name,
            title: scenario.as_ref().map_or_else(|| info.title.say(lang), Scenario::title),
            question: scenario
                .as_ref()
                .map_or_else(|| info.title.say(lang), |s| s.game.question(lang)),
            rules: info.rules.of(lang).lines().collect(),
            why: info.why.of(lang).lines().collect(),
            guide: info.guide.iter().map(|(typed, meaning)| [*typed, meaning.of(lang)]).collect(),
            games: GAMES.iter().map(game).collect(),
            examples: info.examples.iter().map(example).collect(),
            reading: scenario.as_ref().map(|s| s.game.reading(lang)).unwrap_or_default(),
            notices: fieldless
                .map(|error| self.complaint(error))
                .chain(self.notices.clone())
                .collect(),
            fields,
            valid: scenario.is_some(),
            link: scenario.map_or_else(|| self.typed.encode(), |scenario| scenario.link()),
        }
    }

    /// An error in a key without a field, with a way out.
    fn complaint(&self, error: &Error) -> Note {
        let set = |label: String, value: &str| Action {
            label,
            changes: Query::of(&[(error.param, &value)]),
        };
        let actions = if error.param == GAME.key {
            WORDS.iter().map(|(name, title)| set(title.say(self.lang), name)).collect()
        } else {
            vec![set(text::LEAVE_OUT.say(self.lang), "")]
        };
        Note { text: error.message.clone(), actions }
    }

    /// The edit to the next value that the game accepts, which may be a few steps away.
    fn step(&self, param: &Param, step: i64, range: RangeInclusive<i64>) -> Option<String> {
        let value = self.values.optional(param)?;
        let is_own = self.info.params.iter().any(|own| own.key == param.key);
        let builds = |next: &i64| {
            let mut values = self.values.clone();
            values.0.set(param.key, &next.to_string());

            (self.info.build)(&values, self.lang).is_ok()
        };
        let accepted = |next: &i64| !is_own || !self.errors.is_empty() || builds(next);
        let next = (1..=6)
            .map(|steps| value + steps * step)
            .filter(|next| range.contains(next))
            .find(accepted)?;
        Some(Query::of(&[(param.key, &next)]))
    }

    fn field(&self, param: &Param) -> Field {
        let (key, checked) = (param.key, self.values.text(param));
        let mut field = Field {
            key,
            label: param.label.of(self.lang),
            widget: Widget::Text,
            value: self.typed.values(key).next().unwrap_or(self.default_of(param)).into(),
            options: Vec::new(),
            steps: [None, None],
            faces: Vec::new(),
            error: self.errors.iter().find(|error| error.param == key).cloned(),
        };
        let switch = |label: &str, word: &str| Toggle::new(label, key, word, word == checked);
        match param.kind {
            Kind::Number(min, max) if max - min <= 2 => {
                field.widget = Widget::Switch;
                field.options =
                    (min..=max).map(|n| switch(&n.to_string(), &n.to_string())).collect();
            }
            Kind::Number(min, max) => {
                field.widget = Widget::Number;
                if let (None, Some(default)) =
                    (self.typed.values(key).next(), self.values.optional(param))
                {
                    field.value = default.say(self.lang);
                }
                field.steps = [-1, 1].map(|step| self.step(param, step, min..=max));
            }
            Kind::OneOf(words) => {
                field.widget = Widget::Switch;
                field.options =
                    words.iter().map(|(word, label)| switch(label.of(self.lang), word)).collect();
            }
            Kind::SomeOf(words) => {
                let chosen = |word: &str| checked.split(',').any(|item| item == word);
                let flipping = |&(flipped, label): &Word| {
                    let after =
                        words.iter().map(|word| word.0).filter(|&w| chosen(w) != (w == flipped));
                    Toggle::new(
                        label.of(self.lang),
                        key,
                        &after.collect::<Vec<_>>().join(","),
                        chosen(flipped),
                    )
                };
                field.widget = Widget::Scorecard;
                field.options = words.iter().map(flipping).collect();
            }
            Kind::Dice(count) => {
                let digits = field.value.chars().filter_map(|typed| fold_char(typed).to_digit(7));
                field.widget = Widget::Dice;
                field.faces = digits.filter(|&face| face > 0).take(count).collect();
            }
            Kind::Text(_) => {}
        }
        field
    }
}
