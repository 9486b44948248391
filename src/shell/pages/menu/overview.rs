//! What the menu shows of the save directory and the clock. Both take files to read, the clock
//! for its time zone, so it is done in the background, after the first frame.

use super::yard::Yard;
use crate::screen::environment::Environment;
use crate::shell::games::{GAMES, IDS};
use crate::shell::play::dailies::{Dailies, Daily};
use crate::shell::play::library::Save;
use crate::shell::play::unfinished::Unfinished;
use crate::store::Store;
use crate::text::Text;

pub struct GameOverview {
    pub latest: Option<Save>,
    pub standing: Text,
    pub daily: Daily,
}

pub struct Overview {
    /// In the order of `GAMES`, as are the yard's plots.
    pub games: Vec<GameOverview>,
    /// The game that was played last, if one is unfinished.
    pub latest: Option<usize>,
    pub unfinished: usize,
    pub damaged: usize,
    pub yard: Yard,
}

impl Overview {
    pub fn read(store: &Store, environment: &Environment) -> Self {
        store.reload_records();
        let Unfinished { recent: mut saves, count: unfinished, damaged } =
            Unfinished::read(store, environment);
        let (records, time) =
            (store.records(), environment.local(environment.timestamp()).datetime());
        let (dailies, today) = (Dailies::read(store, &records), time.date());
        let id_of = |save: &Save| save.game.kind().info().id;
        let latest = saves.first().and_then(|save| IDS.iter().position(|id| *id == id_of(save)));
        let games = GAMES.iter().map(|game| {
            let id = game.info().id;
            let latest = saves.extract_if(.., |save| id_of(save) == id).next();
            let parts = [game.standing(&records)].into_iter().chain(game.reminder(&records, today));
            let standing = Text::join(&Vec::from_iter(parts), ", ");
            GameOverview { latest, standing, daily: dailies.of(id, today) }
        });
        let plots = GAMES.iter().map(|game| game.plot(&records)).collect();
        Self {
            games: games.collect(),
            latest,
            unfinished,
            damaged: damaged + usize::from(store.records_damage().is_some()),
            yard: Yard { time, plots, streak: records.streak(None, today) },
        }
    }
}
