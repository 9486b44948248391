//! Says why a move is illegal, as a teacher would.

use super::notation::Pattern;
use super::{Bitboard, Position, Role, Square, Wing, attacks};
use crate::text::{Text, texts};

texts! {
    PIECE_ON = "{0} on {1}", "{1} {0}";
    NO_SUCH_PIECE = "{0} has no such piece to move", "그렇게 움직일 {0}의 기물이 없습니다";
    OWN_PIECE = "Your own {0} is in the way", "내 {0}에 막혀 있습니다";
    NONE_REACHES = "No {0} can reach {1}", "{1}에 갈 수 있는 {0} 없음";
    CANNOT_REACH = "The {0} cannot reach {1}", "{0}: {1}에는 갈 수 없습니다";
    PINNED = "The {0} is pinned to the king by the {1}", "{0}: {1}의 핀에 걸려 있습니다";
    IN_CHECK = "The king is in check from the {0}", "{0}의 체크부터 피해야 합니다";
    INTO_CHECK = "The king would be in check from the {0}", "그러면 {0}에게 체크를 당합니다";
    BAD_PROMOTION = "A pawn promotes on the last rank, to Q, R, B or N", "폰은 끝 랭크에서 Q, R, B, N으로만 승격합니다";
    NO_RIGHT = "No castling: the king or that rook has moved", "킹이나 룩이 움직인 뒤에는 캐슬링할 수 없습니다";
    OUT_OF_CHECK = "No castling while in check", "체크 상태에서는 캐슬링할 수 없습니다";
    BLOCKED = "No castling: the {0} is in the way", "{0}에 막혀 캐슬링할 수 없습니다";
    THROUGH_CHECK = "No castling: {0} is attacked", "{0} 칸이 공격받고 있어 캐슬링할 수 없습니다";
}

pub(super) fn of_castling(position: &Position, wing: Wing) -> Text {
    let Some(rook) = position.castling_rook(position.turn, wing) else { return NO_RIGHT };
    match (position.castling_blockers(rook).first(), position.castling_danger(rook)) {
        (Some(blocker), _) => BLOCKED.with(&[&piece_on(position, blocker)]),
        (None, Some(square)) if !position.is_check() => THROUGH_CHECK.with(&[&square.to_string()]),
        (None, _) => OUT_OF_CHECK,
    }
}

pub(super) fn of_pattern(position: &Position, pattern: Pattern) -> Text {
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
        return OWN_PIECE.with(&[&piece_on(position, to)]);
    }
    match (movers.iter().find(|from| reach(position, **from).has(to)), &movers[..], pattern.role) {
        (Some(from), ..) => of_exposure(position, *from, to),
        (None, [only], _) => CANNOT_REACH.with(&[&piece_on(position, *only), &to.to_string()]),
        (None, _, Some(role)) => NONE_REACHES.with(&[&role.name(), &to.to_string()]),
        (None, _, None) => NO_SUCH_PIECE.with(&[&us.name()]),
    }
}

/// The piece moves that way, so its king is the reason, or else the promotion is.
fn of_exposure(position: &Position, from: Square, to: Square) -> Text {
    let us = position.turn;
    let is_king = from == position.king(us);
    let king = if is_king { to } else { position.king(us) };
    let occupied = position.occupied() ^ Bitboard::of(from) | Bitboard::of(to);
    let attackers = position.attackers(king, !us, occupied) & !Bitboard::of(to);
    match ((attackers & position.checkers).first(), attackers.first()) {
        (_, Some(attacker)) if is_king => INTO_CHECK.with(&[&piece_on(position, attacker)]),
        (Some(checker), _) => IN_CHECK.with(&[&piece_on(position, checker)]),
        (_, Some(pinner)) => PINNED.with(&[&piece_on(position, from), &piece_on(position, pinner)]),
        (_, None) => BAD_PROMOTION,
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

fn piece_on(position: &Position, square: Square) -> Text {
    let name = position.role_at(square).map(Role::name).unwrap_or_default();
    PIECE_ON.with(&[&name, &square.to_string()])
}
