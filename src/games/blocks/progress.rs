//! What outlasts a game: best scores and achievements.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Blocks;
use super::options::Variant;
use super::rules::moves::Mode;
use super::rules::rewards::Gain;
use crate::contract::Achievement;
use crate::text::format::thousands;
use crate::text::{Text, texts};

texts! {
    NO_SCORE = "No score yet", "아직 기록이 없습니다";
    BEST_IN = "Best {0} in {1}", "{1} 최고 {0}점";
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By table.
    best: BTreeMap<String, u64>,
}

/// A score that the player made, and not the solver.
#[derive(Serialize, Deserialize)]
pub struct OwnScore {
    pub table: String,
    pub score: u64,
}

impl Progress {
    pub fn best(&self, variant: Variant) -> Option<u64> {
        self.best.get(&variant.table()).copied()
    }

    pub fn record(&mut self, result: OwnScore) {
        let best = self.best.entry(result.table).or_default();
        *best = result.score.max(*best);
    }

    pub fn standing(&self) -> Text {
        let bests = Variant::ALL.into_iter().filter_map(|each| Some((self.best(each)?, each)));
        bests.max_by_key(|(score, _)| *score).map_or(NO_SCORE, |(score, variant)| {
            BEST_IN.with(&[&thousands(score), &variant.title()])
        })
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
        is_earned: |game, _| last_gain(game).lines.count() >= 4,
    },
    Achievement {
        id: "blocks.streak",
        title: Text::new("On a roll", "콤보 장인"),
        how: Text::new("Clear with four pieces in a row in Fair", "페어 모드에서 4콤보 달성하기"),
        is_earned: |game, _| last_gain(game).streak >= 4,
    },
    Achievement {
        id: "blocks.empty-board",
        title: Text::new("Clean sweep", "싹쓸이"),
        how: Text::new("Leave the board empty", "판을 남김없이 비우기"),
        is_earned: |game, _| game.state().pieces > 0 && game.state().board.filled() == 0,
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
];
