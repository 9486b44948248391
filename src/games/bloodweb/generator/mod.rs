//! Deals webs: for the campaign, for runs, and the plain full web.

pub mod campaign;
mod loom;
pub mod names;
pub mod run;

use super::rules::fault::Fault;
use super::rules::position::Position;
use super::rules::stage::LEVELS;
use super::rules::web::{Twists, Web};
use super::solver::{self, Solution};
use crate::kit::cancel::Cancel;
use crate::kit::random::{self, Random};

/// How many webs are tried for one that suits its level.
const ATTEMPTS: u64 = 200;

/// The web of a campaign level, or without a level a plain full web, with its best order.
pub fn deal(level: Option<u32>, seed: u64) -> Result<(Web, Solution), Fault> {
    let mut attempt = 0;
    loop {
        let web = weave(level, &mut random::stream(seed, attempt))?;
        let best = solver::solve(&web, Position::opening(&web), Cancel::NEVER);
        attempt += 1;
        if attempt == ATTEMPTS || level.is_none_or(|level| campaign::suits(level, &web, &best)) {
            return Ok((web, best));
        }
    }
}

/// A web that has not been solved or judged.
pub fn weave(level: Option<u32>, random: &mut Random) -> Result<Web, Fault> {
    let twists = level.map_or_else(Twists::default, campaign::twists);
    let level = level.unwrap_or(LEVELS);
    Web::new(loom::weave(level, campaign::budget(level), twists, random))
}
