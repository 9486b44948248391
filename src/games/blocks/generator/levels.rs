//! Chooses the hands of a level by measurement: it tries many, and keeps those whose par and
//! whose pass rate for a novice come closest to the level's place on the curve.

use rand::seq::{IndexedRandom, SliceRandom};

use super::{blind_hand, draw};
use crate::games::blocks::levels::{self, CHAPTER_LENGTH};
use crate::games::blocks::rules::State;
use crate::games::blocks::rules::board::Lines;
use crate::games::blocks::rules::cells::Cells;
use crate::games::blocks::rules::level::{Goal, Layout, Level};
use crate::games::blocks::rules::moves::{Placement, Setup};
use crate::games::blocks::rules::piece::HAND_SIZE;
use crate::games::blocks::rules::shape::Shape;
use crate::games::blocks::solver::novice;
use crate::games::blocks::solver::route::{self, Effort, Finding};
use crate::kit::cancel::Cancel;
use crate::kit::history::Rules;
use crate::kit::random::{self, Random};

const MOST_PIECES: usize = 48;

/// What a chapter asks of its second level and of its last. Its first only teaches.
struct Curve {
    par: [f32; 2],
    pass_rate: [f32; 2],
    /// The pieces allowed beyond par.
    spare: u64,
}

const CURVES: [Curve; 6] = [
    Curve { par: [3.0, 8.0], pass_rate: [1.0, 0.85], spare: 9 },
    Curve { par: [6.0, 12.0], pass_rate: [0.9, 0.65], spare: 9 },
    Curve { par: [7.0, 15.0], pass_rate: [0.7, 0.45], spare: 7 },
    Curve { par: [3.0, 10.0], pass_rate: [0.65, 0.3], spare: 6 },
    Curve { par: [9.0, 17.0], pass_rate: [0.4, 0.15], spare: 3 },
    Curve { par: [14.0, 24.0], pass_rate: [0.2, 0.05], spare: 5 },
];

/// The best of so many tries that the solver wins, with its line.
pub fn choose(level: &Level, tries: u64) -> Option<(Setup, Vec<Placement>)> {
    let (chapter, place) = levels::place_of(level.number);
    let (curve, teaches) = (&CURVES[chapter], place == 0);
    let share = (place as f32 - 1.0) / (CHAPTER_LENGTH - 2) as f32;
    let along = |[first, last]: [f32; 2]| first + (last - first) * share;
    let (par, pass_rate) =
        if teaches { (3.0, 1.0) } else { (along(curve.par), along(curve.pass_rate)) };
    let is_jigsaw = teaches || level.board.goal() == Goal::Sweep;

    let mut tried = Vec::from_iter((0..tries).filter_map(|attempt| {
        let mut random = random::stream(level.number.into(), attempt);
        let mut shapes = if is_jigsaw { jigsaw(&level.board, &mut random) } else { Vec::new() };
        while shapes.len() < MOST_PIECES {
            shapes.extend(blind_hand(&mut random, 1).map(|piece| piece.shape));
        }
        let found = win(&levels::setup_of(level, &shapes[..MOST_PIECES], 1)?)?.len() as u64;
        let setup = levels::setup_of(level, shapes.get(..(found + curve.spare) as usize)?, found)?;
        let miss =
            (novice::pass_rate(&setup) - pass_rate).abs() * 2.0 + (found as f32 - par).abs() / par;
        Some((miss, setup, found))
    }));
    tried.sort_by(|a, b| a.0.total_cmp(&b.0));
    // With fewer pieces to count on the search runs differently, and it must still reach its par.
    tried.into_iter().find_map(|(_, setup, par)| {
        let line = win(&setup).filter(|line| line.len() as u64 == par)?;
        Some((setup, line))
    })
}

fn win(setup: &Setup) -> Option<Vec<Placement>> {
    match route::search(setup, &State::start(setup).ok()?, Effort::BEAM, Cancel::NEVER) {
        Finding::Win(line) => Some(line),
        _ => None,
    }
}

/// Pieces that exactly fill the rows which are begun, or the columns if that takes fewer cells.
fn jigsaw(layout: &Layout, random: &mut Random) -> Vec<Shape> {
    let (board, size) = (layout.board, layout.board.size());
    let untouched = Lines::within(board.free() | layout.terrain.stones, size);
    let holes =
        [untouched.row_cells(size), untouched.column_cells(size)].map(|not| board.free() & !not);
    let holes = holes.into_iter().min_by_key(|holes| holes.count_ones()).unwrap_or_default();
    let cuts = (0..HAND_SIZE).map(|_| cut(holes, random));
    let mut shapes = cuts.min_by_key(Vec::len).unwrap_or_default();
    shapes.shuffle(random);
    // Small pieces come next, so that a slip can be made good.
    shapes.extend((0..2 * HAND_SIZE).map(|_| draw(random, 1, |shape| shape.area() <= 4).shape));
    shapes
}

/// Covers the first hole with a piece, again and again. A single cell is the last resort.
fn cut(mut holes: Cells, random: &mut Random) -> Vec<Shape> {
    let mut shapes = Vec::new();
    while holes != 0 {
        let first = holes.trailing_zeros();
        let laid = |shape: Shape| shape.cells() >> shape.cells().trailing_zeros() << first;
        let fitting = Shape::DECK.into_iter().filter(|&shape| {
            shape.area() > 1 && (laid(shape) & holes).count_ones() == shape.area()
        });
        let shape = Vec::from_iter(fitting).choose(random).copied().unwrap_or(Shape::DECK[0]);
        holes &= !laid(shape);
        shapes.push(shape);
    }
    shapes
}
