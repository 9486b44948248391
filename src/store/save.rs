//! The shape of a save, the same for every game.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::files::{self, MEGABYTE};
pub use super::migration::FORMAT;
use super::records::GameResult;
use crate::text::Text;
use crate::ui::form::Values;

pub const MAX_BYTES: u64 = 64 * MEGABYTE;
/// As we write a save, this parts a short head from the long rest.
pub const STATE_KEY: &str = ",\"state\":";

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
    /// A real-time game was played at less than its speed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub slowed: bool,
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
    /// The day whose daily it is, if it was begun after that day. It is then no `daily`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub late: Option<Date>,
    /// The club's room that it is raced in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub race: Option<u64>,
}

impl Origin {
    /// The day whose daily it is, on time or not.
    pub fn day(&self) -> Option<Date> {
        self.daily.or(self.late)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Finish {
    pub result: GameResult,
    /// What the game adds to its progress.
    pub details: Box<RawValue>,
}

/// The fields that every format has.
#[derive(Default, Deserialize)]
pub struct Header {
    /// Of any type, so that a mistyped one can be named.
    format: Option<serde_json::Value>,
    pub game: Option<String>,
}

impl Header {
    /// An error unless `text` is JSON; JSON of another shape has neither field.
    pub fn read(text: &str) -> Result<Self, Text> {
        files::parse_json(text)
            .or_else(|_| files::parse_json::<IgnoredAny>(text).map(|_| Self::default()))
    }

    /// Zero if there is none that makes sense.
    pub fn format(&self) -> u64 {
        self.format.as_ref().and_then(serde_json::Value::as_u64).unwrap_or(0)
    }
}

/// Enough of a save to sort it by, read without the moves.
#[derive(Deserialize)]
pub struct Glimpse {
    pub game: String,
    pub about: GlimpseAbout,
}

#[derive(Deserialize)]
pub struct GlimpseAbout {
    pub id: String,
    pub updated: Timestamp,
    pub origin: GlimpseOrigin,
    pub finish: Option<IgnoredAny>,
}

#[derive(Deserialize)]
pub struct GlimpseOrigin {
    pub daily: Option<Date>,
}

impl Glimpse {
    pub fn read(file: &Path) -> Option<Self> {
        let mut start = [0; 1024];
        let length = File::open(file).ok()?.read(&mut start).ok()?;
        let start = start[..length].utf8_chunks().next()?.valid();
        let of_head = |(head, _)| serde_json::from_str(&[head, "}"].concat()).ok();
        let of_whole = || serde_json::from_str(&files::read_text(file, MAX_BYTES).ok()?).ok();
        start.split_once(STATE_KEY).and_then(of_head).or_else(of_whole)
    }
}
