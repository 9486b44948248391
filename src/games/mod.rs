//! One folder a game. Games never import each other.

pub mod blocks;
pub mod bloodweb;
pub mod chess;
pub mod crossword;
pub mod platformer;
