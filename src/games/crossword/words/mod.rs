//! Word lists: the built-in one, and the shape that it shares with the player's own.

pub mod hangul;
mod lexicon;

use std::sync::LazyLock;

pub use lexicon::{Lexicon, Pattern, fits};
use serde::{Deserialize, Serialize};

use crate::games::crossword::words::hangul::Spelling;

/// A longer meaning is cut to this many characters.
pub const LONGEST_MEANING: usize = 120;

const LIST: &str = include_str!("../../../../words/list.tsv");

/// How well known a word is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Beginner,
    Everyday,
    Familiar,
    Rare,
}

impl Tier {
    pub fn numbered(number: &str) -> Option<Self> {
        match number {
            "0" => Some(Self::Beginner),
            "1" => Some(Self::Everyday),
            "2" => Some(Self::Familiar),
            "3" => Some(Self::Rare),
            _ => None,
        }
    }
}

/// Either half may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Meaning {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub english: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub korean: String,
}

impl Meaning {
    pub fn is_empty(&self) -> bool {
        self.english.is_empty() && self.korean.is_empty()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub word: Spelling,
    pub tier: Tier,
    pub meaning: Meaning,
}

/// The built-in list, read on first use.
pub fn built_in() -> &'static Lexicon {
    static BUILT_IN: LazyLock<Lexicon> = LazyLock::new(read_built_in);
    &BUILT_IN
}

pub fn read_built_in() -> Lexicon {
    let entry = |line: &str| {
        let mut cells = line.split('\t');
        let (word, tier) = (cells.next()?.parse().ok()?, Tier::numbered(cells.next()?)?);
        let mut next = || cells.next().unwrap_or_default().to_owned();
        Some(Entry { word, tier, meaning: Meaning { english: next(), korean: next() } })
    };
    Lexicon::new(LIST.lines().filter_map(entry).collect())
}

/// `meaning` if it says anything, or else what the built-in list has for the word.
pub fn meaning_or_built_in(word: &Spelling, meaning: &Meaning) -> Meaning {
    let known = meaning.is_empty().then(|| built_in().find(word)).flatten();
    known.map_or(meaning, |entry| &entry.meaning).clone()
}
