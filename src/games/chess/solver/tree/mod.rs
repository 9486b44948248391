//! The alpha-beta search below the root.

mod learning;
mod moves;
mod pruning;
mod quiescence;

use std::sync::atomic::{AtomicU64, Ordering};

use super::correction::{Corrections, Kinds, kinds};
use super::evaluation::evaluate;
use super::exchange;
use super::history::{History, Recent, Trace};
use super::human::BlindSpots;
use super::network::Network;
use super::queue::{Outlook, Queue};
use super::score::{DECISIVE, INFINITE, MATE, Score};
use super::search::Limits;
use super::transpositions::{Bound, Finding, Transpositions};
use crate::games::chess::rules::{Move, Position, Trail};

pub const DEEPEST: usize = 100;
const NODES_BETWEEN_POLLS: u64 = 512;

/// The scores that matter: above the first and below the second.
type Window = (Score, Score);

/// What one thread keeps from a search to the next.
#[derive(Default)]
pub struct Memory {
    history: History,
    corrections: Corrections,
    pub network: Network,
    frames: Vec<Frame>,
}

/// What the threads of one search share.
#[derive(Clone, Copy)]
pub struct Shared<'a> {
    pub transpositions: Transpositions<'a>,
    pub trail: &'a Trail,
    pub blind_spots: BlindSpots,
    /// Each thread adds its own in batches.
    pub nodes: &'a AtomicU64,
}

/// What the search keeps for each ply of the line it is in.
#[derive(Default)]
struct Frame {
    queue: Queue,
    line: Vec<Move>,
    tried: Vec<Trace>,
    killer: Option<Move>,
    /// `None` in check.
    evaluation: Option<Score>,
    played: Trace,
    /// By how many plies the search of that move is shortened.
    reduction: i32,
    /// How many searches at this ply have ended early, since the grandparent's began.
    cutoffs: u32,
}

/// One position being searched.
#[derive(Clone, Copy)]
struct Node<'a> {
    position: &'a Position,
    key: u64,
    ply: usize,
    depth: i32,
    /// Whether one of the first moves is likely to end the search here.
    expects_cut: bool,
}

impl<'a> Node<'a> {
    #[inline]
    fn new(position: &'a Position, ply: usize, depth: i32, expects_cut: bool) -> Self {
        Self { position, key: position.key(), ply, depth, expects_cut }
    }
}

pub struct Tree<'a> {
    shared: Shared<'a>,
    memory: &'a mut Memory,
    limits: &'a Limits<'a>,
    /// Of the positions before the current one, in the game and in the search.
    keys: Vec<u64>,
    /// Extensions end twice as far from the root as this.
    root_depth: usize,
    own_nodes: u64,
    /// What the other threads had searched at the last poll.
    other_nodes: u64,
    pub is_stopped: bool,
}

impl<'a> Tree<'a> {
    pub fn new(shared: Shared<'a>, memory: &'a mut Memory, limits: &'a Limits) -> Self {
        let position = shared.trail.position();
        let keys = shared.trail.earlier_keys().iter().copied().chain([position.key()]).collect();
        memory.frames.resize_with(DEEPEST + 2, Frame::default);
        memory.frames[0].evaluation =
            (!position.is_check()).then(|| evaluate(&mut memory.network, position));
        Self {
            shared,
            memory,
            limits,
            keys,
            root_depth: 0,
            own_nodes: 0,
            other_nodes: 0,
            is_stopped: false,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.own_nodes + self.other_nodes
    }

    /// How early a root move deserves its turn, by what earlier searches have found.
    pub fn promise(&self, outlook: &Outlook, step: Move) -> i32 {
        let position = outlook.position;
        let known = self.shared.transpositions.find(position.key(), 0);
        let trace = outlook.trace(step);
        let gain = if known.is_some_and(|known| known.best == step) {
            100_000
        } else if exchange::wins(position, step, -20) {
            trace.prey.map_or(0, |prey| 20_000 + 8 * exchange::worth(prey))
        } else {
            -30_000
        };
        gain + self.memory.history.merit(trace, outlook.recent) / 4
    }

    /// What follows the root move that was searched last.
    pub fn continuation(&self) -> &[Move] {
        &self.memory.frames[1].line
    }

    fn search(&mut self, mut node: Node, (alpha, beta): Window) -> Score {
        let Node { position, key, ply, .. } = node;
        self.memory.frames[ply].line.clear();
        if self.is_drawn(node) {
            return 0;
        }
        // The search past the horizon does not begin in check.
        node.depth = node.depth.max(position.is_check().into());
        if node.depth <= 0 || ply >= DEEPEST - 1 {
            return self.quiesce(node, (alpha, beta));
        }
        let is_principal = beta - alpha > 1;
        let (alpha, beta) = (alpha.max(ply as Score - MATE), beta.min(MATE - ply as Score));
        if self.visit() || alpha >= beta {
            return alpha;
        }
        let known = self.shared.transpositions.find(key, ply);
        // Near the end of the fifty moves, a score from earlier in them is no longer true.
        if let Some(known) = known
            && !is_principal
            && known.depth >= node.depth
            && known.settles(alpha, beta)
            && position.quiet_plies() < 90
        {
            return known.score;
        }
        let mut finding = Finding {
            best: Move::NULL,
            score: -INFINITE,
            evaluation: 0,
            depth: 0,
            bound: Bound::None,
            was_principal: is_principal || known.is_some_and(|known| known.was_principal),
        };
        let judged = (!position.is_check()).then(|| self.judge(node, known, &mut finding));
        self.memory.frames[ply].evaluation = judged.map(|(evaluation, _)| evaluation);
        self.memory.frames[ply + 1].killer = None;
        self.memory.frames[ply + 2].cutoffs = 0;
        if let Some((evaluation, _)) = judged {
            node.depth += self.reconsider(node, evaluation);
            if known.is_none() {
                self.shared.transpositions.store(key, ply, finding);
            }
            if !is_principal
                && beta.abs() < DECISIVE
                && let Some(score) = self.prune(node, estimate(known, evaluation), beta)
            {
                return score;
            }
        }
        // With no move to start from, a shallower search finds one for the next visit.
        if node.depth >= 4 && known.is_none_or(|known| known.best == Move::NULL) {
            node.depth -= i32::from(is_principal || node.expects_cut);
        }
        self.keys.push(key);
        (finding.best, finding.score) = self.try_moves(node, known, (alpha, beta));
        self.keys.pop();
        // A shallow search that ends early overstates its case.
        if finding.score >= beta && finding.score.abs().max(beta.abs()) < DECISIVE {
            finding.score = (finding.score * node.depth + beta) / (node.depth + 1);
        }
        if !self.is_stopped {
            (finding.depth, finding.bound) = (node.depth, bound(finding.score, (alpha, beta)));
            self.conclude(node, finding, judged);
        }
        finding.score
    }

    /// The evaluation with its correction. The finding gets the plain one.
    #[inline]
    fn judge(
        &mut self,
        node: Node,
        known: Option<Finding>,
        finding: &mut Finding,
    ) -> (Score, Kinds) {
        let kinds = kinds(node.position, self.recent(node.ply));
        self.memory.corrections.expect(kinds);
        finding.evaluation = match known {
            Some(known) => known.evaluation,
            None => evaluate(&mut self.memory.network, node.position),
        };
        // A lead that goes nowhere fades, as the fifty moves run out.
        let haste = 200 - Score::from(node.position.quiet_plies().min(100));
        (finding.evaluation * haste / 200 + self.memory.corrections.of(kinds), kinds)
    }

    #[inline]
    fn recent(&self, ply: usize) -> Recent {
        let arrival = |back| Some(self.memory.frames[ply.checked_sub(back)?].played.arrival);
        [arrival(1).unwrap_or_default(), arrival(2).unwrap_or_default()]
    }

    /// Whether the mover stands better than at its last turn out of check.
    #[inline]
    fn is_improving(&self, ply: usize) -> bool {
        let at = |back| self.memory.frames[ply.checked_sub(back)?].evaluation;
        at(0) > at(2).or_else(|| at(4))
    }

    #[inline]
    fn overlooks(&self, Node { position, ply, .. }: Node, step: Move) -> bool {
        let last = self.memory.frames[ply - 1].played.arrival.square();
        self.shared.blind_spots.hide(position, step, ply, Some(last))
    }

    /// One repetition is enough: whatever led back here can do so again.
    #[inline]
    fn is_drawn(&self, Node { position, key, .. }: Node) -> bool {
        let turns_back = self.keys.len().min(position.quiet_plies().into()) / 2;
        (2..turns_back + 1).any(|turns| self.keys[self.keys.len() - 2 * turns] == key)
            || (position.quiet_plies() >= 100 && !position.is_checkmate())
            || (position.quiet_plies() == 0 && position.is_dead())
    }

    /// Counts a node, and says whether the search must stop.
    #[inline]
    fn visit(&mut self) -> bool {
        if !self.is_stopped {
            self.own_nodes += 1;
            self.is_stopped = self.nodes() >= self.limits.nodes && self.root_depth > 1;
            if self.own_nodes.is_multiple_of(NODES_BETWEEN_POLLS) {
                self.poll();
            }
        }
        self.is_stopped
    }

    #[cold]
    fn poll(&mut self) {
        let before = self.shared.nodes.fetch_add(NODES_BETWEEN_POLLS, Ordering::Relaxed);
        self.other_nodes = before + NODES_BETWEEN_POLLS - self.own_nodes;
        self.is_stopped |= self.limits.cancel.is_set();
    }
}

/// The evaluation, unless an earlier search has shown it to be wrong.
#[inline]
fn estimate(known: Option<Finding>, evaluation: Score) -> Score {
    let known =
        known.filter(|known| known.settles(evaluation, evaluation) && known.score.abs() < DECISIVE);
    known.map_or(evaluation, |known| known.score)
}

fn bound(score: Score, (alpha, beta): Window) -> Bound {
    if score >= beta {
        Bound::AtLeast
    } else if score > alpha {
        Bound::Exact
    } else {
        Bound::AtMost
    }
}
