//! One web as it was dealt, with its par and what it asks for.

use serde::{Deserialize, Serialize};

use super::position::Position;
use super::stage::Stage;
use super::web::{Id, Web};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    pub stage: Stage,
    pub web: Web,
    pub par: Par,
    /// The score that a run needs here to go on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub quota: Option<u64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Par {
    #[serde(rename = "value")]
    pub score: u64,
    pub order: Vec<Id>,
    pub proven: bool,
}

impl Round {
    /// The scores that one, two and three stars need.
    pub fn star_scores(&self) -> [u64; 3] {
        self.stage.star_shares().map(|share| (self.par.score * share).div_ceil(100))
    }

    pub fn stars(&self, score: u64) -> u8 {
        self.star_scores().into_iter().filter(|&needed| score >= needed).count() as u8
    }

    pub fn percent_of_par(&self, score: u64) -> u64 {
        (score * 100).checked_div(self.par.score).unwrap_or(100)
    }

    pub fn best_order(&self) -> Vec<usize> {
        self.par.order.iter().filter_map(|&id| self.web.index_of(id)).collect()
    }

    pub fn trail(&self, order: &[usize]) -> Vec<Position> {
        Position::opening(&self.web).trail(&self.web, order)
    }

    /// Whether the best order is a whole game, which scores the par and meets the quota.
    pub fn keeps_its_word(&self) -> bool {
        let trail = self.trail(&self.best_order());
        trail.get(self.par.order.len()).is_some_and(|end| {
            end.score() == self.par.score
                && end.is_over(&self.web)
                && self.quota <= Some(end.score())
        })
    }
}
