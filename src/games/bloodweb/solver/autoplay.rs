//! Two players for whole runs, by which the quotas are balanced.

use super::strategy::Greedy;
use crate::games::bloodweb::rules::paths;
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
    let (round, web) = (play.round(), play.web());
    if play.web_index() + 1 == WEBS {
        return (round.best_order(), usize::MAX);
    }
    let has_slot = play.run().is_some_and(|run| play.relics().len() < run.slots());
    let offered = web.all().iter().filter(|&node| has_slot && web.node(node).relic.is_some());
    let by_way_of = |node| {
        let way = paths::purchases_to(web, play.position(), node);
        let rest = super::solve(web, *round.trail(&way).get(way.len())?, Cancel::NEVER).line;
        let order = [&way[..], &rest.order].concat();
        (Some(rest.end.score()) >= round.quota).then_some((rest.end.score(), order, way.len()))
    };
    let best = offered.filter_map(by_way_of).max();
    best.map_or_else(|| (round.best_order(), 0), |(_, order, wanted)| (order, wanted))
}
