//! The store's saves: finding, taking, writing and reading them.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use serde::Serialize;

use super::patch::Patch;
use super::save::{self, Glimpse, SaveFile};
use super::slot::{Slot, Snapshot};
use super::{Store, files, folder, locked};
use crate::text::Text;

/// How long a move may wait for the file to be written whole. Past that, a patch holds it.
const LONGEST_WAIT: Duration = Duration::from_millis(30);
const CURSOR_WAIT: Duration = Duration::from_secs(2);

/// What a save holds that the last one did not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Novelty {
    /// A move, or anything else that must outlast a kill.
    Move,
    /// Only a cursor or the like.
    Cursor,
}

impl Store {
    /// A slot for a game that has no file yet.
    pub fn new_slot(&self, name: &str) -> Arc<Slot> {
        self.slot(&self.folder.shelf(false).join(name).with_added_extension("json"))
    }

    /// Takes a save for this copy of the program, or says that another has it.
    pub fn claim(&self, file: &Path) -> Result<Arc<Slot>, Text> {
        let slot = self.slot(file);
        slot.claim().map(|()| slot)
    }

    pub fn save<S: Serialize + Send + 'static>(
        &self,
        slot: &Arc<Slot>,
        save: SaveFile<S>,
        finished: bool,
        novelty: Novelty,
    ) {
        let save = Mutex::new(save);
        let render = move || {
            serde_json::to_string(&*locked(&save)).map(|json| json + "\n").map_err(Text::plain)
        };
        slot.set_latest(Some(Snapshot { finished, render: Arc::new(render) }));
        let rest = slot.rest();
        if novelty == Novelty::Move && rest > LONGEST_WAIT {
            let (patch, slot, ledger) =
                (self.folder.patch(&slot.path()), slot.clone(), self.ledger.clone());
            self.writer.submit(patch, move || slot.write_patch(|| ledger.write()));
        }
        self.submit(slot, if novelty == Novelty::Move { rest } else { rest.max(CURSOR_WAIT) });
    }

    pub fn delete(&self, slot: &Arc<Slot>) {
        slot.set_latest(None);
        self.submit(slot, Duration::ZERO);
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
        files.sort_by(|a, b| b.as_os_str().cmp(a.as_os_str()));
        files.dedup();
        files
    }

    /// A save's text, with any moves that are not in its file yet.
    pub fn read_save(&self, file: &Path) -> Result<String, Text> {
        if let Some(snapshot) = self.unwritten(file) {
            return (snapshot.render)();
        }
        // In this order, a write by another copy in between loses no move.
        let patch = files::read_text(&self.folder.patch(file), save::MAX_BYTES);
        let text = files::read_text(file, save::MAX_BYTES)?;
        let patch = patch.and_then(|patch| files::parse_json::<Patch>(&patch));
        Ok(patch.ok().and_then(|patch| patch.apply(&text)).unwrap_or(text))
    }

    /// `None` if only [`Self::read_save`] can tell.
    pub fn glimpse(&self, file: &Path) -> Option<Glimpse> {
        if self.unwritten(file).is_some() { None } else { Glimpse::read(file) }
    }

    fn unwritten(&self, file: &Path) -> Option<Snapshot> {
        self.open_slots().iter().find(|slot| slot.path() == file)?.latest()
    }

    fn submit(&self, slot: &Arc<Slot>, delay: Duration) {
        let (slot, ledger) = (slot.clone(), self.ledger.clone());
        // By name, because the file changes shelves.
        let file = self.folder.shelf(false).join(folder::name(&slot.path()));
        self.writer.submit_within(delay, file, move || slot.write(|| ledger.write()));
    }

    fn slot(&self, file: &Path) -> Arc<Slot> {
        self.open_slots().into_iter().find(|slot| slot.path() == file).unwrap_or_else(|| {
            let slot = Arc::new(Slot::new(self.folder.clone(), file.to_owned(), self.news.clone()));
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
