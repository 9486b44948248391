//! Clicking and dragging. A press only picks a tile up; where it is let go says what was meant.

use super::{Crossword, Focus};
use crate::games::crossword::rules::grid::Cell;
use crate::games::crossword::rules::{Home, Square, Tile};
use crate::screen::context::Context;
use crate::ui::pointer::{Gesture, Pointer, Zone};

pub const CELL: Zone = Zone("cell");
pub const CLUE: Zone = Zone("clue");
pub const TILE: Zone = Zone("tile");
pub const TRAY: Zone = Zone("tray");

#[derive(Clone, Copy)]
pub struct Drag {
    pub tile: Tile,
    /// The cell that it would land on.
    pub over: Option<Cell>,
}

impl Crossword {
    pub fn point(&mut self, pointer: Pointer, cx: &mut Context) {
        let cell = pointer.over(CELL);
        let is_on_tray = pointer.over(TILE).or(pointer.over(TRAY)).is_some();
        match (pointer.gesture, cell) {
            (Gesture::Press, _) => self.press(pointer),
            (Gesture::RightPress, Some(cell)) => self.take_back(cell, cx),
            (Gesture::Drag, _) => {
                let over = cell.filter(|cell| self.board().is_free(*cell));
                self.drag = self.drag.map(|drag| Drag { over, ..drag });
            }
            (Gesture::Release, _) => {
                let Some(Drag { tile, .. }) = self.drag.take() else { return };
                match (self.board().home(tile), cell) {
                    (Home::Loose(from), _) if is_on_tray || cell == Some(from) => {
                        self.take_back(from, cx)
                    }
                    (_, Some(cell)) if self.board().is_free(cell) => {
                        self.select(cell);
                        self.place(tile, cx);
                    }
                    (Home::Tray, _) if pointer.over(TILE) == Some(tile) => self.place(tile, cx),
                    _ => {}
                }
            }
            (Gesture::WheelUp | Gesture::WheelDown, _) if is_on_tray => {
                self.tray.step_rows(self.history.state(), pointer.wheel());
            }
            (Gesture::WheelUp | Gesture::WheelDown, _) => {
                self.go(self.cursor.on_next_word(self.puzzle(), self.board(), pointer.wheel()));
            }
            (Gesture::RightPress, None) => {}
        }
    }

    fn press(&mut self, pointer: Pointer) {
        let mut held = pointer.over(TILE);
        if let Some(tile) = held {
            self.tray.pick(tile);
        } else if let Some(cell) = pointer.over(CELL) {
            self.focus = Focus::Grid;
            match self.board().square(cell) {
                Square::Filled(tile) => held = Some(tile),
                _ if cell == self.cursor.cell => self.go(self.cursor.turned(self.puzzle())),
                _ => self.select(cell),
            }
        } else if let Some(word) = pointer.over(CLUE) {
            self.select_word(word);
        }
        self.drag = held.map(|tile| Drag { tile, over: None });
    }
}
