//! A game whose hands are all fixed before it starts: a level or a sprint.

use serde::{Deserialize, Serialize};

use super::level::{LEVELS, Level};
use super::moves::{Mode, Setup};
use super::piece::{Dealt, HAND_SIZE};

/// Keeps a search over an edited save short.
const MOST_HANDS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    /// Those after the first.
    pub hands: Vec<Dealt>,
    /// How many pieces may be placed.
    pub limit: u64,
    /// The solver's result: pieces in a level, points in a sprint.
    pub par: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
}

impl Course {
    /// The most pieces that earn three, two and one star in a level.
    pub fn star_limits(&self) -> [u64; 3] {
        [self.par, self.par.midpoint(self.limit), self.limit]
    }

    /// For a level won with so many pieces.
    pub fn stars_for_pieces(&self, pieces: u64) -> u8 {
        self.star_limits().into_iter().filter(|&most| pieces <= most).count() as u8
    }

    /// For a sprint: a third, two thirds and all of par.
    pub fn stars_for_points(&self, points: u64) -> u8 {
        (3 * points / self.par).min(3) as u8
    }

    pub(super) fn suits(&self, setup: &Setup) -> bool {
        let suits_mode = match (&self.level, setup.mode) {
            (Some(level), Mode::Adventure) => {
                (1..=LEVELS).contains(&level.number)
                    && level.board.board.size() == setup.size
                    && self.par <= self.limit
            }
            (None, Mode::Sprint) => true,
            _ => false,
        };
        let pieces = (HAND_SIZE * (self.hands.len() + 1)) as u64;
        suits_mode
            && self.par > 0
            && self.hands.len() < MOST_HANDS
            && (1..=pieces).contains(&self.limit)
    }
}
