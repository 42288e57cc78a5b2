//! What is refused at once, and what is only simulated. docs/dice.md gives the same figures.

pub(super) const CHARACTERS: usize = 2_000;
pub(super) const NESTING: usize = 40;
pub(super) const ROLLS: usize = 8;
pub(super) const DICE: i64 = 10_000;
pub(super) const SIDES: i64 = 10_000;
/// With [`SIDES`], this keeps a die's total weight within 32 bits.
pub(super) const WEIGHT: i64 = 100_000;
/// The size of any number or result, so that JavaScript holds it exactly.
pub(super) const VALUE: i64 = 1_000_000_000_000_000;
/// The mean draws in one trial of all the rolls. A number counts as one, as it takes time too.
pub(super) const DRAWS: u64 = 200_000;
/// The distinct results of all the rolls.
pub(super) const OUTCOMES: u64 = 250_000;

/// The multiply-adds, or their like, that one roll's exact answer may take: a second or two.
pub(super) const WORK: u64 = 4_000_000_000;
