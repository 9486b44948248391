//! Two players for whole runs, by which the quotas are balanced.

use super::review;
use super::strategy::Greedy;
use crate::games::bloodweb::rules::play::{Illegal, Phase, Play, Step};
use crate::games::bloodweb::rules::run::WEBS;
use crate::kit::cancel::Cancel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Solves each web. It takes a relic if it has a slot and the quota allows, and then stops as
    /// soon as it may.
    Optimal,
    /// Buys whatever scores most now, until nothing is affordable.
    Greedy,
}

impl Player {
    /// Plays the web to its end, and gives up the relics that have no slot.
    pub fn clear(self, mut play: Play) -> Result<Play, Illegal> {
        let (order, wanted) = match self {
            Self::Optimal => plan(&play),
            Self::Greedy => (Greedy::ByValue.play(play.web(), *play.position()).order, usize::MAX),
        };
        for (bought, id) in play.web().ids(&order).into_iter().enumerate() {
            if bought >= wanted && play.meets_quota() {
                play = play.after(&Step::Stop)?;
                break;
            }
            play = play.after(&Step::Buy(id))?;
        }
        while play.phase() == Phase::Dropping
            && let Some(relic) = play.relics().iter().next()
        {
            play = play.after(&Step::Drop(relic))?;
        }
        Ok(play)
    }
}

/// An order that meets the quota, and how many of its purchases to make in any case.
fn plan(play: &Play) -> (Vec<usize>, usize) {
    match review::detour(play, Cancel::NEVER) {
        Some(detour) => (detour.order, detour.to_relic),
        None if play.web_index() + 1 == WEBS => (play.round().best_order(), usize::MAX),
        None => (play.round().best_order(), 0),
    }
}
