//! Which registers matter at some point of the code, and how much of each.

use korokoro_language::limits::SERIES;

use super::Reg;

/// For each series, how many times it gains a counter.
pub type Factors = [i16; SERIES];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Need {
    Exact,
    AnyOrder,
    Added(Factors),
}

/// The registers that matter, ascending.
#[derive(Clone, Default, PartialEq)]
pub struct Layout {
    pub needs: Vec<(Reg, Need)>,
    /// Whether the end of the game can be reached. If not, any factors will do.
    pub ends: bool,
}
