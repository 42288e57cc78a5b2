//! Sixteen contests at a time, one in each lane of a vector.
//!
//! A row holds up to one entrant of each contest, and 0 where it has none. As the rounds thin
//! the entrants out, they are packed into fewer rows.

use super::Subaru;
use super::lanes::{Divisor, LANES, Row, Uniform, occupied, vacant};
use super::ledger::{Ledger, SAMPLING};
use crate::games::Game;
use crate::run::random::Stream;
use crate::run::{Counts, Player};

/// With so few rows, doing the same work every time beats a branch that is hard to predict.
const FEW_ROWS: usize = 8;

pub(super) struct Contests {
    players: Row,
    uniform: Uniform,
    divisors: Vec<Divisor>,
    /// How many pairs of rows can be added to a remainder without overflow.
    stride: usize,
    /// Those who enter a round, those who stay in, and the champions.
    rows: [Vec<Row>; 3],
    ledger: Ledger,
    /// How many sets of contests the ledger samples from each block.
    sampled_sets: u32,
}

/// Who is in a round.
#[derive(Clone, Copy)]
struct Field {
    /// An even number.
    rows: usize,
    entrants: Row,
    /// The remainder of each contest's total.
    target: Row,
    /// All numbers ORed together: the champion's, where only one is left.
    union: Row,
}

impl Contests {
    pub fn new(game: Subaru) -> Self {
        // Each round works out the next one's remainder, the last round included.
        let divisors = game.divisors.iter().chain(&[2]);
        Self {
            players: Row::splat(game.players as u16),
            uniform: Uniform::new(game.max as u16),
            divisors: divisors.copied().map(Divisor::new).collect(),
            stride: (usize::from(u16::MAX) - 64) / (2 * game.max),
            rows: [(); 3].map(|()| vec![Row::ZERO; game.players + 2]),
            ledger: Ledger::new(game),
            sampled_sets: game.block_size() / SAMPLING / LANES as u32,
        }
    }

    /// Every entrant writes a number.
    #[inline(always)]
    fn write(&mut self, stream: &mut Stream) -> Field {
        // Local copies stay in registers.
        let (mut local, uniform, entrants) = (stream.clone(), self.uniform, self.players);
        let (mut rows, mut total, mut missing) =
            (entrants.as_array()[0].into(), Row::ZERO, Row::ZERO);
        for row in &mut self.rows[0][..rows] {
            let rejected;
            (*row, rejected) = uniform.draw(&mut local);
            (total, missing) = (total + *row, missing - rejected);
        }
        while occupied(missing) {
            let row = uniform.draw(&mut local).0 & !vacant(missing);
            (total, missing) = (total + row, missing + !vacant(row));
            if rows + 2 >= self.rows[0].len() {
                self.add_rows();
            }
            self.rows[0][rows] = row;
            rows += 1;
        }
        *stream = local;
        self.rows[0][rows] = Row::ZERO;
        // Round 1 divides by 2, and overflow leaves parity alone.
        Field { rows: rows + rows % 2, entrants, target: total & Row::ONE, union: Row::ZERO }
    }

    #[cold]
    fn add_rows(&mut self) {
        self.rows.iter_mut().for_each(|rows| rows.resize(2 * rows.len(), Row::ZERO));
    }

    /// Plays a contest in each of the `playing` lanes.
    #[cfg_attr(small, optimize(speed))]
    fn play_lanes(&mut self, stream: &mut Stream, mut playing: Row, sampled: bool) {
        let mut field = self.write(stream);
        let [entering, staying, champions] = &mut self.rows;
        let (mut entering, mut staying) = (&mut entering[..], &mut staying[..]);
        let (mut crowds, mut lone_champions, mut champion_rows) = (Row::ZERO, Row::ZERO, 1);
        for (round, &[divisor, next]) in self.divisors.array_windows().enumerate() {
            let (before, stays) = (&entering[..field.rows], divisor.sieve(field.target, playing));
            // Round 1 leaves too many for packing to pay.
            let after = if round == 0 || field.rows <= FEW_ROWS {
                sift::<false>(before, staying, stays, next, self.stride)
            } else {
                sift::<true>(before, staying, stays, next, self.stride)
            };
            let (all_out, alone) =
                (vacant(after.entrants) & playing, after.entrants.simd_eq(Row::ONE));
            if field.rows <= FEW_ROWS || occupied(all_out) {
                for (champions, row) in champions.iter_mut().zip(before) {
                    *champions |= *row & all_out;
                }
                champion_rows = champion_rows.max(field.rows);
            }
            lone_champions |= after.union & alone;
            crowds |= (field.entrants & all_out) | (after.entrants & alone);
            self.ledger.rounds[round] += u64::from((all_out | alone).to_bitmask().count_ones());
            playing ^= all_out | alone;
            if !occupied(playing) {
                break;
            }
            (entering, staying, field) = (staying, entering, after);
        }
        champions[0] |= lone_champions;
        if sampled {
            self.ledger.sample(&champions[..champion_rows], crowds);
        }
        self.ledger.record(&mut champions[..champion_rows], crowds);
    }
}

/// Copies those who stay in from `entering` to `staying`, into fewer rows if `PACK`.
#[inline(always)]
fn sift<const PACK: bool>(
    entering: &[Row],
    staying: &mut [Row],
    stays: impl Fn(Row) -> Row,
    next: Divisor,
    stride: usize,
) -> Field {
    let (mut rows, mut entrants, mut total, mut union) = (0, Row::ZERO, Row::ZERO, Row::ZERO);
    for pairs in entering.as_chunks().0.chunks(stride) {
        for &[a, b] in pairs {
            let (a, b) = (a & stays(a), b & stays(b));
            // Sorting a pair gathers its entrants in the first row, so the second is often empty.
            let (a, b) = if PACK { (a.max(b), a.min(b)) } else { (a, b) };
            (staying[rows + 1], staying[rows]) = (b, a);
            rows += if PACK { usize::from(occupied(a)) + usize::from(occupied(b)) } else { 2 };
            entrants += (vacant(a) + Row::ONE) + (vacant(b) + Row::ONE);
            (total, union) = (total + (a + b), union | (a | b));
        }
        total = next.remainder(total);
    }
    staying[rows] = Row::ZERO;
    Field { rows: rows + rows % 2, entrants, target: total, union }
}

impl Player for Contests {
    #[cfg_attr(small, optimize(speed))]
    fn play(&mut self, stream: &mut Stream, trials: u32) {
        let (sets, left) = (trials / LANES as u32, (trials % LANES as u32) as u16);
        for set in 0..sets {
            self.play_lanes(stream, Row::MAX, set < self.sampled_sets);
        }
        if left > 0 {
            let lanes = Row::from_array(std::array::from_fn(|lane| lane as u16));
            self.play_lanes(stream, lanes.simd_lt(Row::splat(left)), sets < self.sampled_sets);
        }
    }

    fn take(&mut self) -> Vec<Counts> {
        self.ledger.take()
    }
}
