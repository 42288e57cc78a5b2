//! Best play, as a person would look it up.

mod policies;
mod search;
mod text;
mod words;

use std::sync::OnceLock;

use korokoro_base::lazy;
use korokoro_evaluator::Strategy;
use search::{SEARCH, Search};

use super::WrittenGame;
use super::settings::Written;
use crate::plot::{Chart, Plot, PolicyMap, Tab};
use crate::report::Policy;
use crate::settings::{Invalid, Read, Settings, excerpt};
use crate::text::{Lang, Say, say};

/// Later choices are in the report and the exports, but have no tab.
pub(super) const MOST_TABS: usize = 8;
/// A strategy in this many sentences or fewer is part of the verdict.
const MOST_IN_VERDICT: usize = 3;

/// What a game with choices adds to its presenter. It is a trait so that other games can do
/// without its code.
pub(super) trait Advice: Send + Sync {
    /// One for each `choose`. Until the game is solved, they have no positions.
    fn policies(&self, game: &WrittenGame, solved: Option<&Strategy>, lang: Lang) -> Vec<Policy>;

    /// A verdict as it holds under best play, and what did not fit into it.
    fn tell(&self, verdict: &str, policies: &[Policy], lang: Lang) -> (String, Vec<String>);

    fn chart<'a>(&self, policy: &'a Policy, lang: Lang) -> Chart<'a>;
}

pub(super) fn advice(settings: &mut Settings) -> Read<Box<dyn Advice>> {
    let read = lazy!(best_play, BestPlay::read as fn(&mut Settings) -> Read<Box<dyn Advice>>);
    read.ok_or(Invalid)?(settings)
}

struct BestPlay {
    search: Search,
    /// Gathered once, as findings are made again for every tally.
    policies: OnceLock<Vec<Policy>>,
}

impl BestPlay {
    fn read(settings: &mut Settings) -> Read<Box<dyn Advice>> {
        let search = settings.optional(&SEARCH)?.unwrap_or_default();
        Ok(Box::new(Self { search, policies: OnceLock::new() }))
    }
}

impl Advice for BestPlay {
    fn policies(&self, game: &WrittenGame, solved: Option<&Strategy>, lang: Lang) -> Vec<Policy> {
        let gather = || policies::gather(&game.written, &game.evaluator, solved, lang);
        if solved.is_some() { self.policies.get_or_init(gather).clone() } else { gather() }
    }

    fn tell(&self, verdict: &str, policies: &[Policy], lang: Lang) -> (String, Vec<String>) {
        let words: Vec<_> = policies.iter().flat_map(|policy| policy.words.clone()).collect();
        let mut sentences = vec![say!(lang, text::WITH_BEST_PLAY, verdict = verdict)];
        let mut notes = Vec::from_iter(self.search.answer(policies, lang));
        if words.len() <= MOST_IN_VERDICT { &mut sentences } else { &mut notes }.extend(words);
        if policies.iter().any(|policy| !policy.complete) {
            let listed: usize = policies.iter().map(|policy| policy.positions.len()).sum();
            notes.push(say!(lang, text::INCOMPLETE, count = listed));
        }
        (lang.sentences(&sentences), notes)
    }

    fn chart<'a>(&self, policy: &'a Policy, lang: Lang) -> Chart<'a> {
        type Describe = for<'p> fn(&BestPlay, &'p Policy, Lang) -> Chart<'p>;
        let describe = lazy!(charts, BestPlay::map as Describe);
        let blank = || Chart { title: String::new(), plot: Plot::Blank };
        describe.map_or_else(blank, |describe| describe(self, policy, lang))
    }
}

impl BestPlay {
    fn map<'a>(&self, policy: &'a Policy, lang: Lang) -> Chart<'a> {
        let map = PolicyMap::new(policy, self.search.find(policy), search::KEY);
        let fixed: Vec<_> = map
            .fixed()
            .map(|(name, value)| format!("{name} = {}", excerpt(&value.say(lang))))
            .collect();
        let title = if fixed.is_empty() { text::BEST_MOVE } else { text::BEST_MOVE_WHERE };
        Chart { title: say!(lang, title, values = fixed), plot: Plot::Policy(map) }
    }
}

pub(super) fn tab(written: &Written, choice: usize, lang: Lang) -> Tab {
    let choices = &written.program.choices;
    let id = if choice == 0 { "strategy".into() } else { format!("strategy{}", choice + 1) };
    let label = if choices.len() == 1 { text::STRATEGY } else { text::STRATEGY_ON_LINE };
    Tab::new(&id, say!(lang, label, line = choices[choice].place.line(&written.text)))
}
