//! What every solver and kernel stands on, and the [`Rules`] that each game implements.

mod answer;
pub mod binomial;
mod blocks;
pub mod convolve;
pub mod fold;
pub mod lazy;
pub mod random;
mod rules;
pub mod sort;
pub mod table;
pub mod vector;
mod work;

pub use answer::{Answer, Distribution};
pub use blocks::Blocks;
pub use random::Stream;
pub use rules::{Kernel, Merge, Message, Publish, Rules};
pub use table::{Chances, Counts, Table, TableBuilder};
pub use work::{Budgeted, Memo, OverBudget, Task, Work, step};
