//! Drawing that the game and its other screens share.

pub mod board;
pub mod chip;
pub mod panel;
pub mod places;
pub mod plot;
pub mod words;
