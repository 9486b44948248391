//! Keeps the records in memory and on disk in step. Every write merges into what is on disk under
//! a lock, so two running copies never drop each other's results.

use std::sync::{Arc, Mutex};

use super::folder::Folder;
use super::lock::Lock;
use super::news::News;
use super::records::Records;
use super::recovery::{self, Games, Gathered};
use super::{Damage, files, locked};
use crate::text::{Text, texts};

texts! {
    RECOVERED = "Records that were missing have been recovered", "사라졌던 기록을 되살렸습니다";
    DAMAGED = "records.json is damaged, so progress may be missing. See Saved games",
        "records.json이 손상되어 기록이 빠졌을 수 있습니다. 저장된 게임을 보세요";
    NEWER = "records.json is from a newer Madang, so no progress is shown or kept",
        "records.json이 더 새로운 마당의 것이어서 기록을 읽고 쓸 수 없습니다";
}

/// An edit that gives the same records when it is made twice.
pub type Change = Arc<dyn Fn(&mut Records) + Send + Sync>;

#[derive(Default)]
struct State {
    records: Arc<Records>,
    unwritten: Vec<Change>,
    damage: Option<Damage>,
    /// Whether the disk is known to lack nothing that could be recovered.
    is_complete: bool,
}

pub struct Ledger {
    folder: Folder,
    games: Games,
    news: Arc<News>,
    state: Mutex<State>,
    /// Held for all disk work, which never holds `state`.
    disk: Mutex<()>,
}

/// Why the screens may show too little, in a line.
pub fn warning(damage: &Damage) -> Text {
    if damage.is_newer { NEWER } else { DAMAGED }
}

impl Ledger {
    pub fn new(folder: Folder, games: Games, news: Arc<News>) -> Self {
        Self { folder, games, news, state: Mutex::default(), disk: Mutex::default() }
    }

    pub fn records(&self) -> Arc<Records> {
        locked(&self.state).records.clone()
    }

    pub fn damage(&self) -> Option<Damage> {
        locked(&self.state).damage.clone()
    }

    pub fn change(&self, change: Change) {
        let mut state = locked(&self.state);
        change(Arc::make_mut(&mut state.records));
        state.unwritten.push(change);
    }

    /// Says whether it recovered something that should be written.
    pub fn reload(&self) -> bool {
        let _disk = locked(&self.disk);
        let found = self.gather();
        let needs_writing = found.needs_writing;
        self.adopt(found, 0);
        needs_writing
    }

    /// While the file is damaged it is left alone, and its copy takes the changes.
    pub fn write(&self) -> Result<(), Text> {
        let _disk = locked(&self.disk);
        let changes = locked(&self.state).unwritten.clone();
        if changes.is_empty() && locked(&self.state).is_complete {
            return Ok(());
        }
        let file = self.folder.records();
        let _lock = Lock::wait_for(self.folder.lock(&file))?;
        let mut found = self.gather();
        changes.iter().for_each(|change| change(&mut found.records));
        let bytes = serde_json::to_vec(&found.records).map_err(Text::plain)?;
        match &mut found.damage {
            Some(damage) if damage.is_newer => return Err(damage.cause.clone()),
            Some(damage) => damage.has_copy = true,
            None => files::write(&file, &bytes)?,
        }
        if found.has_recovered {
            self.news.post(RECOVERED);
        }
        let copy = self.folder.backup(&file);
        if found.is_copy_damaged {
            files::set_aside(&copy)?;
        }
        files::write_copy(&copy, &file, &bytes)?;
        self.adopt(Gathered { needs_writing: false, ..found }, changes.len());
        Ok(())
    }

    fn gather(&self) -> Gathered {
        let is_thorough = !locked(&self.state).is_complete;
        recovery::gather(&self.folder, self.games, is_thorough)
    }

    fn adopt(&self, Gathered { mut records, damage, needs_writing, .. }: Gathered, written: usize) {
        let mut state = locked(&self.state);
        state.unwritten.drain(..written);
        state.unwritten.iter().for_each(|change| change(&mut records));
        if let (None, Some(damage)) = (&state.damage, &damage) {
            self.news.post(warning(damage));
        }
        (state.records, state.damage) = (Arc::new(records), damage);
        state.is_complete = !needs_writing;
    }
}
