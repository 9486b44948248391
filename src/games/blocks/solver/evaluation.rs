//! How bad a board is to be left with: a weighted sum of what can be counted on it.

use crate::games::blocks::rules::board::{Board, Lines};
use crate::games::blocks::rules::cells::{Cells, STRIDE, neighbours};
use crate::games::blocks::rules::fit;
use crate::games::blocks::rules::shape::Shape;

const QUICK_FEATURES: usize = 8;

/// The cost of one of each feature. Whole numbers, so that every machine plays the same game.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// Counted on every board of the search.
    pub quick: [i32; QUICK_FEATURES],
    /// Counted only on the finalists.
    pub deadly_hand: i32,
}

impl Weights {
    /// Found by `cargo run --release --example tune_blocks`.
    pub const TUNED: Self = Self { quick: [143, 167, 51, 98, 224, 17, 87, 192], deadly_hand: 1363 };

    pub fn quick_cost(&self, board: Board) -> i32 {
        let counts = quick_features(board);
        self.quick.into_iter().zip(counts).map(|(weight, count)| weight * count as i32).sum()
    }

    pub fn slow_cost(&self, board: Board) -> i32 {
        self.deadly_hand * deadly_hands(board) as i32
    }
}

const ACROSS: u32 = 1;
const DOWN: u32 = STRIDE;

fn quick_features(board: Board) -> [u32; QUICK_FEATURES] {
    let (filled, free, size) = (board.filled(), board.free(), board.size());
    let edges = |step: u32| (filled & free >> step | free & filled >> step).count_ones();
    let free_on_rim = free & size.rim();
    let squares = starts::<2>(starts::<2>(free, ACROSS), DOWN);
    let cramped = free & !covered::<2>(covered::<2>(squares, ACROSS), DOWN);
    let holes = free & !neighbours(free);
    let lines_begun = 2 * u32::from(size.side()) - Lines::within(free, size).count();
    // Four cells meet at a corner of the outline when an odd number of them are free.
    let flips = free ^ free << ACROSS;
    let corners = flips ^ flips << DOWN;
    [
        filled.count_ones(),
        edges(ACROSS) + edges(DOWN),
        free_on_rim.count_ones(),
        cramped.count_ones(),
        holes.count_ones(),
        scarcity(starts::<5>(free, ACROSS)) + scarcity(starts::<5>(free, DOWN)),
        lines_begun,
        corners.count_ones(),
    ]
}

/// Where a run of `LENGTH` of `cells` starts.
fn starts<const LENGTH: u32>(cells: Cells, step: u32) -> Cells {
    (1..LENGTH).fold(cells, |found, index| found & cells >> (index * step))
}

/// The cells of the runs that start at `starts`.
fn covered<const LENGTH: u32>(starts: Cells, step: u32) -> Cells {
    (1..LENGTH).fold(starts, |found, index| found | starts << (index * step))
}

/// Rises steeply as the last places for a shape go.
fn scarcity(room: Cells) -> u32 {
    64 / (1 + room.count_ones())
}

/// How many of the hands that end most games could not be placed.
pub fn deadly_hands(board: Board) -> u32 {
    const SQUARE: Shape = Shape::of("###/###/###");
    const WIDE: Shape = Shape::of("#####");
    const TALL: Shape = Shape::of("#/#/#/#/#");
    const HANDS: [[Shape; 3]; 8] = [
        [SQUARE, SQUARE, SQUARE],
        [SQUARE, SQUARE, WIDE],
        [SQUARE, SQUARE, TALL],
        [SQUARE, SQUARE, Shape::of("###/###")],
        [SQUARE, SQUARE, Shape::of("##/##/##")],
        [SQUARE, WIDE, TALL],
        [SQUARE, WIDE, WIDE],
        [SQUARE, TALL, TALL],
    ];
    HANDS.into_iter().map(|hand| u32::from(!fit::is_placeable(board, hand.map(Some)))).sum()
}
