//! Scores and lines as players write them.

use crate::games::chess::rules::{Move, Position};
use crate::games::chess::solver::{Score, mate_in};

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
