//! The pawns: their weaknesses, their chains, and those that nothing opposes.

use super::*;
use crate::games::chess::rules::{Bitboard, Role, Square};

impl Scene<'_> {
    #[inline(always)]
    pub fn count_pawns(self, tally: &mut impl Tally) {
        let Self { board, ours, theirs, .. } = self;
        let (pawns, others) = (board.pieces(US, Role::Pawn), board.pieces(THEM, Role::Pawn));
        let isolated = pawns & !files(pawns).beside();
        let held = theirs.by(Role::Pawn) | others;
        let backward = pawns & !isolated & !northward(pawns).beside() & held.ahead(THEM);
        let doubled = pawns & southward(pawns.ahead(THEM));
        let unopposed = pawns & !southward(others);
        let free = pawns & (!board.occupied() & !theirs.by(Role::Pawn)).ahead(THEM);
        let shapes =
            [isolated, backward, isolated & unopposed, backward & unopposed, doubled, free];
        for (shape, pawns) in shapes.into_iter().enumerate() {
            tally.add(PAWN_SHAPE + shape, pawns.len());
        }
        let passed = unopposed & !doubled & !southward(theirs.by(Role::Pawn));
        let (phalanx, supported) = (pawns & pawns.east(), pawns & ours.by(Role::Pawn));
        for rank in 1..7 {
            let on_rank = Bitboard::rank(rank as u8);
            tally.add(PHALANX + rank, (phalanx & on_rank).len());
            tally.add(SUPPORTED + rank, (supported & on_rank).len());
        }
        for pawn in unopposed & !passed & !doubled & !backward & !isolated {
            tally.add(CANDIDATE + usize::from(pawn.rank()), 1);
        }
        for pawn in passed {
            self.count_passer(pawn, tally);
        }
    }

    #[inline(always)]
    fn count_passer(self, pawn: Square, tally: &mut impl Tally) {
        let Self { board, ours, theirs, turn } = self;
        let (rank, stop) = (usize::from(pawn.rank()), pawn.offset(8));
        let (path, held) =
            (northward(Bitboard::of(stop)), theirs.once & !ours.once | theirs.twice & !ours.twice);
        let freedom = if board.occupied().has(stop) {
            0
        } else if held.has(stop) {
            1
        } else {
            2 + usize::from((path & (held | board.side(THEM))).is_empty())
        };
        tally.add(PASSER + 4 * rank + freedom, 1);
        tally.add(PASSER_OWN_KING + rank, board.king(US).distance(stop).into());
        tally.add(PASSER_OTHER_KING + rank, board.king(THEM).distance(stop).into());
        let company = ours.by(Role::Pawn) | board.pieces(US, Role::Pawn).beside();
        tally.add(PASSER_CONNECTED + rank, company.has(pawn).into());
        let behind = southward(Bitboard::of(pawn)) & board.pieces(US, Role::Rook);
        tally.add(PASSER_ROOK_BEHIND + rank, behind.any().into());
        let chase = board.king(THEM).distance(Square::new(pawn.file(), 7));
        let outruns_king = (7 - rank).min(5) + turn < chase.into();
        tally.add(
            UNSTOPPABLE,
            (outruns_king && (board.side(THEM) & board.officers()).is_empty()).into(),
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
