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

    pub fn exports(&self) -> PathBuf {
        self.0.join("exports")
    }

    /// The last good copy of one of our files.
    pub fn backup(&self, file: &Path) -> PathBuf {
        self.0.join("backup").join(name(file))
    }

    pub fn lock(&self, file: &Path) -> PathBuf {
        self.0.join("locks").join(name(file)).with_added_extension("lock")
    }

    /// The files on a shelf that may be saves.
    pub fn saves(&self, finished: bool) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.shelf(finished)).into_iter().flatten().flatten();
        entries
            .map(|entry| entry.path())
            .filter(|path| is_save_name(path) && path.is_file())
            .collect()
    }

    /// `file` as this folder spells it, if it is one of its saves.
    pub fn own_save(&self, file: &Path) -> Option<PathBuf> {
        let real = file.canonicalize().ok().filter(|real| is_save_name(real))?;
        let is_parent = |shelf: &PathBuf| shelf.canonicalize().ok().as_deref() == real.parent();
        [self.shelf(false), self.shelf(true)]
            .into_iter()
            .find(is_parent)
            .map(|shelf| shelf.join(name(&real)))
    }
}

pub fn name(file: &Path) -> &OsStr {
    file.file_name().unwrap_or_default()
}

fn is_save_name(file: &Path) -> bool {
    let name = name(file).to_string_lossy();
    name.ends_with(".json") && !name.starts_with('.') && name != RECORDS
}
