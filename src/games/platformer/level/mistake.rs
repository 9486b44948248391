//! Why a text is no level.

/// A place in the text, counted from zero, and what is wrong there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub line: usize,
    pub column: usize,
    pub cause: Cause,
}

/// A number is the limit that was passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    TooLarge,
    TooWide(usize),
    TooTall(usize),
    NoMap,
    NoSuchWorld,
    BadRoute,
    TextTooLong(usize),
    UnknownSymbol(char),
    Tab,
    LateKey,
    Second(char),
    NoStart,
    NoGoal,
    NoTrack,
    TooManyThings(usize),
    TooManyLifts(usize),
}

impl Cause {
    pub fn at(self, line: usize, column: usize) -> Mistake {
        Mistake { line, column, cause: self }
    }
}
