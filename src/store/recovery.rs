//! Gathers the records from every source that survives: their file, its copy, and the history.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use super::files::{self, MEGABYTE};
use super::folder::Folder;
use super::records::Records;
use super::save::{self, Header};
use super::{Damage, migration};
use crate::text::Text;

const MAX_BYTES: u64 = 256 * MEGABYTE;

/// What only the games can do with the records.
#[derive(Clone, Copy)]
pub struct Games {
    /// Finds faults in their progress.
    pub check: fn(&Records) -> Result<(), Text>,
    /// Counts the finished game in the text of a save, and says whether that was one.
    pub recount: fn(&str, &mut Records) -> bool,
}

#[derive(Default)]
pub struct Gathered {
    pub records: Records,
    /// Of the file itself.
    pub damage: Option<Damage>,
    pub is_copy_damaged: bool,
    /// The file is missing or lacks results.
    pub has_recovered: bool,
    /// The file and its copy do not both hold all this.
    pub needs_writing: bool,
}

/// The history is searched if `is_thorough`, and whenever the two files disagree.
pub fn gather(folder: &Folder, games: Games, is_thorough: bool) -> Gathered {
    let (file, copy) = (folder.records(), folder.backup(&folder.records()));
    let read = |file: &Path| file.exists().then(|| files::read_text(file, MAX_BYTES));
    let (text, copy_text) = (read(&file), read(&copy));
    let mut found = Gathered::default();
    match text.as_ref().map(|text| parse(&file, text, games)) {
        Some(Err(damage)) if damage.is_newer => return Gathered { damage: Some(damage), ..found },
        Some(Err(damage)) => found.damage = Some(damage),
        Some(Ok(records)) => found.records = records,
        None => {}
    }
    let (in_file, mut diverged) = (found.records.results.len(), BTreeSet::new());
    let mut has_other_source = false;
    match copy_text
        .as_ref()
        .map(|copied| (Some(copied) != text.as_ref()).then(|| parse(&copy, copied, games)))
    {
        Some(Some(Ok(copied))) => {
            diverged = found.records.merge(&copied);
            has_other_source = true;
        }
        Some(Some(Err(_))) => found.is_copy_damaged = true,
        Some(None) => found.is_copy_damaged = found.damage.is_some(),
        None => {}
    }
    let is_sound = text.is_some() && text == copy_text && found.damage.is_none();
    let has_recounted =
        (is_thorough || !is_sound) && recount(folder, games, &diverged, &mut found.records);
    has_other_source |= has_recounted;
    match &mut found.damage {
        Some(damage) => {
            damage.has_copy = has_other_source;
            found.needs_writing = has_recounted;
        }
        None => {
            found.has_recovered =
                has_other_source && (text.is_none() || found.records.results.len() > in_file);
            found.needs_writing = has_other_source;
        }
    }
    found
}

fn parse(file: &Path, text: &Result<String, Text>, games: Games) -> Result<Records, Damage> {
    let text = text.as_ref().map_err(|cause| Damage::new(file, cause.clone()))?;
    let header = Header::read(text).map_err(|cause| Damage::new(file, cause))?;
    let read = migration::records(text, header.format()).and_then(|text| {
        let records = Records { format: migration::FORMAT, ..files::parse_json(&text)? };
        (games.check)(&records).map(|()| records)
    });
    read.map_err(|cause| Damage::under(&header, file, cause))
}

/// Counts the finished games that the records lack, and those in `again`. A file is named after
/// its game's id, so those that are counted need not be opened.
fn recount(folder: &Folder, games: Games, again: &BTreeSet<String>, records: &mut Records) -> bool {
    let counted: HashSet<&str> = records.results.iter().map(|result| &*result.id).collect();
    let is_counted = |id: &str| counted.contains(id) && !again.contains(id);
    let mut missing = Vec::new();
    for file in folder.saves(true) {
        if !is_counted(&file.file_stem().unwrap_or_default().to_string_lossy())
            && let Some(glimpse) = save::Glimpse::read(&file)
            && glimpse.about.finish.is_some()
            && !is_counted(&glimpse.about.id)
        {
            missing.push((glimpse.about.updated, file));
        }
    }
    missing.sort();
    let mut has_recounted = false;
    for (_, file) in missing {
        let text = files::read_text(&file, save::MAX_BYTES);
        has_recounted |= text.is_ok_and(|text| (games.recount)(&text, records));
    }
    if has_recounted {
        records.results.sort_by_key(|result| result.date);
    }
    has_recounted
}
