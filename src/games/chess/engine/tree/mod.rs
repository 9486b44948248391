//! The alpha-beta search below the root, with its pruning and reductions.

mod quiescence;

use super::evaluation::evaluate;
use super::exchange;
use super::ordering::{self, Arrival, KILLER, Queue, is_quiet};
use super::pruning::{is_besieged, late_move_reduction};
use super::score::{DECISIVE, INFINITE, MATE, Score};
use super::search::{Engine, Limits};
use super::table::{Bound, Finding};
use crate::games::chess::board::{Move, Position, Trail, Wanted};

pub const DEEPEST: usize = 100;
const NODES_BETWEEN_POLLS: u64 = 512;

/// The scores that matter: above the first and below the second.
type Window = (Score, Score);

/// What the search keeps for each ply of the line it is in.
#[derive(Default)]
struct Frame {
    queue: Queue,
    line: Vec<Move>,
    tried: Vec<Move>,
    killer: Option<Move>,
    evaluation: Score,
    /// `None` after a null move.
    played: Option<Arrival>,
}

/// One position being searched.
#[derive(Clone, Copy)]
struct Node<'a> {
    position: &'a Position,
    ply: usize,
    depth: i32,
}

pub struct Tree<'a> {
    engine: &'a mut Engine,
    limits: &'a Limits<'a>,
    frames: Vec<Frame>,
    /// Of the positions before the current one, in the game and in the search.
    keys: Vec<u64>,
    pub nodes: u64,
    pub is_stopped: bool,
}

impl<'a> Tree<'a> {
    pub fn new(engine: &'a mut Engine, trail: &Trail, limits: &'a Limits) -> Self {
        let keys = trail.earlier_keys().iter().copied().chain([trail.position().key()]).collect();
        let mut frames: Vec<Frame> = (0..=DEEPEST).map(|_| Frame::default()).collect();
        frames[0].evaluation = evaluate(trail.position());
        Self { engine, limits, frames, keys, nodes: 0, is_stopped: false }
    }

    pub fn line_from(&self, ply: usize) -> &[Move] {
        &self.frames[ply].line
    }

    pub fn root_move(
        &mut self,
        position: &Position,
        step: Move,
        index: usize,
        depth: i32,
        window: Window,
    ) -> Score {
        let next = position.after(step);
        let is_late = index > 2 && depth > 2 && is_quiet(position, step) && !next.is_check();
        let reduction = if is_late { late_move_reduction(depth, index + 1) - 1 } else { 0 };
        self.frames[0].played = Some(Arrival::of(position, step));
        let child = Node { position: &next, ply: 1, depth: depth - 1 };
        self.descend(child, (index > 0).then_some(reduction), window)
    }

    /// Searches a child. With a reduction, it first tries to prove cheaply that it is no better.
    fn descend(&mut self, child: Node, reduction: Option<i32>, (alpha, beta): Window) -> Score {
        if let Some(reduction) = reduction {
            let depth = (child.depth - reduction.max(0)).max(1).min(child.depth);
            let mut score = -self.search(Node { depth, ..child }, (-alpha - 1, -alpha), true);
            if score > alpha && depth < child.depth {
                score = -self.search(child, (-alpha - 1, -alpha), true);
            }
            if score <= alpha || beta - alpha == 1 {
                return score;
            }
        }
        -self.search(child, (-beta, -alpha), false)
    }

    fn search(&mut self, mut node: Node, (alpha, beta): Window, expects_cut: bool) -> Score {
        let Node { position, ply, .. } = node;
        let key = position.key();
        self.frames[ply].line.clear();
        if self.is_drawn(position, key) {
            return 0;
        }
        node.depth += i32::from(position.is_check());
        if node.depth <= 0 || ply >= DEEPEST - 1 {
            return self.quiesce(position, ply, (alpha, beta));
        }
        let is_principal = beta - alpha > 1;
        let (alpha, beta) = (alpha.max(ply as Score - MATE), beta.min(MATE - ply as Score));
        if self.visit() || alpha >= beta {
            return alpha;
        }
        let known = self.engine.table.find(key, ply);
        if let Some(known) = known.filter(|known| known.depth >= node.depth && !is_principal)
            && known.settles(alpha, beta)
        {
            return known.score;
        }
        let plain = known.map_or_else(|| evaluate(position), |known| known.evaluation);
        let evaluation = plain + self.engine.corrections.of(position);
        self.frames[ply].evaluation = evaluation;
        self.frames[ply + 1].killer = None;
        self.keys.push(key);
        let estimate = known.filter(|known| known.settles(evaluation, evaluation));
        let estimate = estimate.map_or(evaluation, |known| known.score);
        let may_prune = !is_principal && !position.is_check() && beta.abs() < DECISIVE;
        let pruned = if may_prune { self.prune(node, estimate, beta) } else { None };
        let score = pruned.unwrap_or_else(|| {
            let first = known.map_or(Move::NULL, |known| known.best);
            // With no move to start from, a shallower search finds one for the next visit.
            node.depth -= i32::from(first == Move::NULL && node.depth >= 4);
            let (best, score) = self.try_moves(node, first, (alpha, beta), expects_cut);
            let bound = bound(score, (alpha, beta));
            if !self.is_stopped {
                let finding = Finding { best, score, evaluation: plain, depth: node.depth, bound };
                let is_positional =
                    !position.is_check() && (best == Move::NULL || is_quiet(position, best));
                if is_positional && finding.settles(evaluation, evaluation) {
                    self.engine.corrections.learn(position, score - evaluation, node.depth);
                }
                self.engine.table.store(key, ply, finding);
            }
            score
        });
        self.keys.pop();
        score
    }

    /// Gives up on a position that is far too good, even if the mover were to pass.
    fn prune(&mut self, node: Node, estimate: Score, beta: Score) -> Option<Score> {
        let Node { position, ply, depth } = node;
        if estimate < beta || is_besieged(position) {
            return None;
        }
        if depth <= 6 && estimate - 90 * depth + 50 * Score::from(self.is_improving(ply)) >= beta {
            return Some(estimate);
        }
        // With only pawns, having to move may be the whole trouble.
        let may_pass =
            self.frames[ply - 1].played.is_some() && position.officers(position.turn()).any();
        if depth < 3 || !may_pass {
            return None;
        }
        self.frames[ply].played = None;
        let depth = depth - 4 - depth / 5;
        let child = Node { position: &position.after(Move::NULL), ply: ply + 1, depth };
        let score = -self.search(child, (-beta, 1 - beta), false);
        (score >= beta).then_some(if score > DECISIVE { beta } else { score })
    }

    fn try_moves(
        &mut self,
        node: Node,
        first: Move,
        (mut alpha, beta): Window,
        expects_cut: bool,
    ) -> (Move, Score) {
        let Node { position, ply, depth } = node;
        if self.enqueue(position, ply, first, Wanted::All) == 0 {
            return (Move::NULL, if position.is_check() { ply as Score - MATE } else { 0 });
        }
        let (is_principal, is_improving) = (beta - alpha > 1, self.is_improving(ply));
        let (mut best, mut highest, mut index) = (Move::NULL, -INFINITE, 0);

        self.frames[ply].tried.clear();
        while let Some((rank, step)) = self.frames[ply].queue.pop(position) {
            let (next, is_quiet) = (position.after(step), is_quiet(position, step));
            // Checks and the replies to them are never skipped: sacrifices hide among them.
            let is_calm = !position.is_check() && !next.is_check();
            index += 1;
            if is_calm && highest > -DECISIVE && self.is_hopeless(node, step, rank, index, alpha) {
                continue;
            }
            let mut reduction = 0;
            if depth >= 3
                && index > 1 + usize::from(is_principal)
                && rank <= KILLER
                && !next.is_check()
            {
                reduction = late_move_reduction(depth, index)
                    + i32::from(expects_cut && !is_improving)
                    - i32::from(is_principal)
                    - if is_quiet { (rank / 8000).min(2) } else { 1 };
            }
            self.frames[ply].played = Some(Arrival::of(position, step));
            let child = Node { position: &next, ply: ply + 1, depth: depth - 1 };
            let score = self.descend(child, (index > 1).then_some(reduction), (alpha, beta));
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
        (best, highest)
    }

    /// Whether the move, the `index`th of its position, is too unlikely to be worth a search.
    fn is_hopeless(&self, node: Node, step: Move, rank: i32, index: usize, alpha: Score) -> bool {
        let Node { position, ply, depth } = node;
        if depth > 8 || rank > KILLER {
            return false;
        } else if !is_quiet(position, step) {
            return !exchange::wins(position, step, -100 * depth);
        }
        let enough_moves = (6 + depth * depth) / if self.is_improving(ply) { 1 } else { 2 };
        index as i32 > enough_moves
            || self.frames[ply].evaluation + 90 + 90 * depth <= alpha
            || rank < -4000 * depth
            || !exchange::wins(position, step, -60 * depth)
    }

    /// Ranks the moves, and says how many there are.
    fn enqueue(&mut self, position: &Position, ply: usize, first: Move, wanted: Wanted) -> usize {
        let recent = self.recent(ply);
        let (history, Frame { queue, killer, .. }) = (&self.engine.history, &mut self.frames[ply]);
        queue.clear();
        position.each_move(wanted, |step| {
            let rank = match step {
                _ if step == first => ordering::FIRST,
                _ if !is_quiet(position, step) => ordering::forcing_rank(position, step),
                _ if Some(step) == *killer => KILLER,
                _ => history.merit(position, step, recent),
            };
            queue.push(rank, step);
        });
        queue.len()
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

    fn recent(&self, ply: usize) -> [Arrival; 2] {
        [1, 2].map(|back| {
            ply.checked_sub(back).and_then(|ply| self.frames[ply].played).unwrap_or_default()
        })
    }

    fn is_improving(&self, ply: usize) -> bool {
        ply < 2 || self.frames[ply].evaluation > self.frames[ply - 2].evaluation
    }

    /// One repetition is enough: whatever led back here can do so again.
    fn is_drawn(&self, position: &Position, key: u64) -> bool {
        let reversible = self.keys.iter().rev().take(position.quiet_plies().into());
        reversible.skip(3).step_by(2).any(|earlier| *earlier == key)
            || (position.quiet_plies() >= 100 && !position.is_checkmate())
            || (position.quiet_plies() == 0 && position.is_dead())
    }

    /// Counts a node, and says whether the search must stop.
    fn visit(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) {
            self.is_stopped |= self.nodes >= self.limits.nodes || (self.limits.should_stop)();
        }
        self.is_stopped
    }
}

fn bound(score: Score, (alpha, beta): Window) -> Bound {
    match score {
        _ if score >= beta => Bound::AtLeast,
        _ if score > alpha => Bound::Exact,
        _ => Bound::AtMost,
    }
}
