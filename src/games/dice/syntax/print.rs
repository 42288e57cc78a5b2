//! The canonical spelling of a roll, which parses back to the same roll.

use std::fmt::{Display, Formatter, Result};

use super::{Burst, Comparison, Die, Expr, Faces, Form, Op, Pool, Test, Unary};

/// How tightly something binds: an operand binds tighter than its operator, or is bracketed.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Test,
    Sum,
    Product,
    Atom,
}

impl Op {
    fn binding(self) -> Binding {
        match self {
            Self::Compare(_) => Binding::Test,
            Self::Add | Self::Subtract => Binding::Sum,
            Self::Multiply | Self::DivideDown => Binding::Product,
            Self::DivideUp | Self::Min | Self::Max => Binding::Atom,
        }
    }

    fn sign(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::DivideDown | Self::DivideUp => "/",
            Self::Min | Self::Max => ",",
            Self::Compare(Comparison::Less) => "<",
            Self::Compare(Comparison::AtMost) => "<=",
            Self::Compare(Comparison::Equal) => "=",
            Self::Compare(Comparison::Unequal) => "<>",
            Self::Compare(Comparison::AtLeast) => ">=",
            Self::Compare(Comparison::Greater) => ">",
        }
    }
}

impl Expr {
    /// As an operand of something that binds as tightly as `outer`.
    fn inside(&self, outer: Option<Binding>) -> String {
        let text = self.to_string();
        let bracketed = match &self.form {
            Form::Chain(_, rest) if Some(rest[0].0.binding()) <= outer => true,
            // A comparison right after an explosion could be its trigger.
            _ => outer == Some(Binding::Test) && (text.ends_with('!') || text.ends_with("!o")),
        };
        if bracketed { format!("({text})") } else { text }
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match &self.form {
            Form::Number(number) => number.fmt(f),
            Form::Pool(pool) => pool.fmt(f),
            Form::Unary(Unary::Negate, inner) => {
                write!(f, "-{}", inner.inside(Some(Binding::Product)))
            }
            Form::Unary(Unary::Abs, inner) => write!(f, "abs({inner})"),
            Form::Chain(first, rest) => {
                let (open, outer, close) = match rest[0].0 {
                    Op::Min => ("min(", None, ")"),
                    Op::Max => ("max(", None, ")"),
                    Op::DivideUp => ("ceil(", Some(Binding::Product), ")"),
                    op => ("", Some(op.binding()), ""),
                };
                let mut text = String::from(open) + &first.inside(outer);
                for (op, operand) in rest {
                    text = text + op.sign() + &operand.inside(outer);
                }
                f.write_str(&(text + close))
            }
        }
    }
}

impl Display for Test {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write!(f, "{}{}", Op::Compare(self.0).sign(), self.1)
    }
}

impl Display for Faces {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let high = if self.high > self.low { format!("..{}", self.high) } else { String::new() };
        let weight = if self.weight > 1 { format!(":{}", self.weight) } else { String::new() };
        write!(f, "{}{high}{weight}", self.low)
    }
}

impl Display for Pool {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let count = self.count;
        match &self.die {
            Die::Roll(roll) => write!(f, "rep({count},{roll})")?,
            Die::Faces(all) => {
                let die = match all[..] {
                    [Faces::FUDGE] => "F".into(),
                    [Faces { low: 1, high, weight: 1 }] => high.to_string(),
                    _ => format!(
                        "{{{}}}",
                        all.iter().map(Faces::to_string).collect::<Vec<_>>().join(",")
                    ),
                };
                if count > 1 || die == "66" {
                    count.fmt(f)?;
                }
                write!(f, "d{die}")?;
            }
        }
        if let Some(reroll) = self.reroll {
            write!(f, "{}{}", if reroll.once { "ro" } else { "rr" }, reroll.test)?;
        }
        if let Some(explode) = self.explode {
            f.write_str(match explode.into {
                Burst::ExtraDice => "!",
                Burst::SameDie => "!!",
                Burst::OneExtraDie => "!o",
            })?;
            explode.trigger.map_or(Ok(()), |trigger| write!(f, "[{trigger}]"))?;
        }
        self.min.map_or(Ok(()), |min| write!(f, "min{min}"))?;
        self.max.map_or(Ok(()), |max| write!(f, "max{max}"))?;
        if let Some(keep) = self.keep {
            let (verb, end) =
                (if keep.drops { "d" } else { "k" }, if keep.highest { "h" } else { "l" });
            write!(f, "{verb}{end}{}", keep.dice)?;
        }
        self.success.map_or(Ok(()), |test| write!(f, "cs{test}"))
    }
}
