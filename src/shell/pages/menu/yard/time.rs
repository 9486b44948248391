//! The season and the hour that the yard is shown in.

use jiff::civil::DateTime;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hour {
    Dawn,
    Day,
    Dusk,
    Night,
}

impl Season {
    /// The yard is in Korea, wherever the player is.
    pub fn at(time: DateTime) -> Self {
        match time.month() {
            3..=5 => Self::Spring,
            6..=8 => Self::Summer,
            9..=11 => Self::Autumn,
            _ => Self::Winter,
        }
    }
}

impl Hour {
    pub fn at(time: DateTime) -> Self {
        let (sunrise, sunset) = match Season::at(time) {
            Season::Summer => (5, 20),
            Season::Winter => (7, 17),
            Season::Spring | Season::Autumn => (6, 18),
        };
        if (sunrise - 1..=sunrise).contains(&time.hour()) {
            Self::Dawn
        } else if (sunset - 1..=sunset).contains(&time.hour()) {
            Self::Dusk
        } else if (sunrise..sunset).contains(&time.hour()) {
            Self::Day
        } else {
            Self::Night
        }
    }

    pub fn has_lamps_lit(self) -> bool {
        self != Self::Day
    }
}
