//! The loop over one position's moves: which to skip, which to search less, and which more.

use super::{Frame, Node, Tree, Window};
use crate::games::chess::rules::{Move, Wanted};
use crate::games::chess::solver::exchange;
use crate::games::chess::solver::ordering::{Arrival, is_quiet};
use crate::games::chess::solver::pruning::{checks_directly, late_move_reduction};
use crate::games::chess::solver::queue::KILLER;
use crate::games::chess::solver::score::{DECISIVE, INFINITE, MATE, Score};
use crate::games::chess::solver::transpositions::{Bound, Finding};

impl Tree<'_> {
    /// The best move, if one is inside the window, and its score.
    pub(super) fn try_moves(
        &mut self,
        node: Node,
        known: Option<Finding>,
        window: Window,
        expects_cut: bool,
    ) -> (Move, Score) {
        let first = known.map_or(Move::NULL, |known| known.best);
        let mut extension = 0;
        if let Some(known) = known.filter(|known| self.may_be_only_move(node, known)) {
            let bar = known.score - 3 * node.depth / 2;
            let shallow = Node { depth: (node.depth - 1) / 2, ..node };
            let others =
                self.try_in_order(shallow, Lead::Skip(first), (bar - 1, bar), expects_cut).1;
            extension = match others {
                _ if others < bar => 1 + i32::from(others < bar - 25 && window.1 - window.0 == 1),
                // Two moves are good enough, so one of them will hold.
                _ if bar >= window.1 => return (Move::NULL, bar),
                _ => -i32::from(known.score >= window.1 || expects_cut),
            };
        }
        self.try_in_order(node, Lead::Try(first, extension), window, expects_cut)
    }

    /// Whether it is worth finding out if the known move is far better than all the others.
    fn may_be_only_move(&self, node: Node, known: &Finding) -> bool {
        node.depth >= 6
            && node.ply < 2 * self.root_depth
            && known.best != Move::NULL
            && known.bound != Bound::AtMost
            && known.depth >= node.depth - 3
            && known.score.abs() < DECISIVE
    }

    fn try_in_order(
        &mut self,
        node: Node,
        lead: Lead,
        (mut alpha, beta): Window,
        expects_cut: bool,
    ) -> (Move, Score) {
        let Node { position, ply, depth } = node;
        let (Lead::Try(first, _) | Lead::Skip(first)) = lead;
        if !self.frames[ply].queue.fill(position, first, Wanted::All) {
            return (Move::NULL, if position.is_check() { ply as Score - MATE } else { 0 });
        }
        let (is_principal, is_improving) = (beta - alpha > 1, self.is_improving(ply));
        let (mut best, mut highest, mut index) = (Move::NULL, -INFINITE, 0);
        // Checks and the replies to them are never skipped: sacrifices hide among them.
        let is_calm = |step| !position.is_check() && !checks_directly(position, step);

        self.frames[ply].tried.clear();
        while let Some((rank, step)) = self.next_move(node) {
            let is_quiet = is_quiet(position, step);
            let depth = match lead {
                _ if step != first => depth,
                Lead::Try(_, extension) => depth + extension,
                Lead::Skip(_) => continue,
            };
            if self.overlooks(position, step, ply) {
                continue;
            }
            index += 1;
            if rank <= KILLER && highest > -DECISIVE && is_calm(step) {
                if is_quiet && self.has_seen_enough(node, index, alpha) {
                    self.frames[ply]
                        .queue
                        .retain(|step| !is_calm(step) || position.is_capture(step));
                    continue;
                } else if is_hopeless(node, step, rank) {
                    continue;
                }
            }
            let next = position.after(step);
            let mut reduction = 0;
            if depth >= 3 && index > 1 + usize::from(is_principal) && rank <= KILLER {
                reduction = late_move_reduction(depth, index)
                    + i32::from(expects_cut)
                    + i32::from(!is_improving && expects_cut)
                    - i32::from(is_principal)
                    - i32::from(next.is_check())
                    - if is_quiet { (rank / 8000).min(2) } else { 1 };
            }
            self.frames[ply].played = Some(Arrival::of(position, step));
            let child = Node { position: &next, ply: ply + 1, depth: depth - 1 };
            let score = match index {
                1 => -self.search(child, (-beta, -alpha), !is_principal && !expects_cut),
                _ => self.descend(child, Some(reduction), (alpha, beta)),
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
            }
            if score >= beta {
                if is_quiet {
                    self.learn(node, step);
                }
                break;
            }
            self.frames[ply].tried.extend(is_quiet.then_some(step));
        }
        if index == 0 && matches!(lead, Lead::Try(..)) {
            highest = self.frames[ply].evaluation;
        }
        (best, highest)
    }

    #[inline]
    pub(super) fn next_move(&mut self, Node { position, ply, .. }: Node) -> Option<(i32, Move)> {
        let recent = self.recent(ply);
        let (history, Frame { queue, killer, .. }) = (&self.engine.history, &mut self.frames[ply]);
        queue.pop(position, |step| match Some(step) == *killer {
            true => KILLER,
            false => history.merit(position, step, recent),
        })
    }

    /// Whether the quiet moves from the `index`th on are too unlikely to be worth a search.
    fn has_seen_enough(&self, Node { ply, depth, .. }: Node, index: usize, alpha: Score) -> bool {
        let enough = (4 + depth * depth) / if self.is_improving(ply) { 1 } else { 2 };
        let reduced = (depth - late_move_reduction(depth, index)).max(0);
        index as i32 > enough
            || (depth <= 8 && self.frames[ply].evaluation + 110 + 90 * reduced <= alpha)
    }

    /// Remembers the quiet move that refuted a line, and those that failed to.
    fn learn(&mut self, Node { position, ply, depth }: Node, refutation: Move) {
        let (recent, bonus) = (self.recent(ply), (170 * depth - 90).min(1700));
        self.frames[ply].killer = Some(refutation);
        self.engine.history.reward(position, refutation, recent, bonus);
        for step in &self.frames[ply].tried {
            self.engine.history.reward(position, *step, recent, -bonus);
        }
    }

    fn extend_line(&mut self, ply: usize, step: Move) {
        if let [frame, child, ..] = &mut self.frames[ply..] {
            frame.line.clear();
            frame.line.push(step);
            frame.line.extend(&child.line);
        }
    }
}

/// What becomes of the move that an earlier search liked best.
#[derive(Clone, Copy)]
enum Lead {
    /// It goes first, so many plies deeper.
    Try(Move, i32),
    Skip(Move),
}

/// Whether the move loses material, or has failed too often elsewhere.
fn is_hopeless(Node { position, depth, .. }: Node, step: Move, rank: i32) -> bool {
    match is_quiet(position, step) {
        _ if depth > 8 => false,
        true => rank < -3000 * depth || !exchange::wins(position, step, -45 * depth),
        false => !exchange::wins(position, step, -100 * depth),
    }
}
