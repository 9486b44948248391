//! The Universal Chess Interface, from both ends.

mod outside;
mod server;

use std::time::Duration;

pub use outside::Outside;
pub use server::serve;

/// The time to spend on a move, with so much left on the clock.
pub fn allowance(left: Duration, increment: Duration, moves_to_go: Option<u32>) -> Duration {
    const LAG: Duration = Duration::from_millis(30);
    let usable = left.saturating_sub(LAG);
    let share = usable / moves_to_go.unwrap_or(24).clamp(1, 24);
    share.saturating_add(increment / 4 * 3).min(usable / 4 * 3)
}
