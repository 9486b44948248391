//! The file of one open game.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::folder::{self, Folder};
use super::lock::Lock;
use super::news::News;
use super::patch::Patch;
use super::save::Glimpse;
use super::{files, locked, save};
use crate::text::{Text, texts};

/// How fast a save is rewritten at most. Its backup costs as much again.
const BYTES_A_SECOND: f64 = 200_000.0;

texts! {
    IN_USE = "this game is open in another copy of Madang", "이 게임은 다른 마당 창에서 열려 있습니다";
    KEPT_BOTH = "This game's file was changed from outside. Saved games has both versions",
        "게임 파일이 밖에서 바뀌어 두 가지 모두 저장된 게임에 남겼습니다";
}

/// A game at one moment. It is turned into text only when it is written, off the input path.
#[derive(Clone)]
pub struct Snapshot {
    pub finished: bool,
    pub render: Arc<dyn Fn() -> Result<String, Text> + Send + Sync>,
}

/// Held by the game's screen and by its unwritten saves; the lock goes with the last of them.
pub struct Slot {
    folder: Folder,
    path: Mutex<PathBuf>,
    lock: Mutex<Option<Lock>>,
    latest: Mutex<Option<Snapshot>>,
    /// The file as this copy of the program last read or wrote it.
    known: Mutex<Option<String>>,
    rests_until: Mutex<Instant>,
    news: Arc<News>,
}

impl Slot {
    pub(super) fn new(folder: Folder, path: PathBuf, news: Arc<News>) -> Self {
        let (lock, latest, known) = Default::default();
        Self {
            folder,
            path: path.into(),
            lock,
            latest,
            known,
            rests_until: Instant::now().into(),
            news,
        }
    }

    pub fn path(&self) -> PathBuf {
        locked(&self.path).clone()
    }

    pub(super) fn latest(&self) -> Option<Snapshot> {
        locked(&self.latest).clone()
    }

    pub(super) fn set_latest(&self, snapshot: Option<Snapshot>) {
        *locked(&self.latest) = snapshot;
    }

    /// How long until the file may be written whole again.
    pub(super) fn rest(&self) -> Duration {
        locked(&self.rests_until).saturating_duration_since(Instant::now())
    }

    /// Fails if another copy has the game. Where no lock can be made, play may go on: each write
    /// tries again, and fails.
    pub(super) fn claim(&self) -> Result<(), Text> {
        if self.hold() == Err(IN_USE) {
            return Err(IN_USE);
        }
        if self.latest().is_none() {
            *locked(&self.known) = self.read();
        }
        Ok(())
    }

    fn hold(&self) -> Result<(), Text> {
        let (mut lock, file) = (locked(&self.lock), self.path());
        if lock.is_none() {
            let taken = Lock::try_take(self.folder.lock(&file)).map_err(files::cause)?;
            if lock.insert(taken.ok_or(IN_USE)?).was_abandoned {
                self.files().iter().for_each(|file| files::remove_drafts(file));
            }
        }
        Ok(())
    }

    fn files(&self) -> [PathBuf; 3] {
        let file = self.path();
        [file.clone(), self.folder.backup(&file), self.folder.patch(&file)]
    }

    fn read(&self) -> Option<String> {
        files::read_text(&self.path(), save::MAX_BYTES).ok()
    }

    /// Writes the latest snapshot and its backup, or removes both if there is none. A finished
    /// game moves to the history only after `count` has succeeded, so that a crash in between
    /// leaves it where the next start looks for results to count.
    pub(super) fn write(&self, count: impl FnOnce() -> Result<(), Text>) -> Result<(), Text> {
        self.hold()?;
        let Some(snapshot) = self.latest() else {
            return self.files().iter().try_for_each(|file| files::remove(file));
        };
        let text = (snapshot.render)()?;
        let rest = Duration::from_secs_f64(text.len() as f64 / BYTES_A_SECOND);
        *locked(&self.rests_until) = Instant::now() + rest;
        if !snapshot.finished {
            self.shelve(false)?;
        }
        self.keep_other_version()?;
        let [file, backup, patch] = self.files();
        files::write(&file, text.as_bytes())?;
        *locked(&self.known) = Some(text.clone());
        files::write_copy(&backup, &file, text.as_bytes())?;
        files::remove(&patch)?;
        // The records report their own failure.
        if snapshot.finished && count().is_ok() {
            self.shelve(true)?;
        }
        Ok(())
    }

    /// Writes only what the latest snapshot adds to the file, if that is as it was left.
    pub(super) fn write_patch(&self, count: impl FnOnce() -> Result<(), Text>) -> Result<(), Text> {
        let known = locked(&self.known).clone();
        let (Some(snapshot), Some(known)) = (self.latest(), known) else { return Ok(()) };
        if self.read().as_ref() != Some(&known) {
            return self.write(count);
        }
        let (text, [file, _, patch]) = ((snapshot.render)()?, self.files());
        if text == known {
            return Ok(());
        }
        let bytes = serde_json::to_vec(&Patch::between(&known, &text)).map_err(Text::plain)?;
        files::write_copy(&patch, &file, &bytes)
    }

    /// A program that syncs the folder may have put another machine's version in the file's place.
    /// If that was an older one, and the game was closed, only the backup has the later moves.
    fn keep_other_version(&self) -> Result<(), Text> {
        let ([file, backup, _], found) = (self.files(), self.read());
        let updated = |file| Glimpse::read(file).map(|save| save.about.updated);
        let mut known = locked(&self.known);
        let other = if file.is_file() && (found.is_none() || found != *known) {
            &file
        } else if found == *known && updated(&backup) > updated(&file) {
            &backup
        } else {
            return Ok(());
        };
        let stem = file.file_stem().unwrap_or_default().display();
        let kept =
            files::unused(|number| file.with_file_name(format!("{stem}-other-{number}.json")));
        files::write_copy(&kept, other, &files::read(other, save::MAX_BYTES)?)?;
        self.news.post(KEPT_BOTH);
        // A write that fails after this must not keep it again.
        *known = found;
        if *other == backup { files::remove(&backup) } else { Ok(()) }
    }

    /// Moves the file to its shelf, unless another file has its name there.
    pub(super) fn shelve(&self, finished: bool) -> Result<(), Text> {
        let from = self.path();
        let to = self.folder.shelf(finished).join(folder::name(&from));
        if from.exists() && !to.exists() {
            files::relocate(&from, &to).map_err(files::cause)?;
            *locked(&self.path) = to;
        }
        Ok(())
    }
}
