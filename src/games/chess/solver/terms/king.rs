//! The kings: the shelter of one, and the attack on the other.

use super::pawns::widened;
use super::*;
use crate::games::chess::rules::{Bitboard, Role, attacks};

impl Scene<'_> {
    #[inline(always)]
    pub fn count_shelter(self, tally: &mut Tally) {
        let (board, king) = (self.board, self.board.king(US));
        let in_front = Bitboard(!0 << (8 * king.rank()));
        let middle = king.file().clamp(1, 6);
        for file in [middle - 1, middle, middle + 1] {
            let place = 8 * usize::from(file != king.file());
            for (term, side) in [(SHELTER, US), (STORM, THEM)] {
                let pawns = board.pieces(side, Role::Pawn) & in_front & Bitboard::file(file);
                // With no pawn this is 0, the first rank.
                tally.add(term + place + pawns.0.trailing_zeros() as usize / 8 % 8, 1);
            }
        }
        let around = widened(attacks::king(king));
        tally.set(KING_PAWNS, (around & board.pieces(US, Role::Pawn)).len());
        tally.set(KING_PAWNS + 1, (around & board.pieces(THEM, Role::Pawn)).len());
    }

    #[inline(always)]
    pub fn count_attack(self, tally: &mut Tally) {
        let Self { board, ours, theirs, turn } = self;
        let (king, occupied) = (board.king(THEM), board.occupied());
        let (diagonal, straight) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
        let (ring, has_queen) = (attacks::king(king), board.pieces(US, Role::Queen).any());
        tally.set(DRAUGHT, (diagonal | straight).len() * u32::from(has_queen));
        let weak = ours.once & !theirs.twice & (!theirs.once | ring | theirs.by(Role::Queen));
        let safe = !theirs.once | weak & ours.twice;
        let mut weight = 2 * ours.besiegers + (ring & weak).len() + (ring & ours.twice).len();
        let mut unsafe_checks = Bitboard::EMPTY;
        let checking = [attacks::knight(king), diagonal, straight, diagonal | straight];
        for (officer, squares) in checking.into_iter().enumerate() {
            let attacked = ours.by_role[officer + 1];
            let checks = squares & attacked & !board.side(US);
            tally.set(RING + officer, (attacked & ring).len());
            tally.set(SAFE_CHECK + 4 * turn + officer, (checks & safe).any().into());
            weight += 2 * u32::from((checks & safe).any());
            unsafe_checks |= checks & !safe;
        }
        tally.set(RING + 4, (ring & weak).len());
        tally.set(UNSAFE_CHECK, unsafe_checks.len());
        tally.set(ASSAULT + 16 * usize::from(!has_queen) + weight.min(15) as usize, 1);
    }

    /// The ground around the other king.
    #[inline(always)]
    pub fn count_camp(self, tally: &mut Tally) {
        let Self { board, ours, theirs, turn } = self;
        let (king, ring) = (board.king(THEM), attacks::king(board.king(THEM)));
        let (camp, officers) = (widened(ring), board.officers());
        tally.set(CAMP, (camp & ours.once).len());
        tally.set(CAMP + 1, (camp & ours.twice).len());
        tally.set(CAMP + 2, (camp & (theirs.by(Role::Knight) | theirs.by(Role::Bishop))).len());
        tally.set(CAMP + 3, (camp & (theirs.by(Role::Rook) | theirs.by(Role::Queen))).len());
        tally.set(CAMP + 4, (camp & officers & board.side(US)).len());
        tally.set(CAMP + 5, (camp & officers & board.side(THEM)).len());
        let flights = ring & !ours.once & !board.side(THEM);
        let has_queen = board.pieces(US, Role::Queen).any();
        tally.set(FLIGHTS + 5 * usize::from(has_queen) + flights.len().min(4) as usize, 1);
        let contacts = ring & ours.by(Role::Queen) & ours.twice & !theirs.twice & !board.side(US);
        tally.set(CONTACT_CHECK + turn, contacts.any().into());
        let is_shut_in = (king.rank() == 7) & (flights & !Bitboard::rank(7)).is_empty();
        tally.set(BACK_RANK, is_shut_in.into());
    }
}
