//! What the solver tells the player: the best purchase now, and the one that lost the goal.

use serde::{Deserialize, Serialize};

use super::Solution;
use crate::games::bloodweb::rules::paths;
use crate::games::bloodweb::rules::play::Play;
use crate::games::bloodweb::rules::round::Round;
use crate::games::bloodweb::rules::web::Id;
use crate::kit::cancel::Cancel;

/// The best next purchase, and the score that it can still lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub node: usize,
    pub score: u64,
    pub proven: bool,
    /// It is the way to a relic, and not to the highest score.
    pub is_detour: bool,
}

/// The rest of a web by way of a relic, with the quota met.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Detour {
    pub score: u64,
    pub order: Vec<usize>,
    /// How many of the purchases it takes to hold the relic.
    pub to_relic: usize,
}

/// The first purchase after which the goal was out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    /// How many purchases came before it.
    pub after: usize,
    /// What would have kept the goal.
    pub better: Id,
}

/// A run needs relics more than score, so a hint leads to one where it can.
pub fn hint(play: &Play, cancel: Cancel) -> Option<Advice> {
    match detour(play, cancel) {
        Some(Detour { score, order, .. }) => {
            Some(Advice { node: *order.first()?, score, proven: true, is_detour: true })
        }
        None => advise(play.round(), play.order(), cancel),
    }
}

/// The detour that scores most, if a slot is free and this web has given no relic yet.
pub fn detour(play: &Play, cancel: Cancel) -> Option<Detour> {
    let (web, position) = (play.web(), play.position());
    if play.relics().len() >= play.run()?.slots() || play.relics() != web.twists().relics {
        return None;
    }
    let by_way_of = |node| {
        let way = paths::purchases_to(web, position, node);
        let rest = super::solve(web, *position.trail(web, &way).get(way.len())?, cancel).line;
        let (score, order) = (rest.end.score(), [&way[..], &rest.order].concat());
        (Some(score) >= play.round().quota).then_some(Detour { score, order, to_relic: way.len() })
    };
    let offered = position.open().iter().filter(|&node| web.node(node).relic.is_some());
    offered.filter_map(by_way_of).max()
}

/// The best way on after `order`. On the way to par it needs no search.
pub fn advise(round: &Round, order: &[usize], cancel: Cancel) -> Option<Advice> {
    if let Some(rest) = round.best_order().strip_prefix(order) {
        return Some(Advice {
            node: *rest.first()?,
            score: round.par.score,
            proven: round.par.proven,
            is_detour: false,
        });
    }
    let Solution { line, proven } = super::solve(&round.web, round.trail(order).pop()?, cancel);
    Some(Advice { node: *line.order.first()?, score: line.end.score(), proven, is_detour: false })
}

/// The goal is the quota if that was missed, and otherwise par. `None` if it was met or still in
/// reach when the player stopped, or if the search cannot prove where it was lost.
pub fn find_slip(round: &Round, order: &[usize], cancel: Cancel) -> Option<Slip> {
    let score = round.trail(order).last()?.score();
    let goal = round.quota.filter(|&quota| score < quota).unwrap_or(round.par.score);
    if score >= goal || advise(round, order, cancel).is_some_and(|advice| advice.score >= goal) {
        return None;
    }
    // From the end, where searches are short.
    for after in (0..order.len()).rev() {
        let advice = advise(round, &order[..after], cancel)?;
        if advice.score >= goal {
            return Some(Slip { after, better: round.web.node(advice.node).id });
        } else if !advice.proven {
            break;
        }
    }
    None
}
