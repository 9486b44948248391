//! Decides whether a position is a puzzle, and where its solution ends.

use madang::internals::cancel::Cancel;
use madang::internals::chess::rules::{Move, Position, Trail};
use madang::internals::chess::solver::motif::{self, Motif};
use madang::internals::chess::solver::{Analysis, Engine, Limits, mate_in};

const MOST_MOVES: usize = 5;

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Win,
    Survive,
}

impl Goal {
    /// What the best move alone achieves, by a margin that a stronger engine should not close.
    fn of(lines: &[Analysis]) -> Option<Self> {
        let [best, second] = lines else { return None };
        match (best.score, second.score) {
            (best, second) if best - second < 280 => None,
            (250.., ..=150) => Some(Self::Win),
            (-80..=150, ..=-280) => Some(Self::Survive),
            _ => None,
        }
    }
}

/// The line for as long as the solver has only one good move, cut where it has made its point.
/// The first move gets `nodes`, and each later one half as many.
pub fn solution(engine: &mut Engine, start: Position, nodes: u64) -> Option<Vec<Move>> {
    let (mut position, mut line, mut goal) = (start, Vec::new(), None);
    let mut is_mating = false;
    while line.len() < 2 * MOST_MOVES {
        let nodes = if line.is_empty() { nodes } else { nodes / 2 };
        let limits = Limits { nodes, lines: 2, ..Limits::until(Cancel::NEVER) };
        let lines = engine.lines(&Trail::new(position), &limits);
        let Some(&best) = lines[0].line.first() else { break };
        if position.after(best).is_checkmate() && (goal.is_some() || Goal::of(&lines).is_some()) {
            return Some([line, vec![best]].concat());
        }
        if Goal::of(&lines).is_none_or(|found| *goal.get_or_insert(found) != found) {
            break;
        }
        is_mating = mate_in(lines[0].score).is_some();
        line.push(best);
        let is_complete = match goal? {
            Goal::Survive => line.len() >= 3,
            Goal::Win => !is_mating && is_cashed(&start, &line, &lines[0].line[1..]),
        };
        let Some(&reply) = lines[0].line.get(1).filter(|_| !is_complete) else { break };
        line.push(reply);
        position = position.after(best).after(reply);
    }
    line.truncate(line.len().saturating_sub(1) | 1);
    let makes_its_point = match goal? {
        Goal::Win => !is_mating && motif::gain(&start, &line) >= 2,
        Goal::Survive => motif::find(&start, &line).contains(&Motif::Defence),
    };
    makes_its_point.then_some(line)
}

/// Whether the line has won material, and the next move of best play adds no piece to it.
fn is_cashed(start: &Position, line: &[Move], sequel: &[Move]) -> bool {
    let longer: Vec<Move> = line.iter().chain(sequel.iter().take(2)).copied().collect();
    let gain = motif::gain(start, line);
    gain >= 2 && (motif::gain(start, &longer) - gain).abs() < 2
}
