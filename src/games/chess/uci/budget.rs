//! How much of the clock a move may take.

use std::time::Duration;

use crate::games::chess::rules::{Move, Position};
use crate::games::chess::solver::{Analysis, Score};

/// With no `movestogo`, the time is shared out as if so many moves were left.
const MOVES_LEFT: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// What an ordinary move should take. `None` if all the time is to be used.
    pub usual: Option<Duration>,
    pub most: Duration,
}

impl Budget {
    pub fn exactly(time: Duration) -> Self {
        Self { usual: None, most: time }
    }

    /// `overhead` is what each move loses on its way to the clock.
    pub fn by_clock(
        left: Duration,
        increment: Duration,
        moves_to_go: Option<u32>,
        overhead: Duration,
    ) -> Self {
        let usable = left.saturating_sub(overhead);
        let share = usable / moves_to_go.unwrap_or(MOVES_LEFT).clamp(1, MOVES_LEFT);
        let usual = share.saturating_add(increment / 4 * 3).saturating_sub(overhead).max(share / 4);
        let most = usual.saturating_mul(3).min(usable / 4 * 3);
        Self { usual: Some(usual.min(most)), most }
    }
}

/// Spends less on a move that has been best for long, and more when the score falls.
pub(super) struct Pace {
    has_choice: bool,
    last: Option<(Move, Score)>,
    steady_depths: u32,
    fall: Score,
}

impl Pace {
    pub fn new(position: &Position) -> Self {
        Self { has_choice: position.move_count() > 1, last: None, steady_depths: 0, fall: 0 }
    }

    pub fn note(&mut self, found: &Analysis) {
        let best = found.line[0];
        if let Some((before, score)) = self.last.replace((best, found.score)) {
            self.steady_depths = if best == before { self.steady_depths + 1 } else { 0 };
            self.fall = self.fall / 2 + score - found.score;
        }
    }

    /// Whether to start another depth, which takes about as long again as all before it.
    pub fn has_time(&self, budget: Budget, spent: Duration) -> bool {
        let percent = 100 - 9 * self.steady_depths.min(6) + self.fall.clamp(0, 60) as u32;
        budget.usual.is_none_or(|usual| self.has_choice && spent < usual / 100 * percent)
    }
}
