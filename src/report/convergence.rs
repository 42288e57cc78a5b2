//! One figure's estimate as the trials add up.

use serde::Serialize;

use super::{Series, Unit};
use crate::run::Tally;
use crate::text::Lang;

/// The figure to follow: the main series' mean, or the chance of one of its outcomes.
pub(crate) struct Focus {
    pub name: String,
    pub outcome: Option<i64>,
}

impl Focus {
    /// What one trial with this outcome contributes.
    fn score(&self, outcome: i64) -> f64 {
        self.outcome.map_or(outcome as f64, |wanted| f64::from(wanted == outcome))
    }

    pub fn checkpoint(&self, tally: &Tally) -> Checkpoint {
        let scores =
            tally.tables[0].entries().iter().map(|&(x, n)| self.score(x) * n as u64 as f64);
        Checkpoint { trials: tally.end, estimate: scores.sum::<f64>() / tally.end as f64 }
    }

    pub fn follow(self, main: &Series, checkpoints: Vec<Checkpoint>, lang: Lang) -> Convergence {
        let (figure, sd) = match self.outcome {
            Some(outcome) => {
                let chance = main.chance("", self.name, outcome..=outcome);
                let sd = chance.value().map(|p| (p * (1.0 - p)).sqrt());
                (chance, sd)
            }
            None => {
                let [mean, sd] = main.moments(lang);
                (super::Figure { name: self.name, ..mean }, sd.value())
            }
        };
        Convergence { name: figure.name, unit: figure.unit, exact: figure.exact, sd, checkpoints }
    }
}

/// The estimate after some of the trials.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Checkpoint {
    /// The trials played by then.
    pub trials: u64,
    /// The estimate from those trials.
    pub estimate: f64,
}

/// How one figure's estimate settles.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Convergence {
    /// The figure's name.
    pub name: String,
    /// How to read it.
    pub unit: Unit,
    /// Its exact value, unless that is out of reach.
    pub exact: Option<f64>,
    /// The standard deviation of one trial: n trials land within 1.96 sd ÷ √n, 95% of the time.
    pub sd: Option<f64>,
    /// The estimates, about 25% more trials apart each.
    pub checkpoints: Vec<Checkpoint>,
}
