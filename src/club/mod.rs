//! The club: a host that relays deals and moves and checks results, and the members' link to it.
//! It knows the games only through a [`host::Referee`].

pub mod host;
pub mod invite;
pub mod limits;
pub mod link;
pub mod member;
pub mod name;
pub mod papers;
pub mod protocol;
pub mod room;
pub mod wire;
pub mod wording;
