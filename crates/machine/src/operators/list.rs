//! A list, and the ways in which it changes in place.

use bytemuck::cast_slice_mut;
use korokoro_base::sort;
use korokoro_language::limits::ENTRIES;

use crate::fault::{Amount, Checked, Problem};
use crate::value::Fraction;

/// A list's entries end to end: one word each, or two if they are fractions.
#[derive(Clone, Default)]
pub struct List {
    words: Vec<i64>,
    pub of_fractions: bool,
    /// Its number among the lists that positions hold, until it changes.
    pub id: Option<u32>,
}

impl List {
    pub fn new(of_fractions: bool) -> Self {
        Self { of_fractions, ..Self::default() }
    }

    #[inline(always)]
    pub fn width(&self) -> usize {
        1 + usize::from(self.of_fractions)
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.words.len() >> usize::from(self.of_fractions)
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    #[inline(always)]
    pub fn words(&self) -> &[i64] {
        &self.words
    }

    #[inline(always)]
    pub fn edit(&mut self) -> &mut Vec<i64> {
        self.id = None;
        &mut self.words
    }

    pub fn capacity(&self) -> usize {
        self.words.capacity()
    }

    /// The offset, from 0, of the entry that the language calls `index`.
    #[inline(always)]
    pub fn offset(&self, index: i64) -> Checked<usize> {
        let len = self.len();
        if ((index - 1) as u64) < len as u64 {
            Ok(index as usize - 1)
        } else {
            Err(Problem::Index { index, len })
        }
    }

    pub fn entry(&self, offset: usize) -> &[i64] {
        &self.words[offset * self.width()..][..self.width()]
    }

    /// Copies an entry to the start of `to`.
    #[inline(always)]
    pub fn read(&self, offset: usize, to: &mut [i64]) {
        if self.of_fractions {
            (to[0], to[1]) = (self.words[2 * offset], self.words[2 * offset + 1]);
        } else {
            to[0] = self.words[offset];
        }
    }

    /// Overwrites an entry with the value at the start of `from`.
    #[inline(always)]
    pub fn write(&mut self, offset: usize, from: &[i64]) {
        if self.of_fractions {
            self.edit()[2 * offset..][..2].copy_from_slice(&from[..2]);
        } else {
            self.edit()[offset] = from[0];
        }
    }

    #[inline(always)]
    pub fn drop_last(&mut self) {
        let shorter = self.words.len() - self.width();
        self.edit().truncate(shorter);
    }

    /// Removes the first entry that equals the one at `offset`.
    #[inline(never)]
    pub fn remove_first_like(&mut self, offset: usize) {
        let (width, entry) = (self.width(), self.entry(offset));
        let equal = |other: &[i64]| other[0] == entry[0] && other[width - 1] == entry[width - 1];
        let first = width * self.words.chunks_exact(width).position(equal).unwrap_or(offset);
        self.edit().drain(first..first + width);
    }

    /// Fails unless there is room for `more` entries.
    #[inline(always)]
    pub fn make_room(&self, more: i64) -> Checked<()> {
        if more <= (ENTRIES - self.len()) as i64 { Ok(()) } else { Err(Problem::ListTooLong) }
    }

    /// Adds copies of the value at the start of `from`.
    #[inline(always)]
    pub fn push(&mut self, from: &[i64], copies: i64) -> Checked<()> {
        self.make_room(Amount::Copies.check(copies)?)?;
        let width = self.width();
        for _ in 0..copies {
            from[..width].iter().for_each(|&word| self.edit().push(word));
        }
        Ok(())
    }

    #[inline(never)]
    pub fn push_range(&mut self, low: i64, high: i64, copies: i64) -> Checked<()> {
        if Amount::Copies.check(copies)? > 0 {
            (low..=high).try_for_each(|number| self.push(&[number, 1], copies))?;
        }
        Ok(())
    }

    pub fn sort(&mut self) {
        if self.of_fractions {
            sort_fractions(self.edit());
        } else if !self.words.is_sorted() {
            sort::numbers(self.edit());
        }
    }
}

#[inline(never)]
pub(super) fn sort_fractions(words: &mut [i64]) {
    sort::by(cast_slice_mut(words), Fraction::cmp);
}
