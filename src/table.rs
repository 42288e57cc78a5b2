//! The one container for chances and counts.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

/// A weight for each of some whole numbers, in ascending order of the numbers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table<W>(Vec<(i64, W)>);

impl<W: Copy + Default + PartialEq + AddAssign> Table<W> {
    /// Sorts the entries and adds up those with the same number.
    pub fn new(mut entries: Vec<(i64, W)>) -> Self {
        entries.sort_by_key(|&(number, _)| number);
        entries.dedup_by(|later, kept| {
            let same = later.0 == kept.0;
            if same {
                kept.1 += later.1;
            }
            same
        });
        Self(entries)
    }

    /// The weights of `first`, `first + 1`, …, zeros included.
    pub fn dense(first: i64, weights: impl IntoIterator<Item = W>) -> Self {
        Self((first..).zip(weights).collect())
    }

    pub fn without_zeros(mut self) -> Self {
        self.0.retain(|&(_, weight)| weight != W::default());
        self
    }

    pub fn entries(&self) -> &[(i64, W)] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, number: i64) -> W {
        let found = self.0.binary_search_by_key(&number, |&(number, _)| number);
        found.map_or_else(|_| W::default(), |index| self.0[index].1)
    }

    /// Adds `other` in linear time: the sort only has two runs to merge.
    pub fn merge(&mut self, other: &Self) {
        let mut entries = std::mem::take(&mut self.0);
        entries.extend_from_slice(&other.0);
        *self = Self::new(entries);
    }
}

impl<W: Copy + Default + PartialEq + AddAssign> FromIterator<(i64, W)> for Table<W> {
    fn from_iter<I: IntoIterator<Item = (i64, W)>>(entries: I) -> Self {
        Self::new(entries.into_iter().collect())
    }
}

/// Gathers a [`Table`] from entries in any order, in memory proportional to the table.
#[derive(Default)]
pub(crate) struct Pile<W> {
    entries: Vec<(i64, W)>,
    /// How many at the front are sorted and distinct.
    settled: usize,
}

impl<W: Copy + Default + PartialEq + AddAssign> Pile<W> {
    pub fn add(&mut self, number: i64, weight: W) {
        self.entries.push((number, weight));
        if self.entries.len() > 2 * self.settled + 4096 {
            self.entries = Table::new(std::mem::take(&mut self.entries)).0;
            self.settled = self.entries.len();
        }
    }

    /// At least this many numbers are distinct.
    pub fn len(&self) -> usize {
        self.settled
    }

    pub fn finish(self) -> Table<W> {
        Table::new(self.entries)
    }
}
