//! Iterative deepening: searches the root again and again, a ply deeper each time.

use super::queue::Outlook;
use super::score::{DECISIVE, INFINITE, MATE, Score};
use super::search::{Analysis, Limits};
use super::tree::{DEEPEST, Tree};
use crate::games::chess::rules::{Move, Position};

const FIRST_WINDOW: Score = 18;

struct Candidate {
    bonus: Score,
    /// From when it was last among the best. Its line starts with the move itself.
    found: Analysis,
}

pub struct Root<'a> {
    tree: Tree<'a>,
    /// The best so far come first.
    candidates: Vec<Candidate>,
}

impl<'a> Root<'a> {
    pub fn new(tree: Tree<'a>, position: &Position, mut moves: Vec<(Move, Score)>) -> Self {
        let outlook = Outlook::at_root(position);
        moves.sort_by_cached_key(|(step, _)| -tree.promise(&outlook, *step));
        let candidate = |(step, bonus)| Candidate {
            bonus,
            found: Analysis { line: vec![step], ..Analysis::default() },
        };
        Self { tree, candidates: moves.into_iter().map(candidate).collect() }
    }

    pub fn deepen(
        mut self,
        limits: &Limits,
        go_on: &mut dyn FnMut(&[Analysis]) -> bool,
    ) -> Vec<Analysis> {
        let count = limits.lines.clamp(1, self.candidates.len());
        let mut lines = self.best(1);
        for depth in 1..=limits.depth.clamp(1, DEEPEST as u8 - 8) {
            (0..count).for_each(|rank| self.aspire(rank, depth));
            if self.tree.is_stopped {
                break;
            }
            self.candidates[..count].sort_by_key(|candidate| -candidate.found.score);
            lines = self.best(count);
            let is_proven = |found: &Analysis| 2 * (MATE - found.score.abs()) + 6 < depth.into();
            if !go_on(&lines) || lines.iter().all(is_proven) {
                break;
            }
        }
        // An unfinished depth may have found a better move, but its scores cannot be compared.
        if lines.len() == 1 {
            lines = self.best(1);
        }
        lines.iter_mut().for_each(|found| found.nodes = self.tree.nodes());
        lines
    }

    fn best(&self, count: usize) -> Vec<Analysis> {
        let best = self.candidates[..count].iter();
        best.map(|each| Analysis { nodes: self.tree.nodes(), ..each.found.clone() }).collect()
    }

    /// Searches a narrow window around the last score, and widens it until the score is inside.
    fn aspire(&mut self, rank: usize, depth: u8) {
        let mut width = if depth < 5 { 2 * INFINITE } else { FIRST_WINDOW };
        let last = self.candidates[rank].found.score;
        let (mut alpha, mut beta) = (last - width, last + width);
        while !self.tree.is_stopped {
            let score = self.search(rank, depth, alpha.max(-INFINITE), beta.min(INFINITE));
            width += width / 2;
            if score <= alpha {
                (alpha, beta) = (score - width, alpha.midpoint(beta).max(score + 1));
            } else if score >= beta {
                beta = score + width;
            } else {
                return;
            }
        }
    }

    /// Brings the best of the moves from `rank` on to that place.
    fn search(&mut self, rank: usize, depth: u8, mut alpha: Score, beta: Score) -> Score {
        let mut highest = -INFINITE;
        let rest = &mut self.candidates[rank..];
        for index in 0..rest.len() {
            let (step, bonus) = (rest[index].found.line[0], rest[index].bonus);
            let sway = |score: Score, by| if score.abs() < DECISIVE { score + by } else { score };
            let window = (sway(alpha, -bonus), sway(beta, -bonus));
            let found = self.tree.root_move(step, index, depth.into(), window);
            if self.tree.is_stopped {
                break;
            }
            let score = sway(found, bonus);
            highest = highest.max(score);
            if score > alpha {
                alpha = score;
                rest[..=index].rotate_right(1);
                let line = [step].into_iter().chain(self.tree.continuation().iter().copied());
                rest[0].found = Analysis { line: line.collect(), score, depth, nodes: 0 };
                if score >= beta {
                    break;
                }
            }
        }
        highest
    }
}
