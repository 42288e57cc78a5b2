use super::tuples;
use crate::support::{Distribution, assert_same, exact, solve};

/// Where a die ends if these are its rolls. It is kept when it beats the mean of rolling on.
fn kept(rolls: &[i64], means: &[f64]) -> i64 {
    match rolls {
        [face, rest @ ..] if rest.is_empty() || *face as f64 > means[rest.len()] => *face,
        _ => kept(&rolls[1..], means),
    }
}

#[test]
fn every_roll_of_every_die() {
    let mut means = vec![0.0];
    for rolls in 1..=7 {
        let one_die = tuples(rolls, 6);
        means.push(
            one_die.iter().map(|all| kept(all, &means) as f64).sum::<f64>() / one_die.len() as f64,
        );
        for dice in 1..=(7 / rolls).min(6) {
            let (all, mut totals) = (tuples(dice * rolls, 6), Distribution::new());
            for faces in &all {
                let total = faces.chunks(rolls).map(|die| kept(die, &means)).sum();
                *totals.entry(total).or_default() += 1.0 / all.len() as f64;
            }
            let query = format!("game=choice&dice={dice}&rolls={rolls}");
            assert_same(&exact(&solve(&query).series[0]), &totals, 1e-10, &query);
        }
    }
}
