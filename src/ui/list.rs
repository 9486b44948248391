//! A scrolling list with one selected row.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::actions::{actions, common};
use super::canvas::Canvas;
use super::pointer::{Pointer, Zone};
use super::{glyph, layout};

pub const ROW: Zone = Zone("row");

actions! {
    pub enum Motion {
        Up => common::UP,
        Down => common::DOWN,
        PageUp => common::PAGE_UP,
        PageDown => common::PAGE_DOWN,
        First => common::FIRST,
        Last => common::LAST,
    }
}

impl Motion {
    /// Those that a footer names.
    pub const ARROWS: [Self; 2] = [Self::Up, Self::Down];
}

/// Keeps the place in a list; the rows themselves stay with the screen.
#[derive(Clone, Copy, Default)]
pub struct List {
    pub selected: usize,
    top: usize,
    visible: usize,
}

impl List {
    /// Moves the selection, going round the ends.
    pub fn step(&mut self, rows: isize, length: usize) {
        self.selected = cycle(self.selected, rows, length);
    }

    pub fn go(&mut self, motion: Motion, length: usize) {
        let page = self.visible.max(1) as isize;
        match motion {
            Motion::Up => self.step(-1, length),
            Motion::Down => self.step(1, length),
            Motion::PageUp => self.slide(-page, length),
            Motion::PageDown => self.slide(page, length),
            Motion::First => self.slide(isize::MIN, length),
            Motion::Last => self.slide(isize::MAX, length),
        }
    }

    /// Follows the wheel and clicks, and says whether a row was clicked.
    pub fn point(&mut self, pointer: Pointer, length: usize) -> bool {
        self.slide(pointer.wheel(), length);
        let clicked = pointer.clicked(ROW).filter(|row| *row < length);
        self.selected = clicked.unwrap_or(self.selected);
        clicked.is_some()
    }

    /// Calls `draw_row` with the area and index of each row in view, then marks the selected one.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        length: usize,
        mut draw_row: impl FnMut(&mut Canvas, Rect, usize),
    ) {
        let look = canvas.look;
        self.visible = area.height.into();
        self.slide(0, length);
        self.top =
            self.top.max((self.selected + 1).saturating_sub(self.visible)).min(self.selected);
        self.top = self.top.min(length.saturating_sub(self.visible));
        for (row, index) in area.rows().zip(self.top..length) {
            draw_row(canvas, layout::inset(row, 2, 0), index);
            canvas.spot(row, ROW, index);
            if index == self.selected {
                canvas.line(row, look.glyph(glyph::POINTER));
                canvas.restyle(row, look.theme.cursor);
            }
        }
        scroll_marks(canvas, area, self.top, length);
    }

    fn slide(&mut self, rows: isize, length: usize) {
        self.selected = self.selected.saturating_add_signed(rows).min(length.saturating_sub(1));
    }
}

/// Draws `lines` from `top` on, after pulling `top` back if it is past the last screenful.
pub fn draw_scrolled(canvas: &mut Canvas, area: Rect, lines: &[Line], top: &mut usize) {
    *top = (*top).min(lines.len().saturating_sub(area.height.into()));
    for (row, line) in area.rows().zip(&lines[*top..]) {
        canvas.line(layout::inset(row, 2, 0), line.clone());
    }
    scroll_marks(canvas, area, *top, lines.len());
}

/// `index` moved by `steps` round a ring of `length`.
pub fn cycle(index: usize, steps: isize, length: usize) -> usize {
    (index as isize + steps).rem_euclid(length.max(1) as isize) as usize
}

fn scroll_marks(canvas: &mut Canvas, area: Rect, top: usize, length: usize) {
    draw_scroll_marks(canvas, area, top..top + usize::from(area.height), length, Style::new());
}

/// Says in the last column of `area` whether there are more rows than those `shown`.
pub fn draw_scroll_marks(
    canvas: &mut Canvas,
    area: Rect,
    shown: Range<usize>,
    length: usize,
    style: Style,
) {
    let marks = [
        (shown.start > 0, area.y, glyph::MORE_ABOVE),
        (shown.end < length, area.bottom().saturating_sub(1), glyph::MORE_BELOW),
    ];
    for (is_needed, y, mark) in marks {
        if is_needed && !area.is_empty() {
            canvas.put(area.right() - 1, y, canvas.look.glyph(mark), style);
        }
    }
}
