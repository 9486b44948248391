//! The life of a game, written once for all: finding or dealing it, playing, ending and watching.

pub mod achievements;
pub mod launch;
pub mod library;
pub mod replay;
pub mod report;
pub mod session;
