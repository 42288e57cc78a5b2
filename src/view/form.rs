//! The form for a query, valid or not.

use serde::Serialize;

use super::explorable::Explorable;
use super::field::{Field, reroll};
use super::text::EDIT_RULES;
use super::toggle::Toggle;
use crate::games::{About, GAMES, Info, Listing};
use crate::scenario::common::{GAME, THEME, TRIALS};
use crate::scenario::{Draft, Scenario, sweep, text};
use crate::settings::{Action, Control, Domain, Entry, Note, Query, RULES};
use crate::text::{Lang, Say, Text, say};

/// Everything on a page that needs no results.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Form {
    /// The reader's language.
    pub lang: Lang,
    /// `light`, `dark`, or empty for the system's.
    pub theme: String,
    /// Whether to be compact.
    pub embed: bool,
    /// What its author added to a compact embed.
    pub explorable: Option<Explorable>,
    /// The game's key.
    pub game: &'static str,
    /// The headline, with the settings that differ from their defaults.
    pub title: String,
    /// The headline.
    pub question: String,
    /// The rules, in paragraphs.
    pub rules: Vec<String>,
    /// Why the answer is what it is, in paragraphs.
    pub why: Vec<String>,
    /// Things to type, each with what it means.
    pub guide: Vec<[&'static str; 2]>,
    /// The edit that opens the rules as a written game, with the present settings.
    pub edit_rules: Option<Action>,
    /// The games that have tabs.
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

impl Draft {
    /// The form for this query.
    pub fn form(&self) -> Form {
        let (info, lang, scenario) = (self.info, self.lang, self.scenario.as_ref().ok());
        let mut about = info.about(lang);
        scenario.inspect(|scenario| scenario.game.revise(&mut about, lang));
        let About { rules, why } = about;
        let is_named = self.others[0].problem.is_none();
        let game = |Listing { outline: game, .. }: &Listing| Toggle {
            label: game.title.say(lang),
            changes: opening(game, game.opening),
            pressed: is_named && game.name == info.name,
        };
        let complaints = self.others.iter().filter_map(|entry| complaint(entry, lang));
        let examples = info.examples(lang).map(|(keys, label)| self.example(keys, label));
        Form {
            lang,
            theme: self.theme.map(|theme| THEME.domain.spell(&theme)).unwrap_or_default(),
            embed: self.embed,
            explorable: Explorable::new(self, &rules),
            game: info.name,
            title: scenario.map_or_else(|| info.title.say(lang), Scenario::title),
            question: scenario.map_or_else(|| info.title.say(lang), |s| s.game.question(lang)),
            rules,
            why,
            guide: info.guide.iter().map(|(typed, meaning)| [*typed, meaning.of(lang)]).collect(),
            edit_rules: self.edit_rules(),
            games: GAMES.iter().map(game).collect(),
            examples: examples.chain(info.programs.iter().map(|each| self.program(each))).collect(),
            fields: self.fields(),
            reading: scenario.map(|scenario| scenario.game.reading(lang)).unwrap_or_default(),
            notices: complaints.chain(self.notices.clone()).collect(),
            valid: scenario.is_some(),
            link: scenario.map_or_else(|| self.typed.clone().shortened().encode(), Scenario::link),
        }
    }

    /// A sweep's range takes the place of the setting that it varies. Its figure is chosen at the
    /// chart, unless that is wrong.
    fn fields(&self) -> Vec<Field> {
        let mut range = self.own.iter().find(|entry| entry.key == sweep::SWEEP);
        let mut fields = Vec::new();
        for entry in self.own.iter().filter(|entry| entry.key != sweep::SWEEP) {
            let label = say!(self.lang, sweep::text::VARY, label = entry.label);
            let vary = sweep::toggle(entry, &self.typed).map(|(changes, pressed)| Toggle {
                label,
                changes,
                pressed,
            });
            let is_varied =
                vary.as_ref().is_some_and(|vary| vary.pressed) && entry.problem.is_none();
            if let Some(range) = range.take_if(|_| is_varied) {
                fields.push(Field { vary, ..Field::range(entry, range, self.lang) });
            } else if entry.key != sweep::FIGURE || entry.problem.is_some() {
                fields.push(Field {
                    vary,
                    reroll: reroll(entry, &self.own),
                    ..Field::new(entry, self.lang)
                });
            }
        }
        fields
            .extend(range.into_iter().chain(self.run()).map(|entry| Field::new(entry, self.lang)));
        fields
    }

    /// What the reader has set that is no example's business: switches, and the trials.
    fn house_rules(&self) -> Query {
        let is_in_example = |key: &str| {
            self.info
                .examples(self.lang)
                .any(|(keys, _)| Query::parse(keys).values(key).next().is_some())
        };
        let mut rules = Query::default();
        for entry in self.own.iter().chain(self.run()) {
            let is_rule = matches!(entry.control, Control::Switch(_)) || entry.key == TRIALS.key;
            if is_rule
                && entry.typed.is_some()
                && entry.problem.is_none()
                && !is_in_example(&entry.key)
            {
                rules.set(&entry.key, &entry.spelling);
            }
        }
        rules
    }

    fn edit_rules(&self) -> Option<Action> {
        let set = self.own.iter().filter(|entry| !entry.spelling.is_empty());
        let values: Vec<_> = set.map(|entry| (&*entry.key, &*entry.spelling)).collect();
        let mut changes = Query::default();
        changes.set(&GAME.key, "custom");
        changes.set(RULES, &self.info.source?.program(self.lang, &values));
        values
            .iter()
            .filter(|value| value.0 == "target")
            .for_each(|(key, value)| changes.set(key, value));
        Some(Action { label: EDIT_RULES.say(self.lang), changes: changes.encode() })
    }

    fn example(&self, keys: &str, label: &str) -> Toggle {
        let changes = Draft::edit(&opening(self.info, keys), &self.house_rules().encode());
        Toggle { label: label.into(), pressed: self.has_settings(&Query::parse(&changes)), changes }
    }

    /// Whether this is the game of a query in canonical spelling, with any trials that it names.
    /// Reading that query instead would build its game, and compile any program.
    fn has_settings(&self, query: &Query) -> bool {
        let value = |key: &str| query.pairs().find(|pair| pair.0 == key).map(|pair| pair.1);
        let is_read = |key| {
            self.own.iter().chain(self.run()).chain(&self.others).any(|entry| entry.key == key)
        };
        self.scenario.is_ok()
            && query.pairs().all(|(key, _)| is_read(key))
            && self.own.iter().all(|own| value(&own.key).unwrap_or(&own.default) == own.spelling)
            && self
                .run()
                .iter()
                .all(|run| value(&run.key).is_none_or(|value| value == run.spelling))
    }

    fn program(&self, (rules, label): &(Text, Text)) -> Toggle {
        let rules = rules.of(self.lang);
        Toggle {
            label: label.say(self.lang),
            changes: opening(self.info, &Query::of(&[(RULES, &rules)])),
            pressed: self.own.iter().any(|entry| entry.text() == rules),
        }
    }
}

/// The changes that open a game with some keys.
fn opening(game: &Info, keys: &str) -> String {
    Query::parse(&format!("{}={}&{keys}", GAME.key, game.name)).encode()
}

/// An error in a key without a field, with a way out. Only the link shows such a key, so it is
/// named as there.
fn complaint(entry: &Entry, lang: Lang) -> Option<Note> {
    let text = entry.error(false, lang)?.message;
    let actions = if entry.key == GAME.key {
        let open = |game: &Info| Action::set(game.title.say(lang), &entry.key, game.name);
        GAMES.iter().map(|game| open(&game.outline)).collect()
    } else {
        vec![Action::set(text::LEAVE_OUT.say(lang), &entry.key, "")]
    };
    Some(Note { text, actions })
}
