//! Placing tiles by typing: syllables from an input method or a paste, or a tile's romanisation.

use std::time::Duration;

use unicode_normalization::UnicodeNormalization;

use super::{Crossword, Cursor, Focus};
use crate::games::crossword::rules::puzzle::Puzzle;
use crate::games::crossword::rules::{Board, Home};
use crate::games::crossword::words::hangul::{self, LONGEST};
use crate::screen::context::Context;
use crate::text::texts;

/// An input method sends its last syllable together with the Space or Enter that ended it.
const SAME_KEYSTROKE: Duration = Duration::from_millis(30);

texts! {
    NO_SUCH_TILE = "There is no tile for {0}", "{0} 조각은 없습니다";
    NO_SUCH_SOUND = "No tile starts with \"{0}\". Esc goes back to the grid",
        "\"{0}\" 소리로 시작하는 조각이 없습니다. Esc를 누르면 판으로 돌아갑니다";
    PASTE_A_WORD = "Paste Hangul words of up to {0} syllables", "{0}글자 이하의 한글 낱말만 붙여 넣을 수 있습니다";
}

/// People type whole words, though the cursor jumps the syllables that are there already.
#[derive(Default)]
pub struct Echo {
    /// Those that it has just jumped: typing them places nothing.
    jumped: Vec<char>,
    typed_at: Option<Duration>,
}

impl Echo {
    pub fn start(&mut self, puzzle: &Puzzle, board: &Board, at: Cursor) {
        let behind = at.cells_behind(puzzle);
        self.jumped = behind.filter_map(|cell| board.syllable(puzzle, cell)).collect();
    }

    pub fn follow(&mut self, puzzle: &Puzzle, board: &Board, from: Cursor, to: Cursor) {
        let stays = from.word(puzzle) == to.word(puzzle) && from.cell < to.cell;
        let rest = from.cells_ahead(puzzle).filter(|cell| !stays || *cell < to.cell);
        let cells = rest.chain(to.cells_behind(puzzle).filter(|_| !stays));
        self.jumped = cells.filter_map(|cell| board.syllable(puzzle, cell)).collect();
    }

    /// Whether a key at `now` only ended the last syllable.
    pub fn is_commit(&mut self, now: Duration) -> bool {
        self.typed_at.take().is_some_and(|at| now.saturating_sub(at) < SAME_KEYSTROKE)
    }
}

impl Crossword {
    pub fn type_char(&mut self, typed: char, cx: &mut Context) {
        if self.board().is_cleared() {
            return;
        }
        if hangul::is_syllable(typed) {
            self.echo.typed_at = Some(cx.now);
            self.type_syllable(typed, cx);
        } else if self.focus == Focus::Tray && typed.is_ascii_alphabetic() {
            self.type_sound(typed.to_ascii_lowercase(), cx);
        }
    }

    /// A pasted word as long as the current one fills it from its start.
    pub fn paste(&mut self, text: &str, cx: &mut Context) {
        let words: Vec<Vec<char>> = text.split_whitespace().map(|w| w.nfc().collect()).collect();
        let is_word = |word: &Vec<char>| {
            word.len() <= LONGEST && word.iter().copied().all(hangul::is_syllable)
        };
        if !words.iter().all(is_word) {
            return cx.refuse(PASTE_A_WORD.with(&[&LONGEST]));
        }
        for word in words {
            let slot = self.puzzle().slot(self.word());
            let is_whole = word.len() == slot.length;
            for (position, syllable) in word.into_iter().enumerate() {
                let is_placed = if !is_whole {
                    self.type_syllable(syllable, cx)
                } else if self.board().is_free(slot.cell(position)) {
                    self.go(Cursor { cell: slot.cell(position), direction: slot.direction });
                    self.place_syllable(syllable, cx)
                } else {
                    true
                };
                if !is_placed || self.board().is_cleared() {
                    return;
                }
            }
        }
    }

    /// Says whether the syllable was of any use.
    fn type_syllable(&mut self, syllable: char, cx: &mut Context) -> bool {
        self.leave_locked_cell();
        let Some(at) = self.echo.jumped.iter().position(|jumped| *jumped == syllable) else {
            return self.place_syllable(syllable, cx);
        };
        // If it belongs at the cursor too, it goes there, and may still come a second time.
        if self.puzzle().answer(self.cursor.cell) == Some(syllable) {
            let still_due = self.echo.jumped.split_off(at);
            self.place_syllable(syllable, cx);
            self.echo.jumped.splice(..0, still_due);
        } else {
            self.echo.jumped.drain(..=at);
        }
        true
    }

    fn place_syllable(&mut self, syllable: char, cx: &mut Context) -> bool {
        let (puzzle, board, cell) = (self.puzzle(), self.board(), self.cursor.cell);
        let is_there = |tile: &usize| {
            board.home(*tile) == Home::Loose(cell) && puzzle.tiles()[*tile] == syllable
        };
        let there = (0..puzzle.tiles().len()).find(is_there);
        let tile = there.or_else(|| board.find_tile(puzzle, syllable));
        match tile {
            Some(tile) => self.place(tile, cx),
            None => cx.refuse(NO_SUCH_TILE.with(&[&syllable])),
        }
        tile.is_some()
    }

    fn type_sound(&mut self, letter: char, cx: &mut Context) {
        // ㄹ is written r at the start of a syllable, but often heard as l.
        self.tray.typed.push(if letter == 'l' && self.tray.typed.is_empty() {
            'r'
        } else {
            letter
        });
        if !self.tray.pick_typed(self.history.setup(), self.history.state()) {
            cx.refuse(NO_SUCH_SOUND.with(&[&self.tray.typed]));
            self.tray.typed.pop();
        }
    }
}
