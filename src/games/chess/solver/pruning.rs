//! Rules of thumb for where the search may cut corners.

use crate::games::chess::rules::{Bitboard, Move, Position, Role, attacks};

/// Whether two officers bear on the mover's king. Material then says little about who is winning.
pub fn is_besieged(position: &Position) -> bool {
    let (us, king) = (position.turn(), position.king(position.turn()));
    let occupied = position.occupied() ^ Bitboard::of(king);
    let bears_on_king = |from: &_| {
        let role = position.role_at(*from).unwrap_or(Role::Pawn);
        (attacks::of(role, !us, *from, occupied) & attacks::king(king)).any()
    };
    position.officers(!us).into_iter().filter(bears_on_king).nth(1).is_some()
}

/// Whether the piece itself gives check. Discovered checks are too rare to be worth the time.
#[inline]
pub fn checks_directly(position: &Position, step: Move) -> bool {
    let (us, role) = (position.turn(), position.role_at(step.from).unwrap_or(Role::Pawn));
    let occupied = position.occupied() ^ Bitboard::of(step.from);
    attacks::of(role, us, step.to, occupied).has(position.king(!us))
}

/// Grows with the logarithms of both. In integers, so that every machine searches alike.
pub fn late_move_reduction(depth: i32, index: usize) -> i32 {
    let quarter_log = |number: u64| number.clamp(1, 64).pow(4).ilog2() as i32;
    (64 + quarter_log(depth as u64) * quarter_log(index as u64)) / 90
}
