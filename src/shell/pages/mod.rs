//! The shell's own screens.

pub mod calendar;
pub mod help;
pub mod keys;
pub mod menu;
pub mod new_game;
pub mod records;
pub mod repair;
mod sample;
pub mod saves;
pub mod settings;

use crate::shell::games::GAMES;
use crate::shell::play::ending;
use crate::shell::play::session::RESULT;
use crate::text::{Text, texts};
use crate::ui::actions::{Action, Binding, common};

texts! {
    MENU = "Menu", "메뉴";
    EVERYWHERE = "Everywhere", "공통";
}

/// The action tables that have keys of their own to rebind, each under its title.
pub fn action_tables() -> Vec<(Text, Vec<&'static Binding>)> {
    let of_games = GAMES.iter().map(|game| (game.info().title.clone(), game.bindings()));
    let of_shell = [
        (MENU, menu::Act::bindings()),
        (saves::SAVED_GAMES, saves::Act::bindings()),
        (RESULT, ending::Act::bindings()),
    ];
    let with_help = |(title, table): (Text, Vec<_>)| (title, [table, vec![&common::HELP]].concat());
    let of_screens = of_games.chain(of_shell).map(with_help);
    std::iter::once((EVERYWHERE, common::ALL.to_vec())).chain(of_screens).collect()
}
