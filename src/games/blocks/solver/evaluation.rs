//! How bad a board is to be left with: a weighted sum of what can be counted on it.

use crate::games::blocks::rules::board::{Board, Lines};
use crate::games::blocks::rules::cells::{Cells, STRIDE, neighbours};
use crate::games::blocks::rules::fit;
use crate::games::blocks::rules::shape::Shape;

const QUICK_FEATURES: usize = 9;
const SLOW_FEATURES: usize = 3;

/// The cost of one of each feature. Whole numbers, so that every machine plays the same game.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// Counted on every board of the search.
    pub quick: [i32; QUICK_FEATURES],
    /// Counted only on the finalists.
    pub slow: [i32; SLOW_FEATURES],
}

impl Weights {
    /// As printed by `cargo run --release --example tune_blocks`.
    pub const TUNED: Self =
        Self { quick: [100, 100, 50, 50, 100, 30, 30, 20, 50], slow: [0, 20, 500] };

    pub fn quick_cost(&self, board: Board) -> i32 {
        weigh(self.quick, quick_features(board))
    }

    pub fn slow_cost(&self, board: Board) -> i32 {
        weigh(self.slow, [spread(board), scarcity_of_deck(board), deadly_hands(board)])
    }
}

fn weigh<const N: usize>(weights: [i32; N], features: [u32; N]) -> i32 {
    weights.into_iter().zip(features).map(|(weight, count)| weight * count as i32).sum()
}

const ACROSS: u32 = 1;
const DOWN: u32 = STRIDE;

fn quick_features(board: Board) -> [u32; QUICK_FEATURES] {
    let (filled, free, size) = (board.filled(), board.free(), board.size());
    let edges = |step: u32| (filled & free >> step | free & filled >> step).count_ones();
    let room_for_two = starts::<2>(starts::<2>(free, ACROSS), DOWN);
    let room_for_three = starts::<3>(starts::<3>(free, ACROSS), DOWN);
    let holes = free & !neighbours(free);
    let outside_two = free & !covered::<2>(covered::<2>(room_for_two, ACROSS), DOWN);
    let outside_three = free & !covered::<3>(covered::<3>(room_for_three, ACROSS), DOWN);
    let lines_begun = 2 * u32::from(size.side()) - Lines::within(free, size).count();
    [
        filled.count_ones(),
        edges(ACROSS) + edges(DOWN),
        (free & size.rim()).count_ones(),
        outside_two.count_ones(),
        holes.count_ones(),
        outside_three.count_ones(),
        scarcity(room_for_three),
        scarcity(starts::<5>(free, ACROSS)) + scarcity(starts::<5>(free, DOWN)),
        lines_begun,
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

/// Least when every line is nearly empty or nearly full.
fn spread(board: Board) -> u32 {
    let (size, side) = (board.size(), u32::from(board.size().side()));
    let lines = (0..side)
        .flat_map(|index| [size.first_row() << (index * STRIDE), size.first_column() << index]);
    let counts = lines.map(|line| (board.filled() & line).count_ones());
    counts.map(|count| count * (side - count)).sum::<u32>() / 4
}

fn scarcity_of_deck(board: Board) -> u32 {
    Shape::DECK.into_iter().map(|shape| scarcity(board.room_for(shape))).sum::<u32>() / 8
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
