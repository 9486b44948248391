//! Looks one hand further, by trying the best plans against a sample of what could be dealt next.

use super::evaluation::Weights;
use super::search::{Beam, Plan, search};
use crate::games::blocks::generator;
use crate::games::blocks::rules::board::Board;
use crate::games::blocks::rules::fit::Shapes;
use crate::kit::random;

const PLANS: usize = 6;
const HANDS: usize = 24;
/// Small pieces would say little about a board, so the sample leans towards large ones.
const LEVEL: u32 = 6;
/// Far more than the worst board costs over the best.
const LOSS_COST: i32 = 20_000;

/// The sample is always the same. It owes nothing to the game's seed, so the solver never peeks.
pub fn safest(mut plans: Vec<Plan>, weights: &Weights) -> Plan {
    let mut random = random::seeded(0);
    let hands: [Shapes; HANDS] = std::array::from_fn(|_| {
        generator::blind_hand(&mut random, LEVEL).map(|piece| Some(piece.shape))
    });
    let cost_after = |board: Board, hand: Shapes| {
        let next = &search(board, hand, weights, Beam::GLANCE)[0];
        next.cost + if next.is_complete { 0 } else { LOSS_COST }
    };
    plans.truncate(PLANS);
    plans.sort_by_cached_key(|plan| {
        let total: i32 = hands.into_iter().map(|hand| cost_after(plan.board, hand)).sum();
        // A sample this small is noisy, so the board's own cost keeps a say.
        plan.cost + 2 * total / HANDS as i32
    });
    plans.swap_remove(0)
}
