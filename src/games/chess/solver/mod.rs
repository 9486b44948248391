//! The built-in engine. It reads no clock: its caller says when to stop.

mod book;
mod correction;
pub mod evaluation;
pub mod exchange;
mod human;
pub mod mate;
pub mod network;
mod ordering;
mod pruning;
mod queue;
mod root;
mod score;
mod search;
mod skill;
mod transpositions;
mod tree;

pub use score::{MATE, Score, mate_in};
pub use search::{Analysis, Engine, Limits};
pub use skill::recall;
