//! What the editor's keys and the mouse do to the draft.

use super::Editor;
use super::details::Detail;
use super::palette::{BRUSHES, SIGN};
use super::prover::Finding;
use super::trial::Trial;
use crate::games::platformer::level::MAX_COLUMNS;
use crate::games::platformer::rules::geometry::Point;
use crate::games::platformer::rules::world::World;
use crate::games::platformer::view::editor::CELL_ZONE;
use crate::games::platformer::view::palette::BRUSH_ZONE;
use crate::screen::Flow;
use crate::screen::context::Context;
use crate::text::texts;
use crate::ui::pointer::{Gesture, Pointer};

/// How many columns a turn of the wheel moves.
const WHEEL_COLUMNS: i32 = 4;

texts! {
    COPIED = "Copied {0}x{1} cells", "{0}x{1}칸을 복사했습니다";
    NOTHING_COPIED = "Select and copy something first", "먼저 선택해서 복사하세요";
    NO_UNDO = "Nothing to undo", "되돌릴 것이 없습니다";
    NO_REDO = "Nothing to redo", "다시 실행할 것이 없습니다";
    NO_DIGIT = "A level can have nine signs", "표지판은 아홉 개까지 둘 수 있습니다";
    NO_TROUBLE = "No trouble has been found", "찾아낸 문제가 없습니다";
}

impl Editor {
    pub(super) fn inside(&self, (column, row): (i32, i32)) -> (i32, i32) {
        let (columns, rows) = self.document.draft.size();
        (column.clamp(0, columns - 1), row.clamp(0, rows - 1))
    }

    pub(super) fn walk(&mut self, to: (i32, i32), cx: &mut Context) {
        self.cursor = self.inside(to);
        if self.is_pen_down {
            self.stroke(BRUSHES[self.brush].0, cx);
        }
    }

    /// Paints the selection or the cursor's cell. A sign then asks for its text.
    pub(super) fn paint(&mut self, symbol: char, cx: &mut Context) -> Flow {
        if symbol != SIGN {
            self.stroke(symbol, cx);
            return Flow::Stay;
        }
        let (draft, cursor) = (&self.document.draft, self.cursor);
        let own = draft.at(cursor).filter(|symbol| matches!(symbol, '1'..='9'));
        let Some(digit) = own.or(('1'..='9').find(|digit| !draft.contains(*digit))) else {
            cx.refuse(NO_DIGIT);
            return Flow::Stay;
        };
        self.document.change(false, cx, |draft| draft.paint(cursor, digit));
        self.details.open(Detail::Sign(digit), &mut self.document, cx)
    }

    fn stroke(&mut self, symbol: char, cx: &Context) {
        let region = self.region();
        self.is_stroking |=
            self.document.change(self.is_stroking, cx, |draft| draft.fill(region, symbol));
        self.anchor = None;
    }

    pub(super) fn copy(&mut self, cx: &mut Context) {
        self.clipboard = self.document.draft.copy(self.region());
        self.anchor = None;
        cx.notify(COPIED.with(&[&self.clipboard[0].len(), &self.clipboard.len()]));
    }

    pub(super) fn paste(&mut self, cx: &mut Context) {
        if self.clipboard.is_empty() {
            return cx.refuse(NOTHING_COPIED);
        }
        self.document.change(false, cx, |draft| draft.paste(self.cursor, &self.clipboard));
    }

    pub(super) fn travel(&mut self, is_back: bool, cx: &mut Context) {
        if is_back && !self.document.undo(cx) {
            cx.refuse(NO_UNDO);
        } else if !is_back && !self.document.redo(cx) {
            cx.refuse(NO_REDO);
        }
    }

    /// From inside the ground, the hen starts on top of it.
    pub(super) fn try_out(&self) -> Flow {
        let (mut level, (column, row)) = (self.document.sketch.clone(), self.cursor);
        let world = World::new(&level);
        let mut upwards = (-1..=row).rev().map(|row| Point::standing_in(column, row));
        level.start = upwards.find(|at| world.terrain(&level).is_free(*at)).unwrap_or(level.start);
        Flow::push(Trial::new(level))
    }

    /// To the first mistake, the furthest point that the solver reached, or the next thing it missed.
    pub(super) fn go_to_trouble(&mut self, cx: &mut Context) -> Flow {
        let header_lines = self.document.draft.header.len();
        match (self.document.mistake, &self.prover.finding) {
            (Some(wrong), _) if wrong.line < header_lines => {
                return self.details.open(Detail::Mend(wrong), &mut self.document, cx);
            }
            (Some(wrong), _) => {
                self.cursor = (wrong.column as i32, (wrong.line - header_lines) as i32)
            }
            (None, Finding::Stuck(stuck)) => self.cursor = stuck.furthest.cell(),
            (None, Finding::Beatable { missed: Some(missed), .. }) if !missed.is_empty() => {
                let here = missed.iter().position(|at| at.cell() == self.cursor);
                self.cursor = missed[here.map_or(0, |here| (here + 1) % missed.len())].cell();
            }
            _ => cx.notify(NO_TROUBLE),
        }
        Flow::Stay
    }

    pub(super) fn point(&mut self, pointer: Pointer, cx: &mut Context) -> Flow {
        let cell = pointer
            .over(CELL_ZONE)
            .map(|index| ((index % MAX_COLUMNS) as i32, (index / MAX_COLUMNS) as i32));
        if pointer.gesture == Gesture::Press {
            let brush = pointer.clicked(BRUSH_ZONE);
            (self.brush, self.is_choosing) = (brush.unwrap_or(self.brush), brush.is_some());
        }
        match (pointer.gesture, cell) {
            (Gesture::WheelUp | Gesture::WheelDown, _) => {
                let columns = WHEEL_COLUMNS * pointer.wheel() as i32;
                (self.cursor.0, self.scroll.0) = (self.cursor.0 + columns, self.scroll.0 + columns);
            }
            // While there is a selection, the mouse draws its corners.
            (Gesture::Press, Some(cell)) if self.anchor.is_some() => {
                (self.anchor, self.cursor) = (Some(cell), cell)
            }
            (Gesture::Drag, Some(cell)) if self.anchor.is_some() => self.cursor = cell,
            (Gesture::Press | Gesture::RightPress, Some(cell)) => {
                let symbol =
                    if pointer.gesture == Gesture::Press { BRUSHES[self.brush].0 } else { ' ' };
                (self.cursor, self.anchor, self.is_stroking) = (cell, None, false);
                self.dragged = (symbol != SIGN).then_some(symbol);
                return self.paint(symbol, cx);
            }
            (Gesture::Drag, Some(cell)) if let Some(symbol) = self.dragged => {
                // A quick hand skips cells.
                let from = std::mem::replace(&mut self.cursor, cell);
                let steps = (cell.0 - from.0).abs().max((cell.1 - from.1).abs()).max(1);
                let along = |step| {
                    (
                        from.0 + (cell.0 - from.0) * step / steps,
                        from.1 + (cell.1 - from.1) * step / steps,
                    )
                };
                self.is_stroking |= self.document.change(self.is_stroking, cx, |draft| {
                    (1..=steps).for_each(|step| draft.paint(along(step), symbol));
                });
            }
            (Gesture::Release, _) => self.dragged = None,
            _ => {}
        }
        Flow::Stay
    }
}
