//! The instructions that concern a pool of dice.

use korokoro_base::{Stream, lazy};
use korokoro_notation::Pool;

use super::Machine;
use crate::code::{Code, Draw, Instruction, Reg};
use crate::fault::{Checked, Problem};
use crate::operators::within_limit;

const LOADED: &str = "a game with pools has loaded their code";

type Check = fn(&mut Machine, &Code, u32) -> Checked<i64>;
type Throw = fn(&mut Machine, &Code, Instruction, Option<&mut Stream>) -> Checked<i64>;

/// The code for them, once it has been needed. A browser loads it only for a game that has them.
#[derive(Clone, Default)]
pub(super) struct PoolCode {
    check: Option<Check>,
    throw: Option<Throw>,
}

impl PoolCode {
    pub fn check(&mut self) -> Check {
        *self.check.get_or_insert_with(|| lazy!(pools, Machine::check_pool as Check).expect(LOADED))
    }

    pub fn throw(&mut self) -> Throw {
        *self.throw.get_or_insert_with(|| lazy!(throws, Machine::throw as Throw).expect(LOADED))
    }
}

impl Machine {
    /// Like the next, it returns the work that it took.
    fn check_pool(&mut self, code: &Code, pool: u32) -> Checked<i64> {
        let pool = self.pool(code, pool);
        pool.check().map_err(Problem::Dice)?;
        Ok(10 * pool.die.faces().count().max(1) as i64)
    }

    /// Runs an instruction that deals with a pool's dice one by one.
    fn throw(
        &mut self,
        code: &Code,
        instruction: Instruction,
        stream: Option<&mut Stream>,
    ) -> Checked<i64> {
        match (instruction, stream) {
            (Instruction::Draw { to, draw: Draw::Roll { pool } }, Some(stream)) => {
                self.roll(code, pool, to, stream)
            }
            (Instruction::Settle { to, pool, dice }, _) => {
                self.settle(code, pool, dice, to)?;
                Ok(8 + 3 * self.scratch.len() as i64)
            }
            (Instruction::Explodes { to, pool, face }, _) => {
                let face = self.memory.words[face.index()];
                let explosion = self.pool(code, pool).explosion();
                let explodes = explosion.is_some_and(|(_, trigger)| trigger.passes(face));
                self.memory.words[to.index()] = explodes.into();
                Ok(10)
            }
            _ => unreachable!("no other instruction throws dice"),
        }
    }

    /// A pool, with its numbers as they now are.
    #[inline(never)]
    pub fn pool(&mut self, code: &Code, pool: u32) -> &Pool {
        let (resolved, varying) = &mut self.memory.pools[pool as usize];
        if *varying {
            let mut registers = code.pools[pool as usize].iter();
            resolved.numbers_mut().for_each(|number| {
                *number = registers.next().map_or(0, |register| self.memory.words[register.index()])
            });
        }
        resolved
    }

    /// Rolls a pool die by die, and returns the work that it took.
    fn roll(&mut self, code: &Code, pool: u32, to: Reg, stream: &mut Stream) -> Checked<i64> {
        self.pool(code, pool);
        let pool = &self.memory.pools[pool as usize].0;
        if code.kind(to).is_list() {
            let (dice, list) = (self.roller.kept(pool, stream), &mut self.memory.lists[to.index()]);
            list.edit().clear();
            list.make_room(dice.len() as i64)?;
            list.edit().extend_from_slice(dice);
            [dice.first(), dice.last()]
                .into_iter()
                .flatten()
                .try_for_each(|&die| within_limit(die).map(drop))?;
        } else {
            self.memory.words[to.index()] = within_limit(self.roller.total(pool, stream))?;
        }
        let plain = pool.reroll.is_none() && pool.explode.is_none();
        Ok(8 + 3 * if plain { pool.count } else { 20 + pool.mean_draws() as i64 })
    }

    /// Keeps and counts some dice as a pool says.
    fn settle(&mut self, code: &Code, pool: u32, dice: Reg, to: Reg) -> Checked<()> {
        self.pool(code, pool);
        let pool = &self.memory.pools[pool as usize].0;
        self.memory.lists[dice.index()].words().clone_into(&mut self.scratch);
        if code.kind(to).is_list() {
            korokoro_dice::kept(pool, &mut self.scratch)
                .clone_into(self.memory.lists[to.index()].edit());
        } else {
            self.memory.words[to.index()] =
                within_limit(korokoro_dice::total(pool, &mut self.scratch))?;
        }
        Ok(())
    }
}
