//! No program hangs its caller, overflows the stack, or makes a result without bound.

use korokoro_base::{Blocks, Kernel, Memo, Merge, Rules, Work, random};
use korokoro_evaluator::{Evaluator, Problem, Tally};
use korokoro_language::limits::{CHARACTERS, NESTING};

use crate::reference::{assert_close, text};
use crate::support::{evaluator, finish, play, solve};

fn play_block(kernel: &mut dyn Kernel<Tally = Tally>, number: u64, trials: u32) -> (Tally, u64) {
    let (mut stream, mut pauses) = (random::stream(7, number), 0);
    while kernel.play(&mut stream, trials).is_pending() {
        pauses += 1;
    }
    (kernel.take(), pauses)
}

#[test]
fn one_endless_game_pauses_often_and_then_fails() {
    let evaluator = evaluator("x = d2; while x > 0 { x += 1 }; show x");
    assert_eq!((evaluator.block_size(), evaluator.default_trials()), (1, Some(100)));
    let (tally, pauses) = play_block(&mut *evaluator.kernel(Default::default()), 0, 1);
    assert_eq!(tally.fault.unwrap().problem, Problem::TooManySteps);
    assert!(pauses > 400, "{pauses} pauses in 10⁸ steps");
}

#[test]
fn long_work_without_a_loop_pauses_too() {
    let evaluator =
        evaluator("n = d2; l = 1..2000; show sum([sum([a * b mod 3 for b in l]) + n for a in l])");
    let (solution, pauses) = finish(evaluator.solve(&Work::new(&Memo::default()), &|_, _| {}));
    assert!(solution.series[0].mean.is_some() && pauses > 50, "{pauses}");
    assert!(play_block(&mut *evaluator.kernel(Default::default()), 0, 1).1 > 25);
}

#[test]
fn lists_cannot_fill_the_memory() {
    let names = |prefix: &'static str| (0..600).map(move |index| format!("{prefix}{index}"));
    let copies: String = names("v").map(|name| format!("{name} = l\n")).collect();
    let lengths: Vec<_> = names("v").map(|name| format!("len({name})")).collect();
    let text = format!("l = [0.5: 9000 + d2]\n{copies}show {}", lengths.join("+"));
    assert_eq!(play(&evaluator(&text), None, 1, 1).fault.unwrap().problem, Problem::OutOfMemory);
}

#[test]
fn calls_that_double_at_each_level_are_not_written_out() {
    let level = |n| {
        format!("fn f{n}(x) {{ if d2 == 1 {{ return f{0}(x) }}; return f{0}(x + 1) }}\n", n - 1)
    };
    let evaluator = evaluator(&format!(
        "fn f0(x) {{ return x }}\n{}show f40(0)",
        (1..=40).map(level).collect::<String>()
    ));
    let counts = &play(&evaluator, None, 1, 10_000).series[0].counts;
    let mean = counts.entries().iter().map(|&(x, n)| x as f64 * n as f64).sum::<f64>() / 1e4;
    assert!((mean - 20.0).abs() < 0.2, "{mean}");
}

#[test]
fn shared_functions_give_the_same_answer() {
    let level = |n| format!("fn f{n}(x) {{ return f{}(x) + d2 }}\n", n - 1);
    let levels: String = (1..=14).map(level).collect();
    let text = format!(
        "fn f0(x) {{ return 2 * x }}\n{levels}t = 0; repeat 2 {{ t += f14(f1(1)) }}; show t"
    );
    assert_close(solve(&evaluator(&text)).series[0].mean.unwrap(), 2.0 * (7.0 + 21.0), "the mean");
}

/// Browsers give wasm a stack of 1 MB, and its frames are smaller than a test build's.
#[test]
fn the_deepest_and_longest_programs_fit_a_small_stack() {
    let depth = NESTING - 8;
    let nested =
        |open: &str, core: &str, close: &str| open.repeat(depth) + core + &close.repeat(depth);
    let level = |n| format!("fn f{n}(x) {{ return 1 + max(0, -(-f{}(x))) }}\n", n - 1);
    let texts = [
        format!("x = d2; show {}", nested("max(x, 1 + ", "d2", ")")),
        format!("x = 0; {}; show x", nested("repeat 1 { ", "x += d2", " }")),
        format!("show sum({})", nested("sort(", "pool(3d6)", ")")),
        format!("fn f0(x) {{ return x }}\n{}show f10(d6)", (1..=10).map(level).collect::<String>()),
        format!("show 0{}", "+d2".repeat(CHARACTERS / 3 - 10)),
    ];
    for evaluator in texts.map(|text| evaluator(&text)) {
        let run = move || {
            assert!(
                solve(&evaluator).series[0].mean.is_some()
                    && play(&evaluator, None, 1, 9).kept == 9
            )
        };
        std::thread::Builder::new().stack_size(512 << 10).spawn(run).unwrap().join().unwrap();
    }
}

#[test]
fn too_many_outcomes_leave_a_mean_and_no_counts() {
    let evaluator = evaluator("show d1000 * 1000 + d1000");
    let exact = &solve(&evaluator).series[0];
    assert!(exact.distribution.out_of_reach().is_some());
    assert_close(exact.mean.unwrap(), 500.5 * 1001.0, "the mean");
    let outcomes = &play(&evaluator, None, 1, 400_000).series[0];
    assert!(outcomes.overflowed && outcomes.counts.is_empty());
}

#[test]
fn a_blocks_counts_do_not_depend_on_earlier_blocks() {
    let strays =
        "n = 0; t = 0; while d100 > n / 400 + 1 { n += 1; t += d6! }; show t; show n mod 7";
    for text in ["gacha", "battle", "janken", "bingo", "poker"]
        .map(text)
        .iter()
        .map(|t| &**t)
        .chain([strays])
    {
        let evaluator: Evaluator = evaluator(text);
        let (mut seasoned, mut all) = (evaluator.kernel(Default::default()), Tally::default());
        let blocks = Blocks::new(500, 4_000);
        for trial in [3_999, 0, 1_000, 10, 2_500] {
            let (number, block) = blocks.containing(trial);
            let trials = (block.end - block.start) as u32;
            let (tally, _) = play_block(&mut *seasoned, number, trials);
            assert_eq!(
                tally,
                play_block(&mut *evaluator.kernel(Default::default()), number, trials).0
            );
            all.merge(&tally);
        }
        assert!(all.kept > 1_000 && all.fault.is_none(), "{text}");
    }
}
