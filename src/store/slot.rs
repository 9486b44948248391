//! The file of one open game.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::folder::{self, Folder};
use super::lock::Lock;
use super::{files, locked};
use crate::text::{Text, texts};

texts! {
    IN_USE = "this game is open in another copy of Madang", "이 게임은 다른 마당 창에서 열려 있습니다";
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
}

impl Slot {
    pub(super) fn new(folder: Folder, path: PathBuf) -> Self {
        Self { folder, path: path.into(), lock: None.into(), latest: None.into() }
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

    /// Fails if another copy has the game. Where no lock can be made, nothing can be written
    /// either, so play may go on; each write tries again.
    pub(super) fn hold(&self) -> Result<(), Text> {
        let mut lock = locked(&self.lock);
        if lock.is_none()
            && let Ok(taken) = Lock::try_take(self.folder.lock(&self.path()))
            && lock.insert(taken.ok_or(IN_USE)?).was_abandoned
        {
            files::remove_drafts(&self.path());
            files::remove_drafts(&self.folder.backup(&self.path()));
        }
        Ok(())
    }

    /// Writes the latest snapshot and its backup, or removes both if there is none. A finished
    /// game moves to the history only after `count` has succeeded, so that a crash in between
    /// leaves it where the next start looks for results to count.
    pub(super) fn write(&self, count: impl FnOnce() -> Result<(), Text>) -> Result<(), Text> {
        self.hold()?;
        let Some(snapshot) = self.latest() else {
            return [self.path(), self.folder.backup(&self.path())]
                .iter()
                .try_for_each(|file| remove(file));
        };
        let text = (snapshot.render)()?;
        if !snapshot.finished {
            self.shelve(false)?;
        }
        files::write(&self.path(), text.as_bytes())?;
        files::write(&self.folder.backup(&self.path()), text.as_bytes())?;
        // The records report their own failure.
        if snapshot.finished && count().is_ok() {
            self.shelve(true)?;
        }
        Ok(())
    }

    /// Moves the file to its shelf, unless another file has its name there.
    pub(super) fn shelve(&self, finished: bool) -> Result<(), Text> {
        let from = self.path();
        let shelf = self.folder.shelf(finished);
        let to = shelf.join(folder::name(&from));
        if from.exists() && !to.exists() {
            fs::create_dir_all(shelf).and_then(|()| fs::rename(from, &to)).map_err(files::cause)?;
            *locked(&self.path) = to;
        }
        Ok(())
    }
}

fn remove(file: &Path) -> Result<(), Text> {
    if file.exists() { fs::remove_file(file).map_err(files::cause) } else { Ok(()) }
}
