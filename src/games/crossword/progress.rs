//! What outlasts a stage: how far the player has come, and the words met on the way.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::games::crossword::rules::level::LAST_STAGE;
use crate::games::crossword::rules::puzzle::{Puzzle, Word};
use crate::games::crossword::words::Meaning;
use crate::games::crossword::words::hangul::Spelling;

/// One cleared stage adds a `Progress` of its own to the player's.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The furthest stage cleared.
    pub stage: u32,
    /// In the order that they were first met.
    pub words: Vec<Collected>,
}

#[derive(Serialize, Deserialize)]
pub struct Collected {
    pub word: Spelling,
    /// Kept for the player's own words only; the built-in list has the rest.
    #[serde(flatten)]
    pub meaning: Meaning,
}

impl Progress {
    pub fn of(puzzle: &Puzzle, stage: Option<u32>) -> Self {
        let collect = |word: &Word| Collected {
            word: word.word,
            meaning: if word.own { word.meaning.clone() } else { Meaning::default() },
        };
        Self { stage: stage.unwrap_or(0), words: puzzle.words().iter().map(collect).collect() }
    }

    pub fn next_stage(&self) -> u32 {
        stage_after(self.stage)
    }

    pub fn add(&mut self, cleared: Self) {
        self.stage = self.stage.max(cleared.stage);
        let places: HashMap<Spelling, usize> = self.words.iter().map(|c| c.word).zip(0..).collect();
        for collected in cleared.words {
            match places.get(&collected.word) {
                None => self.words.push(collected),
                Some(_) if collected.meaning.is_empty() => {}
                Some(place) => self.words[*place] = collected,
            }
        }
    }
}

pub fn stage_after(stage: u32) -> u32 {
    stage.saturating_add(1).min(LAST_STAGE)
}
