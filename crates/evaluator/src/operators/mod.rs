//! The one definition of each operator, for the solver and the kernel alike.

mod list;
mod number;
mod on_lists;

pub(crate) use list::List;
pub(crate) use number::{FractionOp, WholeOp, gcd, within_limit};
pub(crate) use on_lists::{Derive, Query};
