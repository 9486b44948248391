//! Where everything lies in the save directory.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

const RECORDS: &str = "records.json";

#[derive(Clone)]
pub struct Folder(PathBuf);

impl Folder {
    pub fn new(root: &Path) -> Self {
        Self(std::path::absolute(root).unwrap_or_else(|_| root.to_owned()))
    }

    /// Games in progress lie at the top, and finished ones in `history`.
    pub fn shelf(&self, finished: bool) -> PathBuf {
        if finished { self.0.join("history") } else { self.0.clone() }
    }

    pub fn records(&self) -> PathBuf {
        self.0.join(RECORDS)
    }

    pub fn settings(&self) -> PathBuf {
        self.0.join("settings.toml")
    }

    /// The platformer levels that the player has made.
    pub fn levels(&self) -> PathBuf {
        self.0.join("levels")
    }

    pub fn club(&self) -> PathBuf {
        self.0.join("club")
    }

    pub fn exports(&self) -> PathBuf {
        self.0.join("exports")
    }

    /// The last good copy of one of our files.
    pub fn backup(&self, file: &Path) -> PathBuf {
        self.0.join("backup").join(name(file))
    }

    /// The moves that a save does not hold yet.
    pub fn patch(&self, file: &Path) -> PathBuf {
        self.backup(file).with_added_extension("patch")
    }

    pub fn lock(&self, file: &Path) -> PathBuf {
        self.0.join("locks").join(name(file)).with_added_extension("lock")
    }

    /// The files on a shelf that may be saves.
    pub fn saves(&self, finished: bool) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.shelf(finished)).into_iter().flatten().flatten();
        let is_file = |entry: &fs::DirEntry| {
            entry.file_type().is_ok_and(|kind| kind.is_file()) || entry.path().is_file()
        };
        entries
            .filter(is_file)
            .map(|entry| entry.path())
            .filter(|path| is_save_name(path))
            .collect()
    }

    /// `file` as this folder spells it, if it is one of its saves.
    pub fn own_save(&self, file: &Path) -> Option<PathBuf> {
        let real = file.canonicalize().ok()?;
        let spellings = [name(file), name(&real)].into_iter();
        let mut candidates = spellings
            .flat_map(|name| [false, true].map(|finished| self.shelf(finished).join(name)));
        candidates.find(|own| is_save_name(own) && own.canonicalize().is_ok_and(|own| own == real))
    }
}

pub fn name(file: &Path) -> &OsStr {
    file.file_name().unwrap_or_default()
}

fn is_save_name(file: &Path) -> bool {
    let name = name(file).to_string_lossy();
    name.ends_with(".json") && !name.starts_with('.') && name != RECORDS
}
