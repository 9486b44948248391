//! Placing tiles by typing syllables, from an input method, a paste or Latin keys.
//!
//! People type a word's blanks, or all of it, or start again in the middle. So every word that
//! they may be in the middle of is followed at once, and a syllable that is right in any of them
//! goes there.

use std::time::Duration;

use unicode_normalization::UnicodeNormalization;

use super::{Crossword, Cursor};
use crate::games::crossword::rules::grid::{Cell, LARGEST};
use crate::games::crossword::rules::{Move, Square, Standing};
use crate::games::crossword::words::hangul::{self, LONGEST};
use crate::screen::context::Context;
use crate::text::texts;

/// An input method sends its last syllable together with the Space or Enter that ended it.
const SAME_KEYSTROKE: Duration = Duration::from_millis(30);

texts! {
    NO_SUCH_TILE = "There is no tile for {0}", "{0} 조각은 없습니다";
    NOT_THAT = "{0} is already there, not {1}", "그 칸에는 이미 {0} 글자가 있습니다: {1}";
    PASTE_A_WORD = "Paste Hangul words of up to {0} syllables", "{0}글자 이하의 한글 낱말만 붙여 넣을 수 있습니다";
    PASTE_LETTERS = "Paste one word", "낱말 하나만 붙여 넣을 수 있습니다";
}

/// What has been typed since the player last moved the cursor.
#[derive(Default)]
pub struct Typing {
    threads: Vec<Thread>,
    /// With a pen: the letters, and whether they have reached the word's end.
    pub(super) run: Vec<char>,
    pub(super) is_at_end: bool,
    /// A Space or Enter before this only ends what was typed.
    pub(super) commits_until: Duration,
}

/// A word that may be being typed, and the position that would come next.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Thread {
    word: usize,
    next: usize,
    /// Whether it was followed from its first syllable.
    is_whole: bool,
}

impl Thread {
    fn start(word: usize) -> Self {
        Self { word, next: 0, is_whole: true }
    }
}

impl Crossword {
    pub(super) fn type_char(&mut self, typed: char, cx: &mut Context) {
        if self.board().is_cleared() {
            return;
        }
        if !self.puzzle().is_hangul() {
            self.write_letter(typed, cx);
        } else if hangul::is_syllable(typed) {
            self.latin.keys.clear();
            self.type_syllable(typed, cx);
            self.typing.commits_until = cx.now + SAME_KEYSTROKE;
        } else if self.is_text(typed) {
            self.type_key(typed, cx);
        }
    }

    pub(super) fn paste(&mut self, text: &str, cx: &mut Context) {
        let words: Vec<Vec<char>> = text.split_whitespace().map(|w| w.nfc().collect()).collect();
        let is_hangul = self.puzzle().is_hangul();
        let is_word = |word: &Vec<char>| {
            let is_letter = |c: &char| c.is_alphanumeric() && hangul::is_syllable(*c) == is_hangul;
            word.len() <= if is_hangul { LONGEST } else { LARGEST } && word.iter().all(is_letter)
        };
        if !words.iter().all(is_word) {
            return cx.refuse(if is_hangul {
                PASTE_A_WORD.with(&[&LONGEST])
            } else {
                PASTE_LETTERS
            });
        }
        for word in words {
            word.into_iter().for_each(|letter| self.type_char(letter, cx));
            if !self.has_tiles() {
                self.end_word();
            }
        }
    }

    pub(super) fn type_syllable(&mut self, syllable: char, cx: &mut Context) {
        if !self.has_tiles() {
            return self.write(syllable, cx);
        }
        let mut threads = std::mem::take(&mut self.typing.threads);
        threads.push(Thread::start(self.word()));
        self.leave_locked_cell();
        let (word, puzzle) = (self.word(), self.history.setup());
        let position =
            puzzle.slot(word).cells().position(|cell| cell == self.cursor.cell).unwrap_or(0);
        let at_cursor = Thread { word, next: position, is_whole: position == 0 };
        threads.extend([Thread::start(word), at_cursor]);
        let expected = |thread: &Thread| puzzle.words()[thread.word].word.get(thread.next).copied();
        let (mut going, others): (Vec<_>, Vec<_>) =
            threads.into_iter().partition(|t| expected(t) == Some(syllable));

        if going.is_empty() {
            // A wrong word that runs into a locked cell must not spill over it.
            let is_stopped = |thread: &&Thread| {
                thread.word == word
                    && thread.next > 0
                    && self.cell_of(**thread).is_some_and(|cell| !self.board().is_free(cell))
            };
            let is_wrong = self.board().standing(puzzle, word) == Standing::Wrong;
            if is_wrong && let Some(&stopped) = others.iter().find(is_stopped) {
                self.typing.threads.push(Thread { next: stopped.next + 1, ..stopped });
                let there = puzzle.words()[word].word[stopped.next];
                return cx.refuse(NOT_THAT.with(&[&there, &syllable]));
            }
            going.push(at_cursor);
        } else {
            // A first syllable may have solved its word, and still be typed again with the rest.
            let starts = others.iter().chain(&going).filter(|thread| thread.next == 0);
            self.typing.threads.extend(starts);
        }
        let mut last = None;
        for thread in &going {
            let Some(cell) = self.cell_of(*thread) else { continue };
            if !self.put(syllable, cell, cx) {
                return;
            }
            if thread.word == word {
                last = last.max(Some(cell));
            }
            self.typing.threads.push(Thread { next: thread.next + 1, ..*thread });
        }
        let length = self.puzzle().slot(word).length;
        let is_typed_out =
            going.iter().any(|t| t.word == word && t.is_whole && t.next + 1 == length);
        self.typing.threads.retain(|thread| !(is_typed_out && *thread == Thread::start(word)));
        self.typing.threads.sort_by_key(|thread| (thread.word, thread.next, thread.is_whole));
        self.typing.threads.dedup();
        self.type_on_from(last);
    }

    fn cell_of(&self, thread: Thread) -> Option<Cell> {
        self.puzzle().slot(thread.word).cells().nth(thread.next)
    }

    /// Says whether the cell holds the syllable now.
    fn put(&mut self, syllable: char, cell: Cell, cx: &mut Context) -> bool {
        if self.board().letter(self.puzzle(), cell) == Some(syllable) {
            return true;
        }
        let Some(tile) = self.board().find_tile(self.puzzle(), syllable) else {
            cx.refuse(NO_SUCH_TILE.with(&[&syllable]));
            return false;
        };
        self.play(Move::Place { tile, cell }, cx)
    }

    /// The cursor stays with a word until it is right, so that it can be typed again.
    fn type_on_from(&mut self, typed: Option<Cell>) {
        let (puzzle, board, word) = (self.puzzle(), self.board(), self.word());
        let from = Cursor { cell: typed.unwrap_or(self.cursor.cell), ..self.cursor };
        if board.standing(puzzle, word) == Standing::Solved {
            self.cursor = from.next_blank(puzzle, board);
        } else if typed.is_some() {
            let blank = puzzle.slot(word).cells().any(|cell| board.square(cell) == Square::Empty);
            let onward = if blank {
                Some(from.next_blank(puzzle, board))
            } else {
                from.next_free_in_word(puzzle, board)
            };
            self.cursor = onward.unwrap_or_else(|| Cursor::on_word(puzzle, board, word));
        }
        self.leave_empty_tray();
    }
}
