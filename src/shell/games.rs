//! The list of games. Menus, commands, tests and benchmarks all find a game here.

use super::erased::{Kind, kind};
use crate::contract::Game;
use crate::games::{blocks, bloodweb, chess, crossword, platformer};

macro_rules! games {
    ($($game:ty),* $(,)?) => {
        /// In the order of the menu.
        pub const GAMES: &[&dyn Kind] = &[$(kind::<$game>()),*];
        pub const IDS: [&str; GAMES.len()] = [$(<$game>::INFO.id),*];
    };
}

games![
    crossword::Crossword,
    blocks::Blocks,
    chess::Chess,
    bloodweb::Bloodweb,
    platformer::Platformer
];

pub fn find(id: &str) -> Option<&'static dyn Kind> {
    GAMES.iter().copied().find(|game| game.info().id == id)
}
