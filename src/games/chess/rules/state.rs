//! A game of chess as a setup and its steps: the moves, and the other ways to end it.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::board::{Color, Ending, FenError, Move, Position, Trail};
use super::clock::TimeControl;
use super::opponent::Opponent;
use crate::games::chess::pgn::Flaw;
use crate::kit::history::Rules;

/// Why a setup or a step is no part of a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Over,
    Illegal(Move),
    BadPuzzle,
    TooLate,
    Fen(FenError),
    NoRecord,
    Record(Flaw),
    NoMove,
    MainLine,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub fen: String,
    pub chess960: bool,
    pub mode: Mode,
    pub clock: Option<TimeControl>,
    /// Decides the computer's whims.
    pub seed: u64,
    /// Whether the player chose the position, which keeps the game out of the records.
    pub practice: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Mode {
    Computer {
        player: Color,
        #[serde(flatten)]
        opponent: Opponent,
    },
    TwoPlayer,
    Puzzle {
        mate_in: u8,
    },
    /// Against a member of a club, or watched. The club's host keeps it, so no save can hold it.
    #[serde(skip)]
    Club {
        player: Option<Color>,
        names: [String; 2],
    },
    /// A game from a file, as the first release saved it. It opens as a study.
    Recorded {
        pgn: String,
    },
}

impl Setup {
    pub fn new(start: &Position, chess960: bool, mode: Mode) -> Self {
        Self { fen: start.fen(), chess960, mode, clock: None, seed: 0, practice: false }
    }

    pub fn is_in_club(&self) -> bool {
        matches!(self.mode, Mode::Club { .. })
    }

    fn is_recorded(&self) -> bool {
        matches!(self.mode, Mode::Recorded { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Step {
    Move {
        #[serde(rename = "move")]
        played: Move,
        /// The mover's time after it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        clock_ms: Option<u64>,
    },
    Resign {
        side: Color,
    },
    /// The side to move ran out of time.
    Flag,
    AgreeDraw,
}

impl Step {
    pub fn played(self) -> Option<Move> {
        if let Self::Move { played, .. } = self { Some(played) } else { None }
    }
}

#[derive(Clone)]
pub struct State {
    pub trail: Trail,
    pub ending: Option<Ending>,
    plies: usize,
}

impl State {
    fn new(setup: &Setup, trail: Trail, plies: usize) -> Self {
        // Players may have gone on past a draw that nobody claimed.
        let ending = trail.ending().filter(|ending| {
            !setup.is_recorded() || matches!(ending, Ending::Checkmated(_) | Ending::Stalemate)
        });
        Self { trail, ending, plies }
    }

    fn after_move(&self, setup: &Setup, played: Move) -> Result<Self, Refusal> {
        let position = self.trail.position();
        let may_pass = setup.is_recorded() && !position.is_check();
        if !(position.is_legal(played) || (played == Move::NULL && may_pass)) {
            return Err(Refusal::Illegal(played));
        }
        if matches!(setup.mode, Mode::Puzzle { mate_in } if self.plies + 1 >= 2 * usize::from(mate_in))
        {
            return Err(Refusal::TooLate);
        }
        let mut trail = self.trail.clone();
        trail.push(played);
        Ok(Self::new(setup, trail, self.plies + 1))
    }
}

impl Rules for State {
    type Setup = Setup;
    type Move = Step;
    type Error = Refusal;

    fn start(setup: &Setup) -> Result<Self, Refusal> {
        if matches!(setup.mode, Mode::Puzzle { mate_in } if !(2..=3).contains(&mate_in)) {
            return Err(Refusal::BadPuzzle);
        }
        let start = Position::from_fen(&setup.fen, setup.chess960).map_err(Refusal::Fen)?;
        Ok(Self::new(setup, Trail::new(start), 0))
    }

    fn apply(&self, setup: &Setup, step: &Step) -> Result<Self, Refusal> {
        let position = self.trail.position();
        let ending = match *step {
            Step::Move { played, .. } if self.ending.is_none() || setup.is_recorded() => {
                return self.after_move(setup, played);
            }
            Step::Move { .. } => return Err(Refusal::Over),
            _ if self.ending.is_some() => return Err(Refusal::Over),
            Step::Resign { side } => Ending::Resigned(side),
            Step::Flag if position.can_mate(!position.turn()) => Ending::OutOfTime(position.turn()),
            Step::Flag => Ending::OutOfTimeDrawn(position.turn()),
            Step::AgreeDraw => Ending::Agreement,
        };
        Ok(Self { ending: Some(ending), ..self.clone() })
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::parse(&text).ok_or_else(|| serde::de::Error::custom("a move is written like e2e4"))
    }
}
