//! The `key: value` lines above a map.

use std::collections::BTreeMap;

use super::Cause;
use crate::games::platformer::rules::route::Route;
use crate::games::platformer::rules::verbs::{Verb, Verbs};

const MAX_TEXT_CHARS: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scenery {
    #[default]
    Meadow,
    Cavern,
    Rooftops,
    Peak,
}

impl Scenery {
    pub const ALL: [Self; 4] = [Self::Meadow, Self::Cavern, Self::Rooftops, Self::Peak];

    pub fn keyword(self) -> &'static str {
        match self {
            Self::Meadow => "meadow",
            Self::Cavern => "cavern",
            Self::Rooftops => "rooftops",
            Self::Peak => "peak",
        }
    }
}

/// A title or a sign. A language that the file leaves out has the other's words.
#[derive(Clone, Copy)]
pub struct Caption<'a> {
    pub english: &'a str,
    pub korean: &'a str,
}

#[derive(Clone, Debug, Default)]
pub struct Header {
    pub scenery: Scenery,
    pub verbs: Verbs,
    pub route: Option<Route>,
    /// A route that takes every gem and chick on its way.
    pub tour: Option<Route>,
    texts: BTreeMap<String, String>,
}

impl Header {
    /// Takes one line. An error comes with the number of characters of `value` before it.
    /// Keys that mean nothing to the game, such as `author`, are skipped.
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), (usize, Cause)> {
        let key = key.to_lowercase();
        match key.as_str() {
            "route" => {
                self.route = Some(value.parse().map_err(|offset| (offset, Cause::BadRoute))?)
            }
            // An older file may have these two keys as notes, so a value that is none is no mistake.
            "tour" => self.tour = value.parse().ok(),
            "verbs" => {
                let words = value.split(|c: char| !c.is_alphabetic());
                let is_named = |verb: &Verb| {
                    words.clone().any(|word| word.eq_ignore_ascii_case(verb.keyword()))
                };
                self.verbs = Verb::ALL.into_iter().filter(is_named).collect();
            }
            "world" => {
                let is_named = |scenery: &Scenery| scenery.keyword().eq_ignore_ascii_case(value);
                self.scenery =
                    Scenery::ALL.into_iter().find(is_named).ok_or((0, Cause::NoSuchWorld))?;
            }
            _ if !key.starts_with("title") && !key.starts_with("sign") => {}
            _ if value.chars().count() > MAX_TEXT_CHARS => {
                return Err((MAX_TEXT_CHARS, Cause::TextTooLong(MAX_TEXT_CHARS)));
            }
            _ => drop(self.texts.insert(key, value.to_owned())),
        }
        Ok(())
    }

    pub fn title(&self) -> Option<Caption<'_>> {
        self.text("title")
    }

    pub fn sign(&self, digit: char) -> Option<Caption<'_>> {
        self.text(&format!("sign{digit}"))
    }

    fn text(&self, key: &str) -> Option<Caption<'_>> {
        let [plain, korean] = [key, &format!("{key}.ko")]
            .map(|key| self.texts.get(key).filter(|text| !text.is_empty()));
        let (english, korean) = (plain.or(korean)?, korean.or(plain)?);
        Some(Caption { english, korean })
    }
}
