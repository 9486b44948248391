//! The ways in which a game ends.

use super::{Bitboard, Color, Position, Role};

/// A side that is named is the one that it happened to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Checkmated(Color),
    Resigned(Color),
    OutOfTime(Color),
    /// A flag fell, but the other side has nothing to mate with.
    OutOfTimeDrawn(Color),
    Stalemate,
    Repetition,
    FiftyMoves,
    InsufficientMaterial,
    Agreement,
}

impl Ending {
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Checkmated(loser) | Self::Resigned(loser) | Self::OutOfTime(loser) => {
                Some(!loser)
            }
            _ => None,
        }
    }

    /// As PGN writes it.
    pub fn result(self) -> &'static str {
        self.winner().map_or("1/2-1/2", |winner| winner.pick("1-0", "0-1"))
    }
}

impl Position {
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && self.move_count() == 0
    }

    /// Whether `side` has the material to mate, given the worst defence.
    pub fn can_mate(&self, side: Color) -> bool {
        let pawns = self.role(Role::Pawn);
        let (knights, bishops) = (self.role(Role::Knight), self.role(Role::Bishop));
        if (self.side(side) & (pawns | self.straight_sliders())).any() {
            true
        } else if (self.side(side) & knights).any() {
            // A lone knight needs something to hem the king in, and a queen would take it.
            let hemming = self.side(!side) & !self.role(Role::King) & !self.role(Role::Queen);
            self.officers(side).has_several() || hemming.any()
        } else {
            let on_both = (bishops & Bitboard::LIGHT).any() && (bishops & !Bitboard::LIGHT).any();
            self.officers(side).any() && (on_both || (pawns | knights).any())
        }
    }

    pub fn is_dead(&self) -> bool {
        !self.can_mate(Color::White) && !self.can_mate(Color::Black)
    }
}
