//! Registers, instructions and jumps, and working out constants on the spot.

use korokoro_language::program::{Kind, Scalar};
use korokoro_machine::code::{Address, Draw, Instruction, Note, Reg, Register, Site};
use korokoro_machine::interpreter::{Machine, Stop};
use korokoro_machine::operators::{Derive, FractionOp, List, Query, WholeOp};
use korokoro_notation::Comparison;

use crate::effects::Effects;
use crate::{Lowering, Purpose};

/// Jumps that wait to be told their target.
pub(crate) type Label = Vec<Address>;

pub(crate) const WHOLES: Kind = Kind::List(Scalar::Whole);

/// How far the code had got.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    address: Address,
    registers: usize,
}

impl Lowering<'_> {
    pub(crate) fn register(&mut self, kind: Kind) -> Reg {
        let register = Reg(self.code.registers.len() as u32);
        for _ in 0..1 + usize::from(kind == Kind::FRACTION) {
            self.code.registers.push(Register { kind, constant: false, name: None });
            self.code.memory.words.push(1);
            self.code.memory.lists.push(List::new(kind.scalar() == Scalar::Fraction));
        }
        register
    }

    /// A register that always holds a value, given as a numerator and a denominator.
    pub(crate) fn constant_of(&mut self, kind: Kind, value: [i64; 2]) -> Reg {
        let register = self.register(kind);
        self.code.registers[register.index()].constant = true;
        let words = &mut self.code.memory.words[register.index()..];
        words.copy_from_slice(&value[..words.len()]);
        register
    }

    pub(crate) fn constant(&mut self, value: i64) -> Reg {
        self.constant_of(Kind::WHOLE, [value, 1])
    }

    /// The whole number that a register always holds.
    pub(crate) fn known(&self, register: Reg) -> Option<i64> {
        let index = register.index();
        self.code.registers[index].constant.then(|| self.code.memory.words[index])
    }

    pub(crate) fn here(&self) -> Address {
        self.code.instructions.len() as Address
    }

    pub(crate) fn emit(&mut self, instruction: Instruction) {
        let reads = self.first_read..self.code.reads.len() as u32;
        if let Instruction::Draw { .. } | Instruction::Loop { .. } = instruction {
            self.first_read = reads.end;
        }
        self.code.instructions.push(instruction);
        self.code.sites.push(Site {
            place: self.place,
            reads,
            operands: self.first_operand,
            early: self.early,
        });
    }

    /// Emits an instruction with a new register for its output.
    pub(crate) fn result(&mut self, kind: Kind, mut instruction: Instruction) -> Reg {
        let to = self.register(kind);
        instruction.output().into_iter().for_each(|output| *output = to);
        self.emit(instruction);
        to
    }

    pub(crate) fn add(&mut self, a: Reg, b: Reg) -> Reg {
        self.result(Kind::WHOLE, Instruction::Add { to: a, a, b })
    }

    pub(crate) fn subtract(&mut self, a: Reg, b: Reg) -> Reg {
        self.result(Kind::WHOLE, Instruction::Subtract { to: a, a, b })
    }

    pub(crate) fn increase(&mut self, a: Reg, b: Reg) {
        self.emit(Instruction::Add { to: a, a, b });
    }

    pub(crate) fn decrease(&mut self, a: Reg, b: Reg) {
        self.emit(Instruction::Subtract { to: a, a, b });
    }

    pub(crate) fn whole(&mut self, op: WholeOp, a: Reg, b: Reg) -> Reg {
        self.result(Kind::WHOLE, Instruction::Whole { op, to: a, a, b })
    }

    pub(crate) fn fraction(&mut self, kind: Kind, op: FractionOp, a: Reg, b: Reg) -> Reg {
        self.result(kind, Instruction::Fraction { op, to: a, a, b })
    }

    pub(crate) fn compare(&mut self, comparison: Comparison, a: Reg, b: Reg) -> Reg {
        self.result(Kind::TRUTH, Instruction::Compare { comparison, to: a, a, b })
    }

    pub(crate) fn query(&mut self, kind: Kind, query: Query, list: Reg, argument: Reg) -> Reg {
        self.result(kind, Instruction::Query { query, to: list, list, argument })
    }

    pub(crate) fn length(&mut self, list: Reg) -> Reg {
        self.query(Kind::WHOLE, Query::Len, list, self.zero)
    }

    pub(crate) fn derive(&mut self, kind: Kind, derive: Derive, list: Reg, argument: Reg) -> Reg {
        self.result(kind, Instruction::Derive { derive, to: list, list, argument })
    }

    pub(crate) fn draw(&mut self, kind: Kind, draw: Draw) -> Reg {
        self.result(kind, Instruction::Draw { to: self.zero, draw })
    }

    pub(crate) fn empty_list(&mut self, kind: Kind) -> Reg {
        let list = self.register(kind);
        self.emit(Instruction::Clear { list });
        list
    }

    pub(crate) fn push(&mut self, list: Reg, value: Reg) {
        self.emit(Instruction::Push { list, value, copies: self.one });
    }

    pub(crate) fn copy(&mut self, to: Reg, from: Reg) {
        self.emit(match self.code.kind(to) {
            Kind::List(_) => {
                Instruction::Derive { derive: Derive::Copy, to, list: from, argument: self.zero }
            }
            Kind::FRACTION => Instruction::Fraction { op: FractionOp::Copy, to, a: from, b: from },
            Kind::One(_) => Instruction::Move { to, from },
        });
    }

    pub(crate) fn copied(&mut self, from: Reg) -> Reg {
        let to = self.register(self.code.kind(from));
        self.copy(to, from);
        to
    }

    /// Copies a value that was worked out since `mark`, or has it put in place to begin with.
    pub(crate) fn deliver(&mut self, to: Reg, from: Reg, mark: Mark) {
        let only_way = self.last_label < self.here() && from.index() >= mark.registers;
        match self.code.instructions.last_mut().and_then(Instruction::output) {
            Some(output) if *output == from && only_way => *output = to,
            _ => self.copy(to, from),
        }
    }

    pub(crate) fn note(&mut self, note: Note, value: Reg, dice: Reg) {
        if self.purpose == Purpose::Log {
            self.emit(Instruction::Note { note, value, dice });
        }
    }

    /// Emits a jump whose target is still to come.
    pub(crate) fn forward(&mut self, jump: Instruction) -> Label {
        self.emit(jump);
        vec![self.here() - 1]
    }

    pub(crate) fn skip(&mut self) -> Label {
        self.forward(Instruction::Jump { target: 0 })
    }

    pub(crate) fn skip_if(&mut self, a: Reg, comparison: Comparison, b: Reg) -> Label {
        self.forward(Instruction::Branch { comparison, a, b, target: 0 })
    }

    /// Makes some jumps lead here.
    pub(crate) fn bind(&mut self, label: Label) {
        let here = self.top();
        for jump in label {
            self.code.instructions[jump as usize].target().into_iter().for_each(|to| *to = here);
        }
    }

    /// Replaces each jump to a jump by the second.
    pub(crate) fn shorten_jumps(&mut self) {
        let code = &mut self.code;
        for address in (0..code.instructions.len()).rev() {
            if let Instruction::Jump { target } = code.instructions[address]
                && let second @ (Instruction::Jump { .. } | Instruction::Loop { .. }) =
                    code.instructions[target as usize]
            {
                code.instructions[address] = second;
                code.sites[address] = code.sites[target as usize].clone();
            }
        }
    }

    /// The address to jump back to.
    pub(crate) fn top(&mut self) -> Address {
        self.last_label = self.here();
        self.last_label
    }

    /// Emits `body` so that it runs `count` times, as a part of one step.
    pub(crate) fn times(&mut self, count: Reg, body: &mut dyn FnMut(&mut Self)) {
        let (left, target) = (self.copied(count), self.top());
        let done = self.skip_if(left, Comparison::AtMost, self.zero);
        self.decrease(left, self.one);
        body(self);
        self.emit(Instruction::Jump { target });
        self.bind(done);
    }

    pub(crate) fn mark(&self) -> Mark {
        Mark { address: self.here(), registers: self.code.registers.len() }
    }

    /// If the code since `mark` depends on constants alone, runs it now, so that its results are
    /// constants too. Code that fails or takes long is left for the game.
    pub(crate) fn fold(&mut self, mark: Mark) {
        let (start, fresh) = (mark.address as usize, |reg: Reg| reg.index() >= mark.registers);
        let foldable = |&instruction: &Instruction| {
            use Instruction::*;
            let effects = Effects::of(&self.code, instruction);
            !matches!(instruction, Draw { .. } | Call { .. } | Note { .. } | Enter { .. })
                && effects.result.is_none_or(fresh)
                && effects.reads.iter().all(|read| fresh(read.0))
        };
        let stretch = &self.code.instructions[start..];
        if stretch.is_empty() || self.folding_fuel <= 0 || !stretch.iter().all(foldable) {
            return;
        }
        self.code.instructions.push(Instruction::End);
        let mut machine = Machine::new(std::mem::take(&mut self.code.memory));
        (machine.address, machine.fuel) = (mark.address, self.folding_fuel);
        let stop = machine.run(&self.code, None);
        (self.code.memory, self.folding_fuel) = (machine.memory, machine.fuel);
        self.code.instructions.pop();
        if stop == Ok(Stop::End) {
            self.code.instructions.truncate(start);
            self.code.sites.truncate(start);
            self.code.loops.retain(|&(top, _)| top < mark.address);
            self.code.registers[mark.registers..].iter_mut().for_each(|reg| reg.constant = true);
            self.last_label = self.last_label.min(mark.address);
        }
    }
}
