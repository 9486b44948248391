//! What a game gives a club, beyond its deals and its moves.

use std::ops::Not;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::screen::context::Context;
use crate::text::Text;
use crate::ui::form::Values;

/// How two people play each other. A game without this is raced on one deal instead.
pub struct Duel<G> {
    /// The rules alone, for the host.
    pub umpire: fn() -> Box<dyn Umpire>,
    /// The game before its first move.
    pub seated: fn(Seating) -> Result<G, Text>,
    /// Brings the game to where the host has it, or says which move is illegal.
    pub follow: fn(&mut G, &Bout, &mut Context) -> Result<(), Text>,
    /// What the player has done or asked for since the last call.
    pub take_wish: fn(&mut G) -> Option<Wish>,
}

pub struct Seating {
    /// An onlooker has none.
    pub seat: Option<Seat>,
    pub names: [String; 2],
    pub pace: Option<Pace>,
}

/// Follows the moves of a duel. The seats take turns.
pub trait Umpire: Send {
    /// Says whether the move was legal.
    fn play(&mut self, step: &str) -> bool;

    /// The end that the moves have led to, if any.
    fn end(&self) -> Option<End>;

    /// Whether this seat could still win, and so does when the other's time runs out.
    fn can_win(&self, seat: Seat) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    pub seconds: u16,
    pub increment: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct End {
    pub winner: Option<Seat>,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Rules,
    Resignation,
    Time,
    Agreement,
}

/// A duel as the host has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bout {
    pub moves: Vec<String>,
    /// `None` by correspondence.
    pub pace: Option<Pace>,
    /// The time that each seat has left.
    pub clocks_ms: [u64; 2],
    pub end: Option<End>,
}

impl Bout {
    pub fn new(pace: Option<Pace>) -> Self {
        let granted = pace.map_or(0, |pace| u64::from(pace.seconds) * 1000);
        Self { moves: Vec::new(), pace, clocks_ms: [granted; 2], end: None }
    }

    pub fn turn(&self) -> Seat {
        Seat::BOTH[self.moves.len() % 2]
    }

    /// The time of the seat to move, if its clock runs. None does before the first move.
    pub fn running_ms(&self) -> Option<u64> {
        let runs = self.pace.is_some() && self.end.is_none() && !self.moves.is_empty();
        runs.then(|| self.clocks_ms[self.turn() as usize])
    }

    pub fn pass_time(&mut self, milliseconds: u64) {
        if let Some(left) = self.running_ms() {
            self.clocks_ms[self.turn() as usize] = left.saturating_sub(milliseconds);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wish {
    Move(String),
    Resign,
    /// Offering what the other seat has offered accepts it.
    Offer(Offer),
    Decline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offer {
    Draw,
    Takeback,
    Rematch,
}

/// What the host makes of a game that is handed in for one of its deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audit {
    /// It is another deal, or holds something that the dealer would not have dealt.
    Foreign,
    /// Its moves show a hint or the like, whatever its player says.
    Helped,
    Clean,
}

impl Audit {
    pub fn of(is_the_deal: bool, shows_help: bool) -> Self {
        match (is_the_deal, shows_help) {
            (false, _) => Self::Foreign,
            (true, true) => Self::Helped,
            (true, false) => Self::Clean,
        }
    }
}

/// Whether two things would be saved alike.
pub fn is_same<T: Serialize>(one: &T, other: &T) -> bool {
    serde_json::to_value(one).is_ok_and(|one| serde_json::to_value(other).ok() == Some(one))
}

/// Where a racer stands, for the others to see. Nothing is counted from it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Glimpse {
    /// How near the end, from 0 to 100.
    pub percent: u8,
    /// Whatever the game needs to draw the racer's ghost.
    pub ghost: Option<[i32; 4]>,
}

impl Glimpse {
    pub fn part(done: usize, whole: usize) -> Self {
        Self { percent: (done.min(whole) * 100 / whole.max(1)) as u8, ghost: None }
    }
}

/// A file of the host's that reaches the members, such as a word list.
pub struct Handout {
    /// The options of a game that is dealt from the file.
    pub options: fn(&Path) -> Values,
    /// Reads the file into clean text, which can be dealt from too.
    pub read: fn(&Path) -> Result<String, Text>,
}
