//! The one container for chances and counts.

use std::ops::AddAssign;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_bytes::ByteBuf;

/// A weight for each of some whole numbers, in ascending order of the numbers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table<W>(Vec<(i64, W)>);

/// Chances by outcome.
pub type Chances = Table<f64>;

/// Counts by outcome. 128 bits hold fixed-point shares of 10^12 prizes.
pub type Counts = Table<u128>;

/// Tables are most of what travels between threads. They go as bytes that this crate packs, because
/// it is built for speed, and generic code is built like its caller.
struct Packing<W> {
    pack: fn(&Table<W>) -> postcard::Result<Vec<u8>>,
    unpack: fn(&[u8]) -> postcard::Result<Table<W>>,
}

impl<W: Serialize + DeserializeOwned> Packing<W> {
    const NEW: Self = Self {
        pack: |table| postcard::to_allocvec(&table.0),
        unpack: |bytes| postcard::from_bytes(bytes).map(Table),
    };
}

#[inline(never)]
fn of_chances() -> &'static Packing<f64> {
    &Packing::NEW
}

#[inline(never)]
fn of_counts() -> &'static Packing<u128> {
    const PACKING: &Packing<u128> = &Packing::NEW;
    crate::lazy!(tallies, PACKING as &'static Packing<u128>).expect("it comes with every kernel")
}

macro_rules! travels_packed {
    ($table:ty, $packing:ident) => {
        impl Serialize for $table {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_bytes(&($packing().pack)(self).map_err(ser::Error::custom)?)
            }
        }

        impl<'de> Deserialize<'de> for $table {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                ($packing().unpack)(&ByteBuf::deserialize(deserializer)?).map_err(de::Error::custom)
            }
        }
    };
}

travels_packed!(Chances, of_chances);
travels_packed!(Counts, of_counts);

impl<W> Table<W> {
    pub fn entries(&self) -> &[(i64, W)] {
        &self.0
    }
}

impl Counts {
    /// Empties counters for the outcomes `first`, `first + 1`, … into a table.
    pub fn drain<'a>(first: i64, counters: impl IntoIterator<Item = &'a mut u64>) -> Self {
        let used = (first..).zip(counters).filter(|(_, count)| **count > 0);
        used.map(|(outcome, count)| (outcome, std::mem::take(count).into())).collect()
    }
}

impl<W: Copy + Default + PartialEq + AddAssign> Table<W> {
    /// Sorts the entries and adds up those with the same number.
    pub fn new(mut entries: Vec<(i64, W)>) -> Self {
        if !entries.is_sorted_by_key(|entry| entry.0) {
            crate::sort::by_key(&mut entries, |entry| entry.0);
        }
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

    /// No weight on each of some ascending numbers.
    pub fn zeros(numbers: &[i64]) -> Self {
        Self(numbers.iter().map(|&number| (number, W::default())).collect())
    }

    pub fn without_zeros(mut self) -> Self {
        self.0.retain(|&(_, weight)| weight != W::default());
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, number: i64) -> W {
        let found = self.0.binary_search_by_key(&number, |&(number, _)| number);
        found.map_or_else(|_| W::default(), |index| self.0[index].1)
    }

    /// Adds `other`, in linear time.
    pub fn merge(&mut self, other: &Self) {
        let mut merged = Vec::with_capacity(self.0.len() + other.0.len());
        let mut theirs = &other.0[..];
        for &(number, mut weight) in &self.0 {
            while let [first, rest @ ..] = theirs
                && first.0 <= number
            {
                if first.0 == number {
                    weight += first.1
                } else {
                    merged.push(*first)
                }
                theirs = rest;
            }
            merged.push((number, weight));
        }
        merged.extend_from_slice(theirs);
        self.0 = merged;
    }
}

impl<W: Copy + Default + PartialEq + AddAssign> FromIterator<(i64, W)> for Table<W> {
    fn from_iter<I: IntoIterator<Item = (i64, W)>>(entries: I) -> Self {
        Self::new(entries.into_iter().collect())
    }
}

/// Gathers a [`Table`] from entries in any order, in memory proportional to the table.
#[derive(Default)]
pub struct TableBuilder<W> {
    table: Table<W>,
    loose: Vec<(i64, W)>,
}

impl<W: Copy + Default + PartialEq + AddAssign> TableBuilder<W> {
    pub fn add(&mut self, number: i64, weight: W) {
        self.loose.push((number, weight));
        if self.loose.len() > self.distinct() / 8 + 256 {
            self.table.merge(&Table::new(std::mem::take(&mut self.loose)));
        }
    }

    pub fn add_all(&mut self, table: &Table<W>) {
        if table.0.len() > self.distinct() / 32 {
            self.table.merge(table);
        } else {
            table.0.iter().for_each(|&(number, weight)| self.add(number, weight));
        }
    }

    /// At least this many numbers are distinct.
    pub fn distinct(&self) -> usize {
        self.table.0.len()
    }

    pub fn finish(mut self) -> Table<W> {
        self.table.merge(&Table::new(self.loose));
        self.table
    }
}
