//! A roll in words, so that the reader can see how it was understood.

use super::syntax::{Burst, Comparison, Die, Expr, Faces, Form, Op, Pool, Test, Unary};
use super::text;
use crate::text::{Lang, Say, Text, say};

impl Say for Expr {
    fn say(&self, lang: Lang) -> String {
        // Words have no precedence, so every inner calculation is bracketed.
        let operand = |expr: &Self| match expr.form {
            Form::Chain(..) => say!(lang, text::BRACKETS, a = expr.say(lang)),
            Form::Pool(ref pool) if pool.success.is_some() => {
                say!(lang, text::BRACKETS, a = pool.say(lang))
            }
            _ => expr.say(lang),
        };
        match &self.form {
            Form::Number(number) => number.say(lang),
            Form::Pool(pool) => pool.say(lang),
            Form::Unary(Unary::Negate, inner) => say!(lang, text::NEGATE, a = operand(inner)),
            Form::Unary(Unary::Abs, inner) => say!(lang, text::ABS, a = operand(inner)),
            Form::Chain(first, rest) => rest.iter().fold(operand(first), |a, (op, next)| {
                let (words, b) = match *op {
                    Op::Add => (text::PLUS, operand(next)),
                    Op::Subtract => (text::MINUS, operand(next)),
                    Op::Multiply => (text::TIMES, operand(next)),
                    Op::DivideDown => (text::DIVIDE_DOWN, operand(next)),
                    Op::DivideUp => (text::DIVIDE_UP, operand(next)),
                    Op::Min => (text::LOWER_OF, operand(next)),
                    Op::Max => (text::HIGHER_OF, operand(next)),
                    Op::Compare(comparison) => {
                        (text::WHETHER, say!(lang, comparison.words(), b = operand(next)))
                    }
                };
                say!(lang, words, a = a, b = b)
            }),
        }
    }
}

impl Comparison {
    fn words(self) -> Text {
        match self {
            Self::Less => text::LESS,
            Self::AtMost => text::AT_MOST,
            Self::Equal => text::EQUAL,
            Self::Unequal => text::UNEQUAL,
            Self::AtLeast => text::AT_LEAST,
            Self::Greater => text::GREATER,
        }
    }
}

impl Say for Test {
    fn say(&self, lang: Lang) -> String {
        say!(lang, self.0.words(), b = self.1)
    }
}

impl Say for Faces {
    fn say(&self, lang: Lang) -> String {
        let faces = if self.low == self.high { text::ONE_FACE } else { text::FACE_RANGE };
        let faces = say!(lang, faces, low = self.low, high = self.high);
        if self.weight == 1 {
            faces
        } else {
            say!(lang, text::WEIGHTED, faces = faces, weight = self.weight)
        }
    }
}

impl Say for Pool {
    fn say(&self, lang: Lang) -> String {
        let n = self.count;
        let mut dice = match &self.die {
            Die::Roll(roll) => say!(lang, text::REPEATS, n = n, roll = roll.say(lang)),
            Die::Faces(all) => match all[..] {
                [Faces { low: 1, high, weight: 1 }] => say!(lang, text::SIDED, n = n, sides = high),
                _ => {
                    let faces: Vec<_> = all.iter().map(|faces| faces.say(lang)).collect();
                    say!(lang, text::FACED, n = n, faces = faces.join(text::FACE_GAP.of(lang)))
                }
            },
        };
        let mut steps = Vec::new();
        if let Some(reroll) = self.reroll {
            steps.push(say!(
                lang,
                if reroll.once { text::REROLL_ONCE } else { text::REROLL },
                test = reroll.test
            ));
        }
        if let Some((burst, trigger)) = self.explosion() {
            let words = match burst {
                Burst::ExtraDice => text::EXPLODE,
                Burst::SameDie => text::COMPOUND,
                Burst::OneExtraDie => text::EXPLODE_ONCE,
            };
            steps.push(say!(lang, words, test = trigger));
        }
        steps.extend(self.min.map(|n| say!(lang, text::RAISE, n = n)));
        steps.extend(self.max.map(|n| say!(lang, text::LOWER, n = n)));
        if let Some(keep) = self.keep {
            let end = if keep.highest { text::HIGHEST } else { text::LOWEST };
            steps.push(say!(
                lang,
                if keep.drops { text::DROP } else { text::KEEP },
                end = end,
                n = keep.dice
            ));
        }
        let single = n == 1 && self.explode.is_none();
        if !steps.is_empty() {
            dice = say!(
                lang,
                text::WITH_STEPS,
                dice = dice,
                steps = steps.join(text::STEP_GAP.of(lang))
            );
        }
        match self.success {
            Some(test) => say!(lang, text::COUNTED, dice = dice, test = test),
            None if single => dice,
            None => say!(lang, text::SUMMED, dice = dice),
        }
    }
}

/// For `5d10>=8`, which tests the total though 8 is also a face: `5d10cs>=8`.
pub(super) fn as_successes(roll: &Expr) -> Option<Expr> {
    let Form::Chain(first, rest) = &roll.form else { return None };
    let (Form::Pool(pool), [(Op::Compare(comparison), Expr { form: Form::Number(bound), .. })]) =
        (&first.form, &rest[..])
    else {
        return None;
    };
    let Die::Faces(all) = &pool.die else { return None };
    let is_face = all.iter().any(|faces| (faces.low..=faces.high).contains(bound));
    let counting =
        Pool { success: Some(Test(*comparison, *bound).inclusive()), ..(**pool).clone() };
    let applies = is_face && pool.count > 1 && pool.success.is_none();
    applies.then(|| Expr { form: Form::Pool(counting.into()), place: roll.place.clone() })
}
