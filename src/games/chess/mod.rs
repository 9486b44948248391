//! Chess and Chess960: an engine to play, mate puzzles, a review of any game, and PGN files.
//!
//! `board`, `engine`, `puzzle`, `review`, `pgn` and `table` know nothing of the terminal, files or
//! the clock. `screen` turns actions into moves, and `view` draws.

pub mod board;
mod clock;
mod commands;
pub mod engine;
mod options;
pub mod pgn;
mod pgn_file;
pub mod puzzle;
mod results;
mod review;
mod rules;
mod screen;
mod sheet;
mod table;
pub mod uci;
mod view;
mod words;

pub use screen::Chess;

type Sitting = crate::contract::Sitting<Chess>;
