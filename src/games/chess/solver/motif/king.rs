//! The patterns of mate, and the moves that ward off a threat.

use super::line::{Line, profit_on};
use crate::games::chess::rules::{Bitboard, Move, Position, Role, attacks};
use crate::games::chess::solver::mate::can_mate;

pub fn is_smothered(mated: &Position) -> bool {
    let king = mated.king(mated.turn());
    (attacks::king(king) & !mated.side(mated.turn())).is_empty()
        && (attacks::knight(king) & mated.pieces(!mated.turn(), Role::Knight)).any()
}

/// The king is checked along its first rank, and its own men close the second.
pub fn is_on_back_rank(mated: &Position) -> bool {
    let (side, king) = (mated.turn(), mated.king(mated.turn()));
    let rank = Bitboard::rank(side.back_rank());
    rank.has(king)
        && (mated.attackers(king, !side, mated.occupied()) & rank).any()
        && (attacks::king(king) & !rank & !mated.side(side)).is_empty()
}

/// Under attack, we win nothing and lose nothing.
pub fn defends(line: &Line) -> bool {
    let promotes = line.ours().any(|ply| ply.step.promotion.is_some());
    !line.plies.is_empty()
        && line.mate().is_none()
        && !promotes
        && (0..=1).contains(&line.gain())
        && is_under_threat(&line.start)
}

/// In check, or facing a short mate, a promotion or the loss of a piece.
fn is_under_threat(position: &Position) -> bool {
    if position.is_check() {
        return true;
    }
    let passed = position.after(Move::NULL);
    let promotes =
        |step: Move| step.promotion.is_some() && profit_on(&passed.after(step), step.to) == 0;
    position.officers(position.turn()).into_iter().any(|square| profit_on(&passed, square) >= 2)
        || passed.moves().into_iter().any(promotes)
        || can_mate(&passed, 2)
}
