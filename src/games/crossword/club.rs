//! The crossword in a club: small grids to race on, and the host's word list.

use std::path::Path;

use super::options::{LEVEL, ONLY_MINE, OWN_WORDS, SIZE};
use super::rules::{Move, Standing};
use super::{Crossword, dealing, print};
use crate::contract::club::{Audit, Glimpse, Handout, is_same};
use crate::text::Text;
use crate::ui::form::{Field, Values};

pub const RACE: &[(&Field, &str)] = &[(&SIZE, "7"), (&LEVEL, "easy")];

pub const HANDOUT: Handout = Handout { options: list_options, read: clean_list };

fn list_options(file: &Path) -> Values {
    let list = dealing::read_list(file, None, true);
    let mut options = Values::default();
    options.set(&OWN_WORDS, file.display());
    options.set(
        &ONLY_MINE,
        list.is_ok_and(|list| list.entries.len() <= super::dealing::LONGEST_LIST_ALONE),
    );
    options
}

/// Under a header, so that a member's Madang is in no doubt about the columns.
fn clean_list(file: &Path) -> Result<String, Text> {
    let entries = dealing::read_list(file, None, true)?.entries;
    let rows = entries.iter().map(|entry| {
        print::tsv_row(&[&entry.word.to_string(), &entry.meaning.english, &entry.meaning.korean])
    });
    Ok(print::tsv_row(&["word", "english", "korean"]) + &rows.collect::<String>())
}

pub fn audit(played: &Crossword, dealt: &Crossword) -> Audit {
    let is_help = |step: &Move| matches!(step, Move::Hint { .. } | Move::Nudge { .. });
    Audit::of(is_same(played.puzzle(), dealt.puzzle()), played.history.moves().iter().any(is_help))
}

pub fn glimpse(game: &Crossword) -> Glimpse {
    let words = game.puzzle().words().len();
    let is_solved = |word: &usize| game.board().standing(game.puzzle(), *word) == Standing::Solved;
    Glimpse::part((0..words).filter(is_solved).count(), words)
}
