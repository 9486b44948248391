//! Writing by clues alone. Nothing here looks at whether a word is right.

use unicode_normalization::UnicodeNormalization;

use super::{Crossword, Cursor};
use crate::games::crossword::Sitting;
use crate::games::crossword::rules::grid::Cell;
use crate::games::crossword::rules::{Move, Square};
use crate::games::crossword::words::hangul;
use crate::screen::context::Context;
use crate::text::texts;

texts! {
    NO_HANGUL = "This puzzle is not in Hangul; switch the input method off", "한글 문제가 아닙니다. 한/영 키를 눌러 주세요";
    WORD_IS_FULL = "The word is full: Space goes on to the next", "낱말이 다 찼습니다. Space를 누르면 다음 낱말로 갑니다";
    ALL_RIGHT = "Right so far", "지금까지는 모두 맞았습니다";
    SOME_WRONG = "{0} {0|cell is|cells are} wrong", "{0}칸이 틀렸습니다";
}

impl Crossword {
    /// Accents need not be typed.
    pub(super) fn write_letter(&mut self, typed: char, cx: &mut Context) {
        if hangul::is_syllable(typed) || ('ㄱ'..='ㅣ').contains(&typed) {
            return cx.refuse(NO_HANGUL);
        }
        if self.typing.is_at_end {
            return cx.refuse(WORD_IS_FULL);
        }
        if let Some(letter) = typed.to_uppercase().next().filter(|letter| letter.is_alphanumeric())
        {
            let is_accented = |answer: &char| [*answer].into_iter().nfd().next() == Some(letter);
            self.write(
                self.puzzle().answer(self.cursor.cell).filter(is_accented).unwrap_or(letter),
                cx,
            );
        }
    }

    /// Past the end of a Hangul word, the last syllables typed are the word: it never spills.
    pub(super) fn write(&mut self, letter: char, cx: &mut Context) {
        self.typing.run.push(letter);
        if self.typing.is_at_end {
            let cells = self.puzzle().slot(self.word()).cells();
            for (cell, letter) in
                Vec::from_iter(cells.rev().zip(self.typing.run.iter().copied().rev()))
            {
                self.write_at(cell, letter, cx);
            }
            return;
        }
        self.write_at(self.cursor.cell, letter, cx);
        match self.cursor.cells_ahead(self.puzzle()).next() {
            Some(cell) => self.cursor = Cursor { cell, ..self.cursor },
            None => self.typing.is_at_end = true,
        }
    }

    fn write_at(&mut self, cell: Cell, letter: char, cx: &mut Context) {
        if self.board().is_free(cell) && self.board().letter(self.puzzle(), cell) != Some(letter) {
            self.play(Move::Write { letter, cell }, cx);
        }
    }

    /// Goes on to the next word, if this one was typed to its end.
    pub(super) fn end_word(&mut self) {
        if self.typing.is_at_end {
            self.go(self.cursor.on_next_word(self.puzzle(), self.board(), 1));
        }
    }

    /// Rubs out the cursor's letter, or else the one before it.
    pub(super) fn rub_out(&mut self, cx: &mut Context) {
        let before = self.cursor.cells_behind(self.puzzle()).last();
        let is_midword = !self.typing.run.is_empty() && !self.typing.is_at_end;
        let stays = self.board().is_loose(self.cursor.cell) && !is_midword;
        let cell = if stays { self.cursor.cell } else { before.unwrap_or(self.cursor.cell) };
        if self.board().is_loose(cell) {
            self.take_back(cell, cx);
        }
        self.select(cell);
    }

    pub(super) fn check(&mut self, sitting: &mut Sitting, cx: &mut Context) {
        if self.play(Move::Check, cx) {
            sitting.marks.hints = sitting.marks.hints.saturating_add(1);
            let is_faulty = |cell: &Cell| matches!(self.board().square(*cell), Square::Faulty(_));
            let wrong = self.puzzle().cells().filter(is_faulty).count();
            cx.notify(if wrong == 0 { ALL_RIGHT } else { SOME_WRONG.with(&[&wrong]) });
        }
    }
}
