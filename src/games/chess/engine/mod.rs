//! The built-in engine. It reads no clock: its caller says when to stop.

mod correction;
pub mod evaluation;
mod exchange;
mod level;
mod ordering;
mod pruning;
mod score;
mod search;
mod table;
mod tree;
mod weights;

pub use level::Level;
pub use score::{MATE, Score, mate_in};
pub use search::{Analysis, Engine, Limits};
pub use weights::WEIGHTS;
