//! Hangul syllables, and words as runs of them.

use std::fmt::{self, Display, Write};
use std::ops::Deref;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub const SHORTEST: usize = 2;
pub const LONGEST: usize = 5;
/// Unicode lists every initial with every vowel and every final, in this order.
pub const SYLLABLES: usize = INITIALS.len() * VOWELS.len() * FINALS.len();

const INITIALS: [&str; 19] = [
    "g", "kk", "n", "d", "tt", "r", "m", "b", "pp", "s", "ss", "", "j", "jj", "ch", "k", "t", "p",
    "h",
];
const VOWELS: [&str; 21] = [
    "a", "ae", "ya", "yae", "eo", "e", "yeo", "ye", "o", "wa", "wae", "oe", "yo", "u", "wo", "we",
    "wi", "yu", "eu", "ui", "i",
];
const FINALS: [&str; 28] = [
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

/// The Revised Romanization of a syllable said on its own.
pub fn romanise(syllable: char) -> String {
    let (start, last) = (ordinal(syllable) / FINALS.len(), ordinal(syllable) % FINALS.len());
    [INITIALS[start / VOWELS.len()], VOWELS[start % VOWELS.len()], FINALS[last]].concat()
}

/// Two to five syllables. It sorts as a dictionary does.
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
    #[error("a word has fewer than {SHORTEST} syllables")]
    TooShort,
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
        if word.len() < SHORTEST { Err(Misspelt::TooShort) } else { Ok(word) }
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
