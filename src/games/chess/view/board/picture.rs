//! The board in pixels. Each layer is a picture of its own: a cell holds two colours, and so a
//! piece keeps its outline whatever lies under it.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::effects::{Figure, Scene};
use super::grid::{FRAME, Grid};
use super::{Board, arrows, lettered};
use crate::games::chess::rules::{Bitboard, Color, Piece, Square};
use crate::games::chess::view::palette::{self, Wash};
use crate::ui::Look;
use crate::ui::canvas::Canvas;
use crate::ui::pixels::{Pixels, Point, Sheet, Split, Sprite};
use crate::ui::theme::{Paint, Swatch};

static PIECES: Sheet = Sheet::new(include_str!("pieces.sprites"));

pub fn draw(canvas: &mut Canvas, board: &Board, grid: &Grid, scene: &Scene) {
    let look = canvas.look;
    canvas.fill(grid.area, Style::new());
    canvas.pixels(&squares(board, grid, look));
    let split = look.split;
    let layer = || Pixels::fine(grid.area, look);
    if grid.is_seamed {
        lettered::draw_marks(canvas, board, grid);
        arrows::draw(canvas, board, grid);
        lettered::draw_figures(canvas, grid, scene);
    } else {
        let mut marks = layer();
        for target in board.dots() {
            let radius = (grid.square_size().y * 0.21).max(1.0);
            marks.disc(grid.middle(target), radius, palette::TARGET_DOT);
        }
        canvas.pixels(&marks);
        let mut standing = layer();
        stamp(&mut standing, grid.scale.rows, split, &scene.standing);
        for square in board.cursor.into_iter().chain(board.selected) {
            let side = board.piece_at(square).map_or(Color::White, |piece| piece.color);
            mark_corners(&mut standing, grid, square, palette::ink(side));
        }
        canvas.pixels(&standing);
        arrows::draw(canvas, board, grid);
        write_points(canvas, board, grid);
    }
    if !scene.moving.is_empty() || !scene.bursts.is_empty() {
        let mut moving = layer();
        if !grid.is_seamed {
            stamp(&mut moving, grid.scale.rows, split, &scene.moving);
        }
        for (side, burst, progress) in &scene.bursts {
            burst.paint(
                &mut moving,
                *progress,
                (grid.scale.rows / 2).into(),
                &[palette::ink(*side)],
            );
        }
        canvas.pixels(&moving);
    }
}

/// The frame, the squares and the bar.
fn squares(board: &Board, grid: &Grid, look: &Look) -> Pixels {
    let (size, origin) = (grid.square_size(), grid.origin());
    let mut pixels = Pixels::square(grid.area, look);
    let (width, height) = (f32::from(grid.area.width), f32::from(2 * grid.area.height));
    fill(&mut pixels, Point::new(0.0, origin.y - 1.0), Point::new(width, height), palette::FRAME);
    for square in Bitboard::ALL {
        let wash = match board.wash(square) {
            // A dot says it already.
            Wash::Target if board.piece_at(square).is_none() => Wash::Plain,
            wash => wash,
        };
        fill(&mut pixels, grid.corner(square), size, wash.color(square, look));
    }
    if let Some(chances) = board.whites_chances {
        let (top, length) = (Point::new(width - f32::from(FRAME) + 1.0, origin.y), 8.0 * size.y);
        let far_share = board.near.pick(100.0 - chances, chances) / 100.0;
        let [near, far] = [board.near, !board.near].map(palette::bar);
        fill(&mut pixels, top, Point::new(1.0, length), near);
        fill(&mut pixels, top, Point::new(1.0, (length * far_share).round()), far);
    }
    pixels
}

fn fill(pixels: &mut Pixels, corner: Point, size: Point, paint: impl Paint) {
    let ((x, y), (width, height)) = (pixels.dot_at(corner), pixels.dot_at(size));
    pixels.rect(x, y, width, height, paint);
}

/// One piece by itself, in an area of three to six rows.
pub fn draw_piece(canvas: &mut Canvas, area: Rect, piece: Piece) {
    let (mut pixels, split) = (Pixels::fine(area, canvas.look), canvas.look.split);
    stamp(&mut pixels, area.height, split, &[(piece, Point::middle(area, area))]);
    canvas.pixels(&pixels);
}

fn stamp(pixels: &mut Pixels, rows: u16, split: Split, figures: &[Figure]) {
    let set = sprites(split, rows);
    let half = Point::new(set.width() as f32, set.height() as f32) * 0.5;
    let (across, down) = split.dots();
    for (piece, middle) in figures {
        let x = (middle.x * across as f32 - half.x).round() as i32;
        let y = (middle.y * down as f32 / 2.0 - half.y).round() as i32;
        let sprite = set.frame(piece.role as usize);
        pixels.stamp(sprite.at(x, y).tinted(palette::ink(piece.color), 1.0));
    }
}

fn sprites(split: Split, rows: u16) -> Sprite {
    PIECES.sprite(&match split {
        Split::Halves => format!("halves-{}", rows.min(5)),
        Split::Quadrants => format!("quadrants-{rows}"),
        Split::Sextants => format!("sextants-{rows}"),
    })
}

/// Each king's share of the point, in the corner of its square.
fn write_points(canvas: &mut Canvas, board: &Board, grid: &Grid) {
    for square in Bitboard::ALL {
        let points = match board.fate(square) {
            Some(Wash::Won) => "1",
            Some(Wash::Lost) => "0",
            Some(_) => "½",
            None => continue,
        };
        let cells = grid.cells(square);
        canvas.label(cells.right() - 1, cells.y, points, Style::new().bold());
    }
}

/// So that the cursor shows by more than its colour.
fn mark_corners(pixels: &mut Pixels, grid: &Grid, square: Square, ink: Swatch) {
    let (left, top) = pixels.dot_at(grid.corner(square));
    let (width, height) = pixels.dot_at(grid.square_size());
    let (across, down) = (width / 6, height / 6);
    for (x, inner_x) in [(0, 0), (width - 1, width - across)] {
        for (y, inner_y) in [(0, 0), (height - 1, height - down)] {
            pixels.rect(left + inner_x, top + y, across, 1, ink);
            pixels.rect(left + x, top + inner_y, 1, down, ink);
        }
    }
}
