//! Why a web, or a file of webs, is refused.

use super::web::Id;

/// A `&str` is the key of a field, and a `String` quotes the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    NoWeb,
    BadJson(String),
    TooLarge,
    Within(Place, Box<Fault>),
    Missing(&'static str),
    Negative(&'static str, String),
    Unexpected(&'static str, Expected, String),
    NeedsEntity(&'static str),
    RelicTwice(String),
    NotAPair,
    LongName,
    NoNodes,
    TooMany(usize),
    RootListed,
    Twice(Id),
    RingZero(Id),
    UnknownEnd([Id; 2], Id),
    Loop(Id),
    UnknownTwin(Id, Id),
    OwnTwin(Id),
    OneSidedTwin(Id, Id),
    Unreachable(Id),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// Counted from 1, like an entry.
    Web(usize),
    Entry(usize),
    Node(Id),
    Edge(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    Whole,
    Degrees,
    Flag,
    List,
    OneOf(String),
}

impl Fault {
    pub fn within(self, place: Place) -> Self {
        Self::Within(place, Box::new(self))
    }
}
