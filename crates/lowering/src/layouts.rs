//! How the needs of a [`Layout`] combine.

use korokoro_language::limits::SERIES;
use korokoro_machine::code::{Factors, Layout, Need, Reg};

/// A counter that no series gains. It is kept only in case it overflows.
pub(crate) const UNSHOWN: Need = Need::Added([0; SERIES]);

pub(crate) trait Needs {
    fn get(&self, register: Reg) -> Option<Need>;

    fn take(&mut self, register: Reg) -> Option<Need>;

    /// Adds one more use on the same path.
    fn add(&mut self, register: Reg, need: Need);

    /// What matters if either path may be taken.
    fn either(&self, other: &Self) -> Self;
}

fn find(layout: &Layout, register: Reg) -> Result<usize, usize> {
    layout.needs.binary_search_by_key(&register, |entry| entry.0)
}

impl Needs for Layout {
    fn get(&self, register: Reg) -> Option<Need> {
        find(self, register).ok().map(|index| self.needs[index].1)
    }

    fn take(&mut self, register: Reg) -> Option<Need> {
        find(self, register).ok().map(|index| self.needs.remove(index).1)
    }

    fn add(&mut self, register: Reg, need: Need) {
        match find(self, register) {
            Err(index) => self.needs.insert(index, (register, need)),
            Ok(index) => {
                let known = &mut self.needs[index].1;
                *known = match (*known, need) {
                    (Need::Added(a), Need::Added(b)) => added(a, b, 1),
                    (Need::AnyOrder, Need::AnyOrder) => Need::AnyOrder,
                    _ => Need::Exact,
                };
            }
        }
    }

    fn either(&self, other: &Self) -> Self {
        let mut needs = Vec::with_capacity(self.needs.len().max(other.needs.len()));
        let (mut ours, mut theirs) = (self.needs.iter().peekable(), other.needs.iter().peekable());
        while let Some(register) = ours.peek().into_iter().chain(theirs.peek()).map(|e| e.0).min() {
            let a = ours.next_if(|entry| entry.0 == register).map_or(UNSHOWN, |entry| entry.1);
            let b = theirs.next_if(|entry| entry.0 == register).map_or(UNSHOWN, |entry| entry.1);
            let need = match (a, b) {
                _ if a == b => a,
                (Need::AnyOrder, UNSHOWN) | (UNSHOWN, Need::AnyOrder) => Need::AnyOrder,
                (Need::Added(_), Need::Added(_)) if !other.ends => a,
                (Need::Added(_), Need::Added(_)) if !self.ends => b,
                _ => Need::Exact,
            };
            needs.push((register, need));
        }
        Self { needs, ends: self.ends || other.ends }
    }
}

/// `base + times * factors`, if that stays small.
pub(crate) fn added(mut base: Factors, factors: Factors, times: i64) -> Need {
    for (sum, factor) in base.iter_mut().zip(factors) {
        match i16::try_from(i64::from(*sum) + times.clamp(-1 << 20, 1 << 20) * i64::from(factor)) {
            Ok(small) => *sum = small,
            Err(_) => return Need::Exact,
        }
    }
    Need::Added(base)
}
