//! The built-in functions: their names, and the kinds that they take and give.

use super::Checker;
use super::infer::WHOLE;
use super::typed::{Type, Typed, common, convert};
use crate::Place;
use crate::error::{Checked, Problem};
use crate::program::{Builtin, Construct, Expr, Kind, Scalar};
use crate::tree;

pub(crate) struct Signature {
    usage: &'static str,
    /// The fewest arguments, and the most.
    arguments: (usize, usize),
    meaning: Meaning,
}

impl Signature {
    pub fn name(&self) -> &'static str {
        self.usage.split('(').next().unwrap_or_default()
    }
}

#[derive(Clone, Copy)]
enum Meaning {
    Plain(Builtin),
    Chance,
    Pick,
    Shuffle,
    Draw,
    Pool,
    /// The parser reads `rep` as dice.
    Rep,
}

const MANY: usize = usize::MAX;

const fn plain(usage: &'static str, least: usize, most: usize, builtin: Builtin) -> Signature {
    Signature { usage, arguments: (least, most), meaning: Meaning::Plain(builtin) }
}

pub(crate) const BUILTINS: [Signature; 24] = [
    plain("floor(x)", 1, 1, Builtin::Floor),
    plain("ceil(x)", 1, 1, Builtin::Ceil),
    plain("round(x)", 1, 1, Builtin::Round),
    plain("abs(x)", 1, 1, Builtin::Abs),
    plain("min(a, b, …)", 1, MANY, Builtin::Min),
    plain("max(a, b, …)", 1, MANY, Builtin::Max),
    plain("len(list)", 1, 1, Builtin::Len),
    plain("sum(list)", 1, 1, Builtin::Sum),
    plain("count(list, x)", 2, 2, Builtin::Count),
    plain("sort(list)", 1, 1, Builtin::Sort),
    plain("reverse(list)", 1, 1, Builtin::Reverse),
    plain("unique(list)", 1, 1, Builtin::Unique),
    plain("highest(list, k)", 2, 2, Builtin::Highest),
    plain("lowest(list, k)", 2, 2, Builtin::Lowest),
    plain("sets(list)", 1, 1, Builtin::Sets),
    plain("straight(list)", 1, 1, Builtin::Straight),
    plain("join(a, b, …)", 1, MANY, Builtin::Join),
    plain("without(a, b)", 2, 2, Builtin::Without),
    Signature { usage: "chance(p)", arguments: (1, 1), meaning: Meaning::Chance },
    Signature { usage: "pick(list)", arguments: (1, 1), meaning: Meaning::Pick },
    Signature { usage: "shuffle(list)", arguments: (1, 1), meaning: Meaning::Shuffle },
    Signature { usage: "draw(deck, n)", arguments: (1, 2), meaning: Meaning::Draw },
    Signature { usage: "pool(3d6)", arguments: (1, 1), meaning: Meaning::Pool },
    Signature { usage: "rep(n, roll)", arguments: (2, 2), meaning: Meaning::Rep },
];

/// Checked arguments, and the type of the result.
type Applied = Checked<(Vec<Expr>, Type)>;

impl Checker<'_> {
    pub fn builtin(
        &mut self,
        name: Place,
        arguments: &[tree::Expr],
        place: Place,
    ) -> Checked<Typed> {
        let key = self.source.key(name);
        let Some(signature) = BUILTINS.iter().find(|signature| signature.name() == key) else {
            return Err(self.unknown_function(place, name, arguments));
        };
        let (least, most) = signature.arguments;
        if !(least..=most).contains(&arguments.len()) {
            let error = Problem::Arguments(signature.usage.into()).at(place);
            let [first, .., last] = arguments else { return Err(error) };
            let all = first.place.to(last.place);
            return Err(error.offer_at(all, format!("[{}]", self.source.text(all))));
        }
        let first = &arguments[0];
        match signature.meaning {
            Meaning::Plain(builtin @ (Builtin::Floor | Builtin::Ceil | Builtin::Round)) => {
                self.rounding(builtin, first, place)
            }
            Meaning::Plain(Builtin::Without) => self.without(first, &arguments[1], place),
            Meaning::Plain(builtin) => {
                let (arguments, ty) = self.apply(builtin, arguments)?;
                Ok(self.typed(Construct::Builtin(builtin, arguments), ty, place))
            }
            Meaning::Chance => self.chance(first, place),
            Meaning::Pick => self.pick(first, place),
            Meaning::Shuffle => self.shuffle(first, place),
            Meaning::Draw => self.draw(name, first, arguments.get(1), place),
            Meaning::Pool | Meaning::Rep => self.pool(first, place),
        }
    }

    fn apply(&mut self, builtin: Builtin, arguments: &[tree::Expr]) -> Applied {
        let several = arguments.len() > 1;
        match builtin {
            Builtin::Abs => self.of_numbers(arguments),
            Builtin::Min | Builtin::Max if several => self.of_numbers(arguments),
            Builtin::Join => self.join(arguments),
            _ => self.of_list(builtin, arguments),
        }
    }

    fn rounding(
        &mut self,
        builtin: Builtin,
        argument: &tree::Expr,
        place: Place,
    ) -> Checked<Typed> {
        let was_rounded = std::mem::replace(&mut self.frame.rounded, true);
        let value = self.operand(argument)?;
        self.frame.rounded = was_rounded;
        let construct = match value.scalar() {
            Scalar::Fraction => Construct::Builtin(builtin, vec![value.expr]),
            _ => value.expr.into_construct(),
        };
        Ok(self.typed(construct, Type::one(WHOLE), place))
    }

    fn of_numbers(&mut self, arguments: &[tree::Expr]) -> Applied {
        let (mut numbers, mut sources) = (Vec::new(), Vec::new());
        for argument in arguments {
            let number = self.operand(argument)?;
            sources.push(number.node);
            numbers.push(number.expr);
        }
        let node = self.inference.number(&sources);
        let scalar = self.solution.scalar(node);
        Ok((numbers.into_iter().map(|number| convert(number, scalar)).collect(), Type::one(node)))
    }

    fn of_list(&mut self, builtin: Builtin, arguments: &[tree::Expr]) -> Applied {
        let list = self.list(&arguments[0])?;
        let same = list.ty();
        Ok(match builtin {
            Builtin::Min | Builtin::Max | Builtin::Sum => {
                let list = self.countable(list, true)?;
                (vec![list.expr], Type::one(self.inference.number(&[list.node])))
            }
            Builtin::Count => {
                let value = self.expr(&arguments[1])?;
                self.agree(&value, Type::one(list.node))?;
                self.note_comparison(&arguments[1], list.node);
                let scalar = common(&list, &value);
                (vec![list.into(scalar), value.into(scalar)], Type::one(WHOLE))
            }
            Builtin::Straight => {
                self.agree(&list, Type::list(WHOLE))?;
                (vec![list.into(Scalar::Whole)], Type::one(WHOLE))
            }
            Builtin::Highest | Builtin::Lowest => {
                (vec![list.expr, self.whole(&arguments[1])?], same)
            }
            Builtin::Len => (vec![list.expr], Type::one(WHOLE)),
            Builtin::Sets => (vec![list.expr], Type::list(WHOLE)),
            _ => (vec![list.expr], same),
        })
    }

    fn join(&mut self, arguments: &[tree::Expr]) -> Applied {
        let (node, mut parts) = (self.inference.node(None), Vec::new());
        for argument in arguments {
            let part = self.expr(argument)?;
            parts.push(self.gather(part, node)?);
        }
        Ok((parts, Type::list(node)))
    }

    fn without(&mut self, all: &tree::Expr, unwanted: &tree::Expr, place: Place) -> Checked<Typed> {
        let (all, unwanted) = (self.expr(all)?, self.expr(unwanted)?);
        self.agree(&unwanted, Type { node: all.node, ..unwanted.ty() })?;
        let (node, own, scalar) = (all.node, all.scalar(), common(&all, &unwanted));
        let construct =
            Construct::Builtin(Builtin::Without, vec![all.into(scalar), unwanted.into(scalar)]);
        Ok(Typed { expr: convert(Expr::new(construct, Kind::List(scalar), place), own), node })
    }
}
