//! Whether a simulation agrees with the exact answer: Pearson's chi-squared test.

use serde::Serialize;

use super::{Series, text};
use crate::text::{Decimal, Lang, Say, say};

/// Neighbouring outcomes are pooled until this many trials are expected of them, as the
/// chi-squared approximation requires.
const LEAST_EXPECTED: f64 = 10.0;

/// The chance that an honest simulation strays at least this far from the exact answer,
/// or `None` where there is too little to compare. The series must be independent.
///
/// ```
/// let report = korokoro::simulate("game=choice&trials=100k&seed=1")?;
/// assert!(korokoro::p_value(&report.series[..1]).unwrap() > 0.001);
/// # Ok::<(), korokoro::Error>(())
/// ```
pub fn p_value(series: &[Series]) -> Option<f64> {
    let (mut statistic, mut freedom) = (0.0, 0);
    for series in series {
        let (Some(chances), Some(counts)) = (&series.exact, &series.counts) else { continue };
        let impossible = |(&chance, &count): (&f64, &u64)| chance == 0.0 && count > 0;
        if series.remainder == 0.0 && chances.iter().zip(counts).any(impossible) {
            return Some(0.0);
        }
        let pools = pool(chances, counts, series.trials() as f64);
        statistic += pools.iter().map(|(due, seen)| (seen - due) * (seen - due) / due).sum::<f64>();
        freedom += pools.len().saturating_sub(1);
    }
    (freedom > 0).then(|| chi_squared_tail(freedom, statistic))
}

/// 1 − P(a, x) for a = `freedom` / 2 and x = `statistic` / 2, to within 10^−9, by the series
/// P(a, x) = Σ x^(a + n) e^−x / Γ(a + n + 1). With statrs the download would be 8 KB larger.
fn chi_squared_tail(freedom: usize, statistic: f64) -> f64 {
    let (a, x) = (freedom as f64 / 2.0, statistic / 2.0);
    if x > a + 12.0 * a.sqrt() + 60.0 {
        return 0.0;
    }
    // Γ(a + 1) = a (a − 1) …, down to Γ(1) = 1 or Γ(1/2) = √π.
    let (half, factors) = ((freedom % 2) as f64 / 2.0, freedom.div_ceil(2));
    let powers: f64 = (0..factors).map(|n| (x / (a - n as f64)).ln() - x / factors as f64).sum();
    let mut term = (powers - half * (std::f64::consts::PI * x).max(f64::MIN_POSITIVE).ln()).exp();
    let (mut below, mut n) = (0.0, a);
    while term > 1e-18 || n < x {
        below += term;
        n += 1.0;
        term *= x / n;
    }
    (1.0 - below).max(0.0)
}

/// Expected and observed counts, pooled.
fn pool(chances: &[f64], counts: &[u64], trials: f64) -> Vec<(f64, f64)> {
    let (mut pools, mut open) = (Vec::new(), (0.0, 0.0));
    for (chance, &count) in chances.iter().zip(counts) {
        open = (open.0 + chance * trials, open.1 + count as f64);
        if open.0 >= LEAST_EXPECTED {
            pools.push(std::mem::take(&mut open));
        }
    }
    if let Some(last) = pools.last_mut() {
        *last = (last.0 + open.0, last.1 + open.1);
    }
    pools
}

/// How well the trials match the exact answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Agreement {
    /// See [`p_value`].
    pub p_value: Option<f64>,
    /// The same in plain words.
    pub text: String,
}

impl Agreement {
    pub(crate) fn of(series: &[Series], lang: Lang) -> Option<Self> {
        let compared = series.iter().find(|s| s.exact.is_some() && s.counts.is_some())?;
        let p_value = p_value(series);
        let shown = |p: f64| Decimal(p, if p < 0.01 { 5 } else { 2 }).say(lang);
        let text = match p_value {
            None if compared.exact.iter().flatten().any(|&p| p == 1.0) => say!(lang, text::CERTAIN),
            None => say!(lang, text::TOO_FEW),
            Some(p) if p >= 0.01 => say!(lang, text::AGREES, p = shown(p)),
            Some(p) if p >= 1e-5 => {
                say!(lang, text::UNUSUAL, p = shown(p), runs = (1.0 / p).round() as u64)
            }
            Some(_) => say!(lang, text::DISAGREES),
        };
        Some(Self { p_value, text })
    }
}

#[cfg(test)]
mod tests {
    use statrs::distribution::{ChiSquared, ContinuousCDF};

    #[test]
    fn the_tail_agrees_with_statrs() {
        for freedom in [1, 2, 3, 4, 25, 26, 999, 20_000] {
            let (mean, sd) = (freedom as f64, (2.0 * freedom as f64).sqrt());
            for statistic in (-20..=80).map(|step| (mean + sd * f64::from(step) / 4.0).max(0.0)) {
                let expected = ChiSquared::new(mean).unwrap().sf(statistic);
                let actual = super::chi_squared_tail(freedom, statistic);
                assert!((actual - expected).abs() < 1e-9, "{freedom}, {statistic}: {actual}");
            }
        }
    }
}
