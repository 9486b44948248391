//! A chart of Dubeolsik, for a keyboard that has no Hangul printed on it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::paper::{self, Inks};
use crate::games::crossword::words::keyboard::DUBEOLSIK_ROWS;
use crate::ui::canvas::Canvas;
use crate::ui::layout;

/// Ten keys, each a Latin letter and a Hangul one, inside the sheet's edges.
pub const WIDTH: u16 = 10 * 3 + 2;
pub const HEIGHT: u16 = 5;

pub fn draw(canvas: &mut Canvas, area: Rect) {
    let inks = Inks::of(canvas.look);
    paper::sheet(canvas, area, "두벌식");
    let gap = if area.width >= WIDTH + 10 { " " } else { "" };
    let rows = layout::inset(area, 1, 1).rows();
    for (row, (keys, letters)) in rows.zip(DUBEOLSIK_ROWS) {
        let key = |(key, letter)| {
            [
                Span::styled(format!("{key}"), inks.dim),
                Span::styled(format!("{letter}{gap}"), inks.strong),
            ]
        };
        canvas
            .line(row, Line::from_iter(keys.chars().zip(letters.chars()).flat_map(key)).centered());
    }
}
