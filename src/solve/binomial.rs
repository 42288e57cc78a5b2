//! The binomial distribution.

use super::convolve::TINY;

/// The chances of 0 to `n` hits in `n` tries, at odds of `hit` to `miss`.
///
/// Each chance follows from its neighbour, outward from the likeliest, so nothing overflows
/// and the tails keep their relative accuracy down to [`TINY`].
pub(crate) fn binomial(n: usize, hit: f64, miss: f64) -> Vec<f64> {
    let mut chances = vec![0.0; n + 1];
    if hit == 0.0 || miss == 0.0 {
        chances[if hit == 0.0 { 0 } else { n }] = 1.0;
        return chances;
    }
    let mode = (((n + 1) as f64 * hit / (hit + miss)) as usize).min(n);
    let rise = |k: usize| (n - k) as f64 * hit / ((k + 1) as f64 * miss);
    chances[mode] = 1.0;
    for k in mode..n {
        chances[k + 1] = (chances[k] * rise(k)).max(TINY);
    }
    for k in (0..mode).rev() {
        chances[k] = (chances[k + 1] / rise(k)).max(TINY);
    }
    let scale = 1.0 / chances.iter().sum::<f64>();
    chances.iter_mut().for_each(|chance| *chance *= scale);
    chances
}
