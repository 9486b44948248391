//! What a game gives the shell. In return it gets saving, pause, help, undo, hints, the result
//! panel, records, dailies, replays, its command line and its place on the menu.

pub mod club;
mod feats;
mod game;
pub mod hint;
pub mod launch;
pub mod output;
mod parts;

pub use feats::{Achievement, Milestone, Place, Plot, Tally};
pub use game::Game;
pub use hint::{Purpose, Question};
pub use parts::{Deal, Info, Opened, Opener, Outcome, Page, Sitting};
