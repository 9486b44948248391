//! The pawns: their weaknesses, their chains, and those that nothing opposes.

use super::*;
use crate::games::chess::rules::{Bitboard, Role, Square, attacks};

const OWN_CENTRE: Bitboard = Bitboard(0x3c3c_3c00);

impl Scene<'_> {
    #[inline(always)]
    pub fn count_pawns(self, tally: &mut Tally) {
        let Self { board, ours, theirs, .. } = self;
        let (pawns, others) = (board.pieces(US, Role::Pawn), board.pieces(THEM, Role::Pawn));
        let isolated = pawns & !files(pawns).beside();
        let held = theirs.by(Role::Pawn) | others;
        let backward = pawns & !isolated & !northward(pawns).beside() & held.ahead(THEM);
        let doubled = pawns & southward(pawns.ahead(THEM));
        let unopposed = pawns & !southward(others);
        let free = pawns & (!board.occupied() & !theirs.by(Role::Pawn)).ahead(THEM);
        tally.set(PAWN_SHAPE, isolated.len());
        tally.set(PAWN_SHAPE + 1, backward.len());
        tally.set(PAWN_SHAPE + 2, (isolated & unopposed).len());
        tally.set(PAWN_SHAPE + 3, (backward & unopposed).len());
        tally.set(PAWN_SHAPE + 4, doubled.len());
        tally.set(PAWN_SHAPE + 5, free.len());
        let passed = unopposed & !doubled & !southward(theirs.by(Role::Pawn));
        tally.set_by_rank(PHALANX, pawns & pawns.east());
        tally.set_by_rank(SUPPORTED, pawns & ours.by(Role::Pawn));
        tally.set_by_rank(CANDIDATE, unopposed & !passed & !doubled & !backward & !isolated);
        tally.set(PASSER_COUNT + passed.len().min(3) as usize, 1);
        if passed.any() {
            self.count_passers(passed, tally);
        }
    }

    #[inline(always)]
    pub fn count_structure(self, tally: &mut Tally) {
        let Self { board, ours, theirs, .. } = self;
        let (pawns, others) = (board.pieces(US, Role::Pawn), board.pieces(THEM, Role::Pawn));
        let rammed = pawns & others.ahead(THEM);
        tally.set_by_rank(RAMMED, rammed);
        for officer in 0..3 {
            tally.set(
                CLOSED + officer,
                (board.side(US) & board.roles[officer + 1]).len() * rammed.len(),
            );
        }
        let on_files = files(pawns).0 as u8;
        tally.set(STRUCTURE, (on_files & !(on_files << 1)).count_ones());
        tally.set(STRUCTURE + 1, u32::from((on_files & 0x07 != 0) & (on_files & 0xe0 != 0)));
        let pushes = pawns.ahead(US) & !board.occupied() & (ours.once | !theirs.once);
        tally.set(STRUCTURE + 2, (attacks::pawns(pushes, US) & others).len());
        tally.set(STRUCTURE + 3, (southward(pawns) & OWN_CENTRE & !theirs.once).len());
        let (weak, near) = (others & !theirs.by(Role::Pawn), attacks::king(board.king(US)));
        let beyond = |squares: Bitboard| usize::from((weak & squares).is_empty());
        let steps = 1 + beyond(near) + beyond(widened(near)) + beyond(widened(widened(near)));
        tally.set(KING_RAID + steps * usize::from(weak.any()), 1);
    }

    #[inline(always)]
    fn count_passers(self, passed: Bitboard, tally: &mut Tally) {
        let Self { board, ours, .. } = self;
        let company = ours.by(Role::Pawn) | board.pieces(US, Role::Pawn).beside();
        tally.set_by_rank(PASSER_CONNECTED, passed & company);
        tally.set_by_rank(PASSER_ROOK_BEHIND, passed & northward(board.pieces(US, Role::Rook)));
        let (ahead, behind) = (northward(passed), southward(passed));
        tally.set(PASSER_HINDRANCE + 1, (ahead & board.pieces(THEM, Role::King)).len());
        tally.set(PASSER_HINDRANCE + 2, (behind & board.pieces(THEM, Role::Rook)).len());
        tally.set(PASSER_HINDRANCE + 3, (ahead & board.pieces(US, Role::Rook)).len());
        tally.set(PASSER_HINDRANCE + 4, (passed.ahead(US) & board.side(THEM)).len());
        for pawn in passed {
            self.count_passer(pawn, tally);
        }
    }

    #[inline(always)]
    fn count_passer(self, pawn: Square, tally: &mut Tally) {
        let Self { board, ours, theirs, turn } = self;
        let (rank, stop) = (usize::from(pawn.rank()), pawn.offset(8));
        let (path, held) =
            (northward(Bitboard::of(stop)), theirs.once & !ours.once | theirs.twice & !ours.twice);
        let is_free = !(held | board.occupied()).has(stop);
        let is_clear = (path & (held | board.side(THEM))).is_empty();
        let freedom = usize::from(!board.occupied().has(stop))
            + usize::from(is_free)
            + usize::from(is_free & is_clear);
        tally.add(PASSER + 4 * rank + freedom, 1);
        tally.add(PASSER_OWN_KING + rank, board.king(US).distance(stop).into());
        tally.add(PASSER_OTHER_KING + rank, board.king(THEM).distance(stop).into());
        tally.add(PASSER_FILE + usize::from(pawn.file().min(7 - pawn.file())), 1);
        tally.add(PASSER_HINDRANCE, pawn.file().abs_diff(board.king(THEM).file()).into());
        let chase = board.king(THEM).distance(Square::new(pawn.file(), 7));
        let outruns_king = (7 - rank).min(5) + turn < chase.into();
        tally.add(
            UNSTOPPABLE,
            (outruns_king & (board.side(THEM) & board.officers()).is_empty()).into(),
        );
    }
}

/// The squares, and all those further up their files.
#[inline(always)]
pub fn northward(squares: Bitboard) -> Bitboard {
    Bitboard([8, 16, 32].into_iter().fold(squares.0, |all, shift| all | all << shift))
}

#[inline(always)]
pub fn southward(squares: Bitboard) -> Bitboard {
    Bitboard([8, 16, 32].into_iter().fold(squares.0, |all, shift| all | all >> shift))
}

#[inline(always)]
pub fn files(squares: Bitboard) -> Bitboard {
    northward(southward(squares))
}

/// The squares, and all those a king's step from them.
#[inline(always)]
pub fn widened(squares: Bitboard) -> Bitboard {
    let wider = squares | squares.beside();
    wider | wider.ahead(US) | wider.ahead(THEM)
}
