//! Comparisons, and conditions as jumps.

use korokoro_language::program::{Construct, Expr, Kind};
use korokoro_machine::code::Reg;
use korokoro_machine::operators::{FractionOp, Query, WholeOp};
use korokoro_notation::Comparison;

use crate::Lowering;
use crate::emit::Label;
use crate::expressions::is_word;

/// The comparison that holds just when this one fails.
fn opposite(comparison: Comparison) -> Comparison {
    use Comparison::*;
    match comparison {
        Less => AtLeast,
        Equal => Unequal,
        AtMost => Greater,
        Greater => AtMost,
        Unequal => Equal,
        AtLeast => Less,
    }
}

impl<'a> Lowering<'a> {
    /// Jumps if a condition comes out as `when`.
    pub(crate) fn branch(&mut self, condition: &'a Expr, when: bool) -> Label {
        let (a, comparison, b) = match &condition.construct {
            _ if self.is_replaced(condition) => {
                (self.value(condition), Comparison::Unequal, self.zero)
            }
            Construct::Not(inner) => return self.branch(inner, !when),
            Construct::All(parts) | Construct::Any(parts) => {
                let settles = matches!(condition.construct, Construct::Any(_));
                let (mut jumps, mut stays) = (Label::new(), Label::new());
                for (index, part) in parts.iter().enumerate() {
                    if settles == when || index + 1 == parts.len() {
                        jumps.extend(self.branch(part, when));
                    } else {
                        stays.extend(self.branch(part, settles));
                    }
                }
                self.bind(stays);
                return jumps;
            }
            Construct::Compare(comparison, a, b)
                if is_word(a.kind) && self.threshold(a, b).is_none() =>
            {
                (self.value(a), *comparison, self.value(b))
            }
            _ => (self.value(condition), Comparison::Unequal, self.zero),
        };
        let comparison = if when { comparison } else { opposite(comparison) };
        match self.known(a).zip(self.known(b)) {
            Some((a, b)) if comparison.holds(a.cmp(&b)) => self.skip(),
            Some(_) => Label::new(),
            None => self.skip_if(a, comparison, b),
        }
    }

    pub(crate) fn comparison(&mut self, comparison: Comparison, a: &'a Expr, b: &'a Expr) -> Reg {
        if let Some(threshold) = self.threshold(a, b) {
            return self.compare_die(comparison, threshold);
        }
        let (kind, a, b) = (a.kind, self.value(a), self.value(b));
        match kind {
            Kind::List(_) => {
                let equal = self.query(Kind::TRUTH, Query::Equal, a, b);
                self.compare(comparison, equal, self.one)
            }
            Kind::FRACTION => self.fraction(Kind::TRUTH, FractionOp::Compare(comparison), a, b),
            Kind::One(_) => self.compare(comparison, a, b),
        }
    }

    pub(crate) fn occurrences(&mut self, value: &'a Expr, list: &'a Expr) -> Reg {
        if let Construct::Range(low, high) = &list.construct {
            let (value, low, high) = (self.value(value), self.value(low), self.value(high));
            let above = self.compare(Comparison::AtLeast, value, low);
            let below = self.compare(Comparison::AtMost, value, high);
            return self.whole(WholeOp::Min, above, below);
        }
        let (value, list) = (self.value(value), self.value(list));
        self.query(Kind::WHOLE, Query::Count, list, value)
    }
}
