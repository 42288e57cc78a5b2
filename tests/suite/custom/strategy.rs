use korokoro::chart::Theme;
use korokoro::{Draft, Seen};

use super::custom;
use crate::support::{assert_close, escape, session, simulate, solve};

const DOORS: &str = include_str!("../../data/programs/best-doors.koro");
const PIG: &str = include_str!("../../data/programs/best-pig.koro");
const REROLL: &str = include_str!("../../data/programs/best-reroll.koro");
const SECRETARY: &str = include_str!("../../data/programs/best-secretary.koro");

#[test]
fn a_threshold_is_put_into_words() {
    for (rules, keys, words) in [
        (DOORS, "", &["Always choose “switch”."][..]),
        (SECRETARY, "", &["By seen, choose “pass” at 37 or less, “hire” at 38 or more."]),
        (SECRETARY, "&lang=ja", &["seen が37以下なら「pass」、38以上なら「hire」を選びます。"]),
        (
            REROLL,
            "&rolls=6",
            &[
                "With left = 1: By die, choose “roll” at 3 or less, “keep” at 4 or more.",
                "With left = 2–4: By die, choose “roll” at 4 or less, “keep” at 5 or more.",
                "With left = 5: By die, choose “roll” at 5 or less, “keep” at 6.",
            ],
        ),
    ] {
        let report = solve(&(custom(rules) + keys));
        assert_eq!(report.strategy[0].words, words);
        assert!(
            words.iter().all(|sentence| report.verdict.contains(sentence)),
            "{}",
            report.verdict
        );
    }
}

#[test]
fn a_threshold_that_moves_is_summed_up_where_best_play_goes() {
    let words = solve(&custom(PIG)).strategy[0].words.concat();
    let start = "Choose “roll” until “stake” reaches a threshold, and then “bank”. \
        The threshold is most often 19, and varies with “banked”";
    assert!(words.starts_with(start) && words.ends_with("keep to best play."), "{words}");
}

#[test]
fn the_report_and_the_exports_have_each_moves_cost() {
    let session = session(&(custom(REROLL) + "&chart=strategy"));
    let policy = &session.report().strategy[0];
    assert_eq!((policy.line, policy.positions.len(), policy.complete), (7, 12, true));
    // With two rolls left, going on is worth 4.25.
    let position =
        policy.positions.iter().find(|at| at.known == [6.0, 2.0].map(Seen::Number)).unwrap();
    assert_eq!(policy.moves[position.best], Seen::Text("keep".into()));
    assert_close(position.costs[0].1, 1.75, 1e-9, "rolling a six again");
    assert_close(position.visits, 1.0 / 6.0, 1e-7, "a six at once");
    assert!(session.to_csv().contains("\"die = 6, left = 2: roll\",,,,,1.75"));
    assert!(session.to_markdown(None).contains("| 6 | 2 | keep | roll: 1.750 |"));
}

#[test]
fn each_point_of_a_sweep_is_played_at_its_best() {
    let report = simulate(&(custom(REROLL) + "&sweep=rolls:1..3&trials=10000&seed=1"));
    let sweep = &serde_json::json!(report)["sweep"]["figures"]["mean"];
    for (point, mean) in [3.5, 4.25, 14.0 / 3.0].into_iter().enumerate() {
        assert_close(sweep["exact"][point].as_f64().unwrap(), mean, 1e-9, "the exact mean");
        assert_close(sweep["simulated"][point].as_f64().unwrap(), mean, 0.1, "the simulated mean");
    }
}

#[test]
fn a_sweep_tells_how_the_strategy_changes() {
    let report = korokoro::solve("game=secretary&sweep=candidates:5..25:5").unwrap();
    let report = serde_json::json!(report);
    for (point, passed) in [2, 3, 5, 7, 9].into_iter().enumerate() {
        let words = report["sweep"]["strategies"][point].as_str().unwrap();
        assert!(words.contains(&format!("“pass” at {passed} or less")), "{words}");
    }
    let notes = report["notes"].to_string();
    assert!(["at 5: By", "at 15: By", "at 25: By"].iter().all(|at| notes.contains(at)), "{notes}");
}

#[test]
fn the_table_is_searched_as_people_type() {
    let query = custom(REROLL) + "&chart=strategy";
    for (search, rows) in [
        ("die=4, left=2", 1),
        ("ＤＩＥ ＝ ４　left == 2", 1),
        ("left=1", 6),
        ("\"Keep\"", 5),
        ("roll 4", 1),
        ("die=7", 0),
        ("dye=4", 0),
    ] {
        let results =
            session(&format!("{query}&best-at={}", escape(search))).results(Theme::Light, None);
        assert_eq!(results.table.rows.len(), rows, "{search}");
        let found = "With die = 4, left = 2, “roll” is best. “keep” costs 0.250.";
        assert_eq!(results.notes[0].text == found, rows == 1, "{:?}", results.notes);
    }
}

#[test]
fn a_click_on_the_map_finds_its_position() {
    let rules = "hand = pool(2d2)\nsuit = pick([\"red 2\", \"a, b\"])\nx = pick([0.5, 1, 1.5])\n\
        m = choose 1..2 knowing hand, suit, x\nmaximize (sum(hand) - 2 * x - 1) * m";
    let query = custom(rules) + "&chart=strategy";
    let shown = session(&query);
    let (_, spots) = shown.sketch(360.0, 240.0, false);
    let tips: Vec<_> = (0..).map_while(|spot| shown.tip(&spots, spot)).collect();
    assert_eq!(tips.len(), 9);
    for tip in tips {
        let found =
            session(&Draft::edit(&query, &tip.changes.unwrap())).results(Theme::Light, None);
        assert_eq!(found.table.rows.len(), 1, "{}", tip.heading);
        assert!(found.title.contains("with suit = ") && found.notes[0].text.contains(&tip.heading));
    }
}

#[test]
fn what_prevents_best_play_is_named_in_both_languages() {
    let peek = "won = 0\nrepeat 2 {\ncoin = d2\ncall = choose [1, 2]\nwon += call == coin\n}\nmaximize won";
    let endless = "n = 0\nwhile true {\nm = choose [\"more\", \"stop\"]\nif m == \"stop\" { break }\nn += 1\n}\nmaximize n";
    for (rules, en, ja) in [
        (peek, "whether “coin” is", "「coin」の値"),
        (endless, "no best play", "最善の戦略がありません"),
        ("n = d2\nm = choose 2..n knowing n\nmaximize m", "can be empty", "1つもなくなる"),
        ("while true { m = choose [1] }\nmaximize 1", "never leave", "抜けられなく"),
    ] {
        for (lang, words) in [("en", en), ("ja", ja)] {
            let error =
                korokoro::solve(&format!("{}&lang={lang}", custom(rules))).expect_err(rules);
            assert!(error.place.is_some() && error.message.contains(words), "{rules}: {error}");
        }
    }
}
