//! The bloodweb in a club. A race is one full web, and a daily is a run.

use super::rules::play::{Play, Step};
use super::{Bloodweb, generator, options};
use crate::contract::club::{Audit, Glimpse, is_same};
use crate::kit::cancel::Cancel;
use crate::kit::history::{History, Rules};
use crate::ui::form::Field;

pub const RACE: &[(&Field, &str)] = &[(&options::FULL, "true")];

pub fn audit(played: &Bloodweb, dealt: &Bloodweb) -> Audit {
    let history = &played.history;
    let is_the_deal = is_same(history.setup(), dealt.history.setup());
    Audit::of(is_the_deal && replay_with_the_dealer(history).is_some(), false)
}

/// A run's later webs come with its moves, so each is dealt again and compared.
fn replay_with_the_dealer(history: &History<Play>) -> Option<Play> {
    history.moves().iter().try_fold(Play::start(history.setup()).ok()?, |play, step| {
        if let Step::Enter(round) = step {
            let due = generator::run::next(play.run()?, &play, Cancel::NEVER).ok()?;
            is_same(&**round, &due).then_some(())?;
        }
        play.after(step).ok()
    })
}

pub fn glimpse(game: &Bloodweb) -> Glimpse {
    Glimpse::part(game.play().position().score() as usize, game.round().par.score as usize)
}
