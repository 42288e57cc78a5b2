//! The loops that deal a pool's or a hand's faces to their sinks.

use korokoro_language::program::{Construct, Expr, Kind, Roll};
use korokoro_machine::code::{Draw, Instruction, Reg};
use korokoro_machine::operators::{Derive, Query, WholeOp};
use korokoro_notation::{Comparison, Die, Keep};

use super::{Keeps, Sink};
use crate::Lowering;

/// A sink with its arguments worked out, and the registers of its own.
enum Ready<'a, 'b> {
    Inner(&'b Sink<'a>, Vec<Ready<'a, 'b>>),
    Leaf(&'b Sink<'a>, [Reg; 2]),
}

impl Sink<'_> {
    /// Whether it looks at the values, and not only at how many there are of each.
    fn sees_values(&self) -> bool {
        match self {
            Self::Sets(_) | Self::Len(_) => false,
            Self::Unique(sinks) => sinks.iter().any(Self::sees_values),
            _ => true,
        }
    }
}

impl<'a> Lowering<'a> {
    pub(super) fn deal_faces(&mut self, source: &'a Expr, sinks: &[Sink<'a>]) {
        match &source.construct {
            Construct::Roll(pool) if let Some(roll) = pool.die.roll() => {
                let (count, ready) = (self.checked_pool(pool).1.count, self.prepare(sinks));
                self.times(count, &mut |this| {
                    let value = this.value(roll);
                    this.feed_some(&ready, value, this.one);
                });
            }
            Construct::Roll(pool) => self.deal_pool(pool, sinks),
            Construct::Comprehension(comprehension) => {
                let ready = self.prepare(sinks);
                self.comprehend(comprehension, self.zero, &|this, value| {
                    this.feed_some(&ready, value, this.one)
                });
            }
            Construct::Draw(slot, Some(count)) => {
                let (deck, wanted) = (self.frame.variables[*slot], self.value(count));
                self.emit(Instruction::CheckDeck { deck, wanted });
                self.deal_hand(deck, wanted, sinks);
            }
            _ => unreachable!("no other construct is a source"),
        }
    }

    /// Of n dice that show none of the earlier faces, Binomial(n, 1 / the faces left) show the next.
    ///
    /// If no sink tells faces apart, the next face is that of the next die. Then 1 + Binomial(n − 1,
    /// 1 / the faces left) show it, and faces that no die shows take no time.
    fn deal_pool(&mut self, written: &'a Roll, sinks: &[Sink<'a>]) {
        let (_, pool) = self.checked_pool(written);
        let Die::Sides(all_sides) = pool.die else { unreachable!("a source's dice are plain") };
        let blind = pool.keep.is_none() && !sinks.iter().any(Sink::sees_values);
        let ready = self.prepare(sinks);
        let (dice, sides) = (self.copied(pool.count), self.copied(all_sides));
        let (face, target) = (self.copied(self.zero), self.top());
        let done = self.skip_if(dice, Comparison::Equal, self.zero);
        let mut copies;
        if blind {
            self.decrease(dice, self.one);
            copies = self.draw(Kind::WHOLE, Draw::Binomial { dice, sides });
            self.decrease(dice, copies);
            self.increase(copies, self.one);
        } else {
            self.increase(face, self.one);
            copies = self.draw(Kind::WHOLE, Draw::Binomial { dice, sides });
            self.decrease(dice, copies);
        }
        self.decrease(sides, self.one);
        if let Some(keep) = pool.keep {
            copies = self.kept_copies(keep, pool.count, dice, copies);
        }
        self.feed_some(&ready, face, copies);
        self.emit(Instruction::Jump { target });
        self.bind(done);
    }

    /// How many of some equal dice are kept, when `higher` of `all` the dice are above them.
    fn kept_copies(&mut self, keep: Keep<Reg>, all: Reg, higher: Reg, copies: Reg) -> Reg {
        let kept = if keep.drops { self.subtract(all, keep.dice) } else { keep.dice };
        let ahead = if keep.keeps_highest() {
            higher
        } else {
            let others = self.subtract(all, copies);
            self.subtract(others, higher)
        };
        let room = self.subtract(kept, ahead);
        self.whole(WholeOp::Min, room, copies)
    }

    /// Of n cards from a deck without its lower values, the number with the next is hypergeometric.
    fn deal_hand(&mut self, deck: Reg, wanted: Reg, sinks: &[Sink<'a>]) {
        let (kind, ready) = (self.code.kind(deck), self.prepare(sinks));
        let sorted = self.derive(kind, Derive::Highest, deck, self.no_limit);
        let (drawn, cards, target) = (self.copied(wanted), self.length(deck), self.top());
        let done = self.skip_if(drawn, Comparison::Equal, self.zero);
        let lowest = Instruction::Index { to: deck, list: sorted, index: cards };
        let value = self.result(Kind::One(kind.scalar()), lowest);
        let marked = self.query(Kind::WHOLE, Query::Count, sorted, value);
        let copies = self.draw(Kind::WHOLE, Draw::Hypergeometric { drawn, marked, cards });
        self.decrease(drawn, copies);
        self.decrease(cards, marked);
        // If the deck is never used again, the analysis drops its update.
        let taken = self.empty_list(kind);
        self.emit(Instruction::Push { list: taken, value, copies });
        self.emit(Instruction::Derive {
            derive: Derive::Without,
            to: deck,
            list: deck,
            argument: taken,
        });
        self.feed_some(&ready, value, copies);
        self.emit(Instruction::Jump { target });
        self.bind(done);
    }

    fn prepare<'b>(&mut self, sinks: &'b [Sink<'a>]) -> Vec<Ready<'a, 'b>> {
        let (early, mut all) = (std::mem::replace(&mut self.early, true), Vec::new());
        for sink in sinks {
            let own = match *sink {
                Sink::Map(_, ref inner) | Sink::Unique(ref inner) | Sink::Sets(ref inner) => {
                    all.push(Ready::Inner(sink, self.prepare(inner)));
                    continue;
                }
                Sink::Count(_, wanted) | Sink::Collect(_, _, Keeps::Some(wanted)) => {
                    [self.value(wanted); 2]
                }
                Sink::Collect(_, _, Keeps::One) => [self.one; 2],
                Sink::Straight(_) => [self.copied(self.zero), self.copied(self.zero)],
                _ => [self.no_limit; 2],
            };
            match *sink {
                Sink::Collect(list, ..) => self.emit(Instruction::Clear { list }),
                Sink::Len(total)
                | Sink::Sum(total)
                | Sink::Count(total, _)
                | Sink::Straight(total) => {
                    self.copy(total, self.zero);
                }
                _ => {}
            }
            all.push(Ready::Leaf(sink, own));
        }
        self.early = early;
        all
    }

    fn feed_some(&mut self, sinks: &[Ready<'a, '_>], value: Reg, copies: Reg) {
        let early = std::mem::replace(&mut self.early, true);
        let none = self.skip_if(copies, Comparison::AtMost, self.zero);
        self.feed(sinks, value, copies);
        self.bind(none);
        self.early = early;
    }

    fn feed(&mut self, sinks: &[Ready<'a, '_>], value: Reg, copies: Reg) {
        for sink in sinks {
            match *sink {
                Ready::Inner(Sink::Map(comprehension, _), ref inner) => {
                    self.copy(self.frame.variables[comprehension.variable], value);
                    let left_out =
                        comprehension.filter.as_ref().map(|filter| self.branch(filter, false));
                    let mapped = self.value(&comprehension.value);
                    self.feed(inner, mapped, copies);
                    self.bind(left_out.unwrap_or_default());
                }
                Ready::Inner(Sink::Sets(_), ref inner) => self.feed(inner, copies, self.one),
                Ready::Inner(_, ref inner) => self.feed(inner, value, self.one),
                Ready::Leaf(&Sink::Sum(total), _) => {
                    let all = self.whole(WholeOp::Multiply, value, copies);
                    self.increase(total, all);
                }
                Ready::Leaf(&Sink::Count(total, _), [wanted, _]) => {
                    let other = self.skip_if(value, Comparison::Unequal, wanted);
                    self.increase(total, copies);
                    self.bind(other);
                }
                Ready::Leaf(&Sink::Straight(longest), [run, next]) => {
                    let goes_on = self.compare(Comparison::Equal, value, next);
                    let so_far = self.whole(WholeOp::Multiply, run, goes_on);
                    self.emit(Instruction::Add { to: run, a: so_far, b: self.one });
                    self.emit(Instruction::Add { to: next, a: value, b: self.one });
                    self.emit(Instruction::Whole {
                        op: WholeOp::Max,
                        to: longest,
                        a: longest,
                        b: run,
                    });
                }
                Ready::Leaf(&Sink::Collect(list, derive, _), [argument, _]) => {
                    self.emit(Instruction::Push { list, value, copies });
                    self.emit(Instruction::Derive { derive, to: list, list, argument });
                }
                Ready::Leaf(&Sink::Len(total), _) => self.increase(total, copies),
                Ready::Leaf(..) => {}
            }
        }
    }
}
