//! The cases of tests/data/programs.json hold, exactly and by simulation.

use korokoro_base::Answer;
use korokoro_evaluator::{Evaluator, Solution};
use korokoro_language::Program;
use serde_json::Value;

use crate::support::{compile, play, solve, with_settings};

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data");

pub fn text(name: &str) -> String {
    std::fs::read_to_string(format!("{DATA}/programs/{name}.koro")).unwrap()
}

fn each_case(check: impl Fn(&str, &Value, &Program, &Evaluator)) {
    let cases = std::fs::read_to_string(format!("{DATA}/programs.json")).unwrap();
    for case in serde_json::from_str::<Vec<Value>>(&cases).unwrap() {
        let program = compile(&text(case["program"].as_str().unwrap()));
        let typed = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        let keys: Vec<_> = case["keys"]
            .as_object()
            .unwrap()
            .iter()
            .map(|(key, value)| (key, typed(value)))
            .collect();
        let settings: Vec<_> =
            keys.iter().map(|(key, value)| (key.as_str(), value.as_str())).collect();
        check(
            &format!("{} {settings:?}", case["program"]),
            &case,
            &program,
            &with_settings(&program, &settings),
        );
    }
}

/// The outcomes that a case lists for a series, with their chances.
fn listed(series: &Value, program: &Program) -> Vec<(i64, f64)> {
    let outcome = |key: &str| match program.texts.iter().position(|text| text == key) {
        Some(text) => text as i64,
        None => key.parse().unwrap(),
    };
    let exact = series["exact"].as_object().into_iter().flatten();
    exact.map(|(key, chance)| (outcome(key), chance.as_f64().unwrap())).collect()
}

pub fn assert_close(found: f64, expected: f64, what: &str) {
    assert!(
        (found - expected).abs() <= 1e-9 * expected.abs().max(1.0),
        "{what}: {found}, not {expected}"
    );
}

#[test]
fn the_exact_answers_hold() {
    each_case(|name, case, program, evaluator| {
        if case["simulated"] == true {
            return;
        }
        let Solution { series, kept, fault, .. } = solve(evaluator);
        assert_eq!(fault, None, "{name}");
        assert_close(kept.expect(name), case["given"].as_f64().unwrap_or(1.0), name);
        for (exact, expected) in series.iter().zip(case["series"].as_array().unwrap()) {
            if let Some(mean) = expected["mean"].as_f64() {
                assert_close(exact.mean.expect(name), mean, name);
            }
            let Answer::Solved(distribution) = &exact.distribution else {
                assert_eq!(case["keys"]["players"], 40, "{name}: {:?}", exact.distribution);
                continue;
            };
            assert!(distribution.remainder < 1e-15, "{name}");
            assert_close(distribution.chances.sum(), 1.0, name);
            for (outcome, chance) in listed(expected, program) {
                assert_close(distribution.chances.get(outcome), chance, name);
            }
        }
    });
}

#[test]
fn simulations_come_within_five_standard_errors() {
    each_case(|name, case, program, evaluator| {
        let strategy = program.goal.and_then(|_| solve(evaluator).strategy);
        let trials = evaluator.default_trials().unwrap() / 200;
        // A game of janken for forty takes millions of rounds.
        if trials < 30 {
            return;
        }
        let tally = play(evaluator, strategy, 1, trials);
        assert_eq!(tally.fault, None, "{name}");
        let near = |found: f64, expected: f64, variance: f64, games: f64| {
            let error = (variance.max(1.0 / games) / games).sqrt();
            assert!((found - expected).abs() <= 5.0 * error, "{name}: {found}, not {expected}");
        };
        let (games, given) = (tally.kept as f64, case["given"].as_f64().unwrap_or(1.0));
        near(games / trials as f64, given, given * (1.0 - given), trials as f64);
        for (outcomes, expected) in tally.series.iter().zip(case["series"].as_array().unwrap()) {
            let entries = outcomes.counts.entries().iter();
            let moment = |power| {
                entries.clone().map(|&(x, n)| (x as f64).powi(power) * n as f64).sum::<f64>()
                    / games
            };
            assert_eq!(moment(0), 1.0, "{name}");
            if let Some(mean) = expected["mean"].as_f64() {
                near(moment(1), mean, moment(2) - moment(1).powi(2), games);
            }
            for (outcome, chance) in listed(expected, program) {
                near(
                    outcomes.counts.get(outcome) as f64 / games,
                    chance,
                    chance * (1.0 - chance),
                    games,
                );
            }
        }
    });
}
