//! What the program learns from its surroundings, in one value that tests can pin.

use std::hash::{BuildHasher, RandomState};
use std::time::SystemTime;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use rand::RngExt;

use crate::kit::random;
use crate::kit::random::Random;
use crate::screen::capabilities;
use crate::screen::input::Finding;
use crate::text::Lang;
use crate::ui::pixels::Split;
use crate::ui::theme::{Depth, ThemeName};

#[derive(Clone)]
pub struct Environment {
    pub lang: Lang,
    pub theme: ThemeName,
    pub depth: Depth,
    pub has_wide_symbols: bool,
    pub split: Split,
    /// Where a club listens unless a flag or a setting says otherwise.
    pub listen: String,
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
            listen: variable("MADANG_LISTEN").unwrap_or_else(|| "0.0.0.0:7642".to_owned()),
            has_wide_symbols: false,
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
            listen: "127.0.0.1:0".to_owned(),
            has_wide_symbols: false,
            pinned_time: Some(time),
            seeds: random::seeded(seed),
        }
    }

    pub fn learn(&mut self, finding: Finding) {
        match finding {
            Finding::WideSymbols => self.has_wide_symbols = true,
            Finding::Background { .. } if self.theme == ThemeName::NoColor => {}
            Finding::Background { is_light: true } => self.theme = ThemeName::Light,
            Finding::Background { is_light: false } => self.theme = ThemeName::Dark,
        }
    }

    pub fn timestamp(&self) -> Timestamp {
        let now = || on_calendar(SystemTime::now());
        self.pinned_time.as_ref().map_or_else(now, ZonedDateTime::timestamp)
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

/// The calendar ends with the year 9999, and a wrong clock may not.
fn on_calendar(clock: SystemTime) -> Timestamp {
    Timestamp::try_from(clock).unwrap_or(Timestamp::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_past_the_calendar_stops_at_its_end() {
        let time = on_calendar(SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(3 << 37));
        assert_eq!(Environment::detect().local(time).year(), 9999);
        assert_eq!(time.to_string().parse::<Timestamp>().unwrap(), time);
    }
}
