//! What each instruction reads and writes.

use korokoro_machine::code::{Code, Draw, Instruction, Reg};
use korokoro_machine::operators::{Derive, Query, WholeOp};
use korokoro_notation::limits::SIDES;

/// How an instruction uses a register.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Use {
    Exact,
    AnyOrder,
    /// So many times it go into the result. For a list, its order does.
    Into(i64),
}

/// What an instruction reads and writes.
pub(crate) struct Effects {
    pub reads: Vec<(Reg, Use)>,
    /// The register that it overwrites or, if it is read too, changes.
    pub result: Option<Reg>,
    /// Whether it can be left out when its result does not matter. A list that nothing reads is
    /// not held to the limit on its length.
    pub harmless: bool,
}

impl Effects {
    pub fn of(code: &Code, mut instruction: Instruction) -> Self {
        use Instruction::*;
        use Use::{AnyOrder, Exact, Into};
        let mut result = instruction.output().copied();
        let mut reads = Vec::new();
        let mut read = |more: &[(Reg, Use)]| reads.extend_from_slice(more);
        let constant = |register: Reg| {
            code.registers[register.index()].constant.then(|| code.memory.words[register.index()])
        };
        match instruction {
            Move { from, .. } => read(&[(from, Into(1))]),
            Add { a, b, .. } => read(&[(a, Into(1)), (b, Into(1))]),
            Subtract { a, b, .. } => read(&[(a, Into(1)), (b, Into(-1))]),
            Whole { op: WholeOp::Multiply, a, b, .. } => {
                read(&[(a, constant(b).map_or(Exact, Into)), (b, constant(a).map_or(Exact, Into))]);
            }
            Compare { a, b, .. } | Whole { a, b, .. } | Fraction { a, b, .. } => {
                read(&[(a, Exact), (b, Exact)]);
            }
            Branch { a, b, .. } | Index { list: a, index: b, .. } => {
                read(&[(a, Exact), (b, Exact)])
            }
            Note { value, dice, .. } => read(&[(value, Exact), (dice, Exact)]),
            Check { value, .. } | Yield { value } | Return { link: value } => {
                read(&[(value, Exact)])
            }
            Push { list, value, copies } => {
                read(&[(list, Into(1)), (value, Exact), (copies, Exact)])
            }
            PushRange { list, low, high, copies } => {
                read(&[(list, Into(1)), (low, Exact), (high, Exact), (copies, Exact)]);
            }
            Append { list, from } => read(&[(list, Into(1)), (from, Into(1))]),
            Store { list, index, value } | Adjust { list, index, by: value, .. } => {
                read(&[(list, Exact), (index, Exact), (value, Exact)])
            }
            Query { query, list, argument, .. } => {
                let order = if query == self::Query::Equal { Exact } else { AnyOrder };
                read(&[(list, order), (argument, Exact)]);
            }
            Derive { derive, list, argument, .. } => match derive {
                self::Derive::Without => read(&[(list, Into(1)), (argument, AnyOrder)]),
                _ => read(&[
                    (list, if derive.sorts() { AnyOrder } else { Into(1) }),
                    (argument, Exact),
                ]),
            },
            Next { list, feeds, .. } => {
                read(&[(list, if feeds == list { Exact } else { AnyOrder })])
            }
            CheckDeck { deck, wanted } => read(&[(deck, AnyOrder), (wanted, Exact)]),
            Explodes { face, .. } => read(&[(face, Exact)]),
            Settle { dice, .. } => read(&[(dice, AnyOrder)]),
            Choose { choice, moves, .. } => {
                read(&[(moves, Exact)]);
                code.knowing[choice as usize].iter().for_each(|&known| read(&[(known, Exact)]));
            }
            Draw { draw, .. } => match draw {
                self::Draw::Die { sides: a }
                | self::Draw::Chance { chance: a }
                | self::Draw::Weighted { totals: a } => read(&[(a, Exact)]),
                self::Draw::Threshold { sides: a, bound: b, .. }
                | self::Draw::Binomial { dice: a, sides: b } => read(&[(a, Exact), (b, Exact)]),
                self::Draw::Hypergeometric { drawn, marked, cards } => {
                    read(&[(drawn, Exact), (marked, Exact), (cards, Exact)]);
                }
                self::Draw::Pick { list } | self::Draw::Take { deck: list, .. } => {
                    read(&[(list, AnyOrder)]);
                }
                self::Draw::Roll { .. } => {}
            },
            _ => {}
        }
        match instruction {
            Clear { list } | Push { list, .. } | PushRange { list, .. } => result = Some(list),
            Append { list, .. } | Store { list, .. } | Adjust { list, .. } => result = Some(list),
            Next { to, .. } | Call { link: to, .. } => result = Some(to),
            _ => {}
        }
        if let CheckPool { pool }
        | Explodes { pool, .. }
        | Settle { pool, .. }
        | Draw { draw: self::Draw::Roll { pool }, .. } = instruction
        {
            code.pools[pool as usize].iter().for_each(|&number| read(&[(number, Exact)]));
        }
        let harmless = match instruction {
            Move { .. } | Compare { .. } | Clear { .. } | Append { .. } => true,
            Push { copies, .. } => constant(copies).is_some_and(|copies| copies >= 0),
            Draw {
                draw: self::Draw::Die { sides } | self::Draw::Threshold { sides, .. }, ..
            } => constant(sides).is_some_and(|sides| (1..=SIDES).contains(&sides)),
            Whole { op, .. } => !op.can_fail(),
            Fraction { op, .. } => !op.can_fail(),
            Derive { derive, .. } => !derive.can_fail(),
            _ => false,
        };
        reads.retain(|(register, _)| !code.registers[register.index()].constant);
        Self { reads, result, harmless }
    }
}
