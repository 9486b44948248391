//! The arrows of a hint and of a mistake, on the board in pixels.

use std::f32::consts::FRAC_PI_4;

use ratatui::style::Style;

use super::Board;
use super::grid::Grid;
use crate::games::chess::rules::Move;
use crate::games::chess::view::palette;
use crate::ui::canvas::Canvas;
use crate::ui::pixels::Pixels;
use crate::ui::theme::{Swatch, yard};

/// Clockwise from the right.
const HEADS: [&str; 8] = ["►", "◢", "▼", "◣", "◄", "◤", "▲", "◥"];

pub fn draw(canvas: &mut Canvas, board: &Board, grid: &Grid) {
    for (step, ink) in [(board.mistake, yard::RED), (board.advice, palette::ARROW)] {
        if let Some(step) = step.filter(|step| *step != Move::NULL) {
            point_the_way(canvas, board, grid, step, ink);
        }
    }
}

/// It starts and ends at the edge of a piece, so as to hide little of it.
fn point_the_way(canvas: &mut Canvas, board: &Board, grid: &Grid, step: Move, ink: Swatch) {
    let (from, to, size) = (grid.middle(step.from), grid.middle(step.to), grid.square_size().y);
    let (way, is_taking) = (to - from, board.piece_at(step.to).is_some());
    let square = way * (size / way.length());
    let mut pixels = Pixels::fine(grid.area, canvas.look);
    if grid.is_seamed {
        // A head of so few dots would look like a cross, so a letter stands for it.
        let tip = if is_taking { to - square * 0.55 } else { to };
        pixels.stroke(from, tip - square * 0.3, 0.7, ink);
        canvas.pixels(&pixels);
        let head = HEADS[(way.y.atan2(way.x) / FRAC_PI_4).round().rem_euclid(8.0) as usize];
        let (x, y) = grid.cell_at(tip);
        canvas.label(x, y, head, Style::new().fg(canvas.look.theme.paint(ink)));
    } else {
        let tip = to + square * if is_taking { 0.05 } else { 0.3 };
        pixels.arrow(from + square * 0.3, tip, (size * 0.18).max(1.0), ink);
        canvas.pixels(&pixels);
    }
}
