//! A machine's position as a short key, and back.

use korokoro_language::limits::SERIES;
use korokoro_language::program::Kind;
use korokoro_machine::code::{Address, Code, Instruction, Memory, Need, Reg};
use korokoro_machine::interpreter::Machine;
use korokoro_machine::operators::List;

use super::Gain;
use crate::keys::{self, Interner};

/// A larger counter stays in the position, where it can still overflow, and where a few values far
/// apart cost no more than a few values close together.
const MOST_COUNTED: i64 = 100_000;

/// A key is an address, and then each register that matters there. A list is its number.
#[derive(Default)]
pub(super) struct Positions {
    /// Each list as runs of equal words.
    lists: Interner,
    sorted: Vec<bool>,
    scratch: Vec<u8>,
    spare: Position,
    /// The words that have been read and written.
    pub handled: usize,
}

impl Positions {
    pub fn bytes(&self) -> usize {
        self.lists.bytes()
    }

    /// Appends the position to `key`, and returns what its counters held, if anything.
    #[inline(always)]
    pub fn store(&mut self, code: &Code, machine: &mut Machine, key: &mut Vec<u8>) -> Option<Gain> {
        let (mut gain, counts) = (None, !matches!(machine.instruction(code), Instruction::End));
        let needs = &code.layouts[machine.address as usize].needs;
        keys::write(key, machine.address.into());
        for (register, need) in needs {
            let (index, memory) = (register.index(), &mut machine.memory);
            let mut word = memory.words[index];
            match (code.kind(*register), need) {
                (Kind::List(_), _) => {
                    word = self.list(&mut memory.lists[index], *need == Need::AnyOrder).into();
                }
                (Kind::FRACTION, _) => keys::write(key, memory.words[index + 1]),
                (_, Need::Added(factors)) if counts && word != 0 && word.abs() <= MOST_COUNTED => {
                    for (gain, &factor) in gain.get_or_insert([0; SERIES]).iter_mut().zip(factors) {
                        *gain += i64::from(factor) * word;
                    }
                    word = 0;
                }
                _ => {}
            }
            keys::write(key, word);
        }
        self.handled += 2 * needs.len();
        gain
    }

    #[inline(never)]
    fn list(&mut self, list: &mut List, any_order: bool) -> u32 {
        if let Some(id) = list.id.filter(|&id| !any_order || self.sorted[id as usize]) {
            return id;
        }
        if any_order {
            list.sort();
        }
        self.scratch.clear();
        for run in list.words().chunk_by(|a, b| a == b) {
            keys::write(&mut self.scratch, run[0]);
            keys::write(&mut self.scratch, run.len() as i64);
        }
        let (id, new) = self.lists.intern(&self.scratch);
        self.sorted.resize(self.lists.len(), false);
        // The same words may be sorted as whole numbers but not as fractions.
        self.sorted[id as usize] |= any_order && !list.of_fractions;
        self.handled += if new { 100 } else { 20 } + list.words().len() + self.scratch.len();
        *list.id.insert(id)
    }

    #[inline(never)]
    pub fn load(&mut self, code: &Code, key: &[u8], machine: &mut Machine) {
        let mut position = std::mem::take(&mut self.spare);
        position.read(code, key);
        self.restore(&position, machine);
        self.spare = position;
    }

    #[inline(always)]
    pub fn restore(&mut self, position: &Position, machine: &mut Machine) {
        machine.address = position.address;
        let Memory { words, lists, .. } = &mut machine.memory;
        for &(register, word) in &position.words {
            words[register.index()] = word;
        }
        for &(register, id) in &position.lists {
            if lists[register.index()].id != Some(id) {
                self.fill(&mut lists[register.index()], id);
            }
        }
    }

    #[inline(never)]
    fn fill(&mut self, list: &mut List, id: u32) {
        let (mut runs, words) = (self.lists.get(id), list.edit());
        words.clear();
        while !runs.is_empty() {
            let (word, copies) = (keys::read(&mut runs), keys::read(&mut runs));
            words.extend(std::iter::repeat_n(word, copies as usize));
        }
        self.handled += 8 + words.len();
        list.id = Some(id);
    }
}

/// A key as it has been read, from which a machine can start again and again.
#[derive(Default)]
pub(super) struct Position {
    address: Address,
    words: Vec<(Reg, i64)>,
    lists: Vec<(Reg, u32)>,
}

impl Position {
    #[inline(never)]
    pub fn read(&mut self, code: &Code, mut key: &[u8]) {
        self.address = keys::read(&mut key) as Address;
        self.words.clear();
        self.lists.clear();
        for &(register, _) in &code.layouts[self.address as usize].needs {
            let word = keys::read(&mut key);
            match code.kind(register) {
                Kind::List(_) => self.lists.push((register, word as u32)),
                Kind::FRACTION => {
                    let numerator = keys::read(&mut key);
                    self.words.extend([(Reg(register.0 + 1), word), (register, numerator)]);
                }
                Kind::One(_) => self.words.push((register, word)),
            }
        }
    }
}
