//! Whether a simulation agrees with the exact answer: Pearson's chi-squared test.

use korokoro_base::lazy;
use serde::Serialize;
use statrs::function::gamma::gamma_ur;

use super::{Series, text};
use crate::text::{Decimal, Lang, Say, say};

/// Neighbouring outcomes are pooled until this many trials are expected of them, as the
/// chi-squared approximation requires.
const LEAST_EXPECTED: f64 = 10.0;

/// A run is rare below the first p-value, and a fault below the second.
const RARE: f64 = 0.01;
const FAULT: f64 = 1e-5;

/// The chance that an honest simulation strays at least this far from the exact answer,
/// or `None` where there is too little to compare. The series must be independent.
///
/// ```
/// let report = korokoro::simulate("game=choice&trials=100k&seed=1")?;
/// assert!(korokoro::p_value(&report.series[..1]).unwrap() > 0.001);
/// # Ok::<(), korokoro::Error>(())
/// ```
pub fn p_value(series: &[Series]) -> Option<f64> {
    let mut pools = Vec::new();
    let mut freedom = 0;
    for series in series {
        let (Some(chances), Some(counts)) = (&series.exact, &series.counts) else { continue };
        let impossible = |(&chance, &count): (&f64, &u64)| chance == 0.0 && count > 0;
        if series.remainder == 0.0 && chances.iter().zip(counts).any(impossible) {
            return Some(0.0);
        }
        let own = pool(chances, counts, series.trials() as f64);
        freedom += own.len().saturating_sub(1);
        pools.extend(own);
    }
    if freedom == 0 {
        return None;
    }
    let tail = |term: fn(f64, f64) -> f64| {
        let statistic: f64 = pools.iter().map(|&(due, seen)| term(due, seen)).sum();
        if statistic > 0.0 { gamma_ur(freedom as f64 / 2.0, statistic / 2.0) } else { 1.0 }
    };
    let pearson = tail(|due, seen| (seen - due) * (seen - due) / due);
    // Far out, Pearson's test overstates a surplus in a small pool, and the G-test a shortfall.
    // So a run is only as rare as both find it.
    let g_test = || tail(|due, seen| 2.0 * (seen * (seen.max(1.0) / due).ln() - (seen - due)));
    Some(if pearson < RARE { pearson.max(g_test().min(RARE)) } else { pearson })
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
    /// The p-value and its meaning, for a reader who asks.
    pub detail: Option<String>,
}

impl Agreement {
    pub(crate) fn of(series: &[Series], lang: Lang) -> Option<Self> {
        series.iter().find(|series| series.counts.is_some())?;
        lazy!(tallies, Agreement::test as fn(&[Series], Lang) -> Option<Agreement>)?(series, lang)
    }

    fn test(series: &[Series], lang: Lang) -> Option<Self> {
        let compared = || series.iter().filter(|s| s.exact.is_some() && s.counts.is_some());
        let trials = compared().next()?.trials() as f64;
        // More trials will soon help, unless all but one outcome are very rare.
        let lopsided = |series: &Series| {
            let likeliest = series.exact.iter().flatten().copied().fold(0.0, f64::max);
            likeliest > 0.999 && trials >= 1000.0
        };
        let p_value = p_value(series);
        let text = match p_value {
            None if compared().all(|series| series.certain().is_some()) => {
                say!(lang, text::CERTAIN)
            }
            None if compared().all(lopsided) => say!(lang, text::LOPSIDED),
            None => say!(lang, text::TOO_FEW),
            Some(p) if p >= RARE => say!(lang, text::AGREES),
            Some(p) if p >= FAULT => {
                say!(lang, text::UNUSUAL, runs = (1.0 / p).round() as u64)
            }
            Some(_) => say!(lang, text::DISAGREES),
        };
        let detail = p_value.map(|p| {
            let sign = if p < FAULT { "< " } else { "= " };
            let digits = Decimal(p.max(FAULT), if p < RARE { 5 } else { 2 }).say(lang);
            say!(lang, text::P_VALUE, p = sign.to_owned() + &digits)
        });
        Some(Self { p_value, text, detail })
    }
}
