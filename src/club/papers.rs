//! The club's files in the save directory: the player's key and membership, results that wait to
//! be sent, and the host's database.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::invite::Address;
use super::limits::MESSAGE_BYTES;
use super::name::Name;
use super::protocol::{Contest, Entry};
use super::wire::{Identity, Key};
use crate::store::files::{self, named};
use crate::store::folder::Folder;
use crate::text::Text;

#[derive(Clone, Serialize, Deserialize)]
pub struct Membership {
    pub address: Address,
    pub host: Key,
    pub name: Name,
}

#[derive(Clone)]
pub struct Papers(PathBuf);

impl Papers {
    pub fn new(folder: &Folder) -> Self {
        Self(folder.club())
    }

    /// Made on first use. It is both the member's key and the key of a club hosted from here.
    pub fn identity(&self) -> Result<Identity, Text> {
        let path = self.0.join("key.json");
        let read_or_make = || -> io::Result<Identity> {
            let mut file = open_private(&path)?;
            file.lock()?;
            if file.metadata()?.len() > 0 {
                return Ok(serde_json::from_reader(io::BufReader::new(file))?);
            }
            let identity = Identity::generate().map_err(io::Error::other)?;
            file.write_all(&serde_json::to_vec(&identity)?)?;
            file.sync_all().map(|()| identity)
        };
        read_or_make().map_err(|error| named(&path, files::cause(error)))
    }

    pub fn membership(&self) -> Result<Option<Membership>, Text> {
        let path = self.membership_file();
        path.exists().then(|| read(&path)).transpose()
    }

    /// What was kept for another club goes.
    pub fn enrol(&self, membership: &Membership) -> Result<(), Text> {
        if self.membership().is_ok_and(|old| old.is_some_and(|old| old.host != membership.host)) {
            self.leave()?;
        }
        write(&self.membership_file(), membership)
    }

    pub fn leave(&self) -> Result<(), Text> {
        // Neither need be there.
        let _ = (fs::remove_dir_all(self.outbox()), fs::remove_file(self.handout()));
        let path = self.membership_file();
        fs::remove_file(&path).map_err(|error| named(&path, files::cause(error)))
    }

    pub fn database(&self) -> PathBuf {
        self.0.join("host.redb")
    }

    /// Where this machine reaches the club that it hosts, or last did.
    pub fn own_address(&self) -> Result<Address, Text> {
        read(&self.0.join("host.json"))
    }

    pub fn note_own_address(&self, address: &Address) -> Result<(), Text> {
        write(&self.0.join("host.json"), address)
    }

    pub fn handout(&self) -> PathBuf {
        self.0.join("words.tsv")
    }

    /// Keeps an entry until the host has settled it. The first for a contest stands.
    pub fn post(&self, entry: &Entry) -> Result<(), Text> {
        let path = self.letter(&entry.contest);
        if path.exists() { Ok(()) } else { write(&path, entry) }
    }

    pub fn unsettled(&self) -> impl Iterator<Item = Entry> + use<> {
        let letters = fs::read_dir(self.outbox()).into_iter().flatten().flatten();
        letters
            .map(|letter| letter.path())
            .filter(|path| is_json(path))
            .flat_map(|path| read(&path))
    }

    pub fn settle(&self, contest: &Contest) {
        // If it stays, it is sent again and counts no more.
        let _ = fs::remove_file(self.letter(contest));
    }

    fn membership_file(&self) -> PathBuf {
        self.0.join("membership.json")
    }

    fn outbox(&self) -> PathBuf {
        self.0.join("outbox")
    }

    /// The contest may be the host's word, so nothing but letters of it reaches the path.
    fn letter(&self, contest: &Contest) -> PathBuf {
        self.outbox().join(match contest {
            Contest::Daily(daily) => {
                format!(
                    "{}-{}.json",
                    daily.game.replace(|c: char| !c.is_ascii_lowercase(), ""),
                    daily.date
                )
            }
            Contest::Race(room) => format!("race-{room}.json"),
        })
    }
}

/// Opens or makes a file that only its owner can read.
pub fn open_private(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let file = private(OpenOptions::new().read(true).write(true).create(true)).open(path)?;
    // A copy from a backup may have lost its mode.
    #[cfg(unix)]
    file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    Ok(file)
}

fn private(options: &mut OpenOptions) -> &mut OpenOptions {
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(options, 0o600);
    options
}

fn is_json(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "json")
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<T, Text> {
    let text = files::read_text(path, MESSAGE_BYTES as u64);
    text.and_then(|text| files::parse_json(&text)).map_err(|cause| named(path, cause))
}

fn write(path: &Path, value: &impl Serialize) -> Result<(), Text> {
    let bytes = serde_json::to_vec(value).map_err(Text::plain)?;
    files::write(path, &bytes).map_err(|cause| named(path, cause))
}
