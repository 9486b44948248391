//! A small neural network that says what a position is worth beyond its material.
//!
//! Each side has a hidden layer that sums one row of weights for every piece, as that side sees
//! the board. Between two positions of a search few squares differ, so only their rows are redone.
//! All of it is in integers, so that every machine searches alike.

use std::sync::LazyLock;

use super::Score;
use crate::games::chess::rules::{Bitboard, Color, Piece, Position, Role, Square};

/// One for each piece on each square.
pub const INPUTS: usize = 2 * 6 * 64;
pub const NEURONS: usize = 128;
/// The output has its own weights for each stage of the game.
pub const STAGES: usize = 4;
/// The rows of weights: the inputs', the hidden layer's bias, and then for each stage the
/// output's from the mover, from the other side, and one that starts with its bias.
pub const ROWS: usize = INPUTS + 1 + 3 * STAGES;
/// What stands for 1 in the hidden layer, and in the output's weights.
pub const HIDDEN_ONE: i16 = 255;
pub const OUTPUT_ONE: i16 = 64;
/// The score that an output of 1 stands for: the one at which the odds of winning are e to 1.
pub const SCORE_SCALE: Score = 200;

type Row = [i16; NEURONS];

/// Written by the `train` task of the `chess` example.
const PACKED: &[u8; ROWS * NEURONS * 2] = include_bytes!("network.bin");

pub static WEIGHTS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let rows = PACKED.as_chunks::<2>().0.as_chunks::<NEURONS>().0;
    rows.iter().map(|row| row.map(i16::from_le_bytes)).collect()
});

/// A side sees the board from its own end, mirrored so that its king is on the left.
#[derive(Clone, Copy)]
pub struct Viewpoint {
    side: Color,
    is_mirrored: bool,
}

impl Viewpoint {
    pub fn new(side: Color, king: Square) -> Self {
        Self { side, is_mirrored: king.file() >= 4 }
    }

    /// The row of weights for this piece on this square.
    pub fn input(self, piece: Piece, square: Square) -> usize {
        let seen = square.index() ^ self.side.pick(0, 56) ^ (7 * usize::from(self.is_mirrored));
        (usize::from(piece.color != self.side) * 6 + piece.role as usize) * 64 + seen
    }
}

/// The first of the output's rows, with so many pieces on the board.
pub fn output_row(pieces: usize) -> usize {
    INPUTS + 1 + 3 * ((pieces - 1) * STAGES / 32).min(STAGES - 1)
}

/// The hidden layer from one viewpoint, for the position that was last seen from it.
#[derive(Clone)]
struct Layer {
    position: Position,
    sums: Row,
}

pub struct Network {
    weights: &'static [Row],
    layers: [[Option<Layer>; 2]; 2],
}

impl Default for Network {
    fn default() -> Self {
        Self { weights: &WEIGHTS, layers: Default::default() }
    }
}

impl Network {
    /// For the side to move.
    pub fn judge(&mut self, position: &Position) -> Score {
        let output = &self.weights[output_row(position.occupied().len() as usize)..];
        let squared = activate(self.look(position, position.turn()), &output[0])
            + activate(self.look(position, !position.turn()), &output[1]);
        let sum = squared / i32::from(HIDDEN_ONE) + i32::from(output[2][0]) * i32::from(HIDDEN_ONE);
        sum * SCORE_SCALE / (i32::from(HIDDEN_ONE) * i32::from(OUTPUT_ONE))
    }

    fn look(&mut self, position: &Position, side: Color) -> &Row {
        let (weights, view) = (self.weights, Viewpoint::new(side, position.king(side)));
        let row = |of: &Position, square| {
            of.piece_at(square).map_or(&[0; NEURONS], |piece| &weights[view.input(piece, square)])
        };
        let layer =
            self.layers[side as usize][usize::from(view.is_mirrored)].get_or_insert_with(|| {
                let mut sums = weights[INPUTS];
                for square in position.occupied() {
                    replace(&mut sums, &[0; NEURONS], row(position, square));
                }
                Layer { position: *position, sums }
            });
        for square in differences(&layer.position, position) {
            replace(&mut layer.sums, row(&layer.position, square), row(position, square));
        }
        layer.position = *position;
        &layer.sums
    }
}

fn differences(one: &Position, other: &Position) -> Bitboard {
    let of_sides = one.side(Color::White) ^ other.side(Color::White);
    Role::ALL.into_iter().fold(of_sides, |all, role| all | (one.role(role) ^ other.role(role)))
}

fn replace(sums: &mut Row, old: &Row, new: &Row) {
    for ((sum, old), new) in sums.iter_mut().zip(old).zip(new) {
        *sum = sum.wrapping_sub(*old).wrapping_add(*new);
    }
}

/// The weighted squares of the clipped sums. Training keeps each weight under 2, so that its
/// product with a sum fits in 16 bits, where the processor does eight at a time.
#[inline(never)]
fn activate(sums: &Row, weights: &Row) -> i32 {
    let term = |(sum, weight): (&i16, &i16)| {
        let clipped = (*sum).clamp(0, HIDDEN_ONE);
        i32::from(clipped.wrapping_mul(*weight)) * i32::from(clipped)
    };
    sums.iter().zip(weights).map(term).sum()
}
