//! The moves of a position, ranked and put into words.

use super::card::{CATEGORIES, CHOICE, total};
use super::hands::LATTICE;
use super::turn::{self, Entries, TIE};
use super::{HAND, OPEN, REROLLS, UPPER, Yacht, text};
use crate::report::{Figures, Move};
use crate::scenario::query::Query;
use crate::solve::Chances;
use crate::text::{Decimal, Lang, Percent, say};

/// Every legal move, best first. `values` has them from 1, in the order that breaks ties.
pub(super) fn ranked(game: Yacht, hand: usize, values: &Chances, lang: Lang) -> Vec<Move> {
    let entries = Entries::new(game.rule);
    let legal = entries.moves(game.card, hand, game.rerolls).into_iter();
    let mut left: Vec<_> = legal.zip((1..).map(|index| values.get(index))).collect();
    let best = |left: &[(turn::Move, f64)]| left.iter().map(|choice| choice.1).fold(0.0, f64::max);
    let top = best(&left);

    let mut moves = Vec::new();
    while let (enough, false) = (best(&left) - TIE, left.is_empty()) {
        let (choice, value) = left.remove(left.iter().position(|c| c.1 >= enough).unwrap_or(0));
        let (notation, label, changes) = match choice {
            turn::Move::Score(entry) => scoring(game, entries.all[entry], lang),
            turn::Move::Keep(keep) => keeping(game, &LATTICE.digits(keep), lang),
        };
        let loss = if top - value > TIE { top - value } else { 0.0 };
        moves.push(Move { notation, value, loss, label, changes });
    }
    moves
}

/// The notation, the label and the changes. The last box leads on to a new card.
fn scoring(game: Yacht, (category, points): (usize, u8), lang: Lang) -> (String, String, String) {
    let (name, label) = CATEGORIES[category];
    let (card, _) = game.card.fill(category, points);
    let open = CATEGORIES.iter().enumerate().filter(|&(c, _)| card.open == 0 || card.is_open(c));
    let open = open.map(|(_, word)| word.0).collect::<Vec<_>>().join(",");
    let upper =
        if card.open == 0 { 0 } else { game.upper + if category < CHOICE { points } else { 0 } };
    let changes =
        Query::of(&[(OPEN.key, &open), (UPPER.key, &upper), (HAND.key, &""), (REROLLS.key, &2)]);
    (
        format!("score {name}"),
        say!(lang, text::SCORE, points = u32::from(points), category = label),
        changes,
    )
}

/// The kept dice stay in the hand, for the reader to add the new ones to.
fn keeping(game: Yacht, digits: &str, lang: Lang) -> (String, String, String) {
    let changes = Query::of(&[(HAND.key, &digits), (REROLLS.key, &(game.rerolls - 1))]);
    if digits.is_empty() {
        return ("keep none".into(), say!(lang, text::KEEP_NONE), changes);
    }
    let spaced = digits.chars().map(String::from).collect::<Vec<_>>().join("-");
    (format!("keep {digits}"), say!(lang, text::KEEP, dice = spaced), changes)
}

pub(super) fn verdict(game: Yacht, moves: &[Move], figures: &Figures, lang: Lang) -> String {
    let Some(mean) = figures["mean"].exact.map(|mean| Decimal(mean, 2)) else {
        return String::new();
    };
    let (Some(hand), [best, others @ ..]) = (game.hand, moves) else {
        // What is already settled goes unsaid.
        let open = |id| {
            figures[id].exact.filter(|&chance| 0.0 < chance && chance < 1.0).map(Percent::brief)
        };
        let chances = match (open("bonus"), open("yacht")) {
            (Some(bonus), Some(yacht)) => say!(lang, text::CHANCES, bonus = bonus, yacht = yacht),
            (Some(bonus), None) => say!(lang, text::BONUS_CHANCE, bonus = bonus),
            (None, Some(yacht)) => say!(lang, text::YACHT_CHANCE, yacht = yacht),
            (None, None) => String::new(),
        };
        return lang.sentences(&[say!(lang, text::WORTH, mean = mean), chances]);
    };
    let points = u32::from(total(LATTICE.dice[hand]));
    let is_choice = |choice: &&Move| choice.notation.ends_with(CATEGORIES[CHOICE].0);
    let aside = match (moves.iter().find(is_choice), others.first()) {
        (Some(choice), _) if choice.loss > 0.0 => {
            let sentence =
                if choice.loss < 1.0 { text::CHOICE_IS_CLOSE } else { text::CHOICE_COSTS };
            say!(lang, sentence, points = points, loss = Decimal::visible(choice.loss, 2))
        }
        (Some(_), _) => say!(lang, text::CHOICE_IS_BEST, points = points),
        (None, Some(next)) => {
            say!(lang, text::RUNNER_UP, next = next.label, loss = Decimal(next.loss, 2))
        }
        (None, None) => String::new(),
    };
    lang.sentences(&[say!(lang, text::BEST_MOVE, best = best.label, mean = mean), aside])
}
