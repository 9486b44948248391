//! Drawing, in pixels or in text, and the words on screen.

pub mod art;
pub mod board;
pub mod chart;
mod chip;
mod entity;
pub mod key;
mod night;
pub mod page;
pub mod panel;
mod pen;
pub mod places;
pub mod result;
pub mod shelf;
pub mod trail;
pub mod wording;
