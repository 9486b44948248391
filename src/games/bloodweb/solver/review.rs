//! What the solver tells the player: the best purchase now, and the one that lost the goal.

use serde::{Deserialize, Serialize};

use super::Solution;
use crate::games::bloodweb::rules::round::Round;
use crate::games::bloodweb::rules::web::Id;
use crate::kit::cancel::Cancel;

/// The best next purchase, and the score that it can still lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub node: usize,
    pub score: u64,
    pub proven: bool,
}

/// The first purchase after which the goal was out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    /// How many purchases came before it.
    pub after: usize,
    /// What would have kept the goal.
    pub better: Id,
}

/// The best way on after `order`. On the way to par it needs no search.
pub fn advise(round: &Round, order: &[usize], cancel: Cancel) -> Option<Advice> {
    if let Some(rest) = round.best_order().strip_prefix(order) {
        return Some(Advice {
            node: *rest.first()?,
            score: round.par.score,
            proven: round.par.proven,
        });
    }
    let Solution { line, proven } = super::solve(&round.web, round.trail(order).pop()?, cancel);
    Some(Advice { node: *line.order.first()?, score: line.end.score(), proven })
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
