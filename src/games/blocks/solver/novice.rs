//! A stand-in for a new player, by which levels are graded. It looks one piece ahead.

use rand::RngExt;

use super::distance;
use crate::games::blocks::rules::State;
use crate::games::blocks::rules::cells::spots;
use crate::games::blocks::rules::moves::{Placement, Setup};
use crate::kit::history::Rules;
use crate::kit::random::{self, Random};

const TRIES: u64 = 20;
/// It misjudges a board by up to what one cell in a target's line is worth.
const BLUR: u32 = 8;

/// The share of its tries at a level that win.
pub fn pass_rate(setup: &Setup) -> f32 {
    (0..TRIES).filter(|&attempt| passes(setup, attempt)).count() as f32 / TRIES as f32
}

pub fn passes(setup: &Setup, attempt: u64) -> bool {
    let mut random = random::seeded(attempt);
    let states = std::iter::successors(State::start(setup).ok(), |state| {
        state.apply(setup, &choose(state, &mut random)?.into()).ok()
    });
    states.last().is_some_and(|state| state.is_won())
}

/// The move that leaves the goal nearest.
pub fn choose(state: &State, random: &mut Random) -> Option<Placement> {
    let goal = state.goal?;
    let shapes = (0..).zip(state.shapes()).filter_map(|(slot, shape)| Some((slot, shape?)));
    let all = shapes.flat_map(|(slot, shape)| {
        spots(state.board.room_for(shape)).map(move |corner| (slot, shape, corner))
    });
    let (slot, _, corner) = all.min_by_key(|(_, shape, corner)| {
        let (board, terrain, _) = state.terrain.fill(state.board, shape.cells() << corner.bit());
        let guess = distance::measure(goal, board, &terrain).guess + random.random_range(0..BLUR);
        (goal.targets(board, &terrain) != 0, guess)
    })?;
    Some(Placement::new(slot, 0, corner))
}
