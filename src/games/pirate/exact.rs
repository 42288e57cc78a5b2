//! Every stab pops the pirate with the same chance, so a player's chance is a count of turns.
//!
//! Stab k is reached with chance (h − k + 1) / h and then pops it with chance 1 / (h − k + 1).

use crate::solve::{Chances, Exact};

/// The holes that `player`, from 0, would stab if the pirate never popped.
pub(super) fn holes_owned(holes: u32, players: u32, player: u32) -> u32 {
    holes / players + u32::from(player < holes % players)
}

pub(super) fn solve(holes: u32, players: u32) -> Exact {
    let chance = |owned: u32| f64::from(owned) / f64::from(holes);
    let by_player = (0..players).map(|player| chance(holes_owned(holes, players, player)));
    let by_stab = (0..holes).map(|_| chance(1));
    Exact { tables: vec![Chances::dense(1, by_player), Chances::dense(1, by_stab)] }
}
