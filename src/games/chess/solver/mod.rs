//! The built-in engine. It reads no clock: its caller says when to stop.

mod correction;
pub mod evaluation;
pub mod exchange;
mod level;
pub mod mate;
pub mod network;
mod ordering;
mod pruning;
mod queue;
mod root;
mod score;
mod search;
mod transpositions;
mod tree;

pub use level::Level;
pub use score::{MATE, Score, mate_in};
pub use search::{Analysis, Engine, Limits};
