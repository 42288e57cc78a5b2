use std::collections::{BTreeMap, HashMap};

use super::tuples;
use crate::support::{Distribution, assert_close, assert_same, exact, solve};

const NAMES: [&str; 12] = [
    "ones",
    "twos",
    "threes",
    "fours",
    "fives",
    "sixes",
    "choice",
    "four-of-a-kind",
    "full-house",
    "small-straight",
    "large-straight",
    "yacht",
];

fn score(name: &str, hand: &[i64], strict: bool) -> i64 {
    let (sum, five) = (hand.iter().sum(), hand[0] == hand[4]);
    let run = |length| (1..=3).any(|low| (low..low + length).all(|face| hand.contains(&face)));
    let house =
        hand[0] == hand[1] && hand[3] == hand[4] && (hand[2] == hand[1] || hand[2] == hand[3]);
    match (name, NAMES.iter().position(|known| *known == name).unwrap() as i64 + 1) {
        (_, face @ ..=6) => hand.iter().filter(|&&die| die == face).sum(),
        ("choice", _) => sum,
        ("four-of-a-kind", _) if hand[0] == hand[3] || hand[1] == hand[4] => sum,
        ("full-house", _) if house && !(five && strict) => sum,
        ("small-straight", _) if run(4) => 15,
        ("large-straight", _) if run(5) => 30,
        ("yacht", _) if five => 50,
        _ => 0,
    }
}

fn mean(points: &Distribution) -> f64 {
    points.iter().map(|(&points, chance)| points as f64 * chance).sum()
}

type Position = (Vec<&'static str>, i64, Vec<i64>, u32);

/// Plain expectimax over whole distributions.
struct Search {
    strict: bool,
    rolled: HashMap<Position, Distribution>,
    decided: HashMap<Position, Distribution>,
}

impl Search {
    /// The points to come on rolling all but `kept`, with `rerolls` left after that.
    fn roll(&mut self, position: Position) -> Distribution {
        let (open, upper, kept, rerolls) = &position;
        if open.is_empty() {
            return Distribution::from([(0, 1.0)]);
        }
        if !self.rolled.contains_key(&position) {
            let (all, mut hands) = (tuples(5 - kept.len(), 6), BTreeMap::new());
            for faces in &all {
                let mut hand = [&kept[..], faces].concat();
                hand.sort_unstable();
                *hands.entry(hand).or_insert(0.0) += 1.0 / all.len() as f64;
            }
            let mut mixed = Distribution::new();
            for (hand, weight) in hands {
                for (points, chance) in self.decide((open.clone(), *upper, hand, *rerolls)) {
                    *mixed.entry(points).or_default() += weight * chance;
                }
            }
            self.rolled.insert(position.clone(), mixed);
        }
        self.rolled[&position].clone()
    }

    /// Every move, in the order that breaks ties.
    fn moves(&mut self, (open, upper, hand, rerolls): &Position) -> Vec<(String, Distribution)> {
        let mut moves = Vec::new();
        for name in open {
            let points = score(name, hand, self.strict);
            let next = if NAMES[..6].contains(name) { (upper + points).min(63) } else { *upper };
            let gained = points + if *upper < 63 && next == 63 { 35 } else { 0 };
            let rest = open.iter().copied().filter(|other| other != name).collect();
            let later = self.roll((rest, next, vec![], 2));
            moves.push((
                format!("score {name}"),
                later.iter().map(|(x, p)| (x + gained, *p)).collect(),
            ));
        }
        let subset =
            |bits: usize| (0..5).filter(|die| bits >> die & 1 == 1).map(|die| hand[die]).collect();
        let keeps: std::collections::BTreeSet<Vec<i64>> =
            (0..31).filter(|_| *rerolls > 0).map(subset).collect();
        for kept in keeps {
            let digits: String = kept.iter().map(i64::to_string).collect();
            let name = format!("keep {}", if kept.is_empty() { "none" } else { &digits });
            moves.push((name, self.roll((open.clone(), *upper, kept, rerolls - 1))));
        }
        moves
    }

    fn decide(&mut self, position: Position) -> Distribution {
        if !self.decided.contains_key(&position) {
            let moves = self.moves(&position);
            let best = moves.iter().map(|(_, points)| mean(points)).fold(0.0, f64::max);
            let chosen = moves.into_iter().find(|(_, points)| mean(points) >= best - 1e-9);
            self.decided.insert(position.clone(), chosen.unwrap().1);
        }
        self.decided[&position].clone()
    }
}

#[test]
fn late_positions_by_exhaustive_search() {
    let positions = [
        (vec!["yacht"], 63, "12346", 2, false),
        (vec!["sixes", "choice"], 44, "23366", 1, false),
        (vec!["ones", "full-house"], 60, "44444", 2, true),
        (vec!["ones", "full-house"], 60, "44444", 0, false),
        (vec!["twos", "threes"], 20, "11456", 2, false),
        (vec!["four-of-a-kind", "small-straight", "large-straight"], 70, "23455", 2, false),
    ];
    for (open, upper, digits, rerolls, strict) in positions {
        let rule = if strict { "strict" } else { "loose" };
        let card = format!("game=yacht&open={}&upper={upper}&fullhouse={rule}", open.join(","));
        let mut search = Search { strict, rolled: HashMap::new(), decided: HashMap::new() };
        let before_the_roll = search.roll((open.clone(), upper.min(63), vec![], 2));
        assert_same(&exact(&solve(&card).series[0]), &before_the_roll, 1e-12, &card);

        let query = format!("{card}&hand={digits}&rerolls={rerolls}");
        let hand = digits.bytes().map(|digit| i64::from(digit - b'0')).collect();
        let (position, report) = ((open, upper.min(63), hand, rerolls), solve(&query));
        let mut moves = search.moves(&position);
        // A stable sort on rounded values leaves ties in their order.
        moves.sort_by_key(|(_, points)| -(mean(points) * 1e7).round() as i64);
        assert_eq!(report.moves.len(), moves.len(), "{query}");
        for (actual, (name, points)) in report.moves.iter().zip(&moves) {
            assert_eq!(&actual.notation, name, "{query}");
            assert_close(actual.value, mean(points), 1e-9, name);
        }
        assert_same(&exact(&report.series[0]), &search.decide(position), 1e-12, &query);
    }
}

#[test]
fn the_distribution_has_the_solvers_mean() {
    for query in [
        "game=yacht",
        "game=yacht&hand=11666&rerolls=2",
        "game=yacht&open=fives,sixes,yacht&upper=30",
    ] {
        let report = solve(query);
        let points = exact(&report.series[0]);
        assert_close(points.values().sum(), 1.0, 1e-12, query);
        assert_close(mean(&points), report.figures["mean"].exact.unwrap(), 1e-9, query);
    }
}
