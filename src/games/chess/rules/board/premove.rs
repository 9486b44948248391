//! Moves chosen before the opponent's reply is known.

use super::{Bitboard, Position, Role, Square, Wing, attacks};

impl Position {
    /// Where the piece on `from` could go if every other piece made way, or stood to be taken.
    pub fn premove_targets(&self, from: Square) -> Bitboard {
        let Some(piece) = self.piece_at(from) else { return Bitboard::EMPTY };
        let side = piece.color;
        let others = match piece.role {
            Role::Pawn => {
                let once = Bitboard::of(from).ahead(side);
                once | once.ahead(side) & Bitboard::rank(side.pick(3, 4))
            }
            Role::King => {
                let rooks = self.castling & self.side(side);
                rooks | rooks.into_iter().map(|rook| Wing::of(from, rook).landing(side).0).collect()
            }
            _ => Bitboard::EMPTY,
        };
        (others | attacks::of(piece.role, side, from, Bitboard::EMPTY)) & !Bitboard::of(from)
    }
}
