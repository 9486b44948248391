//! The random numbers whose sum identifies a position.

use super::{Color, Role, Square};

pub const BLACK_TO_MOVE: u64 = scramble(1 << 20);

/// Twelve rows for the pieces, one for castling rooks and one for en passant squares.
static KEYS: [[u64; 64]; 14] = {
    let (mut keys, mut index) = ([[0; 64]; 14], 0);
    while index < 14 * 64 {
        keys[index / 64][index % 64] = scramble(index as u64 + 1);
        index += 1;
    }
    keys
};

pub fn piece(side: Color, role: Role, square: Square) -> u64 {
    KEYS[side as usize * 6 + role as usize][square.index()]
}

pub fn castling(rook: Square) -> u64 {
    KEYS[12][rook.index()]
}

pub fn en_passant(square: Square) -> u64 {
    KEYS[13][square.index()]
}

const fn scramble(number: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let (mut bits, mut round) = (number, 0);
    while round < 4 {
        bits = bits.wrapping_mul(GOLDEN_RATIO);
        bits ^= bits >> 29;
        round += 1;
    }
    bits
}
