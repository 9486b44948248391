//! Fills an area with rows from the top.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::art;
use super::wording::lore::Lore;
use crate::text::{Text, format};
use crate::ui::canvas::Canvas;
use crate::ui::{glyph, layout};

pub struct Page<'a, 'c> {
    pub canvas: &'a mut Canvas<'c>,
    pub free: Rect,
}

impl<'c> Page<'_, 'c> {
    pub fn take(&mut self, rows: u16) -> Rect {
        let taken;
        (taken, self.free) = layout::split_top(self.free, rows);
        taken
    }

    /// So many rows as a page of their own, so that what follows stays in its place.
    pub fn section(&mut self, rows: u16) -> Page<'_, 'c> {
        Page { free: self.take(rows), canvas: self.canvas }
    }

    /// Some of the text comes from files, so what is too long is shortened.
    pub fn line(&mut self, line: impl Into<Line<'static>>) {
        let row = self.take(1);
        self.canvas.line_shortened(row, line);
    }

    pub fn say(&mut self, text: Text, style: Style) {
        self.line(self.canvas.look.span(text, style));
    }

    /// One thing at the left of a row and another at its right.
    pub fn ends(&mut self, left: Span<'static>, right: Span<'static>) {
        let (first, last) = layout::split_right(self.take(1), format::width(&right.content));
        self.canvas.line_shortened(first, left);
        self.canvas.line_shortened(last, right);
    }

    pub fn paragraph(&mut self, text: Text, style: Style) {
        self.free = self.canvas.paragraph(self.free, &self.canvas.look.say(text), style);
    }

    pub fn rule(&mut self) {
        let (row, faint) = (self.take(1), self.canvas.look.theme.faint);
        if !row.is_empty() {
            self.canvas.repeat(row.x, row.y, glyph::HORIZONTAL, row.width, faint);
        }
    }

    /// A rule with a title on it.
    pub fn heading(&mut self, title: Text) {
        let (row, look) = (layout::row(self.free, 0), self.canvas.look);
        self.rule();
        self.canvas
            .line_shortened(row, Span::styled(format!("{} ", look.say(title)), look.theme.dim));
    }

    /// Draws the picture of `lore` at the left, and goes on beside it.
    pub fn illustrate(&mut self, lore: Lore) {
        let sprite = art::sprite(lore);
        let (picture, rest) = layout::split_left(self.free, sprite.width() as u16);
        art::portrait(
            self.canvas,
            layout::split_top(picture, sprite.height() as u16 / 2).0,
            lore,
            true,
        );
        self.free = layout::split_left(rest, 1).1;
    }
}
