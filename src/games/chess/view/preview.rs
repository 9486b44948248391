//! The menu's small board.

use ratatui::layout::Rect;

use super::board::{Board, Scale};
use super::moves;
use crate::games::chess::rules::{Color, Position, Sheet};
use crate::ui::canvas::Canvas;
use crate::ui::layout;

const SAMPLE: [&str; 10] = ["e4", "e5", "Nf3", "Nc6", "Bc4", "Bc5", "c3", "Nf6", "d4", "exd4"];
const SHEET_WIDTH: u16 = 23;
const TINY: (u16, u16) = (24, 8);

pub fn sample() -> Sheet {
    let play = |position: &mut Position, san: &&str| {
        let step = position.read_move(san).ok()?;
        *position = position.after(step);
        Some(step)
    };
    let mut sheet = Sheet::new(Position::standard());
    sheet.follow(SAMPLE.iter().scan(Position::standard(), play));
    sheet
}

pub fn draw(canvas: &mut Canvas, area: Rect, sheet: &Sheet, near: Color) {
    let plies = sheet.plies();
    let board =
        Board::new(sheet.position(plies), near, sheet.leading_to(plies).map(|entry| entry.step));
    let scale = Scale::largest(area.width.saturating_sub(SHEET_WIDTH + 1), area.height);
    let is_roomy = scale.size().0 + SHEET_WIDTH < area.width && scale.size().1 <= area.height;
    let (width, height) = if is_roomy { scale.size() } else { TINY };
    let sheet_width = if plies > 0 { SHEET_WIDTH + 1 } else { 0 };
    let (left, right) =
        layout::split_left(layout::centered(area, width + sheet_width, height), width);
    if is_roomy {
        board.draw(canvas, left, scale);
    } else {
        board.draw_tiny(canvas, left);
    }
    moves::draw_rows(canvas, layout::split_left(right, 1).1, sheet, plies, &|_| None);
}
