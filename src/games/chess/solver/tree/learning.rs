//! What the search takes from each position for the rest of its work.

use super::{Node, Tree};
use crate::games::chess::rules::Move;
use crate::games::chess::solver::correction::Kinds;
use crate::games::chess::solver::history::Trace;
use crate::games::chess::solver::score::Score;
use crate::games::chess::solver::threats::is_quiet;
use crate::games::chess::solver::transpositions::{Bound, Finding};

impl Tree<'_> {
    /// Judges the last move by the evaluation that it led to, and returns the plies to add if it
    /// was reduced too much.
    #[inline]
    pub(super) fn reconsider(&mut self, Node { ply, depth, .. }: Node, evaluation: Score) -> i32 {
        let parent = &self.memory.frames[ply - 1];
        let (played, reduction) = (parent.played, parent.reduction);
        let Some(gain) = parent.evaluation.map(|before| -evaluation - before) else { return 0 };
        if played.prey.is_none() && !played.is_null() {
            self.memory.history.reward_route(played, (12 * gain + 300).clamp(-750, 1200));
        }
        i32::from(reduction >= 3 && gain > 0)
            - i32::from(reduction >= 1 && depth >= 3 && gain < -90)
    }

    /// Remembers the move that refuted a line, and those that failed to.
    pub(super) fn note_cutoff(&mut self, Node { ply, depth, .. }: Node, step: Move, trace: Trace) {
        let (recent, bonus) = (self.recent(ply), bonus(depth));
        let (history, frame) = (&mut self.memory.history, &mut self.memory.frames[ply]);
        frame.cutoffs += 1;
        if trace.prey.is_none() {
            frame.killer = Some(step);
        }
        history.reward(trace, recent, bonus);
        // A capture that works says nothing against the quiet moves.
        for tried in &frame.tried {
            if tried.prey.is_some() || trace.prey.is_none() {
                history.reward(*tried, recent, -bonus);
            }
        }
    }

    pub(super) fn conclude(&mut self, node: Node, found: Finding, judged: Option<(Score, Kinds)>) {
        let Node { position, key, ply, depth, expects_cut } = node;
        if let Some((evaluation, kinds)) = judged
            && (found.best == Move::NULL || is_quiet(position, found.best))
            && found.settles(evaluation, evaluation)
        {
            self.memory.corrections.learn(kinds, found.score - evaluation, depth);
        }
        // The last move was expected to fail, and nothing answers it.
        let played = self.memory.frames[ply - 1].played;
        if found.bound == Bound::AtMost && expects_cut && played.prey.is_none() && !played.is_null()
        {
            let recent = self.recent(ply - 1);
            self.memory.history.reward(played, recent, bonus(depth) / 2);
        }
        self.shared.transpositions.store(key, ply, found);
    }
}

#[inline]
fn bonus(depth: i32) -> i32 {
    (400 * depth - 150).clamp(0, 2800)
}
