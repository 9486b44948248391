//! Judges the moves of a game by how much of the player's chances each gave away, and says why.

mod analyst;
mod labels;
mod material;
mod reason;

pub use analyst::{analyse, look_at};
pub use labels::{line_label, score_label};
pub use material::Swing;
pub use reason::{Cause, Reason};

use super::rules::{Color, Move, Position, Sheet};
use super::solver::{Analysis, Score, mate_in};

/// Twice the longest game that people have played.
pub const MOST_PLIES: usize = 1000;
/// The score at which the odds of winning are e to 1, between people.
const SCORE_SCALE: f32 = 270.0;
/// Beyond this lead the engine's scores grow twice as fast as the chances warrant.
const DECISIVE: f32 = 400.0;
/// The loss that halves a move's accuracy.
const HALVING_LOSS: f32 = 15.0;
/// Keeps one move from deciding the harmonic mean alone.
const LEAST_ACCURACY: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Fault {
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The fewest points of expected score that it gives away.
    pub fn least_loss(self) -> f32 {
        [6.0, 10.0, 16.0][self as usize]
    }

    pub fn suffix(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }

    /// Its number in PGN.
    pub fn glyph(self) -> u8 {
        [6, 2, 4][self as usize]
    }
}

/// A move, with the analyses on either side of it.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub position: &'a Position,
    pub step: Move,
    pub before: &'a Analysis,
    pub after: &'a Analysis,
}

impl Turn<'_> {
    pub fn best(&self) -> Option<Move> {
        self.before.line.first().copied()
    }

    /// The move, and the best play after it.
    pub fn line_played(&self) -> Vec<Move> {
        [&[self.step], &self.after.line[..]].concat()
    }

    /// The points of expected score given away, of 100.
    pub fn loss(&self) -> f32 {
        let is_blameless = self.step == Move::NULL || self.best().is_none_or(|it| it == self.step);
        if is_blameless { 0.0 } else { self.fall().max(0.0) }
    }

    pub fn fault(&self) -> Option<Fault> {
        let loss = self.loss();
        let by_loss = Fault::ALL.into_iter().rfind(|fault| loss >= fault.least_loss());
        let had_short_mate =
            mate_in(self.before.score).is_some_and(|moves| (1..=2).contains(&moves));
        let misses_it = had_short_mate && loss > 0.0 && mate_in(self.after.score).is_none();
        by_loss.or(misses_it.then_some(Fault::Inaccuracy))
    }

    /// Below zero if the move turned out better than the best that the engine had seen.
    fn fall(&self) -> f32 {
        chances(self.before.score) - chances(-self.after.score)
    }
}

/// A game, and the analysis of each of its positions from the start, as far as there are any.
#[derive(Clone)]
pub struct Report {
    pub sheet: Sheet,
    pub analyses: Vec<Analysis>,
}

impl Report {
    pub fn new(sheet: Sheet) -> Self {
        Self { sheet, analyses: Vec::new() }
    }

    /// The move of this index, once both its sides are analysed.
    pub fn turn(&self, ply: usize) -> Option<Turn<'_>> {
        Some(Turn {
            position: self.sheet.position(ply),
            step: self.sheet.entries().get(ply)?.step,
            before: self.analyses.get(ply)?,
            after: self.analyses.get(ply + 1)?,
        })
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn<'_>> {
        (0..).map_while(|ply| self.turn(ply))
    }

    pub fn turns_of(&self, side: Color) -> impl Iterator<Item = Turn<'_>> {
        self.turns().filter(move |turn| turn.position.turn() == side && turn.step != Move::NULL)
    }

    pub fn fault(&self, ply: usize) -> Option<Fault> {
        self.turn(ply)?.fault()
    }

    /// The plies of a side's mistakes and blunders, or with none of those, of its inaccuracies.
    pub fn lessons(&self, side: Color) -> Vec<usize> {
        let at_least = |least: Fault| -> Vec<usize> {
            let own =
                (0..self.sheet.plies()).filter(|ply| self.sheet.position(*ply).turn() == side);
            own.filter(|ply| self.fault(*ply) >= Some(least)).collect()
        };
        let serious = at_least(Fault::Mistake);
        if serious.is_empty() { at_least(Fault::Inaccuracy) } else { serious }
    }

    pub fn whites_score(&self, plies: usize) -> Option<Score> {
        let score = self.analyses.get(plies)?.score;
        Some(self.sheet.position(plies).turn().pick(score, -score))
    }

    /// From 0 to 100, for a side that has moved. It lies midway between the plain mean of the
    /// moves, which forgives a blunder in a long game, and the harmonic mean, which does not.
    pub fn accuracy(&self, side: Color) -> Option<f32> {
        let of_move = |turn: Turn| 100.0 * 0.5_f32.powf(turn.loss() / HALVING_LOSS);
        let each: Vec<f32> = self.turns_of(side).map(of_move).collect();
        let count = each.len() as f32;
        let plain = each.iter().sum::<f32>() / count;
        let harmonic = count / each.iter().map(|one| one.max(LEAST_ACCURACY).recip()).sum::<f32>();
        (!each.is_empty()).then(|| plain.midpoint(harmonic))
    }
}

/// The share of the point that a score is worth, from 0 to 100.
pub fn chances(score: Score) -> f32 {
    let lead = (score as f32).midpoint((score as f32).clamp(-DECISIVE, DECISIVE));
    100.0 / (1.0 + (-lead / SCORE_SCALE).exp())
}
