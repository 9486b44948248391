//! One game between engines, from its opening to its result.

use anyhow::Result;
use madang::internals::cancel::Cancel;
use madang::internals::chess::rules::{Color, Move, Opponent, Position, Trail};
use madang::internals::chess::solver::{Engine, Limits, Score, recall};
use madang::internals::random::Random;
use rand::seq::IndexedRandom;

/// A game is adjudicated once both engines have agreed for this many plies.
const AGREEMENT_PLIES: usize = 8;
const WON: Score = 600;
const LEVEL: Score = 12;
const EARLIEST_DRAW_PLY: usize = 80;

/// Moves from the book, and then random ones that leave neither side ahead by more than `lead`.
pub struct Opening {
    pub start: Position,
    pub book_plies: u8,
    pub random_plies: u8,
    pub lead: Score,
}

impl Opening {
    pub fn play(&self, engine: &mut Engine, random: &mut Random) -> Trail {
        let limits = Limits { nodes: 500, ..Limits::until(Cancel::NEVER) };
        loop {
            let mut trail = Trail::new(self.start);
            for ply in 0..self.book_plies + self.random_plies {
                let step = if ply < self.book_plies {
                    recall(Opponent::STRONGEST, trail.position(), random)
                } else {
                    trail.position().moves().choose(random).copied()
                };
                step.into_iter().for_each(|step| trail.push(step));
            }
            if engine.search(&trail, &limits).score.abs() <= self.lead {
                return trail;
            }
        }
    }
}

/// Returns the winner. `think` gives a move, and a score if the game may be adjudicated by it.
pub fn play(
    mut trail: Trail,
    mut think: impl FnMut(&Trail) -> Result<(Move, Option<Score>)>,
) -> Result<Option<Color>> {
    let mut scores: Vec<Score> = Vec::new();
    loop {
        if let Some(ending) = trail.ending() {
            return Ok(ending.winner());
        }
        if let Some(recent) = scores.last_chunk::<AGREEMENT_PLIES>() {
            let leads = |side: &Color| recent.iter().all(|score| side.pick(*score, -score) >= WON);
            let winner = Color::BOTH.into_iter().find(leads);
            let is_level = recent.iter().all(|score| score.abs() <= LEVEL);
            if winner.is_some() || (is_level && scores.len() >= EARLIEST_DRAW_PLY) {
                return Ok(winner);
            }
        }
        let (step, score) = think(&trail)?;
        match score {
            Some(score) => scores.push(trail.position().turn().pick(score, -score)),
            None => scores.clear(),
        }
        trail.push(step);
    }
}

/// Of that side: 0, 1 or 2.
pub fn half_points(winner: Option<Color>, side: Color) -> u8 {
    winner.map_or(1, |winner| 2 * u8::from(winner == side))
}
