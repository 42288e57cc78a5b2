//! The positions that a kernel explores before it plays, and games that walk through them alone.

use std::rc::Rc;

use korokoro_base::{Stream, Task, Work, random};
use korokoro_lowering::CROWD_COUNTERS;
use korokoro_machine::code::Code;
use korokoro_machine::operators::gcd;

use super::map::{Link, Map, Spot, pick};
use crate::graph::{Explorer, Graph, Node, Weights};
use crate::strategy::Strategy;

/// What a game's counters hold.
pub(super) type Totals = [i64; CROWD_COUNTERS];

/// The work of the first round of exploring. Each later one makes the total four times as much.
const FIRST_ROUND: u64 = 1_000_000;

/// The work after which it is judged whether to explore more.
const ENOUGH: u64 = 16 * FIRST_ROUND;

/// Games scatter if four times the work does not cover so many times the draws.
const GROWTH: f64 = 1.4;

pub(super) struct Board {
    pub explorer: Explorer,
    pub graph: Graph,
    pub map: Map,
    /// By the number of the explorer's table.
    pub regions: Vec<Map>,
    pub gains: Vec<Totals>,
    /// Whether every gain after the start is the same.
    pub counts_turns: bool,
}

/// Why a game has no board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TooLarge {
    /// Its positions multiply with each draw.
    Scatters,
    /// They grow slowly, so a larger allowance may do.
    Spreads,
}

/// What some games on a board were like. They always have the same stream.
#[derive(Default)]
pub(super) struct Pilot {
    pub games: u64,
    pub strays: u64,
    pub draws: u64,
    /// How many different totals, or else lengths, games in one position might have.
    pub spread: f64,
}

impl Board {
    /// Explores, within `allowance`, until none of a pilot's `games` strays, unless most still do.
    pub fn new(
        code: Code,
        strategy: Option<Rc<Strategy>>,
        allowance: u64,
        games: u64,
        work: &Work,
    ) -> Task<'_, Result<(Self, Pilot), TooLarge>> {
        Box::pin(async move {
            if code.layouts.is_empty() {
                return Err(TooLarge::Scatters);
            }
            let explorer = Explorer::new(Rc::new(code), Weights::Ways(strategy), work);
            let (graph, map, regions, gains) = Default::default();
            let mut board = Self { explorer, graph, map, regions, gains, counts_turns: false };
            let (mut spent, mut draws, mut why) = (0, 0.0, TooLarge::Scatters);
            loop {
                let round = FIRST_ROUND.max(3 * spent);
                work.allow(round);
                spent += round;
                let is_complete =
                    board.explorer.explore(&mut board.graph, usize::MAX).await.is_ok();
                board.lay_out();
                let pilot = board.pilot(games);
                let before = std::mem::replace(&mut draws, pilot.draws as f64 / pilot.games as f64);
                if spent > FIRST_ROUND {
                    why = if draws > GROWTH * before {
                        TooLarge::Spreads
                    } else {
                        TooLarge::Scatters
                    };
                }
                let is_plain = pilot.strays == 0 && pilot.games >= games
                    || pilot.strays == pilot.games && why == TooLarge::Scatters;
                if is_complete || spent >= allowance || spent >= ENOUGH && is_plain {
                    let starts = !matches!(board.map.spots[0], Spot::Stray);
                    return (starts && 2 * pilot.strays < pilot.games)
                        .then_some((board, pilot))
                        .ok_or(why);
                }
            }
        })
    }

    #[inline(never)]
    fn lay_out(&mut self) {
        for table in &self.explorer.tables[self.regions.len()..] {
            let region = table.region.as_ref();
            self.regions
                .push(region.map(|(graph, order)| Map::new(graph, order, &[])).unwrap_or_default());
        }
        self.map = Map::new(&self.graph, &[], &self.regions);
        let mut gains =
            self.map.links.iter().skip(1).map(|link| link.gain).filter(|&gain| gain != 0);
        self.counts_turns = gains.next().is_none_or(|first| gains.all(|gain| gain == first));
        self.gains = self
            .explorer
            .gains
            .iter()
            .map(|gain| std::array::from_fn(|series| gain[series]))
            .collect();
    }

    /// Moves one game on until it ends or strays, or has made about `most` draws. Returns the draws.
    #[inline(never)]
    pub fn walk(
        &self,
        node: &mut Node,
        totals: &mut Totals,
        stream: &mut Stream,
        most: u32,
    ) -> u32 {
        // Local copies stay in registers.
        let (mut at, mut sums, mut local, mut draws) = (*node, *totals, stream.clone(), 0);
        while draws < most {
            let link = match self.map.spots[at as usize] {
                Spot::Draw { first, end } => {
                    let links = &self.map.links[first as usize..end as usize];
                    links[pick(links, 0, &mut local)]
                }
                Spot::Region { region, first } => {
                    let (end, made) = self.regions[region as usize].cross(&mut local);
                    draws += made;
                    self.map.links[(first + end) as usize]
                }
                _ => break,
            };
            (at, sums, draws) = (link.to, self.gained(sums, link), draws + 1);
        }
        (*node, *totals, *stream) = (at, sums, local);
        draws
    }

    #[inline(always)]
    pub fn gained(&self, totals: Totals, link: Link) -> Totals {
        let ([a, b, c, d], [e, f, g, h]) = (totals, self.gains[link.gain as usize]);
        [a + e, b + f, c + g, d + h]
    }

    /// Plays so many games, or fewer if they are long.
    #[inline(never)]
    fn pilot(&self, games: u64) -> Pilot {
        let (mut pilot, mut stream, most) = (Pilot::default(), random::stream(0, 0), 1_000 * games);
        let mut ranges = [(i64::MAX, i64::MIN); CROWD_COUNTERS + 1];
        while pilot.games < games && pilot.draws < most {
            let (mut node, mut totals) = (0, Totals::default());
            let draws = self.walk(&mut node, &mut totals, &mut stream, most as u32);
            pilot.games += 1;
            pilot.draws += u64::from(draws);
            pilot.strays += u64::from(matches!(self.map.spots[node as usize], Spot::Stray));
            for (range, total) in ranges.iter_mut().zip(totals.into_iter().chain([draws.into()])) {
                *range = (range.0.min(total), range.1.max(total));
            }
        }
        let [ranges @ .., lengths] = ranges.map(|(least, most)| (most - least) as f64);
        let mut totals = 1.0;
        for (series, range) in ranges.into_iter().enumerate() {
            let step =
                self.gains.iter().fold(0, |step, gain| gcd(step, gain[series].unsigned_abs()));
            let is_new = (0..series)
                .all(|earlier| self.gains.iter().any(|gain| gain[earlier] != gain[series]));
            totals *= if is_new { 1.0 + range / step.max(1) as f64 } else { 1.0 };
        }
        // Unless a crowd goes turn by turn, games merge only after about as many draws.
        let by_length = (1.0 + lengths) * if self.counts_turns { 1.0 } else { totals.sqrt() };
        pilot.spread = by_length.max(totals);
        pilot
    }
}
