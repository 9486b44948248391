//! Iterative deepening: searches the root again and again, a ply deeper each time.

use super::correction::Corrections;
use super::evaluation::evaluate;
use super::network::Network;
use super::ordering::{History, forcing_rank, is_quiet};
use super::score::{DECISIVE, INFINITE, MATE, Score};
use super::transpositions::Transpositions;
use super::tree::{DEEPEST, Tree};
use crate::games::chess::rules::{Move, Position, Trail};
use crate::kit::cancel::Cancel;

const FIRST_WINDOW: Score = 18;

pub struct Limits<'a> {
    pub depth: u8,
    pub nodes: u64,
    /// Asked every few hundred nodes.
    pub cancel: Cancel<'a>,
    /// The root moves to choose from, each with a bonus that sways the choice. Empty for all.
    pub candidates: Vec<(Move, Score)>,
}

impl<'a> Limits<'a> {
    pub fn until(cancel: Cancel<'a>) -> Self {
        Self { depth: u8::MAX, nodes: u64::MAX, cancel, candidates: Vec::new() }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Analysis {
    /// The best play for both sides; empty if there is no legal move.
    pub line: Vec<Move>,
    pub score: Score,
    pub depth: u8,
    pub nodes: u64,
}

/// What the engine remembers from one search to the next.
pub struct Engine {
    pub(super) transpositions: Transpositions,
    pub(super) history: History,
    pub(super) corrections: Corrections,
    network: Network,
}

impl Engine {
    pub fn new(megabytes: usize) -> Self {
        Self {
            transpositions: Transpositions::new(megabytes),
            history: History::new(),
            corrections: Corrections::new(),
            network: Network::default(),
        }
    }

    /// What the position is worth to the side to move, without any search.
    pub fn evaluate(&mut self, position: &Position) -> Score {
        evaluate(&mut self.network, position)
    }

    pub fn search(&mut self, trail: &Trail, limits: &Limits) -> Analysis {
        self.deepen(trail, limits, |_| true)
    }

    /// `go_on` hears of each finished depth, and says whether to start another.
    pub fn deepen(
        &mut self,
        trail: &Trail,
        limits: &Limits,
        mut go_on: impl FnMut(&Analysis) -> bool,
    ) -> Analysis {
        let position = trail.position();
        let mut moves = limits.candidates.clone();
        if moves.is_empty() {
            moves = position.moves().into_iter().map(|step| (step, 0)).collect();
        }
        let urgency =
            |step| if is_quiet(position, step) { 0 } else { forcing_rank(position, step) };
        moves.sort_by_key(|(step, _)| -urgency(*step));
        let Some(&(any, _)) = moves.first() else {
            let score = if position.is_check() { -MATE } else { 0 };
            return Analysis { score, ..Analysis::default() };
        };
        self.transpositions.grow_older();
        let best = Analysis { line: vec![any], ..Analysis::default() };
        let mut root = Root { tree: Tree::new(self, trail, limits), position, moves, best };
        for depth in 1..=limits.depth.clamp(1, DEEPEST as u8 - 8) {
            root.aspire(depth);
            root.best.nodes = root.tree.nodes;
            let has_shortest_mate = 2 * (MATE - root.best.score.abs()) + 6 < Score::from(depth);
            if root.tree.is_stopped || !go_on(&root.best) || has_shortest_mate {
                break;
            }
        }
        root.best
    }
}

struct Root<'a> {
    tree: Tree<'a>,
    position: &'a Position,
    /// The best so far comes first.
    moves: Vec<(Move, Score)>,
    best: Analysis,
}

impl Root<'_> {
    /// Searches a narrow window around the last score, and widens it until the score is inside.
    fn aspire(&mut self, depth: u8) {
        let mut width = if depth < 5 { 2 * INFINITE } else { FIRST_WINDOW };
        let (mut alpha, mut beta) = (self.best.score - width, self.best.score + width);
        loop {
            let score = self.search(depth, alpha.max(-INFINITE), beta.min(INFINITE));
            width *= 2;
            if self.tree.is_stopped || (alpha < score && score < beta) {
                return;
            } else if score <= alpha {
                alpha = score - width;
            } else {
                beta = score + width;
            }
        }
    }

    fn search(&mut self, depth: u8, mut alpha: Score, beta: Score) -> Score {
        let mut highest = -INFINITE;
        for index in 0..self.moves.len() {
            let (step, bonus) = self.moves[index];
            let sway = |score: Score, by| if score.abs() < DECISIVE { score + by } else { score };
            let window = (sway(alpha, -bonus), sway(beta, -bonus));
            let found = self.tree.root_move(self.position, step, index, depth.into(), window);
            if self.tree.is_stopped {
                break;
            }
            let score = sway(found, bonus);
            highest = highest.max(score);
            if score > alpha {
                alpha = score;
                self.moves[..=index].rotate_right(1);
                let line = [step].into_iter().chain(self.tree.line_from(1).iter().copied());
                self.best = Analysis { line: line.collect(), score, depth, nodes: 0 };
                if score >= beta {
                    break;
                }
            }
        }
        highest
    }
}
