//! Lists of numbers that are read and written a row at a time.

use bytemuck::{Zeroable, cast, cast_slice, cast_slice_mut};
use fearless_simd::{Simd, SimdInto};

use super::lanes::{LANES, Row};
use crate::games::subaru::MOST_PLAYERS;

/// More than a list ever holds. Taking places mod this spares the checks on them.
const CAPACITY: usize = (MOST_PLAYERS + 1).next_power_of_two();

pub struct List {
    /// One more than the capacity needs, so that a window may start anywhere.
    pub rows: [Row; CAPACITY / LANES + 1],
}

impl List {
    pub fn new() -> Box<Self> {
        Box::new(Self { rows: Zeroable::zeroed() })
    }

    #[inline(always)]
    pub fn numbers(&self) -> &[u16] {
        cast_slice(&self.rows)
    }

    /// Each lane's total mod 2, over the rows that hold the first `count` places.
    #[inline(always)]
    pub fn parities(&self, count: usize) -> Row {
        self.rows[..count.div_ceil(LANES)].iter().fold(Row::ZERO, |all, &row| all ^ row) & Row::ONE
    }

    /// A row's worth of places, from `at` on.
    #[inline(always)]
    pub fn window(&mut self, at: usize) -> &mut [u16; LANES] {
        cast_slice_mut(&mut self.rows)[at % CAPACITY..].first_chunk_mut().expect("a row is spare")
    }
}

/// Closes gaps. Baseline x86-64 cannot shuffle bytes, so the instructions are chosen at run time.
pub struct Packer<S> {
    pub simd: S,
    /// For each pattern of eight lanes, the shuffle that brings those to the front.
    shuffles: [[u8; 16]; 256],
}

impl<S: Simd> Packer<S> {
    pub fn new(simd: S) -> Self {
        let shuffles = std::array::from_fn(|chosen| {
            let mut kept = (0..16).filter(|byte| chosen >> (byte / 2) & 1 == 1);
            std::array::from_fn(|_| kept.next().unwrap_or(u8::MAX))
        });
        Self { simd, shuffles }
    }

    /// Puts the numbers in the `chosen` lanes at the front of `window`. Returns them too, in
    /// some order among gaps.
    #[inline(always)]
    pub fn pack(&self, row: Row, chosen: u32, window: &mut [u16; LANES]) -> Row {
        let mut put = |at: u32, half: [u8; 16], chosen: u8| {
            let (simd, shuffle) = (self.simd, self.shuffles[usize::from(chosen)]);
            let packed: [u8; 16] = simd
                .swizzle_dyn_precise_u8x16(half.simd_into(simd), shuffle.simd_into(simd))
                .into();
            *window[at as usize..].first_chunk_mut::<8>().expect("two halves fit a row") =
                cast(packed);
            packed
        };
        let ([low, high], [first, second, ..]) = (cast(row), chosen.to_le_bytes());
        cast([put(0, low, first), put(first.count_ones(), high, second)])
    }
}
