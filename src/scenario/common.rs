//! The keys of every game.

use super::param::{Kind, Param};
use super::query::fold;
use super::{Error, text};
use crate::games::WORDS;
use crate::text::Lang;

/// The largest integer that JavaScript holds exactly.
pub(crate) const MAX_SAFE: i64 = (1 << 53) - 1;

pub(crate) const GAME: Param = Param::new("game", text::GAME, Kind::OneOf(&WORDS), WORDS[0].0);
pub(crate) const TRIALS: Param =
    Param::new("trials", text::TRIALS, Kind::Number(1, 1_000_000_000_000), "1000000");
pub(crate) const SEED: Param = Param::new("seed", text::SEED, Kind::Number(0, MAX_SAFE), "");
pub(crate) const VERSION: Param = Param::new("v", text::VERSION, Kind::Number(1, 1_000_000), "");
pub(crate) const LANG: Param = Param::new("lang", text::LANG, Kind::Text(read_lang), "");
pub(crate) const CHART: Param =
    Param::new("chart", text::CHART, Kind::Text(|id, _| Ok(fold(id))), "");
pub(crate) const EMBED: Param =
    Param::new("embed", text::EMBED, Kind::OneOf(&[("0", text::OFF), ("1", text::ON)]), "");
pub(crate) const THEME: Param = Param::new(
    "theme",
    text::THEME,
    Kind::OneOf(&[("light", text::LIGHT), ("dark", text::DARK)]),
    "",
);
pub(crate) const VIEW: Param = Param::new(
    "view",
    text::VIEW,
    Kind::OneOf(&[
        ("exactly", text::EXACTLY),
        ("at-least", text::AT_LEAST),
        ("at-most", text::AT_MOST),
    ]),
    "",
);

/// The keys that follow a game's own, in the order of a canonical link.
pub(crate) const AFTER_GAME: [&Param; 8] =
    [&TRIALS, &SEED, &VERSION, &CHART, &VIEW, &LANG, &THEME, &EMBED];

/// The keys that describe the reader and not the game.
pub(crate) const READER: [&str; 3] = [LANG.key, THEME.key, EMBED.key];

fn read_lang(typed: &str, lang: Lang) -> Result<String, Error> {
    match Lang::from_tag(&fold(typed)) {
        Some(Lang::En) => Ok("en".into()),
        Some(Lang::Ja) => Ok("ja".into()),
        None => {
            let allowed = Kind::OneOf(&[("en", text::LANG), ("ja", text::LANG)]);
            Err(LANG.refuse(&allowed, text::NOT_A_WORD, typed, lang))
        }
    }
}
