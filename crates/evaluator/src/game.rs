//! One game, with a log of its draws and assignments, in which the caller makes the choices.

use std::rc::Rc;

use korokoro_base::{Stream, Task, Work, random};
use korokoro_language::Place;
use korokoro_lowering::{Purpose, Source};
use korokoro_machine::code::{Code, Instruction, Note};
use korokoro_machine::fault::Fault;
use korokoro_machine::interpreter::{INSTRUCTION, Machine, SLICE, Stop, below};
use korokoro_machine::value::Value;

use crate::strategy::{Offer, View};

/// The work of looking for a game that fails: about two seconds.
const SEARCH: u64 = 4_000_000_000;

/// What happens next in a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Drew {
        place: Place,
        value: Value,
        /// For the sum of a pool, its kept dice, ascending.
        dice: Vec<i64>,
    },
    Assigned {
        place: Place,
        name: String,
        value: Value,
    },
    Shown {
        series: usize,
        value: Value,
    },
    /// The game waits for [`Game::choose`].
    Choice(Offer),
    /// Nothing has happened for a while.
    Working,
    Ended,
    /// A `given` has failed.
    Rejected,
    Failed(Fault),
}

#[derive(Clone)]
pub struct Game {
    source: Source,
    code: Rc<Code>,
    machine: Machine,
    stream: Stream,
    /// In a replay, what makes the choices.
    chooser: Option<Stream>,
    fault: Option<Box<Fault>>,
}

impl Game {
    pub(crate) fn new(source: &Source, seed: u64) -> Self {
        let code = Rc::new(source.lower(Purpose::Log));
        let machine = Machine::new(code.memory.clone());
        Self {
            source: source.clone(),
            code,
            machine,
            stream: random::stream(seed, 0),
            chooser: None,
            fault: None,
        }
    }

    /// Plays up to the next event. After the last, it gives that again.
    pub fn advance(&mut self) -> Event {
        self.machine.fuel = SLICE;
        loop {
            let (stop, code, machine) = (self.run(), &*self.code, &mut self.machine);
            return match (stop, machine.instruction(code)) {
                (Ok(Stop::Note), Instruction::Note { note, value: register, dice }) => {
                    let (place, value) =
                        (code.place(machine.address), machine.value(code, register));
                    machine.address += 1;
                    match (note, code.name(register)) {
                        (Note::Drew, _) => Event::Drew {
                            place,
                            value,
                            dice: machine.memory.lists[dice.index()].words().to_vec(),
                        },
                        (Note::Shown(series), _) => Event::Shown { series: series.into(), value },
                        (Note::Assigned, Some(name)) => {
                            Event::Assigned { place, name: name.clone(), value }
                        }
                        (Note::Assigned, None) => continue,
                    }
                }
                (Ok(Stop::Choice), _) => {
                    let mut view = View::default();
                    view.look(code, machine);
                    Event::Choice(Offer::new(&self.source.program, &view.0))
                }
                (Ok(Stop::End), _) => Event::Ended,
                (Ok(Stop::Rejected), _) => Event::Rejected,
                (Ok(_), _) => Event::Working,
                (Err(fault), _) => Event::Failed(*fault),
            };
        }
    }

    /// Makes the move at `index` in the offer. It does nothing unless the game waits for one.
    pub fn choose(&mut self, index: usize) {
        if index < self.machine.moves(&self.code) {
            self.machine.choose(&self.code, index);
        }
    }

    fn run(&mut self) -> Result<Stop, Box<Fault>> {
        let (code, machine) = (&*self.code, &mut self.machine);
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        loop {
            match (machine.run(code, Some(&mut self.stream)), &mut self.chooser) {
                (Ok(Stop::Choice), Some(chooser)) => {
                    machine.choose(code, below(chooser, machine.moves(code) as u64) as usize);
                }
                (Ok(stop), _) => return Ok(stop),
                (Err(problem), _) => {
                    return Err(self.fault.insert(machine.fault(code, problem).into()).clone());
                }
            }
        }
    }

    /// Tries games, with random moves, until one fails. Gives that one, at its start.
    pub(crate) fn failing<'a>(source: &'a Source, work: &'a Work) -> Task<'a, Option<Self>> {
        Box::pin(async move {
            let first = Self::new(source, 0);
            let mut game = first.clone();
            work.allow(SEARCH);
            for seed in 0.. {
                // No variable is read before it is set, so an earlier game's values do no harm.
                let streams = (random::stream(seed, 0), Some(random::stream(seed, 1)));
                (game.stream, game.chooser) = streams.clone();
                (game.machine.address, game.machine.steps) = (0, 0);
                loop {
                    game.machine.fuel = SLICE;
                    let stop = game.run();
                    work.charge(30 + INSTRUCTION * (SLICE - game.machine.fuel) as u64)
                        .await
                        .ok()?;
                    match stop {
                        Err(_) => {
                            return Some(Self { stream: streams.0, chooser: streams.1, ..first });
                        }
                        Ok(Stop::End | Stop::Rejected) => break,
                        Ok(Stop::Note) => game.machine.address += 1,
                        Ok(_) => {}
                    }
                }
            }
            None
        })
    }
}
