//! Drawing and dividing sixteen 16-bit numbers at a time.

use rand::Rng;
use wide::{u16x8, u16x16};

use crate::run::random::Stream;

pub(super) const LANES: usize = 16;

/// A number for each lane.
pub(super) type Row = u16x16;

/// Exactly uniform numbers from 1 to a maximum, by Lemire's multiply-and-reject.
#[derive(Clone, Copy)]
pub(super) struct Uniform {
    max: Row,
    /// 2^16 mod max: the products whose low half is below this are the surplus.
    surplus: Row,
}

impl Uniform {
    pub fn new(max: u16) -> Self {
        Self { max: Row::splat(max), surplus: Row::splat(max.wrapping_neg() % max) }
    }

    /// A number in each lane, and a mask of the lanes whose draw is rejected. Those have 0.
    #[inline(always)]
    pub fn draw(self, stream: &mut Stream) -> (Row, Row) {
        let bits: Row = bytemuck::cast([
            stream.next_u64(),
            stream.next_u64(),
            stream.next_u64(),
            stream.next_u64(),
        ]);
        let rejected = (bits * self.max).simd_lt(self.surplus);
        ((bits.mul_keep_high(self.max) + Row::ONE) & !rejected, rejected)
    }
}

/// All ones, which counts as −1, in each lane that has no number.
#[inline(always)]
pub(super) fn vacant(row: Row) -> Row {
    row.simd_eq(Row::ZERO)
}

/// Whether any lane is not 0.
#[inline(always)]
pub(super) fn occupied(row: Row) -> bool {
    let [low, high]: [u16x8; 2] = bytemuck::cast(row);
    low | high != u16x8::ZERO
}

/// A divisor, prepared so that remainders need no division.
#[derive(Clone, Copy)]
pub(super) struct Divisor {
    value: Row,
    reciprocal: Row,
    /// The inverse of the divisor's odd part, mod 2^16.
    inverse: Row,
    /// The bits that are clear in `y × inverse` exactly when the divisor divides y < 2^15.
    telltale: Row,
}

impl Divisor {
    pub fn new(value: u16) -> Self {
        let twos = value.trailing_zeros();
        let odd = value >> twos;
        // Odd numbers mod 2^16 form a group whose exponent is 2^14.
        let inverse = odd.wrapping_pow((1 << 14) - 1);
        // Multiplying by the inverse sends the multiples of `odd` to their quotients, and so
        // all else to 2^16 / odd or more. A power of two fits between the two kinds.
        let high_bits = (!0u32 << (0x1_0000 / u32::from(odd)).ilog2()) as u16;
        let [value, reciprocal, inverse, telltale] =
            [value, u16::MAX / value, inverse, high_bits | ((1 << twos) - 1)].map(Row::splat);
        Self { value, reciprocal, inverse, telltale }
    }

    #[inline(always)]
    pub fn remainder(self, numbers: Row) -> Row {
        // The quotient is right or one short.
        let nearly = numbers - numbers.mul_keep_high(self.reciprocal) * self.value;
        nearly.min(nearly - self.value)
    }

    /// A test for numbers with each lane's `remainder`. Nothing passes in lanes not `playing`.
    #[inline(always)]
    pub fn sieve(self, remainder: Row, playing: Row) -> impl Fn(Row) -> Row {
        let factor = self.inverse & playing;
        let offset = ((self.value - remainder) * self.inverse) | !playing;
        move |numbers| ((numbers * factor + offset) & self.telltale).simd_eq(Row::ZERO)
    }
}

#[cfg(test)]
mod tests {
    use super::super::{CONSECUTIVE, PRIMES};
    use super::*;

    #[test]
    fn divisors_agree_with_division_on_every_number() {
        for &value in CONSECUTIVE.iter().chain(PRIMES) {
            let divisor = Divisor::new(value);
            for number in 0..=u16::MAX {
                assert_eq!(divisor.remainder(Row::splat(number)), Row::splat(number % value));
            }
            for (remainder, number) in (0..value).flat_map(|r| (1..=10_000).map(move |n| (r, n))) {
                let passes = divisor.sieve(Row::splat(remainder), Row::MAX)(Row::splat(number));
                assert_eq!(passes.any(), number % value == remainder, "{number} mod {value}");
            }
        }
    }
}
