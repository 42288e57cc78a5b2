//! The best move over two known values, and as a table.

use crate::report::{Policy, Position, Seen};

/// A side with more values than this shows evenly spaced ones.
const MOST_VALUES: usize = 150;

pub(crate) struct PolicyMap<'a> {
    pub policy: &'a Policy,
    /// The positions that the table lists.
    pub found: Vec<&'a Position>,
    /// The setting that a click sets to a position.
    pub key: &'a str,
    pub across: Axis<'a>,
    pub up: Axis<'a>,
    /// Row by row, from the bottom.
    pub cells: Vec<Option<&'a Position>>,
    /// The position that gives any further known values.
    anchor: Option<&'a Position>,
}

#[derive(Default)]
pub(crate) struct Axis<'a> {
    /// Its place among the known values. A policy that knows less than two has none to spare.
    pub index: Option<usize>,
    /// Ascending.
    pub values: Vec<&'a Seen>,
}

impl<'a> Axis<'a> {
    fn new(policy: &'a Policy, index: usize) -> Self {
        let mut values: Vec<_> =
            policy.positions.iter().map(|position| &position.known[index]).collect();
        Seen::sort_by(&mut values, |value| value);
        values.dedup();
        let stride = values.len().div_ceil(MOST_VALUES).max(1);
        Self { index: Some(index), values: values.into_iter().step_by(stride).collect() }
    }

    pub fn len(&self) -> usize {
        self.values.len().max(1)
    }

    fn place(&self, position: &Position) -> Option<usize> {
        let Some(index) = self.index else { return Some(0) };
        self.values.binary_search_by(|value| value.order(&position.known[index])).ok()
    }
}

impl<'a> PolicyMap<'a> {
    /// The sides are the two known variables with the most values, in their written order. Others
    /// stay as in the most visited of the positions `found`.
    pub fn new(policy: &'a Policy, found: Vec<&'a Position>, key: &'a str) -> Self {
        let mut axes: Vec<_> =
            (0..policy.knowing.len()).map(|index| Axis::new(policy, index)).collect();
        while axes.len() > 2 {
            axes.remove((0..axes.len()).rev().min_by_key(|&axis| axes[axis].len()).unwrap_or(0));
        }
        let mut axes = axes.into_iter();
        let (across, up) = (axes.next().unwrap_or_default(), axes.next().unwrap_or_default());
        let busiest = |a: &&Position, b: &&Position| a.visits.total_cmp(&b.visits);
        let anchor = found.iter().copied().max_by(busiest).or(policy.positions.first());
        let cells = vec![None; across.len() * up.len()];
        let mut map = Self { policy, found, key, across, up, cells, anchor };

        let fixed: Vec<_> = map.fixed_indices().collect();
        for position in policy.positions.iter() {
            let is_shown = anchor
                .is_some_and(|anchor| fixed.iter().all(|&i| position.known[i] == anchor.known[i]));
            if let (true, Some((x, y))) = (is_shown, map.place(position)) {
                // Positions can differ in nothing but their lists of moves.
                let cell = &mut map.cells[y * map.across.len() + x];
                *cell = cell.iter().copied().chain([position]).max_by(busiest);
            }
        }
        map
    }

    pub fn place(&self, position: &Position) -> Option<(usize, usize)> {
        self.across.place(position).zip(self.up.place(position))
    }

    fn fixed_indices(&self) -> impl Iterator<Item = usize> {
        let sides = [self.across.index, self.up.index];
        (0..self.policy.knowing.len()).filter(move |&index| !sides.contains(&Some(index)))
    }

    /// The known variables that are on neither side, with their values.
    pub fn fixed(&self) -> impl Iterator<Item = (&str, &Seen)> {
        self.fixed_indices()
            .filter_map(|index| Some((&*self.policy.knowing[index], &self.anchor?.known[index])))
    }
}
