//! Eight contests at a time, one in each lane of a vector.
//!
//! A row holds one entrant of each contest, or 0 where that entrant is out. Rows with no one
//! left are dropped, so each round is shorter than the last.

use wide::u16x8;

use super::Subaru;
use super::lanes::{Divisor, LANES, Uniform};
use super::ledger::Ledger;
use crate::run::random::Stream;
use crate::run::{Counts, Player};

pub(super) struct Contests {
    uniform: Uniform,
    divisors: Vec<Divisor>,
    /// How many rows can be added to a remainder without overflow.
    stride: usize,
    entering: Vec<u16x8>,
    staying: Vec<u16x8>,
    ledger: Ledger,
}

/// Who is in a round.
#[derive(Clone, Copy)]
struct Field {
    rows: usize,
    /// The remainder of each contest's total.
    target: u16x8,
    entrants: u16x8,
}

impl Contests {
    pub fn new(game: Subaru) -> Self {
        // Each round works out the next one's remainder, the last round included.
        let divisors = game.divisors.iter().chain(&[2]);
        Self {
            uniform: Uniform::new(game.max as u16),
            divisors: divisors.copied().map(Divisor::new).collect(),
            stride: (usize::from(u16::MAX) - 64) / game.max,
            entering: vec![u16x8::ZERO; game.players],
            staying: vec![u16x8::ZERO; game.players],
            ledger: Ledger::new(game),
        }
    }

    /// Every entrant writes a number.
    fn write(&mut self, stream: &mut Stream) -> Field {
        // Local copies stay in registers.
        let (mut local, uniform) = (stream.clone(), self.uniform);
        let mut total = u16x8::ZERO;
        for row in &mut self.entering {
            *row = uniform.draw(&mut local);
            total += *row;
        }
        *stream = local;
        // Round 1 divides by 2, and overflow leaves parity alone.
        let rows = self.entering.len();
        Field { rows, target: total & u16x8::ONE, entrants: u16x8::splat(rows as u16) }
    }

    /// Copies those who stay in from `entering` to `staying`.
    fn sift(&mut self, round: usize, field: Field, playing: u16x8) -> Field {
        let (stays, next) =
            (self.divisors[round].sieve(field.target, playing), self.divisors[round + 1]);
        let (mut rows, mut total, mut entrants) = (0, u16x8::ZERO, u16x8::splat(field.rows as u16));
        for chunk in self.entering[..field.rows].chunks(self.stride) {
            for &row in chunk {
                let kept = row & stays(row);
                let out = kept.simd_eq(u16x8::ZERO);
                self.staying[rows] = kept;
                rows += usize::from(!out.all());
                total += kept;
                // A mask's lanes are −1.
                entrants += out;
            }
            total = next.remainder(total);
        }
        Field { rows, target: total, entrants }
    }

    fn play_lanes(&mut self, stream: &mut Stream, contests: u32) {
        let mut playing =
            u16x8::from_array([0, 1, 2, 3, 4, 5, 6, 7]).simd_lt(u16x8::splat(contests as u16));
        let mut field = self.write(stream);
        for round in 0.. {
            let next = self.sift(round, field, playing);
            let decided = next.entrants.simd_lt(u16x8::splat(2)) & playing;
            let mut lanes = decided.to_bitmask();
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize % LANES;
                let rows = match next.entrants.as_array()[lane] {
                    0 => &self.entering[..field.rows],
                    _ => &self.staying[..next.rows],
                };
                self.ledger.record(round, rows, lane);
                lanes &= lanes - 1;
            }
            playing ^= decided;
            if playing.none() {
                return;
            }
            std::mem::swap(&mut self.entering, &mut self.staying);
            field = next;
        }
    }
}

impl Player for Contests {
    fn play(&mut self, stream: &mut Stream, trials: u32) {
        for played in (0..trials).step_by(LANES) {
            self.play_lanes(stream, (trials - played).min(LANES as u32));
        }
    }

    fn take(&mut self) -> Vec<Counts> {
        self.ledger.take()
    }
}
