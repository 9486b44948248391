//! What the program learns from its surroundings, in one value that tests can pin.

use std::hash::{BuildHasher, RandomState};

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use rand::RngExt;

use crate::kit::random;
use crate::kit::random::Random;
use crate::screen::capabilities;
use crate::text::Lang;
use crate::ui::pixels::Split;
use crate::ui::theme::{Depth, ThemeName};

#[derive(Clone)]
pub struct Environment {
    pub lang: Lang,
    pub theme: ThemeName,
    pub depth: Depth,
    pub split: Split,
    pinned_time: Option<ZonedDateTime>,
    seeds: Random,
}

impl Environment {
    pub fn detect() -> Self {
        let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
        Self {
            lang: capabilities::language(variable),
            theme: capabilities::theme(variable),
            depth: capabilities::depth(variable),
            split: capabilities::split(variable),
            pinned_time: None,
            seeds: random::seeded(RandomState::new().hash_one(std::process::id())),
        }
    }

    /// English, dark and true colour, with the calendar stopped at `time`.
    pub fn pinned(time: ZonedDateTime, seed: u64) -> Self {
        Self {
            lang: Lang::English,
            theme: ThemeName::Dark,
            depth: Depth::TrueColor,
            split: Split::Quadrants,
            pinned_time: Some(time),
            seeds: random::seeded(seed),
        }
    }

    pub fn timestamp(&self) -> Timestamp {
        self.pinned_time.as_ref().map_or_else(Timestamp::now, ZonedDateTime::timestamp)
    }

    pub fn local(&self, time: Timestamp) -> ZonedDateTime {
        let pinned = self.pinned_time.as_ref().map(|pinned| pinned.time_zone().clone());
        time.to_zoned_datetime(pinned.unwrap_or_else(TimeZone::system))
    }

    pub fn today(&self) -> Date {
        self.local(self.timestamp()).date()
    }

    /// A seed that is short enough to pass on to a friend.
    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.random_range(0..1_000_000_000)
    }

    /// A copy for another thread, which draws seeds of its own.
    pub fn fork(&mut self) -> Self {
        Self { seeds: random::seeded(self.seeds.random()), ..self.clone() }
    }
}
