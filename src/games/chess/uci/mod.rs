//! The Universal Chess Interface, from both ends.

mod budget;
mod outside;
mod process;
mod program;
mod server;

pub use budget::Budget;
use budget::Pace;
pub use outside::{Outside, Reply};
pub use program::Program;
pub use server::serve;

use super::rules::{Move, Position};

/// Legal moves, one after another, as UCI writes them.
fn spell(start: &Position, moves: &[Move], chess960: bool) -> String {
    let words = moves.iter().scan(*start, |position, step| {
        let before = std::mem::replace(position, position.after(*step));
        Some(before.uci(*step, chess960))
    });
    words.collect::<Vec<_>>().join(" ")
}
