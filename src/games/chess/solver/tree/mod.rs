//! The alpha-beta search below the root, with its pruning and reductions.

mod moves;
mod quiescence;

use super::human::BlindSpots;
use super::ordering::{Arrival, is_quiet};
use super::pruning::{is_besieged, late_move_reduction};
use super::queue::Queue;
use super::score::{DECISIVE, MATE, Score};
use super::search::{Engine, Limits};
use super::transpositions::{Bound, Finding};
use crate::games::chess::rules::{Move, Position, Trail};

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
    blind_spots: BlindSpots,
    frames: Vec<Frame>,
    /// Of the positions before the current one, in the game and in the search.
    keys: Vec<u64>,
    /// Extensions end twice as far from the root as this.
    root_depth: usize,
    pub nodes: u64,
    pub is_stopped: bool,
}

impl<'a> Tree<'a> {
    pub fn new(
        engine: &'a mut Engine,
        trail: &Trail,
        limits: &'a Limits,
        blind_spots: BlindSpots,
    ) -> Self {
        let keys = trail.earlier_keys().iter().copied().chain([trail.position().key()]).collect();
        let mut frames: Vec<Frame> = (0..=DEEPEST).map(|_| Frame::default()).collect();
        frames[0].evaluation = engine.evaluate(trail.position());
        Self {
            engine,
            limits,
            blind_spots,
            frames,
            keys,
            root_depth: 0,
            nodes: 0,
            is_stopped: false,
        }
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
        self.root_depth = depth as usize;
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
        let known = self.engine.transpositions.find(key, ply);
        if let Some(known) = known.filter(|known| known.depth >= node.depth && !is_principal)
            && known.settles(alpha, beta)
        {
            return known.score;
        }
        let plain = known.map_or_else(|| self.engine.evaluate(position), |known| known.evaluation);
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
            let (best, score) = self.try_moves(node, known, (alpha, beta), expects_cut);
            let bound = bound(score, (alpha, beta));
            if !self.is_stopped {
                let finding = Finding { best, score, evaluation: plain, depth: node.depth, bound };
                let is_positional =
                    !position.is_check() && (best == Move::NULL || is_quiet(position, best));
                if is_positional && finding.settles(evaluation, evaluation) {
                    self.engine.corrections.learn(position, score - evaluation, node.depth);
                }
                self.engine.transpositions.store(key, ply, finding);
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
        if depth <= 7 && estimate - 75 * depth + 55 * Score::from(self.is_improving(ply)) >= beta {
            return Some(estimate.midpoint(beta));
        }
        // With only pawns, having to move may be the whole trouble.
        let may_pass =
            self.frames[ply - 1].played.is_some() && position.officers(position.turn()).any();
        if depth < 3 || !may_pass {
            return None;
        }
        self.frames[ply].played = None;
        let depth = depth - 4 - depth / 4 - ((estimate - beta) / 180).min(2);
        let child = Node { position: &position.after(Move::NULL), ply: ply + 1, depth };
        let score = -self.search(child, (-beta, 1 - beta), false);
        (score >= beta).then_some(if score > DECISIVE { beta } else { score })
    }

    fn overlooks(&self, position: &Position, step: Move, ply: usize) -> bool {
        self.blind_spots.hide(position, step, ply, self.frames[ply - 1].played.map(Arrival::square))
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
        self.nodes += u64::from(!self.is_stopped);
        self.is_stopped |= (self.nodes >= self.limits.nodes && self.root_depth > 1)
            || (self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) && self.limits.cancel.is_set());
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
