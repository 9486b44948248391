//! Says why a move is illegal, as a teacher would.

use super::notation::Pattern;
use super::{Bitboard, Color, Position, Role, Square, Wing, attacks};

/// A piece, named by where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceOn(pub Role, pub Square);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveError {
    NotAMove(String),
    /// Two moves fit: the SAN of each, and where it starts.
    Ambiguous(Role, [(String, Square); 2]),
    /// With one of the promotions, in SAN.
    WhichPromotion(String),
    NoSuchPiece(Color),
    OwnPiece(PieceOn),
    NoneReaches(Role, Square),
    CannotReach(PieceOn, Square),
    Pinned {
        piece: PieceOn,
        by: PieceOn,
    },
    InCheck(PieceOn),
    IntoCheck(PieceOn),
    BadPromotion,
    NoCastlingRight,
    CastlingOutOfCheck,
    CastlingBlocked(PieceOn),
    CastlingThroughCheck(Square),
    PassInCheck,
}

pub(super) fn of_castling(position: &Position, wing: Wing) -> MoveError {
    let Some(rook) = position.castling_rook(position.turn, wing) else {
        return MoveError::NoCastlingRight;
    };
    match (position.castling_blockers(rook).first(), position.castling_danger(rook)) {
        (Some(blocker), _) => MoveError::CastlingBlocked(piece_on(position, blocker)),
        (None, Some(square)) if !position.is_check() => MoveError::CastlingThroughCheck(square),
        (None, _) => MoveError::CastlingOutOfCheck,
    }
}

pub(super) fn of_pattern(position: &Position, pattern: Pattern) -> MoveError {
    let (us, to) = (position.turn, pattern.to);
    let movers: Vec<Square> =
        position.side(us).into_iter().filter(|from| pattern.starts_at(position, *from)).collect();
    let king = position.king(us);
    let is_castling_square = [Wing::King, Wing::Queen].iter().any(|wing| wing.landing(us).0 == to)
        && king.distance(to) > 1
        || position.pieces(us, Role::Rook).has(to);
    if movers == [king] && king.rank_for(us) == 0 && to.rank_for(us) == 0 && is_castling_square {
        return of_castling(position, Wing::of(king, to));
    }
    if !movers.is_empty() && position.side(us).has(to) {
        return MoveError::OwnPiece(piece_on(position, to));
    }
    match (movers.iter().find(|from| reach(position, **from).has(to)), &movers[..], pattern.role) {
        (Some(from), ..) => of_exposure(position, *from, to),
        (None, [only], _) => MoveError::CannotReach(piece_on(position, *only), to),
        (None, _, Some(role)) => MoveError::NoneReaches(role, to),
        (None, _, None) => MoveError::NoSuchPiece(us),
    }
}

/// The piece moves that way, so its king is the reason, or else the promotion is.
fn of_exposure(position: &Position, from: Square, to: Square) -> MoveError {
    let us = position.turn;
    let is_king = from == position.king(us);
    let king = if is_king { to } else { position.king(us) };
    let occupied = position.occupied() ^ Bitboard::of(from) | Bitboard::of(to);
    let attackers = position.attackers(king, !us, occupied) & !Bitboard::of(to);
    match ((attackers & position.checkers).first(), attackers.first()) {
        (_, Some(attacker)) if is_king => MoveError::IntoCheck(piece_on(position, attacker)),
        (Some(checker), _) => MoveError::InCheck(piece_on(position, checker)),
        (_, Some(pinner)) => {
            MoveError::Pinned { piece: piece_on(position, from), by: piece_on(position, pinner) }
        }
        (_, None) => MoveError::BadPromotion,
    }
}

/// Where a piece could go if its king did not matter.
fn reach(position: &Position, from: Square) -> Bitboard {
    let (us, occupied) = (position.turn, position.occupied());
    let role = position.role_at(from).unwrap_or(Role::Pawn);
    let attacked = attacks::of(role, us, from, occupied);
    if role != Role::Pawn {
        return attacked;
    }
    let once = Bitboard::of(from).ahead(us) & !occupied;
    let twice = once.ahead(us) & !occupied & Bitboard::rank(us.pick(3, 4));
    once | twice | attacked & (occupied | position.en_passant.map_or(Bitboard::EMPTY, Bitboard::of))
}

fn piece_on(position: &Position, square: Square) -> PieceOn {
    PieceOn(position.role_at(square).unwrap_or(Role::Pawn), square)
}
