//! A policy in sentences, where one known number decides it by thresholds.
//!
//! Each known number is tried as the one that decides: first alone, and then within each
//! combination of the other known values. The fewest sentences win.

use std::cmp::Ordering;

use super::text;
use crate::games::custom::text::QUOTED;
use crate::report::text::{OR_LESS, OR_MORE, SPAN};
use crate::report::{Policy, Position, Seen};
use crate::settings::excerpt;
use crate::text::{Lang, Say, say};

/// More stretches to a sentence, or more sentences, are better read from the map.
const MOST_STRETCHES: usize = 4;
const MOST_SENTENCES: usize = 6;
/// A summary may pass over one rule in this many.
const RULES_AN_EXCEPTION: usize = 10;

/// Neighbouring values of the deciding number that have one best move.
#[derive(Clone, Copy, PartialEq)]
struct Stretch<'a> {
    best: usize,
    /// `None` at an open end.
    from: Option<&'a Seen>,
    to: Option<&'a Seen>,
}

/// The stretches that hold from one combination of the other known values to another.
struct Rule<'a> {
    first: &'a Position,
    last: &'a Position,
    stretches: Vec<Stretch<'a>>,
    visits: f64,
}

pub(super) fn quoted(seen: &Seen, lang: Lang) -> String {
    match seen {
        Seen::Number(_) => seen.say(lang),
        Seen::Text(text) => say!(lang, QUOTED, text = excerpt(text)),
    }
}

/// Sentences that hold in every position or, failing that, in those that best play gets to.
pub(super) fn sentences(policy: &Policy, lang: Lang) -> Vec<String> {
    let all: Vec<_> = policy.positions.iter().filter(|_| policy.complete).collect();
    let words = describe(policy, &all, lang);
    if !words.is_empty() {
        return words;
    }
    let met: Vec<_> = all.into_iter().filter(|position| position.visits > 0.0).collect();
    let mut words = describe(policy, &met, lang);
    if let Some(last) = words.last_mut() {
        *last = lang.sentences(&[last.clone(), text::ONLY_WHERE_MET.say(lang)]);
    }
    words
}

fn describe(policy: &Policy, positions: &[&Position], lang: Lang) -> Vec<String> {
    let Some(first) = positions.first() else { return Vec::new() };
    if positions.iter().all(|position| position.best == first.best) {
        return vec![say!(lang, text::ALWAYS, best = quoted(&policy.moves[first.best], lang))];
    }
    let numbers =
        || (0..first.known.len()).filter(|&axis| matches!(first.known[axis], Seen::Number(_)));
    let writer = |axis| Writer { policy, positions, axis, lang };
    if let Some(sentence) = numbers().find_map(|axis| writer(axis).alone()) {
        return vec![sentence];
    }
    let grouped: Vec<_> =
        numbers().filter_map(|axis| Some((axis, writer(axis).rules()?))).collect();
    match grouped.iter().min_by_key(|(_, rules)| rules.len()) {
        Some((axis, rules)) if rules.len() <= MOST_SENTENCES => {
            rules.iter().map(|rule| writer(*axis).rule(rule)).collect()
        }
        _ if positions.len() <= MOST_SENTENCES => positions
            .iter()
            .map(|position| {
                let best = quoted(&policy.moves[position.best], lang);
                say!(
                    lang,
                    text::WHERE,
                    situation = policy.situation(position, lang),
                    words = say!(lang, text::CHOOSE, best = best)
                )
            })
            .collect(),
        _ => grouped
            .iter()
            .rev()
            .find_map(|(axis, rules)| writer(*axis).summary(rules))
            .into_iter()
            .collect(),
    }
}

struct Writer<'a> {
    policy: &'a Policy,
    positions: &'a [&'a Position],
    /// Which of the known values decides.
    axis: usize,
    lang: Lang,
}

impl<'a> Writer<'a> {
    /// The positions by some of their values. Among equals they stay in the order of all.
    fn sorted(&self, is_compared: &dyn Fn(usize) -> bool) -> Vec<&'a Position> {
        let mut positions = self.positions.to_vec();
        for axis in (0..self.policy.knowing.len()).rev().filter(|&axis| is_compared(axis)) {
            Seen::sort_by(&mut positions, |position| &position.known[axis]);
        }
        positions
    }

    /// Whether two positions differ in nothing but the deciding number.
    fn are_in_line(&self, a: &Position, b: &Position) -> bool {
        (0..a.known.len()).all(|axis| axis == self.axis || a.known[axis] == b.known[axis])
    }

    /// `None` if the deciding number does not decide, or takes too many stretches to.
    fn stretches(&self, sorted: &[&'a Position]) -> Option<Vec<Stretch<'a>>> {
        let mut stretches = vec![Stretch { best: sorted[0].best, from: None, to: None }];
        for pair in sorted.windows(2).filter(|pair| pair[0].best != pair[1].best) {
            let (before, after) = (&pair[0].known[self.axis], &pair[1].known[self.axis]);
            if before == after || stretches.len() == MOST_STRETCHES {
                return None;
            }
            stretches.last_mut()?.to = Some(before);
            stretches.push(Stretch { best: pair[1].best, from: Some(after), to: None });
        }
        Some(stretches)
    }

    fn alone(&self) -> Option<String> {
        // Where the best move first changes, a value with two best moves is soon found, without sorting.
        let changed = self.positions.windows(2).find(|pair| pair[0].best != pair[1].best)?[1];
        let is_beside = |other: &&&Position| other.known[self.axis] == changed.known[self.axis];
        if self.positions.iter().filter(is_beside).any(|other| other.best != changed.best) {
            return None;
        }
        Some(self.phrase(&self.stretches(&self.sorted(&|axis| axis == self.axis))?))
    }

    /// Where there is one other known number, its neighbouring values share a rule if they can.
    fn rules(&self) -> Option<Vec<Rule<'a>>> {
        let mut rules: Vec<Rule> = Vec::new();
        for group in self.sorted(&|axis| axis != self.axis).chunk_by(|a, b| self.are_in_line(a, b))
        {
            let (position, stretches) = (group[0], self.stretches(group)?);
            let spans = position.known.len() == 2
                && matches!(position.known[1 - self.axis], Seen::Number(_));
            let visits = group.iter().map(|position| position.visits).sum();
            match rules.last_mut() {
                Some(rule) if spans && rule.stretches == stretches => {
                    (rule.last, rule.visits) = (position, rule.visits + visits);
                }
                _ => rules.push(Rule { first: position, last: position, stretches, visits }),
            }
        }
        Some(rules)
    }

    fn phrase(&self, stretches: &[Stretch]) -> String {
        let Self { policy, axis, lang, .. } = *self;
        let best = |stretch: &Stretch| quoted(&policy.moves[stretch.best], lang);
        let part = |stretch: &Stretch| {
            let range = match (stretch.from, stretch.to) {
                (Some(from), Some(to)) => span(from, to, lang),
                (Some(end), None) | (None, Some(end)) if self.is_end(end, stretch.to.is_none()) => {
                    end.say(lang)
                }
                (Some(from), None) => say!(lang, OR_MORE, n = from),
                (None, to) => {
                    say!(lang, OR_LESS, n = to.map(|to| to.say(lang)).unwrap_or_default())
                }
            };
            say!(lang, text::AT, best = best(stretch), range = range)
        };
        match stretches {
            [only] => say!(lang, text::CHOOSE, best = best(only)),
            _ => {
                let parts: Vec<_> = stretches.iter().map(part).collect();
                say!(lang, text::GOING_BY, name = excerpt(&policy.knowing[axis]), parts = parts)
            }
        }
    }

    /// Whether no position has a greater, or else a smaller, deciding number.
    fn is_end(&self, value: &Seen, greatest: bool) -> bool {
        let beyond = if greatest { Ordering::Greater } else { Ordering::Less };
        self.positions.iter().all(|position| position.known[self.axis].order(value) != beyond)
    }

    fn others(&self) -> impl Iterator<Item = (usize, String)> {
        let names = self.policy.knowing.iter().map(|name| excerpt(name));
        names.enumerate().filter(|(index, _)| *index != self.axis)
    }

    fn rule(&self, rule: &Rule) -> String {
        let value = |(index, name): (usize, String)| {
            format!(
                "{name} = {}",
                span(&rule.first.known[index], &rule.last.known[index], self.lang)
            )
        };
        let situation: Vec<_> = self.others().map(value).collect();
        say!(self.lang, text::WHERE, situation = situation, words = self.phrase(&rule.stretches))
    }

    /// Of too many rules that nearly all switch once, between the same two moves.
    fn summary(&self, rules: &[Rule]) -> Option<String> {
        let Self { policy, axis, lang, .. } = *self;
        let [low, high] = rules.iter().find(|rule| rule.stretches.len() == 2)?.stretches[..] else {
            return None;
        };
        let (mut thresholds, mut exceptions) = (Vec::new(), 0);
        for rule in rules {
            match rule.stretches[..] {
                [below, above] if (below.best, above.best) == (low.best, high.best) => {
                    thresholds.push((above.from?, rule.visits));
                }
                [only] if only.best == low.best || only.best == high.best => {}
                _ => exceptions += 1,
            }
        }
        if exceptions * RULES_AN_EXCEPTION > rules.len() {
            return None;
        }
        Seen::sort_by(&mut thresholds, |threshold| threshold.0);
        let visits = |same: &[(&Seen, f64)]| same.iter().map(|each| each.1).sum::<f64>();
        let alike = thresholds.chunk_by(|a, b| a.0 == b.0);
        let usual = alike.max_by(|a, b| visits(a).total_cmp(&visits(b)))?[0].0;
        let (least, most) = (thresholds.first()?.0, thresholds.last()?.0);
        let sentence = say!(
            lang,
            text::MOVING_THRESHOLD,
            usual = usual,
            low = quoted(&policy.moves[low.best], lang),
            high = quoted(&policy.moves[high.best], lang),
            name = say!(lang, QUOTED, text = excerpt(&policy.knowing[axis])),
            range = span(least, most, lang),
            others =
                self.others().map(|(_, name)| say!(lang, QUOTED, text = name)).collect::<Vec<_>>(),
        );
        let caveat = if exceptions > 0 { text::EXCEPTIONS.say(lang) } else { String::new() };
        Some(lang.sentences(&[sentence, caveat]))
    }
}

fn span(from: &Seen, to: &Seen, lang: Lang) -> String {
    if from == to { excerpt(&from.say(lang)) } else { say!(lang, SPAN, from = from, to = to) }
}
