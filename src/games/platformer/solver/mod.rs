//! Proves a level beatable by playing it, takes every gem and chick, and shows the way on.

mod distance;
mod guide;
mod hint;
mod search;
mod state;
mod tour;

use guide::Target;
pub use hint::{Advice, advise};
use search::Search;
use state::State;
pub use tour::{Tour, path, tour};

use super::level::Level;
use super::rules::geometry::Point;
use super::rules::route::Route;
use crate::kit::cancel::Cancel;

/// How long a search may go on, in simulated ticks and never in time.
#[derive(Clone, Copy)]
pub enum Effort {
    /// For a level that can be thrown away if it is not quickly proven, and for a hint.
    Brief = 1_500_000,
    Full = 16_000_000,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub route: Route,
    /// When the route, replayed from the start, reaches the goal.
    pub ticks: u32,
}

impl Proof {
    fn by(route: Route, level: &Level) -> Option<Self> {
        Some(Self { ticks: route.replay(level)?.tick, route })
    }

    /// The level's own route, if it does reach the goal.
    pub fn stored(level: &Level) -> Option<Self> {
        Self::by(level.header.route.clone()?, level)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stuck {
    /// The footing nearest to the goal that was reached.
    pub furthest: Point,
    /// Whether the search ran out of things to try, and not out of effort.
    pub is_exhausted: bool,
}

/// Tries the level's own route, then searches.
pub fn prove(level: &Level, effort: Effort, cancel: Cancel) -> Result<Proof, Stuck> {
    Proof::stored(level).map_or_else(|| find(level, effort, cancel), Ok)
}

/// Searches, whatever route the level has.
pub fn find(level: &Level, effort: Effort, cancel: Cancel) -> Result<Proof, Stuck> {
    let (route, _) = Search::new(level, effort, cancel).reach(State::new(level), Target::Goal)?;
    Proof::by(route, level).ok_or(Stuck { furthest: level.start, is_exhausted: false })
}
