//! Working out a run of statements once for each set of values that it really reads.
//!
//! A round of battle is the same for 200 armies as for 3, if it reads only `min(3, ours)` and then
//! subtracts from `ours`. Such a run becomes a *region*:
//!
//! - `min`, `max` and comparisons of one variable with constants are worked out before it.
//! - A variable that it only adds to is replaced by a change that starts at 0, and is added after.
//!
//! What is left is a small game of its own, which the outer one uses like a single draw.

use korokoro_language::program::{Action, Builtin, Construct, Expr, Kind, Op, Slot, Statement};
use korokoro_machine::code::{Code, Instruction, Need, Reg};

use crate::effects::Effects;
use crate::faces::Replacement;
use crate::layouts::Needs;
use crate::tree::{contains, count_mentions, mentions, parts, walk, walk_block};
use crate::{Lowering, Purpose};

/// The most statements in a region, and expressions worked out before one.
const MOST: usize = 24;

/// A crowd rolls more dice than this outside any region, where their sum can be a counter.
const MOST_DICE: i64 = 12;

/// The variable of `x = x + …`.
fn added_to(statement: &Statement) -> Option<Slot> {
    let Action::Assign(slot, value) = &statement.action else { return None };
    let (Construct::Arithmetic(first, rest), Kind::WHOLE) = (&value.construct, value.kind) else {
        return None;
    };
    let adds = rest.iter().all(|(op, _)| matches!(op, Op::Add | Op::Subtract));
    (adds && matches!(first.construct, Construct::Variable(read) if read == *slot)).then_some(*slot)
}

/// The one variable of an expression that cannot fail, and has fewer values than the variable.
fn narrowed(expr: &Expr) -> Option<Slot> {
    if !matches!(
        expr.construct,
        Construct::Builtin(Builtin::Min | Builtin::Max, _) | Construct::Compare(..)
    ) {
        return None;
    }
    let mut variable = None;
    for part in parts(expr) {
        match part.construct {
            Construct::Constant(_) | Construct::Param(_) => {}
            Construct::Variable(slot) if variable.is_none() && part.kind == Kind::WHOLE => {
                variable = Some(slot)
            }
            _ => return None,
        }
    }
    variable
}

impl<'a> Lowering<'a> {
    /// Lowers a region from the start of some statements, and returns how many it has: maybe none.
    pub(crate) fn region(&mut self, rest: &'a [Statement]) -> usize {
        let run = &rest[..self.region_length(rest)];
        if run.is_empty() {
            return 0;
        }
        let mut all = count_mentions(self.program, run, self.frame.variables.len());
        let (mut written, mut hoisted) = (vec![false; all.len()], 0);
        for statement in run.chunks(1) {
            mentions(self.program, statement, &mut |slot, writes| written[slot] |= writes);
            walk_block(statement, &mut |_, exprs| {
                for expr in exprs {
                    walk(expr, &mut |part| match narrowed(part) {
                        Some(slot) if !written[slot] && hoisted < MOST => {
                            let register = self.value(part);
                            self.replaced.push((part, Replacement::Register(register)));
                            (all[slot].reads, hoisted) = (all[slot].reads - 1, hoisted + 1);
                            false
                        }
                        _ => true,
                    });
                }
            });
        }
        let mut additions = vec![0; all.len()];
        walk_block(run, &mut |statement, _| {
            added_to(statement).into_iter().for_each(|slot| additions[slot] += 1)
        });

        self.place = run[0].place;
        let (start, mut changes) = (self.here(), Vec::new());
        self.emit(Instruction::Enter { end: 0 });
        for (slot, &count) in additions.iter().enumerate() {
            if count > 0 && all[slot].reads == count && all[slot].writes == count {
                let change = self.copied(self.zero);
                changes.push((slot, std::mem::replace(&mut self.frame.variables[slot], change)));
            }
        }
        self.in_region = true;
        (0..run.len()).for_each(|index| self.statement(&rest[index..]));
        self.in_region = false;
        self.code.instructions[start as usize] = Instruction::Enter { end: self.here() };
        self.emit(Instruction::Leave { start });
        self.first_read = self.code.reads.len() as u32;
        for (slot, variable) in changes {
            let change = std::mem::replace(&mut self.frame.variables[slot], variable);
            self.increase(variable, change);
        }
        run.len()
    }

    /// A region starts with a draw. In a loop it goes on for as long as its own results are used.
    fn region_length(&self, rest: &[Statement]) -> usize {
        if !self.options.summaries || self.in_region {
            return 0;
        }
        let most = if self.loop_depth > 0 { MOST } else { 1 };
        // Its own results are the variables that it sets before it reads them.
        let (mut inputs, mut results) = (Vec::new(), Vec::new());
        let (mut length, mut draws, mut changes_input) = (0, 0u32, false);
        for (index, statement) in rest.iter().enumerate().take(most) {
            let traits = self.survey.statement(statement);
            // Games that a change brings together should merge before they draw again.
            let draws_amiss = if traits.draws > 0 { changes_input } else { index == 0 };
            if traits.open
                || traits.jumps
                || traits.returns
                || draws_amiss
                || self.has_many_dice(statement)
            {
                break;
            }
            let mut linked = index == 0;
            mentions(self.program, &rest[index..=index], &mut |slot, writes| match (
                writes,
                results.contains(&slot),
                inputs.contains(&slot),
            ) {
                (false, true, _) => linked = true,
                (false, false, false) => inputs.push(slot),
                (true, false, false) => results.push(slot),
                (true, false, true) => changes_input = true,
                _ => {}
            });
            draws = draws.saturating_add(traits.draws);
            if linked && (index > 0 || draws > 1) {
                length = index + 1;
            }
        }
        length
    }

    fn has_many_dice(&self, statement: &Statement) -> bool {
        let mut many = false;
        walk_block(std::slice::from_ref(statement), &mut |_, exprs| {
            many |= exprs.iter().any(|expr| {
                contains(expr, &|part| match &part.construct {
                    Construct::Roll(pool) if !part.kind.is_list() => match pool.count.construct {
                        Construct::Constant(count) => *count.numer() > MOST_DICE,
                        Construct::Param(index) => *self.params[index].numer() > MOST_DICE,
                        _ => false,
                    },
                    _ => false,
                })
            });
        });
        many && self.purpose == Purpose::Crowd
    }
}

/// Removes the regions that no varying register passes by, as each would be used only once.
/// Returns whether there were any.
pub(crate) fn drop_useless(code: &mut Code) -> bool {
    if code.layouts.is_empty() {
        return false;
    }
    // What is set before the first draw, and before the loops around that, is the same in all games.
    let is_draw =
        |i: &Instruction| matches!(i, Instruction::Draw { .. } | Instruction::Choose { .. });
    let mut first = code.instructions.iter().position(is_draw).unwrap_or(0);
    for mut instruction in code.instructions[first..].iter().copied() {
        first = instruction.target().map_or(first, |&mut target| first.min(target as usize));
    }
    let mut varies = vec![false; code.registers.len()];
    for &instruction in &code.instructions[first..] {
        Effects::of(code, instruction)
            .result
            .into_iter()
            .for_each(|result| varies[result.index()] = true);
    }
    let mut dropped = false;
    for start in 0..code.instructions.len() {
        let Instruction::Enter { end } = code.instructions[start] else { continue };
        let passes_by = |&(register, _): &(Reg, Need)| {
            code.layouts[start + 1].get(register).is_none() && varies[register.index()]
        };
        if !code.layouts[start].needs.iter().any(passes_by) {
            code.instructions[start] = Instruction::Nothing;
            code.instructions[end as usize] = Instruction::Nothing;
            dropped = true;
        }
    }
    dropped
}
