//! Mechanisms that the games' rules share. Nothing here knows the terminal, files or the clock.

pub mod history;
pub mod random;
