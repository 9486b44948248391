//! The menu's small board.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::board::{Board, Scale, draw_token};
use super::moves;
use crate::games::chess::rules::{Color, Position, Sheet};
use crate::ui::canvas::Canvas;
use crate::ui::{glyph, layout};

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
    match is_roomy {
        true => board.draw(canvas, left, scale),
        false => draw_tiny(canvas, left, &board),
    }
    moves::draw_rows(canvas, layout::split_left(right, 1).1, sheet, plies, &|_| None);
}

fn draw_tiny(canvas: &mut Canvas, area: Rect, board: &Board) {
    let look = canvas.look;
    for (column, row) in (0..8).flat_map(|row| (0..8).map(move |column| (column, row))) {
        let (square, x, y) =
            (board.square_at(column, row), area.x + 3 * u16::from(column), area.y + u16::from(row));
        canvas.fill(Rect::new(x, y, 3, 1), Style::new().bg(board.background(square, look)));
        match board.position.piece_at(square) {
            Some(piece) => draw_token(canvas, x + 1, y, piece),
            None if look.theme.has_color() => {}
            None => _ = canvas.put(x + 1, y, look.glyph(glyph::DOT), look.theme.faint),
        }
    }
}
