//! What the menu shows of the save directory. It is read in the background, after the first frame.

use crate::screen::environment::Environment;
use crate::shell::games::GAMES;
use crate::shell::play::library::Save;
use crate::shell::play::unfinished::Unfinished;
use crate::store::Store;
use crate::text::Text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Daily {
    Open,
    Begun,
    Done,
}

pub struct GameOverview {
    pub latest: Option<Save>,
    pub standing: Text,
    pub daily: Daily,
    pub streak: usize,
}

pub struct Overview {
    /// In the order of `GAMES`.
    pub games: Vec<GameOverview>,
    /// The game that was played last, if one is unfinished.
    pub latest: Option<usize>,
    pub unfinished: usize,
    pub damaged: usize,
    pub streak: usize,
}

impl Overview {
    pub fn read(store: &Store, environment: &Environment) -> Self {
        store.reload_records();
        let Unfinished { recent: mut saves, count: unfinished, damaged } =
            Unfinished::read(store, environment);
        let (records, today) = (store.records(), environment.today());
        let id_of = |save: &Save| save.game.kind().info().id;
        let latest = saves
            .first()
            .and_then(|save| GAMES.iter().position(|game| game.info().id == id_of(save)));
        let games = GAMES.iter().map(|game| {
            let id = game.info().id;
            let own: Vec<Save> = saves.extract_if(.., |save| id_of(save) == id).collect();
            let daily = match own.iter().any(|save| save.about.origin.daily == Some(today)) {
                _ if records.dailies(Some(id)).contains(&today) => Daily::Done,
                true => Daily::Begun,
                false => Daily::Open,
            };
            let parts = [game.standing(&records)].into_iter().chain(game.reminder(&records, today));
            let standing = Text::join(&Vec::from_iter(parts), ", ");
            let streak = records.streak(Some(id), today);
            GameOverview { latest: own.into_iter().next(), standing, daily, streak }
        });
        let damaged = damaged + usize::from(store.records_damage().is_some());
        Self {
            games: games.collect(),
            latest,
            unfinished,
            damaged,
            streak: records.streak(None, today),
        }
    }
}
