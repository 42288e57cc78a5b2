//! Any roll is refused, or else is solved, played and drawn, with trials that the solver allows.

#![no_main]

use korokoro::chart::Theme;
use korokoro::{Memo, Scenario, Session, Simulator, Solver, Strategy};

/// Slow solves are left unfinished, so that the fuzzer gets on.
const MOST_STEPS: usize = 10;

libfuzzer_sys::fuzz_target!(|roll: &str| {
    let escaped: String = roll.bytes().map(|byte| format!("%{byte:02X}")).collect();
    let query = format!("game=dice&roll={escaped}&target=3&trials=5&seed=1");
    let Ok(scenario) = query.parse::<Scenario>() else { return };
    assert_eq!(scenario.link().parse::<Scenario>().unwrap().link(), scenario.link());

    let mut session = Session::new(scenario.clone());
    let mut solver = Solver::new(&scenario, &Memo::default());
    if let Some(exact) = (0..MOST_STEPS).find_map(|_| solver.step().exact) {
        session.set_exact(exact, true);
    }
    for tally in Simulator::new(&scenario, &Strategy::default()).play(0..5) {
        session.add(&tally);
    }
    for series in &session.report().series {
        let (Some(chances), Some(counts)) = (&series.exact, &series.counts) else { continue };
        assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-9 && series.remainder < 1e-15);
        assert!(chances.iter().zip(counts).all(|(&chance, &count)| chance > 0.0 || count == 0));
    }
    session.results(Theme::Light, None);
    session.poster();
});
