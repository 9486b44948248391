//! How a game swung: White's chances from move to move.

use ratatui::layout::Rect;

use super::moves::MOVE;
use super::palette;
use crate::games::chess::rules::Color;
use crate::ui::canvas::Canvas;
use crate::ui::pixels::Pixels;
use crate::ui::theme::yard;

/// `chances` go from 0 to 100, one for each position from the start. Clicks name a [`MOVE`].
pub fn draw(canvas: &mut Canvas, area: Rect, chances: &[f32], shown: usize) {
    let look = canvas.look;
    let ply_at = |column: usize, columns: usize| (2 * column + 1) * chances.len() / (2 * columns);
    let column_of = |columns: usize| column(shown, chances.len(), columns);
    if look.has_pixels() {
        let mut pixels = Pixels::fine(area, look);
        let (width, height) = (pixels.width() as usize, pixels.height());
        let top =
            |x: i32| (height as f32 * (1.0 - chances[ply_at(x as usize, width)] / 100.0)).round();
        pixels.fill(palette::bar(Color::Black));
        pixels.skyline(palette::bar(Color::White), |x| top(x) as i32);
        canvas.pixels(&pixels);
        let mut mark = Pixels::fine(area, look);
        mark.rect(column_of(width) as i32, 0, 1, height, yard::PERSIMMON);
        canvas.pixels(&mark);
    }
    for (index, cells) in area.columns().enumerate() {
        let ply = ply_at(index, area.width.into());
        if !look.has_pixels() {
            let is_shown = index == column_of(area.width.into());
            let style = if is_shown { look.theme.cursor } else { look.theme.surface };
            canvas.bar(cells, chances[ply] as u64, 100, style);
        }
        canvas.spot(cells, MOVE, ply);
    }
}

/// Where the position after so many plies is drawn.
pub fn column(plies: usize, positions: usize, columns: usize) -> usize {
    (2 * plies + 1) * columns / (2 * positions)
}
