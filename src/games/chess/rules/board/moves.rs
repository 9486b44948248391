//! A move, and its plain spelling in coordinates.

use std::fmt::{self, Display};

use super::{Color, Role, Square};

/// Castling is the king moving onto its own rook, which also serves Chess960.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl Move {
    /// Passing the turn: never legal, but annotators and searches use it.
    pub const NULL: Self = Self::new(Square::new(0, 0), Square::new(0, 0));

    pub const fn new(from: Square, to: Square) -> Self {
        Self { from, to, promotion: None }
    }

    /// In 15 bits. The null move is 0.
    #[inline]
    pub fn pack(self) -> u16 {
        let promotion = self.promotion.map_or(0, |role| role as usize);
        (self.from.index() | self.to.index() << 6 | promotion << 12) as u16
    }

    #[inline]
    pub fn unpack(bits: u16) -> Self {
        let (from, to) = (Square::from_index(bits.into()), Square::from_index((bits >> 6).into()));
        let promotion = Role::ALL.get(usize::from(bits >> 12)).filter(|role| **role != Role::Pawn);
        Self { from, to, promotion: promotion.copied() }
    }

    /// Reads what `Display` writes, without asking whether it is legal.
    pub fn parse(text: &str) -> Option<Self> {
        if text == "0000" {
            return Some(Self::NULL);
        }
        let promotion = match *text.as_bytes().get(4..)? {
            [] => None,
            [letter] => Some(Role::from_letter(letter.into())?),
            _ => return None,
        };
        let (from, to) = (Square::parse(text.get(..2)?)?, Square::parse(text.get(2..4)?)?);
        (from != to).then_some(Self { from, to, promotion })
    }
}

impl Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.promotion.map(|role| role.letter().to_ascii_lowercase()) {
            _ if *self == Self::NULL => formatter.write_str("0000"),
            Some(letter) => write!(formatter, "{}{}{letter}", self.from, self.to),
            None => write!(formatter, "{}{}", self.from, self.to),
        }
    }
}

/// The side of the board that a king castles to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wing {
    King,
    Queen,
}

impl Wing {
    pub fn of(king: Square, rook: Square) -> Self {
        if rook.file() > king.file() { Self::King } else { Self::Queen }
    }

    /// Where the king and the rook end up.
    pub fn landing(self, side: Color) -> (Square, Square) {
        let (king, rook) = if self == Self::King { (6, 5) } else { (2, 3) };
        (Square::new(king, side.back_rank()), Square::new(rook, side.back_rank()))
    }
}
