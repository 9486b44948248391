//! Deals hands. Each depends only on the seed and the state, so undo never changes what comes.

pub mod levels;
pub mod sprint;

use rand::RngExt;

use super::rules::board::{Board, Size};
use super::rules::cells::bits;
use super::rules::moves::{Illegal, Mode, Move, Play, Setup};
use super::rules::piece::{Color, Dealt, Piece};
use super::rules::shape::Shape;
use super::rules::{State, fit, rewards};
use crate::kit::random;
use crate::kit::random::Random;

/// How many hands Fair draws blind before it builds one to fit.
const ATTEMPTS: usize = 12;
/// Every shape's weight at level one. Each further level adds the square of its area.
const BASE_WEIGHT: u32 = 100;

/// Of an endless game.
pub fn setup(mode: Mode, size: Size, seed: u64) -> Setup {
    Setup { mode, size, seed, hand: next_hand(&State::blank(mode, size), seed), course: None }
}

/// Makes a move of a play, by adding the next hand if one is due.
pub fn complete(state: &State, seed: u64, play: Play) -> Result<Move, Illegal> {
    let after = state.after(play)?;
    let is_due = after.needs_hand() && after.mode.is_endless();
    Ok(Move { play, next: is_due.then(|| next_hand(&after, seed)) })
}

fn next_hand(state: &State, seed: u64) -> Dealt {
    let mut random = random::stream(seed, state.hands);
    if state.mode.is_fair() {
        fair_hand(&mut random, rewards::level(state.experience), state.board)
    } else {
        blind_hand(&mut random, 1)
    }
}

/// Three pieces, whatever the board. At level one all shapes and rotations are equally likely.
pub fn blind_hand(random: &mut Random, level: u32) -> Dealt {
    std::array::from_fn(|_| draw(random, level, |_| true))
}

pub fn fair_hand(random: &mut Random, level: u32, board: Board) -> Dealt {
    let mut attempts = (0..ATTEMPTS).map(|_| blind_hand(random, level));
    let found = attempts.find(|hand| fit::is_placeable(board, hand.map(|piece| Some(piece.shape))));
    found.unwrap_or_else(|| tailored_hand(random, level, board))
}

/// Draws each piece from those that fit after the last. One always does: no line is ever full.
fn tailored_hand(random: &mut Random, level: u32, mut board: Board) -> Dealt {
    std::array::from_fn(|_| {
        let piece = draw(random, level, |shape| board.room_for(shape) != 0);
        if let Some(bit) = bits(board.room_for(piece.shape)).next() {
            board = board.fill(piece.shape.cells() << bit).0;
        }
        piece
    })
}

fn draw(random: &mut Random, level: u32, is_allowed: impl Fn(Shape) -> bool) -> Piece {
    let mut total = 0;
    let running_totals = Shape::DECK.map(|shape| {
        total += u32::from(is_allowed(shape)) * (BASE_WEIGHT + (level - 1) * shape.area().pow(2));
        total
    });
    let ticket = random.random_range(0..total);
    Piece {
        shape: Shape::DECK[running_totals.partition_point(|&sum| sum <= ticket)],
        color: Color::ALL[random.random_range(0..Color::ALL.len() as u32) as usize],
    }
}
