//! A cheap cover of the values that a roll can take: a few intervals, and a bound on how many.

use crate::games::dice::syntax::Op;
use crate::table::Table;

/// With more intervals than this, only the signs are told apart.
const MOST_PIECES: usize = 24;

#[derive(Clone, Debug)]
pub(in crate::games::dice) struct Reach {
    /// Ascending and apart, each with both ends included.
    pieces: Vec<(i64, i64)>,
    pub count: u64,
}

impl Reach {
    pub fn point(value: i64) -> Self {
        Self { pieces: vec![(value, value)], count: 1 }
    }

    /// The union of `pieces`, which has at most `count` values.
    pub fn new(pieces: Vec<(i64, i64)>, count: u64) -> Self {
        // Where more intervals have opened than closed, a value is covered.
        let ends =
            pieces.iter().flat_map(|&(low, high)| [(low, 1.0), (high.saturating_add(1), -1.0)]);
        let (mut merged, mut open, mut start) = (Vec::new(), 0.0, 0);
        for &(value, change) in ends.collect::<Table<f64>>().without_zeros().entries() {
            if open == 0.0 {
                start = value;
            }
            open += change;
            if open == 0.0 {
                merged.push((start, value - 1));
            }
        }
        let size = merged.iter().fold(0u64, |size, (low, high)| {
            size.saturating_add(high.abs_diff(*low)).saturating_add(1)
        });
        let mut reach = Self { pieces: merged, count: count.min(size) };
        if reach.pieces.len() > MOST_PIECES {
            let sides = [(i64::MIN, -1), (0, 0), (1, i64::MAX)].map(|side| reach.within(side));
            reach.pieces =
                sides.iter().filter_map(|side| Some((side.first()?.0, side.last()?.1))).collect();
        }
        reach
    }

    /// The least and the greatest value.
    pub fn ends(&self) -> (i64, i64) {
        let end = |piece: Option<&(i64, i64)>| piece.copied().unwrap_or_default();
        (end(self.pieces.first()).0, end(self.pieces.last()).1)
    }

    pub fn may_be_zero(&self) -> bool {
        !self.within((0, 0)).is_empty()
    }

    fn within(&self, (low, high): (i64, i64)) -> Vec<(i64, i64)> {
        let clipped = self.pieces.iter().map(|piece| (piece.0.max(low), piece.1.min(high)));
        clipped.filter(|(low, high)| low <= high).collect()
    }

    /// Pieces that lie wholly below, at or above `pivot`, and single values if there are few.
    fn split_at(&self, pivot: i64) -> Vec<(i64, i64)> {
        let size = self.pieces.iter().map(|(low, high)| high.abs_diff(*low).min(99) as usize + 1);
        if size.sum::<usize>() <= MOST_PIECES {
            return self
                .pieces
                .iter()
                .flat_map(|&(low, high)| low..=high)
                .map(|v| (v, v))
                .collect();
        }
        [(i64::MIN, pivot - 1), (pivot, pivot), (pivot + 1, i64::MAX)]
            .map(|side| self.within(side))
            .concat()
    }

    pub fn or(&self, other: &Self) -> Self {
        Self::new(
            [&self.pieces[..], &other.pieces].concat(),
            self.count.saturating_add(other.count),
        )
    }

    /// The reach of `f`, which must be monotone on each side of `pivot`.
    pub fn map(&self, pivot: i64, f: &dyn Fn(i64) -> i64) -> Self {
        let pieces = self.split_at(pivot).into_iter().map(|(low, high)| hull(&[f(low), f(high)]));
        Self::new(pieces.collect(), self.count)
    }

    /// For a division, `other` must not reach 0.
    pub fn combine(&self, op: Op, other: &Self) -> Self {
        if let Op::Compare(comparison) = op {
            let differences = self.combine(Op::Subtract, other);
            return differences.map(0, &|difference| comparison.holds(difference.cmp(&0)).into());
        }
        // Each operator is monotone where neither operand changes sign, so corners suffice.
        let (ours, theirs) = match op {
            Op::Add | Op::Subtract => (self.pieces.clone(), other.pieces.clone()),
            _ => (self.split_at(0), other.split_at(0)),
        };
        let mut pieces = Vec::new();
        for &(a, b) in &ours {
            for &(c, d) in &theirs {
                pieces.push(hull(&[(a, c), (a, d), (b, c), (b, d)].map(|(x, y)| op.apply(x, y))));
            }
        }
        Self::new(pieces, self.count.saturating_mul(other.count))
    }

    /// The reach of a sum of `terms` such values.
    pub fn times(&self, terms: u64) -> Self {
        let mut sum = Self::point(0);
        for bit in (0..u64::BITS - terms.leading_zeros()).rev() {
            sum = sum.combine(Op::Add, &sum);
            if terms >> bit & 1 == 1 {
                sum = sum.combine(Op::Add, self);
            }
        }
        // The order of the terms makes no difference, so there are only so many multisets.
        let kinds = self.count.saturating_sub(1);
        let choose = |ways: f64, n: u64| ways * (terms.max(kinds) as f64 + n as f64) / n as f64;
        let multisets = (1..=terms.min(kinds).min(64)).fold(1.0, choose);
        Self { count: sum.count.min(multisets.round() as u64), ..sum }
    }
}

/// Kept clear of the ends of `i64`, where an interval could not be closed.
fn hull(values: &[i64]) -> (i64, i64) {
    const FAR: i64 = i64::MAX / 2;
    let ends =
        values.iter().fold((i64::MAX, i64::MIN), |(low, high), &v| (low.min(v), high.max(v)));
    (ends.0.clamp(-FAR, FAR), ends.1.clamp(-FAR, FAR))
}
