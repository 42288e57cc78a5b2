//! Statements.

use korokoro_language::program::{Action, Construct, Expr, Kind, Op, Slot, Statement};
use korokoro_machine::code::{Address, Instruction, Note};
use korokoro_machine::fault::Amount;
use korokoro_machine::operators::Derive;
use korokoro_notation::Comparison;

use crate::Lowering;
use crate::emit::Label;
use crate::tree::{contents, takes};

impl<'a> Lowering<'a> {
    pub(crate) fn block(&mut self, block: &'a [Statement]) {
        let (replaced, place) = (self.replaced.len(), self.place);
        let mut rest = block;
        while !rest.is_empty() {
            let mut done = self.region(rest);
            if done == 0 {
                self.statement(rest);
                done = 1;
            }
            rest = &rest[done..];
        }
        self.replaced.truncate(replaced);
        self.place = place;
    }

    /// Lowers the first of the statements that are left in a block.
    pub(crate) fn statement(&mut self, rest: &'a [Statement]) {
        let statement = &rest[0];
        if self.options.face_by_face {
            self.plan_faces(rest);
        }
        let takes = contents(statement).0.into_iter().any(takes);
        let begin = |this: &mut Self| {
            (this.place, this.takes) = (statement.place, takes);
            (this.first_read, this.first_operand) = (this.code.reads.len() as u32, u32::MAX);
        };
        begin(self);
        match &statement.action {
            Action::Assign(slot, value) => {
                let (mark, value) = (self.mark(), self.value(value));
                // A list that is taken face by face has no value of its own.
                if self.code.kind(value).is_list()
                    == self.code.kind(self.frame.variables[*slot]).is_list()
                {
                    self.deliver(self.frame.variables[*slot], value, mark);
                }
                self.assigned(*slot);
            }
            Action::Store { list, index, value } => {
                self.store(*list, index, value);
                self.place = statement.place;
                self.assigned(*list);
            }
            Action::If(arms, otherwise)
                if otherwise.is_empty()
                    && let [(condition, block)] = &arms[..]
                    && let [
                        Statement { action: jump @ (Action::Break | Action::Continue), .. },
                    ] = &block[..] =>
            {
                let label = self.branch(condition, true);
                self.leave_turn(jump, label);
            }
            Action::If(arms, otherwise) => {
                let mut done = Label::new();
                for (index, (condition, block)) in arms.iter().enumerate() {
                    begin(self);
                    let next = self.branch(condition, false);
                    self.block(block);
                    if index + 1 < arms.len() || !otherwise.is_empty() {
                        done.extend(self.skip());
                    }
                    self.bind(next);
                }
                self.block(otherwise);
                self.bind(done);
            }
            Action::While(condition, block) => {
                let top = self.top();
                self.loop_depth += 1;
                let done = self.branch(condition, false);
                self.loop_depth -= 1;
                self.repeat(top, done, block, &mut |_| Label::new());
                self.code.loops.push((top, statement.place));
            }
            Action::Repeat(count, block) => {
                let count = self.value(count);
                if self.known(count).is_none_or(|count| count < 0) {
                    self.emit(Instruction::Check { amount: Amount::Repeats, value: count });
                }
                let (left, top) = (self.copied(count), self.top());
                let done = self.skip_if(left, Comparison::Equal, self.zero);
                self.decrease(left, self.one);
                self.repeat(top, done, block, &mut |_| Label::new());
            }
            Action::For(slot, list, block) => self.for_each(*slot, list, block),
            jump @ (Action::Break | Action::Continue) => {
                let label = self.skip();
                self.leave_turn(jump, label);
            }
            Action::Return(value) => {
                let (mark, value) = (self.mark(), self.value(value));
                self.deliver(self.frame.result, value, mark);
                let jump = self.skip();
                self.frame.returns.extend(jump);
            }
            Action::Given(condition) => {
                let holds = self.branch(condition, true);
                self.emit(Instruction::Reject);
                self.bind(holds);
            }
            Action::Show(series, value) => self.show(*series, value, &rest[1..]),
            Action::Choose(choice, moves) => {
                let (slot, moves) = (self.program.choices[*choice].variable, self.value(moves));
                let to = self.frame.variables[slot];
                self.emit(Instruction::Choose { to, choice: *choice as u32, moves });
                self.assigned(slot);
            }
        }
    }

    fn leave_turn(&mut self, jump: &Action, label: Label) {
        if let Some(labels) = self.frame.loops.last_mut() {
            labels[usize::from(matches!(jump, Action::Break))].extend(label);
        }
    }

    fn store(&mut self, slot: Slot, index: &'a Expr, value: &'a Expr) {
        let (list, at) = (self.frame.variables[slot], self.value(index));
        // `list[i] += e` is written out with the same `i` twice, at the same place.
        let instruction = if let Construct::Arithmetic(entry, rest) = &value.construct
            && let [(op @ (Op::Add | Op::Subtract), by)] = &rest[..]
            && let Construct::Index(read, same) = &entry.construct
            && matches!(read.construct, Construct::Variable(read) if read == slot)
            && (same.place, value.kind, self.takes) == (index.place, Kind::WHOLE, false)
        {
            Instruction::Adjust { adds: *op == Op::Add, list, index: at, by: self.value(by) }
        } else {
            Instruction::Store { list, index: at, value: self.value(value) }
        };
        self.place = index.place;
        self.emit(instruction);
    }

    fn assigned(&mut self, slot: Slot) {
        self.note(Note::Assigned, self.frame.variables[slot], self.zero);
    }

    /// The body of a loop and its jump back, before which `advance` may leave it.
    fn repeat(
        &mut self,
        top: Address,
        mut done: Label,
        block: &'a [Statement],
        advance: &mut dyn FnMut(&mut Self) -> Label,
    ) {
        self.frame.loops.push(Default::default());
        self.loop_depth += 1;
        self.block(block);
        self.loop_depth -= 1;
        let [continues, breaks] = self.frame.loops.pop().unwrap_or_default();
        self.bind(continues);
        done.extend(advance(self));
        self.emit(Instruction::Loop { target: top });
        done.extend(breaks);
        self.bind(done);
    }

    fn for_each(&mut self, slot: Slot, list: &'a Expr, block: &'a [Statement]) {
        let variable = self.frame.variables[slot];
        if let Construct::Range(low, high) = &list.construct {
            let (low, high) = (self.value(low), self.value(high));
            let number = self.copied(low);
            let last = if self.known(high).is_some() { high } else { self.copied(high) };
            let (done, top) = (self.skip_if(number, Comparison::Greater, last), self.top());
            self.copy(variable, number);
            self.assigned(slot);
            return self.repeat(top, done, block, &mut |this| {
                let done = this.skip_if(number, Comparison::Equal, last);
                this.increase(number, this.one);
                done
            });
        }
        // Only the entries still to come are kept, so games that differ in past ones can merge.
        let (kind, all) = (list.kind, self.value(list));
        let list = self.derive(kind, Derive::Reverse, all, self.zero);
        let (to, top) = (self.register(Kind::One(kind.scalar())), self.top());
        let done = self.forward(Instruction::Next { to, list, feeds: list, target: 0 });
        self.copy(variable, to);
        self.assigned(slot);
        self.repeat(top, done, block, &mut |_| Label::new());
    }
}
