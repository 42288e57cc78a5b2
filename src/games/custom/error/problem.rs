//! What is found before running.

use korokoro_language::{Problem, Shape, limits};

use super::text;
use crate::settings::{Style, excerpt};
use crate::text::{Lang, Say, Text, say};

impl Say for Shape {
    fn say(&self, lang: Lang) -> String {
        let words = match self {
            Self::Number => text::A_NUMBER,
            Self::Truth => text::A_TRUTH,
            Self::Text => text::A_TEXT,
            Self::Single => text::A_SINGLE,
            Self::Numbers => text::NUMBERS,
            Self::Truths => text::TRUTHS,
            Self::Texts => text::TEXTS,
            Self::List => text::A_LIST,
        };
        words.say(lang)
    }
}

pub(super) fn in_words(problem: &Problem, lang: Lang) -> String {
    let plain = |sentence: Text| sentence.say(lang);
    let about = |sentence: Text, word: &str| say!(lang, sentence, word = excerpt(word));
    let past = |sentence: Text, limit: usize| say!(lang, sentence, limit = limit);
    let guessing = |sentence: Text, name: &str, nearest: &Option<String>| {
        let guess = nearest.as_ref().map(|nearest| about(text::DID_YOU_MEAN, nearest));
        lang.sentences(&[about(sentence, name), guess.unwrap_or_default()])
    };
    match problem {
        Problem::TooLong => past(text::TOO_LONG, limits::CHARACTERS),
        Problem::TooDeep => past(text::TOO_DEEP, limits::NESTING),
        Problem::TooLarge => plain(text::TOO_LARGE),
        Problem::TooManySeries => past(text::TOO_MANY_SERIES, limits::SERIES),
        Problem::TooManyParams => past(text::TOO_MANY_PARAMS, limits::PARAMS),
        Problem::NumberTooLarge => plain(text::NUMBER_TOO_LARGE),

        Problem::Dice(problem) => problem.say(lang),
        Problem::StrayCharacter => plain(text::STRAY),
        Problem::UnclosedText => plain(text::UNCLOSED_TEXT),
        Problem::ReservedInText => plain(text::RESERVED_IN_TEXT),
        Problem::Unclosed(closer) => about(text::UNCLOSED, closer),
        Problem::Expected(sign) => about(text::EXPECTED, sign),
        Problem::ExpectedValue => plain(text::EXPECTED_VALUE),
        Problem::ExpectedName => plain(text::EXPECTED_NAME),
        Problem::ExpectedText => plain(text::EXPECTED_TEXT),
        Problem::ExpectedStatement => plain(text::EXPECTED_STATEMENT),
        Problem::ExpectedEnd => plain(text::EXPECTED_END),
        Problem::ReservedWord(word) => about(text::RESERVED_WORD, word),
        Problem::TwoSpellings(first, second) => {
            say!(lang, text::TWO_SPELLINGS, first = excerpt(first), second = excerpt(second))
        }
        Problem::IfWithoutElse => plain(text::IF_WITHOUT_ELSE),
        Problem::AssignmentInValue => plain(text::ASSIGNMENT_IN_VALUE),
        Problem::ChainedComparison => plain(text::CHAINED_COMPARISON),
        Problem::ChainedPower => plain(text::CHAINED_POWER),

        Problem::Foreign(ours) => about(text::FOREIGN, ours),
        Problem::DoubleSlash => plain(text::DOUBLE_SLASH),
        Problem::Braces => about(text::BRACES, "{ }"),
        Problem::Declaration => plain(text::DECLARATION),
        Problem::Increment => plain(text::INCREMENT),
        Problem::Conditional => about(text::CONDITIONAL, "if c { a } else { b }"),
        Problem::Method => plain(text::METHOD),
        Problem::Thousands => plain(text::THOUSANDS),
        Problem::RangeFunction => plain(text::RANGE_FUNCTION),
        Problem::MissingOperator => plain(text::MISSING_OPERATOR),
        Problem::DiceNumber => plain(text::DICE_NUMBER),
        Problem::ListArithmetic => plain(text::LIST_ARITHMETIC),
        Problem::NestedList => plain(text::NESTED_LIST),
        Problem::IndexFromOne => plain(text::INDEX_FROM_ONE),
        Problem::NotOneName => plain(text::NOT_ONE_NAME),
        Problem::UnusedResult => plain(text::UNUSED_RESULT),
        Problem::NeedlessCall => plain(text::NEEDLESS_CALL),
        Problem::TotalForList => plain(text::TOTAL_FOR_LIST),

        Problem::OnlyAtTop("show") => plain(text::SHOW_AT_TOP),
        Problem::OnlyAtTop(word) => about(text::ONLY_AT_TOP, word),
        Problem::OnlyInLoop(word) => about(text::ONLY_IN_LOOP, word),
        Problem::OnlyInFunction => plain(text::ONLY_IN_FUNCTION),
        Problem::NotInFunction(word) => about(text::NOT_IN_FUNCTION, word),
        Problem::SecondTitle => plain(text::SECOND_TITLE),
        Problem::NoShow => plain(text::NO_SHOW),

        Problem::ParamLiteral => plain(text::PARAM_LITERAL),
        Problem::ParamWords => plain(text::PARAM_WORDS),
        Problem::ParamDefault => plain(text::PARAM_DEFAULT),
        Problem::ParamStep => plain(text::PARAM_STEP),
        Problem::ParamKey(name) => about(text::PARAM_KEY, name),
        Problem::AssignsParam(name) => about(text::ASSIGNS_PARAM, name),

        Problem::DefinedTwice(name) => about(text::DEFINED_TWICE, name),
        Problem::UnknownName { name, nearest } => guessing(text::UNKNOWN_NAME, name, nearest),
        Problem::UnknownFunction { name, nearest } => {
            guessing(text::UNKNOWN_FUNCTION, name, nearest)
        }
        Problem::MaybeUnset(name) => about(text::MAYBE_UNSET, name),
        Problem::HiddenFromFunction(name) => about(text::HIDDEN_FROM_FUNCTION, name),
        Problem::Recursion(name) => about(text::RECURSION, name),
        Problem::MissingReturn(name) => about(text::MISSING_RETURN, name),
        Problem::Arguments(usage) => about(text::ARGUMENTS, usage),

        Problem::Mismatch { expected, found } => {
            say!(lang, text::MISMATCH, expected = expected, found = found)
        }
        Problem::VariableKind { name, holds, found } => {
            say!(lang, text::VARIABLE_KIND, word = excerpt(name), holds = holds, found = found)
        }
        Problem::NotACondition(found) => say!(lang, text::NOT_A_CONDITION, found = found),
        Problem::ShowsList => plain(text::SHOWS_LIST),
        Problem::TextNeverOccurs(text) => about(text::TEXT_NEVER_OCCURS, text),

        Problem::DiceInDividend => plain(text::DICE_IN_DIVIDEND),
        Problem::ChanceRange => plain(text::CHANCE_RANGE),
        Problem::RepeatedRoll => plain(text::REPEATED_ROLL),
        Problem::WeightOutsidePick => plain(text::WEIGHT_OUTSIDE_PICK),
        Problem::Percentages(total) => about(text::PERCENTAGES, &Style::Percent.spell(total)),
        Problem::NotAPool => plain(text::NOT_A_POOL),
        Problem::CountedPool => plain(text::COUNTED_POOL),
        Problem::RollInFaces => plain(text::ROLL_IN_FACES),
        Problem::DrawInRep => plain(text::DRAW_IN_REP),
        Problem::NotADeck => plain(text::NOT_A_DECK),
        Problem::DrawFromArgument(name) => about(text::DRAW_FROM_ARGUMENT, name),

        Problem::MisplacedChoose => plain(text::MISPLACED_CHOOSE),
        Problem::NoGoal => plain(text::NO_GOAL),
        Problem::SecondGoal => plain(text::SECOND_GOAL),
        Problem::NoChoice => plain(text::NO_CHOICE),
        Problem::GivenWithChoice => plain(text::GIVEN_WITH_CHOICE),
    }
}
