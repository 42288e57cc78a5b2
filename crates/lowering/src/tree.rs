//! Walking a checked program's tree.

use korokoro_language::program::{Action, Construct, Expr, Program, Slot, Statement};

/// The direct parts of an expression, in the order in which they are evaluated.
pub(crate) fn parts(expr: &Expr) -> Vec<&Expr> {
    let mut parts = Vec::new();
    let mut add = |part| parts.push(part);
    match &expr.construct {
        Construct::Constant(_)
        | Construct::Param(_)
        | Construct::Variable(_)
        | Construct::Draw(_, None) => {}
        Construct::Convert(a) | Construct::Negate(a) | Construct::Not(a) | Construct::Chance(a) => {
            add(a)
        }
        Construct::Pick(a) | Construct::Shuffle(a) | Construct::Draw(_, Some(a)) => add(a),
        Construct::Power(a, b) | Construct::Compare(_, a, b) | Construct::In(a, b) => {
            parts = vec![a, b]
        }
        Construct::Range(a, b) | Construct::Index(a, b) => parts = vec![a, b],
        Construct::Arithmetic(first, rest) => {
            add(first);
            rest.iter().for_each(|(_, next)| add(next));
        }
        Construct::All(all)
        | Construct::Any(all)
        | Construct::Builtin(_, all)
        | Construct::Call(_, all) => {
            all.iter().for_each(add);
        }
        Construct::If(arms, otherwise) => {
            for (condition, value) in arms {
                add(condition);
                add(value);
            }
            add(otherwise);
        }
        Construct::List(entries) | Construct::PickWeighted { entries, .. } => {
            for entry in entries {
                add(&entry.value);
                entry.weight.iter().for_each(&mut add);
            }
        }
        Construct::Comprehension(comprehension) => {
            add(&comprehension.list);
            comprehension.filter.iter().for_each(&mut add);
            add(&comprehension.value);
        }
        Construct::Roll(pool) => {
            drop(pool.map(&mut add));
            pool.die.roll().into_iter().for_each(add);
        }
    }
    parts
}

/// Visits an expression and then, if `visit` returns true, its parts.
pub(crate) fn walk<'a>(expr: &'a Expr, visit: &mut dyn FnMut(&'a Expr) -> bool) {
    if visit(expr) {
        parts(expr).into_iter().for_each(|part| walk(part, visit));
    }
}

/// Whether an expression, or any part of it, passes a test.
pub(crate) fn contains(expr: &Expr, test: &dyn Fn(&Expr) -> bool) -> bool {
    let mut found = false;
    walk(expr, &mut |part| {
        found = found || test(part);
        !found
    });
    found
}

/// Whether an expression draws from a deck.
pub(crate) fn takes(expr: &Expr) -> bool {
    contains(expr, &|part| matches!(part.construct, Construct::Draw(..)))
}

/// A statement's own expressions, and its blocks.
pub(crate) fn contents(statement: &Statement) -> (Vec<&Expr>, Vec<&[Statement]>) {
    match &statement.action {
        Action::Assign(_, e) | Action::Return(e) | Action::Given(e) => (vec![e], vec![]),
        Action::Show(_, e) | Action::Choose(_, e) => (vec![e], vec![]),
        Action::Store { index, value, .. } => (vec![index, value], vec![]),
        Action::While(e, block) | Action::Repeat(e, block) | Action::For(_, e, block) => {
            (vec![e], vec![block])
        }
        Action::Break | Action::Continue => (vec![], vec![]),
        Action::If(arms, otherwise) => {
            let (mut conditions, mut blocks) = (Vec::new(), Vec::new());
            for (condition, block) in arms {
                conditions.push(condition);
                blocks.push(&block[..]);
            }
            blocks.push(otherwise);
            (conditions, blocks)
        }
    }
}

/// Visits every statement of a block, at any depth, with its own expressions.
pub(crate) fn walk_block<'a>(
    block: &'a [Statement],
    visit: &mut dyn FnMut(&'a Statement, &[&'a Expr]),
) {
    for statement in block {
        let (exprs, blocks) = contents(statement);
        visit(statement, &exprs);
        blocks.into_iter().for_each(|block| walk_block(block, visit));
    }
}

/// How often some statements read and write one variable.
#[derive(Clone, Copy, Default)]
pub(crate) struct Mentions {
    pub reads: u32,
    pub writes: u32,
}

/// Calls `mention` with each variable that a block reads (false) or writes (true).
pub(crate) fn mentions(
    program: &Program,
    block: &[Statement],
    mention: &mut dyn FnMut(Slot, bool),
) {
    walk_block(block, &mut |statement, exprs| {
        for expr in exprs {
            walk(expr, &mut |part| {
                match &part.construct {
                    Construct::Variable(slot) => mention(*slot, false),
                    Construct::Comprehension(comprehension) => {
                        mention(comprehension.variable, true)
                    }
                    Construct::Draw(deck, _) => {
                        [false, true].into_iter().for_each(|w| mention(*deck, w))
                    }
                    _ => {}
                }
                true
            });
        }
        match statement.action {
            Action::Assign(slot, _) | Action::For(slot, ..) => mention(slot, true),
            Action::Store { list, .. } => [false, true].into_iter().for_each(|w| mention(list, w)),
            Action::Choose(choice, _) => {
                let choice = &program.choices[choice];
                choice.knowing.iter().for_each(|&known| mention(known, false));
                mention(choice.variable, true);
            }
            _ => {}
        }
    });
}

/// The mentions of each of so many variables.
pub(crate) fn count_mentions(
    program: &Program,
    block: &[Statement],
    variables: usize,
) -> Vec<Mentions> {
    let mut all = vec![Mentions::default(); variables];
    mentions(program, block, &mut |slot, writes| {
        all[slot].reads += u32::from(!writes);
        all[slot].writes += u32::from(writes);
    });
    all
}
