//! Why a game, or a part of it, cannot be read.

use crate::games::chess::rules::{FenError, MoveError};

/// A flaw and its place. Games and lines count from 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Broken {
    pub game: usize,
    pub line: u64,
    pub cause: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    OpenComment,
    OpenTag,
    OtherVariant(String),
    BadFen(FenError),
    BadMove {
        number: String,
        written: String,
        why: Box<MoveError>,
    },
    TooDeep {
        most: usize,
    },
    EarlyVariation,
    StrayClose,
    OpenVariation,
    CutShort,
    /// The number of the first move, in a game with no FEN.
    LateStart(u32),
    TooLarge,
    LostVariation(Box<Flaw>),
    /// Each has the result that was given up, and the one that was kept.
    TagAgainstMate(&'static str, &'static str),
    EndAgainstMate(&'static str, &'static str),
    EndAgainstTag(&'static str, &'static str),
}
