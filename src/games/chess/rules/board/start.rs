//! The starting positions.

use std::sync::LazyLock;

use super::{Bitboard, Color, Position, Role, Square};

const STANDARD_NUMBER: usize = 518;
/// The ten ways to put two knights on five free squares.
const KNIGHT_PAIRS: [(usize, usize); 10] =
    [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)];

impl Position {
    pub fn standard() -> Self {
        static STANDARD: LazyLock<Position> = LazyLock::new(|| Position::chess960(STANDARD_NUMBER));
        *STANDARD
    }

    /// The start with this Scharnagl number, from 0 to 959.
    pub fn chess960(number: usize) -> Self {
        let (light, dark) = (number % 4 * 2 + 1, number / 4 % 4 * 2);
        let (first_knight, second_knight) = KNIGHT_PAIRS[number / 96 % 10];
        let mut row = vec![Role::Rook, Role::King, Role::Rook];
        row.insert(first_knight, Role::Knight);
        row.insert(second_knight, Role::Knight);
        row.insert(number / 16 % 6, Role::Queen);
        row.insert(light.min(dark), Role::Bishop);
        row.insert(light.max(dark), Role::Bishop);
        let mut position = Self::EMPTY;
        for side in Color::BOTH {
            for (file, role) in (0..).zip(&row) {
                let square = Square::new(file, side.back_rank());
                position.toggle(side, *role, square);
                position.toggle(side, Role::Pawn, square.offset(side.forward()));
            }
        }
        position.castling = position.role(Role::Rook) & Bitboard::BACK_RANKS;
        position
    }
}
