//! Eight contests at a time, one in each lane of a vector.
//!
//! A row holds up to one entrant of each contest, and 0 where it has none. Each round packs
//! those who stay into fewer rows.

use std::mem::take;

use wide::u16x8;

use super::Subaru;
use super::lanes::{Divisor, LANES, Uniform, splat, vacant};
use super::ledger::Ledger;
use crate::run::random::Stream;
use crate::run::{Counts, Player};

pub(super) struct Contests {
    players: u16x8,
    uniform: Uniform,
    divisors: Vec<Divisor>,
    /// How many pairs of rows can be added to a remainder without overflow.
    stride: usize,
    entering: Vec<u16x8>,
    staying: Vec<u16x8>,
    champions: Vec<u16x8>,
    ledger: Ledger,
}

/// Who is in a round.
#[derive(Clone, Copy)]
struct Field {
    /// An even number.
    rows: usize,
    entrants: u16x8,
    /// The remainder of each contest's total.
    target: u16x8,
    /// The highest number, which is the champion's where only one is left.
    highest: u16x8,
}

impl Contests {
    pub fn new(game: Subaru) -> Self {
        // Each round works out the next one's remainder, the last round included.
        let divisors = game.divisors.iter().chain(&[2]);
        let rows = || vec![u16x8::ZERO; game.players + 2];
        Self {
            players: u16x8::splat(game.players as u16),
            uniform: Uniform::new(game.max as u16),
            divisors: divisors.copied().map(Divisor::new).collect(),
            stride: (usize::from(u16::MAX) - 64) / (2 * game.max),
            entering: rows(),
            staying: rows(),
            champions: rows(),
            ledger: Ledger::new(game),
        }
    }

    /// Every entrant writes a number.
    #[inline(always)]
    fn write(&mut self, stream: &mut Stream) -> Field {
        // Local copies stay in registers.
        let (mut local, uniform) = (stream.clone(), self.uniform);
        let (mut rows, entrants) = (usize::from(self.players.as_array()[0]), self.players);
        let (mut total, mut missing) = (u16x8::ZERO, u16x8::ZERO);
        for row in &mut self.entering[..rows] {
            *row = uniform.draw(&mut local);
            (total, missing) = (total + *row, missing - vacant(*row));
        }
        while missing != u16x8::ZERO {
            let row = uniform.draw(&mut local) & !vacant(missing);
            (total, missing) = (total + row, missing + !vacant(row));
            if rows + 2 >= self.entering.len() {
                self.add_rows();
            }
            self.entering[rows] = row;
            rows += 1;
        }
        *stream = local;
        self.entering[rows] = u16x8::ZERO;
        // Round 1 divides by 2, and overflow leaves parity alone.
        Field { rows: rows + rows % 2, entrants, target: total & u16x8::ONE, highest: u16x8::ZERO }
    }

    #[cold]
    fn add_rows(&mut self) {
        for rows in [&mut self.entering, &mut self.staying, &mut self.champions] {
            rows.resize(2 * rows.len(), u16x8::ZERO);
        }
    }

    /// Packs those who stay in from `entering` into `staying`.
    #[inline(always)]
    fn sift(&mut self, round: usize, field: Field, playing: u16x8) -> Field {
        let (stays, next) =
            (self.divisors[round].sieve(field.target, playing), self.divisors[round + 1]);
        let (staying, pairs) = (&mut self.staying[..], self.entering[..field.rows].as_chunks().0);
        let (mut rows, mut entrants) = (0, splat(field.rows as u16));
        let (mut total, mut highest) = (u16x8::ZERO, u16x8::ZERO);
        for pairs in pairs.chunks(self.stride) {
            for &[a, b] in pairs {
                let (a, b) = (a & stays(a), b & stays(b));
                // Sorting a pair gathers its entrants in the first row, so the second is often empty.
                let (high, low) = (a.max(b), a.min(b));
                (staying[rows + 1], staying[rows]) = (low, high);
                rows += usize::from(high != u16x8::ZERO) + usize::from(low != u16x8::ZERO);
                entrants += vacant(high) + vacant(low);
                (total, highest) = (total + a + b, highest.max(high));
            }
            total = next.remainder(total);
        }
        staying[rows] = u16x8::ZERO;
        Field { rows: rows + rows % 2, entrants, target: total, highest }
    }

    #[cfg_attr(small, optimize(speed))]
    fn play_lanes(&mut self, stream: &mut Stream, contests: u16) {
        let mut playing = u16x8::from_array([0, 1, 2, 3, 4, 5, 6, 7]).simd_lt(splat(contests));
        let mut field = self.write(stream);
        let (mut crowds, mut champion_rows) = (u16x8::ZERO, 1);
        for round in 0.. {
            let next = self.sift(round, field, playing);
            let all_out = next.entrants.simd_eq(u16x8::ZERO) & playing;
            let alone = next.entrants.simd_eq(u16x8::ONE);
            // With few rows, copying nothing is quicker than a branch that is hard to predict.
            if field.rows <= 8 || all_out.any() {
                for (champions, row) in self.champions.iter_mut().zip(&self.entering[..field.rows])
                {
                    *champions |= *row & all_out;
                }
                champion_rows = champion_rows.max(field.rows);
            }
            self.champions[0] |= next.highest & alone;
            crowds |= (field.entrants & all_out) | (next.entrants & alone);
            self.ledger.rounds[round] += u64::from((all_out | alone).to_bitmask().count_ones());
            playing ^= all_out | alone;
            if playing == u16x8::ZERO {
                break;
            }
            (self.entering, self.staying) = (take(&mut self.staying), take(&mut self.entering));
            field = next;
        }
        self.ledger.record(&mut self.champions[..champion_rows], crowds);
    }
}

impl Player for Contests {
    fn play(&mut self, stream: &mut Stream, trials: u32) {
        for played in (0..trials).step_by(LANES) {
            self.play_lanes(stream, (trials - played).min(LANES as u32) as u16);
        }
    }

    fn take(&mut self) -> Vec<Counts> {
        self.ledger.take()
    }
}
