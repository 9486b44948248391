//! A position from self-play and what became of it, packed so that tens of millions fit in memory.

use madang::internals::chess::rules::{Bitboard, Color, Piece, Position, Role, Square};
use madang::internals::chess::solver::Score;

const PIECES: usize = 8;
const SCORE: usize = PIECES + 16;
const POINTS: usize = SCORE + 2;
const TURN: usize = POINTS + 1;
pub const BYTES: usize = TURN + 1;

/// The occupied squares, half a byte for the piece on each, the score, the result and the turn.
#[derive(Clone, Copy)]
pub struct Sample(pub [u8; BYTES]);

impl Sample {
    pub fn new(position: &Position, score: Score, winner: Option<Color>) -> Self {
        let mut bytes = [0; BYTES];
        bytes[..PIECES].copy_from_slice(&position.occupied().0.to_le_bytes());
        let pieces = position.occupied().into_iter().filter_map(|square| position.piece_at(square));
        for (index, Piece { color, role }) in pieces.enumerate() {
            bytes[PIECES + index / 2] |= ((color as u8) << 3 | role as u8) << (index % 2 * 4);
        }
        bytes[SCORE..POINTS].copy_from_slice(&(score as i16).to_le_bytes());
        bytes[POINTS] = winner.map_or(1, |winner| 2 * u8::from(winner == position.turn()));
        bytes[TURN] = position.turn() as u8;
        Self(bytes)
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Piece, Square)> {
        let occupied = Bitboard(u64::from_le_bytes(std::array::from_fn(|index| self.0[index])));
        occupied.into_iter().enumerate().map(|(index, square)| {
            let code = usize::from(self.0[PIECES + index / 2] >> (index % 2 * 4));
            (Piece { color: Color::BOTH[code >> 3 & 1], role: Role::ALL[code & 7] }, square)
        })
    }

    pub fn turn(&self) -> Color {
        Color::BOTH[usize::from(self.0[TURN])]
    }

    /// What the search thought, for the side to move.
    pub fn score(&self) -> f32 {
        i16::from_le_bytes([self.0[SCORE], self.0[SCORE + 1]]).into()
    }

    /// That side's share of the point.
    pub fn result(&self) -> f32 {
        f32::from(self.0[POINTS]) / 2.0
    }
}
