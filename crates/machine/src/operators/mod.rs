//! The one definition of each operator, for the solver and the kernel alike.

mod list;
mod number;
mod on_lists;

pub use list::List;
pub use number::{FractionOp, WholeOp, gcd, within_limit};
pub use on_lists::{Derive, Query};
