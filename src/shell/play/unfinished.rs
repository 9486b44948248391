//! The games to go on with. Only the latest are loaded, however many there are.

use std::cmp::Reverse;
use std::path::Path;
use std::time::Duration;

use jiff::Timestamp;

use super::library::{self, Save};
use crate::screen::environment::Environment;
use crate::shell::erased::Kind;
use crate::store::Store;

/// So many are checked whole. Damage deep in an older one shows in the list of saves.
const CHECKED: usize = 20;
/// Clocks of machines that share a folder differ a little.
const CLOCK_SLACK: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Unfinished {
    /// Latest first. It has each game's latest, and today's dailies.
    pub recent: Vec<Save>,
    /// Of those that the list of saves shows.
    pub count: usize,
    pub damaged: usize,
}

impl Unfinished {
    /// Finished games that a crash left among them are counted and moved to the history.
    pub fn read(store: &Store, environment: &Environment) -> Self {
        let (now, today) = (environment.timestamp(), Some(environment.today()));
        let (mut found, mut glimpsed) = (Self::default(), Vec::new());
        for file in store.saves(false) {
            match store.glimpse(&file) {
                Some(save) if save.about.finish.is_none() && save.about.origin.daily != today => {
                    glimpsed.push((
                        Reverse(last_played(save.about.updated, &file, now)),
                        save.game,
                        file,
                    ));
                }
                _ => found.load(store, &file),
            }
        }
        glimpsed.sort_by_key(|(played, ..)| *played);
        let loaded_early = found.recent.len();
        for (index, (_, game, file)) in glimpsed.iter().enumerate() {
            let is_its_game = |save: &Save| save.game.kind().info().id == game;
            if index < CHECKED || !found.recent[loaded_early..].iter().any(is_its_game) {
                found.load(store, file);
            } else {
                found.count += 1;
            }
        }
        found.recent.sort_by_key(|save| Reverse(last_played(save.about.updated, &save.file, now)));
        found
    }

    pub fn of(self, kind: &dyn Kind) -> impl Iterator<Item = Save> + use<> {
        let id = kind.info().id;
        self.recent.into_iter().filter(move |save| save.game.kind().info().id == id)
    }

    fn load(&mut self, store: &Store, file: &Path) {
        match library::load(store, file) {
            Some(Ok(save)) if save.game.is_finished() => {
                if let (Some(finish), kind) = (save.about.finish, save.game.kind()) {
                    store.change_records(move |records| kind.count(&finish, records));
                }
                // One that is in use or cannot be moved does no harm, and is tried again next time.
                let _ = store.archive(file);
            }
            Some(Ok(save)) => {
                self.count += usize::from(!save.is_untouched());
                self.recent.push(save);
            }
            // A file that is gone has changed shelves since it was listed.
            Some(Err(_)) => self.damaged += usize::from(file.exists()),
            None => {}
        }
    }
}

/// A date in the future came from a wrong clock, and would come first for ever.
fn last_played(updated: Timestamp, file: &Path, now: Timestamp) -> Option<Timestamp> {
    let is_past = |time: &Timestamp| *time <= now.checked_add(CLOCK_SLACK).unwrap_or(now);
    let written = || Timestamp::try_from(file.metadata().ok()?.modified().ok()?).ok();
    Some(updated).filter(is_past).or_else(|| written().filter(is_past))
}
