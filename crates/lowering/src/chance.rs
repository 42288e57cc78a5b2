//! Expressions that draw.

use korokoro_base::lazy;
use korokoro_language::program::{Construct, Entry, Expr, Kind, Roll, Scalar};
use korokoro_machine::code::{Draw, Instruction, Note, Reg};
use korokoro_machine::operators::{Derive, Query};
use korokoro_notation::{Comparison, Die, Explosion, Pool};

use crate::emit::WHOLES;
use crate::{LOADED, Lowering, Purpose};

/// A plain die that is compared with something that draws nothing.
#[derive(Clone, Copy)]
pub(crate) struct Threshold<'a> {
    die: &'a Expr,
    sides: &'a Expr,
    bound: &'a Expr,
    die_first: bool,
}

/// Whether each die is thrown once, and counts as it falls.
pub(crate) fn falls_plainly<N, R>(pool: &Pool<N, R>) -> bool {
    pool.reroll.is_none() && pool.explode.is_none() && pool.min.is_none() && pool.max.is_none()
}

/// The sides of a single die with no modifier.
pub(crate) fn plain_die(expr: &Expr) -> Option<&Expr> {
    let Construct::Roll(pool) = &expr.construct else { return None };
    let Die::Sides(sides) = &pool.die else { return None };
    let single = matches!(pool.count.construct, Construct::Constant(count) if *count.numer() == 1);
    let plain = falls_plainly(pool) && pool.keep.is_none() && pool.success.is_none();
    (single && plain && !expr.kind.is_list()).then_some(sides)
}

type LowerPool = for<'a> fn(&mut Lowering<'a>, Kind, &'a Roll, &mut Reg) -> Reg;

pub(crate) fn pools() -> Option<LowerPool> {
    const LOWER: LowerPool = |lowering, kind, pool, kept| lowering.roll(kind, pool, kept);
    lazy!(pools, LOWER as LowerPool)
}

impl<'a> Lowering<'a> {
    /// `d(500) > owned` has two outcomes that matter, not five hundred, and its chance is the
    /// number of faces that pass over the number of sides.
    pub(crate) fn threshold(&self, a: &'a Expr, b: &'a Expr) -> Option<Threshold<'a>> {
        let with = |die, bound, die_first| {
            let sides = plain_die(die).filter(|_| self.options.thresholds)?;
            let draws = self.survey.expr(sides).draws > 0 || self.survey.expr(bound).draws > 0;
            (!draws).then_some(Threshold { die, sides, bound, die_first })
        };
        with(a, b, true).or_else(|| with(b, a, false))
    }

    pub(crate) fn compare_die(&mut self, comparison: Comparison, threshold: Threshold<'a>) -> Reg {
        use Comparison::*;
        let (sides, bound) = (self.value(threshold.sides), self.value(threshold.bound));
        let comparison = match comparison {
            Less if !threshold.die_first => Greater,
            Greater if !threshold.die_first => Less,
            AtMost if !threshold.die_first => AtLeast,
            AtLeast if !threshold.die_first => AtMost,
            same => same,
        };
        self.place = threshold.die.place;
        self.draw(Kind::TRUTH, Draw::Threshold { comparison, sides, bound })
    }

    pub(crate) fn random(&mut self, expr: &'a Expr) -> Reg {
        let (kind, mut dice) = (expr.kind, self.zero);
        let value = match &expr.construct {
            Construct::Roll(pool) => match plain_die(expr) {
                Some(sides) => {
                    let sides = self.value(sides);
                    self.draw(kind, Draw::Die { sides })
                }
                None => pools().expect(LOADED)(self, kind, pool, &mut dice),
            },
            Construct::Chance(chance) => {
                let chance = self.value(chance);
                self.draw(kind, Draw::Chance { chance })
            }
            Construct::Pick(list) => {
                let list = self.value(list);
                self.draw(kind, Draw::Pick { list })
            }
            Construct::PickWeighted { entries, percent } => {
                self.pick_weighted(kind, entries, *percent)
            }
            Construct::Shuffle(list) => {
                let list = self.value(list);
                let (deck, count) = (self.copied(list), self.length(list));
                self.deal(deck, count)
            }
            Construct::Draw(slot, None) => {
                let deck = self.frame.variables[*slot];
                self.draw(kind, Draw::Take { deck, in_order: true })
            }
            Construct::Draw(slot, Some(count)) => {
                let (deck, wanted) = (self.frame.variables[*slot], self.value(count));
                self.emit(Instruction::CheckDeck { deck, wanted });
                self.deal(deck, wanted)
            }
            _ => unreachable!("every other construct is lowered as a plain expression"),
        };
        self.note(Note::Drew, value, dice);
        value
    }

    fn deal(&mut self, deck: Reg, count: Reg) -> Reg {
        let kind = self.code.kind(deck);
        let hand = self.empty_list(kind);
        self.times(count, &mut |this| {
            let card = this.draw(Kind::One(kind.scalar()), Draw::Take { deck, in_order: true });
            this.push(hand, card);
        });
        hand
    }

    fn pick_weighted(&mut self, kind: Kind, entries: &'a [Entry], percent: bool) -> Reg {
        let mark = self.mark();
        let scalar = entries.iter().find_map(|entry| Some(entry.weight.as_ref()?.kind.scalar()));
        let scalar = scalar.unwrap_or(Scalar::Whole);
        let (list, weights) =
            (self.empty_list(Kind::List(kind.scalar())), self.empty_list(Kind::List(scalar)));
        for Entry { value, weight } in entries {
            self.spread(list, value, None);
            let value = match weight {
                Some(weight) => self.value(weight),
                None => self.constant_of(Kind::One(scalar), [1, 1]),
            };
            let (listed, weighed) = (self.length(list), self.length(weights));
            let copies = self.subtract(listed, weighed);
            self.emit(Instruction::Push { list: weights, value, copies });
        }
        let derive = if percent { Derive::Percentages } else { Derive::Weights };
        let totals = self.derive(WHOLES, derive, weights, self.zero);
        self.fold(mark);
        let index = self.draw(Kind::WHOLE, Draw::Weighted { totals });
        self.result(kind, Instruction::Index { to: list, list, index })
    }

    /// Evaluates a pool's numbers, and checks it.
    pub(crate) fn checked_pool(&mut self, written: &'a Roll) -> (u32, Pool<Reg>) {
        let pool = written.map(|number| self.value(number));
        let (id, mark) = (self.pool_id(pool.clone()), self.mark());
        self.emit(Instruction::CheckPool { pool: id });
        self.fold(mark);
        (id, pool)
    }

    fn pool_id(&mut self, pool: Pool<Reg>) -> u32 {
        let mut numbers = Vec::new();
        let resolved = pool.map(|&number| {
            numbers.push(number);
            self.code.memory.words[number.index()]
        });
        let varying = numbers.iter().any(|&number| self.known(number).is_none());
        self.code.memory.pools.push((resolved, varying));
        self.code.pools.push(numbers);
        self.code.pools.len() as u32 - 1
    }

    /// For the log, `kept` is set to the dice that make up a sum.
    fn roll(&mut self, kind: Kind, written: &'a Roll, kept: &mut Reg) -> Reg {
        let (id, pool) = self.checked_pool(written);
        let at_once = match self.purpose {
            _ if written.die.roll().is_some() => false,
            Purpose::Solve => !kind.is_list(),
            Purpose::Crowd => pool.reroll.is_some() || pool.explode.is_some(),
            Purpose::Singly | Purpose::Log => true,
        };
        if at_once && self.purpose == Purpose::Log && !kind.is_list() && pool.success.is_none() {
            *kept = self.draw(WHOLES, Draw::Roll { pool: id });
            return self.query(kind, Query::Sum, *kept, self.zero);
        }
        if at_once {
            return self.draw(kind, Draw::Roll { pool: id });
        }
        let single =
            self.pool_id(Pool { reroll: pool.reroll, ..Pool::new(self.one, pool.die.clone()) });
        let throw = |this: &mut Self| match (written.die.roll(), &pool.die) {
            (Some(roll), _) => this.value(roll),
            (_, &Die::Sides(sides)) if pool.reroll.is_none() => {
                this.draw(Kind::WHOLE, Draw::Die { sides })
            }
            _ => this.draw(Kind::WHOLE, Draw::Roll { pool: single }),
        };
        if !kind.is_list() && pool.keep.is_none() && falls_plainly(&pool) {
            let total = self.copied(self.zero);
            self.times(pool.count, &mut |this| {
                let face = throw(this);
                let worth = pool.success.map_or(face, |test| this.compare(test.0, face, test.1));
                this.increase(total, worth);
            });
            return total;
        }
        let dice = self.empty_list(WHOLES);
        self.times(pool.count, &mut |this| match pool.explode {
            Some(explode) => this.explode(id, explode.kind, dice, &throw),
            None => {
                let face = throw(this);
                this.push(dice, face);
            }
        });
        self.result(kind, Instruction::Settle { to: dice, pool: id, dice })
    }

    /// Adds one die and its explosions to a list, throw by throw.
    fn explode(&mut self, pool: u32, kind: Explosion, dice: Reg, throw: &dyn Fn(&mut Self) -> Reg) {
        let (die, target) = (self.copied(self.zero), self.top());
        let face = throw(self);
        self.increase(die, face);
        let explodes = self.result(Kind::TRUTH, Instruction::Explodes { to: face, pool, face });
        let stands = self.skip_if(explodes, Comparison::Equal, self.zero);
        if kind != Explosion::SameDie {
            self.push(dice, die);
            self.copy(die, self.zero);
        }
        if kind == Explosion::OneExtraDie {
            let extra = throw(self);
            self.copy(die, extra);
        } else {
            self.emit(Instruction::Jump { target });
        }
        self.bind(stands);
        self.push(dice, die);
    }
}
