//! Mate puzzles: found in the engine's own games, and proven by trying every move.

pub mod tactics;

use rand::RngExt;

use super::rules::{Level, Position, Trail};
use super::solver::Engine;
use super::solver::mate::{can_mate, solutions};
use crate::kit::cancel::Cancel;
use crate::kit::random;
use crate::kit::random::Random;

/// Strong enough for natural positions, and weak enough to be mated with pieces on the board.
const PLAYERS: [Level; 2] = [Level::nearest(4), Level::nearest(2)];
const LONGEST_GAME: usize = 110;
const FEWEST_PIECES: u32 = 12;
/// In pawns. With more in hand, nobody needs to look for a mate.
const GREATEST_LEAD: i32 = 6;
/// How far before the end of a game a puzzle is looked for.
const LAST_PLIES: usize = 14;

/// A position with no mate sooner than in `moves`, and exactly one first move for that.
pub fn generate(seed: u64, moves: u8, cancel: Cancel) -> Option<Position> {
    (0..).take_while(|_| !cancel.is_set()).find_map(|attempt| {
        let positions = self_play(&mut random::stream(seed, attempt));
        // The winner is to move in every other position from the end.
        let mut winning = positions.into_iter().rev().take(LAST_PLIES).skip(1).step_by(2);
        winning.find(|position| is_puzzle(position, moves))
    })
}

fn is_puzzle(position: &Position, moves: u8) -> bool {
    let us = position.turn();
    position.occupied().len() >= FEWEST_PIECES
        && position.points(us) - position.points(!us) <= GREATEST_LEAD
        && position.quiet_plies() < 80
        && !position.is_check()
        && !can_mate(position, moves - 1)
        && solutions(position, moves).take(2).count() == 1
}

/// The positions of a game that ends in mate, or none.
fn self_play(random: &mut Random) -> Vec<Position> {
    let (mut engine, mut trail) = (Engine::new(1), Trail::new(Position::standard()));
    let mut positions = Vec::new();
    for level in PLAYERS.iter().cycle().skip(random.random_range(0..2_u8).into()).take(LONGEST_GAME)
    {
        let Some(step) = engine.choose(*level, &trail, random, Cancel::NEVER) else { break };
        trail.push(step);
        positions.push(*trail.position());
    }
    positions.retain(|_| trail.position().is_checkmate());
    positions
}
