//! What a player can earn.

use super::Blocks;
use super::levels::CHAPTER_LENGTH;
use super::rules::level::LEVELS;
use super::rules::moves::Mode;
use super::rules::rewards::{Gain, TOP_MULTIPLIER};
use crate::contract::{Achievement, Milestone, Tally};
use crate::text::Text;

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
