//! The letters of names. Unicode's tables are large, so a browser loads them only for a program
//! that needs them. Until then such a letter is a stray character.

use korokoro_base::lazy;
use unicode_ident::{is_xid_continue, is_xid_start};

struct Unicode {
    starts: fn(char) -> bool,
    continues: fn(char) -> bool,
    push_lowercase: fn(&mut String, char),
}

fn unicode() -> Option<&'static Unicode> {
    const UNICODE: &Unicode = &Unicode {
        starts: is_xid_start,
        continues: is_xid_continue,
        push_lowercase: |word, letter| word.extend(letter.to_lowercase()),
    };
    lazy!(unicode, UNICODE as &'static Unicode)
}

pub(crate) fn starts_name(character: char) -> bool {
    matches!(character, 'a'..='z' | 'A'..='Z' | '_')
        || !character.is_ascii() && unicode().is_some_and(|unicode| (unicode.starts)(character))
}

pub(crate) fn continues_name(character: char) -> bool {
    matches!(character, 'a'..='z' | 'A'..='Z' | '_' | '0'..='9')
        || !character.is_ascii() && unicode().is_some_and(|unicode| (unicode.continues)(character))
}

pub(crate) fn lowercase(letters: &[char]) -> String {
    let mut word = String::new();
    for &letter in letters {
        match (!letter.is_ascii()).then(unicode).flatten() {
            Some(unicode) => (unicode.push_lowercase)(&mut word, letter),
            None => word.push(letter.to_ascii_lowercase()),
        }
    }
    word
}
