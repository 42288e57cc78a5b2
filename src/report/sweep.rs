//! How figures change with one setting.

use serde::Serialize;

use super::estimate::{Figure, Unit};

/// The results of a sweep. Every list runs parallel to `values`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Sweep {
    /// The key that is varied.
    pub key: String,
    /// Its name for a reader.
    pub name: String,
    /// Its values, ascending.
    pub values: Vec<f64>,
    /// The same as they are spelled in a query.
    pub labels: Vec<String>,
    /// Why a point is invalid or has no exact answer.
    pub gaps: Vec<Option<String>>,
    /// Best play in words, for a written game whose strategy is simple enough at that point.
    pub strategies: Vec<Option<String>>,
    /// The game's figures, which are those of its first series.
    #[cfg_attr(feature = "web", tsify(type = "Record<string, Curve>"))]
    pub figures: Curves,
    /// The chosen figure, for each series or label that has it.
    pub lines: Vec<Curve>,
}

/// One figure at each point of a sweep.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Curve {
    /// The figure's key, such as `mean`.
    #[serde(skip)]
    pub id: &'static str,
    /// Its name for a reader.
    pub name: String,
    /// How to read it.
    pub unit: Unit,
    /// The exact values, where they are known.
    pub exact: Vec<Option<f64>>,
    /// The simulated values, once there are trials.
    pub simulated: Vec<Option<f64>>,
    /// Their 95% intervals.
    pub intervals: Vec<Option<[f64; 2]>>,
}

impl Curve {
    /// The curve of the figure that is like `kind`, through a figure for each point.
    pub(crate) fn through(kind: &Figure, points: &[Option<Figure>]) -> Self {
        Self {
            id: kind.id,
            name: kind.name.clone(),
            unit: kind.unit,
            exact: points.iter().map(|point| point.as_ref()?.exact).collect(),
            simulated: points.iter().map(|point| point.as_ref()?.simulated).collect(),
            intervals: points.iter().map(|point| point.as_ref()?.interval).collect(),
        }
    }

    /// The exact value at a point, or failing that the simulated one.
    pub(crate) fn value(&self, point: usize) -> Option<f64> {
        self.exact[point].or(self.simulated[point])
    }

    pub(crate) fn figure(&self, point: usize) -> Figure {
        let (exact, simulated, interval) =
            (self.exact[point], self.simulated[point], self.intervals[point]);
        Figure { id: self.id, name: self.name.clone(), unit: self.unit, exact, simulated, interval }
    }
}

/// Curves in the order of display. As JSON, an object with their ids as keys.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Curves(pub Vec<Curve>);

impl std::ops::Index<&str> for Curves {
    type Output = Curve;

    fn index(&self, id: &str) -> &Curve {
        let curve = self.0.iter().find(|curve| curve.id == id);
        curve.unwrap_or_else(|| panic!("no figure is called {id}"))
    }
}

impl Serialize for Curves {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|curve| (curve.id, curve)))
    }
}
