//! Turns the time that passes into ticks, however often the screen is drawn.

use std::time::Duration;

use crate::games::platformer::rules::tuning::TICKS_PER_SECOND;

pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// A longer wait is a stall, and is skipped: nobody could steer through the catching up.
const LONGEST_FRAME: Duration = Duration::from_millis(120);

pub struct Metronome {
    pub next_at: Duration,
    /// Of the full speed.
    pub percent: u32,
}

impl Default for Metronome {
    fn default() -> Self {
        Self { next_at: Duration::ZERO, percent: 100 }
    }
}

impl Metronome {
    pub fn start(&mut self, now: Duration) {
        self.next_at = now + TICK * 100 / self.percent;
    }

    /// The time of the next tick, if it has come.
    pub fn take_due(&mut self, now: Duration) -> Option<Duration> {
        let due = if now.checked_sub(self.next_at)? > LONGEST_FRAME { now } else { self.next_at };
        self.start(due);
        Some(due)
    }
}
