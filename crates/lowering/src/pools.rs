//! Pools and hands, whose code a browser loads only for a game that has them.

use korokoro_base::lazy;
use korokoro_language::program::{Expr, Form, Kind, Roll, Statement};
use korokoro_machine::code::Reg;

use crate::chance::plain_die;
use crate::faces::{Sink, Stream};
use crate::{Lowering, Source};

/// The ways into that code.
pub(crate) struct Pools {
    pub roll: for<'a> fn(&mut Lowering<'a>, Kind, &'a Roll, &mut Reg) -> Reg,
    pub plan_faces: for<'a> fn(&mut Lowering<'a>, &'a Expr, Stream, &'a [Statement]),
    pub deal_faces: for<'a> fn(&mut Lowering<'a>, &'a Expr, &[Sink<'a>]),
}

const POOLS: &Pools = &Pools {
    roll: |lowering, kind, pool, kept| lowering.roll(kind, pool, kept),
    plan_faces: |lowering, source, stream, rest| lowering.plan_source(source, stream, rest),
    deal_faces: |lowering, source, sinks| lowering.deal_faces(source, sinks),
};

fn loaded() -> Option<&'static Pools> {
    lazy!(pools, POOLS as &'static Pools)
}

pub(crate) fn pools() -> &'static Pools {
    loaded().expect("a game with pools has loaded their code")
}

/// Whether it is a pool, a hand or a comprehension.
fn is_pool(expr: &Expr) -> bool {
    match expr.form {
        Form::Roll(_) => plain_die(expr).is_none(),
        Form::Draw(_, Some(_)) | Form::Comprehension(_) => true,
        _ => false,
    }
}

impl Source {
    /// False in a browser that has yet to load the code for this game's pools.
    pub fn is_loaded(&self) -> bool {
        !self.contains(&is_pool) || loaded().is_some()
    }
}
