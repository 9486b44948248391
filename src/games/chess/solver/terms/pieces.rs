//! The officers: how many there are, what they attack, and where they stand.

use super::pawns::{files, southward};
use super::*;
use crate::games::chess::rules::{Bitboard, Role, attacks};

const OFFICERS: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
const FAR_HALF: Bitboard = Bitboard(0xffff_ffff_0000_0000);
const CENTRE: Bitboard = Bitboard(0x0000_3c3c_3c3c_0000);
const OUTPOST_RANKS: Bitboard = Bitboard(0x0000_7e7e_7e00_0000);

/// The squares that one side attacks.
#[derive(Clone, Copy)]
pub struct Reach {
    pub by_role: [Bitboard; 6],
    pub once: Bitboard,
    pub twice: Bitboard,
    /// How many officers bear on the squares around the other king.
    pub besiegers: u32,
}

impl Reach {
    /// Counts mobility on the way.
    #[inline(always)]
    pub fn of(board: &Placement, tally: &mut Tally) -> Self {
        let (pawns, ring) = (board.pieces(US, Role::Pawn), attacks::king(board.king(THEM)));
        let safe = !(pawns
            | board.pieces(US, Role::King)
            | attacks::pawns(board.pieces(THEM, Role::Pawn), THEM));
        let none = Bitboard::EMPTY;
        let mut reach = Self { by_role: [none; 6], once: none, twice: none, besiegers: 0 };
        reach.add(Role::Pawn, pawns.ahead(US).west());
        reach.add(Role::Pawn, pawns.ahead(US).east());
        reach.add(Role::King, attacks::king(board.king(US)));
        let (occupied, queens) = (board.occupied(), board.pieces(US, Role::Queen));
        reach.add_officers(Role::Knight, board, occupied, safe, ring, tally);
        // A piece behind its own queen or rook still has the line.
        reach.add_officers(Role::Bishop, board, occupied ^ queens, safe, ring, tally);
        let through = queens | board.pieces(US, Role::Rook);
        reach.add_officers(Role::Rook, board, occupied ^ through, safe, ring, tally);
        reach.add_officers(Role::Queen, board, occupied, safe, ring, tally);
        reach
    }

    #[inline(always)]
    pub fn by(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }

    #[inline(always)]
    pub fn flipped(mut self) -> Self {
        for squares in &mut self.by_role {
            *squares = squares.flipped();
        }
        Self { once: self.once.flipped(), twice: self.twice.flipped(), ..self }
    }

    #[inline(always)]
    fn add_officers(
        &mut self,
        role: Role,
        board: &Placement,
        occupied: Bitboard,
        safe: Bitboard,
        ring: Bitboard,
        tally: &mut Tally,
    ) {
        for from in board.pieces(US, role) {
            let attacked = attacks::of(role, US, from, occupied);
            self.add(role, attacked);
            self.besiegers += u32::from((attacked & ring).any());
            tally.add(MOBILITY + 28 * (role as usize - 1) + (attacked & safe).len() as usize, 1);
        }
    }

    #[inline(always)]
    fn add(&mut self, role: Role, attacked: Bitboard) {
        self.by_role[role as usize] |= attacked;
        self.twice |= self.once & attacked;
        self.once |= attacked;
    }
}

impl Scene<'_> {
    #[inline(always)]
    pub fn count_material(self, tally: &mut Tally) {
        let board = self.board;
        let pawns = board.pieces(US, Role::Pawn).len();
        tally.set(PAWN_COUNT + pawns.min(8) as usize, 1);
        for role in OFFICERS {
            tally.set(MATERIAL + role as usize - 1, board.pieces(US, role).len());
            tally.set(MATERIAL + 4 + role as usize - 1, board.pieces(US, role).len() * pawns);
        }
        let lead = board.lead(US);
        let step = (lead - 1).clamp(0, 5) as usize;
        tally.set(PAWNLESS_LEAD + step.min(4), u32::from((pawns == 0) & (1..=5).contains(&lead)));
        tally.set(LEAD + step, u32::from(lead > 0));
        tally.set(LEAD + 6, pawns * u32::from(lead > 0));
        let (bishops, own) = (board.role(Role::Bishop), board.pieces(US, Role::Bishop));
        let are_opposite =
            bishops.len() == 2 && own.len() == 1 && (bishops & Bitboard::LIGHT).len() == 1;
        let are_alone = board.officers() == bishops;
        tally.set(OPPOSITE_BISHOPS + usize::from(are_alone), pawns * u32::from(are_opposite));
        tally.set(BISHOP_PAIR, own.has_several().into());
    }

    #[inline(always)]
    pub fn count_posts(self, tally: &mut Tally) {
        let Self { board, ours, theirs, .. } = self;
        let (pawns, knights) = (board.pieces(US, Role::Pawn), board.pieces(US, Role::Knight));
        let (bishops, rooks) = (board.pieces(US, Role::Bishop), board.pieces(US, Role::Rook));
        let colours = |colour| if (bishops & colour).any() { colour } else { Bitboard::EMPTY };
        let within_reach = colours(Bitboard::LIGHT) | colours(!Bitboard::LIGHT);
        let (in_the_way, targets) =
            (pawns & within_reach, board.pieces(THEM, Role::Pawn) & within_reach);
        tally.set(BISHOP_TARGETS, targets.len());
        tally.set(BISHOP_TARGETS + 1, (targets & pawns.ahead(US)).len());
        tally.set(CENTRAL_BISHOP, (CENTRE & ours.by(Role::Bishop)).len());
        tally.set(BISHOP_PAWNS, in_the_way.len());
        tally.set(BISHOP_PAWNS + 1, (in_the_way.ahead(US) & board.occupied()).len());
        let outposts = OUTPOST_RANKS & ours.by(Role::Pawn) & !southward(theirs.by(Role::Pawn));
        tally.set(OUTPOST, (outposts & knights).len());
        tally.set(OUTPOST + 1, (outposts & bishops).len());
        tally.set(OUTPOST + 2, (outposts & ours.by(Role::Knight) & !board.side(US)).len());
        tally.set(BEHIND_PAWN, ((knights | bishops).ahead(US) & board.role(Role::Pawn)).len());
        tally.set(ROOK_FILE, (rooks & !files(pawns)).len());
        tally.set(ROOK_FILE + 1, (rooks & !files(board.role(Role::Pawn))).len());
        tally.set(CONNECTED_ROOKS, (rooks & ours.by(Role::Rook)).len());
        for officer in 0..4 {
            let inroads = FAR_HALF & ours.by_role[officer + 1] & !theirs.by(Role::Pawn);
            tally.set(INROADS + officer, inroads.len());
        }
        tally.set(SPACE, (FAR_HALF & ours.once & !theirs.once).len());
        tally.set(
            SPACE + 1,
            (ours.twice & theirs.once & !theirs.twice & !theirs.by(Role::Pawn)).len(),
        );
    }
}
