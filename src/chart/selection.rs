//! The `chart` key: a tab's id, then the words of its switches, as in `numbers-share-mod6`.

use super::{View, text};
use crate::scenario::param::Word;
use crate::text::Text;

/// One of a game's charts.
pub(crate) struct Tab {
    pub id: &'static str,
    pub label: Text,
    /// Each switch's positions. The first is its default, and its word is empty.
    pub switches: &'static [&'static [Word]],
}

impl Tab {
    pub const fn plain(id: &'static str, label: Text) -> Self {
        Self { id, label, switches: &[] }
    }
}

/// The chart that every game has, after its own.
const CONVERGENCE: Tab = Tab::plain("convergence", text::CONVERGENCE);

#[derive(Clone)]
pub(crate) struct Selection {
    own: &'static [Tab],
    pub tab: &'static Tab,
    /// The word that each switch is set to.
    pub words: Vec<&'static str>,
    pub view: View,
}

impl Selection {
    pub fn tabs(own: &'static [Tab]) -> impl Iterator<Item = &'static Tab> {
        own.iter().chain([&CONVERGENCE])
    }

    pub fn tab_ids(own: &'static [Tab]) -> Vec<&'static str> {
        Self::tabs(own).map(|tab| tab.id).collect()
    }

    /// An empty value selects the main chart.
    pub fn parse(own: &'static [Tab], value: &str) -> Option<Self> {
        let mut parts = value.split('-');
        let id = parts.next()?;
        let tab = Self::tabs(own).find(|tab| tab.id == id || value.is_empty())?;
        let mut words = vec![""; tab.switches.len()];
        for part in parts {
            let mut switches = tab.switches.iter().zip(&mut words);
            let (word, setting) = switches.find_map(|(positions, setting)| {
                Some((positions.iter().find(|position| position.0 == part)?.0, setting))
            })?;
            if !std::mem::replace(setting, word).is_empty() {
                return None;
            }
        }
        Some(Self { own, tab, words, view: View::Exactly })
    }

    pub fn is_convergence(&self) -> bool {
        self.tab.id == CONVERGENCE.id
    }

    /// The canonical value, which is empty for the main chart.
    pub fn link_value(&self) -> String {
        let words = self.words.iter().filter(|word| !word.is_empty());
        let value = words.fold(String::from(self.tab.id), |value, word| value + "-" + word);
        if value == self.own[0].id { String::new() } else { value }
    }
}
