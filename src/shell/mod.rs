//! What stands around the games: the screen stack, the life of a game, and the menus.

pub mod app;
pub mod club;
pub mod erased;
pub mod games;
pub mod pages;
pub mod play;
pub mod schema;
mod score;
