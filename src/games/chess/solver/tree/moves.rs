//! The loop over one position's moves: which to skip, which to search less, and which more.

use super::pruning::{PLY, is_hopeless_capture, is_hopeless_quiet, late_move_reduction};
use super::{Memory, Node, Tree, Window};
use crate::games::chess::rules::Move;
use crate::games::chess::solver::queue::{Outlook, Stage, next_move};
use crate::games::chess::solver::score::{DECISIVE, INFINITE, MATE, Score};
use crate::games::chess::solver::threats::{Threats, checking_squares, is_quiet, mover};
use crate::games::chess::solver::transpositions::{Bound, Finding};

/// From this depth on, the search tests whether the known move is the only good one.
const ONLY_MOVE_DEPTH: i32 = 5;

/// What becomes of the move that an earlier search liked best.
#[derive(Clone, Copy)]
enum Lead {
    /// It goes first, so many plies deeper.
    Try(i32),
    Skip,
}

impl Tree<'_> {
    /// The score of the `index`th move tried at the root.
    pub fn root_move(&mut self, step: Move, index: usize, depth: i32, window: Window) -> Score {
        let position = self.shared.trail.position();
        self.root_depth = depth as usize;
        let next = position.after(step);
        let is_late = index > 2 && depth > 2 && is_quiet(position, step) && !next.is_check();
        let reduction = if is_late { late_move_reduction(depth, index + 1) / PLY - 1 } else { 0 };
        self.memory.frames[0].played = Outlook::at_root(position).trace(step);
        self.memory.frames[0].reduction = 0;
        let child = Node::new(&next, 1, depth - 1, false);
        if index == 0 {
            -self.search(child, (-window.1, -window.0))
        } else {
            self.refute(child, reduction, window)
        }
    }

    /// The best move, if one is inside the window, and its score.
    pub(super) fn try_moves(
        &mut self,
        node: Node,
        known: Option<Finding>,
        window: Window,
    ) -> (Move, Score) {
        let mut extension = 0;
        if let Some(found) = known.filter(|known| self.may_be_only_move(node, known)) {
            let bar = found.score - 3 * node.depth / 2;
            let shallow = Node { depth: (node.depth - 1) / 2, ..node };
            let others = self.try_in_order(shallow, known, Lead::Skip, (bar - 1, bar)).1;
            extension = match others {
                _ if others < bar => 1 + i32::from(others < bar - 25 && window.1 - window.0 == 1),
                // Two moves are good enough, so one of them will hold.
                _ if bar >= window.1 => return (Move::NULL, bar),
                _ => -i32::from(found.score >= window.1 || node.expects_cut),
            };
        } else if self.is_known_to_surprise(node, known, window.0) {
            extension = 1;
        }
        self.try_in_order(node, known, Lead::Try(extension), window)
    }

    /// Whether it is worth finding out if the known move is far better than all the others.
    fn may_be_only_move(&self, node: Node, known: &Finding) -> bool {
        node.depth >= ONLY_MOVE_DEPTH
            && node.ply < 2 * self.root_depth
            && known.best != Move::NULL
            && matches!(known.bound, Bound::AtLeast | Bound::Exact)
            && known.depth >= node.depth - 3
            && known.score.abs() < DECISIVE
    }

    /// Too near the horizon to test the other moves, a move that held in a position that looks
    /// lost is taken for the only one.
    fn is_known_to_surprise(&self, node: Node, known: Option<Finding>, alpha: Score) -> bool {
        let evaluation = self.memory.frames[node.ply].evaluation;
        node.expects_cut
            && node.depth < ONLY_MOVE_DEPTH
            && node.ply < 2 * self.root_depth
            && known.is_some_and(|known| known.bound == Bound::AtLeast)
            && evaluation.is_some_and(|evaluation| evaluation + 20 <= alpha)
    }

    fn try_in_order(
        &mut self,
        node: Node,
        known: Option<Finding>,
        lead: Lead,
        (mut alpha, beta): Window,
    ) -> (Move, Score) {
        let Node { position, key, ply, depth, expects_cut } = node;
        let outlook =
            Outlook { position, threats: Threats::of(position), recent: self.recent(ply) };
        let (is_principal, is_improving) = (beta - alpha > 1, self.is_improving(ply));
        let first = known.map_or(Move::NULL, |known| known.best);
        let was_principal = is_principal || known.is_some_and(|known| known.was_principal);
        let bias = 5 * PLY / 4 * i32::from(expects_cut)
            + PLY / 2 * i32::from(!is_improving)
            + PLY / 2 * i32::from(position.is_capture(first))
            - PLY / 2 * (i32::from(is_principal) + i32::from(was_principal));
        let enough = (4 + depth * depth * 3 / 2) as usize / if is_improving { 1 } else { 2 };
        let frame = &mut self.memory.frames[ply];
        frame.queue.start(first, frame.killer);
        frame.tried.clear();
        let evaluation = frame.evaluation;
        let (mut best, mut highest, mut index) = (Move::NULL, -INFINITE, 0);

        while let Some((stage, step)) = self.next_move(ply, &outlook) {
            let extension = match lead {
                _ if stage != Stage::Known => 0,
                Lead::Try(extension) => extension,
                Lead::Skip => continue,
            };
            if self.overlooks(node, step) {
                continue;
            }
            self.shared.transpositions.expect(position.likely_key_after(key, step));
            index += 1;
            let trace = outlook.trace(step);
            let merit = self.memory.history.merit(trace, outlook.recent);
            let lateness = late_move_reduction(depth, index) - merit / 100;
            if let Some(evaluation) = evaluation
                && stage > Stage::Winning
                && highest > -DECISIVE
            {
                let reduced = (depth - lateness / PLY).max(0);
                let is_futile = reduced <= 7 && evaluation + 30 + 70 * reduced <= alpha;
                if index >= enough || (is_futile && stage == Stage::Quiet) {
                    self.memory.frames[ply].queue.skip_quiet();
                }
                let is_attacked = outlook.threats.all.has(step.to);
                let is_hopeless = match trace.prey {
                    None => is_futile || is_hopeless_quiet(node, step, merit, reduced, is_attacked),
                    Some(_) => is_hopeless_capture(node, step, merit),
                };
                // Sacrifices hide among the checks.
                if is_hopeless
                    && !checking_squares(position)[mover(position, step) as usize].has(step.to)
                {
                    continue;
                }
            }
            let next = position.after(step);
            let child =
                Node::new(&next, ply + 1, depth - 1 + extension, !is_principal && !expects_cut);
            let frame = &mut self.memory.frames[ply];
            (frame.played, frame.reduction) = (trace, 0);
            let score = if index == 1 {
                -self.search(child, (-beta, -alpha))
            } else {
                let reduction =
                    lateness + bias + PLY / 2 * i32::from(self.memory.frames[ply + 1].cutoffs > 3)
                        - PLY * i32::from(next.is_check())
                        - PLY / 3 * i32::from(stage != Stage::Quiet);
                let is_late = depth >= 3 && index > 1 + usize::from(is_principal);
                self.refute(child, if is_late { reduction / PLY } else { 0 }, (alpha, beta))
            };
            if self.is_stopped {
                break;
            }
            highest = highest.max(score);
            if score > alpha {
                (best, alpha) = (step, score);
                if is_principal {
                    self.extend_line(ply, step);
                }
                if score >= beta {
                    self.note_cutoff(node, step, trace);
                    break;
                }
            }
            self.memory.frames[ply].tried.push(trace);
        }
        if index == 0 && matches!(lead, Lead::Try(_)) {
            highest = match evaluation {
                None => ply as Score - MATE,
                Some(_) if position.move_count() == 0 => 0,
                // Every move was overlooked.
                Some(evaluation) => evaluation,
            };
        }
        (best, highest)
    }

    /// Tries to prove cheaply that a later move is no better, and searches it in full if not.
    #[inline]
    fn refute(&mut self, mut child: Node, reduction: i32, (alpha, beta): Window) -> Score {
        let depth = (child.depth - reduction.max(0)).max(1).min(child.depth);
        let (narrow, is_reduced) = ((-alpha - 1, -alpha), depth < child.depth);
        child.expects_cut |= beta - alpha > 1;
        self.memory.frames[child.ply - 1].reduction = child.depth - depth;
        let expects_cut = child.expects_cut || is_reduced;
        let mut score = -self.search(Node { depth, expects_cut, ..child }, narrow);
        self.memory.frames[child.ply - 1].reduction = 0;
        if score > alpha && is_reduced {
            score = -self.search(child, narrow);
        }
        if score > alpha && beta - alpha > 1 {
            score = -self.search(Node { expects_cut: false, ..child }, (-beta, -alpha));
        }
        score
    }

    #[inline]
    pub(super) fn next_move(&mut self, ply: usize, outlook: &Outlook) -> Option<(Stage, Move)> {
        let Memory { history, frames, .. } = self.memory;
        next_move(&mut frames[ply].queue, history, outlook)
    }

    fn extend_line(&mut self, ply: usize, step: Move) {
        if let [frame, child, ..] = &mut self.memory.frames[ply..] {
            frame.line.clear();
            frame.line.push(step);
            frame.line.extend(&child.line);
        }
    }
}
