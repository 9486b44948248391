//! A small neural network that says what a position is worth beyond its material.
//!
//! Each side has a hidden layer that sums one row of weights for every piece, as that side sees
//! the board, and one for every counted term. Between two positions of a search few squares and
//! counts differ, so only their rows are redone. All of it is in integers, so that every machine
//! searches alike.

use std::sync::LazyLock;

use super::Score;
use super::placement::{OPENING_PHASE, Placement};
use super::terms::{self, TERMS, Tally};
use crate::games::chess::rules::{Color, Piece, Square};

/// One for each piece on each square.
pub const INPUTS: usize = 2 * 6 * 64;
pub const NEURONS: usize = 128;
/// So many of them hear the terms. The first half of a term's row goes to the side that it
/// applies to, and the second to the other.
pub const LISTENERS: usize = NEURONS / 2;
/// The output has its own weights for each stage of the game.
pub const STAGES: usize = 4;
/// The rows of weights: the inputs', the hidden layer's bias, and then for each stage the
/// output's from the mover, from the other side, and one that starts with its bias. The terms'
/// rows follow.
pub const ROWS: usize = INPUTS + 1 + 3 * STAGES;
/// A term's row is so many bits finer, since it is multiplied by a count.
pub const TERM_BITS: u32 = 3;
/// What stands for 1 in the hidden layer, and in the output's weights.
pub const HIDDEN_ONE: i16 = 255;
pub const OUTPUT_ONE: i16 = 64;
/// So many units of a term's weight are one point of score.
pub const TERM_GRAIN: Score = 32;
/// The score that an output of 1 stands for: the one at which the odds of winning are e to 1.
pub const SCORE_SCALE: Score = 200;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; NEURONS]);

/// The rows, and then what each term adds to the score directly, in the opening and in the ending.
/// Written by the `train` task of the `chess` example.
pub static PACKED: &[u8; (ROWS * NEURONS + TERMS * (NEURONS + 2)) * 2] =
    include_bytes!("network.bin");

struct Weights {
    rows: Box<[Row]>,
    /// The opening's weight in the upper half and the ending's in the lower, so one sum does both.
    terms: [i64; TERMS],
}

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    let (rows, terms) = PACKED.as_chunks::<2>().0.split_at((ROWS + TERMS) * NEURONS);
    let term = |index: usize| i64::from(i16::from_le_bytes(terms[index]));
    Weights {
        rows: rows.as_chunks().0.iter().map(|row| Row(row.map(i16::from_le_bytes))).collect(),
        terms: std::array::from_fn(|index| (term(2 * index) << 32) + term(2 * index + 1)),
    }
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
    #[inline(always)]
    pub fn input(self, piece: Piece, square: Square) -> usize {
        let seen = square.index() ^ self.side.pick(0, 56) ^ (7 * usize::from(self.is_mirrored));
        (usize::from(piece.color != self.side) * 6 + piece.role as usize) * 64 + seen
    }
}

/// The first of the output's rows, with so many pieces on the board.
pub fn output_row(pieces: usize) -> usize {
    INPUTS + 1 + 3 * ((pieces - 1) * STAGES / 32).min(STAGES - 1)
}

/// The hidden layer from one viewpoint, for the pieces that were last seen from it.
#[derive(Clone, Copy)]
struct Layer {
    sums: Row,
    seen: Placement,
}

/// What one side's terms came to, for the counts that were last seen.
#[derive(Clone, Copy)]
struct Ledger {
    sums: Row,
    seen: Tally,
    direct: i64,
}

pub struct Network {
    weights: &'static Weights,
    /// By side, and by whether it is mirrored.
    layers: [[Layer; 2]; 2],
    /// By the side to move: its own, and the other's.
    ledgers: [[Ledger; 2]; 2],
}

impl Default for Network {
    fn default() -> Self {
        let layer = Layer { sums: WEIGHTS.rows[INPUTS], seen: Placement::default() };
        let ledger = Ledger { sums: Row([0; NEURONS]), seen: Tally::EMPTY, direct: 0 };
        Self { weights: &WEIGHTS, layers: [[layer; 2]; 2], ledgers: [[ledger; 2]; 2] }
    }
}

/// Inlined throughout, so that each version of the caller has them in its own instructions.
impl Network {
    /// For the side to move.
    #[inline(always)]
    pub fn judge(&mut self, pieces: &Placement, mover: Color) -> Score {
        let tallies = terms::count(pieces, mover);
        let output = &self.weights.rows[output_row(pieces.occupied().len() as usize)..][..3];
        for turn in 0..2 {
            self.ledgers[mover as usize][turn].update(&tallies[turn], self.weights);
        }
        let mut squared = 0;
        for turn in 0..2 {
            let mut sums = self.look(pieces, if turn == 0 { mover } else { !mover });
            let ledgers = &self.ledgers[mover as usize];
            let (own, other) = (&ledgers[turn].sums.0, &ledgers[1 - turn].sums.0);
            for at in 0..LISTENERS {
                let heard = own[at].wrapping_add(other[LISTENERS + at]) >> TERM_BITS;
                sums.0[at] = sums.0[at].wrapping_add(heard);
            }
            squared += activate(&sums, &output[turn]);
        }
        let sum =
            squared / i32::from(HIDDEN_ONE) + i32::from(output[2].0[0]) * i32::from(HIDDEN_ONE);
        sum * SCORE_SCALE / (i32::from(HIDDEN_ONE) * i32::from(OUTPUT_ONE))
            + self.direct(pieces.phase(), mover)
    }

    #[inline(always)]
    fn direct(&self, phase: i32, mover: Color) -> Score {
        let [own, other] = &self.ledgers[mover as usize];
        let both = own.direct - other.direct;
        let (early, late) = (((both + (1 << 31)) >> 32) as Score, both as Score);
        (early * phase + late * (OPENING_PHASE - phase)) / (OPENING_PHASE * TERM_GRAIN)
    }

    #[inline(always)]
    fn look(&mut self, pieces: &Placement, side: Color) -> Row {
        let view = Viewpoint::new(side, pieces.king(side));
        let layer = &mut self.layers[side as usize][usize::from(view.is_mirrored)];
        let (changed, mut sums) = (layer.seen.differences(pieces), layer.sums.0);
        for square in changed & layer.seen.occupied() {
            let row = &self.weights.rows[view.input(layer.seen.piece_on(square), square)].0;
            for at in 0..NEURONS {
                sums[at] = sums[at].wrapping_sub(row[at]);
            }
        }
        for square in changed & pieces.occupied() {
            let row = &self.weights.rows[view.input(pieces.piece_on(square), square)].0;
            for at in 0..NEURONS {
                sums[at] = sums[at].wrapping_add(row[at]);
            }
        }
        *layer = Layer { sums: Row(sums), seen: *pieces };
        Row(sums)
    }
}

impl Ledger {
    #[inline(always)]
    fn update(&mut self, tally: &Tally, weights: &Weights) {
        let (rows, mut sums, mut direct) =
            (&weights.rows[ROWS..][..TERMS], self.sums.0, self.direct);
        tally.each_change(
            &self.seen,
            #[inline(always)]
            |term, change| {
                let row = &rows[term].0;
                for at in 0..NEURONS {
                    sums[at] = sums[at].wrapping_add(row[at].wrapping_mul(change));
                }
                direct += weights.terms[term] * i64::from(change);
            },
        );
        (self.sums, self.seen, self.direct) = (Row(sums), *tally, direct);
    }
}

/// The weighted squares of the clipped sums. Training keeps each weight under 2, so that its
/// product with a sum fits in 16 bits, where the processor does sixteen at a time.
#[inline(always)]
fn activate(sums: &Row, weights: &Row) -> i32 {
    let mut total = 0;
    for at in 0..NEURONS {
        let clipped = sums.0[at].clamp(0, HIDDEN_ONE);
        total += i32::from(clipped.wrapping_mul(weights.0[at])) * i32::from(clipped);
    }
    total
}
