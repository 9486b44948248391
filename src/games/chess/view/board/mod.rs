//! The board. A screen fills in a [`Board`] and draws it:
//!
//! `Board { advice, effects: Some(&self.effects), ..Board::new(position, near, last) }.draw(..)`

mod arrows;
mod effects;
mod grid;
mod lettered;
mod picture;

pub use effects::Effects;
use effects::Scene;
use grid::Grid;
pub use grid::{SEAM, SQUARE, Scale};
pub use lettered::draw_token;
pub use picture::draw_piece;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::palette::{self, Wash};
use crate::games::chess::rules::{Bitboard, Color, Ending, Move, Piece, Position, Role, Square};
use crate::ui::canvas::Canvas;
use crate::ui::theme::yard;

#[derive(Clone)]
pub struct Board<'a> {
    /// By the index of the square. They need not make a legal position.
    pub pieces: [Option<Piece>; 64],
    /// The side at the bottom.
    pub near: Color,
    pub checked_king: Option<Square>,
    /// Marks both kings.
    pub ending: Option<Ending>,
    pub last_move: Option<Move>,
    pub cursor: Option<Square>,
    pub selected: Option<Square>,
    pub targets: Bitboard,
    pub premove: Option<Move>,
    /// Drawn as an arrow: a hint, or the engine's choice.
    pub advice: Option<Move>,
    /// Drawn as a red arrow: the move to improve on.
    pub mistake: Option<Move>,
    /// White's share of the point, from 0 to 100, for a bar in the frame.
    pub whites_chances: Option<f32>,
    pub effects: Option<&'a Effects>,
}

impl Board<'_> {
    pub fn new(position: &Position, near: Color, last_move: Option<Move>) -> Self {
        Self {
            checked_king: position.is_check().then(|| position.king(position.turn())),
            last_move,
            ..Self::of_pieces(position.placement(), near)
        }
    }

    pub fn of_pieces(pieces: [Option<Piece>; 64], near: Color) -> Self {
        Self {
            pieces,
            near,
            checked_king: None,
            ending: None,
            last_move: None,
            cursor: None,
            selected: None,
            targets: Bitboard::EMPTY,
            premove: None,
            advice: None,
            mistake: None,
            whites_chances: None,
            effects: None,
        }
    }

    /// `area` is as large as [`Scale::size`].
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, scale: Scale) {
        let grid = Grid::new(area, scale, self.near, canvas.look);
        let scene = Scene::new(self, &grid, canvas);
        if canvas.look.has_pixels() {
            picture::draw(canvas, self, &grid, &scene);
        } else {
            lettered::draw(canvas, self, &grid, &scene);
        }
        self.draw_coordinates(canvas, &grid);
        grid.mark_spots(canvas);
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.pieces[square.index()]
    }

    pub fn wash(&self, square: Square) -> Wash {
        let touches = |step: Option<Move>| {
            step.is_some_and(|step| step != Move::NULL && [step.from, step.to].contains(&square))
        };
        match square {
            _ if let Some(fate) = self.fate(square) => fate,
            _ if self.selected == Some(square) => Wash::Selected,
            _ if self.cursor == Some(square) => Wash::Cursor,
            _ if touches(self.premove) => Wash::Premove,
            _ if self.checked_king == Some(square) => Wash::Check,
            _ if self.targets.has(square) => Wash::Target,
            _ if touches(self.advice) => Wash::Advice,
            _ if touches(self.last_move) => Wash::LastMove,
            _ => Wash::Plain,
        }
    }

    /// The empty targets, but for one under the head of the arrow.
    fn dots(&self) -> Bitboard {
        let head = self.advice.map(|step| step.to);
        self.targets
            .into_iter()
            .filter(|to| self.piece_at(*to).is_none() && head != Some(*to))
            .collect()
    }

    /// How the game ended for the king on that square.
    fn fate(&self, square: Square) -> Option<Wash> {
        let king = self.piece_at(square).filter(|piece| piece.role == Role::King)?;
        Some(match self.ending?.winner() {
            Some(winner) if winner == king.color => Wash::Won,
            Some(_) => Wash::Lost,
            None => Wash::Drawn,
        })
    }

    fn draw_coordinates(&self, canvas: &mut Canvas, grid: &Grid) {
        let look = canvas.look;
        let style = |is_lit| match (is_lit, look.has_pixels()) {
            (true, true) => Style::new().fg(look.theme.paint(yard::YELLOW)).bold(),
            (false, true) => Style::new().fg(look.theme.paint(palette::COORDINATE)),
            (true, false) => look.theme.accent,
            (false, false) => look.theme.dim,
        };
        for square in (0..8).map(|line| Square::new(line, line)) {
            let (x, y) = grid.cell_at(grid.middle(square));
            let rank = style(self.cursor.is_some_and(|cursor| cursor.rank() == square.rank()));
            let file = style(self.cursor.is_some_and(|cursor| cursor.file() == square.file()));
            canvas.label(grid.area.x, y, &square.rank_digit().to_string(), rank);
            canvas.label(x, grid.area.bottom() - 1, &square.file_letter().to_string(), file);
        }
    }
}
