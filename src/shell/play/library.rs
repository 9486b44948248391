//! Reads the saves in the folder. All of it touches the disk, so screens call it from jobs.

use std::path::{Path, PathBuf};

use super::achievements;
use crate::shell::erased::AnyGame;
use crate::shell::games;
use crate::shell::games::GAMES;
use crate::store::records::Records;
use crate::store::recovery::Games;
use crate::store::save::{About, Header, Origin};
use crate::store::{Damage, Store, folder, migration};
use crate::text::{Text, texts};

texts! {
    UNKNOWN_GAME = "it is a save of no game here (\"{0}\")", "알 수 없는 게임(\"{0}\")의 저장 파일입니다";
    pub DAILY = "Daily", "오늘의 도전";
    LATE = "Daily {0}", "{0} 도전";
    pub NOT_A_SAVE = "it is not a Madang save", "마당 저장 파일이 아닙니다";
}

pub struct Save {
    pub file: PathBuf,
    pub about: About,
    pub game: Box<dyn AnyGame>,
}

impl Save {
    /// Dealt, and then left: there is nothing in it that a new deal would not give.
    pub fn is_untouched(&self) -> bool {
        let origin = &self.about.origin;
        let is_plain_deal = origin.options.is_some() && origin.day().is_none();
        is_plain_deal
            && self.game.move_count() == 0
            && self.about.marks.are_clean()
            && !self.game.is_finished()
    }

    /// Where its game stands, for lists.
    pub fn summary(&self) -> Vec<Text> {
        daily_label(&self.about.origin).into_iter().chain(self.game.summary_parts()).collect()
    }
}

pub fn daily_label(origin: &Origin) -> Option<Text> {
    let late = origin.late.map(|day| LATE.with(&[&day.strftime("%m-%d").to_string()]));
    origin.daily.map(|_| DAILY).or(late)
}

/// Loads and checks one save. `None` if the file is somebody else's.
pub fn load(store: &Store, file: &Path) -> Option<Result<Save, Damage>> {
    Some(parse(store, file)?.map_err(|damage| {
        let copy_opens = || matches!(parse(store, &store.folder.backup(file)), Some(Ok(_)));
        Damage { has_copy: !damage.is_newer && copy_opens(), ..damage }
    }))
}

/// Every save on one shelf.
pub fn shelf(store: &Store, finished: bool) -> impl Iterator<Item = Result<Save, Damage>> {
    let loaded = store.saves(finished).into_iter().filter_map(|file| load(store, &file));
    // A file that is gone has changed shelves since it was listed.
    loaded.filter(|save| !matches!(save, Err(damage) if !damage.file.exists()))
}

/// What the store needs from the games.
pub const FOR_STORE: Games = Games { check: check_progress, recount };

fn check_progress(records: &Records) -> Result<(), Text> {
    GAMES.iter().try_for_each(|game| game.check_progress(records))
}

fn recount(text: &str, records: &mut Records) -> bool {
    let Ok((about, game)) = Header::read(text).and_then(|header| open(&header, text)) else {
        return false;
    };
    let Some(finish) = &about.finish else { return false };
    game.kind().count(finish, records);
    records.visited.insert(finish.result.game.clone());
    achievements::recall(game.earned(&about, records), finish.result.date, records);
    true
}

fn open(header: &Header, text: &str) -> Result<(About, Box<dyn AnyGame>), Text> {
    let text = migration::save(text, header.format())?;
    let game = header.game.as_ref().ok_or(NOT_A_SAVE)?;
    games::find(game).ok_or_else(|| UNKNOWN_GAME.with(&[game]))?.load(&text)
}

fn parse(store: &Store, file: &Path) -> Option<Result<Save, Damage>> {
    let read = store.read_save(file).and_then(|text| match text.trim_start().chars().next() {
        None | Some('{' | '[') => Ok((Header::read(&text)?, text)),
        Some(_) => Err(NOT_A_SAVE),
    });
    let (header, text) = match read {
        Ok(read) => read,
        Err(cause) => return Some(Err(Damage::new(file, cause))),
    };
    let name = folder::name(file).to_string_lossy();
    let has_our_name =
        || GAMES.iter().any(|game| name.starts_with(&format!("{}-", game.info().id)));
    let is_ours = |game: &String| header.format() > 0 || games::find(game).is_some();
    if !header.game.as_ref().is_some_and(is_ours) {
        let cause = migration::check(header.format().max(1)).err().unwrap_or(NOT_A_SAVE);
        return has_our_name().then(|| Err(Damage::under(&header, file, cause)));
    }
    Some(match open(&header, &text) {
        Ok((about, game)) => Ok(Save { file: file.to_owned(), about, game }),
        Err(cause) => Err(Damage::under(&header, file, cause)),
    })
}
