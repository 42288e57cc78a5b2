//! The loop that runs instructions.

use korokoro_base::Stream;
use korokoro_language::limits::STEPS;
use korokoro_language::program::Kind;

use super::{Machine, SLICE, Stop, number};
use crate::code::{Address, Code, Draw, Instruction, Reg};
use crate::fault::{Amount, Checked, Problem};
use crate::operators::{Derive, List, Query, within_limit};
use crate::value::Fraction;

/// The words that one game's lists may take up: 64 MB.
const MOST_WORDS: usize = 1 << 23;

#[inline(always)]
fn set_number(code: &Code, words: &mut [i64], register: Reg, value: Fraction) {
    words[register.index()] = value.numerator;
    if code.kind(register) == Kind::FRACTION {
        words[register.index() + 1] = value.denominator;
    }
}

impl Machine {
    /// Runs until something stops it. With a stream, it makes its own draws.
    #[inline(never)]
    pub fn run(&mut self, code: &Code, mut stream: Option<&mut Stream>) -> Checked<Stop> {
        let (mut next, mut fuel) = (self.address as usize, self.fuel);
        let stop = self.execute(code, &mut stream, &mut next, &mut fuel);
        let resumes = matches!(stop, Ok(Stop::Paused | Stop::Looped));
        (self.address, self.fuel) = (next as Address - Address::from(!resumes), fuel);
        if resumes && self.memory.lists.iter().map(List::capacity).sum::<usize>() > MOST_WORDS {
            return Err(Problem::OutOfMemory);
        }
        stop
    }

    /// The common instructions are here, and the rest in [`execute_rare`](Self::execute_rare).
    #[inline(always)]
    fn execute(
        &mut self,
        code: &Code,
        stream: &mut Option<&mut Stream>,
        next: &mut usize,
        fuel: &mut i64,
    ) -> Checked<Stop> {
        use Instruction::*;
        let instructions = &code.instructions[..];
        // Code between two positions can be long. It pauses only when no loop has done so in time.
        while *fuel > -SLICE {
            let (words, lists) = (&mut self.memory.words[..], &mut self.memory.lists[..]);
            let rare = loop {
                let instruction = &instructions[*next];
                (*next, *fuel) = (*next + 1, *fuel - 1);
                match *instruction {
                    Move { to, from } => words[to.index()] = words[from.index()],
                    Add { to, a, b } => {
                        words[to.index()] = within_limit(words[a.index()] + words[b.index()])?;
                    }
                    Subtract { to, a, b } => {
                        words[to.index()] = within_limit(words[a.index()] - words[b.index()])?;
                    }
                    Compare { comparison, to, a, b } => {
                        let order = words[a.index()].cmp(&words[b.index()]);
                        words[to.index()] = comparison.holds(order).into();
                    }
                    Whole { op, to, a, b } => {
                        words[to.index()] = op.apply(words[a.index()], words[b.index()])?;
                    }
                    Branch { comparison, a, b, target } => {
                        if comparison.holds(words[a.index()].cmp(&words[b.index()])) {
                            *next = target as usize;
                        }
                    }
                    Jump { target } => {
                        *next = target as usize;
                        if *fuel <= -SLICE {
                            break Nothing;
                        }
                    }
                    Loop { target } => {
                        self.steps += 1;
                        if self.steps > STEPS {
                            return Err(Problem::TooManySteps);
                        }
                        (*next, self.outermost) = (target as usize, self.outermost.min(target));
                        if *fuel < 0 {
                            return Ok(Stop::Looped);
                        }
                    }
                    Index { to, list, index } => {
                        let list = &lists[list.index()];
                        list.read(list.offset(words[index.index()])?, &mut words[to.index()..]);
                    }
                    Store { list, index, value } => {
                        let list = &mut lists[list.index()];
                        list.write(list.offset(words[index.index()])?, &words[value.index()..]);
                    }
                    Adjust { adds, list, index, by } => {
                        let (list, by) = (&mut lists[list.index()], words[by.index()]);
                        let offset = list.offset(words[index.index()])?;
                        let entry = &mut list.edit()[offset];
                        *entry = within_limit(if adds { *entry + by } else { *entry - by })?;
                    }
                    Next { to, list, target, .. } => {
                        let list = &mut lists[list.index()];
                        match list.len() {
                            0 => *next = target as usize,
                            len => {
                                list.read(len - 1, &mut words[to.index()..]);
                                list.drop_last();
                            }
                        }
                    }
                    Push { list, value, copies } if words[copies.index()] == 1 => {
                        lists[list.index()].push(&words[value.index()..], 1)?;
                    }
                    Query { query, to, list, argument } => {
                        let (list, argument) = (&lists[list.index()], argument.index());
                        let is_list = query == self::Query::Equal;
                        let argument =
                            if is_list { lists[argument].words() } else { &words[argument..] };
                        let value = query.apply(list, argument, &mut self.scratch)?;
                        set_number(code, words, to, value);
                        *fuel -= query.cost(list);
                        if *fuel <= -SLICE {
                            break Nothing;
                        }
                    }
                    // The commonest draws have arms of their own, in which their kind is known.
                    Draw { to, draw: self::Draw::Die { sides } } if let Some(stream) = stream => {
                        *fuel -= self::Draw::Die { sides }.play(to, words, lists, stream)?;
                    }
                    Draw { to, draw: self::Draw::Take { deck, in_order: false } }
                        if let Some(stream) = stream =>
                    {
                        *fuel -= self::Draw::Take { deck, in_order: false }
                            .play(to, words, lists, stream)?;
                    }
                    Draw { to, draw } if !matches!(draw, self::Draw::Roll { .. }) => {
                        let Some(stream) = stream else { return Ok(Stop::Chance) };
                        *fuel -= draw.play(to, words, lists, stream)?;
                    }
                    Choose { moves, .. } if lists[moves.index()].is_empty() => {
                        return Err(Problem::NoMoves);
                    }
                    Choose { .. } => return Ok(Stop::Choice),
                    Clear { list } => lists[list.index()].edit().clear(),
                    Nothing => {}
                    rare => break rare,
                }
            };
            self.address = *next as Address;
            self.fuel = *fuel;
            let stop = self.execute_rare(code, rare, stream)?;
            (*next, *fuel) = (self.address as usize, self.fuel);
            if let Some(stop) = stop {
                return Ok(stop);
            }
        }
        Ok(Stop::Paused)
    }

    #[inline(never)]
    fn execute_rare(
        &mut self,
        code: &Code,
        instruction: Instruction,
        stream: &mut Option<&mut Stream>,
    ) -> Checked<Option<Stop>> {
        use Instruction::*;
        let (words, lists) = (&mut self.memory.words[..], &mut self.memory.lists[..]);
        let mut cost = 2;
        match (instruction, stream) {
            (Fraction { op, to, a, b }, _) => {
                let value = op.apply(number(code, words, a), number(code, words, b))?;
                set_number(code, words, to, value);
                cost = 15;
            }
            (Check { amount, value }, _) => drop(amount.check(words[value.index()])?),

            (Push { list, value, copies }, _) => {
                lists[list.index()].push(&words[value.index()..], words[copies.index()])?;
                cost += words[copies.index()];
            }
            (PushRange { list, low, high, copies }, _) => {
                let list = &mut lists[list.index()];
                list.push_range(words[low.index()], words[high.index()], words[copies.index()])?;
                cost += list.len() as i64;
            }
            (Append { list, from }, _) => {
                let [list, from] = lists
                    .get_disjoint_mut([list.index(), from.index()])
                    .unwrap_or_else(|_| unreachable!("a list is joined into a new one"));
                list.make_room(from.len() as i64)?;
                list.edit().extend_from_slice(from.words());
                cost += from.len() as i64 / 8;
            }
            (Derive { derive, to, list, argument }, _) => {
                let (list, argument) = (&lists[list.index()], argument.index());
                let is_list = derive == self::Derive::Without;
                let argument =
                    if is_list { lists[argument].words() } else { &words[argument..][..1] };
                derive.apply(list, argument, &mut self.scratch)?;
                cost = derive.cost(list, argument);
                std::mem::swap(lists[to.index()].edit(), &mut self.scratch);
            }
            (CheckDeck { deck, wanted }, _) => {
                let (wanted, left) = (words[wanted.index()], lists[deck.index()].len());
                if Amount::Cards.check(wanted)? > left as i64 {
                    return Err(Problem::ShortDeck { wanted, left });
                }
            }
            (CheckPool { pool }, _) => cost = self.pool_code.check()(self, code, pool)?,
            (Settle { .. } | Explodes { .. }, stream)
            | (Draw { draw: self::Draw::Roll { .. }, .. }, stream @ Some(_)) => {
                cost = self.pool_code.throw()(self, code, instruction, stream.as_deref_mut())?;
            }
            (Call { link, target }, _) => {
                words[link.index()] = std::mem::replace(&mut self.address, target).into();
                self.steps += 1;
                if self.steps > STEPS {
                    return Err(Problem::TooManySteps);
                }
            }
            (Return { link }, _) => self.address = words[link.index()] as Address,
            (Draw { .. } | Enter { .. }, None) => return Ok(Some(Stop::Chance)),
            (Leave { .. }, None) | (End | Yield { .. }, _) => return Ok(Some(Stop::End)),
            (Note { .. }, _) => return Ok(Some(Stop::Note)),
            (Reject, _) => return Ok(Some(Stop::Rejected)),
            _ => {}
        }
        self.fuel -= cost;
        Ok(None)
    }
}
