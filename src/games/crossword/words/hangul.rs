//! Hangul syllables, and words as runs of them.

use std::fmt::{self, Display, Write};
use std::ops::Deref;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Of a word that others cross. A list may hold shorter ones.
pub const SHORTEST: usize = 2;
pub const LONGEST: usize = 5;
/// Unicode lists every initial with every vowel and every final, in this order.
pub const SYLLABLES: usize = INITIALS.len() * VOWELS.len() * FINALS.len();

pub(super) const INITIALS: [&str; 19] = [
    "g", "kk", "n", "d", "tt", "r", "m", "b", "pp", "s", "ss", "", "j", "jj", "ch", "k", "t", "p",
    "h",
];
pub(super) const VOWELS: [&str; 21] = [
    "a", "ae", "ya", "yae", "eo", "e", "yeo", "ye", "o", "wa", "wae", "oe", "yo", "u", "wo", "we",
    "wi", "yu", "eu", "ui", "i",
];
pub(super) const FINALS: [&str; 28] = [
    "", "k", "k", "k", "n", "n", "n", "t", "l", "k", "m", "l", "l", "l", "p", "l", "m", "p", "p",
    "t", "t", "ng", "t", "t", "k", "t", "p", "t",
];

pub fn is_syllable(c: char) -> bool {
    matches!(c, '가'..='힣')
}

/// A syllable's place among all [`SYLLABLES`].
pub fn ordinal(syllable: char) -> usize {
    (syllable as usize).saturating_sub('가' as usize) % SYLLABLES
}

/// The numbers of a syllable's initial, vowel and final.
pub(super) fn parts(syllable: char) -> [usize; 3] {
    let start = ordinal(syllable) / FINALS.len();
    [start / VOWELS.len(), start % VOWELS.len(), ordinal(syllable) % FINALS.len()]
}

pub(super) fn join([initial, vowel, last]: [usize; 3]) -> char {
    let ordinal = (initial * VOWELS.len() + vowel) * FINALS.len() + last;
    char::from_u32('가' as u32 + ordinal as u32).unwrap_or('가')
}

/// The 초성: ㅎ for 학.
pub fn initial(syllable: char) -> Option<char> {
    let letter = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ".chars().nth(parts(syllable)[0]);
    if is_syllable(syllable) { letter } else { None }
}

/// The Revised Romanization of a syllable said on its own.
pub fn romanise(syllable: char) -> String {
    let [initial, vowel, last] = parts(syllable);
    [INITIALS[initial], VOWELS[vowel], FINALS[last]].concat()
}

/// One to five syllables. It sorts as a dictionary does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Spelling {
    syllables: [char; LONGEST],
    length: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misspelt {
    #[error("a word is not all Hangul")]
    NotHangul,
    #[error("a word has more than {LONGEST} syllables")]
    TooLong,
}

impl Spelling {
    /// Whether both hold the same two syllables in a row, as 사회주의 and 민주주의 do.
    pub fn echoes(&self, other: &Self) -> bool {
        self.windows(2).any(|own| other.windows(2).any(|others| own == others))
    }

    pub fn romanised(&self) -> String {
        self.iter().map(|syllable| romanise(*syllable)).collect::<Vec<_>>().join("-")
    }
}

impl Deref for Spelling {
    type Target = [char];

    fn deref(&self) -> &[char] {
        &self.syllables[..self.length.into()]
    }
}

impl FromStr for Spelling {
    type Err = Misspelt;

    fn from_str(text: &str) -> Result<Self, Misspelt> {
        if text.is_empty() || !text.chars().all(is_syllable) {
            return Err(Misspelt::NotHangul);
        }
        let mut word = Self { syllables: ['\0'; LONGEST], length: 0 };
        for syllable in text.chars() {
            *word.syllables.get_mut(usize::from(word.length)).ok_or(Misspelt::TooLong)? = syllable;
            word.length += 1;
        }
        Ok(word)
    }
}

impl TryFrom<String> for Spelling {
    type Error = Misspelt;

    fn try_from(text: String) -> Result<Self, Misspelt> {
        text.parse()
    }
}

impl From<Spelling> for String {
    fn from(word: Spelling) -> Self {
        word.to_string()
    }
}

impl Display for Spelling {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|syllable| formatter.write_char(*syllable))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn syllables_are_romanised_as_they_sound_alone() {
        let romanised = |word: &str| word.parse::<Spelling>().unwrap().romanised();
        assert_eq!(romanised("가격표"), "ga-gyeok-pyo");
        assert_eq!(romanised("꽹과리"), "kkwaeng-gwa-ri");
        assert_eq!(romanised("닭의꽃잎힣"), "dak-ui-kkot-ip-hit");
    }
}
