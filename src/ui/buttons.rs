//! A centred row of buttons that wraps when it must.

use std::ops::Range;

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::layout;
use super::pointer::Zone;
use crate::text::format;

pub const BUTTON: Zone = Zone("button");

/// The columns that the buttons take side by side.
pub fn width(labels: &[String]) -> u16 {
    labels.iter().map(|label| format::width(label) + 3).sum::<u16>().saturating_sub(1)
}

pub fn rows(labels: &[String], columns: u16) -> u16 {
    broken(labels, columns).len() as u16
}

pub fn draw(canvas: &mut Canvas, area: Rect, labels: &[String], selected: usize) {
    let (theme, rows) = (canvas.look.theme, broken(labels, area.width));
    // Filled buttons would run together from row to row.
    let unselected = if rows.len() > 1 { theme.base } else { theme.surface };
    for (row, range) in (0..).zip(rows) {
        let mut free = layout::centered(layout::row(area, row), width(&labels[range.clone()]), 1);
        for index in range {
            let label = &labels[index];
            let (place, rest) = layout::split_left(free, format::width(label) + 2);
            let (text, style) = if index == selected {
                (format!("[{label}]"), theme.cursor)
            } else {
                (format!(" {label} "), unselected)
            };
            canvas.line(place, ratatui::text::Line::styled(text, style));
            canvas.spot(place, BUTTON, index);
            free = layout::split_left(rest, 1).1;
        }
    }
}

fn broken(labels: &[String], columns: u16) -> Vec<Range<usize>> {
    let mut rows: Vec<Range<usize>> = Vec::new();
    for index in 0..labels.len() {
        match rows.last_mut() {
            Some(row) if width(&labels[row.start..=index]) <= columns => row.end += 1,
            _ => rows.push(index..index + 1),
        }
    }
    rows
}
