//! The list of moves.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::wording::{self, MOVES};
use crate::games::chess::rules::{Color, Sheet};
use crate::games::chess::solver::opening::Opening;
use crate::text::format;
use crate::ui::canvas::Canvas;
use crate::ui::glyph::Glyph;
use crate::ui::pointer::Zone;
use crate::ui::{glyph, layout};

/// Indexed by the plies played once that move is.
pub const MOVE: Zone = Zone("move");

const RULE: Glyph = Glyph::new("╌", " ");

/// What follows a move's name, such as "??", and its style. Asked by the move's index.
pub type Marks<'a> = &'a dyn Fn(usize) -> Option<(&'static str, Style)>;

/// `shown` is how many plies the board shows.
pub fn draw(canvas: &mut Canvas, area: Rect, sheet: &Sheet, shown: usize, marks: Marks) {
    let look = canvas.look;
    let inside = canvas.panel(area, &look.say(MOVES), look.theme.faint);
    let lines = layout::inset(draw_opening(canvas, inside, sheet, shown), 1, 0);
    draw_rows(canvas, lines, sheet, shown, marks);
    // The lines still to be written are ruled, as on paper.
    let written = sheet.moves_by(Color::White).max(sheet.moves_by(Color::Black));
    let written = written + usize::from(sheet.position(0).turn() == Color::Black);
    for line in lines.rows().skip(written) {
        let ruled = layout::inset(line, 1, 0);
        canvas.repeat(ruled.x, ruled.y, RULE, ruled.width, look.theme.faint);
    }
}

/// Names the opening at the foot of `area`, and returns the rest.
pub fn draw_opening(canvas: &mut Canvas, area: Rect, sheet: &Sheet, shown: usize) -> Rect {
    let played = sheet.entries().iter().take(shown).map(|entry| entry.step);
    let Some(opening) = Opening::of_game(sheet.position(0), played) else { return area };
    let (look, width) = (canvas.look, area.width.saturating_sub(2));
    let name = format!("{} {}", opening.eco, look.say(wording::opening(opening)));
    let mut lines = format::wrap(&name, width);
    let rows = lines.len().min(usize::from(area.height / 6).max(1));
    let last = lines.split_off(rows - 1).join(" ");
    let (rest, foot) = layout::split_bottom(area, rows as u16);
    for (row, line) in layout::inset(foot, 1, 0).rows().zip(lines.into_iter().chain([last])) {
        canvas.line_shortened(row, Line::styled(line, look.theme.dim));
    }
    rest
}

pub fn draw_rows(canvas: &mut Canvas, area: Rect, sheet: &Sheet, shown: usize, marks: Marks) {
    let look = canvas.look;
    let start = sheet.position(0);
    let skipped = usize::from(start.turn() == Color::Black && sheet.plies() > 0);
    let (rows, visible) = ((sheet.plies() + skipped).div_ceil(2), usize::from(area.height));
    let current_row = (shown + skipped).saturating_sub(1) / 2;
    let top = current_row.saturating_sub(visible / 2).min(rows.saturating_sub(visible));
    let number = |row: usize| format!("{}.", u64::from(start.move_number()) + row as u64);
    let number_width = number(rows).len().max(4) as u16;
    let move_width = (area.width.saturating_sub(number_width) / 2).min(13);
    for (line, row) in area.rows().zip(top..rows) {
        let (label, rest) = layout::split_left(line, number_width);
        canvas.line_shortened(label, Line::styled(number(row), look.theme.dim).right_aligned());
        let (white, rest) = layout::split_left(rest, move_width);
        for (half, cell) in [white, layout::split_left(rest, move_width).0].into_iter().enumerate()
        {
            let Some(ply) = (2 * row + half).checked_sub(skipped) else { continue };
            let Some(entry) = sheet.entries().get(ply) else { continue };
            let (suffix, style) = marks(ply).unwrap_or_default();
            let (pointer, style) = if ply + 1 == shown {
                (
                    look.glyph(glyph::POINTER),
                    look.theme.surface.patch(look.theme.accent).patch(style),
                )
            } else {
                (" ", style)
            };
            canvas.line_shortened(
                cell,
                Line::styled(format!("{pointer}{}{suffix}", entry.san), style),
            );
            canvas.spot(cell, MOVE, ply + 1);
        }
    }
}
