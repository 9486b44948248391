//! Guesses which moves are best, so that the search can cut off after the first few.

use super::exchange;
use crate::games::chess::rules::{Move, Position, Role, Square};

const HISTORY_LIMIT: i32 = 16_384;
/// A side, a role and a square.
const ARRIVALS: usize = 2 * 6 * 64;

/// Which piece went where: what history is kept by.
#[derive(Clone, Copy, Default)]
pub struct Arrival(usize);

impl Arrival {
    pub fn of(position: &Position, step: Move) -> Self {
        let role = position.role_at(step.from).unwrap_or(Role::Pawn);
        Self((position.turn() as usize * 6 + role as usize) * 64 + step.to.index())
    }

    pub fn square(self) -> Square {
        Square::from_index(self.0)
    }
}

/// How often quiet moves refuted something: anywhere, and after each of the last two moves.
pub struct History {
    anywhere: Vec<i16>,
    following: Vec<i16>,
}

impl History {
    pub fn new() -> Self {
        Self { anywhere: vec![0; 2 * 64 * 64], following: vec![0; ARRIVALS * ARRIVALS] }
    }

    #[inline]
    pub fn merit(&self, position: &Position, step: Move, recent: [Arrival; 2]) -> i32 {
        let (anywhere, [last, earlier]) = places(position, step, recent);
        [self.anywhere[anywhere], self.following[last], self.following[earlier]]
            .map(i32::from)
            .iter()
            .sum()
    }

    pub fn reward(&mut self, position: &Position, step: Move, recent: [Arrival; 2], bonus: i32) {
        // The nearer a count is to the limit, the less it grows.
        let nudge = |count: &mut i16| {
            *count += (bonus - i32::from(*count) * bonus.abs() / HISTORY_LIMIT) as i16;
        };
        let (anywhere, following) = places(position, step, recent);
        nudge(&mut self.anywhere[anywhere]);
        following.into_iter().for_each(|place| nudge(&mut self.following[place]));
    }
}

fn places(position: &Position, step: Move, recent: [Arrival; 2]) -> (usize, [usize; 2]) {
    let anywhere = (position.turn() as usize * 64 + step.from.index()) * 64 + step.to.index();
    let arrival = Arrival::of(position, step);
    (anywhere, recent.map(|before| before.0 * ARRIVALS + arrival.0))
}

#[inline]
pub fn is_quiet(position: &Position, step: Move) -> bool {
    !position.is_capture(step) && step.promotion != Some(Role::Queen)
}

/// The most valuable victim first, taken by the least valuable piece.
pub fn forcing_rank(position: &Position, step: Move) -> i32 {
    let gain = position.victim(step).map_or(0, exchange::worth)
        + step.promotion.map_or(0, exchange::worth);
    gain * 8 - position.role_at(step.from).map_or(0, |role| role as i32)
}
