//! The solver behind hints, autoplay and the look back at a lost hand.

pub mod evaluation;
pub mod search;

use evaluation::Weights;
use search::{Beam, Plan, search};

use super::dealer;
use super::rules::State;
use super::rules::board::Board;
use super::rules::fit::{self, Shapes};
use super::rules::moves::{Illegal, Placement, Play, Setup};
use super::rules::piece::HAND_SIZE;
use super::rules::rewards::Tool;
use crate::games::kit::history::Rules;

/// Quarter turns, by slot.
type Turns = [u8; HAND_SIZE];

const UNTURNED: Turns = [0; HAND_SIZE];

/// The best way found to place the hand without tools, or else as much of it as fits.
pub fn solve(state: &State) -> Vec<Placement> {
    placements(&plan(state.board, state.shapes()), UNTURNED)
}

/// What to do next. It spends a tool only on a hand that cannot be placed without one.
pub fn advise(state: &State) -> Option<Play> {
    let first = |placements: Vec<Placement>| placements.first().copied().map(Play::Place);
    if fit::is_placeable(state.board, state.shapes()) {
        return first(solve(state));
    }
    let refresh = || (state.stock(Tool::Refresh) > 0).then_some(Play::Refresh);
    let last_resort = || {
        let (slot, turns) = state.playable().next()?;
        let turns = std::array::from_fn(|index| if index == usize::from(slot) { turns } else { 0 });
        first(placements(&plan(state.board, turned(state, turns)?), turns))
    };
    solve_by_turning(state).and_then(first).or_else(refresh).or_else(last_resort)
}

/// Plays without tools until the hand is stuck or `max_pieces` are placed.
pub fn autoplay(setup: &Setup, max_pieces: u64) -> Result<State, Illegal> {
    let mut state = State::start(setup)?;
    loop {
        let placements = solve(&state);
        if placements.is_empty() {
            return Ok(state);
        }
        for placement in placements {
            if state.pieces >= max_pieces {
                return Ok(state);
            }
            let step = dealer::complete(&state, setup.seed, Play::Place(placement))?;
            state = state.apply(setup, &step)?;
        }
    }
}

/// Most hands are easy. The wide beam is kept for those that leave the board in danger.
fn plan(board: Board, shapes: Shapes) -> Plan {
    let quick = search(board, shapes, &Weights::TUNED, Beam::NARROW);
    match quick.is_complete && evaluation::deadly_hands(quick.board) == 0 {
        true => quick,
        false => search(board, shapes, &Weights::TUNED, Beam::WIDE),
    }
}

/// Places the whole hand with as few rotate tools as possible.
fn solve_by_turning(state: &State) -> Option<Vec<Placement>> {
    let all_turns = || (0..64).map(|code: u8| [code % 4, code / 4 % 4, code / 16]);
    (1..=state.stock(Tool::Rotate) as usize).find_map(|tools| {
        let plans = all_turns()
            .filter(|turns| turns.iter().filter(|&&turns| turns != 0).count() == tools)
            .filter_map(|turns| Some((turned(state, turns)?, turns)))
            .filter(|&(shapes, _)| fit::is_placeable(state.board, shapes))
            .map(|(shapes, turns)| {
                (search(state.board, shapes, &Weights::TUNED, Beam::NARROW), turns)
            });
        plans.min_by_key(|(plan, _)| plan.cost).map(|(plan, turns)| placements(&plan, turns))
    })
}

/// The hand's shapes after these turns, if each can be made.
fn turned(state: &State, turns: Turns) -> Option<Shapes> {
    let mut shapes = state.shapes();
    for (slot, turns) in (0..).zip(turns).filter(|&(_, turns)| turns != 0) {
        shapes[usize::from(slot)] = Some(state.piece(slot, turns).ok()?.shape);
    }
    Some(shapes)
}

fn placements(plan: &Plan, turns: Turns) -> Vec<Placement> {
    let steps = plan.steps.iter();
    steps
        .map(|step| Placement::new(step.slot, turns[usize::from(step.slot)], step.corner))
        .collect()
}
