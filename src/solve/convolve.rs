//! Sums of independent rolls.
//!
//! Convolution is direct, not by FFT: a sum of products has no cancellation, so the far tails
//! are as accurate as the middle.

use wide::f64x2;

use super::{Chances, Work};

/// A possible outcome never gets a smaller chance than this, so 0 always means impossible.
pub(crate) const TINY: f64 = 1e-300;

/// The cost of listing and sorting one pair of outcomes, in multiply-adds.
pub(crate) const PAIR_COST: u64 = 150;

/// The widest range of outcomes that is laid out as an array.
const WIDEST: u64 = 2_000_000;

/// `sums[i] += factor * terms[i]`.
pub(crate) fn add_scaled(sums: &mut [f64], factor: f64, terms: &[f64]) {
    let (sum_chunks, sum_rest) = sums[..terms.len()].as_chunks_mut::<8>();
    let (term_chunks, term_rest) = terms.as_chunks::<8>();
    let factors = f64x2::splat(factor);
    for (sums, terms) in sum_chunks.iter_mut().zip(term_chunks) {
        let [s, t]: [[f64x2; 4]; 2] = bytemuck::cast([*sums, *terms]);
        let lane = |i: usize| s[i] + factors * t[i];
        *sums = bytemuck::cast([lane(0), lane(1), lane(2), lane(3)]);
    }
    sum_rest.iter_mut().zip(term_rest).for_each(|(sum, term)| *sum += factor * term);
}

impl Chances {
    pub fn certain(outcome: i64) -> Self {
        Self::dense(outcome, [1.0])
    }

    /// The least outcome, and how many whole numbers lie from there to the greatest.
    pub fn extent(&self) -> (i64, u64) {
        match (self.entries().first(), self.entries().last()) {
            (Some(first), Some(last)) => (first.0, last.0.abs_diff(first.0) + 1),
            _ => (0, 0),
        }
    }

    /// The multiply-adds that [`plus`](Self::plus) takes.
    pub fn cost_of_plus(&self, other: &Self) -> u64 {
        self.cost_as_arrays(other).min(self.cost_as_pairs(other))
    }

    fn cost_as_arrays(&self, other: &Self) -> u64 {
        let width = self.extent().1 + other.extent().1;
        if width > WIDEST {
            return u64::MAX;
        }
        let (short, long) = self.by_length(other);
        short.entries().len() as u64 * (long.extent().1 + 8) + 20 * width
    }

    fn cost_as_pairs(&self, other: &Self) -> u64 {
        self.entries().len() as u64 * other.entries().len() as u64 * PAIR_COST
    }

    fn by_length<'a>(&'a self, other: &'a Self) -> (&'a Self, &'a Self) {
        if self.entries().len() <= other.entries().len() { (self, other) } else { (other, self) }
    }

    /// The chances of `combine(a, b)`, by listing every pair.
    pub async fn pairwise(
        &self,
        other: &Self,
        combine: &dyn Fn(i64, i64) -> i64,
        work: &Work,
    ) -> Self {
        let (mut result, mut pairs) = (Self::default(), Vec::new());
        for &(a, p) in self.entries() {
            pairs.extend(other.entries().iter().map(|&(b, q)| (combine(a, b), (p * q).max(TINY))));
            if pairs.len() > result.entries().len().max(10_000) {
                result.merge(&Self::new(std::mem::take(&mut pairs)));
            }
            work.spend(other.entries().len() * PAIR_COST as usize).await;
        }
        result.merge(&Self::new(pairs));
        result
    }

    /// The chances of the sum of two independent rolls.
    pub async fn plus(&self, other: &Self, work: &Work) -> Self {
        if self.cost_as_pairs(other) <= self.cost_as_arrays(other) {
            return self.pairwise(other, &|a, b| a + b, work).await;
        }
        let (short, long) = self.by_length(other);
        let ((short_first, short_width), (long_first, long_width)) =
            (short.extent(), long.extent());
        // Scaled up so that no product underflows, or crawls as a subnormal number.
        let mut terms = vec![0.0; long_width as usize];
        for &(outcome, chance) in long.entries() {
            terms[(outcome - long_first) as usize] = chance / TINY;
        }
        let mut sums = vec![0.0; (short_width + long_width - 1) as usize];
        for &(outcome, chance) in short.entries() {
            add_scaled(&mut sums[(outcome - short_first) as usize..], chance, &terms);
            work.spend(terms.len() + 8).await;
        }
        work.spend(20 * sums.len()).await;
        let unscaled = sums.iter().map(|&sum| if sum > 0.0 { sum.max(1.0) * TINY } else { 0.0 });
        Self::dense(short_first + long_first, unscaled).without_zeros()
    }

    /// The chances of the sum of `count` such rolls, by repeated doubling.
    /// `trim` may cut the tails off each partial sum.
    pub async fn times(&self, count: u32, trim: &dyn Fn(Self) -> Self, work: &Work) -> Self {
        let mut sum = self.clone();
        for bit in (0..count.ilog2()).rev() {
            sum = sum.plus(&sum, work).await;
            if count >> bit & 1 == 1 {
                sum = sum.plus(self, work).await;
            }
            sum = trim(sum);
        }
        sum
    }
}
