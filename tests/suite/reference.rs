//! Answers computed elsewhere: by brute force, by icepool, and as published for Yacht.

use serde_json::Value;

use crate::support::{assert_close, exact, solve};

#[test]
fn every_reference_case_holds() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../data/cases.json")).unwrap();
    assert_eq!(cases.len(), 34);
    for case in cases {
        let query = case["query"].as_str().unwrap();
        let (report, tolerance) = (solve(query), case["tolerance"].as_f64().unwrap_or(1e-9));
        let chances = exact(&report.series[0]);
        for (kind, expectations) in case.as_object().unwrap() {
            for (key, expected) in expectations.as_object().into_iter().flatten() {
                let outcome = || key.parse::<i64>().unwrap();
                let actual = match kind.as_str() {
                    "exact" => chances.get(&outcome()).copied().unwrap_or(0.0),
                    "at_least" => chances.range(outcome()..).map(|(_, chance)| chance).sum(),
                    "at_most" => chances.range(..=outcome()).map(|(_, chance)| chance).sum(),
                    "figures" => report.figures[key].exact.unwrap(),
                    "moves" => report.moves.iter().find(|m| m.notation == *key).unwrap().value,
                    other => panic!("unknown expectation {other}"),
                };
                assert_close(
                    actual,
                    expected.as_f64().unwrap(),
                    tolerance,
                    &format!("{query}: {kind} {key}"),
                );
            }
        }
    }
}
