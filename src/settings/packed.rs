//! A program's text in a link: raw DEFLATE, in base64url without padding.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use korokoro_base::lazy;
use korokoro_language::limits::CHARACTERS;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

pub(crate) const RULES: &str = "rules";
pub(crate) const PACKED: &str = "packed";

const LEVEL: u8 = 9;
/// The most that a program can have.
const MOST_BYTES: usize = CHARACTERS * char::MAX_LEN_UTF8;

/// A text that is too long to be unpacked is not packed.
pub(super) fn pack(text: &str) -> Option<String> {
    let deflate = lazy!(packing, compress_to_vec as fn(&[u8], u8) -> Vec<u8>)?;
    let deflated = (text.len() <= MOST_BYTES).then(|| deflate(text.as_bytes(), LEVEL))?;
    Some(URL_SAFE_NO_PAD.encode(deflated))
}

pub(super) fn unpack(packed: &str) -> Option<String> {
    lazy!(unpacking, inflate as fn(&str) -> Option<String>)?(packed)
}

fn inflate(packed: &str) -> Option<String> {
    let mut digits = packed.to_owned();
    // Mail breaks long lines, and some encoders pad.
    digits.retain(|digit| !digit.is_whitespace() && digit != '=');
    let bytes = URL_SAFE_NO_PAD.decode(digits).ok()?;
    String::from_utf8(decompress_to_vec_with_limit(&bytes, MOST_BYTES).ok()?).ok()
}
