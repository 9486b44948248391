//! A sprint: twenty hands that the solver has played through, and its score as the par.

use super::fair_hand;
use crate::games::blocks::rules::State;
use crate::games::blocks::rules::board::Size;
use crate::games::blocks::rules::course::Course;
use crate::games::blocks::rules::moves::{Mode, Setup};
use crate::games::blocks::rules::piece::HAND_SIZE;
use crate::games::blocks::solver::points;
use crate::kit::random;

pub const HANDS: usize = 20;
/// The pieces grow by a level every so many hands.
const HANDS_PER_LEVEL: usize = 4;

/// Each hand fits the board that the solver has by then, so the whole sprint can be placed. The
/// solver has not seen the later hands when it plays one.
pub fn setup(size: Size, seed: u64) -> Setup {
    let (mut random, mut state) = (random::seeded(seed), State::blank(Mode::Sprint, size));
    state.limit = Some((HANDS * HAND_SIZE) as u64);
    let [hand, later @ ..] = std::array::from_fn::<_, HANDS, _>(|index| {
        let hand = fair_hand(&mut random, 1 + (index / HANDS_PER_LEVEL) as u32, state.board);
        state = points::richest(&state.clone().take(hand)).end;
        hand
    });
    let course = Course { hands: later.into(), limit: state.pieces, par: state.score, level: None };
    Setup { mode: Mode::Sprint, size, seed, hand, course: Some(course) }
}
