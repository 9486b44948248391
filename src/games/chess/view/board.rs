//! The board, from five cells a square up to pieces in block art.

use ratatui::layout::Rect;
use ratatui::style::{Color as Paint, Style};

use super::art::{self, Art};
use super::palette::{self, Wash, has_pixels};
use crate::games::chess::rules::{Bitboard, Color, Move, Piece, Position, Square};
use crate::ui::canvas::Canvas;
use crate::ui::pointer::Zone;
use crate::ui::{Look, layout};

/// Indexed from a1 to h1, then up the ranks.
pub const SQUARE: Zone = Zone("square");
/// A row of text that shows the halves of two squares. The index is the upper one's.
pub const SEAM: Zone = Zone("seam");
pub const LABEL_WIDTH: u16 = 2;

/// The cells of one square.
#[derive(Clone, Copy)]
pub struct Scale {
    width: u16,
    height: u16,
    art: Option<&'static Art>,
}

const COMPACT: Scale = Scale { width: 5, height: 2, art: None };
const LARGER: [Scale; 3] = [
    Scale { width: 10, height: 5, art: Some(&art::LARGE) },
    Scale { width: 8, height: 4, art: Some(&art::SMALL) },
    Scale { width: 7, height: 3, art: None },
];

impl Scale {
    pub fn largest(columns: u16, rows: u16) -> Self {
        let fits = |scale: &Self| scale.size().0 <= columns && scale.size().1 <= rows;
        LARGER.into_iter().find(fits).unwrap_or(COMPACT)
    }

    /// Of the whole board, with its labels.
    pub fn size(self) -> (u16, u16) {
        (LABEL_WIDTH + 8 * self.width, 8 * self.height + 1 + u16::from(self.is_compact()))
    }

    /// Two rows have no middle, so these squares are drawn half a row down.
    fn is_compact(self) -> bool {
        self.height == COMPACT.height
    }
}

pub struct Board<'a> {
    pub position: &'a Position,
    /// The side at the bottom.
    pub near: Color,
    pub last_move: Option<Move>,
    pub cursor: Option<Square>,
    pub selected: Option<Square>,
    pub targets: Bitboard,
    /// A hint, or the better move in a review.
    pub advice: Option<Move>,
}

impl<'a> Board<'a> {
    pub fn new(position: &'a Position, near: Color, last_move: Option<Move>) -> Self {
        Self {
            position,
            near,
            last_move,
            cursor: None,
            selected: None,
            targets: Bitboard::EMPTY,
            advice: None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, scale: Scale) {
        let look = canvas.look;
        let left = area.x + LABEL_WIDTH;
        for (column, row) in (0..8).flat_map(|row| (0..8).map(move |column| (column, row))) {
            let (x, y) =
                (left + u16::from(column) * scale.width, area.y + u16::from(row) * scale.height);
            let (square, cell) =
                (self.square_at(column, row), Rect::new(x, y, scale.width, scale.height));
            self.draw_square(canvas, cell, square, scale);
            canvas.spot(cell, SQUARE, square.index());
            if scale.is_compact() && has_pixels(look) {
                self.draw_seams(canvas, cell, column, row);
            }
            let label = |is_lit| if is_lit { look.theme.accent } else { look.theme.dim };
            if column == 0 {
                let style = label(self.cursor.is_some_and(|cursor| cursor.rank() == square.rank()));
                canvas.put(area.x, y + scale.height / 2, &square.rank_digit().to_string(), style);
            }
            if row == 7 {
                let style = label(self.cursor.is_some_and(|cursor| cursor.file() == square.file()));
                let y = if has_pixels(look) { area.bottom() - 1 } else { cell.bottom() };
                canvas.put(x + scale.width / 2, y, &square.file_letter().to_string(), style);
            }
        }
    }

    pub fn square_at(&self, column: u8, row: u8) -> Square {
        self.near.pick(Square::new(column, 7 - row), Square::new(7 - column, row))
    }

    pub fn background(&self, square: Square, look: &Look) -> Paint {
        self.wash(square).color(square, look)
    }

    fn wash(&self, square: Square) -> Wash {
        let touches = |step: Option<Move>| {
            step.is_some_and(|step| step != Move::NULL && [step.from, step.to].contains(&square))
        };
        let position = self.position;
        match square {
            _ if self.selected == Some(square) => Wash::Selected,
            _ if self.cursor == Some(square) => Wash::Cursor,
            _ if touches(self.advice) => Wash::Advice,
            _ if position.is_check() && position.king(position.turn()) == square => Wash::Check,
            _ if self.targets.has(square) => Wash::Target,
            _ if touches(self.last_move) => Wash::LastMove,
            _ => Wash::Plain,
        }
    }

    fn draw_square(&self, canvas: &mut Canvas, cell: Rect, square: Square, scale: Scale) {
        let look = canvas.look;
        let (wash, piece) = (self.wash(square), self.position.piece_at(square));
        let marker = match look.theme.has_color() {
            true => {
                Style::new().bg(self.background(square, look)).fg(palette::ink(Color::Black, look))
            }
            false => Style::new().not_dim(),
        };
        canvas.fill(cell, marker);
        if !look.theme.has_color() && !Bitboard::LIGHT.has(square) {
            let shade = look.glyph(palette::SHADE).repeat(cell.width.into());
            cell.rows().for_each(|row| _ = canvas.put(row.x, row.y, &shade, look.theme.faint));
        }
        let (middle, y) = (cell.x + (cell.width - 1) / 2, cell.y + cell.height / 2);
        match (piece, scale.art.filter(|_| has_pixels(look))) {
            (Some(piece), Some(art)) => self.draw_picture(canvas, cell, square, piece, art),
            (Some(piece), None) => draw_token(canvas, middle, y, piece),
            (None, Some(_)) if self.targets.has(square) => {
                draw_spot(canvas, middle, y, marker, cell)
            }
            (None, _) if self.targets.has(square) => {
                canvas.put(middle - 1, y, &format!(" {} ", look.glyph(palette::TARGET)), marker);
            }
            (None, _) => {}
        }
        // A dot says "target" already, and the score sheet names the last move.
        let is_said = (wash == Wash::Target && piece.is_none())
            || (wash == Wash::LastMove && look.theme.has_color());
        if let Some([left, right]) = wash.brackets().filter(|_| !is_said) {
            let is_loud = !look.theme.has_color() && matches!(wash, Wash::Cursor | Wash::Selected);
            let style = if is_loud { marker.reversed().bold() } else { marker.bold() };
            canvas.put(cell.x, y, left, style);
            canvas.put(cell.right() - 1, y, right, style);
        }
    }

    fn draw_picture(
        &self,
        canvas: &mut Canvas,
        cell: Rect,
        square: Square,
        piece: Piece,
        art: &Art,
    ) {
        let look = canvas.look;
        let (ink, paper) = (palette::ink(piece.color, look), self.background(square, look));
        let pixel = |x, y| if art.is_set(piece.role, x, y) { ink } else { paper };
        for at in cell.positions() {
            let (x, y) = (at.x - cell.x, 2 * (at.y - cell.y));
            draw_pixels(canvas, at.x, at.y, 1, [pixel(x, y), pixel(x, y + 1)]);
        }
    }

    /// The rows that a compact square shares with those above and below it.
    fn draw_seams(&self, canvas: &mut Canvas, cell: Rect, column: u8, row: u8) {
        let look = canvas.look;
        let color = |row: Option<u8>| match row {
            Some(row @ 0..8) => self.background(self.square_at(column, row), look),
            _ => look.theme.base.bg.unwrap_or_default(),
        };
        draw_pixels(
            canvas,
            cell.x,
            cell.y,
            cell.width,
            [color(row.checked_sub(1)), color(Some(row))],
        );
        if row == 7 {
            draw_pixels(canvas, cell.x, cell.bottom(), cell.width, [color(Some(row)), color(None)]);
            let rim = Rect { y: cell.bottom(), height: 1, ..cell };
            canvas.spot(rim, SQUARE, self.square_at(column, row).index());
        }
        if let Some(above) = row.checked_sub(1) {
            canvas.spot(layout::row(cell, 0), SEAM, self.square_at(column, above).index());
        }
    }
}

fn draw_pixels(canvas: &mut Canvas, x: u16, y: u16, width: u16, [upper, lower]: [Paint; 2]) {
    let symbol = if upper == lower { " " } else { canvas.look.glyph(palette::LOWER_HALF) };
    canvas.put(x, y, &symbol.repeat(width.into()), Style::new().fg(lower).bg(upper));
}

/// Two pixels by two, in the middle of a square of pictures.
fn draw_spot(canvas: &mut Canvas, x: u16, y: u16, style: Style, cell: Rect) {
    let (ink, paper) = (style.fg.unwrap_or_default(), style.bg.unwrap_or_default());
    if cell.height.is_multiple_of(2) {
        draw_pixels(canvas, x, y - 1, 2, [paper, ink]);
        draw_pixels(canvas, x, y, 2, [ink, paper]);
    } else {
        draw_pixels(canvas, x, y, 2, [ink, ink]);
    }
}

/// A piece as one symbol, in the three cells around `x`.
pub fn draw_token(canvas: &mut Canvas, x: u16, y: u16, piece: Piece) {
    let look = canvas.look;
    let style = match has_pixels(look) {
        true => Style::new().fg(palette::ink(piece.color, look)),
        false => palette::token(piece.color, look).bold(),
    };
    canvas.put(x - 1, y, &format!(" {} ", palette::symbol(piece, look)), style);
}
