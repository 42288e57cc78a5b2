//! Whole numbers as people write them: `1e8`, `1,000,000`, `10k`, `1.5億`, `1億5000万`, `10⁸`.

use crate::text::SUPERSCRIPTS;

/// Why some text is not a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Unreadable,
    /// `1,5` and `1.000` mean different things in different countries.
    Ambiguous,
    Fractional,
    Huge,
}

const GROUP_MARKS: [char; 4] = [',', '_', ' ', '\''];
const JAPANESE_COUNTERS: [char; 4] = ['回', '人', '個', '点'];

/// Multipliers as powers of ten. A word stands before its own beginnings.
const UNITS: [(&str, i64); 14] = [
    ("thousand", 3),
    ("million", 6),
    ("billion", 9),
    ("trillion", 12),
    ("k", 3),
    ("m", 6),
    ("b", 9),
    ("百万", 6),
    ("千万", 7),
    ("千億", 11),
    ("千", 3),
    ("万", 4),
    ("億", 8),
    ("兆", 12),
];

/// Reads text that [`fold`](super::query::fold) has evened out.
pub(crate) fn parse(text: &str) -> Result<i64, Fault> {
    let text = text.strip_suffix(JAPANESE_COUNTERS).unwrap_or(text).trim_end();
    match text.strip_prefix('-') {
        Some(digits) => magnitude(digits).map(|value| -value),
        None => magnitude(text.strip_prefix('+').unwrap_or(text)),
    }
}

fn magnitude(text: &str) -> Result<i64, Fault> {
    if let Some(power) = text.strip_prefix("10").and_then(written_power) {
        return scaled("1", power?);
    }
    if let Some((digits, power)) = text.split_once('e') {
        return scaled(digits, power.parse::<i32>().map_err(|_| Fault::Unreadable)?.into());
    }
    // Japanese adds up terms, each smaller than the unit before it: 1億5000万.
    let (mut rest, mut total, mut ceiling) = (text, 0i64, i64::MAX);
    loop {
        let is_figure = |c: char| c.is_ascii_digit() || c == '.' || GROUP_MARKS.contains(&c);
        let (digits, after) = rest.split_at(rest.find(|c| !is_figure(c)).unwrap_or(rest.len()));
        let &(unit, power) = match UNITS.iter().find(|(unit, _)| after.starts_with(unit)) {
            Some(found) => found,
            None if after.is_empty() => &("", 0),
            None => return Err(Fault::Unreadable),
        };
        if power == 0 && looks_like_dotted_thousands(digits) {
            return Err(Fault::Ambiguous);
        }
        let term = scaled(digits.trim(), power)?;
        // 1万5 is 10,005 in writing but 15,000 in speech.
        if ceiling < i64::MAX && (term >= ceiling || (power == 0 && term < 10)) {
            return Err(Fault::Unreadable);
        }
        total = total.checked_add(term).ok_or(Fault::Huge)?;
        (rest, ceiling) = (&after[unit.len()..], 10i64.pow(power as u32));
        if rest.is_empty() {
            return Ok(total);
        }
        if unit.is_ascii() {
            return Err(Fault::Unreadable);
        }
    }
}

/// The exponent in `^8` or `⁸`, if the text is one.
fn written_power(text: &str) -> Option<Result<i64, Fault>> {
    let plain = |c| SUPERSCRIPTS.iter().position(|&s| s == c).map(|d| char::from(b'0' + d as u8));
    let digits = match text.strip_prefix('^') {
        Some(digits) => digits.into(),
        None => text.chars().map(plain).collect::<Option<String>>().filter(|d| !d.is_empty())?,
    };
    Some(digits.parse::<i32>().map(i64::from).map_err(|_| Fault::Unreadable))
}

fn looks_like_dotted_thousands(digits: &str) -> bool {
    digits.split_once('.').is_some_and(|(whole, fraction)| {
        (1..=3).contains(&whole.len()) && !whole.starts_with('0') && fraction.len() == 3
    })
}

/// A decimal numeral times 10^`power`, in integer arithmetic so that nothing is rounded.
fn scaled(numeral: &str, power: i64) -> Result<i64, Fault> {
    let (whole, fraction) = numeral.split_once('.').unwrap_or((numeral, ""));
    let digits = numeral.replace(GROUP_MARKS, "").replace('.', "");
    if digits.is_empty() || !digits.bytes().all(|b| b.is_ascii_digit()) {
        return Err(Fault::Unreadable);
    }
    let mut groups = whole.split(GROUP_MARKS);
    let lead = groups.next().unwrap_or_default();
    let in_threes = (1..=3).contains(&lead.len())
        && !lead.starts_with('0')
        && groups.all(|group| group.len() == 3);
    if !fraction.bytes().all(|b| b.is_ascii_digit()) || (lead != whole && !in_threes) {
        return Err(Fault::Ambiguous);
    }
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(0);
    }
    let zeros = power + (digits.len() - significant.len()) as i64 - fraction.len() as i64;
    let zeros = u32::try_from(zeros).map_err(|_| Fault::Fractional)?;
    let significant: i64 = significant.parse().map_err(|_| Fault::Huge)?;
    10i64.checked_pow(zeros).and_then(|unit| significant.checked_mul(unit)).ok_or(Fault::Huge)
}
