//! The chess clock. It is told how much time has passed.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::board::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub seconds: u32,
    pub increment: u32,
}

impl TimeControl {
    pub fn increment(self) -> Duration {
        Duration::from_secs(self.increment.into())
    }
}

/// The time that each side has used.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Clock {
    white_ms: u64,
    black_ms: u64,
}

impl Clock {
    pub fn charge(&mut self, side: Color, milliseconds: u64) {
        let used = side.pick(&mut self.white_ms, &mut self.black_ms);
        *used = used.saturating_add(milliseconds);
    }

    pub fn set(&mut self, control: TimeControl, side: Color, moves_made: usize, left_ms: u64) {
        let granted = Self::default().left(control, side, moves_made).as_millis() as u64;
        *side.pick(&mut self.white_ms, &mut self.black_ms) = granted.saturating_sub(left_ms);
    }

    /// Increments follow from the moves that stand, so undoing a move takes its increment back.
    pub fn left(&self, control: TimeControl, side: Color, moves_made: usize) -> Duration {
        let earned = control.increment().saturating_mul(moves_made as u32);
        let granted = Duration::from_secs(control.seconds.into()).saturating_add(earned);
        granted.saturating_sub(Duration::from_millis(side.pick(self.white_ms, self.black_ms)))
    }
}
