//! The shortcuts, each of which can be switched off so that tests can compare.

/// Which shortcuts are taken. None changes an exact answer, but most change a seed's counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// Keep numbers that are only added to out of the position.
    pub counters: bool,
    /// Work out a run of statements once for each set of values that it reads.
    pub summaries: bool,
    /// Forget the order of a list that is never asked for it.
    pub any_order: bool,
    /// Solve a pool or a hand face by face, without listing it.
    pub face_by_face: bool,
    /// Treat a die that is only compared as one chance.
    pub thresholds: bool,
    /// Solve each series by itself, without the dice that it does not depend on, if together they
    /// have many positions.
    pub separately: bool,
    /// Play games that stand in the same position together.
    pub crowds: bool,
}

impl Options {
    /// No shortcut at all.
    pub const PLAIN: Self = Self::all(false);

    const fn all(on: bool) -> Self {
        Self {
            counters: on,
            summaries: on,
            any_order: on,
            face_by_face: on,
            thresholds: on,
            separately: on,
            crowds: on,
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::all(true)
    }
}
