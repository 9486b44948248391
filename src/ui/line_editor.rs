//! One line of text being typed.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::Canvas;
use crate::text::format;

const MAX_BYTES: usize = 1024;

#[derive(Clone, Default)]
pub struct LineEditor {
    before: String,
    after: String,
}

impl LineEditor {
    pub fn new(text: &str) -> Self {
        Self { before: text.to_owned(), after: String::new() }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    /// Adds typed or pasted text. Line breaks and other codes become spaces.
    pub fn insert(&mut self, text: &str) {
        if self.before.len() + self.after.len() + text.len() <= MAX_BYTES {
            self.before.push_str(&text.replace(char::is_control, " "));
        }
    }

    pub fn erase(&mut self) {
        self.before.pop();
    }

    pub fn left(&mut self) {
        if let Some(c) = self.before.pop() {
            self.after.insert(0, c);
        }
    }

    pub fn right(&mut self) {
        if !self.after.is_empty() {
            self.before.push(self.after.remove(0));
        }
    }

    /// Draws the line scrolled so that the caret is in view.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, style: Style) {
        let mut starts = self.before.char_indices().map(|(start, _)| &self.before[start..]);
        let shown = starts.find(|rest| format::width(rest) < area.width).unwrap_or_default();
        canvas.fill(area, style);
        canvas.clipped(area, |canvas| {
            let caret = canvas.put(area.x, area.y, shown, style);
            canvas.put(caret, area.y, &self.after, style);
            canvas.caret(caret, area.y);
        });
    }
}
