//! The search past the horizon.

use super::{DEEPEST, Node, Tree, Window};
use crate::games::chess::rules::{Move, Position, Wanted};
use crate::games::chess::solver::exchange;
use crate::games::chess::solver::ordering::Arrival;
use crate::games::chess::solver::score::{DECISIVE, MATE, Score};
use crate::games::chess::solver::transpositions::{Bound, Finding};

impl Tree<'_> {
    /// Plays out captures, so that no position is judged in the middle of an exchange.
    pub(super) fn quiesce(&mut self, position: &Position, ply: usize, window: Window) -> Score {
        let (mut alpha, beta) = window;
        if self.visit() || ply >= DEEPEST - 1 {
            return self.engine.evaluate(position);
        }
        let (key, in_check) = (position.key(), position.is_check());
        let known = self.engine.transpositions.find(key, ply);
        if let Some(known) = known.filter(|known| known.settles(alpha, beta)) {
            return known.score;
        }
        let plain = known.map_or_else(|| self.engine.evaluate(position), |known| known.evaluation);
        let evaluation = plain + self.engine.corrections.of(position);
        let (mut best, mut highest) = (Move::NULL, ply as Score - MATE);
        if !in_check {
            (highest, alpha) = (evaluation, alpha.max(evaluation));
        }
        if highest < beta {
            let wanted = if in_check { Wanted::All } else { Wanted::Forcing };
            self.frames[ply].queue.fill(position, Move::NULL, wanted);
        }
        while highest < beta
            && let Some((_, step)) = match highest > -DECISIVE {
                true => self.frames[ply].queue.pop_forcing(position),
                false => self.next_move(Node { position, ply, depth: 0 }),
            }
        {
            if self.overlooks(position, step, ply) {
                continue;
            }
            let hope = evaluation + 180 + position.victim(step).map_or(0, exchange::worth);
            if !in_check && step.promotion.is_none() && hope <= alpha {
                highest = highest.max(hope);
                continue;
            }
            self.frames[ply].played = Some(Arrival::of(position, step));
            let score = -self.quiesce(&position.after(step), ply + 1, (-beta, -alpha));
            highest = highest.max(score);
            if score > alpha {
                (best, alpha) = (step, score);
            }
        }
        if !self.is_stopped {
            let bound = if highest >= beta { Bound::AtLeast } else { Bound::AtMost };
            let finding = Finding { best, score: highest, evaluation: plain, depth: 0, bound };
            self.engine.transpositions.store(key, ply, finding);
        }
        highest
    }
}
