//! The board in text, and the pieces of a board too small for drawn ones.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Board;
use super::effects::Scene;
use super::grid::Grid;
use crate::games::chess::rules::{Bitboard, Color, Piece, Role, Square};
use crate::games::chess::view::palette::{self, Wash};
use crate::ui::canvas::Canvas;
use crate::ui::glyph::Glyph;

const TARGET: Glyph = Glyph::new("•", "*");
const SHADE: Glyph = Glyph::new("░", ".");
const BAR: Glyph = Glyph::new("█", "#");
/// What stands above and below each role's letter, where there is room.
const SHAPES: [[&str; 2]; 6] = [
    ["", "/_\\"],
    ["<^\\", "/___\\"],
    ["(/)", "_/_\\_"],
    ["|_|_|", "|___|"],
    ["\\\\|//", "/___\\"],
    ["_+_", "/___\\"],
];

pub fn draw(canvas: &mut Canvas, board: &Board, grid: &Grid, scene: &Scene) {
    let look = canvas.look;
    for square in Bitboard::ALL {
        let cells = grid.cells(square);
        canvas.fill(cells, Style::new().bg(board.wash(square).color(square, look)));
        if !look.theme.has_color() && !Bitboard::LIGHT.has(square) {
            for row in cells.rows() {
                canvas.repeat(row.x, row.y, SHADE, row.width, look.theme.faint);
            }
        }
    }
    if let Some(chances) = board.whites_chances {
        let height = grid.area.height - 2;
        let filled = (f32::from(height) * chances / 100.0).round() as u16;
        let top = grid.area.y + 1 + board.near.pick(height - filled, 0);
        for y in top..top + filled {
            canvas.repeat(grid.area.right() - 1, y, BAR, 1, Style::new());
        }
    }
    draw_arrow(canvas, board, grid);
    draw_marks(canvas, board, grid);
    draw_figures(canvas, grid, scene);
    for (_, burst, progress) in &scene.bursts {
        burst.write(canvas, grid.area, *progress, Style::new().bold());
    }
}

/// A trail of strokes, since text has no slanted arrows.
fn draw_arrow(canvas: &mut Canvas, board: &Board, grid: &Grid) {
    let Some(step) = board.advice else { return };
    let (from, to) = (grid.middle(step.from), grid.middle(step.to));
    let (way, steps) = (to - from, ((to - from).length() / 2.0) as u16);
    let stroke = match way {
        _ if way.y == 0.0 => "-",
        _ if way.x == 0.0 => "|",
        _ if (way.x > 0.0) == (way.y > 0.0) => "\\",
        _ => "/",
    };
    for along in 1..steps {
        let (x, y) = grid.cell_at(from.towards(to, f32::from(along) / f32::from(steps)));
        canvas.put(x, y, stroke, marker(canvas));
    }
}

/// The dots on targets, and the brackets that say without colour why a square stands out.
pub fn draw_marks(canvas: &mut Canvas, board: &Board, grid: &Grid) {
    let (look, marker) = (canvas.look, marker(canvas));
    for square in Bitboard::ALL {
        let (wash, (x, y)) = (board.wash(square), grid.cell_at(grid.middle(square)));
        let is_dotted = board.targets.has(square) && board.piece_at(square).is_none();
        if is_dotted {
            canvas.put(x - 1, y, &format!(" {} ", look.glyph(TARGET)), marker);
        }
        let is_said = match wash {
            Wash::Target => is_dotted,
            Wash::LastMove => look.theme.has_color(),
            Wash::Advice | Wash::Won | Wash::Lost | Wash::Drawn => look.has_pixels(),
            _ => false,
        };
        if let Some([left, right]) = wash.brackets()
            && !is_said
        {
            let is_loud = !look.theme.has_color() && matches!(wash, Wash::Cursor | Wash::Selected);
            let (style, cells) =
                (if is_loud { marker.reversed() } else { marker }, grid.cells(square));
            canvas.put(cells.x, y, left, style);
            canvas.put(cells.right() - 1, y, right, style);
        }
    }
}

pub fn draw_figures(canvas: &mut Canvas, grid: &Grid, scene: &Scene) {
    let look = canvas.look;
    for (piece, middle) in scene.standing.iter().chain(&scene.moving) {
        let (x, y) = grid.cell_at(*middle);
        if grid.scale.rows == 2 {
            draw_token(canvas, x, y, *piece);
            continue;
        }
        let ink = Style::new().fg(look.theme.paint(palette::ink(piece.color))).bold().not_dim();
        for (row, shape) in [y - 1, y + 1].into_iter().zip(SHAPES[piece.role as usize]) {
            canvas.put(x - shape.len() as u16 / 2, row, shape, ink);
        }
        draw_token(canvas, x, y, *piece);
    }
}

/// A piece in the three cells around `x`. Small figurines look alike, so each stands on a tile
/// with its letter, and a pawn on a smaller one without.
pub fn draw_token(canvas: &mut Canvas, x: u16, y: u16, piece: Piece) {
    let look = canvas.look;
    let (symbol, tile) = (palette::symbol(piece, look), palette::tile(piece.color, look));
    if !look.has_pixels() {
        canvas.put(x - 1, y, &format!(" {symbol} "), tile);
    } else if piece.role == Role::Pawn {
        canvas.put(x - 1, y, "▐ ▌", Style::new().fg(look.theme.paint(palette::ink(piece.color))));
        canvas.put(x, y, &symbol, tile);
    } else {
        canvas.put(x - 1, y, &format!("{symbol} {}", piece.role.letter()), tile);
    }
}

impl Board<'_> {
    /// Three cells a square, in 24 by 8, for the menu.
    pub fn draw_tiny(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        for (column, row) in (0..8).flat_map(|row| (0..8).map(move |column| (column, row))) {
            let square = self.near.pick(Square::new(column, 7 - row), Square::new(7 - column, row));
            let (x, y) = (area.x + 3 * u16::from(column), area.y + u16::from(row));
            canvas.fill(
                Rect::new(x, y, 3, 1),
                Style::new().bg(self.wash(square).color(square, look)),
            );
            match self.piece_at(square) {
                Some(piece) if look.has_pixels() => {
                    let ink = Style::new().fg(look.theme.paint(palette::ink(piece.color)));
                    canvas.put(x + 1, y, &palette::symbol(piece, look), ink);
                }
                Some(piece) => draw_token(canvas, x + 1, y, piece),
                None if look.theme.has_color() => {}
                None => _ = canvas.put(x + 1, y, ".", look.theme.faint),
            }
        }
    }
}

fn marker(canvas: &Canvas) -> Style {
    Style::new().fg(canvas.look.theme.paint(palette::ink(Color::Black))).not_dim().bold()
}
