//! How people err: some moves never come to mind, and others look better than they are.

use crate::games::chess::rules::{Move, Position, Role, Square};

/// The moves, of either side, that a player does not think of during one turn.
#[derive(Clone, Copy, Default)]
pub struct BlindSpots {
    pub seed: u64,
    /// How many in a thousand ordinary moves are missed.
    pub rate: u32,
}

impl BlindSpots {
    /// `last` is where the move before landed, if the player has just pictured that.
    #[inline]
    pub fn hide(&self, position: &Position, step: Move, ply: usize, last: Option<Square>) -> bool {
        self.rate > 0 && !position.is_check() && self.draw(position, step, ply, last)
    }

    #[cold]
    fn draw(&self, position: &Position, step: Move, ply: usize, last: Option<Square>) -> bool {
        let us = position.turn();
        // In tenths. Long moves, knights' moves and retreats are the ones that get past people.
        let mut difficulty = match position.role_at(step.from) {
            Some(Role::Pawn | Role::King) => 3,
            Some(Role::Knight) => 10,
            _ => 4 + 2 * u32::from(step.from.distance(step.to)),
        };
        if step.to.rank_for(us) < step.from.rank_for(us) {
            difficulty += 4;
        }
        // Everybody asks whether the piece that they move can be taken, and minds the queens.
        let attention = if last == Some(step.to) { 5 } else { 1 }
            * if position.victim(step) == Some(Role::Queen) { 4 } else { 1 };
        let odds = self.rate * difficulty * (3 + ply.min(6) as u32) / (40 * attention);
        let name = (us as usize * 64 + step.from.index()) * 64 + step.to.index();
        let mixed = (self.seed ^ name as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed >> 32) % 1000 < odds.min(900).into()
    }
}

/// How natural a move looks, from -4 to 3, whatever it is worth.
pub fn appeal(position: &Position, step: Move) -> i32 {
    let (us, Move { from, to, .. }) = (position.turn(), step);
    if position.castles(step).is_some() {
        return 3;
    } else if let Some(role) = step.promotion {
        return if role == Role::Queen { 3 } else { -4 };
    } else if position.is_capture(step) {
        return 2;
    }
    let is_opening = position.move_number() <= 12 && position.occupied().len() >= 24;
    let is_crowded = position.officers(!us).len() >= 4;
    let (from_rim, retreats) = (to.file().min(7 - to.file()), to.rank_for(us) < from.rank_for(us));
    match position.role_at(from) {
        Some(Role::Pawn) if is_opening => [-3, -3, -1, 1][usize::from(from_rim)],
        Some(Role::Pawn) => -i32::from(is_crowded && from.distance(position.king(us)) <= 2),
        Some(Role::King) if is_opening => -4,
        Some(Role::King) => -2 * i32::from(is_crowded),
        Some(Role::Knight) if from_rim == 0 => -2,
        Some(Role::Knight | Role::Bishop) if from.rank_for(us) == 0 => 1,
        Some(Role::Rook) if is_opening && from_rim < 2 => -3,
        _ if position.after(step).is_check() => 1,
        _ => -i32::from(retreats) - i32::from(is_opening),
    }
}
