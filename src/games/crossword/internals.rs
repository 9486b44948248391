//! What the tests and benchmarks need of the crossword.

pub use super::generator::{NoPuzzle, Recipe, Source, generate};
pub use super::import::{Import, Role, Sheet, Skip, Unreadable};
pub use super::rules::level::{Level, Mode};
pub use super::rules::puzzle::Puzzle;
pub use super::rules::{Board, Home, Illegal, Move, Square, Standing};
pub use super::words::{Lexicon, Topic, built_in, read_built_in};
