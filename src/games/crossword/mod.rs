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

pub mod internals {
    pub use super::generator::{Recipe, generate};
    pub use super::import::{Skip, read as read_list};
    pub use super::level::Level;
    pub use super::puzzle::Puzzle;
    pub use super::rules::{Board, Home, Illegal, Move, Square, Standing};
    pub use super::words::{Lexicon, built_in, read_built_in};
}
