//! The built-in engine. It reads no clock: its caller says when to stop.

#![expect(clippy::needless_range_loop, reason = "without LTO, iterator adapters stay calls")]

mod book;
mod correction;
pub mod evaluation;
pub mod exchange;
mod history;
mod human;
pub mod mate;
pub mod motif;
pub mod network;
pub mod opening;
pub mod placement;
mod queue;
mod root;
mod score;
mod search;
mod skill;
pub mod terms;
mod threats;
mod transpositions;
mod tree;

pub use score::{MATE, Score, mate_in};
pub use search::{Analysis, Engine, Limits, STACK_BYTES};
pub use skill::recall;
