//! Operators on lists.

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use korokoro_base::sort;
use korokoro_language::limits::ENTRIES;

use super::list::{List, sort_fractions};
use super::number::{FractionOp, WholeOp, gcd, multiply, within_limit};
use crate::fault::{Amount, Checked, Problem};
use crate::value::Fraction;

/// What a list can hold.
trait Entry: Pod + Ord {
    const WIDTH: usize = size_of::<Self>() / size_of::<i64>();
    const SORT: fn(&mut [i64]);

    fn sum(entries: &[Self]) -> Checked<Fraction>;
}

impl Entry for i64 {
    const SORT: fn(&mut [i64]) = sort::numbers;

    fn sum(entries: &[Self]) -> Checked<Fraction> {
        // Ten thousand numbers within the limit can overflow, but cannot come back within it.
        within_limit(entries.iter().fold(0, |sum, &entry| entry.wrapping_add(sum))).map(Into::into)
    }
}

impl Entry for Fraction {
    const SORT: fn(&mut [i64]) = sort_fractions;

    fn sum(entries: &[Self]) -> Checked<Fraction> {
        entries.iter().try_fold(0.into(), |sum, &entry| FractionOp::Add.apply(sum, entry))
    }
}

/// An operator that gives one value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Query {
    Len,
    Sum,
    Min,
    Max,
    /// The argument is a value.
    Count,
    Straight,
    /// The argument is another list.
    Equal,
}

impl Query {
    /// Its work, in instructions.
    #[inline(always)]
    pub fn cost(self, list: &List) -> i64 {
        let len = list.len() as i64;
        match self {
            Self::Len => 0,
            Self::Straight => 4 * len,
            _ if list.of_fractions => 10 * len,
            _ => len / 4,
        }
    }

    #[inline(always)]
    pub fn apply(self, list: &List, argument: &[i64], scratch: &mut Vec<i64>) -> Checked<Fraction> {
        if list.of_fractions {
            self.of::<Fraction>(list.words(), argument, scratch)
        } else {
            self.of::<i64>(list.words(), argument, scratch)
        }
    }

    #[inline(always)]
    fn of<T: Entry + Into<Fraction>>(
        self,
        words: &[i64],
        argument: &[i64],
        scratch: &mut Vec<i64>,
    ) -> Checked<Fraction> {
        let entries: &[T] = cast_slice(words);
        let count = match self {
            Self::Sum => return T::sum(entries),
            Self::Min | Self::Max => {
                let mut best = *entries.first().ok_or(Problem::EmptyList)?;
                if self == Self::Min {
                    for &entry in entries {
                        best = best.min(entry);
                    }
                } else {
                    for &entry in entries {
                        best = best.max(entry);
                    }
                }
                return Ok(best.into());
            }
            Self::Len => entries.len(),
            Self::Count => {
                let wanted = cast_slice::<_, T>(&argument[..T::WIDTH])[0];
                entries.iter().filter(|&&entry| entry == wanted).count()
            }
            Self::Equal => usize::from(words == argument),
            Self::Straight => longest_run(words, scratch),
        };
        Ok((count as i64).into())
    }
}

#[inline(never)]
fn longest_run(numbers: &[i64], sorted: &mut Vec<i64>) -> usize {
    numbers.clone_into(sorted);
    sort::numbers(sorted);
    sorted.dedup();
    sorted.chunk_by(|a, b| a + 1 == *b).map(<[_]>::len).max().unwrap_or(0)
}

/// An operator that gives a list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Derive {
    Copy,
    Reverse,
    Sort,
    Unique,
    Sets,
    /// The argument is how many.
    Highest,
    Lowest,
    /// The argument is another list.
    Without,
    ToFractions,
    ToWhole,
    /// A pick's weights as running totals of whole numbers.
    Weights,
    /// The same, for weights that must add up to 1.
    Percentages,
}

impl Derive {
    /// Its work, in instructions.
    pub fn cost(self, list: &List, argument: &[i64]) -> i64 {
        let words = (list.words().len() + argument.len()) as i64;
        match self {
            Self::Copy | Self::Reverse => 4 + words / 8,
            _ => 6 + words * if list.of_fractions { 20 } else { 3 },
        }
    }

    /// Whether its result is the same for any order of the list.
    pub fn sorts(self) -> bool {
        matches!(self, Self::Sort | Self::Unique | Self::Sets | Self::Highest | Self::Lowest)
    }

    pub fn can_fail(self) -> bool {
        use Derive::*;
        matches!(self, Highest | Lowest | ToWhole | Weights | Percentages)
    }

    /// Overwrites `result`.
    #[inline(never)]
    pub fn apply(self, list: &List, argument: &[i64], result: &mut Vec<i64>) -> Checked<()> {
        result.clear();
        match self {
            Self::Copy => result.extend_from_slice(list.words()),
            Self::ToFractions => list.words().iter().for_each(|&whole| result.extend([whole, 1])),
            Self::ToWhole => {
                for fraction in list.words().chunks(2) {
                    result.push(WholeOp::DivideExactly.apply(fraction[0], fraction[1])?);
                }
            }
            Self::Weights | Self::Percentages => weights(list, self == Self::Percentages, result)?,
            _ if list.of_fractions => self.rearrange::<Fraction>(list.words(), argument, result)?,
            _ => self.rearrange::<i64>(list.words(), argument, result)?,
        }
        Ok(())
    }

    fn rearrange<T: Entry>(
        self,
        words: &[i64],
        argument: &[i64],
        result: &mut Vec<i64>,
    ) -> Checked<()> {
        if self == Self::Without {
            without::<T>(words, argument, result);
            return Ok(());
        }
        result.extend_from_slice(words);
        if self != Self::Reverse {
            T::SORT(result);
        }
        if matches!(self, Self::Reverse | Self::Highest) {
            cast_slice_mut::<_, T>(result).reverse();
        }
        if matches!(self, Self::Highest | Self::Lowest) {
            let wanted = Amount::Entries.check(argument[0])?.min(ENTRIES as i64);
            result.truncate(wanted as usize * T::WIDTH);
        }
        if matches!(self, Self::Unique | Self::Sets) {
            // Each run of equal entries is overwritten by its value or its length.
            let (mut start, mut written) = (0, 0);
            while let Some(rest @ [first, ..]) = cast_slice::<_, T>(result).get(start..) {
                let (value, run) =
                    (*first, rest.iter().take_while(|&entry| entry == first).count());
                match self {
                    Self::Sets => result[written] = run as i64,
                    _ => cast_slice_mut(result)[written] = value,
                }
                (start, written) = (start + run, written + 1);
            }
            result.truncate(if self == Self::Sets { written } else { written * T::WIDTH });
        }
        if self == Self::Sets {
            sort::numbers(result);
            result.reverse();
        }
        Ok(())
    }
}

/// `result` is also the scratch space: the unwanted entries in order, then at the start of each run
/// of them how many have been used, and then the entries that stay.
fn without<T: Entry>(words: &[i64], unwanted: &[i64], result: &mut Vec<i64>) {
    let scratch = 2 * unwanted.len();
    result.extend_from_slice(unwanted);
    T::SORT(result);
    result.resize(scratch, 0);
    for entry in cast_slice::<_, T>(words) {
        let (sorted, used) = result.split_at_mut(unwanted.len());
        let sorted: &[T] = cast_slice(sorted);
        let run = sorted.partition_point(|other| other < entry);
        if run < sorted.len() && sorted.get(run + used[run] as usize) == Some(entry) {
            used[run] += 1;
        } else {
            result.extend_from_slice(cast_slice(std::slice::from_ref(entry)));
        }
    }
    result.drain(..scratch);
}

fn weights(list: &List, percent: bool, totals: &mut Vec<i64>) -> Checked<()> {
    let weight = |offset| {
        let entry = list.entry(offset);
        Fraction { numerator: entry[0], denominator: *entry.get(1).unwrap_or(&1) }
    };
    let (mut common, mut total) = (1, 0);
    for weight @ Fraction { numerator, denominator } in (0..list.len()).map(weight) {
        if numerator < 0 {
            return Err(Problem::Negative(Amount::Weight, weight));
        }
        common = multiply(common, denominator / gcd(common as u64, denominator as u64) as i64)?;
    }
    for Fraction { numerator, denominator } in (0..list.len()).map(weight) {
        total = within_limit(total + multiply(numerator, common / denominator)?)?;
        totals.push(total);
    }
    match total {
        _ if percent && total != common => {
            Err(Problem::Percentages(Fraction::new(total.into(), common.into())?))
        }
        0 => Err(Problem::NoWeight),
        _ => Ok(()),
    }
}
