//! The games as the club knows them: through the contract alone.

use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use jiff::civil::Date;

use super::duel::DuelScreen;
use crate::club::host::Referee;
use crate::club::link::Link;
use crate::club::protocol::Entry;
use crate::club::room::{Merit, Room};
use crate::contract::club::{Audit, Handout, Umpire};
use crate::contract::{Deal, Game};
use crate::kit::cancel::Cancel;
use crate::screen::AnyScreen;
use crate::screen::context::Context;
use crate::shell::erased::{Kind, Of};
use crate::shell::games::{self, GAMES};
use crate::shell::play::launch::daily_seed;
use crate::text::Text;
use crate::ui::form::Values;

/// One game's part in a club, with its types hidden.
pub trait ClubGame: Sync {
    fn is_duel(&self) -> bool;
    fn umpire(&self) -> Option<Box<dyn Umpire>>;
    fn handout(&self) -> Option<Handout>;
    fn race_options(&self) -> Values;
    fn deal_state(&self, seed: u64, options: Values, is_daily: bool) -> Option<String>;
    fn judge(&self, deal: &str, entry: &Entry) -> Option<Merit>;
    fn duel_screen(
        &self,
        link: Rc<Link>,
        room: &Room,
        cx: &Context,
    ) -> Option<Result<Box<dyn AnyScreen>, Text>>;
}

impl<G: Game> ClubGame for Of<G> {
    fn is_duel(&self) -> bool {
        G::DUEL.is_some()
    }

    fn umpire(&self) -> Option<Box<dyn Umpire>> {
        G::DUEL.map(|duel| (duel.umpire)())
    }

    fn handout(&self) -> Option<Handout> {
        G::HANDOUT
    }

    fn race_options(&self) -> Values {
        let mut options = Values::default();
        G::RACE.iter().for_each(|(field, value)| options.set(field, value));
        options
    }

    fn deal_state(&self, seed: u64, options: Values, is_daily: bool) -> Option<String> {
        // The date counts only for what is due in a player's progress, and this is blank.
        let usual = Deal::new(seed, Date::ZERO, options, Cancel::NEVER);
        let mut deal = Deal { is_seeded: true, is_daily, ..usual };
        serde_json::to_string(&G::deal(&mut deal, &G::Progress::default()).ok()?.save()).ok()
    }

    fn judge(&self, deal: &str, entry: &Entry) -> Option<Merit> {
        let resume = |state| G::resume(serde_json::from_str(state).ok()?).ok();
        let played = resume(&entry.state)?;
        let is_marked = match played.audit(&resume(deal)?) {
            Audit::Foreign => return None,
            Audit::Helped => true,
            Audit::Clean => entry.is_marked,
        };
        let outcome = played.outcome(Duration::from_millis(entry.elapsed_ms))?;
        Some(Merit { verdict: outcome.verdict, score: outcome.score, is_marked })
    }

    fn duel_screen(
        &self,
        link: Rc<Link>,
        room: &Room,
        cx: &Context,
    ) -> Option<Result<Box<dyn AnyScreen>, Text>> {
        Some(DuelScreen::<G>::new(G::DUEL?, link, room, cx).map(|screen| Box::new(screen) as _))
    }
}

pub struct AllGames;

impl Referee for AllGames {
    fn has_game(&self, game: &str) -> bool {
        games::find(game).is_some()
    }

    fn umpire(&self, game: &str) -> Option<Box<dyn Umpire>> {
        games::find(game)?.in_club().umpire()
    }

    fn deal_daily(&self, game: &str, date: Date) -> Option<String> {
        games::find(game)?.in_club().deal_state(daily_seed(date), Values::default(), true)
    }

    /// A handout that makes no deal gives way to the game's own.
    fn deal_race(&self, game: &str, seed: u64, handout: Option<&Path>) -> Option<String> {
        let game = games::find(game)?.in_club();
        let from_handout = handout.zip(game.handout()).and_then(|(file, handout)| {
            game.deal_state(seed, game.race_options().overlaid(&(handout.options)(file)), false)
        });
        from_handout.or_else(|| game.deal_state(seed, game.race_options(), false))
    }

    fn judge(&self, game: &str, deal: &str, entry: &Entry) -> Option<Merit> {
        games::find(game)?.in_club().judge(deal, entry)
    }

    fn read_handout(&self, file: &Path) -> Result<String, Text> {
        handout().map_or(Ok(String::new()), |(_, handout)| (handout.read)(file))
    }
}

/// The game that the host's file is for.
pub fn handout() -> Option<(&'static dyn Kind, Handout)> {
    GAMES.iter().find_map(|game| Some((*game, game.in_club().handout()?)))
}
