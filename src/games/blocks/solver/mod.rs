//! The solver behind hints, autoplay proofs, pars and the review.

mod distance;
pub mod evaluation;
pub mod hindsight;
mod lookahead;
pub mod novice;
pub mod points;
pub mod route;
pub mod search;
pub mod verdict;

use evaluation::Weights;
use search::{Beam, Plan, search};

use super::generator;
use super::rules::State;
use super::rules::board::Board;
use super::rules::fit::{self, Shapes};
use super::rules::moves::{Placement, Play, Setup};
use super::rules::piece::HAND_SIZE;
use super::rules::rewards::Tool;
use crate::kit::history::Rules;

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

/// The state at the start and after each piece, played without tools until the hand is stuck.
pub fn autoplay(setup: Setup) -> impl Iterator<Item = State> {
    let mut planned = Vec::new().into_iter();
    std::iter::successors(State::start(&setup).ok(), move |state| {
        if planned.len() == 0 {
            planned = solve(state).into_iter();
        }
        let step = generator::complete(state, setup.seed, Play::Place(planned.next()?)).ok()?;
        state.apply(&setup, &step).ok()
    })
}

/// Looking ahead takes several times as long, so it is kept for boards that are getting tight.
fn plan(board: Board, shapes: Shapes) -> Plan {
    let mut plans = search(board, shapes, &Weights::TUNED, Beam::WIDE);
    let left = plans[0].board;
    let is_crowded = 3 * left.filled().count_ones() > 2 * left.free().count_ones();
    if plans[0].is_complete && (is_crowded || evaluation::deadly_hands(left) > 0) {
        lookahead::safest(plans, &Weights::TUNED)
    } else {
        plans.swap_remove(0)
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
                (search(state.board, shapes, &Weights::TUNED, Beam::NARROW).swap_remove(0), turns)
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
