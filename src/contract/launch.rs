//! How a game's own pages start a game.

use super::Game;
use crate::screen::dialog::Dialog;
use crate::screen::{Flow, Source};
use crate::text::Text;
use crate::ui::form::Values;

/// Deals a new game with these options over the last-used ones.
pub fn new_game<G: Game>(options: Values) -> Flow {
    Flow::Start(G::INFO.id, Source::Options(options))
}

/// Plays a game that was not dealt, such as one from a file, under a new save.
pub fn play<G: Game>(game: &G) -> Flow {
    start(game, Source::State)
}

/// Opens a game over the screen in front. Esc leads back there, and only a change is saved.
pub fn visit<G: Game>(game: &G) -> Flow {
    start(game, Source::Visit)
}

fn start<G: Game>(game: &G, source: fn(String) -> Source) -> Flow {
    match serde_json::to_string(&game.save()) {
        Ok(state) => Flow::Start(G::INFO.id, source(state)),
        Err(error) => Flow::push(Dialog::failure(Text::plain(error))),
    }
}
