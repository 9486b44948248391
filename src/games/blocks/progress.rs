//! What outlasts a game: levels won and best scores.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::options::Variant;
use super::rules::level::LEVELS;
use crate::text::format::thousands;
use crate::text::{Text, texts};

/// How many levels that are not won may be chosen from, so that no single one bars the way.
const OPEN_LEVELS: usize = 3;

texts! {
    WAITING = "{0} levels to win", "레벨 {0}개가 기다립니다";
    LEVELS_WON = "Levels {0}/{1}", "레벨 {0}/{1}";
    BEST_IN = "Best {0} in {1}", "{1} 최고 {0}점";
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By ranking.
    best: BTreeMap<String, u64>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    levels: BTreeMap<u8, Win>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Win {
    pub stars: u8,
    pub pieces: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum Feat {
    Score {
        #[serde(rename = "table")]
        ranking: String,
        score: u64,
    },
    Level {
        number: u8,
        win: Win,
    },
}

impl Progress {
    pub fn best(&self, variant: Variant) -> Option<u64> {
        self.best.get(&variant.ranking()).copied()
    }

    pub fn win(&self, number: u8) -> Option<Win> {
        self.levels.get(&number).copied()
    }

    pub fn next_level(&self) -> Option<u8> {
        self.unwon().next()
    }

    pub fn is_open(&self, number: u8) -> bool {
        self.win(number).is_some() || self.unwon().take(OPEN_LEVELS).any(|open| open == number)
    }

    pub fn levels_won(&self) -> usize {
        usize::from(LEVELS) - self.unwon().count()
    }

    pub fn stars(&self) -> u32 {
        self.levels.values().map(|win| u32::from(win.stars)).sum()
    }

    pub fn advance(&mut self, feat: Feat) {
        match feat {
            Feat::Score { ranking, score } => {
                let best = self.best.entry(ranking).or_default();
                *best = score.max(*best);
            }
            Feat::Level { number, win } => {
                let best = self.levels.entry(number).or_insert(win);
                *best =
                    Win { stars: win.stars.max(best.stars), pieces: win.pieces.min(best.pieces) };
            }
        }
    }

    pub fn standing(&self) -> Text {
        let bests = Variant::all().filter_map(|each| Some((self.best(each)?, each)));
        let best = bests.max_by_key(|(score, _)| *score);
        let best =
            best.map(|(score, variant)| BEST_IN.with(&[&thousands(score), &variant.title()]));
        match (self.levels_won(), best) {
            (0, best) => best.unwrap_or_else(|| WAITING.with(&[&LEVELS])),
            (won, best) => {
                let parts = std::iter::once(LEVELS_WON.with(&[&won, &LEVELS])).chain(best);
                Text::join(&Vec::from_iter(parts), ", ")
            }
        }
    }

    fn unwon(&self) -> impl Iterator<Item = u8> {
        (1..=LEVELS).filter(|number| !self.levels.contains_key(number))
    }
}
