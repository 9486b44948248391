//! The screens around the game itself.

pub mod compare;
pub mod map;
pub mod picker;
