//! The list of games. Menus, commands, tests and benchmarks all find a game here.

use super::erased::{Kind, kind};
use crate::games::{blocks, bloodweb, chess, crossword, platformer};

/// In the order of the menu.
pub const GAMES: &[&dyn Kind] = &[
    kind::<crossword::Crossword>(),
    kind::<blocks::Blocks>(),
    kind::<chess::Chess>(),
    kind::<bloodweb::Bloodweb>(),
    kind::<platformer::Platformer>(),
];

pub fn find(id: &str) -> Option<&'static dyn Kind> {
    GAMES.iter().copied().find(|game| game.info().id == id)
}
