//! The kernel. Games move as a crowd if their positions are few, and else one by one.
//!
//! The board is laid out once, from the program alone, so a block's counts never depend on which
//! blocks came before it.

mod board;
mod coins;
mod cost;
mod crowd;
mod map;
mod record;
mod singly;

use std::rc::Rc;
use std::task::Poll;

use board::{Board, Totals};
pub(crate) use cost::Cost;
use crowd::{Crowd, Group, WALK};
use korokoro_base::{Kernel, Memo, Merge, Stream, Task, Work, step};
use korokoro_language::limits::STEPS;
use korokoro_lowering::{Purpose, Source};
use korokoro_machine::fault::Fault;
use korokoro_machine::interpreter::{INSTRUCTION, SLICE};
use map::Spot;
use record::Record;
use singly::{Player, Singly};

use crate::results::Tally;
use crate::strategy::Strategy;

/// The work of laying out a board, about 30 ms at most, and the games that test it.
const EXPLORING: u64 = 64_000_000;
const PILOT_GAMES: u64 = 500;

/// The work between two looks at whether it is time to pause.
const BATCH: u64 = 200_000;

/// A crowd that has taken this much work may be in an endless loop. It is disbanded, as only a game
/// by itself counts its steps.
const LONGEST_CROWD: u64 = 1 << 33;

type Played = Result<(), Box<Fault>>;

pub(crate) struct Simulation {
    /// It is away while a block is being played.
    games: Option<Box<Games>>,
    block: Option<Task<'static, (Box<Games>, Tally)>>,
    tally: Tally,
}

enum Method {
    Undecided,
    Together(Box<Board>),
    Singly(Box<Singly>),
}

struct Games {
    source: Source,
    method: Method,
    scorer: Scorer,
    crowd: Crowd,
}

/// What both methods need.
struct Scorer {
    player: Player,
    record: Record,
    stream: Stream,
    work: Work,
}

impl Simulation {
    pub fn new(source: Source, strategy: Strategy) -> Self {
        let scorer = Scorer {
            player: Player::new(Some(Rc::new(strategy))),
            record: Record::new(&source.scales),
            stream: korokoro_base::random::stream(0, 0),
            work: Work::new(&Memo::default()),
        };
        let games = Games { source, method: Method::Undecided, scorer, crowd: Crowd::default() };
        Self { games: Some(games.into()), block: None, tally: Tally::default() }
    }
}

impl Kernel for Simulation {
    type Tally = Tally;

    fn play(&mut self, stream: &mut Stream, trials: u32) -> Poll<()> {
        if self.tally.fault.is_some() {
            return Poll::Ready(());
        }
        if let Some(mut games) = self.games.take() {
            games.scorer.stream = stream.clone();
            self.block = Some(Box::pin(async move {
                let fault = games.play(trials).await.err();
                let tally = games.scorer.record.take();
                (
                    games,
                    fault.map_or(tally, |fault| Tally { fault: Some(*fault), ..Tally::default() }),
                )
            }));
        }
        let Some(Poll::Ready((games, tally))) = self.block.as_mut().map(step) else {
            return Poll::Pending;
        };
        *stream = games.scorer.stream.clone();
        (self.games, self.block) = (Some(games), None);
        self.tally.merge(&tally);
        Poll::Ready(())
    }

    fn take(&mut self) -> Tally {
        std::mem::take(&mut self.tally)
    }
}

impl Games {
    async fn play(&mut self, trials: u32) -> Played {
        let Self { source, method, scorer, crowd } = self;
        if let Method::Undecided = method {
            let mut board = None;
            if source.options.crowds {
                let (code, strategy) =
                    (source.lower(Purpose::Crowd), scorer.player.strategy.clone());
                board = Board::new(code, strategy, EXPLORING, PILOT_GAMES, &scorer.work).await.ok();
            }
            *method = match board {
                Some((board, _)) => Method::Together(board.into()),
                None => Method::Singly(Singly::new(source.lower(Purpose::Singly)).into()),
            };
        }
        match method {
            Method::Together(board) => scorer.together(board, crowd, trials).await,
            Method::Singly(singly) => scorer.singly(singly, trials).await,
            Method::Undecided => Ok(()),
        }
    }
}

impl Scorer {
    async fn singly(&mut self, singly: &mut Singly, mut trials: u32) -> Played {
        singly.restart();
        while trials > 0 {
            singly.machine.fuel = SLICE;
            self.some_singly(singly, &mut trials)?;
            self.work.spend(INSTRUCTION as usize * (SLICE - singly.machine.fuel) as usize).await;
        }
        Ok(())
    }

    #[inline(never)]
    fn some_singly(&mut self, singly: &mut Singly, trials: &mut u32) -> Played {
        while *trials > 0
            && singly.machine.fuel >= 0
            && let Some(kept) =
                self.player.play_on(&singly.code, &mut singly.machine, &mut self.stream)?
        {
            if kept {
                self.record.add(&singly.code, &mut singly.machine, &Totals::default(), 1)?;
            }
            *trials -= 1;
            singly.restart();
        }
        Ok(())
    }

    async fn together(&mut self, board: &mut Board, crowd: &mut Crowd, trials: u32) -> Played {
        let mut spent = 0;
        crowd.start(trials);
        while !crowd.is_empty() {
            let leaving = crowd.advance(board, &mut self.stream, BATCH, spent > LONGEST_CROWD);
            let mut alone = leaving.map_or(0, |group| group.games);
            if let Some(group) = leaving
                && self.end(board, group, &mut crowd.owed)?
            {
                alone = 0;
            }
            while let Some(group) = leaving.filter(|_| alone > 0) {
                self.alone(board, Group { games: 1, ..group }, &mut crowd.owed).await?;
                alone -= 1;
            }
            if crowd.owed >= BATCH {
                spent += crowd.owed;
                self.work.spend(std::mem::take(&mut crowd.owed) as usize).await;
            }
        }
        Ok(())
    }

    /// Counts a group if it has ended, and returns whether it has.
    #[inline(never)]
    fn end(&mut self, board: &mut Board, group: Group, owed: &mut u64) -> Result<bool, Box<Fault>> {
        let spot = board.map.spots[group.node as usize];
        if let Spot::End(_) = spot {
            let explorer = &mut board.explorer;
            explorer.load(&board.graph, group.node).fuel = SLICE;
            self.record.add(&explorer.code, &mut explorer.machine, &group.totals, group.games)?;
            *owed += 60 + INSTRUCTION * (SLICE - explorer.machine.fuel) as u64;
        }
        Ok(matches!(spot, Spot::End(_) | Spot::Rejected))
    }

    /// Plays one game to its end: on the board, and in the interpreter if it strays or goes on and on.
    async fn alone(&mut self, board: &mut Board, mut game: Group, owed: &mut u64) -> Played {
        let mut draws = 0;
        while draws < STEPS && !matches!(board.map.spots[game.node as usize], Spot::Stray) {
            let made = board.walk(
                &mut game.node,
                &mut game.totals,
                &mut self.stream,
                (BATCH / WALK) as u32,
            );
            (draws, *owed) = (draws + u64::from(made), *owed + WALK * u64::from(made));
            let has_ended = self.end(board, game, owed)?;
            if *owed >= BATCH {
                self.work.spend(std::mem::take(owed) as usize).await;
            }
            if has_ended {
                return Ok(());
            }
        }
        let explorer = &mut board.explorer;
        explorer.load(&board.graph, game.node).steps = 0;
        loop {
            explorer.machine.fuel = SLICE;
            let kept =
                self.player.play_on(&explorer.code, &mut explorer.machine, &mut self.stream)?;
            self.work
                .spend(100 + INSTRUCTION as usize * (SLICE - explorer.machine.fuel) as usize)
                .await;
            match kept {
                Some(true) => {
                    return self.record.add(&explorer.code, &mut explorer.machine, &game.totals, 1);
                }
                Some(false) => return Ok(()),
                None => {}
            }
        }
    }
}
