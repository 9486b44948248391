//! The shape of a save, the same for every game.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::files::{self, MEGABYTE};
use super::records::GameResult;
use crate::text::{Text, texts};
use crate::ui::form::Values;

/// The version of saves, records and settings.
pub const FORMAT: u64 = 1;
pub const MAX_BYTES: u64 = 64 * MEGABYTE;

texts! {
    NEWER = "a newer Madang wrote this (format {0}); update to open it",
        "더 새로운 마당이 저장한 파일입니다(형식 {0}). 업데이트하면 열 수 있습니다";
    NO_FORMAT = "the file has no format number", "파일에 형식 번호가 없습니다";
}

#[derive(Serialize, Deserialize)]
pub struct SaveFile<State> {
    pub format: u64,
    pub game: String,
    pub about: About,
    pub state: State,
}

/// What the shell knows about one game.
#[derive(Clone, Serialize, Deserialize)]
pub struct About {
    /// Results are counted by this, so a copy of the file is still the same game.
    pub id: String,
    pub updated: Timestamp,
    pub elapsed_ms: u64,
    pub marks: Marks,
    pub origin: Origin,
    /// Kept here too, so that a crash before the records are written loses nothing.
    pub finish: Option<Finish>,
}

/// The help that a player has had. Undo never takes a mark back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    pub hints: u32,
    pub undo: bool,
    pub autoplay: bool,
}

impl Marks {
    pub fn are_clean(self) -> bool {
        self == Self::default()
    }

    pub fn add_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
    }
}

/// How a game came about.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Origin {
    pub seed: Option<u64>,
    /// The options that deal it again; `None` if it came from a file.
    pub options: Option<Values>,
    /// The options that the player picked, which the next game starts from.
    pub chosen: Values,
    pub daily: Option<Date>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Finish {
    pub result: GameResult,
    /// What the game adds to its progress.
    pub details: Box<RawValue>,
}

/// The fields that every format has.
#[derive(Deserialize)]
pub struct Header {
    pub format: Option<u64>,
    pub game: Option<String>,
}

impl Header {
    /// An error unless `text` is JSON; JSON of another shape has neither field.
    pub fn read(text: &str) -> Result<Self, Text> {
        files::parse_json(text).or_else(|_| {
            files::parse_json::<serde::de::IgnoredAny>(text)
                .map(|_| Self { format: None, game: None })
        })
    }

    pub fn is_newer(&self) -> bool {
        self.format > Some(FORMAT)
    }

    pub fn check_format(&self) -> Result<(), Text> {
        check_format(self.format.unwrap_or(0))
    }
}

pub fn check_format(format: u64) -> Result<(), Text> {
    match format {
        0 => Err(NO_FORMAT),
        FORMAT => Ok(()),
        newer => Err(NEWER.with(&[&newer])),
    }
}
