//! The save directory: saves, records and settings. It knows no game.

pub mod files;
pub mod folder;
mod ledger;
mod lock;
pub mod migration;
pub mod packed;
pub mod records;
pub mod save;
pub mod settings;
pub mod slot;
mod writer;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use folder::Folder;
use ledger::{Check, Ledger};
use records::Records;
use save::{Header, SaveFile};
use serde::Serialize;
use slot::{Slot, Snapshot};
use writer::{Failure, Writer};

use crate::text::Text;

const LARGEST_PIPE: u64 = 1000 * files::MEGABYTE;

/// A file of ours that cannot be used. It is never written.
#[derive(Clone)]
pub struct Damage {
    pub file: PathBuf,
    pub cause: Text,
    /// Not broken, but of a later format.
    pub is_newer: bool,
    /// Whether its last good copy opens.
    pub has_copy: bool,
}

impl Damage {
    pub fn new(file: &Path, cause: Text) -> Self {
        Self { file: file.to_owned(), cause, is_newer: false, has_copy: false }
    }

    pub fn under(header: &Header, file: &Path, cause: Text) -> Self {
        Self { is_newer: header.format() > migration::FORMAT, ..Self::new(file, cause) }
    }
}

pub struct Store {
    pub folder: Folder,
    writer: Writer,
    ledger: Arc<Ledger>,
    open: Mutex<Vec<Weak<Slot>>>,
    /// Copies of pipes, which are removed with the store.
    spooled: Mutex<Vec<tempfile::TempDir>>,
}

impl Store {
    /// Touches no file. `wake` is called when [`Self::failures`] changes.
    pub fn new(folder: Folder, check: Check, wake: impl Fn() + Send + 'static) -> Self {
        let ledger = Arc::new(Ledger::new(folder.clone(), check));
        Self {
            folder,
            writer: Writer::new(wake),
            ledger,
            open: Mutex::default(),
            spooled: Mutex::default(),
        }
    }

    /// The records as last read, with this run's changes.
    pub fn records(&self) -> Arc<Records> {
        self.ledger.records()
    }

    /// Reads the disk: call it from a job.
    pub fn reload_records(&self) -> Arc<Records> {
        self.ledger.reload();
        self.records()
    }

    pub fn records_damage(&self) -> Option<Damage> {
        self.ledger.damage()
    }

    /// `change` runs on the records in memory and again on those on disk, so it must give the
    /// same result however often it runs.
    pub fn change_records(&self, change: impl Fn(&mut Records) + Send + Sync + 'static) {
        self.ledger.change(Arc::new(change));
        let ledger = self.ledger.clone();
        self.writer.submit(self.folder.records(), move || ledger.write());
    }

    /// A slot for a game that has no file yet.
    pub fn new_slot(&self, name: &str) -> Arc<Slot> {
        self.slot(&self.folder.shelf(false).join(name).with_added_extension("json"))
    }

    /// Takes a save for this copy of the program, or says that another has it.
    pub fn claim(&self, file: &Path) -> Result<Arc<Slot>, Text> {
        let slot = self.slot(file);
        slot.hold().map(|()| slot)
    }

    pub fn save<S: Serialize + Send + 'static>(
        &self,
        slot: &Arc<Slot>,
        save: SaveFile<S>,
        finished: bool,
    ) {
        let save = Mutex::new(save);
        let render = move || {
            serde_json::to_string(&*locked(&save)).map(|json| json + "\n").map_err(Text::plain)
        };
        self.submit(slot, Some(Snapshot { finished, render: Arc::new(render) }));
    }

    pub fn delete(&self, slot: &Arc<Slot>) {
        self.submit(slot, None);
    }

    /// Moves a finished game that a crash left among the unfinished, once its result is on disk.
    pub fn archive(&self, file: &Path) -> Result<(), Text> {
        let slot = self.claim(file)?;
        // One that was played in this run is moved by its own last write.
        if slot.latest().is_some() {
            Ok(())
        } else {
            self.ledger.write().and_then(|()| slot.shelve(true))
        }
    }

    /// The saves on one shelf, with those that could not be written yet.
    pub fn saves(&self, finished: bool) -> Vec<PathBuf> {
        let shelf = self.folder.shelf(finished);
        let open = self.open_slots().into_iter().filter(|slot| slot.latest().is_some());
        let mut files: Vec<_> =
            open.map(|slot| slot.path()).filter(|file| file.parent() == Some(&shelf)).collect();
        files.extend(self.folder.saves(finished));
        files.sort_by(|a, b| b.cmp(a));
        files.dedup();
        files
    }

    /// A save's text, with any moves that have not reached the disk.
    pub fn read_save(&self, file: &Path) -> Result<String, Text> {
        match self
            .open_slots()
            .iter()
            .find(|slot| slot.path() == file)
            .and_then(|slot| slot.latest())
        {
            Some(snapshot) => (snapshot.render)(),
            None => files::read_text(file, save::MAX_BYTES),
        }
    }

    /// Puts the last good copy of the records or settings in place. The damaged file is kept
    /// under a new name, which is returned.
    pub fn restore(&self, damage: &Damage) -> Result<PathBuf, Text> {
        let kept = unused(|number| damage.file.with_added_extension(format!("damaged-{number}")));
        let copy = self.folder.backup(&damage.file);
        let good = damage.has_copy.then(|| fs::read(copy)).transpose().map_err(files::cause)?;
        fs::rename(&damage.file, &kept).map_err(files::cause)?;
        good.map_or(Ok(()), |bytes| files::write(&damage.file, &bytes)).map(|()| kept)
    }

    /// Writes a file for the player to take elsewhere, never over an earlier one.
    pub fn export(&self, stem: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf, Text> {
        let file =
            unused(|number| self.folder.exports().join(format!("{stem}-{number}.{extension}")));
        files::write(&file, bytes).map(|()| file)
    }

    /// A path that can be read more than once: for a pipe or `-`, that of a temporary copy.
    pub fn rereadable(&self, file: &Path) -> Result<PathBuf, Text> {
        let is_pipe = file.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir());
        if !is_pipe && !files::is_standard_input(file) {
            return Ok(file.to_owned());
        }
        let place = tempfile::tempdir().map_err(files::cause)?;
        let copy = place.path().join(folder::name(file));
        files::spool(file, &copy, LARGEST_PIPE)?;
        locked(&self.spooled).push(place);
        Ok(copy)
    }

    pub fn flush(&self) {
        self.writer.flush();
    }

    pub fn failures(&self) -> Vec<Failure> {
        self.writer.failures()
    }

    fn submit(&self, slot: &Arc<Slot>, snapshot: Option<Snapshot>) {
        slot.set_latest(snapshot);
        let (slot, ledger) = (slot.clone(), self.ledger.clone());
        // By name, because the file changes shelves.
        let file = self.folder.shelf(false).join(folder::name(&slot.path()));
        self.writer.submit(file, move || slot.write(|| ledger.write()));
    }

    fn slot(&self, file: &Path) -> Arc<Slot> {
        self.open_slots().into_iter().find(|slot| slot.path() == file).unwrap_or_else(|| {
            let slot = Arc::new(Slot::new(self.folder.clone(), file.to_owned()));
            locked(&self.open).push(Arc::downgrade(&slot));
            slot
        })
    }

    fn open_slots(&self) -> Vec<Arc<Slot>> {
        let mut open = locked(&self.open);
        open.retain(|slot| slot.strong_count() > 0);
        open.iter().filter_map(Weak::upgrade).collect()
    }
}

fn unused(numbered: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..u32::MAX).map(&numbered).find(|file| !file.exists()).unwrap_or_else(|| numbered(0))
}

/// A panic elsewhere must not keep the games from being saved, so poison is ignored.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
