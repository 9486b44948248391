//! The game in front of the player, and the moves that keys, text and the mouse all come down to.

pub mod book;
mod cursor;
mod keys;
mod mouse;
mod tray;
mod typing;

use std::time::Duration;

pub use cursor::Cursor;
pub use keys::Act;
pub use mouse::{CELL, Drag, TILE, TRAY};
use serde::{Deserialize, Serialize};
pub use tray::Tray;
use typing::Echo;

use crate::games::crossword::rules::grid::Cell;
use crate::games::crossword::rules::puzzle::Puzzle;
use crate::games::crossword::rules::{Board, HINTS, Illegal, Move, Square, Standing, Tile};
use crate::kit::history::History;
use crate::screen::context::Context;
use crate::store::save::Marks;
use crate::text::{Lang, Text, texts};
use crate::ui::cue::Cue;
use crate::ui::list::List;

const FLASH: Duration = Duration::from_millis(350);

texts! {
    FIXED = "That syllable is locked", "고정된 글자입니다";
    NOTHING_THERE = "There is no tile to take back", "뺄 조각이 없습니다";
    NO_HINT = "No hints are left in this stage", "이번 스테이지의 힌트를 다 썼습니다";
}

/// What the arrows move in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Focus {
    Grid,
    Tray,
}

/// Words that have just locked.
pub struct Flash {
    pub words: Vec<usize>,
    pub until: Duration,
}

pub struct Crossword {
    pub(super) history: History<Board>,
    pub(super) stage: Option<u32>,
    pub(super) cursor: Cursor,
    pub(super) focus: Focus,
    pub(super) tray: Tray,
    pub(super) drag: Option<Drag>,
    pub(super) flash: Option<Flash>,
    /// Every clue, in a window with room for them.
    pub(super) clue_list: List,
    /// The language of meanings, if the settings ask for one.
    pub(super) meanings: Option<Lang>,
    echo: Echo,
}

impl Crossword {
    pub(super) fn new(history: History<Board>, stage: Option<u32>) -> Self {
        let cursor = Cursor::on_word(history.setup(), history.state(), 0);
        let mut echo = Echo::default();
        echo.start(history.setup(), history.state(), cursor);
        Self {
            cursor,
            tray: Tray::new(history.setup()),
            focus: Focus::Grid,
            drag: None,
            flash: None,
            clue_list: List::default(),
            meanings: None,
            echo,
            history,
            stage,
        }
    }

    /// Puts the screen back as it was saved.
    pub(super) fn restore(&mut self, cursor: Cursor, focus: Focus, tray: Tray) {
        (self.focus, self.tray) = (focus, tray);
        self.go(cursor);
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        self.history.setup()
    }

    pub(super) fn board(&self) -> &Board {
        self.history.state()
    }

    /// The word that the cursor is in.
    pub(super) fn word(&self) -> usize {
        self.cursor.word(self.puzzle())
    }

    /// The word that was solved most recently.
    pub(super) fn last_solved(&self) -> Option<usize> {
        let cells = self.history.moves().iter().rev().map(|step| step.cell());
        let mut words = cells.flat_map(|cell| self.puzzle().words_at(cell));
        words.find(|word| self.board().standing(self.puzzle(), *word) == Standing::Solved)
    }

    /// Shows the place of a move that was undone or redone.
    pub(super) fn revisit(&mut self, step: Option<Move>) {
        (self.flash, self.drag) = (None, None);
        self.leave_empty_tray();
        if let Some(step) = step {
            self.select(step.cell());
        }
    }

    fn select(&mut self, cell: Cell) {
        self.go(self.cursor.moved_to(self.puzzle(), cell));
    }

    fn select_word(&mut self, word: usize) {
        self.go(Cursor::on_word(self.puzzle(), self.board(), word));
    }

    /// Moves the cursor at the player's wish, which drops whatever was half typed.
    fn go(&mut self, cursor: Cursor) {
        self.cursor = cursor;
        self.tray.typed.clear();
        self.echo.start(self.history.setup(), self.history.state(), cursor);
    }

    /// Plays a move or says why not, and says whether it was played.
    fn play(&mut self, step: Move, cx: &mut Context) -> bool {
        if let Err(illegal) = self.history.play(step) {
            cx.refuse(match illegal {
                Illegal::Blocked | Illegal::Locked | Illegal::NoTile => FIXED,
                Illegal::Empty => NOTHING_THERE,
                Illegal::NoHint => NO_HINT,
            });
            return false;
        }
        let (puzzle, board) = (self.puzzle(), self.board());
        let is_solved = |word: &usize| board.standing(puzzle, *word) == Standing::Solved;
        let words: Vec<usize> = puzzle.words_at(step.cell()).filter(is_solved).collect();
        if !words.is_empty() {
            cx.play(Cue::Clear(1));
            self.flash = (!cx.look.reduced_motion).then(|| Flash { words, until: cx.now + FLASH });
        }
        true
    }

    /// Puts a tile at the cursor, or at the next place for one if the cursor's cell is locked.
    fn place(&mut self, tile: Tile, cx: &mut Context) {
        self.leave_locked_cell();
        let cell = self.cursor.cell;
        let was_blank = self.board().square(cell) == Square::Empty;
        let is_there = self.board().square(cell) == Square::Filled(tile);
        if is_there || self.play(Move::Place { tile, cell }, cx) {
            self.move_on(was_blank);
        }
    }

    fn move_on(&mut self, was_blank: bool) {
        let (puzzle, board, from) = (self.history.setup(), self.history.state(), self.cursor);
        // Someone who is correcting a word wants to go on with it.
        let correcting = from.next_free_in_word(puzzle, board).filter(|_| !was_blank);
        self.cursor = correcting.unwrap_or_else(|| from.next_blank(puzzle, board));
        self.echo.follow(puzzle, board, from, self.cursor);
        self.tray.typed.clear();
        self.leave_empty_tray();
    }

    fn leave_empty_tray(&mut self) {
        if self.tray.picked(self.board()).is_none() {
            self.focus = Focus::Grid;
        }
    }

    fn leave_locked_cell(&mut self) {
        if !self.board().is_free(self.cursor.cell) {
            self.select_word(self.word());
        }
        if !self.board().is_free(self.cursor.cell) {
            self.go(self.cursor.next_blank(self.puzzle(), self.board()));
        }
    }

    fn take_back(&mut self, cell: Cell, cx: &mut Context) {
        let square = self.board().square(cell);
        if let (true, Square::Filled(tile)) = (self.play(Move::Take { cell }, cx), square) {
            self.tray.pick(tile);
            self.select(cell);
        }
    }

    /// A hint is never spent on a cell that is right already.
    pub(super) fn cell_to_reveal(&self, marks: Marks) -> Result<Cell, Text> {
        let (puzzle, board) = (self.puzzle(), self.board());
        let nearby = [self.cursor.cell].into_iter().chain(puzzle.slot(self.word()).cells());
        let needy = nearby.chain(puzzle.cells()).find(|cell| !board.is_right(puzzle, *cell));
        if marks.hints >= HINTS { Err(NO_HINT) } else { needy.ok_or(FIXED) }
    }

    pub(super) fn reveal(&mut self, cell: Cell, cx: &mut Context) {
        if self.play(Move::Hint { cell }, cx) {
            self.select(cell);
            self.move_on(true);
        }
    }
}
