//! Mechanisms that the games' rules share. Nothing here knows the terminal, files or the clock.

pub mod cancel;
pub mod history;
pub mod random;
pub mod timeline;
