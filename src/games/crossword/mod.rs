//! The Hangul crossword: fill a grid of nouns from a tray of their missing syllables.

mod book;
mod commands;
mod game;
mod generator;
mod grid;
mod hangul;
mod import;
mod info;
mod level;
mod print;
mod progress;
mod puzzle;
mod rules;
mod screen;
mod solver;
mod view;
mod wording;
mod words;

pub use screen::Crossword;

type Sitting = crate::contract::Sitting<Crossword>;

pub mod internals {
    pub use crate::games::crossword::generator::{Recipe, generate};
    pub use crate::games::crossword::import::{Skip, read as read_list};
    pub use crate::games::crossword::level::Level;
    pub use crate::games::crossword::puzzle::Puzzle;
    pub use crate::games::crossword::rules::{Board, Home, Illegal, Move, Square, Standing};
    pub use crate::games::crossword::words::{Lexicon, built_in, read_built_in};
}
