//! Proves a level beatable by playing it.

mod distance;
mod search;
mod state;

use super::rules::route::Route;

use super::level::Level;
use super::rules::geometry::Point;
use crate::kit::cancel::Cancel;

/// How long a search may go on, in simulated ticks and never in time.
#[derive(Clone, Copy)]
pub enum Effort {
    /// For a level that can be thrown away if it is not quickly proven.
    Brief = 1_000_000,
    Full = 16_000_000,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub route: Route,
    /// When the route, replayed from the start, reaches the goal.
    pub ticks: u32,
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
    let replayed = |route: Route| Some(Proof { ticks: route.replay(level)?, route });
    if let Some(proof) = level.header.route.clone().and_then(replayed) {
        return Ok(proof);
    }
    let route = search::search(level, effort as usize, cancel)?;
    replayed(route).ok_or(Stuck { furthest: level.start, is_exhausted: false })
}
