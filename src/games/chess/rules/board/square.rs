//! The 64 squares.

use std::fmt::{self, Display};

use super::Color;

/// Numbered from a1 to h1, then up the ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square(u8);

impl Square {
    /// Files and ranks count from 0.
    pub const fn new(file: u8, rank: u8) -> Self {
        Self((rank & 7) << 3 | file & 7)
    }

    pub const fn from_index(index: usize) -> Self {
        Self(index as u8 & 63)
    }

    pub fn parse(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Some(Self::new(file - b'a', rank - b'1')),
            _ => None,
        }
    }

    /// The mask lets the compiler drop bounds checks.
    pub const fn index(self) -> usize {
        self.0 as usize & 63
    }

    pub const fn file(self) -> u8 {
        self.0 & 7
    }

    pub const fn rank(self) -> u8 {
        self.0 >> 3 & 7
    }

    pub fn file_letter(self) -> char {
        char::from(b'a' + self.file())
    }

    pub fn rank_digit(self) -> char {
        char::from(b'1' + self.rank())
    }

    /// The rank as counted from this side's own end.
    pub fn rank_for(self, side: Color) -> u8 {
        self.rank() ^ side.back_rank()
    }

    /// The square so many places on in the numbering.
    pub fn offset(self, places: i8) -> Self {
        Self(self.0.wrapping_add_signed(places) & 63)
    }

    /// In king moves.
    #[inline]
    pub fn distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }
}

impl Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.file_letter(), self.rank_digit())
    }
}
