//! The topics that can each fill a puzzle.

use super::{Lexicon, built_in};

const TOPICS: &str = include_str!("../../../../words/topics.tsv");

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Topic {
    Food,
    School,
    Travel,
    Home,
    City,
    Work,
    Body,
    Sports,
    Animals,
    Nature,
    Culture,
    /// 사자성어
    Idioms,
}

impl Topic {
    pub fn named(name: &str) -> Option<Self> {
        clap::ValueEnum::from_str(name, true).ok()
    }

    pub fn words(self) -> Lexicon {
        let rows = TOPICS.lines().filter_map(|row| row.split_once('\t'));
        let own = rows.filter(|(topic, _)| Self::named(topic) == Some(self));
        Lexicon::new(
            own.filter_map(|(_, word)| built_in().find(&word.parse().ok()?)).cloned().collect(),
        )
    }
}
