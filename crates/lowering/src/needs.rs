//! What still matters at each point of the code, and how much of it.
//!
//! Two games are in the same position if they agree on that, so this is where most merging comes
//! from. It is liveness analysis, backwards to a fixed point, with two weaker kinds of life:
//!
//! - A list may matter only as a multiset. Positions hold it sorted.
//! - A number x may be only added to from here on, so that on every path each series ends as
//!   k·x + the rest, for a fixed k. Then k·x can be counted toward the series now, and x set to 0.
//!   Such a *counter* never tells two positions apart.

use korokoro_language::limits::SERIES;
use korokoro_language::program::Kind;
use korokoro_machine::code::{Address, Code, Draw, Instruction, Layout, Need};

use crate::effects::{Effects, Use};
use crate::layouts::{Needs, UNSHOWN, added};

/// The registers that may be copied or compared before the analysis gives up: some milliseconds.
const MOST_WORK: usize = 3_000_000;

/// Which of the weaker needs may be found.
#[derive(Clone, Copy)]
pub(crate) struct Allowed {
    /// The series that may have counters: so many from the first.
    pub counted: usize,
    pub any_order: bool,
    /// Whether a die that nothing reads may be left out. A kernel rolls every die.
    pub skips_draws: bool,
}

struct Analysis<'a> {
    code: &'a Code,
    allowed: Allowed,
    effects: Vec<Effects>,
    /// What matters after the region that is being walked, besides its results.
    bystanders: Layout,
}

impl Analysis<'_> {
    /// Turns what matters after an instruction into what matters before it. Returns the
    /// instruction, or a cheaper one that will do.
    fn step_back(&mut self, address: usize, layout: &mut Layout) -> Instruction {
        let mut instruction = self.code.instructions[address];
        let effects = &self.effects[address];
        let result = effects.result.and_then(|result| layout.take(result));
        let is_draw = matches!(instruction, Instruction::Draw { .. });
        if result.is_none() && effects.harmless && (self.allowed.skips_draws || !is_draw) {
            return Instruction::Nothing;
        }
        let any_order = if self.allowed.any_order { Need::AnyOrder } else { Need::Exact };
        for &(register, used) in &effects.reads {
            let need = match (used, result.unwrap_or(UNSHOWN)) {
                (Use::Exact, _) | (Use::Into(_), Need::Exact) => Need::Exact,
                (Use::AnyOrder, _) => any_order,
                _ if self.code.kind(register).is_list() => any_order,
                (Use::Into(times), Need::Added(factors)) if self.allowed.counted > 0 => {
                    added([0; SERIES], factors, times)
                }
                _ => Need::Exact,
            };
            layout.add(register, need);
        }
        match &mut instruction {
            Instruction::Draw { draw: Draw::Take { deck, in_order }, .. } => {
                *in_order = layout.get(*deck) == Some(Need::Exact);
            }
            Instruction::Next { list, feeds, .. } if layout.get(*feeds) == Some(Need::Exact) => {
                layout.add(*list, Need::Exact);
            }
            Instruction::End => {
                layout.ends = true;
                for (series, shown) in self.code.series.iter().enumerate() {
                    let counted = series < self.allowed.counted
                        && self.code.kind(shown.register) != Kind::FRACTION;
                    let factors = std::array::from_fn(|other| (other == series).into());
                    layout.add(
                        shown.register,
                        if counted { Need::Added(factors) } else { Need::Exact },
                    );
                }
            }
            // Inside a region only its own results matter, so that it can be worked out by itself.
            Instruction::Leave { start } => {
                self.bystanders = std::mem::take(layout);
                for effects in &self.effects[*start as usize..address] {
                    if let Some(result) = effects.result
                        && let Some(need) = self.bystanders.take(result)
                    {
                        layout.add(result, if need == Need::AnyOrder { need } else { Need::Exact });
                    }
                }
            }
            Instruction::Enter { .. } => {
                for (input, need) in std::mem::replace(layout, self.bystanders.clone()).needs {
                    layout.add(input, if need == Need::AnyOrder { need } else { Need::Exact });
                }
            }
            _ => {}
        }
        instruction
    }
}

/// Fills in the code's layouts and drops what has no effect. If that would take too long, it
/// leaves the code as it is, without layouts.
pub(crate) fn analyse(code: &mut Code, allowed: Allowed) {
    let len = code.instructions.len();
    code.layouts.clear();
    let (mut jumped_to, mut returns) = (vec![false; len + 1], Vec::new());
    for (address, mut instruction) in code.instructions.iter().copied().enumerate() {
        if let Some(&mut target) = instruction.target() {
            jumped_to[target as usize] = true;
        }
        if let Instruction::Call { link, .. } = instruction {
            jumped_to[address + 1] = true;
            returns.push((link, address as Address + 1));
        }
    }
    let effects =
        code.instructions.iter().map(|&instruction| Effects::of(code, instruction)).collect();
    let mut analysis = Analysis { code, allowed, effects, bystanders: Layout::default() };
    let (mut layouts, mut cheaper) = (vec![Layout::default(); len], code.instructions.clone());
    let (mut changed, mut work) = (true, 0);
    while std::mem::take(&mut changed) {
        let mut layout = Layout::default();
        for (address, mut instruction) in code.instructions.iter().copied().enumerate().rev() {
            if !instruction.falls_through() {
                layout = Layout::default();
            }
            let mut join = |target: Address| {
                layout = layout.either(&layouts[target as usize]);
                work += layout.needs.len();
            };
            instruction.target().into_iter().for_each(|target| join(*target));
            if let Instruction::Return { link } = instruction {
                returns.iter().filter(|call| call.0 == link).for_each(|call| join(call.1));
            }
            cheaper[address] = analysis.step_back(address, &mut layout);
            if jumped_to[address] {
                layout = layout.either(&layouts[address]);
                changed |= layout != layouts[address];
            }
            if jumped_to[address] || can_stand(&code.instructions, address) {
                layouts[address].clone_from(&layout);
                work += layout.needs.len();
            }
            work += 4;
            if work > MOST_WORK {
                return;
            }
        }
    }
    (code.layouts, code.instructions) = (layouts, cheaper);
}

/// Whether a game can stand at an address, besides those that are jumped to.
fn can_stand(instructions: &[Instruction], address: usize) -> bool {
    use Instruction::*;
    matches!(instructions[address], Draw { .. } | Choose { .. } | Enter { .. } | Leave { .. } | End)
        || address == 0
        || matches!(instructions[address - 1], Enter { .. })
}
