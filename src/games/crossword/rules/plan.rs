//! A puzzle as a file says it. It becomes a [`super::puzzle::Puzzle`] only by passing every check.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::grid::{Cell, Direction};
use super::level::{Level, Mode};
use crate::games::crossword::words::Meaning;
use crate::games::crossword::words::hangul::Spelling;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    /// Cells a side. An oblong grid lies in the top left of the square.
    pub size: usize,
    pub level: Level,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mode: Mode,
    #[serde(default, skip_serializing_if = "is_default")]
    pub weave: Weave,
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: String,
    /// In the order that the cursor visits them.
    pub words: Vec<Word>,
    pub given: BTreeSet<Cell>,
    /// The missing syllables. A tile is known by its place here.
    pub tiles: Vec<char>,
    /// The numbers printed in cells. Without any, words are numbered in reading order.
    #[serde(default, skip_serializing_if = "is_default")]
    pub numbers: BTreeMap<Cell, String>,
}

/// How the words hang together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Weave {
    #[default]
    Joined,
    /// The player's words alone, crossing where they can.
    Islands,
    /// As its setter liked: from a file, in any alphabet.
    Free,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Word {
    pub word: Answer,
    pub start: Cell,
    pub direction: Direction,
    #[serde(flatten)]
    pub meaning: Meaning,
    /// From the player's own list.
    #[serde(default, skip_serializing_if = "is_default")]
    pub own: bool,
}

/// One syllable or letter for each cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Answer(pub Vec<char>);

impl Answer {
    /// `None` unless it could be in a word list.
    pub fn spelling(&self) -> Option<Spelling> {
        self.to_string().parse().ok()
    }
}

impl Deref for Answer {
    type Target = [char];

    fn deref(&self) -> &[char] {
        &self.0
    }
}

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Self(text.chars().collect())
    }
}

impl From<Answer> for String {
    fn from(answer: Answer) -> Self {
        answer.iter().collect()
    }
}

impl Display for Answer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&String::from_iter(self.iter()))
    }
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
