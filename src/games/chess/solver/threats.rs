//! Where the mover's pieces would be in danger, and where they would give check.

use crate::games::chess::rules::{Bitboard, Move, Position, Role, attacks};

#[derive(Clone, Copy, Default)]
pub struct Threats {
    /// Every square that the other side attacks.
    pub all: Bitboard,
    /// By role: the squares that a cheaper piece attacks.
    pub by_cheaper: [Bitboard; 6],
}

impl Threats {
    #[inline]
    pub fn of(position: &Position) -> Self {
        let (them, occupied) = (!position.turn(), position.occupied());
        let by = |role| {
            let each = position.pieces(them, role).into_iter();
            each.fold(Bitboard::EMPTY, |all, from| all | attacks::of(role, them, from, occupied))
        };
        let pawns = attacks::pawns(position.pieces(them, Role::Pawn), them);
        let minors = pawns | by(Role::Knight) | by(Role::Bishop);
        let rooks = minors | by(Role::Rook);
        Self {
            all: rooks | by(Role::Queen) | attacks::king(position.king(them)),
            by_cheaper: [Bitboard::EMPTY, pawns, pawns, minors, rooks, Bitboard::EMPTY],
        }
    }
}

/// By role. Discovered checks are too rare to be worth the time.
#[inline]
pub fn checking_squares(position: &Position) -> [Bitboard; 6] {
    let (them, occupied) = (!position.turn(), position.occupied());
    let king = position.king(them);
    let (diagonal, straight) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
    let pawn = attacks::pawns(Bitboard::of(king), them);
    [pawn, attacks::knight(king), diagonal, straight, diagonal | straight, Bitboard::EMPTY]
}

#[inline]
pub fn mover(position: &Position, step: Move) -> Role {
    position.role_at(step.from).unwrap_or(Role::Pawn)
}

#[inline]
pub fn is_quiet(position: &Position, step: Move) -> bool {
    !position.is_capture(step) && step.promotion.is_none()
}

/// Whether two officers bear on the mover's king. Material then says little about who is winning.
pub fn is_besieged(position: &Position) -> bool {
    let (them, king) = (!position.turn(), position.king(position.turn()));
    let occupied = position.occupied() ^ Bitboard::of(king);
    let bearing = |role| {
        let each = position.pieces(them, role).into_iter();
        each.filter(|from| (attacks::of(role, them, *from, occupied) & attacks::king(king)).any())
            .count()
    };
    bearing(Role::Knight) + bearing(Role::Bishop) + bearing(Role::Rook) + bearing(Role::Queen) >= 2
}
