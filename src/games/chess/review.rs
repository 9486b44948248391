//! Judges the moves of a game by how much of the player's chances each gave away.

use super::rules::{Move, Position};
use super::solver::{Analysis, Score, mate_in};

/// The score at which the odds of winning are e to 1, between people.
const SCORE_SCALE: f32 = 270.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Fault {
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// `before` and `after` are the analyses on either side of the move.
    pub fn of(step: Move, before: &Analysis, after: &Analysis) -> Option<Self> {
        if step == Move::NULL || before.line.first().is_none_or(|best| *best == step) {
            return None;
        }
        let misses_short_mate = mate_in(before.score).is_some_and(|moves| (1..=2).contains(&moves))
            && mate_in(after.score).is_none();
        match chances(before.score) - chances(-after.score) {
            18.0.. => Some(Self::Blunder),
            11.0.. => Some(Self::Mistake),
            6.0.. => Some(Self::Inaccuracy),
            _ => misses_short_mate.then_some(Self::Inaccuracy),
        }
    }

    pub fn suffix(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }
}

/// The share of the point that a score is worth, from 0 to 100.
pub fn chances(score: Score) -> f32 {
    100.0 / (1.0 + (-score as f32 / SCORE_SCALE).exp())
}

/// `+1.4`, or `#3` for a mate in three and `#-3` for being mated.
pub fn score_label(score: Score) -> String {
    match mate_in(score) {
        Some(0) => (if score > 0 { "1-0" } else { "0-1" }).to_owned(),
        Some(moves) => format!("#{moves}"),
        None if score.abs() <= 5 => "0.0".to_owned(),
        None => format!("{:+.1}", score as f32 / 100.0),
    }
}

/// Legal moves as numbered SAN.
pub fn line_label(mut position: Position, moves: &[Move]) -> String {
    let mut words = Vec::new();
    for step in moves {
        let is_numbered = position.turn().pick(true, words.is_empty());
        let number = if is_numbered { position.number_label() } else { String::new() };
        words.push(number + &position.san(*step));
        position = position.after(*step);
    }
    words.join(" ")
}
