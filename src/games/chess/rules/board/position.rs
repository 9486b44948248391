//! Where the pieces stand, and how a move changes that.

use super::{Bitboard, Color, Move, Piece, Role, Square, Wing, attacks, zobrist};

/// A legal position. One is made from a FEN or a start, and others from it by legal moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    roles: [Bitboard; 6],
    sides: [Bitboard; 2],
    pub(super) turn: Color,
    /// The rooks that may still castle.
    pub(super) castling: Bitboard,
    /// Set only if the capture is legal, since repetition depends on that.
    pub(super) en_passant: Option<Square>,
    pub(super) quiet_plies: u16,
    pub(super) move_number: u32,
    pub(super) checkers: Bitboard,
    /// Pieces of either side that alone stand between the mover's king and a slider.
    pub(super) shields: Bitboard,
    /// The hash of the pieces alone.
    placement: u64,
}

impl Position {
    pub(super) const EMPTY: Self = Self {
        roles: [Bitboard::EMPTY; 6],
        sides: [Bitboard::EMPTY; 2],
        turn: Color::White,
        castling: Bitboard::EMPTY,
        en_passant: None,
        quiet_plies: 0,
        move_number: 1,
        checkers: Bitboard::EMPTY,
        shields: Bitboard::EMPTY,
        placement: 0,
    };

    pub fn turn(&self) -> Color {
        self.turn
    }

    /// Plies since the last capture or pawn move.
    pub fn quiet_plies(&self) -> u16 {
        self.quiet_plies
    }

    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    /// Equal for positions that count as the same in a repetition.
    #[inline]
    pub fn key(&self) -> u64 {
        let rights = self.castling.into_iter().map(zobrist::castling);
        let turn = self.turn.pick(0, zobrist::BLACK_TO_MOVE);
        let rest = self.placement ^ turn ^ self.en_passant.map_or(0, zobrist::en_passant);
        rights.fold(rest, |key, right| key ^ right)
    }

    /// The key after a legal move that neither promotes nor touches castling or en passant: a guess
    /// that is ready long before the position is.
    #[inline]
    pub fn likely_key_after(&self, key: u64, step: Move) -> u64 {
        let of = |side, square, on| {
            self.role_at(square).map_or(0, |role| zobrist::piece(side, role, on))
        };
        let moved = of(self.turn, step.from, step.from) ^ of(self.turn, step.from, step.to);
        key ^ zobrist::BLACK_TO_MOVE ^ moved ^ of(!self.turn, step.to, step.to)
    }

    /// The squares of each role, in the order of [`Role::ALL`].
    pub fn roles(&self) -> [Bitboard; 6] {
        self.roles
    }

    pub fn sides(&self) -> [Bitboard; 2] {
        self.sides
    }

    #[inline]
    pub fn side(&self, side: Color) -> Bitboard {
        self.sides[side as usize]
    }

    pub fn role(&self, role: Role) -> Bitboard {
        self.roles[role as usize]
    }

    #[inline]
    pub fn pieces(&self, side: Color, role: Role) -> Bitboard {
        self.side(side) & self.role(role)
    }

    pub fn occupied(&self) -> Bitboard {
        self.sides[0] | self.sides[1]
    }

    #[inline]
    pub fn diagonal_sliders(&self) -> Bitboard {
        self.role(Role::Bishop) | self.role(Role::Queen)
    }

    #[inline]
    pub fn straight_sliders(&self) -> Bitboard {
        self.role(Role::Rook) | self.role(Role::Queen)
    }

    /// A side's knights, bishops, rooks and queens.
    #[inline]
    pub fn officers(&self, side: Color) -> Bitboard {
        self.side(side) & !self.role(Role::Pawn) & !self.role(Role::King)
    }

    /// A side's material, in pawns.
    #[inline]
    pub fn points(&self, side: Color) -> i32 {
        Role::ALL.iter().map(|&role| role.points() * self.pieces(side, role).len() as i32).sum()
    }

    #[inline]
    pub fn king(&self, side: Color) -> Square {
        Square::from_index(self.pieces(side, Role::King).0.trailing_zeros() as usize)
    }

    /// Spells out the role's number bit by bit. A table by square would make a position too
    /// large to copy quickly.
    #[inline]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        let [pawns, knights, bishops, rooks, queens, kings] = self.roles;
        let bits = [pawns | bishops | queens, knights | bishops | kings, rooks | queens | kings];
        let number =
            bits.iter().rev().fold(0, |number, bit| 2 * number + usize::from(bit.has(square)));
        Role::ALL.get(number.wrapping_sub(1)).copied()
    }

    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = if self.side(Color::White).has(square) { Color::White } else { Color::Black };
        self.role_at(square).map(|role| Piece { color, role })
    }

    /// What stands on each square, by its index.
    pub fn placement(&self) -> [Option<Piece>; 64] {
        std::array::from_fn(|index| self.piece_at(Square::from_index(index)))
    }

    pub fn is_check(&self) -> bool {
        self.checkers.any()
    }

    /// The pieces of `side` that would attack `square` if just `occupied` were in their way.
    #[inline]
    pub fn attackers(&self, square: Square, side: Color, occupied: Bitboard) -> Bitboard {
        (attacks::pawns(Bitboard::of(square), !side) & self.role(Role::Pawn)
            | attacks::knight(square) & self.role(Role::Knight)
            | attacks::king(square) & self.role(Role::King)
            | attacks::bishop(square, occupied) & self.diagonal_sliders()
            | attacks::rook(square, occupied) & self.straight_sliders())
            & self.side(side)
    }

    /// The wing, if this legal move is castling.
    #[inline]
    pub fn castles(&self, step: Move) -> Option<Wing> {
        (step != Move::NULL && self.side(self.turn).has(step.to))
            .then(|| Wing::of(step.from, step.to))
    }

    /// Where the moving piece ends up: `to`, except in castling.
    pub fn landing(&self, step: Move) -> Square {
        self.castles(step).map_or(step.to, |wing| wing.landing(self.turn).0)
    }

    #[inline]
    pub fn is_capture(&self, step: Move) -> bool {
        self.side(!self.turn).has(step.to)
            || (self.en_passant == Some(step.to) && self.role(Role::Pawn).has(step.from))
    }

    /// What this legal move takes.
    #[inline]
    pub fn victim(&self, step: Move) -> Option<Role> {
        self.is_capture(step).then(|| self.role_at(step.to).unwrap_or(Role::Pawn))
    }

    /// The position after a legal move, or after a null move out of check.
    #[inline(always)]
    pub fn after(&self, step: Move) -> Self {
        let mut next = *self;
        next.en_passant = None;
        next.quiet_plies = self.quiet_plies.saturating_add(1);
        next.move_number = self.move_number.saturating_add(self.turn as u32);
        if step.from != step.to
            && let Some(role) = self.role_at(step.from)
        {
            next.carry(role, step, self.en_passant);
        }
        next.turn = !self.turn;
        next.survey();
        next
    }

    #[inline(always)]
    fn carry(&mut self, role: Role, Move { from, to, promotion }: Move, passed: Option<Square>) {
        let us = self.turn;
        self.toggle(us, role, from);
        self.castling &= !(Bitboard::of(from) | Bitboard::of(to));
        if role == Role::King {
            self.castling &= !Bitboard::rank(us.back_rank());
            if self.side(us).has(to) {
                let (king, rook) = Wing::of(from, to).landing(us);
                self.toggle(us, Role::Rook, to);
                self.toggle(us, Role::King, king);
                return self.toggle(us, Role::Rook, rook);
            }
        }
        if let Some(victim) = self.role_at(to) {
            self.toggle(!us, victim, to);
            self.quiet_plies = 0;
        }
        self.toggle(us, promotion.unwrap_or(role), to);
        if role == Role::Pawn {
            self.quiet_plies = 0;
            let behind = to.offset(-us.forward());
            if passed == Some(to) {
                self.toggle(!us, Role::Pawn, behind);
            } else if from.rank().abs_diff(to.rank()) == 2 {
                self.en_passant = Some(behind);
            }
        }
    }

    /// Puts the piece on its square, or lifts it if it is there.
    #[inline]
    pub(super) fn toggle(&mut self, side: Color, role: Role, square: Square) {
        self.sides[side as usize] ^= Bitboard::of(square);
        self.roles[role as usize] ^= Bitboard::of(square);
        self.placement ^= zobrist::piece(side, role, square);
    }

    /// Finds the checks and pins on the mover's king, and drops an en passant that is not legal.
    #[inline(always)]
    pub(super) fn survey(&mut self) {
        let (king, enemies) = (self.king(self.turn), self.side(!self.turn));
        self.checkers = enemies
            & (attacks::knight(king) & self.role(Role::Knight)
                | attacks::pawns(Bitboard::of(king), self.turn) & self.role(Role::Pawn));
        self.shields = Bitboard::EMPTY;
        let aligned = attacks::diagonals(king) & self.diagonal_sliders()
            | attacks::straights(king) & self.straight_sliders();
        for slider in aligned & enemies {
            let blockers = attacks::between(king, slider) & self.occupied();
            if blockers.is_empty() {
                self.checkers |= Bitboard::of(slider);
            } else if !blockers.has_several() {
                self.shields |= blockers;
            }
        }
        if self.en_passant.is_some_and(|target| self.en_passant_takers(target).is_empty()) {
            self.en_passant = None;
        }
    }

    /// Two pawns leave the rank at once, so the usual pin test is not enough.
    pub(super) fn en_passant_takers(&self, target: Square) -> Bitboard {
        let us = self.turn;
        let victim = Bitboard::of(target.offset(-us.forward()));
        let mut takers = victim.beside() & self.pieces(us, Role::Pawn);
        for taker in takers {
            let occupied = self.occupied() ^ victim ^ Bitboard::of(taker) | Bitboard::of(target);
            if (self.attackers(self.king(us), !us, occupied) & !victim).any() {
                takers ^= Bitboard::of(taker);
            }
        }
        takers
    }
}
