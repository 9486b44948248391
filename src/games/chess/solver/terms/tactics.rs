//! What hangs, what is pinned, and what the next move might attack.

use super::*;
use crate::games::chess::rules::{Bitboard, Role, Square, attacks};

impl Scene<'_> {
    #[inline(always)]
    pub fn count_threats(self, tally: &mut Tally) {
        let Self { board, ours, theirs, turn } = self;
        let loose = ours.once & !theirs.once | ours.twice & !theirs.twice & !theirs.by(Role::Pawn);
        let by_minor = ours.by(Role::Knight) | ours.by(Role::Bishop);
        let kinds = [ours.by(Role::Pawn), by_minor, ours.by(Role::Rook), loose];
        for kind in 0..4 {
            for victim in 0..5 {
                let victims = kinds[kind] & board.side(THEM) & board.roles[victim];
                tally.set(THREAT + (turn * 4 + kind) * 5 + victim, victims.len());
            }
        }
        let once = board.pieces(US, Role::Pawn).ahead(US) & !board.occupied();
        let twice = (once & Bitboard::rank(2)).ahead(US) & !board.occupied();
        let pushes = (once | twice) & !theirs.by(Role::Pawn) & (ours.once | !theirs.once);
        tally.set(
            PUSH_THREAT + turn,
            (attacks::pawns(pushes, US) & board.side(THEM) & board.officers()).len(),
        );
    }

    #[inline(always)]
    pub fn count_defence(self, tally: &mut Tally) {
        let Self { board, ours, theirs, turn } = self;
        for role in 0..5 {
            let (own, other) =
                (board.roles[role] & board.side(US), board.roles[role] & board.side(THEM));
            tally.set(UNDEFENDED + role, (own & !ours.once).len());
            tally.set(QUEEN_THREAT + role, (other & ours.by(Role::Queen)).len());
            if role < 4 {
                tally.set(PAWN_DEFENDED + role, (own & ours.by(Role::Pawn)).len());
                tally.set(KING_THREAT + role, (other & ours.by(Role::King)).len());
            }
        }
        let (targets, first) = (board.side(THEM) & ours.once, TARGET + 6 * turn);
        let (pawns, officers) = (targets & board.role(Role::Pawn), targets & board.officers());
        let by_commoner = theirs.by(Role::Pawn)
            | theirs.by(Role::Knight)
            | theirs.by(Role::Bishop)
            | theirs.by(Role::Rook);
        tally.set(first, (targets & !by_commoner & !theirs.twice).len());
        tally.set(first + 1, officers.len());
        tally.set(first + 2, (pawns & ours.twice).len());
        tally.set(first + 3, (officers & ours.twice).len());
        tally.set(first + 4, (pawns & !theirs.once).len());
        tally.set(first + 5, (officers & !theirs.once).len());

        let prizes = board.role(Role::Rook)
            | board.role(Role::Queen)
            | board.role(Role::King)
            | board.role(Role::Bishop) & !theirs.once;
        let landings = ours.by(Role::Knight) & !board.side(US) & !theirs.once;
        tally.set(FORK + turn, (knight_forks(prizes & board.side(THEM)) & landings).any().into());
    }

    #[inline(always)]
    pub fn count_pins(self, tally: &mut Tally) {
        let Self { board, ours, theirs, turn } = self;
        let (king, queens) = (board.king(THEM), board.role(Role::Queen));
        for slider in self.aimed_at(king, queens) {
            let screens = attacks::between(slider, king) & board.occupied();
            let Some(first) = screens.first() else { continue };
            let piece = board.piece_on(first);
            let kind = 5 * usize::from(piece.color == US) + (piece.role as usize).min(4);
            tally.add(PIN + kind, u32::from(screens.len() == 1));
            tally.add(PIN + 10, u32::from(screens.len() == 2));
        }
        let Some(queen) = (queens & board.side(THEM)).first() else { return };
        for slider in self.aimed_at(queen, Bitboard::EMPTY) {
            let screens = attacks::between(slider, queen) & board.occupied();
            let is = |squares: Bitboard| usize::from((screens & squares).any());
            let kind = 2 * is(board.side(US)) + is(board.role(Role::Pawn));
            tally.add(QUEEN_PIN + kind, u32::from(screens.len() == 1));
        }
        let safe =
            !board.side(US) & !theirs.by(Role::Pawn) & (!theirs.once | ours.twice & !theirs.twice);
        let by_slider = attacks::bishop(queen, board.occupied()) & ours.by(Role::Bishop)
            | attacks::rook(queen, board.occupied()) & ours.by(Role::Rook);
        tally.set(
            QUEEN_CHASE + 2 * turn,
            (attacks::knight(queen) & ours.by(Role::Knight) & safe).len(),
        );
        tally.set(QUEEN_CHASE + 2 * turn + 1, (by_slider & safe & ours.twice).len());
    }

    /// The own bishops, rooks and `queens` that would attack `target` on an empty board.
    #[inline(always)]
    fn aimed_at(self, target: Square, queens: Bitboard) -> Bitboard {
        let diagonal = attacks::diagonals(target) & (self.board.role(Role::Bishop) | queens);
        let straight = attacks::straights(target) & (self.board.role(Role::Rook) | queens);
        (diagonal | straight) & self.board.side(US)
    }
}

/// The squares from which a knight attacks two of these.
#[inline(always)]
fn knight_forks(targets: Bitboard) -> Bitboard {
    let (west, east) = (targets.west(), targets.east());
    let (mut once, mut twice) = (0, 0);
    for (Bitboard(aside), ranks) in [(west, 2), (east, 2), (west.west(), 1), (east.east(), 1)] {
        let (up, down) = (aside << (8 * ranks), aside >> (8 * ranks));
        twice |= once & (up | down) | up & down;
        once |= up | down;
    }
    Bitboard(twice)
}
