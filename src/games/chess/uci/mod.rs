//! The Universal Chess Interface, from both ends.

mod outside;
mod process;
mod program;
mod server;

use std::time::Duration;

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

/// The time to spend on a move, with so much left on the clock.
pub fn allowance(left: Duration, increment: Duration, moves_to_go: Option<u32>) -> Duration {
    const LAG: Duration = Duration::from_millis(30);
    let usable = left.saturating_sub(LAG);
    let share = usable / moves_to_go.unwrap_or(24).clamp(1, 24);
    share.saturating_add(increment / 4 * 3).min(usable / 4 * 3)
}
