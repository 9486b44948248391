//! Counts which moves have refuted others, so that the search can try the likeliest first.

use super::threats::mover;
use crate::games::chess::rules::{Bitboard, Move, Position, Role, Square};

const LIMIT: i32 = 16_384;
/// A side, a role and a square.
pub const ARRIVALS: usize = 2 * 6 * 64;
/// A side and two squares, either of which may be under attack.
const ROUTES: usize = 2 * 4 * 64 * 64;

/// Which piece went where. The default, a pawn on the first rank, stands for no move.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Arrival(u16);

impl Arrival {
    #[inline]
    pub fn of(position: &Position, step: Move) -> Self {
        let piece = position.turn() as usize * 6 + mover(position, step) as usize;
        Self((piece * 64 + step.to.index()) as u16)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn square(self) -> Square {
        Square::from_index(self.index())
    }
}

/// All that history knows a move by.
#[derive(Clone, Copy, Default)]
pub struct Trace {
    pub arrival: Arrival,
    route: u16,
    /// What it takes; a pawn for a plain promotion, and `None` for a quiet move.
    pub prey: Option<Role>,
}

impl Trace {
    #[inline(always)]
    pub fn quiet(position: &Position, step: Move, attacked: Bitboard) -> Self {
        let dangers = 2 * usize::from(attacked.has(step.from)) + usize::from(attacked.has(step.to));
        let route = (position.turn() as usize * 4 + dangers) << 12 | usize::from(step.pack());
        Self { arrival: Arrival::of(position, step), route: route as u16, prey: None }
    }

    #[inline]
    pub fn forcing(position: &Position, step: Move) -> Self {
        let prey = Some(position.role_at(step.to).unwrap_or(Role::Pawn));
        Self { arrival: Arrival::of(position, step), route: 0, prey }
    }

    #[inline]
    pub fn is_null(self) -> bool {
        self.arrival == Arrival::default()
    }
}

/// The last move and the one before it.
pub type Recent = [Arrival; 2];

pub struct History {
    routes: Vec<i16>,
    following: Vec<[i16; ARRIVALS]>,
    captures: Vec<[i16; 6]>,
}

impl Default for History {
    fn default() -> Self {
        let following = vec![[0; ARRIVALS]; ARRIVALS];
        Self { routes: vec![0; ROUTES], following, captures: vec![[0; 6]; ARRIVALS] }
    }
}

impl History {
    #[inline(always)]
    pub fn merit(&self, Trace { arrival, route, prey }: Trace, [last, earlier]: Recent) -> i32 {
        let after = |before: Arrival| i32::from(self.following[before.index()][arrival.index()]);
        match prey {
            Some(prey) => self.captures[arrival.index()][prey as usize].into(),
            None => i32::from(self.routes[usize::from(route)]) + after(last) + after(earlier),
        }
    }

    #[inline]
    pub fn reward(&mut self, trace: Trace, recent: Recent, bonus: i32) {
        if let Some(prey) = trace.prey {
            return nudge(&mut self.captures[trace.arrival.index()][prey as usize], bonus, LIMIT);
        }
        self.reward_route(trace, bonus);
        for before in recent {
            nudge(&mut self.following[before.index()][trace.arrival.index()], bonus, LIMIT);
        }
    }

    #[inline]
    pub fn reward_route(&mut self, trace: Trace, bonus: i32) {
        nudge(&mut self.routes[usize::from(trace.route)], bonus, LIMIT);
    }
}

/// The nearer a count is to the limit, the less it grows.
#[inline]
pub fn nudge(count: &mut i16, bonus: i32, limit: i32) {
    *count += (bonus - i32::from(*count) * bonus.abs() / limit) as i16;
}
