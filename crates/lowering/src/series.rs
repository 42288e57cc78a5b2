//! `show`, and the scale of each series' outcomes.
//!
//! In `show pulls <= 100`, the count stays a counter if the series records `pulls`, and compares it
//! only once the game is over. So a series is split into a whole number and a *finish*.

use korokoro_language::program::{
    Action, Construct, Expr, Kind, Number, Op, Program, Scalar, Statement,
};
use korokoro_machine::code::{Instruction, Note};
use korokoro_machine::operators::gcd;

use crate::Lowering;
use crate::faces::Replacement;
use crate::tree::{contains, parts, walk, walk_block};

/// The scale of a series whose denominators are larger or unknown.
const FINEST: u64 = 1_000_000;

/// After so many passes, denominators that still grow are unknown.
const PASSES: usize = 8;

struct Split<'a> {
    /// Every place where the whole number stands in the shown expression.
    cores: Vec<&'a Expr>,
    linear: bool,
}

impl<'a> Lowering<'a> {
    pub(crate) fn show(&mut self, series: usize, shown: &'a Expr, later: &'a [Statement]) {
        let split = self.split(series, shown, later);
        let recorded = split.as_ref().map_or(shown, |split| split.cores[0]);
        let (register, mark) = (self.register(recorded.kind), self.mark());
        let value = self.value(recorded);
        self.deliver(register, value, mark);
        self.note(Note::Shown(series as u8), register, self.zero);
        self.code.series[series].register = register;
        if let Some(Split { cores, linear }) = split {
            self.code.series[series].linear = linear;
            self.finishes.push((series, shown, cores));
        }
    }

    pub(crate) fn finish_series(&mut self) {
        for (series, shown, cores) in std::mem::take(&mut self.finishes) {
            self.code.series[series].finish = Some(self.top());
            (self.first_read, self.first_operand) = (self.code.reads.len() as u32, u32::MAX);
            // A fault in the finish reports this copy, which has the whole value, as the variable.
            let whole = self.copied(self.code.series[series].register);
            if let Construct::Variable(slot) = cores[0].construct {
                self.code.registers[whole.index()].name =
                    self.code.registers[self.frame.variables[slot].index()].name;
                self.code.reads.push(whole);
            }
            self.replaced.clear();
            for core in cores {
                self.replaced.push((core, Replacement::Register(whole)));
            }
            let value = self.value(shown);
            self.emit(Instruction::Yield { value });
        }
        self.replaced.clear();
    }

    fn split(&self, series: usize, shown: &'a Expr, later: &[Statement]) -> Option<Split<'a>> {
        // A finish would not run, and so not fail, in a game that a later `given` leaves out.
        let mut given = false;
        walk_block(later, &mut |statement, _| {
            given |= matches!(statement.action, Action::Given(_))
        });
        if !self.options.counters || given || series == 0 && self.program.goal.is_some() {
            return None;
        }
        let varies = |expr: &Expr| contains(expr, &|part| !self.is_operator(part));
        let (mut core, mut linear, mut split) = (shown, true, None);
        while self.is_operator(core) && !self.is_replaced(core) {
            let parts = parts(core);
            let mut varying = parts.iter().enumerate().filter(|(_, part)| varies(part));
            let (Some((index, &part)), None) = (varying.next(), varying.next()) else {
                return self.split_at_variable(shown).or(split);
            };
            let stops = match &core.construct {
                Construct::If(..) | Construct::All(_) | Construct::Any(_) => index > 0,
                Construct::Compare(_, a, b) => self.threshold(a, b).is_some(),
                _ => false,
            };
            if stops {
                break;
            }
            linear &= is_linear(core, index);
            core = part;
            if core.kind == Kind::WHOLE {
                split = Some(Split { cores: vec![core], linear });
            }
        }
        split
    }

    /// For an expression of just one whole variable, however often it stands there.
    fn split_at_variable(&self, shown: &'a Expr) -> Option<Split<'a>> {
        let (mut cores, mut fits) = (Vec::<&Expr>::new(), true);
        walk(shown, &mut |part| {
            match (&part.construct, cores.first().map(|core| &core.construct)) {
                (Construct::Variable(a), Some(Construct::Variable(b))) if a != b => fits = false,
                (Construct::Variable(_), _) if part.kind == Kind::WHOLE => cores.push(part),
                _ => fits &= self.is_operator(part),
            }
            fits
        });
        (fits && !cores.is_empty()).then_some(Split { cores, linear: false })
    }

    /// Whether a construct gives the same result, quickly, whenever its parts are the same.
    fn is_operator(&self, expr: &Expr) -> bool {
        match expr.construct {
            Construct::Call(function, _) => {
                let traits = self.survey.function(function);
                self.shared.is_empty() && traits.draws == 0 && !traits.loops
            }
            Construct::Variable(_)
            | Construct::Comprehension(_)
            | Construct::Roll(_)
            | Construct::Chance(_) => false,
            Construct::Pick(_)
            | Construct::PickWeighted { .. }
            | Construct::Shuffle(_)
            | Construct::Draw(..) => false,
            _ => true,
        }
    }
}

/// Whether an expression is a constant plus a multiple of one of its parts, the others being fixed.
fn is_linear(expr: &Expr, part: usize) -> bool {
    match &expr.construct {
        Construct::Convert(_) => expr.kind == Kind::FRACTION,
        Construct::Negate(_) => true,
        Construct::Arithmetic(_, rest) => {
            (part == 0 || rest[part - 1].0 != Op::Divide)
                && rest.iter().all(|next| next.0 != Op::Modulo)
        }
        _ => false,
    }
}

/// For each series, what its values are multiplied by to make whole outcomes: a multiple of every
/// denominator that it can have, if the text shows one up to a million, and else a million.
pub(crate) fn scales(program: &Program, params: &[Number]) -> Vec<i64> {
    let mut scales = vec![1; program.series.len()];
    if program.series.iter().all(|series| series.scalar != Scalar::Fraction) {
        return scales;
    }
    let mut known = Denominators { params, variables: vec![1; program.main.variables.len()] };
    for pass in 0..=PASSES {
        let before = known.variables.clone();
        if pass == PASSES {
            known.variables.fill(0);
        }
        walk_block(&program.main.statements, &mut |statement, _| match &statement.action {
            Action::Assign(slot, value) | Action::For(slot, value, _) => known.assign(*slot, value),
            Action::Store { list, value, .. } => known.assign(*list, value),
            Action::Choose(choice, moves) => known.assign(program.choices[*choice].variable, moves),
            Action::Show(series, value) => {
                scales[*series] = Some(known.of(value)).filter(|&d| d > 0).unwrap_or(FINEST) as i64;
            }
            _ => {}
        });
        if known.variables == before {
            break;
        }
    }
    scales
}

/// Multiples of all possible denominators. 0, a multiple of everything, stands for unknown.
struct Denominators<'a> {
    params: &'a [Number],
    variables: Vec<u64>,
}

fn product(a: u64, b: u64) -> u64 {
    if b <= FINEST && a * b <= FINEST { a * b } else { 0 }
}

fn lcm(a: u64, b: u64) -> u64 {
    product(a, b / gcd(a, b).max(1))
}

impl Denominators<'_> {
    fn assign(&mut self, slot: usize, value: &Expr) {
        let denominator = self.of(value);
        self.variables[slot] = lcm(self.variables[slot], denominator);
    }

    fn literal(&self, expr: &Expr) -> Option<Number> {
        match &expr.construct {
            Construct::Constant(number) => Some(*number),
            Construct::Param(index) => Some(self.params[*index]),
            Construct::Convert(inner) => self.literal(inner),
            _ => None,
        }
    }

    fn of(&mut self, expr: &Expr) -> u64 {
        if expr.kind.scalar() != Scalar::Fraction {
            return 1;
        }
        if let Some(number) = self.literal(expr) {
            return product(1, *number.denom() as u64);
        }
        match &expr.construct {
            Construct::Variable(slot) | Construct::Draw(slot, _) => self.variables[*slot],
            Construct::Call(..) | Construct::Power(..) => 0,
            Construct::Comprehension(comprehension) => {
                self.assign(comprehension.variable, &comprehension.list);
                self.of(&comprehension.value)
            }
            Construct::PickWeighted { entries, .. } => {
                entries.iter().fold(1, |all, entry| lcm(all, self.of(&entry.value)))
            }
            Construct::Arithmetic(first, rest) => {
                rest.iter().fold(self.of(first), |all, (op, operand)| match op {
                    Op::Multiply => product(all, self.of(operand)),
                    Op::Divide => {
                        product(all, self.literal(operand).map_or(0, |n| n.numer().unsigned_abs()))
                    }
                    _ => lcm(all, self.of(operand)),
                })
            }
            _ => parts(expr).into_iter().fold(1, |all, part| lcm(all, self.of(part))),
        }
    }
}
