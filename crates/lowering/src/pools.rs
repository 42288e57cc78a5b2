//! Pools and hands, whose code a browser loads only for a game that has them.

use korokoro_base::lazy;
use korokoro_language::program::{Expr, Form, Kind, Roll, Statement};
use korokoro_machine::code::Reg;

use crate::chance::plain_die;
use crate::faces::{Sink, Stream};
use crate::{Lowering, Source};

pub(crate) const LOADED: &str = "a game has loaded the code that it needs";

type LowerPool = for<'a> fn(&mut Lowering<'a>, Kind, &'a Roll, &mut Reg) -> Reg;

pub(crate) fn pools() -> Option<LowerPool> {
    const LOWER: LowerPool = |lowering, kind, pool, kept| lowering.roll(kind, pool, kept);
    lazy!(pools, LOWER as LowerPool)
}

/// The ways into [`faces`](crate::faces).
pub(crate) struct Hands {
    pub plan: for<'a> fn(&mut Lowering<'a>, &'a Expr, Stream, &'a [Statement]),
    pub deal: for<'a> fn(&mut Lowering<'a>, &'a Expr, &[Sink<'a>]),
}

pub(crate) fn hands() -> Option<&'static Hands> {
    const HANDS: &Hands = &Hands {
        plan: |lowering, source, stream, rest| lowering.plan_source(source, stream, rest),
        deal: |lowering, source, sinks| lowering.deal_faces(source, sinks),
    };
    lazy!(hands, HANDS as &'static Hands)
}

fn is_pool(expr: &Expr) -> bool {
    matches!(expr.form, Form::Roll(_)) && plain_die(expr).is_none()
}

/// Whether it may have to keep several dice or cards apart.
fn is_hand(expr: &Expr) -> bool {
    match &expr.form {
        Form::Roll(pool) => expr.kind.is_list() || pool.die.roll().is_some(),
        Form::Draw(_, Some(_)) | Form::Comprehension(_) => true,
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
