//! Everything that the settings file may name, gathered from the shell and the games.

use super::games::GAMES;
use super::pages;
use crate::screen::preferences::FIELDS;
use crate::store::settings::Schema;

pub fn schema() -> Schema {
    let of_games = GAMES.iter().flat_map(|game| game.info().settings);
    Schema {
        fields: FIELDS.iter().chain(of_games).chain(super::club::SETTINGS).collect(),
        bindings: pages::action_tables().into_iter().flat_map(|(_, table)| table).collect(),
    }
}
