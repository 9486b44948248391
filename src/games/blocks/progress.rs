//! What outlasts a game: levels won, best scores and achievements.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Blocks;
use super::levels::CHAPTER_LENGTH;
use super::options::Variant;
use super::rules::level::LEVELS;
use super::rules::moves::Mode;
use super::rules::rewards::{Gain, TOP_MULTIPLIER};
use crate::contract::{Achievement, Milestone, Tally};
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

    pub fn record(&mut self, feat: Feat) {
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

fn last_gain(game: &Blocks) -> Gain {
    game.state().gain.unwrap_or_default()
}

pub const ACHIEVEMENTS: &[Achievement<Blocks>] = &[
    Achievement {
        id: "blocks.four-lines",
        title: Text::new("Four at a stroke", "일석사조"),
        how: Text::new("Clear four lines with one piece", "블록 하나로 네 줄 지우기"),
        is_earned: |game, _| last_gain(game).lines() >= 4,
    },
    Achievement {
        id: "blocks.streak",
        title: Text::new("On a roll", "콤보 장인"),
        how: Text::new("Clear with four pieces in a row", "블록 네 개로 잇달아 줄 지우기"),
        is_earned: |game, _| last_gain(game).streak >= 4,
    },
    Achievement {
        id: "blocks.empty-board",
        title: Text::new("Clean sweep", "싹쓸이"),
        how: Text::new(
            "Leave the board empty in a game for points",
            "점수를 겨루는 모드에서 판을 남김없이 비우기",
        ),
        is_earned: |game, _| game.state().goal.is_none() && last_gain(game).emptied,
    },
    Achievement {
        id: "blocks.classic",
        title: Text::new("Against the odds", "운도 실력"),
        how: Text::new(
            "Score 1,500 in Classic with no hint or undo",
            "힌트와 되돌리기 없이 클래식 1,500점 넘기기",
        ),
        is_earned: |game, sitting| {
            let state = game.state();
            state.mode == Mode::Classic && state.score >= 1500 && sitting.marks.are_clean()
        },
    },
    Achievement {
        id: "blocks.combo",
        title: Text::new("Unbroken thread", "끊기지 않는 실"),
        how: Text::new("Keep a combo going for ten clears", "10콤보 달성하기"),
        is_earned: |game, _| game.state().combo.clears >= TOP_MULTIPLIER,
    },
    Achievement {
        id: "blocks.sprint",
        title: Text::new("Past the solver", "청출어람"),
        how: Text::new(
            "Beat a sprint's par with no hint or undo",
            "힌트와 되돌리기 없이 스프린트 기준 점수 넘기기",
        ),
        is_earned: |game, sitting| {
            let (state, course) = (game.state(), game.history.setup().course.as_ref());
            let beats_par = course.is_some_and(|course| state.score > course.par);
            state.mode == Mode::Sprint && beats_par && sitting.marks.are_clean()
        },
    },
];

pub const MILESTONES: &[Milestone<Blocks>] = &[
    Milestone {
        id: "blocks.ten-levels",
        title: Text::new("Ten patches", "열 조각"),
        how: Text::new("Win ten levels of the adventure", "모험 레벨 열 개 깨기"),
        tally: |progress| Tally::new(progress.levels_won(), CHAPTER_LENGTH),
    },
    Milestone {
        id: "blocks.patchwork",
        title: Text::new("The whole cloth", "조각보 완성"),
        how: Text::new("Win every level, and finish the picture", "모든 레벨을 깨고 그림 완성하기"),
        tally: |progress| Tally::new(progress.levels_won(), LEVELS.into()),
    },
];
