//! The block puzzle in a club. Races and dailies are sprints, whose hands are part of the deal.

use super::{Blocks, options};
use crate::contract::club::{Audit, Glimpse, is_same};
use crate::ui::form::Field;

pub const RACE: &[(&Field, &str)] = &[(&options::MODE, "sprint")];

/// An endless game brings its later hands with its moves, so it could have chosen them.
pub fn audit(played: &Blocks, dealt: &Blocks) -> Audit {
    let setup = played.history.setup();
    Audit::of(!setup.mode.is_endless() && is_same(setup, dealt.history.setup()), false)
}

pub fn glimpse(game: &Blocks) -> Glimpse {
    Glimpse::part(game.state().pieces as usize, game.state().limit.unwrap_or(u64::MAX) as usize)
}
