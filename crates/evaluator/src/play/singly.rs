//! Playing games one by one.

use std::rc::Rc;

use korokoro_base::Stream;
use korokoro_machine::code::{Code, Reg};
use korokoro_machine::fault::Fault;
use korokoro_machine::interpreter::{Machine, SLICE, Stop, below};

use crate::strategy::{Strategy, View};

/// Makes a game's moves: the strategy's or, with none, random ones, to see what a game costs.
#[derive(Clone)]
pub(super) struct Player {
    pub strategy: Option<Rc<Strategy>>,
    view: View,
}

impl Player {
    pub fn new(strategy: Option<Rc<Strategy>>) -> Self {
        Self { strategy, view: View::default() }
    }

    /// Plays on until the machine's fuel runs out, or else returns whether the game is kept.
    #[inline(never)]
    pub fn play_on(
        &mut self,
        code: &Code,
        machine: &mut Machine,
        stream: &mut Stream,
    ) -> Result<Option<bool>, Box<Fault>> {
        loop {
            match machine.run(code, Some(stream)).map_err(|problem| machine.fault(code, problem))? {
                Stop::End => return Ok(Some(true)),
                Stop::Rejected => return Ok(Some(false)),
                Stop::Choice => {
                    self.view.look(code, machine);
                    let offset = match &self.strategy {
                        Some(strategy) => strategy.best(&self.view),
                        None => below(stream, machine.moves(code) as u64) as usize,
                    };
                    machine.choose(code, offset);
                    machine.fuel -= 15 + self.view.0.len() as i64;
                }
                _ => return Ok(None),
            }
        }
    }
}

/// A machine that starts each game from its first draw, as all that comes before is the same.
pub(super) struct Singly {
    pub code: Code,
    pub machine: Machine,
    start: Machine,
    /// The words and the lists that matter at the start.
    words: Vec<usize>,
    lists: Vec<Reg>,
}

impl Singly {
    pub fn new(code: Code) -> Self {
        let mut start = Machine::new(code.memory.clone());
        let (mut words, mut lists) = (Vec::new(), Vec::new());
        if let Ok(Stop::Chance | Stop::Choice | Stop::End) = start.run(&code, None)
            && let Some(layout) = code.layouts.get(start.address as usize)
        {
            for &(register, _) in &layout.needs {
                if code.kind(register).is_list() {
                    // Any change clears this mark, so a list that still has it needs no copying.
                    start.memory.lists[register.index()].id = Some(0);
                    lists.push(register);
                } else {
                    words.extend((register.index()..).take(start.contents(&code, register).len()));
                }
            }
        } else {
            start = Machine::new(code.memory.clone());
        }
        start.fuel = SLICE;
        Self { code, machine: start.clone(), start, words, lists }
    }

    #[inline(never)]
    pub fn restart(&mut self) {
        let (machine, start) = (&mut self.machine, &self.start);
        (machine.address, machine.steps) = (start.address, start.steps);
        for &index in &self.words {
            machine.memory.words[index] = start.memory.words[index];
        }
        machine.fuel -= 12 + self.words.len() as i64;
        for register in &self.lists {
            let (list, first) = (
                &mut machine.memory.lists[register.index()],
                &start.memory.lists[register.index()],
            );
            if list.id.is_none() {
                first.words().clone_into(list.edit());
                list.id = first.id;
            }
            machine.fuel -= first.words().len() as i64 / 8;
        }
    }
}
