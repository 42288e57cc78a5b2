use super::tuples;
use crate::support::{Distribution, assert_close, assert_same, exact, solve};

/// The deciding round, and which entrants are champions.
fn contest(numbers: &[i64], primes: bool) -> (i64, Vec<usize>) {
    let mut still_in: Vec<usize> = (0..numbers.len()).collect();
    for (round, divisor) in (1..).zip((2..).filter(|n| !primes || (2..*n).all(|d| n % d != 0))) {
        let total: i64 = still_in.iter().map(|&entrant| numbers[entrant]).sum();
        let stays = |&entrant: &usize| numbers[entrant] % divisor == total % divisor;
        let next: Vec<_> = still_in.iter().copied().filter(stays).collect();
        match next.len() {
            0 => return (round, still_in),
            1 => return (round, next),
            _ => still_in = next,
        }
    }
    unreachable!()
}

#[test]
fn every_way_to_write_the_numbers() {
    let small = (2..=5).flat_map(|players| (1..=7).map(move |max| (players, max)));
    for (players, max) in small.chain([(2, 211), (3, 31), (4, 13), (9, 3), (13, 2), (61, 1)]) {
        for divisors in ["consecutive", "primes"] {
            let all = tuples(players, max);
            let each = 1.0 / all.len() as f64;
            let [mut rounds, mut crowds, mut wins, mut shares] =
                [(); 4].map(|()| Distribution::new());
            for numbers in &all {
                let (round, champions) = contest(numbers, divisors == "primes");
                *rounds.entry(round).or_default() += each;
                *crowds.entry(champions.len() as i64).or_default() += each;
                // The first entrant is the reader.
                let won = if champions[0] == 0 { each * max as f64 } else { 0.0 };
                *wins.entry(numbers[0]).or_default() += won;
                *shares.entry(numbers[0]).or_default() += won / champions.len() as f64;
            }
            let query = format!("game=subaru&players={players}&max={max}&divisors={divisors}");
            let report = solve(&query);
            assert_same(&exact(&report.series[0]), &rounds, 1e-10, &query);
            assert_same(&exact(&report.series[1]), &crowds, 1e-10, &query);
            for (profile, expected) in report.profiles.iter().zip([wins, shares]) {
                for (actual, expected) in
                    profile.exact.as_ref().unwrap().iter().zip(expected.values())
                {
                    assert_close(*actual, *expected, 1e-10, &query);
                }
            }
        }
    }
}
