//! What outlasts a puzzle: how far the player has come, and the words met on the way.

use std::collections::HashMap;

use jiff::civil::{Date, DateTime};
use serde::{Deserialize, Serialize};

use super::rules::level::LAST_STAGE;
use super::rules::plan::Word;
use super::rules::puzzle::Puzzle;
use super::screen::Study;
use super::words::hangul::Spelling;
use super::words::memory::Memory;
use super::words::{self, Entry, Meaning, Tier};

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
    /// A word without one is due.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub memory: Option<Memory>,
}

/// What one cleared puzzle adds.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Cleared {
    stage: u32,
    words: Vec<Collected>,
    missed: Vec<Spelling>,
    at: Option<DateTime>,
}

impl Cleared {
    pub fn of(puzzle: &Puzzle, stage: Option<u32>, study: &Study) -> Self {
        let collect = |word: &Word| {
            let is_new = word.own && !study.is_review;
            let meaning = if is_new { word.meaning.clone() } else { Meaning::default() };
            let spelling =
                word.word.spelling().filter(|spelling| word.own || words::is_built_in(spelling))?;
            Some(Collected { word: spelling, meaning, memory: None })
        };
        let missed =
            study.missed.iter().filter_map(|word| puzzle.words().get(*word)?.word.spelling());
        Self {
            stage: stage.unwrap_or(0),
            words: puzzle.words().iter().filter_map(collect).collect(),
            missed: missed.collect(),
            at: study.cleared_at,
        }
    }
}

impl Progress {
    pub fn next_stage(&self) -> u32 {
        stage_after(self.stage)
    }

    pub fn advance(&mut self, cleared: Cleared) {
        self.stage = self.stage.max(cleared.stage);
        let mut places: HashMap<Spelling, usize> =
            self.words.iter().map(|c| c.word).zip(0..).collect();
        for Collected { word, meaning, .. } in cleared.words {
            let place = *places.entry(word).or_insert_with(|| {
                self.words.push(Collected { word, meaning: Meaning::default(), memory: None });
                self.words.len() - 1
            });
            let known = &mut self.words[place];
            if !meaning.is_empty() {
                known.meaning = meaning;
            }
            if let Some(now) = cleared.at {
                known.memory =
                    Some(Memory::after(known.memory, now, cleared.missed.contains(&word)));
            }
        }
    }

    /// A word that has no clue cannot be asked for, and is never due.
    pub fn due(&self, today: Date) -> impl Iterator<Item = &Collected> {
        let is_due = move |word: &&Collected| word.memory.is_none_or(|memory| memory.due <= today);
        self.words.iter().filter(is_due).filter(|word| word.has_clue())
    }

    pub fn next_due(&self) -> Option<Date> {
        self.words
            .iter()
            .filter(|word| word.has_clue())
            .filter_map(|word| Some(word.memory?.due))
            .min()
    }

    /// Those that have waited longest. One whose clue could fit another's waits for the next puzzle.
    pub fn to_review(&self, today: Date, most: usize) -> Vec<Entry> {
        let mut due: Vec<&Collected> = self.due(today).collect();
        due.sort_by_key(|word| word.memory.map_or(Date::MAX, |memory| memory.due));
        let mut chosen: Vec<Entry> = Vec::new();
        for Collected { word, meaning, .. } in due {
            let entry = Entry::new(*word, Tier::Everyday, meaning.or_built_in(word));
            if chosen.len() < most && !chosen.iter().any(|other| other.rivals(&entry)) {
                chosen.push(entry);
            }
        }
        chosen
    }
}

impl Collected {
    fn has_clue(&self) -> bool {
        !self.meaning.is_empty() || words::is_built_in(&self.word)
    }
}

pub fn stage_after(stage: u32) -> u32 {
    stage.saturating_add(1).min(LAST_STAGE)
}
