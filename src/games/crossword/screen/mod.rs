//! The game in front of the player, and the moves that keys, text and the mouse all come down to.

mod actions;
pub mod book;
mod cursor;
mod latin;
pub mod lists;
mod mouse;
mod moves;
mod pen;
pub mod printer;
mod saved;
mod tray;
mod typing;

pub use actions::Act;
use cursor::Cursor;
use latin::Latin;
pub use mouse::{CELL, CLUE, Drag, TILE, TRAY};
pub use moves::{Effect, Place};
pub use saved::{Saved, Study};
use serde::{Deserialize, Serialize};
use tray::Tray;
use typing::Typing;

use super::rules::grid::Cell;
use super::rules::level::Mode;
use super::rules::puzzle::Puzzle;
use super::rules::{Board, Move, Standing};
use super::view::Layout;
use super::{Sitting, options};
use crate::kit::history::History;
use crate::kit::timeline::Travel;
use crate::screen::context::Context;
use crate::screen::{Event, Flow};
use crate::text::{Lang, Text};
use crate::ui::motion::Motion;

/// What the arrows move in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Focus {
    Grid,
    Tray,
}

pub struct Crossword {
    pub(super) history: History<Board>,
    pub(super) stage: Option<u32>,
    pub(super) study: Study,
    pub(super) cursor: Cursor,
    pub(super) focus: Focus,
    pub(super) tray: Tray,
    pub(super) drag: Option<Drag>,
    pub(super) motion: Motion<Effect>,
    pub(super) layout: Layout,
    /// The language of meanings, if the settings ask for one.
    pub(super) meanings: Option<Lang>,
    pub(super) latin: Latin,
    typing: Typing,
}

impl Crossword {
    pub(super) fn start(puzzle: Puzzle, stage: Option<u32>, study: Study) -> Result<Self, Text> {
        Ok(Self::new(History::new(puzzle).map_err(Text::plain)?, stage, study))
    }

    fn new(history: History<Board>, stage: Option<u32>, study: Study) -> Self {
        Self {
            cursor: Cursor::on_word(history.setup(), history.state(), 0),
            tray: Tray::new(history.setup()),
            focus: Focus::Grid,
            drag: None,
            motion: Motion::default(),
            layout: Layout::default(),
            meanings: None,
            latin: Latin::default(),
            typing: Typing::default(),
            history,
            stage,
            study,
        }
    }

    pub(super) fn respond(
        &mut self,
        event: Event<Act>,
        sitting: &mut Sitting,
        cx: &mut Context,
    ) -> Flow {
        let mut flow = Flow::Stay;
        match event {
            Event::Act(action) => flow = self.act(action, sitting, cx),
            Event::Char(typed) => self.type_char(typed, cx),
            Event::Paste(text) => self.paste(&text, cx),
            Event::Pointer(pointer) => self.point(pointer, cx),
            Event::Hidden => self.drag = None,
            _ => {}
        }
        self.meanings = options::language_of_meanings(&cx.settings.values);
        self.latin.follow_settings(cx);
        flow
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        self.history.setup()
    }

    pub(super) fn board(&self) -> &Board {
        self.history.state()
    }

    pub(super) fn has_tiles(&self) -> bool {
        self.puzzle().mode() == Mode::Tiles
    }

    /// The word that the cursor is in.
    pub(super) fn word(&self) -> usize {
        self.cursor.word(self.puzzle())
    }

    /// The word that was solved most recently.
    pub(super) fn last_solved(&self) -> Option<usize> {
        let cells = self.history.moves().iter().rev().filter_map(|step| step.cell());
        let mut words = cells.flat_map(|cell| self.puzzle().words_at(cell));
        words.find(|word| self.board().standing(self.puzzle(), *word) == Standing::Solved)
    }

    pub(super) fn has_something_to_drop(&self) -> bool {
        self.focus == Focus::Tray || !self.latin.keys.is_empty()
    }

    pub(super) fn drop_something(&mut self) {
        self.latin.keys.clear();
        self.focus = Focus::Grid;
    }

    /// Shows the place of a move that was undone or redone.
    pub(super) fn follow(&mut self, travel: Travel) {
        let step = match travel {
            Travel::Restart => {
                self.study.missed.clear();
                *self = Self::new(self.history.clone(), self.stage, self.study.clone());
                return;
            }
            Travel::Undo => self.history.undone().copied(),
            Travel::Redo | Travel::Seek(_) => self.history.moves().last().copied(),
        };
        if let Travel::Seek(_) = travel {
            self.select_word(0);
        }
        self.motion.finish();
        self.drag = None;
        self.leave_empty_tray();
        if let Some(cell) = step.and_then(Move::cell) {
            self.select(cell);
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
        self.latin.keys.clear();
        self.typing = Typing::default();
    }

    fn leave_empty_tray(&mut self) {
        if self.tray.picked(self.board()).is_none() {
            self.focus = Focus::Grid;
        }
    }
}
