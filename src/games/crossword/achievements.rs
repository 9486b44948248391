//! What the crossword awards.

use super::Crossword;
use super::rules::level::{Level, Mode};
use super::rules::plan::Weave;
use crate::contract::{Achievement, Milestone, Tally};
use crate::text::Text;

pub const ACHIEVEMENTS: &[Achievement<Crossword>] = &[
    Achievement {
        id: "crossword.first-clear",
        title: Text::new("First words", "첫 낱말"),
        how: Text::new("Clear a crossword", "낱말 판 하나를 완성하기"),
        is_earned: |game, _| game.board().is_cleared(),
    },
    Achievement {
        id: "crossword.flawless",
        title: Text::new("In ink", "일필휘지"),
        how: Text::new(
            "Clear 9x9 or larger with no slip, hint or undo",
            "9x9 이상을 실수, 힌트, 되돌리기 없이 완성하기",
        ),
        is_earned: |game, sitting| {
            let is_flawless = game.history.moves().len() == game.puzzle().tiles().len();
            let is_large = game.puzzle().size() >= 9 && game.puzzle().weave() == Weave::Joined;
            game.board().is_cleared() && is_large && is_flawless && sitting.marks.are_clean()
        },
    },
    Achievement {
        id: "crossword.hard-13",
        title: Text::new("No clue needed", "우리말 달인"),
        how: Text::new("Clear a hard 13x13 without a hint", "13x13 어려움을 힌트 없이 완성하기"),
        is_earned: |game, sitting| {
            let is_hardest = (game.puzzle().size(), game.puzzle().level()) == (13, Level::Hard)
                && game.puzzle().weave() == Weave::Joined;
            game.board().is_cleared() && is_hardest && sitting.marks.hints == 0
        },
    },
    Achievement {
        id: "crossword.newspaper",
        title: Text::new("Morning paper", "조간신문"),
        how: Text::new(
            "Clear 9x9 or larger by clues, with no hint",
            "9x9 이상을 신문식으로 힌트 없이 완성하기",
        ),
        is_earned: |game, sitting| {
            let is_large = game.puzzle().mode() == Mode::Clues && game.puzzle().size() >= 9;
            game.board().is_cleared() && is_large && sitting.marks.hints == 0
        },
    },
    Achievement {
        id: "crossword.review",
        title: Text::new("Old friends", "온고지신"),
        how: Text::new(
            "Review ten words or more without a miss",
            "낱말 열 개 이상을 틀리지 않고 복습하기",
        ),
        is_earned: |game, _| {
            let is_perfect = game.study.is_review && game.study.missed.is_empty();
            game.board().is_cleared() && is_perfect && game.puzzle().words().len() >= 10
        },
    },
    Achievement {
        id: "crossword.own-words",
        title: Text::new("Setter", "출제자"),
        how: Text::new("Clear a puzzle of your own list", "내 낱말 목록으로 만든 문제 완성하기"),
        is_earned: |game, _| {
            let has_own = game.puzzle().words().iter().any(|word| word.own);
            game.board().is_cleared() && has_own && !game.study.is_review
        },
    },
];

pub const MILESTONES: &[Milestone<Crossword>] = &[Milestone {
    id: "crossword.collector",
    title: Text::new("Walking dictionary", "걸어 다니는 사전"),
    how: Text::new("Collect 500 words in the word book", "단어장에 낱말 500개 모으기"),
    tally: |progress| Tally::new(progress.words.len(), 500),
}];
