//! The shape of a save, the same for every game.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::files::{self, MEGABYTE};
pub use super::migration::FORMAT;
use super::records::GameResult;
use crate::text::Text;
use crate::ui::form::Values;

pub const MAX_BYTES: u64 = 64 * MEGABYTE;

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
            .or_else(|_| files::parse_json::<serde::de::IgnoredAny>(text).map(|_| Self::default()))
    }

    /// Zero if there is none that makes sense.
    pub fn format(&self) -> u64 {
        self.format.as_ref().and_then(serde_json::Value::as_u64).unwrap_or(0)
    }
}
