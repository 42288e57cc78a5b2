//! What a game costs to play, from a few pilot games with a fixed stream.
//!
//! Work is counted, never timed, and the arithmetic is exact or correctly rounded. So block sizes
//! and default trials are the same on every machine.

use std::task::Poll;

use korokoro_base::{Memo, Work, random, step};
use korokoro_lowering::{Purpose, Source};
use korokoro_machine::interpreter::{INSTRUCTION, SLICE};

use super::board::{Board, Pilot, TooLarge};
use super::crowd::{DRAWS_A_UNIT, GROUP, WALK};
use super::map::Spot;
use super::singly::{Player, Singly};

/// The work of a block: about 4 ms. A crowd's may be larger, where that makes its groups larger.
const BLOCK: f64 = 8e6;
const LARGEST_BLOCK: f64 = 1.5e8;

/// The work of a first run: about a second and a half on one core.
const RUN: f64 = 3e9;

const MOST_IN_BLOCK: f64 = (1 << 24) as f64;
const TRIALS: (f64, f64) = (100.0, 1e9);

/// What the estimate itself may take: games, work on the graph, and slices of the first game.
const PILOT_GAMES: u64 = 48;
const EXPLORING: u64 = 4_000_000;
const SLICES: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct Cost {
    pub block_size: u32,
    pub default_trials: u64,
}

impl Cost {
    #[inline(never)]
    pub fn new(source: &Source) -> Self {
        let Some(alone) = alone(source) else {
            return Self { block_size: 1, default_trials: TRIALS.0 as u64 };
        };
        let (mut games, mut each) = (BLOCK / alone, alone);
        if source.options.crowds {
            let work = Work::new(&Memo::default());
            let mut task =
                Board::new(source.lower(Purpose::Crowd), None, EXPLORING, PILOT_GAMES, &work);
            let board = loop {
                if let Poll::Ready(board) = step(&mut task) {
                    break board;
                }
            };
            match board {
                Ok((board, pilot)) => (games, each) = together(&board, &pilot, alone),
                // A kernel has longer to lay out a board, and needs large blocks if it succeeds.
                Err(TooLarge::Spreads) => games *= 2.0 * LARGEST_BLOCK / BLOCK,
                Err(TooLarge::Scatters) => {}
            }
        }
        Self {
            block_size: games.clamp(1.0, MOST_IN_BLOCK) as u32,
            default_trials: round(RUN / each),
        }
    }
}

/// The greatest of 1, 2 or 5 times a power of ten that is no more than `trials`.
fn round(trials: f64) -> u64 {
    let trials = trials.clamp(TRIALS.0, TRIALS.1) as u64;
    let power = 10u64.pow(trials.ilog10());
    power * [5, 2, 1].into_iter().find(|&digit| digit * power <= trials).unwrap_or(1)
}

/// The work of a game in the interpreter, unless the first is too long to tell.
fn alone(source: &Source) -> Option<f64> {
    let (mut singly, mut player) = (Singly::new(source.lower(Purpose::Singly)), Player::new(None));
    let (mut stream, mut games, mut spent) = (random::stream(0, 0), 0, 0);
    singly.restart();
    for _ in 0..SLICES {
        // A game that fails has ended too.
        while games < PILOT_GAMES && singly.machine.fuel >= 0 {
            if !matches!(player.play_on(&singly.code, &mut singly.machine, &mut stream), Ok(None)) {
                games += 1;
                singly.restart();
            }
        }
        spent += SLICE - std::mem::replace(&mut singly.machine.fuel, SLICE);
        if games > 2 {
            break;
        }
    }
    let recording = 8 * source.scales.len() as u64;
    (games > 0).then(|| (INSTRUCTION * (recording + spent as u64 / games)) as f64)
}

/// The games of a block on a board, and the work of each.
fn together(board: &Board, pilot: &Pilot, alone: f64) -> (f64, f64) {
    let per_game = |count: u64| count as f64 / pilot.games as f64;
    let (draws, strays) = (per_game(pilot.draws), per_game(pilot.strays) * alone);
    let (coins, walking) =
        (draws / DRAWS_A_UNIT as f64 + strays, draws * WALK as f64 + 60.0 + strays);
    let links = board.map.spots.iter().fold(board.map.links.len(), |links, spot| match spot {
        Spot::Region { region, .. } => links + board.regions[*region as usize].links.len(),
        _ => links,
    });
    // Once a block has games in nearly every group, more games add only their coins.
    let groups = links as f64 * pilot.spread * GROUP as f64 / 2.0;
    if groups > LARGEST_BLOCK * 20.0 {
        return (BLOCK / walking, walking);
    }
    let games = (groups.clamp(BLOCK, LARGEST_BLOCK / 2.0) / coins).min(MOST_IN_BLOCK);
    (games, walking.min(coins + groups / games))
}
