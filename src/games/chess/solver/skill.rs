//! Play at a chosen strength: a shorter search, with a person's blind spots and tastes.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::human::{BlindSpots, appeal};
use super::{Analysis, Engine, Limits, Score, book};
use crate::games::chess::rules::{Move, Opponent, Position, Trail};
use crate::kit::cancel::Cancel;
use crate::kit::random::Random;

/// Enough to mate a bare king, which even a beginner has learnt.
const MATING_NODES: i32 = 2000;

#[derive(Clone, Copy)]
struct Skill {
    rating: i32,
    nodes: i32,
    /// The most by which a move is misjudged.
    blur: Score,
    /// See [`BlindSpots::rate`].
    blindness: i32,
}

/// Ratings between two of these get a blend of both.
const SKILLS: [Skill; 8] = [
    Skill { rating: 600, nodes: 27, blur: 120, blindness: 780 },
    Skill { rating: 900, nodes: 60, blur: 80, blindness: 500 },
    Skill { rating: 1200, nodes: 200, blur: 50, blindness: 220 },
    Skill { rating: 1500, nodes: 420, blur: 40, blindness: 110 },
    Skill { rating: 1800, nodes: 1300, blur: 28, blindness: 50 },
    Skill { rating: 2100, nodes: 8000, blur: 12, blindness: 8 },
    Skill { rating: 2400, nodes: 35_000, blur: 4, blindness: 0 },
    Skill { rating: 2700, nodes: 150_000, blur: 0, blindness: 0 },
];

impl Skill {
    fn at(rating: i32) -> Self {
        let above =
            SKILLS.partition_point(|skill| skill.rating < rating).clamp(1, SKILLS.len() - 1);
        let (low, high) = (SKILLS[above - 1], SKILLS[above]);
        let blend =
            |from, to| from + (to - from) * (rating - low.rating) / (high.rating - low.rating);
        Self {
            rating,
            nodes: blend(low.nodes, high.nodes),
            blur: blend(low.blur, high.blur),
            blindness: blend(low.blindness, high.blindness),
        }
    }

    fn facing(self, position: &Position) -> Self {
        if position.side(!position.turn()).has_several() {
            return self;
        }
        Self { nodes: self.nodes.max(MATING_NODES), blur: self.blur / 8, blindness: 0, ..self }
    }
}

impl Engine {
    /// The opponent's move, if there is a legal one. At full strength only `cancel` ends the
    /// search; any weaker opponent gives the same move for the same position and `random`.
    pub fn choose(
        &mut self,
        opponent: impl Into<Opponent>,
        trail: &Trail,
        random: &mut Random,
        cancel: Cancel,
    ) -> Option<Move> {
        let (opponent, position) = (opponent.into(), trail.position());
        if let Some(known) = recall(opponent, position, random) {
            return Some(known);
        }
        let has_choice = position.move_count() > 1;
        let lines = self.deepen_as(opponent, trail, random, &Limits::until(cancel), |_| has_choice);
        lines[0].line.first().copied()
    }

    /// As [`Self::deepen`], but seeing only what that opponent would.
    pub fn deepen_as(
        &mut self,
        opponent: Opponent,
        trail: &Trail,
        random: &mut Random,
        limits: &Limits,
        go_on: impl FnMut(&[Analysis]) -> bool,
    ) -> Vec<Analysis> {
        if opponent == Opponent::STRONGEST {
            return self.deepen(trail, limits, go_on);
        }
        let position = trail.position();
        let Skill { nodes, blur, blindness, .. } =
            Skill::at(opponent.rating().into()).facing(position);
        let blind_spots = BlindSpots { seed: random.random(), rate: blindness as u32 };
        let mut moves = limits.moves(position);
        let is_seen = |step: &Move| !blind_spots.hide(position, *step, 0, None);
        if moves.iter().filter(|step| is_seen(step)).count() >= limits.lines.max(3) {
            moves.retain(is_seen);
        }
        let sway = |step| {
            let whim = random.random_range(0..=blur) - random.random_range(0..=blur);
            (step, whim + appeal(position, step) * blur / 2)
        };
        let moves = moves.into_iter().map(sway).collect();
        let limits = Limits { nodes: limits.nodes.min(nodes as u64), ..*limits };
        // What is found with blind spots is not true, so no other search may build on it.
        self.forget();
        let lines = self.deepen_swayed(trail, &limits, moves, blind_spots, go_on);
        self.is_tainted = true;
        lines
    }
}

/// A move from the book, which a stronger opponent knows further.
pub fn recall(opponent: Opponent, position: &Position, random: &mut Random) -> Option<Move> {
    if position.move_number() > u32::from(opponent.rating() / 250) {
        return None;
    }
    book::moves(position).choose(random).copied()
}
