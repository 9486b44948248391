//! The eight opponents. The weaker ones look less far, misjudge moves a little, and now and then
//! forget to ask what the reply would be, as people do.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Engine, Limits, Score, exchange};
use crate::games::chess::rules::{Move, Position, Trail};
use crate::kit::cancel::Cancel;
use crate::kit::random::Random;

/// For this many moves every level misjudges by at least [`OPENING_BLUR`], so openings vary.
const OPENING_MOVES: u32 = 4;
const OPENING_BLUR: Score = 24;

struct Skill {
    depth: u8,
    nodes: u64,
    /// The most by which a move is misjudged.
    blur: Score,
    /// How often in a hundred moves the reply is overlooked.
    oversights: u32,
}

const SKILLS: [Skill; 8] = [
    Skill { depth: 1, nodes: 2000, blur: 160, oversights: 45 },
    Skill { depth: 1, nodes: 2000, blur: 120, oversights: 15 },
    Skill { depth: 2, nodes: 2000, blur: 90, oversights: 5 },
    Skill { depth: 3, nodes: 3000, blur: 65, oversights: 1 },
    Skill { depth: 4, nodes: 4000, blur: 35, oversights: 0 },
    Skill { depth: 6, nodes: 8000, blur: 16, oversights: 0 },
    Skill { depth: 9, nodes: 24_000, blur: 6, oversights: 0 },
    Skill { depth: u8::MAX, nodes: 4_000_000, blur: 0, oversights: 0 },
];

/// From 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Level(u8);

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        (1..=Self::TOP.0).contains(&number).then_some(Self(number)).ok_or("a level is from 1 to 8")
    }
}

impl Level {
    pub const TOP: Self = Self(SKILLS.len() as u8);

    pub const fn nearest(number: u8) -> Self {
        Self(if number < 1 {
            1
        } else if number > Self::TOP.0 {
            Self::TOP.0
        } else {
            number
        })
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// This level's move, if there is a legal one.
    pub fn choose(
        self,
        engine: &mut Engine,
        trail: &Trail,
        random: &mut Random,
        cancel: Cancel,
    ) -> Option<Move> {
        let (skill, position) = (&SKILLS[usize::from(self.0) - 1], trail.position());
        let is_opening = position.move_number() <= OPENING_MOVES && position.occupied().len() >= 30;
        let blur = if is_opening { skill.blur.max(OPENING_BLUR) } else { skill.blur };
        // Even a beginner knows what to do against a bare king.
        let is_mopping_up = !position.side(!position.turn()).has_several();
        let blur = if is_mopping_up { blur / 8 } else { blur };
        let misjudge = |step| (step, random.random_range(0..=blur) - random.random_range(0..=blur));
        let candidates: Vec<(Move, Score)> = position.moves().into_iter().map(misjudge).collect();
        if candidates.len() == 1 || random.random_range(0..100) < skill.oversights && !is_mopping_up
        {
            let appeal =
                |(step, bonus): &(Move, Score)| first_impression(engine, position, *step) + bonus;
            return candidates.into_iter().max_by_key(appeal).map(|(step, _)| step);
        }
        let limits = Limits { depth: skill.depth, nodes: skill.nodes, ..Limits::until(cancel) };
        engine.deepen_swayed(trail, &limits, candidates, |_| true)[0].line.first().copied()
    }
}

/// How good a move looks to a player who sees only the grossest recapture, and no other threat.
fn first_impression(engine: &mut Engine, position: &Position, step: Move) -> Score {
    let next = position.after(step);
    match next.is_checkmate() {
        true => super::MATE,
        false if exchange::wins(position, step, -400) => -engine.evaluate(&next),
        false => -engine.evaluate(&next) - 500,
    }
}
