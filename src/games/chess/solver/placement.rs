//! Where the pieces stand: all that the evaluation looks at, besides whose turn it is.

use crate::games::chess::rules::{Bitboard, Color, Piece, Position, Role, Square};

pub const OPENING_PHASE: i32 = 24;

#[derive(Clone, Copy, Default)]
pub struct Placement {
    pub roles: [Bitboard; 6],
    pub sides: [Bitboard; 2],
}

impl Placement {
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        Self { roles: position.roles(), sides: position.sides() }
    }

    #[inline(always)]
    pub fn side(&self, side: Color) -> Bitboard {
        self.sides[side as usize]
    }

    #[inline(always)]
    pub fn role(&self, role: Role) -> Bitboard {
        self.roles[role as usize]
    }

    #[inline(always)]
    pub fn pieces(&self, side: Color, role: Role) -> Bitboard {
        self.side(side) & self.role(role)
    }

    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.sides[0] | self.sides[1]
    }

    #[inline(always)]
    pub fn king(&self, side: Color) -> Square {
        Square::from_index(self.pieces(side, Role::King).0.trailing_zeros() as usize)
    }

    /// The knights, bishops, rooks and queens of both sides.
    #[inline(always)]
    pub fn officers(&self) -> Bitboard {
        self.occupied() & !self.role(Role::Pawn) & !self.role(Role::King)
    }

    /// With the colours and the ends of the board exchanged.
    #[inline(always)]
    pub fn flipped(&self) -> Self {
        let mut roles = self.roles;
        for squares in &mut roles {
            *squares = squares.flipped();
        }
        Self { roles, sides: [self.sides[1].flipped(), self.sides[0].flipped()] }
    }

    /// From 0, with only pawns left, to [`OPENING_PHASE`].
    #[inline(always)]
    pub fn phase(&self) -> i32 {
        let count = |role| self.role(role).len() as i32;
        (self.officers().len() as i32 + count(Role::Rook) + 3 * count(Role::Queen))
            .min(OPENING_PHASE)
    }

    /// By how many pawns `side` is ahead.
    #[inline(always)]
    pub fn lead(&self, side: Color) -> i32 {
        let mut lead = 0;
        for role in Role::ALL {
            lead += role.points()
                * (self.pieces(side, role).len() as i32 - self.pieces(!side, role).len() as i32);
        }
        lead
    }

    /// For a square that is occupied.
    #[inline(always)]
    pub fn piece_on(&self, square: Square) -> Piece {
        let [_, knights, bishops, rooks, queens, kings] = self.roles;
        let bit = |set: Bitboard| usize::from(set.has(square));
        let role =
            bit(knights | rooks | kings) + 2 * bit(bishops | rooks) + 4 * bit(queens | kings);
        Piece { color: Color::BOTH[bit(self.sides[1])], role: Role::ALL[role.min(5)] }
    }

    #[inline(always)]
    pub fn differences(&self, other: &Self) -> Bitboard {
        let mut changed = self.sides[0] ^ other.sides[0];
        for role in Role::ALL {
            changed |= self.role(role) ^ other.role(role);
        }
        changed
    }
}
