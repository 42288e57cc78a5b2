//! Pools and hands, whose code a browser loads only for a game that has them.

use korokoro_language::program::{Construct, Expr};

use crate::Source;
use crate::chance::{plain_die, pools};
use crate::faces::hands;

fn is_pool(expr: &Expr) -> bool {
    matches!(expr.construct, Construct::Roll(_)) && plain_die(expr).is_none()
}

/// Whether it may have to keep several dice or cards apart.
fn is_hand(expr: &Expr) -> bool {
    match &expr.construct {
        Construct::Roll(pool) => expr.kind.is_list() || pool.die.roll().is_some(),
        Construct::Draw(_, Some(_)) | Construct::Comprehension(_) => true,
        _ => false,
    }
}

impl Source {
    /// False in a browser that has yet to load the code for this game's pools or hands.
    pub fn is_loaded(&self) -> bool {
        let has_pools = !self.contains(&is_pool) || pools().is_some();
        let has_hands = !self.contains(&is_hand) || hands().is_some();
        has_pools && has_hands
    }
}
