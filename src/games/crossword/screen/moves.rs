//! Playing a move, with all that follows from it: the cursor, the word book, motion and sound.

use super::{Crossword, Cursor};
use crate::games::crossword::rules::grid::Cell;
use crate::games::crossword::rules::{Board, Home, Move, Square, Standing, Tile};
use crate::games::crossword::view::refusals;
use crate::screen::context::Context;
use crate::ui::cue::Cue;

const TRAVEL_MS: u64 = 150;
const STAMP_MS: u64 = 520;
const SHAKE_MS: u64 = 260;
/// Between the words that one move locks.
const STAGGER_MS: u64 = 25;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Tray(Tile),
    Cell(Cell),
}

pub enum Effect {
    Travel {
        tile: Tile,
        from: Place,
        to: Place,
    },
    /// Of many words at once, only the first gets the seal.
    Stamp {
        word: usize,
        has_seal: bool,
    },
    Shake(usize),
}

impl Crossword {
    /// Plays a move or says why not, and says whether it was played.
    pub(super) fn play(&mut self, step: Move, cx: &mut Context) -> bool {
        let before = self.board().clone();
        if let Err(illegal) = self.history.play(step) {
            cx.refuse(refusals::of_move(illegal));
            return false;
        }
        self.note_misses(step);
        if self.board().is_cleared() {
            let now = cx.environment.local(cx.environment.timestamp());
            self.study.cleared_at.get_or_insert(now.datetime());
        }
        self.show_changes(&before, step, cx);
        true
    }

    fn note_misses(&mut self, step: Move) {
        let (puzzle, board, current) = (self.history.setup(), self.history.state(), self.word());
        let blamed = |cell| puzzle.words_at(cell).max_by_key(|word| *word == current);
        match step {
            Move::Place { cell, .. } if !board.is_right(puzzle, cell) => {
                self.study.missed.extend(blamed(cell))
            }
            Move::Hint { cell } | Move::Nudge { cell, .. } => {
                self.study.missed.extend(blamed(cell))
            }
            Move::Check => {
                let faulty =
                    puzzle.cells().filter(|cell| matches!(board.square(*cell), Square::Faulty(_)));
                self.study.missed.extend(faulty.flat_map(|cell| puzzle.words_at(cell)));
            }
            _ => {}
        }
    }

    fn show_changes(&mut self, before: &Board, step: Move, cx: &mut Context) {
        let (puzzle, board) = (self.history.setup(), self.history.state());
        let mut delay = 0;
        for tile in (0..puzzle.tiles().len()).filter(|tile| before.home(*tile) != board.home(*tile))
        {
            let from = if let Home::Loose(cell) = before.home(tile) {
                Place::Cell(cell)
            } else {
                Place::Tray(tile)
            };
            let to = match (board.home(tile), step.cell()) {
                (Home::Loose(cell), _) => Place::Cell(cell),
                (Home::Tray, _) => Place::Tray(tile),
                (Home::Locked, Some(cell))
                    if matches!(step, Move::Hint { .. }) && from == Place::Tray(tile) =>
                {
                    Place::Cell(cell)
                }
                (Home::Locked, Some(cell)) if step == (Move::Place { tile, cell }) => {
                    Place::Cell(cell)
                }
                (Home::Locked, _) => continue,
            };
            self.motion.finish_if(
                |effect| matches!(effect, Effect::Travel { tile: moving, .. } if *moving == tile),
            );
            self.motion.start(Effect::Travel { tile, from, to }, cx.now, TRAVEL_MS);
            delay = TRAVEL_MS;
        }
        let newly = |standing| {
            let is_new = move |word: &usize| {
                board.standing(puzzle, *word) == standing
                    && before.standing(puzzle, *word) != standing
            };
            (0..puzzle.words().len()).filter(is_new)
        };
        for (count, word) in (0..).zip(newly(Standing::Solved)) {
            let stamp = Effect::Stamp { word, has_seal: count == 0 };
            self.motion.start_later(stamp, cx.now, delay + count * STAGGER_MS, STAMP_MS);
        }
        for word in newly(Standing::Wrong) {
            self.motion.start_later(Effect::Shake(word), cx.now, delay, SHAKE_MS);
        }
        cx.play(match (newly(Standing::Solved).count(), step) {
            (0, Move::Take { .. }) => Cue::Pick,
            (0, _) if newly(Standing::Wrong).next().is_some() => Cue::Alert,
            (0, _) => Cue::Place,
            (words, _) => Cue::Clear(words.min(8) as u8),
        });
    }

    /// Puts a tile at the cursor, or at the next place for one if the cursor's cell is locked.
    pub(super) fn place(&mut self, tile: Tile, cx: &mut Context) {
        self.leave_locked_cell();
        let cell = self.cursor.cell;
        let was_blank = self.board().square(cell) == Square::Empty;
        if self.board().square(cell) == Square::Filled(tile)
            || self.play(Move::Place { tile, cell }, cx)
        {
            let (puzzle, board) = (self.puzzle(), self.board());
            // Someone who is correcting a word wants to go on with it.
            let correcting =
                if was_blank { None } else { self.cursor.next_free_in_word(puzzle, board) };
            self.go(correcting.unwrap_or_else(|| self.cursor.next_blank(puzzle, board)));
            self.leave_empty_tray();
        }
    }

    pub(super) fn leave_locked_cell(&mut self) {
        if !self.board().is_free(self.cursor.cell) {
            self.cursor = Cursor::on_word(self.puzzle(), self.board(), self.word());
        }
        if !self.board().is_free(self.cursor.cell) {
            self.cursor = self.cursor.next_blank(self.puzzle(), self.board());
        }
    }

    pub(super) fn take_back(&mut self, cell: Cell, cx: &mut Context) {
        let square = self.board().square(cell);
        if self.play(Move::Take { cell }, cx) {
            self.select(cell);
            if let Square::Filled(tile) = square {
                self.tray.pick(tile);
            }
        }
    }

    pub(in crate::games::crossword) fn reveal(&mut self, hint: Move, cx: &mut Context) {
        let word = self.word();
        if !self.play(hint, cx) {
            return;
        }
        if let Move::Hint { cell } = hint {
            self.select(cell);
            self.go(self.cursor.next_blank(self.puzzle(), self.board()));
            self.leave_empty_tray();
        } else {
            self.select_word(word);
        }
    }
}
