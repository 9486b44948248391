//! Word lists: the built-in one, and the shape that it shares with the player's own.

pub mod hangul;
pub mod keyboard;
mod lexicon;
pub mod memory;
mod topic;

use std::borrow::Cow;
use std::cmp::Ordering;
use std::sync::{LazyLock, OnceLock};

use hangul::Spelling;
pub use lexicon::{Lexicon, Pattern, fits};
use serde::{Deserialize, Serialize};
pub use topic::Topic;

/// A longer meaning in the player's list is cut to this many characters.
pub const LONGEST_MEANING: usize = 120;

const LIST: &str = include_str!("../../../../words/list.tsv");
const EXAMPLES: &str = include_str!("../../../../words/examples.tsv");
const RIVALS: &str = include_str!("../../../../words/rivals.tsv");

/// How well known a word is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Beginner,
    Everyday,
    Familiar,
    Rare,
}

impl Tier {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Everyday, Self::Familiar, Self::Rare];

    pub fn numbered(number: &str) -> Option<Self> {
        Self::ALL.get(number.parse::<usize>().ok()?).copied()
    }
}

/// Either half may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Meaning {
    #[serde(skip_serializing_if = "str::is_empty")]
    pub english: Cow<'static, str>,
    #[serde(skip_serializing_if = "str::is_empty")]
    pub korean: Cow<'static, str>,
}

impl Meaning {
    pub fn is_empty(&self) -> bool {
        self.english.is_empty() && self.korean.is_empty()
    }

    /// This if it says anything, or else what the built-in list has for the word.
    pub fn or_built_in(&self, word: &Spelling) -> Self {
        let known = if self.is_empty() { built_in().find(word) } else { None };
        known.map_or(self, |entry| &entry.meaning).clone()
    }
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub word: Spelling,
    pub tier: Tier,
    pub meaning: Meaning,
    /// Those that come later in the dictionary, looked up on first use.
    rivals: OnceLock<Box<[Spelling]>>,
}

impl Entry {
    pub fn new(word: Spelling, tier: Tier, meaning: Meaning) -> Self {
        Self { word, tier, meaning, rivals: OnceLock::new() }
    }

    /// Whether the clue of either could be taken for the other's.
    pub fn rivals(&self, other: &Self) -> bool {
        let (first, second) = if self.word < other.word { (self, other) } else { (other, self) };
        let later = first.rivals.get_or_init(|| {
            let row = row_of(RIVALS, &first.word).unwrap_or_default();
            row.split(' ').filter_map(|word| word.parse().ok()).collect()
        });
        let english = &self.meaning.english;
        later.binary_search(&second.word).is_ok()
            || (!english.is_empty() && english.eq_ignore_ascii_case(&other.meaning.english))
    }
}

/// The built-in list, read on first use.
pub fn built_in() -> &'static Lexicon {
    static BUILT_IN: LazyLock<Lexicon> = LazyLock::new(read_built_in);
    &BUILT_IN
}

pub fn read_built_in() -> Lexicon {
    let entry = |line: &'static str| {
        let mut cells = line.split('\t');
        let (word, tier) = (cells.next()?.parse().ok()?, Tier::numbered(cells.next()?)?);
        let (english, korean) = (cells.next()?.into(), cells.next()?.into());
        Some(Entry::new(word, tier, Meaning { english, korean }))
    };
    Lexicon::new(LIST.lines().filter_map(entry).collect())
}

/// Quicker than the list's first use, for the menu.
pub fn is_built_in(word: &Spelling) -> bool {
    row_of(LIST, word).is_some()
}

/// A sentence that uses a beginner word.
pub fn example(word: &Spelling) -> Option<&'static str> {
    row_of(EXAMPLES, word)
}

/// What follows a word in a sorted table, by bisection: most rows are never needed.
fn row_of(mut rows: &'static str, word: &Spelling) -> Option<&'static str> {
    let word = word.to_string();
    loop {
        let middle = rows.floor_char_boundary(rows.len() / 2);
        let (before, from) = rows.split_at(rows[..middle].rfind('\n').map_or(0, |end| end + 1));
        let (row, after) = from.split_once('\n')?;
        let (key, rest) = row.trim_end().split_once('\t')?;
        rows = match word.as_str().cmp(key) {
            Ordering::Equal => return Some(rest),
            Ordering::Less => before,
            Ordering::Greater => after,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_found_and_no_other() {
        for (word, sentence) in EXAMPLES.lines().filter_map(|row| row.split_once('\t')) {
            assert_eq!(example(&word.parse().unwrap()), Some(sentence));
        }
        for absent in ["가", "뷁쀍", "힣힣"] {
            assert_eq!(example(&absent.parse().unwrap()), None);
        }
    }
}
