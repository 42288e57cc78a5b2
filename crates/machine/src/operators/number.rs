//! Operators on numbers.
//!
//! Operands are within the limit of 10¹⁵, so a sum cannot overflow before it is checked.

use korokoro_language::limits::VALUE;
use korokoro_notation::{Comparison, Op};

use crate::fault::{Checked, Problem};
use crate::value::Fraction;

#[inline(always)]
pub fn within_limit(value: i64) -> Checked<i64> {
    if (-VALUE..=VALUE).contains(&value) { Ok(value) } else { Err(Problem::TooLarge) }
}

/// An operator on whole numbers, besides `+` and `-`. One with a single operand ignores the second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WholeOp {
    Multiply,
    Modulo,
    Power,
    Abs,
    Min,
    Max,
    DivideDown,
    DivideUp,
    /// Halves go away from 0.
    DivideNearest,
    /// An error if there is a remainder.
    DivideExactly,
}

impl WholeOp {
    #[inline(always)]
    pub fn apply(self, a: i64, b: i64) -> Checked<i64> {
        Ok(match self {
            Self::Multiply => multiply(a, b)?,
            Self::Power => power(a, b)?,
            Self::Abs => a.abs(),
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            _ if b == 0 => return Err(Problem::DivisionByZero),
            Self::Modulo => a - b * Op::DivideDown.apply(a, b),
            Self::DivideDown => Op::DivideDown.apply(a, b),
            Self::DivideUp => Op::DivideUp.apply(a, b),
            Self::DivideNearest => (2 * a + b.abs() * a.signum()) / (2 * b),
            Self::DivideExactly if a % b == 0 => a / b,
            Self::DivideExactly => {
                return Err(Problem::NotWhole(Fraction::new(a.into(), b.into())?));
            }
        })
    }

    pub fn can_fail(self) -> bool {
        !matches!(self, Self::Abs | Self::Min | Self::Max)
    }
}

/// Floats hold every product within the limit exactly, and wasm has no quick test for overflow.
#[inline(always)]
pub fn multiply(a: i64, b: i64) -> Checked<i64> {
    if (a as f64 * b as f64).abs() <= VALUE as f64 { Ok(a * b) } else { Err(Problem::TooLarge) }
}

fn power(base: i64, exponent: i64) -> Checked<i64> {
    // Past 64, only the exponent's parity can matter.
    let exponent = exponent.min(64 + exponent % 2) as u32;
    within_limit(base.checked_pow(exponent).ok_or(Problem::TooLarge)?)
}

pub fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

/// An operator on fractions. One with a single operand ignores the second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FractionOp {
    Copy,
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    /// The exponent is whole.
    Power,
    Abs,
    Min,
    Max,
    /// Gives a truth.
    Compare(Comparison),
    /// Gives a whole number: the operator applied to the numerator and the denominator.
    Round(WholeOp),
}

impl FractionOp {
    #[inline(never)]
    pub fn apply(self, a: Fraction, b: Fraction) -> Checked<Fraction> {
        let [n, d, m, e] = [a.numerator, a.denominator, b.numerator, b.denominator].map(i128::from);
        match self {
            Self::Copy => Ok(a),
            Self::Add => Fraction::new(n * e + m * d, d * e),
            Self::Subtract => Fraction::new(n * e - m * d, d * e),
            Self::Multiply => Fraction::new(n * m, d * e),
            Self::Divide => Fraction::new(n * e, d * m),
            Self::Modulo if m == 0 => Err(Problem::DivisionByZero),
            Self::Modulo => Fraction::new((n * e % (m * d) + m * d) % (m * d), d * e),
            Self::Power => {
                let raise = |part| power(part, b.numerator.abs()).map(i128::from);
                let (above, below) = (raise(a.numerator)?, raise(a.denominator)?);
                if m < 0 { Fraction::new(below, above) } else { Fraction::new(above, below) }
            }
            Self::Abs => Ok(Fraction { numerator: a.numerator.abs(), ..a }),
            Self::Min => Ok(a.min(b)),
            Self::Max => Ok(a.max(b)),
            Self::Compare(comparison) => Ok(i64::from(comparison.holds(a.cmp(&b))).into()),
            Self::Round(op) => op.apply(a.numerator, a.denominator).map(Fraction::from),
        }
    }

    pub fn can_fail(self) -> bool {
        !matches!(self, Self::Copy | Self::Abs | Self::Min | Self::Max | Self::Compare(_))
    }
}

impl Fraction {
    #[inline(never)]
    pub fn new(above: i128, below: i128) -> Checked<Self> {
        if below == 0 {
            return Err(Problem::DivisionByZero);
        }
        // Division is many times quicker in 64 bits, where nearly all fractions fit.
        let (mut n, mut d) = (above.unsigned_abs(), below.unsigned_abs());
        if let (Ok(small_n), Ok(small_d)) = (u64::try_from(n), u64::try_from(d)) {
            let common = gcd(small_n, small_d);
            (n, d) = ((small_n / common).into(), (small_d / common).into());
        } else {
            let (mut common, mut rest) = (n, d);
            while rest != 0 {
                (common, rest) = (rest, common % rest);
            }
            (n, d) = (n / common, d / common);
        }
        if n.max(d) > VALUE as u128 {
            return Err(Problem::TooLarge);
        }
        let sign = if (above < 0) == (below < 0) { 1 } else { -1 };
        Ok(Self { numerator: sign * n as i64, denominator: d as i64 })
    }
}
