//! A position from self-play and what became of it, packed so that tens of millions fit in memory.

use madang::internals::chess::rules::{Bitboard, Color, Piece, Position};
use madang::internals::chess::solver::Score;
use madang::internals::chess::solver::placement::Placement;

const PIECES: usize = 8;
const SCORE: usize = PIECES + 16;
const POINTS: usize = SCORE + 2;
const TURN: usize = POINTS + 1;
const GOES_ON: u8 = 3;
pub const BYTES: usize = TURN + 1;

/// The occupied squares, half a byte for the piece on each, the score, the result and the turn.
#[derive(Clone, Copy)]
pub struct Sample(pub [u8; BYTES]);

impl Sample {
    /// The mover's `half_points` come with the last position of a game.
    pub fn new(position: &Position, score: Score, half_points: Option<u8>) -> Self {
        let mut bytes = [0; BYTES];
        bytes[..PIECES].copy_from_slice(&position.occupied().0.to_le_bytes());
        let pieces = position.occupied().into_iter().filter_map(|square| position.piece_at(square));
        for (index, Piece { color, role }) in pieces.enumerate() {
            bytes[PIECES + index / 2] |= ((color as u8) << 3 | role as u8) << (index % 2 * 4);
        }
        bytes[SCORE..POINTS].copy_from_slice(&(score as i16).to_le_bytes());
        bytes[POINTS] = half_points.unwrap_or(GOES_ON);
        bytes[TURN] = position.turn() as u8;
        Self(bytes)
    }

    #[inline(always)]
    pub fn placement(&self) -> Placement {
        let occupied = Bitboard(u64::from_le_bytes(std::array::from_fn(|index| self.0[index])));
        let mut placement = Placement::default();
        for (index, square) in occupied.into_iter().enumerate() {
            let code = usize::from(self.0[PIECES + index / 2] >> (index % 2 * 4));
            placement.sides[code >> 3 & 1] |= Bitboard::of(square);
            placement.roles[code & 7] |= Bitboard::of(square);
        }
        placement
    }

    pub fn turn(&self) -> Color {
        Color::BOTH[usize::from(self.0[TURN])]
    }

    /// What the search thought, for the side to move.
    pub fn score(&self) -> f32 {
        i16::from_le_bytes([self.0[SCORE], self.0[SCORE + 1]]).into()
    }

    /// That side's share of the point, if the game ends here.
    pub fn result(&self) -> Option<f32> {
        (self.0[POINTS] != GOES_ON).then(|| f32::from(self.0[POINTS]) / 2.0)
    }
}
