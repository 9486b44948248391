//! Playing a hand for points as well as for room: for a sprint, and for the review.

use super::evaluation::Weights;
use super::search::{Beam, search};
use super::{UNTURNED, placements};
use crate::games::blocks::rules::State;
use crate::games::blocks::rules::moves::{Placement, Play};

/// In the units of a board's cost, where a filled cell is about 150.
const POINT_WORTH: i64 = 15;
/// For each step of the multiplier and each piece of grace that a combo has left.
const COMBO_WORTH: i64 = 60;
/// For each piece that is stuck in the hand.
const STUCK_COST: i64 = 100_000;

pub struct Played {
    pub placements: Vec<Placement>,
    /// Before the next hand is dealt.
    pub end: State,
}

/// The best of the plans that the search ends with. It uses no tools.
pub fn richest(state: &State) -> Played {
    let plans = search(state.board, state.shapes(), &Weights::TUNED, Beam::WIDE);
    let played = plans.iter().filter_map(|plan| {
        let placements = placements(plan, UNTURNED);
        let mut plays = placements.iter().copied().map(Play::Place);
        let end = plays.try_fold(state.clone(), |state, play| state.after(play)).ok()?;
        Some(Played { placements, end })
    });
    let best = played.max_by_key(|played| worth(&played.end));
    best.unwrap_or_else(|| Played { placements: Vec::new(), end: state.clone() })
}

/// How good it is to end a hand like this.
pub fn worth(end: &State) -> i64 {
    let combo = i64::from(end.combo.multiplier() * u32::from(end.combo.grace));
    let stuck = end.hand.iter().flatten().count() as i64;
    // After the last piece, only the points count.
    let prospects = if end.is_out_of_pieces() {
        0
    } else {
        let cost = Weights::TUNED.quick_cost(end.board) + Weights::TUNED.slow_cost(end.board);
        COMBO_WORTH * combo - i64::from(cost) - STUCK_COST * stuck
    };
    POINT_WORTH * end.score as i64 + prospects
}
