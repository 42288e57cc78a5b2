//! Following a list to everything that reads it, and planning what each must remember.

use korokoro_language::program::{Action, Builtin, Construct, Expr, Kind, Scalar, Statement};
use korokoro_machine::code::Reg;
use korokoro_machine::operators::Derive;

use super::{Keeps, MOST_REPLACED, Replacement, Sink, Stream};
use crate::Lowering;
use crate::tree::{Mentions, contains, parts, walk, walk_block};

/// The most lists that are followed, each made from the last.
const MOST_DERIVED: usize = 12;

/// Where an expression is read: by another, or by its statement.
type Reader<'a> = (&'a Expr, Option<&'a Expr>);

pub(super) struct Planner<'a, 'b> {
    pub lowering: &'b mut Lowering<'a>,
    /// The rest of the block, from the statement with the source.
    pub rest: &'a [Statement],
    pub in_rest: Vec<Mentions>,
}

/// Adds each part of some statements that passes a test, with what reads it.
fn find<'a>(block: &'a [Statement], test: &dyn Fn(&Expr) -> bool, found: &mut Vec<Reader<'a>>) {
    walk_block(block, &mut |_, exprs| {
        for &whole in exprs {
            found.extend(test(whole).then_some((whole, None)));
            walk(whole, &mut |expr| {
                for part in parts(expr).into_iter().filter(|part| test(part)) {
                    found.push((part, Some(expr)));
                }
                true
            });
        }
    });
}

impl<'a> Planner<'a, '_> {
    /// The sinks for a list, and the register that stands for it.
    pub(super) fn plan(
        &mut self,
        list: &'a Expr,
        stream: Stream,
        depth: usize,
    ) -> Option<(Vec<Sink<'a>>, Reg)> {
        let (readers, before) = (self.readers(list), self.lowering.replaced.len());
        let mut sinks = Vec::new();
        let mut passed_on = |(read, reader): &Reader<'a>| {
            let Some(more) = reader.and_then(|reader| self.sinks(read, reader, stream, depth))
            else {
                return false;
            };
            sinks.extend(more);
            true
        };
        let fits = depth < MOST_DERIVED && readers.len() < MOST_REPLACED;
        if fits && readers.iter().all(&mut passed_on) {
            // Where the list itself is the reader's operand, what was collected stands for it.
            let mut value = self.lowering.zero;
            if let Some(index) =
                self.lowering.replaced[before..].iter().position(|r| std::ptr::eq(r.0, list))
                && let (_, Replacement::Register(collected)) =
                    self.lowering.replaced.remove(before + index)
            {
                value = collected;
            }
            return Some((sinks, value));
        }
        self.lowering.replaced.truncate(before);
        let any_order =
            readers.iter().all(|(read, reader)| reader.is_some_and(|r| ignores_order(read, r)));
        let order = stream.order.or(any_order.then_some(Derive::Sort))?;
        let all = self.lowering.register(list.kind);
        Some((vec![Sink::Collect(all, order, Keeps::All)], all))
    }

    /// What reads a list. If it is stored in a variable that is read only later in the same block,
    /// and never set elsewhere, that is what reads the variable.
    fn readers(&self, list: &'a Expr) -> Vec<Reader<'a>> {
        let mut readers = Vec::new();
        for (index, statement) in self.rest.iter().enumerate() {
            if let Action::Assign(slot, value) = &statement.action
                && std::ptr::eq(value, list)
            {
                let reads = |expr: &Expr| matches!(expr.construct, Construct::Variable(read) if read == *slot);
                find(&self.rest[index + 1..], &reads, &mut readers);
                let all = self.lowering.frame.mentions[*slot];
                if all.writes == 1 && all.reads as usize == readers.len() {
                    return readers;
                }
                return vec![(list, None)];
            }
        }
        find(self.rest, &|expr| std::ptr::eq(expr, list), &mut readers);
        readers
    }

    /// Whether an expression has the same value at the source as where it is written.
    fn is_settled(&self, expr: &Expr, own: Option<usize>) -> bool {
        let traits = self.lowering.survey.expr(expr);
        let unsettled = |part: &Expr| match part.construct {
            Construct::Variable(slot) if Some(slot) != own => {
                let register = self.lowering.frame.variables[slot];
                let is_change = self.lowering.code.name(register).is_none();
                self.in_rest[slot].writes > 0 || is_change || self.is_taken_over(slot)
            }
            _ => self.lowering.is_replaced(part),
        };
        traits.draws == 0 && !traits.loops && !contains(expr, &unsettled)
    }

    fn is_taken_over(&self, slot: usize) -> bool {
        let reads =
            |expr: &Expr| matches!(expr.construct, Construct::Variable(read) if read == slot);
        self.lowering.replaced.iter().any(|(expr, _)| reads(expr))
    }

    /// The sinks that serve one reader of a list, if it needs less than the whole.
    fn sinks(
        &mut self,
        read: &'a Expr,
        reader: &'a Expr,
        stream: Stream,
        depth: usize,
    ) -> Option<Vec<Sink<'a>>> {
        if self.lowering.is_replaced(reader) || !std::ptr::eq(*parts(reader).first()?, read) {
            return None;
        }
        let (builtin, argument) = match &reader.construct {
            Construct::Builtin(builtin, arguments) => (*builtin, arguments.get(1)),
            Construct::Convert(_) if reader.kind.scalar() != Scalar::Fraction => {
                return self.derived(read, reader, stream, depth);
            }
            Construct::Comprehension(comprehension) if reader.kind.scalar() != Scalar::Fraction => {
                let own = Some(comprehension.variable);
                parts(reader)[1..].iter().all(|part| self.is_settled(part, own)).then_some(())?;
                let same = matches!(comprehension.value.construct, Construct::Variable(slot) if Some(slot) == own);
                let mapped = if same { stream } else { Stream { by_face: false, order: None } };
                return Some(vec![Sink::Map(
                    comprehension,
                    self.derived(read, reader, mapped, depth)?,
                )]);
            }
            _ => return None,
        };
        argument.is_none_or(|argument| self.is_settled(argument, None)).then_some(())?;
        let sorted = Stream { order: Some(Derive::Sort), ..stream };
        let mut collect = |derive, most| {
            let list = self.lowering.register(read.kind);
            self.stand_in(read, Replacement::Register(list));
            Some(vec![Sink::Collect(list, derive, most)])
        };
        let total: &dyn Fn(Reg) -> Sink<'a> = match (builtin, argument) {
            (Builtin::Sort, _) => return self.derived(read, reader, sorted, depth),
            (Builtin::Unique, _) if stream.by_face => {
                return Some(vec![Sink::Unique(self.derived(read, reader, sorted, depth)?)]);
            }
            (Builtin::Sets, _) if stream.by_face => {
                let counts = Stream { by_face: false, order: Some(Derive::Highest) };
                return Some(vec![Sink::Sets(self.derived(read, reader, counts, depth)?)]);
            }
            (Builtin::Max | Builtin::Highest, _) => {
                return collect(Derive::Highest, argument.map_or(Keeps::One, Keeps::Some));
            }
            (Builtin::Min | Builtin::Lowest, _) => {
                return collect(Derive::Lowest, argument.map_or(Keeps::One, Keeps::Some));
            }
            (Builtin::Straight, _) if stream.by_face => &Sink::Straight,
            (Builtin::Unique | Builtin::Straight, _) => return collect(Derive::Unique, Keeps::All),
            (Builtin::Len, _) => &Sink::Len,
            (Builtin::Sum, _) => &Sink::Sum,
            (Builtin::Count, Some(wanted)) => &move |total| Sink::Count(total, wanted),
            _ => return None,
        };
        let register = self.lowering.register(Kind::WHOLE);
        self.take_over(read, reader, register);
        Some(vec![total(register)])
    }

    /// Plans for a list that is made from another.
    fn derived(
        &mut self,
        read: &'a Expr,
        made: &'a Expr,
        stream: Stream,
        depth: usize,
    ) -> Option<Vec<Sink<'a>>> {
        let (sinks, value) = self.plan(made, stream, depth + 1)?;
        self.take_over(read, made, value);
        Some(sinks)
    }

    fn take_over(&mut self, read: &'a Expr, reader: &'a Expr, value: Reg) {
        if let Construct::Variable(_) = read.construct {
            self.stand_in(read, Replacement::Register(self.lowering.zero));
        }
        self.stand_in(reader, Replacement::Derived(read, value));
    }

    fn stand_in(&mut self, expr: &'a Expr, replacement: Replacement<'a>) {
        self.lowering.replaced.push((expr, replacement));
    }
}

fn ignores_order(list: &Expr, reader: &Expr) -> bool {
    use Builtin::*;
    match &reader.construct {
        Construct::Builtin(Without, arguments) => std::ptr::eq(&arguments[1], list),
        Construct::Builtin(builtin, _) => !matches!(builtin, Reverse | Join),
        Construct::In(..) | Construct::Pick(_) | Construct::Shuffle(_) => true,
        _ => false,
    }
}
