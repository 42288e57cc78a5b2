//! Times written games natively, on one thread. Each argument is a file with its settings, as in
//! `cargo bench -p korokoro-evaluator -- $PWD/tests/data/programs/gacha.koro,copies=7`.

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::Instant;

use korokoro_base::{Answer, Rules};
use support::{compile, play, solve, with_settings};

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), 1e3 * start.elapsed().as_secs_f64())
}

fn main() {
    println!(
        "| Game | Solve, ms | Answer | Estimate, ms | Block | Trials | A tenth of them, ms | A game, ns |"
    );
    for argument in std::env::args().filter(|argument| argument.contains(".koro")) {
        let mut words = argument.split(',');
        let program = compile(&std::fs::read_to_string(words.next().unwrap()).unwrap());
        let settings: Vec<_> = words.filter_map(|setting| setting.split_once('=')).collect();
        let evaluator = with_settings(&program, &settings);
        let (solution, solving) = timed(|| solve(&evaluator));
        let answer = match (solution.series.first(), &solution.fault) {
            (Some(exact), _) => match &exact.distribution {
                Answer::OutOfReach(reason) => {
                    format!("{:?} {:?} {:?}", exact.mean, reason.budget, reason.variables)
                }
                _ => format!("{:?}", exact.mean),
            },
            (_, fault) => format!("{fault:?}"),
        };
        let (trials, estimating) = timed(|| evaluator.default_trials().unwrap());
        let (_, playing) = timed(|| play(&evaluator, solution.strategy, 1, trials / 10));
        let (name, block) = (argument.rsplit('/').next().unwrap(), evaluator.block_size());
        let each = 1e7 * playing / trials as f64;
        println!(
            "| {name} | {solving:.1} | {answer} | {estimating:.1} | {block} | {trials} | {playing:.0} | {each:.1} |"
        );
    }
}
