//! The letters of names. Unicode's tables are large, so a browser loads them only for a program
//! with others than English and Japanese ones. Until then such a letter is a stray character.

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

/// Kana and the usual kanji, none of which has a case.
fn is_japanese(character: char) -> bool {
    matches!(character, '々' | 'ぁ'..='ゖ' | 'ァ'..='ヺ' | 'ー' | '\u{4E00}'..='\u{9FFF}')
}

/// The tables, for a character that needs them.
fn tables_for(character: char) -> Option<&'static Unicode> {
    if character.is_ascii() || is_japanese(character) { None } else { unicode() }
}

pub(crate) fn starts_name(character: char) -> bool {
    let is_plain = || character.is_ascii_alphabetic() || character == '_' || is_japanese(character);
    tables_for(character).map_or_else(is_plain, |unicode| (unicode.starts)(character))
}

pub(crate) fn continues_name(character: char) -> bool {
    let is_plain = || character.is_ascii_digit() || starts_name(character);
    tables_for(character).map_or_else(is_plain, |unicode| (unicode.continues)(character))
}

pub(crate) fn lowercase(letters: &[char]) -> String {
    let mut word = String::new();
    for &letter in letters {
        match tables_for(letter) {
            Some(unicode) => (unicode.push_lowercase)(&mut word, letter),
            None => word.push(letter.to_ascii_lowercase()),
        }
    }
    word
}

#[test]
fn every_character_is_what_unicode_says() {
    for letter in char::MIN..=char::MAX {
        assert_eq!(starts_name(letter), letter == '_' || is_xid_start(letter), "{letter}");
        assert_eq!(continues_name(letter), is_xid_continue(letter), "{letter}");
        assert_eq!(lowercase(&[letter]), letter.to_lowercase().to_string());
    }
}
