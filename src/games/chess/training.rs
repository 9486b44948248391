//! The player's tactics rating, and the puzzles that it comes from.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::rating::expected_score;

/// Low, so that a newcomer starts by solving.
const FIRST_GUESS: u16 = 900;
/// The most that one puzzle moves the rating: much at first, and never less than the last.
const FIRST_SWING: f64 = 300.0;
const LAST_SWING: f64 = 30.0;
const LOWEST: f64 = 400.0;
const HIGHEST: f64 = 3200.0;
/// A puzzle this far below the player's rating is solved two times in three.
const KINDNESS: u16 = 120;
const RECENT: usize = 10;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Try {
    pub puzzle: u64,
    pub rating: u16,
    /// With no wrong move and no help.
    pub is_clean: bool,
}

/// In the order played.
#[derive(Default, Serialize, Deserialize)]
pub struct Tries(Vec<Try>);

impl Tries {
    /// Only the first try at a puzzle counts.
    pub fn add(&mut self, new: Try) {
        if self.0.iter().all(|old| old.puzzle != new.puzzle) {
            self.0.push(new);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn solved(&self) -> usize {
        self.0.iter().filter(|each| each.is_clean).count()
    }

    pub fn seen(&self) -> HashSet<u64> {
        self.0.iter().map(|each| each.puzzle).collect()
    }

    pub fn form(&self) -> Form {
        let first = Form { rating: FIRST_GUESS, tries: 0, streak: 0, recent: Vec::new() };
        self.0.iter().fold(first, Form::after)
    }
}

/// Where a player stands.
#[derive(Clone, Serialize, Deserialize)]
pub struct Form {
    pub rating: u16,
    pub tries: u16,
    pub streak: u16,
    /// Whether each of the last few tries was clean, the latest last.
    pub recent: Vec<bool>,
}

impl Form {
    pub fn after(mut self, new: &Try) -> Self {
        let swing = (FIRST_SWING * 0.92_f64.powi(self.tries.into())).max(LAST_SWING);
        let surprise = f64::from(new.is_clean) - expected_score(self.rating.into(), new.rating);
        self.rating =
            (f64::from(self.rating) + swing * surprise).clamp(LOWEST, HIGHEST).round() as u16;
        self.tries = self.tries.saturating_add(1);
        self.streak = if new.is_clean { self.streak.saturating_add(1) } else { 0 };
        self.recent.push(new.is_clean);
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
        self
    }

    /// The rating that the next puzzle should have. Few puzzles anywhere lie outside this range.
    pub fn challenge(&self) -> u16 {
        self.rating.saturating_sub(KINDNESS).clamp(500, 2900)
    }
}

/// What a puzzle remembers besides its moves. Undo takes none of it back.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempt {
    /// The player's form when it was dealt; `None` if it does not count for the rating.
    pub before: Option<Form>,
    pub wrong_tries: u32,
    pub help: Help,
    /// Once it has been solved, nothing more is held against the player.
    pub is_settled: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    #[default]
    None,
    Hint,
    Solution,
}

impl Attempt {
    pub fn is_clean(&self) -> bool {
        self.wrong_tries == 0 && self.help == Help::None
    }

    pub fn note_wrong_try(&mut self) {
        self.wrong_tries = self.wrong_tries.saturating_add((!self.is_settled).into());
    }

    pub fn note_help(&mut self, help: Help) {
        if !self.is_settled {
            self.help = self.help.max(help);
        }
    }
}
