//! What members and the host say to each other. Each message is one JSON value.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::invite::{Invite, Secret};
use super::name::Name;
use super::room::{Merit, Room, RoomId};
use crate::contract::club::{Glimpse, Pace, Wish};

/// A connection's first message.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Hello {
    /// From somebody who is no member yet.
    pub joining: Option<(Secret, Name)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ToHost {
    /// Answered once all that was sent before it has been, but for entries.
    Ping,
    Look(Sight),
    Open {
        room: RoomId,
        game: String,
        pace: Option<Pace>,
        guest: Option<Name>,
    },
    Sit(RoomId),
    Leave(RoomId),
    Start(RoomId),
    Wish {
        room: RoomId,
        version: u32,
        wish: Wish,
    },
    Glimpse(RoomId, Glimpse),
    Enter(Entry),
    Ranking(Daily),
    /// Only the keeper, who holds the host's key, may ask for these two.
    Remove(Name),
    Renew,
}

/// What a member wants to hear about, besides their own rooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sight {
    #[default]
    Nothing,
    Lobby,
    Room(RoomId),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Daily {
    pub game: String,
    pub date: Date,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contest {
    Daily(Daily),
    Race(RoomId),
}

/// A finished game. It claims no score: the host plays its moves, and compares its deal.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub contest: Contest,
    /// The `state` of its save.
    pub state: String,
    pub elapsed_ms: u64,
    pub is_marked: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ToMember {
    /// The keeper may have no name.
    Welcome(Option<Name>),
    /// To the keeper.
    Invite(Invite),
    Refused(Refusal),
    Pong,
    Lobby(Lobby),
    Room(Room),
    Glimpse(RoomId, Name, Glimpse),
    /// An entry is stored, or has been turned down for good.
    Settled(Contest, Option<Refusal>),
    Ranking(Daily, Vec<(Name, Merit)>),
    Handout(Option<String>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    pub members: Vec<Presence>,
    pub rooms: Vec<Listing>,
    /// Of the last few days.
    pub leaders: Vec<Leader>,
}

/// Whoever ranks first in a daily, without help.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leader {
    pub daily: Daily,
    pub name: Name,
    pub merit: Merit,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Presence {
    pub name: Name,
    pub is_here: bool,
    pub rating: i32,
    pub streak: usize,
}

/// A room that anybody can join or watch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub id: RoomId,
    pub game: String,
    pub players: Vec<Name>,
    pub pace: Option<Pace>,
    pub has_begun: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    WrongInvite,
    NotAMember,
    Removed,
    /// The member has newer connections.
    Elsewhere,
    NameTaken,
    Full,
    TooFast,
    TooLong,
    Garbled,
    Busy,
    NotTheKeeper,
    NoSuchMember,
    NoSuchGame,
    NoSuchRoom,
    TooManyRooms,
    NotNow,
    IllegalMove,
    BadResult,
    OutOfDate,
}

impl Refusal {
    pub fn ends_connection(self) -> bool {
        use Refusal::{Elsewhere, Garbled, Removed, TooFast, TooLong};
        matches!(self, Removed | Elsewhere | TooFast | TooLong | Garbled)
    }
}
