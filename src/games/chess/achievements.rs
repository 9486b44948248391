//! What a player can earn.

use super::progress::beaten;
use super::rules::{Contest, Level, Role};
use super::screen::Chess;
use crate::contract::{Achievement, Milestone, Tally};
use crate::text::Text;

pub const ACHIEVEMENTS: &[Achievement<Chess>] = &[
    Achievement {
        id: "chess.first-win",
        title: Text::new("Checkmate", "첫 체크메이트"),
        how: Text::new("Beat the computer at any level", "아무 레벨에서나 컴퓨터 이기기"),
        is_earned: |_, sitting| sitting.progress.levels_beaten() > 0,
    },
    Achievement {
        id: "chess.club-player",
        title: Text::new("Club player", "기원의 고수"),
        how: Text::new(
            "Beat level 5 or higher with no hint or undo",
            "힌트와 되돌리기 없이 레벨 5 이상 이기기",
        ),
        is_earned: |game, sitting| {
            sitting.marks.are_clean()
                && game.play().and_then(|play| beaten(&play.contest, &play.notes))
                    >= Some(Level::nearest(5))
        },
    },
    Achievement {
        id: "chess.en-passant",
        title: Text::new("In passing", "스쳐 지나가며"),
        how: Text::new("Capture en passant against the computer", "컴퓨터를 상대로 앙파상 하기"),
        is_earned: |game, _| {
            game.play().is_some_and(|play| {
                !play.contest.setup().practice && has_just_taken_en_passant(&play.contest)
            })
        },
    },
    Achievement {
        id: "chess.annotator",
        title: Text::new("Annotator", "해설가"),
        how: Text::new(
            "Comment on a variation on the analysis board",
            "분석판에서 변화수에 주석 달기",
        ),
        is_earned: |game, _| matches!(game, Chess::Study(board) if board.has_annotated_a_variation()),
    },
    Achievement {
        id: "chess.second-thoughts",
        title: Text::new("Second thoughts", "복기의 힘"),
        how: Text::new(
            "Review your game, and put one of its mistakes right",
            "내 대국을 복기하며 실수 하나 바로잡기",
        ),
        is_earned: |game, _| game.play().is_some_and(|play| play.notes.has_learnt),
    },
];

pub const MILESTONES: &[Milestone<Chess>] = &[
    Milestone {
        id: "chess.ten-puzzles",
        title: Text::new("Mate hunter", "메이트 사냥꾼"),
        how: Text::new("Solve ten mate puzzles", "메이트 퍼즐 10개 풀기"),
        tally: |progress| Tally::new(progress.mates_solved(), 10),
    },
    Milestone {
        id: "chess.tactics-streak",
        title: Text::new("Sharp eye", "매의 눈"),
        how: Text::new(
            "Solve five tactics in a row, unaided",
            "도움 없이 전술 퍼즐 5개 연속으로 풀기",
        ),
        tally: |progress| Tally::new(progress.tactics.form().streak as usize, 5),
    },
    Milestone {
        id: "chess.tactician",
        title: Text::new("Tactician", "전술가"),
        how: Text::new("Solve fifty tactics unaided", "도움 없이 전술 퍼즐 50개 풀기"),
        tally: |progress| Tally::new(progress.tactics.solved(), 50),
    },
];

fn has_just_taken_en_passant(contest: &Contest) -> bool {
    let sheet = contest.sheet();
    let before = sheet.position(sheet.plies().saturating_sub(1));
    sheet.entries().last().is_some_and(|last| {
        contest.player() == Some(before.turn())
            && before.victim(last.step) == Some(Role::Pawn)
            && before.role_at(last.step.to).is_none()
    })
}
