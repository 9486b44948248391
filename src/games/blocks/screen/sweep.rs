//! The flash that runs along cleared lines. It is only drawn: the lines are already gone.

use std::time::Duration;

use crate::games::blocks::rules::cells::{Cells, neighbours};
use crate::games::blocks::rules::rewards::Gain;

const FRAME: Duration = Duration::from_millis(30);

pub struct Sweep {
    /// The cleared cells that are still shown.
    lit: Cells,
    /// Those that are gone, spreading out from the piece.
    gone: Cells,
    next_frame: Duration,
}

impl Sweep {
    pub fn start(gain: Gain, now: Duration) -> Self {
        let lit = gain.lines.cells;
        Self { lit, gone: gain.placed & lit, next_frame: now + 2 * FRAME }
    }

    pub fn lit(&self) -> Cells {
        self.lit
    }

    /// The cells that go next.
    pub fn front(&self) -> Cells {
        self.lit & self.gone
    }

    pub fn next_frame(&self) -> Duration {
        self.next_frame
    }

    /// Catches up with the clock. `None` once it is over.
    pub fn advanced(mut self, now: Duration) -> Option<Self> {
        while self.next_frame <= now && self.front() != 0 {
            self.lit &= !self.gone;
            self.gone |= neighbours(self.gone) & self.lit;
            self.next_frame += FRAME;
        }
        (self.front() != 0).then_some(self)
    }
}
