//! A program's characters, as typed and evened out.

use korokoro_base::fold::fold_char;

use crate::{Place, letters};

pub(crate) struct Source {
    pub typed: Vec<char>,
    /// Folded one for one, so that places hold in both.
    folded: Vec<char>,
}

impl Source {
    pub fn new(text: &str) -> Self {
        let typed: Vec<char> = text.chars().collect();
        let mut folded = Vec::with_capacity(typed.len());
        for &character in &typed {
            folded.push(match character {
                '\n' | '\r' => '\n',
                'ー' | 'ｰ' if folded.last().is_some_and(|&last| is_kana(last)) => character,
                _ => fold_char(character),
            });
        }
        Self { typed, folded }
    }

    pub fn len(&self) -> usize {
        self.typed.len()
    }

    /// The folded character at an index. The text ends as a line does.
    pub fn at(&self, index: usize) -> char {
        self.folded.get(index).copied().unwrap_or('\n')
    }

    pub fn has(&self, start: usize, text: &str) -> bool {
        text.chars().zip(start..).all(|(character, index)| self.at(index) == character)
    }

    /// The end of the run of folded characters that pass `test`.
    pub fn skip(&self, start: usize, test: fn(char) -> bool) -> usize {
        start + self.folded.iter().skip(start).take_while(|&&character| test(character)).count()
    }

    pub fn line_start(&self, index: usize) -> usize {
        self.folded[..index].iter().rposition(|&character| character == '\n').map_or(0, |at| at + 1)
    }

    pub fn line_end(&self, index: usize) -> usize {
        self.skip(index, |character| character != '\n')
    }

    /// The spaces that begin the line of an index.
    pub fn indent(&self, index: usize) -> Place {
        let start = self.line_start(index);
        (start..self.skip(start, |character| character == ' ')).into()
    }

    /// As typed.
    pub fn text(&self, place: Place) -> String {
        self.typed[place.range()].iter().collect()
    }

    /// With its width evened out, but not its letter case.
    pub fn spelling(&self, place: Place) -> String {
        let cased = |index: usize| match self.typed[index] {
            'A'..='Z' | 'Ａ'..='Ｚ' => self.folded[index].to_ascii_uppercase(),
            _ => self.folded[index],
        };
        place.range().map(cased).collect()
    }

    /// What all spellings of a word have in common.
    pub fn key(&self, place: Place) -> String {
        letters::lowercase(&self.folded[place.range()])
    }
}

fn is_kana(character: char) -> bool {
    matches!(character, 'ぁ'..='ゟ' | 'ァ'..='ヺ' | 'ー'..='ヿ' | 'ㇰ'..='ㇿ' | 'ｦ'..='ﾟ')
}
