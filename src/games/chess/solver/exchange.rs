//! What a move wins once both sides have captured on its square for as long as it pays.

use super::Score;
use crate::games::chess::rules::{Bitboard, Move, Position, Role};

pub fn worth(role: Role) -> Score {
    [100, 325, 325, 500, 975, 10_000][role as usize]
}

/// Whether the exchange that `step` starts wins at least `threshold`. Pins are ignored.
pub fn wins(position: &Position, step: Move, threshold: Score) -> bool {
    let mut balance = position.victim(step).map_or(0, worth) - threshold;
    if balance < 0 || position.castles(step).is_some() {
        return balance >= 0;
    }
    balance -= position.role_at(step.from).map_or(0, worth);
    let mut occupied = position.occupied() ^ Bitboard::of(step.from);
    // From here on `balance` is the last capturer's, should its piece be taken for nothing.
    let mut side = !position.turn();
    while balance < 0 {
        let attackers = position.attackers(step.to, side, occupied) & occupied;
        let cheapest = Role::ALL
            .into_iter()
            .find_map(|role| Some((role, (attackers & position.role(role)).first()?)));
        let Some((role, square)) = cheapest else { break };
        occupied ^= Bitboard::of(square);
        balance = -balance - 1 - worth(role);
        side = !side;
    }
    side != position.turn()
}
