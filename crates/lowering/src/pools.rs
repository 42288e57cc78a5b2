//! Pools and hands, whose code a browser loads only for a game that has them.

use korokoro_base::lazy;
use korokoro_language::program::{Expr, Form, Kind, Program, Roll, Statement};
use korokoro_machine::code::Reg;

use crate::Lowering;
use crate::chance::plain_die;
use crate::faces::{Sink, Stream};
use crate::tree::{contains, walk_block};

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

/// Whether a program has no pool, hand or comprehension, or else their code is there.
pub(crate) fn are_provided_for(program: &Program) -> bool {
    let is_pool = |expr: &Expr| match expr.form {
        Form::Roll(_) => plain_die(expr).is_none(),
        Form::Draw(_, Some(_)) | Form::Comprehension(_) => true,
        _ => false,
    };
    let mut has_pool = false;
    for body in program.functions.iter().map(|function| &function.body).chain([&program.main]) {
        walk_block(&body.statements, &mut |_, exprs| {
            has_pool |= exprs.iter().any(|expr| contains(expr, &is_pool));
        });
    }
    !has_pool || loaded().is_some()
}
