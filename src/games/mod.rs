//! The list of games, and the contract that each fulfils. The shell knows a game through nothing else.

pub mod blocks;
pub mod bloodweb;
pub mod chess;
mod contract;
pub mod crossword;
pub mod erased;
pub mod kit;
pub mod platformer;

pub use contract::{Achievement, Deal, Game, Info, Opened, Outcome, Page, Sitting};
use erased::Kind;

/// In the order of the menu.
pub const GAMES: &[&dyn Kind] = &[
    erased::kind::<crossword::Crossword>(),
    erased::kind::<blocks::Blocks>(),
    erased::kind::<chess::Chess>(),
    erased::kind::<bloodweb::Bloodweb>(),
    erased::kind::<platformer::Platformer>(),
];

pub fn find(id: &str) -> Option<&'static dyn Kind> {
    GAMES.iter().copied().find(|game| game.info().id == id)
}
