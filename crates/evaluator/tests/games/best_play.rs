//! Best play, against brute force over every strategy of small games.

use korokoro_base::random;
use korokoro_evaluator::{Item, Problem, Value};
use rand::RngExt;

use crate::reference::{assert_close, text};
use crate::support::{evaluator, play, solve};

const STATES: usize = 4;
const MOVES: usize = 2;

/// In each state, a move and then a coin lead to a reward and to a next state, or 0 for the end.
struct Maze {
    next: Vec<usize>,
    rewards: Vec<i64>,
    /// What the player sees in each state.
    looks: Vec<usize>,
}

impl Maze {
    fn new(seed: u64) -> Self {
        let (mut stream, ways) = (random::stream(seed, 0), 0..2 * MOVES * STATES);
        let most = [0, 1, 3][seed as usize % 3];
        Self {
            next: ways
                .clone()
                .map(|_| stream.random_range(0..=STATES + 1) % (STATES + 1))
                .collect(),
            rewards: ways.map(|_| stream.random_range(-2..=most)).collect(),
            looks: (0..STATES)
                .map(|state| if seed.is_multiple_of(2) { state } else { stream.random_range(0..3) })
                .collect(),
        }
    }

    fn text(&self) -> String {
        let Self { next, rewards, looks } = self;
        format!(
            "state = 1; total = 0
            while state > 0 {{
              seen = {looks:?}[state]
              move = choose [0, 1] knowing seen
              way = (state - 1) * 4 + move * 2 + d2
              total += {rewards:?}[way]
              state = {next:?}[way]
            }}
            maximize total"
        )
    }

    /// The mean reward of the first few thousand steps from a state, and the chance of going on.
    fn follow(&self, start: usize, moves: &dyn Fn(usize) -> usize) -> (f64, f64) {
        let (mut chances, mut total) = ([0.0; STATES + 1], 0.0);
        chances[start] = 1.0;
        for _ in 0..3_000 {
            for (state, chance) in std::mem::take(&mut chances)
                .into_iter()
                .enumerate()
                .skip(1)
                .filter(|(_, chance)| *chance > 1e-30)
            {
                for coin in 0..2 {
                    let way = (state - 1) * 4 + moves(state) * 2 + coin;
                    chances[self.next[way]] += chance / 2.0;
                    total += chance / 2.0 * self.rewards[way] as f64;
                }
            }
        }
        (total, chances[1..].iter().sum())
    }

    /// The results of every strategy that goes by `key`.
    fn all(&self, start: usize, key: &dyn Fn(usize) -> usize) -> Vec<(f64, f64)> {
        (0..1 << STATES).map(|moves| self.follow(start, &|state| moves >> key(state) & 1)).collect()
    }
}

fn best(results: &[(f64, f64)]) -> Option<f64> {
    results.iter().filter(|result| result.1 < 1e-12).map(|result| result.0).reduce(f64::max)
}

#[test]
fn generated_games_are_played_as_well_as_any_strategy_can() {
    let mut seen = std::collections::BTreeMap::<String, u32>::new();
    for seed in 0..600 {
        let maze = Maze::new(seed);
        let (text, look) = (maze.text(), |state: usize| maze.looks[state - 1]);
        let (evaluator, all_seeing) =
            (evaluator(&text), |start| maze.all(start, &|state| state - 1));
        let solution = solve(&evaluator);
        let problem = solution.fault.map(|fault| fault.problem);
        *seen.entry(format!("{problem:?}")).or_default() += 1;
        match problem {
            None => {
                let mean = solution.series[0].mean.expect(&text);
                assert_close(mean, best(&maze.all(1, &look)).expect(&text), &text);
                let decisions: Vec<_> =
                    evaluator.decisions(solution.strategy.as_ref().unwrap()).collect();
                let known = |state| [Value::One(Item::Number((look(state) as i64).into()))];
                let published =
                    |state| decisions.iter().find(|row| row.known == known(state)).unwrap().best;
                assert_close(best(&[maze.follow(1, &published)]).expect(&text), mean, &text);
                assert!(all_seeing(1).iter().all(|result| result.0 < 100.0), "{text}");
            }
            Some(Problem::UnboundedGoal) => {
                assert!(all_seeing(1).iter().any(|result| result.0 > 30.0), "{text}")
            }
            Some(Problem::NeverEnds) => {
                assert!((1..=STATES).any(|start| best(&all_seeing(start)).is_none()), "{text}")
            }
            Some(Problem::Hidden) => assert!(seed % 2 == 1, "{text}"),
            Some(other) => panic!("{other:?} in {text}"),
        }
    }
    assert!(seen.len() == 4 && seen["None"] > 250, "{seen:?}");
}

#[test]
fn one_choice_is_the_best_on_average_and_never_peeks() {
    let evaluator =
        evaluator("coin = pick([1, 2, 2]); guess = choose [1, 2]; maximize guess == coin");
    let solution = solve(&evaluator);
    assert_close(solution.series[0].mean.unwrap(), 2.0 / 3.0, "the mean");
    let rows: Vec<_> = evaluator.decisions(solution.strategy.as_ref().unwrap()).collect();
    assert_eq!((rows.len(), rows[0].best), (1, 1));
    assert_close(rows[0].costs[0], 1.0 / 3.0, "the cost");
    let wins = play(&evaluator, solution.strategy, 1, 30_000).series[0].counts.get(1);
    assert!(wins.abs_diff(20_000) < 450, "{wins}");
}

#[test]
fn a_repeated_choice_that_would_need_to_peek_names_the_variable() {
    let game = |knowing| {
        format!(
            "wins = 0; for turn in 1..2 {{ coin = d2; guess = choose [1, 2]{knowing}; wins += guess == coin }}; maximize wins"
        )
    };
    let fault = solve(&evaluator(&game(""))).fault.unwrap();
    assert_eq!(
        (fault.problem, &*fault.variables[0].0, &*fault.variables[1].0),
        (Problem::Hidden, "coin", "coin")
    );
    assert_eq!(solve(&evaluator(&game(" knowing coin"))).series[0].mean, Some(2.0));
}

#[test]
fn games_with_no_best_play_are_errors() {
    for (text, problem) in [
        ("n = d2 - 1; x = choose (1..n); maximize x", Problem::NoMoves),
        (
            "n = 0; while true { go = choose [true, false]; if not go { break }; n += 1 }; maximize n",
            Problem::UnboundedGoal,
        ),
        (
            "n = 0; go = true; while go { n += 1; go = choose [true, false] knowing n }; maximize n",
            Problem::UnboundedGoal,
        ),
        ("x = 0; while x < 3 { x = choose [1, 2] }; maximize x", Problem::NeverEnds),
    ] {
        assert_eq!(solve(&evaluator(text)).fault.expect(text).problem, problem);
    }
}

#[test]
fn a_tie_goes_to_the_first_move_with_which_the_game_ends() {
    let evaluator = evaluator("move = 1; while move == 1 { move = choose [1, 2, 3] }; maximize d6");
    let strategy = solve(&evaluator).strategy.unwrap();
    assert!(evaluator.decisions(&strategy).map(|row| row.best).eq([1]));
}

#[test]
fn a_stake_with_no_limit_is_banked_at_twenty() {
    let evaluator = evaluator(
        "stake = 0
        while true {
          move = choose [\"bank\", \"roll\"] knowing stake
          if move == \"bank\" { break }
          die = d6
          if die == 1 { stake = 0; break }
          stake += die
        }
        maximize stake",
    );
    let solution = solve(&evaluator);
    assert!((solution.series[0].mean.unwrap() - 8.141_794_9).abs() < 1e-6);
    for row in evaluator.decisions(solution.strategy.as_ref().unwrap()) {
        let [Value::One(Item::Number(stake))] = row.known[..] else { panic!() };
        assert_eq!(
            (row.best, row.visits > 0.0),
            (usize::from(stake.numerator < 20), stake.numerator < 26),
            "{row:?}"
        );
    }
}

#[test]
fn pigs_strategy_survives_being_sent_to_a_worker() {
    let evaluator = evaluator(&text("best-pig"));
    let strategy = solve(&evaluator).strategy.unwrap();
    let sent = postcard::from_bytes(&postcard::to_allocvec(&strategy).unwrap()).unwrap();
    assert_eq!(play(&evaluator, Some(sent), 1, 5_000), play(&evaluator, Some(strategy), 1, 5_000));
}
