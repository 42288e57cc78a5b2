//! Values as a reader sees them.

use std::cmp::Ordering;

use bytemuck::{Pod, Zeroable};
use korokoro_language::program::{Kind, Number, Scalar};
use serde::{Deserialize, Serialize};

/// What a variable holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    One(Item),
    List(Vec<Item>),
}

/// A single value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Item {
    Truth(bool),
    Number(Fraction),
    /// An index into the program's texts.
    Text(usize),
}

impl Item {
    /// The value that starts at the first of `words`.
    fn new(scalar: Scalar, words: &[i64]) -> Self {
        match scalar {
            Scalar::Truth => Self::Truth(words[0] != 0),
            Scalar::Whole => Self::Number(words[0].into()),
            Scalar::Fraction => {
                Self::Number(Fraction { numerator: words[0], denominator: words[1] })
            }
            Scalar::Text => Self::Text(words[0] as usize),
        }
    }

    /// The values that stand end to end in `words`.
    pub fn all(scalar: Scalar, words: &[i64]) -> Vec<Self> {
        let width = if scalar == Scalar::Fraction { 2 } else { 1 };
        words.chunks(width).map(|words| Self::new(scalar, words)).collect()
    }
}

impl Value {
    pub fn new(kind: Kind, words: &[i64]) -> Self {
        if kind.is_list() {
            Self::List(Item::all(kind.scalar(), words))
        } else {
            Self::One(Item::new(kind.scalar(), words))
        }
    }
}

/// An exact number in lowest terms, with a positive denominator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub struct Fraction {
    pub numerator: i64,
    pub denominator: i64,
}

impl Fraction {
    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    /// The nearest whole number to this times `scale`, if it fits.
    #[inline]
    pub fn scaled(self, scale: i64) -> Option<i64> {
        if self.denominator == 1 && scale == 1 {
            return Some(self.numerator);
        }
        let (n, d) = (i128::from(self.numerator) * i128::from(scale), i128::from(self.denominator));
        i64::try_from((2 * n + d * n.signum()) / (2 * d)).ok()
    }
}

impl Ord for Fraction {
    #[inline(never)]
    fn cmp(&self, other: &Self) -> Ordering {
        let times = |a: i64, b: i64| i128::from(a) * i128::from(b);
        times(self.numerator, other.denominator).cmp(&times(other.numerator, self.denominator))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<i64> for Fraction {
    fn from(numerator: i64) -> Self {
        Self { numerator, denominator: 1 }
    }
}

impl From<Number> for Fraction {
    fn from(number: Number) -> Self {
        Self { numerator: *number.numer(), denominator: *number.denom() }
    }
}

impl From<Fraction> for Number {
    fn from(fraction: Fraction) -> Self {
        Self::new_raw(fraction.numerator, fraction.denominator)
    }
}
