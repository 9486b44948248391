//! Short mates, proven by trying every move.

use crate::games::chess::rules::{Move, Position};

/// The moves that mate in at most `moves`, against every defence.
pub fn solutions(position: &Position, moves: u8) -> impl Iterator<Item = Move> {
    position.moves().into_iter().filter(move |step| is_lost(&position.after(*step), moves))
}

/// Whether the side to move is mated already, or within the `moves - 1` that the other has left.
pub fn is_lost(position: &Position, moves: u8) -> bool {
    match moves {
        0 => false,
        1 => position.is_checkmate(),
        _ if position.move_count() == 0 => position.is_check(),
        _ => position.moves().into_iter().all(|reply| can_mate(&position.after(reply), moves - 1)),
    }
}

/// The reply that puts mate off for longest, when the attacker has `moves` left.
pub fn best_defence(position: &Position, moves: u8) -> Option<Move> {
    let resistance = |reply: &Move| {
        let next = position.after(*reply);
        let moves_needed = (1..=moves).find(|moves| can_mate(&next, *moves)).unwrap_or(u8::MAX);
        (moves_needed, position.victim(*reply).map(|role| role.points()))
    };
    position.moves().into_iter().max_by_key(resistance)
}

pub fn can_mate(position: &Position, moves: u8) -> bool {
    solutions(position, moves).next().is_some()
}
