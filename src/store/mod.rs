//! The save directory: saves, records and settings. It knows no game.

pub mod files;
pub mod folder;
mod ledger;
mod lock;
pub mod migration;
mod news;
pub mod packed;
mod patch;
pub mod records;
pub mod recovery;
pub mod save;
pub mod settings;
pub mod shelves;
pub mod slot;
mod writer;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use folder::Folder;
use ledger::Ledger;
use news::News;
use records::Records;
use recovery::Games;
use save::Header;
use slot::Slot;
use writer::{Failure, Writer};

use crate::text::Text;

/// For chores that should not compete with the first screen.
const AFTER_START: Duration = Duration::from_millis(200);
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
    news: Arc<News>,
    open: Mutex<Vec<Weak<Slot>>>,
    /// Copies of pipes, which are removed with the store.
    spooled: Mutex<Vec<tempfile::TempDir>>,
}

impl Store {
    /// Touches no file. `wake` is called when there is news, or [`Self::failures`] changes.
    pub fn new(folder: Folder, games: Games, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let news = Arc::new(News::new(wake));
        let ledger = Arc::new(Ledger::new(folder.clone(), games, news.clone()));
        let (writer, open, spooled) =
            (Writer::new(news.clone()), Mutex::default(), Mutex::default());
        Self { folder, writer, ledger, news, open, spooled }
    }

    /// What the player has not been told yet.
    pub fn take_news(&self) -> Vec<Text> {
        self.news.take()
    }

    /// Closes, in the background, any of our files that anybody could write.
    pub fn tighten_modes(&self) {
        let folder = self.folder.clone();
        self.writer.submit_within(AFTER_START, folder.shelf(false), move || {
            let saves = [false, true].into_iter().flat_map(|finished| folder.saves(finished));
            saves
                .chain([folder.settings(), folder.records()])
                .for_each(|file| files::tighten(&file));
            Ok(())
        });
    }

    /// The records as last read, with this run's changes.
    pub fn records(&self) -> Arc<Records> {
        self.ledger.records()
    }

    /// Reads the disk: call it from a job.
    pub fn reload_records(&self) -> Arc<Records> {
        if self.ledger.reload() {
            self.write_records();
        }
        self.records()
    }

    pub fn records_damage(&self) -> Option<Damage> {
        self.ledger.damage()
    }

    /// Why the records may show too little.
    pub fn records_warning(&self) -> Option<Text> {
        self.ledger.damage().as_ref().map(ledger::warning)
    }

    /// `change` runs on the records in memory and again on those on disk, so it must give the
    /// same result however often it runs.
    pub fn change_records(&self, change: impl Fn(&mut Records) + Send + Sync + 'static) {
        self.ledger.change(Arc::new(change));
        self.write_records();
    }

    fn write_records(&self) {
        let ledger = self.ledger.clone();
        self.writer.submit(self.folder.records(), move || ledger.write());
    }

    /// Puts the last good copy of the records or settings in place. The damaged file is kept
    /// under a new name, which is returned.
    pub fn restore(&self, damage: &Damage) -> Result<PathBuf, Text> {
        self.flush();
        let copy = self.folder.backup(&damage.file);
        let good = damage.has_copy.then(|| fs::read(copy)).transpose().map_err(files::cause)?;
        let kept = files::set_aside(&damage.file)?;
        good.map_or(Ok(()), |bytes| files::write_copy(&damage.file, &kept, &bytes)).map(|()| kept)
    }

    /// Writes a file for the player to take elsewhere, never over an earlier one.
    pub fn export(&self, stem: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf, Text> {
        let file = files::unused(|number| {
            self.folder.exports().join(format!("{stem}-{number}.{extension}"))
        });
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

    /// Replaces a file of the player's own, whole and in the background.
    pub fn write(&self, file: PathBuf, text: String) {
        self.writer.submit(file.clone(), move || files::write(&file, text.as_bytes()));
    }

    pub fn flush(&self) {
        self.writer.flush();
    }

    pub fn failures(&self) -> Vec<Failure> {
        self.writer.failures()
    }
}

/// A panic elsewhere must not keep the games from being saved, so poison is ignored.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
