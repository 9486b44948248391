//! The search past the horizon.

use super::{DEEPEST, Node, Tree, Window, estimate};
use crate::games::chess::rules::Move;
use crate::games::chess::solver::exchange;
use crate::games::chess::solver::queue::{Outlook, Stage};
use crate::games::chess::solver::score::{DECISIVE, MATE, Score};
use crate::games::chess::solver::threats::{Threats, is_quiet};
use crate::games::chess::solver::transpositions::{Bound, Finding};

impl Tree<'_> {
    /// Plays out captures, so that no position is judged in the middle of an exchange.
    pub(super) fn quiesce(&mut self, node: Node, (mut alpha, beta): Window) -> Score {
        let Node { position, key, ply, .. } = node;
        if self.visit() || ply >= DEEPEST - 1 {
            return 0;
        }
        let known = self.shared.transpositions.find(key, ply);
        if let Some(known) = known.filter(|known| known.settles(alpha, beta)) {
            return known.score;
        }
        let mut found = Finding {
            best: Move::NULL,
            score: ply as Score - MATE,
            evaluation: 0,
            depth: 0,
            bound: Bound::None,
            was_principal: known.is_some_and(|known| known.was_principal),
        };
        let standing =
            (!position.is_check()).then(|| estimate(known, self.judge(node, known, &mut found).0));
        if let Some(standing) = standing {
            if standing >= beta {
                if known.is_none() {
                    self.shared.transpositions.store(key, ply, found);
                }
                return standing;
            }
            (found.score, alpha) = (standing, alpha.max(standing));
        }
        let outlook = Outlook { position, threats: Threats::default(), recent: self.recent(ply) };
        let first = known.map(|known| known.best).filter(|step| !is_quiet(position, *step));
        self.memory.frames[ply].queue.start(first.unwrap_or(Move::NULL), None);
        let mut tried = 0;
        while found.score < beta {
            // In check every move is tried, until one is found that is not mated.
            let has_escape = found.score > -DECISIVE;
            if has_escape {
                self.memory.frames[ply].queue.skip_quiet();
            }
            let Some((stage, step)) = self.next_move(ply, &outlook) else { break };
            if has_escape && stage == Stage::Losing {
                break;
            } else if self.overlooks(node, step) {
                continue;
            }
            self.shared.transpositions.expect(position.likely_key_after(key, step));
            if let Some(hope) = standing.map(|standing| standing + 160)
                && step.promotion.is_none()
                && hope <= alpha
                && !exchange::wins(position, step, alpha - hope + 1)
            {
                found.score = found
                    .score
                    .max((hope + position.victim(step).map_or(0, exchange::worth)).min(alpha));
                continue;
            }
            tried += 1;
            // If two captures did not help, only taking back is likely to.
            let takes_back = step.to == outlook.recent[0].square();
            if has_escape && tried > 2 && step.promotion.is_none() && !takes_back {
                continue;
            }
            self.memory.frames[ply].played = outlook.trace(step);
            let next = position.after(step);
            let score = -self.quiesce(Node::new(&next, ply + 1, 0, false), (-beta, -alpha));
            found.score = found.score.max(score);
            if score > alpha {
                (found.best, alpha) = (step, score);
            }
        }
        if !self.is_stopped {
            found.bound = if found.score >= beta { Bound::AtLeast } else { Bound::AtMost };
            self.shared.transpositions.store(key, ply, found);
        }
        found.score
    }
}
