//! Why a game cannot be read.

use crate::games::chess::rules::{FenError, MoveError};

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
    /// What the stream said as it failed.
    Unreadable(String),
}
