//! Keeps the records in memory and on disk in step. Every write merges into what is on disk under
//! a lock, so two running copies never drop each other's results.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::files::{self, MEGABYTE};
use super::folder::Folder;
use super::lock::Lock;
use super::records::Records;
use super::save::Header;
use super::{Damage, locked, migration};
use crate::text::{Text, texts};

const MAX_BYTES: u64 = 256 * MEGABYTE;
const LOCK_TRIES: u32 = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

texts! { BUSY = "another copy of Madang is writing the records", "다른 마당 창이 기록을 쓰고 있습니다"; }

/// An edit that gives the same records when it is made twice.
pub type Change = Arc<dyn Fn(&mut Records) + Send + Sync>;
/// Finds faults in the parts of the records that only the games understand.
pub type Check = fn(&Records) -> Result<(), Text>;

#[derive(Default)]
struct State {
    records: Arc<Records>,
    unwritten: Vec<Change>,
    damage: Option<Damage>,
}

pub struct Ledger {
    folder: Folder,
    check: Check,
    state: Mutex<State>,
    /// Held for all disk work, which never holds `state`.
    disk: Mutex<()>,
}

impl Ledger {
    pub fn new(folder: Folder, check: Check) -> Self {
        Self { folder, check, state: Mutex::default(), disk: Mutex::default() }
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

    pub fn reload(&self) {
        let _disk = locked(&self.disk);
        let (records, damage) = self.load();
        self.adopt(records, damage, 0);
    }

    /// While the file is damaged it is left alone, and its last good copy takes the changes.
    pub fn write(&self) -> Result<(), Text> {
        let _disk = locked(&self.disk);
        let changes = locked(&self.state).unwritten.clone();
        if changes.is_empty() {
            return Ok(());
        }
        let _lock = self.lock()?;
        let (mut records, damage) = self.load();
        changes.iter().for_each(|change| change(&mut records));
        let bytes = serde_json::to_vec(&records).map_err(Text::plain)?;
        let file = self.folder.records();
        match &damage {
            Some(damage) if damage.is_newer => return Err(damage.cause.clone()),
            Some(_) => {}
            None => files::write(&file, &bytes)?,
        }
        files::write(&self.folder.backup(&file), &bytes)?;
        self.adopt(records, damage, changes.len());
        Ok(())
    }

    fn adopt(&self, mut records: Records, damage: Option<Damage>, written: usize) {
        let mut state = locked(&self.state);
        state.unwritten.drain(..written);
        state.unwritten.iter().for_each(|change| change(&mut records));
        (state.records, state.damage) = (Arc::new(records), damage);
    }

    fn lock(&self) -> Result<Lock, Text> {
        for _ in 0..LOCK_TRIES {
            match Lock::try_take(self.folder.lock(&self.folder.records())).map_err(files::cause)? {
                Some(lock) => return Ok(lock),
                None => std::thread::sleep(LOCK_PAUSE),
            }
        }
        Err(BUSY)
    }

    fn load(&self) -> (Records, Option<Damage>) {
        let file = self.folder.records();
        if !file.exists() {
            return (Records::default(), None);
        }
        match self.read(&file) {
            Ok(records) => (records, None),
            Err(damage) => {
                let copy = self.read(&self.folder.backup(&file)).ok().filter(|_| !damage.is_newer);
                let damage = Damage { has_copy: copy.is_some(), ..damage };
                (copy.unwrap_or_default(), Some(damage))
            }
        }
    }

    fn read(&self, file: &Path) -> Result<Records, Damage> {
        let text = files::read_text(file, MAX_BYTES).map_err(|cause| Damage::new(file, cause))?;
        let header = Header::read(&text).map_err(|cause| Damage::new(file, cause))?;
        let read = migration::records(&text, header.format()).and_then(|text| {
            let records = Records { format: migration::FORMAT, ..files::parse_json(&text)? };
            (self.check)(&records).map(|()| records)
        });
        read.map_err(|cause| Damage::under(&header, file, cause))
    }
}
