//! The life of a game, written once for all: finding or dealing it, playing, ending and watching.

pub mod achievements;
mod aside;
pub mod dailies;
pub mod ending;
pub mod launch;
pub mod library;
pub mod replay;
pub mod report;
pub mod session;
pub mod unfinished;

use crate::contract::Game;
use crate::kit::timeline::Travel;

/// Moves a game along its timeline, and says whether there was anywhere to go.
fn travel(game: &mut impl Game, travel: Travel) -> bool {
    let has_moved = game.timeline_mut().travel(travel);
    if has_moved {
        game.travelled(travel);
    }
    has_moved
}
