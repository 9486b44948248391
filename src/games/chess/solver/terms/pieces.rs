//! The officers: what they attack, where they stand, and what they threaten.

use super::pawns::{files, southward};
use super::*;
use crate::games::chess::rules::{Bitboard, Role, attacks};

const OFFICERS: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
const FAR_HALF: Bitboard = Bitboard(0xffff_ffff_0000_0000);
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
    pub fn of(board: &Placement, tally: &mut impl Tally) -> Self {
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
        tally: &mut impl Tally,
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
    pub fn count_material(self, tally: &mut impl Tally) {
        let board = self.board;
        let pawns = board.pieces(US, Role::Pawn).len();
        tally.add(PAWN_COUNT + pawns.min(8) as usize, 1);
        for role in OFFICERS {
            tally.add(MATERIAL + role as usize - 1, board.pieces(US, role).len());
            tally.add(MATERIAL + 4 + role as usize - 1, board.pieces(US, role).len() * pawns);
        }
        if pawns == 0
            && let lead @ 1..=5 = board.lead(US)
        {
            tally.add(PAWNLESS_LEAD + lead as usize - 1, 1);
        }
        let (bishops, own) = (board.role(Role::Bishop), board.pieces(US, Role::Bishop));
        let are_opposite =
            bishops.len() == 2 && own.len() == 1 && (bishops & Bitboard::LIGHT).len() == 1;
        let are_alone = board.officers() == bishops;
        tally.add(OPPOSITE_BISHOPS + usize::from(are_alone), pawns * u32::from(are_opposite));
        tally.add(BISHOP_PAIR, own.has_several().into());
    }

    #[inline(always)]
    pub fn count_posts(self, tally: &mut impl Tally) {
        let Self { board, ours, theirs, .. } = self;
        let (pawns, knights) = (board.pieces(US, Role::Pawn), board.pieces(US, Role::Knight));
        let (bishops, rooks) = (board.pieces(US, Role::Bishop), board.pieces(US, Role::Rook));
        let colours = |colour| if (bishops & colour).any() { colour } else { Bitboard::EMPTY };
        let in_the_way = pawns & (colours(Bitboard::LIGHT) | colours(!Bitboard::LIGHT));
        tally.add(BISHOP_PAWNS, in_the_way.len());
        tally.add(BISHOP_PAWNS + 1, (in_the_way.ahead(US) & board.occupied()).len());
        let outposts = OUTPOST_RANKS & ours.by(Role::Pawn) & !southward(theirs.by(Role::Pawn));
        tally.add(OUTPOST, (outposts & knights).len());
        tally.add(OUTPOST + 1, (outposts & bishops).len());
        tally.add(OUTPOST + 2, (outposts & ours.by(Role::Knight) & !board.side(US)).len());
        tally.add(BEHIND_PAWN, ((knights | bishops).ahead(US) & board.role(Role::Pawn)).len());
        tally.add(ROOK_FILE, (rooks & !files(pawns)).len());
        tally.add(ROOK_FILE + 1, (rooks & !files(board.role(Role::Pawn))).len());
        tally.add(SPACE, (FAR_HALF & ours.once & !theirs.once).len());
        tally.add(
            SPACE + 1,
            (ours.twice & theirs.once & !theirs.twice & !theirs.by(Role::Pawn)).len(),
        );
    }

    #[inline(always)]
    pub fn count_threats(self, tally: &mut impl Tally) {
        let Self { board, ours, theirs, turn } = self;
        let loose = ours.once & !theirs.once | ours.twice & !theirs.twice & !theirs.by(Role::Pawn);
        let by_minor = ours.by(Role::Knight) | ours.by(Role::Bishop);
        let kinds = [ours.by(Role::Pawn), by_minor, ours.by(Role::Rook), loose];
        for (kind, attacked) in kinds.into_iter().enumerate() {
            for victim in 0..5 {
                let victims = attacked & board.side(THEM) & board.roles[victim];
                tally.add(THREAT + (turn * 4 + kind) * 5 + victim, victims.len());
            }
        }
        let once = board.pieces(US, Role::Pawn).ahead(US) & !board.occupied();
        let twice = (once & Bitboard::rank(2)).ahead(US) & !board.occupied();
        let pushes = (once | twice) & !theirs.by(Role::Pawn) & (ours.once | !theirs.once);
        tally.add(
            PUSH_THREAT + turn,
            (attacks::pawns(pushes, US) & board.side(THEM) & board.officers()).len(),
        );
    }
}
