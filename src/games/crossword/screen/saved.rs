//! What a save holds.

use std::collections::BTreeSet;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::{Crossword, Cursor, Focus, Tray};
use crate::games::crossword::rules::Board;
use crate::games::crossword::rules::plan::is_default;
use crate::kit::history::History;
use crate::text::{Text, texts};

texts! {
    LOST_CURSOR = "the cursor is on a blocked cell", "커서가 막힌 칸에 있습니다";
    MIXED_TRAY = "the tray does not hold each tile once", "글자 조각의 순서가 맞지 않습니다";
}

#[derive(Serialize, Deserialize)]
pub struct Saved {
    stage: Option<u32>,
    history: History<Board>,
    cursor: Cursor,
    focus: Focus,
    tray: Tray,
    #[serde(default, skip_serializing_if = "is_default")]
    study: Study,
}

/// What the word book will learn from a puzzle. Undo takes none of it back.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Study {
    pub is_review: bool,
    /// Whether more words were due than the review holds.
    has_more: bool,
    /// The words that had a hint or a wrong syllable.
    pub missed: BTreeSet<usize>,
    pub cleared_at: Option<DateTime>,
}

impl Study {
    pub fn review(has_more: bool) -> Self {
        Self { is_review: true, has_more, ..Self::default() }
    }

    pub fn leaves_words_due(&self) -> bool {
        self.is_review && (self.has_more || !self.missed.is_empty())
    }
}

impl From<&Crossword> for Saved {
    fn from(game: &Crossword) -> Self {
        let (history, tray, study) = (game.history.clone(), game.tray.clone(), game.study.clone());
        Self { stage: game.stage, history, cursor: game.cursor, focus: game.focus, tray, study }
    }
}

impl TryFrom<Saved> for Crossword {
    type Error = Text;

    fn try_from(Saved { stage, history, cursor, focus, tray, study }: Saved) -> Result<Self, Text> {
        if history.setup().word_at(cursor.cell, cursor.direction).is_none() {
            return Err(LOST_CURSOR);
        }
        if !tray.holds_each_once(history.setup()) {
            return Err(MIXED_TRAY);
        }
        let mut game = Self { cursor, focus, tray, ..Self::new(history, stage, study) };
        game.leave_empty_tray();
        Ok(game)
    }
}
