//! The interpreter. It plays whole games for the kernel, and for the solver the stretch from one
//! draw to the next.

mod draws;
mod execute;
mod pools;

pub use draws::below;

use korokoro_dice::Roller;

use korokoro_language::program::Kind;

use crate::code::{Address, Code, Draw, Instruction, Memory, Need, Reg};
use crate::fault::{Fault, Problem};
use crate::operators::within_limit;
use crate::value::{Fraction, Value};

/// The instructions, or their like, that a machine runs before it pauses: about 0.2 ms.
pub const SLICE: i64 = 100_000;

/// The work of one instruction, in the multiply-adds that [`Work`](korokoro_base::Work) counts.
pub const INSTRUCTION: u64 = 4;

/// The variables that a fault reports, from among so many that were read last.
const MOST_REPORTED: usize = 6;
const RECENT_READS: u32 = 24;

/// Why a machine has stopped. But for the first two, it stands at the instruction concerned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    /// Its fuel has run out.
    Paused,
    /// The same, at the top of a loop, where a game can stand.
    Looped,
    /// A draw or a region, when it has no stream.
    Chance,
    Choice,
    Note,
    Rejected,
    /// The end of the game, of a region or of a series' finish.
    End,
}

#[derive(Clone, Default)]
pub struct Machine {
    pub memory: Memory,
    pub address: Address,
    /// The instructions left until the next pause.
    pub fuel: i64,
    /// The times that this game has gone round a loop or made a call.
    pub steps: u64,
    /// The top of the outermost loop that it has gone round since this was last set.
    pub outermost: Address,
    scratch: Vec<i64>,
    roller: Roller,
    pool_code: pools::PoolCode,
}

#[inline(always)]
fn number(code: &Code, words: &[i64], register: Reg) -> Fraction {
    let has_denominator = code.kind(register) == Kind::FRACTION;
    let denominator = if has_denominator { words[register.index() + 1] } else { 1 };
    Fraction { numerator: words[register.index()], denominator }
}

impl Machine {
    pub fn new(memory: Memory) -> Self {
        Self { memory, fuel: SLICE, ..Self::default() }
    }

    pub fn instruction(&self, code: &Code) -> Instruction {
        code.instructions[self.address as usize]
    }

    /// How many moves there are, if the machine stands at a `choose`.
    pub fn moves(&self, code: &Code) -> usize {
        match self.instruction(code) {
            Instruction::Choose { moves, .. } => self.memory.lists[moves.index()].len(),
            _ => 0,
        }
    }

    /// Goes past the `choose` at which the machine stands, with the move at `offset` in its list.
    pub fn choose(&mut self, code: &Code, offset: usize) {
        if let Instruction::Choose { to, moves, .. } = self.instruction(code) {
            self.apply(Draw::Pick { list: moves }, to, offset as i64);
        }
    }

    /// The words that a register holds.
    pub fn contents(&self, code: &Code, register: Reg) -> &[i64] {
        match code.kind(register) {
            Kind::List(_) => self.memory.lists[register.index()].words(),
            kind => {
                &self.memory.words[register.index()..][..1 + usize::from(kind == Kind::FRACTION)]
            }
        }
    }

    pub fn value(&self, code: &Code, register: Reg) -> Value {
        Value::new(code.kind(register), self.contents(code, register))
    }

    /// The value of a series in a game that has ended, with `counted` more in its register.
    #[inline]
    pub fn shown(
        &mut self,
        code: &Code,
        series: usize,
        counted: i64,
    ) -> Result<Fraction, Box<Fault>> {
        let shown = &code.series[series];
        let mut value = number(code, &self.memory.words, shown.register);
        value.numerator = within_limit(value.numerator + counted)
            .map_err(|problem| Fault::new(shown.place, problem))?;
        match shown.finish {
            None => Ok(value),
            Some(finish) => self.finish(code, finish, shown.register, value.numerator),
        }
    }

    fn finish(
        &mut self,
        code: &Code,
        from: Address,
        input: Reg,
        whole: i64,
    ) -> Result<Fraction, Box<Fault>> {
        let before = std::mem::replace(&mut self.memory.words[input.index()], whole);
        self.address = from;
        let mut overdrawn = 0;
        while self.run(code, None).map_err(|problem| self.fault(code, problem))? == Stop::Paused {
            overdrawn += std::mem::take(&mut self.fuel);
        }
        (self.memory.words[input.index()], self.fuel) = (before, self.fuel + overdrawn);
        let Instruction::Yield { value } = self.instruction(code) else {
            unreachable!("a series' finish ends with its value")
        };
        Ok(number(code, &self.memory.words, value))
    }

    /// Describes a problem with the instruction at which the machine stands.
    #[cold]
    pub fn fault(&self, code: &Code, problem: Problem) -> Fault {
        let site = &code.sites[self.address as usize];
        let mut fault = Fault::new(site.place, problem);
        // A counter may hold only the part of its value that has not been counted yet.
        let counts = |register| {
            let mut needs = code.layouts.iter().flat_map(|layout| &layout.needs);
            needs.any(|&(other, need)| other == register && matches!(need, Need::Added(_)))
        };
        for read in
            site.reads.start.max(site.reads.end.saturating_sub(RECENT_READS))..site.reads.end
        {
            let register = code.reads[read as usize];
            let is_operand = read >= site.operands && problem != Problem::TooLarge;
            if let Some(name) = code.name(register)
                && fault.variables.len() < MOST_REPORTED
                && fault.variables.iter().all(|(reported, _)| reported != name)
                && (is_operand || !counts(register))
            {
                fault.variables.push((name.clone(), self.value(code, register)));
            }
        }
        fault
    }
}
