//! Names the tactics in a line, from the side of whoever moves first. A motif counts only if the
//! line goes on to profit from it.

mod attack;
mod guard;
mod king;
mod line;

use line::Line;

use crate::games::chess::rules::{Move, Position, Role};

/// Those that say most about a line come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Motif {
    SmotheredMate,
    BackRankMate,
    Mate,
    HangingPiece,
    Fork,
    Skewer,
    Discovery,
    Pin,
    TrappedPiece,
    RemovedGuard,
    Deflection,
    Attraction,
    Promotion,
    Sacrifice,
    Defence,
}

impl Motif {
    pub const ALL: [Self; 15] = [
        Self::SmotheredMate,
        Self::BackRankMate,
        Self::Mate,
        Self::HangingPiece,
        Self::Fork,
        Self::Skewer,
        Self::Discovery,
        Self::Pin,
        Self::TrappedPiece,
        Self::RemovedGuard,
        Self::Deflection,
        Self::Attraction,
        Self::Promotion,
        Self::Sacrifice,
        Self::Defence,
    ];

    /// As Lichess spells the theme.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::SmotheredMate => "smotheredMate",
            Self::BackRankMate => "backRankMate",
            Self::Mate => "mate",
            Self::HangingPiece => "hangingPiece",
            Self::Fork => "fork",
            Self::Skewer => "skewer",
            Self::Discovery => "discoveredAttack",
            Self::Pin => "pin",
            Self::TrappedPiece => "trappedPiece",
            Self::RemovedGuard => "capturingDefender",
            Self::Deflection => "deflection",
            Self::Attraction => "attraction",
            Self::Promotion => "promotion",
            Self::Sacrifice => "sacrifice",
            Self::Defence => "defensiveMove",
        }
    }

    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|motif| motif.tag() == tag)
    }

    fn is_in(self, line: &Line) -> bool {
        match self {
            Self::SmotheredMate => line.mate().is_some_and(king::is_smothered),
            Self::BackRankMate => line.mate().is_some_and(king::is_on_back_rank),
            Self::Mate => line.mate().is_some(),
            Self::HangingPiece => guard::takes_hanging_piece(line),
            Self::Fork => line.ours().any(|ply| attack::forks(line, ply)),
            Self::Skewer => line.rounds().any(attack::skewers),
            Self::Discovery => attack::discovers(line),
            Self::Pin => line.ours().any(|ply| attack::uses_pin(line, ply)),
            Self::TrappedPiece => line.rounds().any(guard::traps),
            Self::RemovedGuard => line.rounds().any(guard::removes),
            Self::Deflection => line.rounds().any(guard::deflects),
            Self::Attraction => line.rounds().any(|round| guard::attracts(line, round)),
            Self::Promotion => line.ours().any(|ply| ply.step.promotion.is_some()),
            Self::Sacrifice => line.ours().skip(1).any(|ply| line.gain_at(&ply.after) <= -2),
            Self::Defence => king::defends(line),
        }
    }
}

/// The motifs of a line, the most telling first. It is read up to its first illegal move. Cut an
/// engine's line where its point is made, or a later accident may be named.
pub fn find(position: &Position, moves: &[Move]) -> Vec<Motif> {
    let line = Line::new(position, moves);
    Motif::ALL.into_iter().filter(|motif| motif.is_in(&line)).collect()
}

/// The pawns' worth that the first mover wins by the line, once the last exchange is played out.
pub fn gain(position: &Position, moves: &[Move]) -> i32 {
    Line::new(position, moves).gain()
}

/// The best piece that the first mover takes without giving its like, if the line gains material.
pub fn prize(position: &Position, moves: &[Move]) -> Option<Role> {
    let line = Line::new(position, moves);
    let mut won: Vec<Role> = line.ours().filter_map(|ply| ply.victim()).collect();
    for lost in line.theirs().filter_map(|ply| ply.victim()) {
        if let Some(like) = won.iter().position(|role| role.points() == lost.points()) {
            won.remove(like);
        }
    }
    if line.gain() > 0 { won.into_iter().max_by_key(|role| role.points()) } else { None }
}
