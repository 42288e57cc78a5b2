//! Everything that rolls.

use korokoro_notation::{self as notation, Die, WrittenPool};
use num_traits::CheckedAdd;

use super::Checker;
use super::infer::{TRUTH, WHOLE};
use super::typed::{Type, Typed, convert};
use crate::Place;
use crate::error::{Checked, Error, Problem};
use crate::program::{
    Builtin, Comprehension, Construct, Entry, Expr, Kind, Number, Roll, Scalar, Term,
};
use crate::tree;

impl Checker<'_> {
    fn rolled(&mut self, construct: Construct, ty: Type, place: Place) -> Checked<Typed> {
        self.frame.seen.rolls += 1;
        Ok(self.typed(construct, ty, place))
    }

    pub fn chance(&mut self, chance: &tree::Expr, place: Place) -> Checked<Typed> {
        if let tree::Construct::Number(literal) = chance.construct
            && !(Number::ZERO..=Number::ONE).contains(&literal.value)
        {
            let percentage = self.source.text(chance.place) + "%";
            return Err(Problem::ChanceRange.at(chance.place).offer(percentage));
        }
        let chance = self.number(chance)?.into(Scalar::Fraction);
        self.rolled(Construct::Chance(chance), Type::one(TRUTH), place)
    }

    pub fn shuffle(&mut self, list: &tree::Expr, place: Place) -> Checked<Typed> {
        let Typed { expr, node } = self.list(list)?;
        self.rolled(Construct::Shuffle(expr), Type::list(node), place)
    }

    pub fn pick(&mut self, list: &tree::Expr, place: Place) -> Checked<Typed> {
        if let tree::Construct::List(entries) = &list.construct
            && entries.iter().any(|entry| entry.weight.is_some())
        {
            return self.pick_weighted(entries, list.place, place);
        }
        let Typed { expr, node } = self.list(list)?;
        self.rolled(Construct::Pick(expr), Type::one(node), place)
    }

    fn pick_weighted(
        &mut self,
        written: &[tree::Entry],
        list: Place,
        place: Place,
    ) -> Checked<Typed> {
        let (node, mut entries, mut percent) = (self.inference.node(None), Vec::new(), false);
        for entry in written {
            let draws = self.frame.seen.draws;
            let value = self.listed(entry, node)?;
            // It would look as if only the entry that is picked took its card.
            if self.frame.seen.draws != draws {
                return Err(Problem::RepeatedRoll.at(entry.value.place));
            }
            let weight = entry.weight.as_ref().map(|weight| self.number(weight)).transpose()?;
            percent |= entry.weight.as_ref().is_some_and(|weight| self.is_percentage(weight));
            entries.push(Entry { value, weight: weight.map(|weight| weight.expr) });
        }
        if let Some(total) =
            written_total(&entries).filter(|total| percent && *total != Number::ONE)
        {
            return Err(Problem::Percentages(total).at(list));
        }
        if entries
            .iter()
            .flat_map(|entry| &entry.weight)
            .any(|weight| weight.kind == Kind::FRACTION)
        {
            for entry in &mut entries {
                entry.weight = entry.weight.take().map(|weight| convert(weight, Scalar::Fraction));
            }
        }
        self.rolled(Construct::PickWeighted { entries, percent }, Type::one(node), place)
    }

    pub fn draw(
        &mut self,
        word: Place,
        deck: &tree::Expr,
        count: Option<&tree::Expr>,
        place: Place,
    ) -> Checked<Typed> {
        let Typed { expr, node } = self.list(deck)?;
        let (&Construct::Variable(slot), tree::Construct::Name(name)) =
            (&expr.construct, &deck.construct)
        else {
            return Err(Problem::NotADeck.at(deck.place).offer_at(word, "pick".into()));
        };
        if slot < self.frame.arguments {
            let problem = Problem::DrawFromArgument(self.source.spelling(name.place));
            return Err(problem.at(deck.place).offer_at(word, "pick".into()));
        }
        let count = count.map(|count| self.whole(count)).transpose()?;
        self.frame.seen.draws += 1;
        let ty = Type { is_list: count.is_some(), node };
        self.rolled(Construct::Draw(slot, count), ty, place)
    }

    pub fn pool(&mut self, dice: &tree::Expr, place: Place) -> Checked<Typed> {
        match &dice.construct {
            tree::Construct::Pool(pool) if pool.success.is_none() => self.roll(pool, true, place),
            tree::Construct::Pool(_) => Err(Problem::CountedPool.at(dice.place)),
            _ => Err(Problem::NotAPool.at(dice.place)),
        }
    }

    pub fn roll(
        &mut self,
        pool: &WrittenPool<tree::Expr>,
        is_list: bool,
        place: Place,
    ) -> Checked<Typed> {
        let (draws, mut rolling) = (self.frame.seen.draws, Vec::new());
        let die = if let Die::Roll(die) = &pool.die { Some(self.operand(die)?) } else { None };
        let number = |number: &notation::Number<tree::Expr>| match number {
            notation::Number::Literal(value) => Ok(whole_constant(*value, place)),
            notation::Number::Computed(expr) => {
                let rolls = self.frame.seen.rolls;
                let number = self.whole(expr)?;
                rolling.extend((self.frame.seen.rolls != rolls).then_some(number.place));
                Ok::<_, Box<Error>>(number)
            }
        };
        let mut roll: Roll = pool.try_map(number, |_| Ok(whole_constant(0, place)))?;
        self.frame.seen.dice += 1;

        if let Die::Faces(all) = &roll.die {
            let mut numbers = all
                .iter()
                .flat_map(|faces| [&faces.low, &faces.weight].into_iter().chain(&faces.high));
            if let Some(number) = numbers.find(|number| rolling.contains(&number.place)) {
                return Err(Problem::RollInFaces.at(number.place));
            }
        }
        let mut ty = Type { is_list, node: WHOLE };
        if let Some(die) = die {
            if self.frame.seen.draws != draws {
                return Err(Problem::DrawInRep.at(place));
            }
            if roll.keep.is_none() && roll.success.is_none() {
                ty.node = self.inference.number(&[die.node]);
                if die.scalar() == Scalar::Fraction {
                    let construct = self.repeated_fraction(roll.count, die.expr, is_list, place);
                    return self.rolled(construct, ty, place);
                }
            }
            roll.die = Die::Roll(die.into(Scalar::Whole));
        }
        self.rolled(Construct::Roll(roll.into()), ty, place)
    }

    /// A pool's dice are whole, so `rep(n, e)` of a fraction becomes `sum([e for _ in [0: n]])`.
    fn repeated_fraction(
        &mut self,
        count: Expr,
        value: Expr,
        is_list: bool,
        place: Place,
    ) -> Construct {
        let zeros = vec![Entry { value: whole_constant(0, place), weight: Some(count) }];
        let list = Expr::new(Construct::List(zeros), Kind::List(Scalar::Whole), place);
        let each = Comprehension { list, variable: self.temporary(), filter: None, value };
        let dice =
            Expr::new(Construct::Comprehension(each.into()), Kind::List(Scalar::Fraction), place);
        Construct::Builtin(if is_list { Builtin::Sort } else { Builtin::Sum }, vec![dice])
    }
}

fn whole_constant(value: i64, place: Place) -> Expr {
    Expr::new(Construct::Constant(value.into()), Kind::WHOLE, place)
}

/// The total of the weights, if the text alone gives it.
fn written_total(entries: &[Entry]) -> Option<Number> {
    entries.iter().try_fold(Number::ZERO, |total, entry| match entry.weight.as_deref() {
        _ if entry.value.kind.is_list() => None,
        Some(Term { construct: Construct::Constant(weight), .. }) => total.checked_add(weight),
        Some(_) => None,
        None => total.checked_add(&Number::ONE),
    })
}
