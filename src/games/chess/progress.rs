//! What a finished game counts for: the player's progress and achievements.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::rating::{RatedGame, RatedGames};
use super::rules::{Contest, Level, Mode, Opponent, Role};
use super::screen::Chess;
use super::training::{Tries, Try};
use crate::contract::{Achievement, Milestone, Tally};
use crate::store::records::Verdict;
use crate::text::{Text, texts};

texts! {
    NOTHING_YET = "Eight levels, tactics and mate puzzles", "여덟 단계의 상대, 전술과 메이트 퍼즐";
    RATING = "Rating about {0}", "레이팅 약 {0}";
    TACTICS = "Tactics {0}", "전술 {0}";
    BEST_WIN = "Best win: level {0}", "최고 승리: 레벨 {0}";
    PUZZLES = "{0} {0|puzzle|puzzles} solved", "퍼즐 {0}개 해결";
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    best_win: Option<Level>,
    pub rated: RatedGames,
    /// The starting position of each solved puzzle, less its move counters.
    puzzles: BTreeSet<String>,
    #[serde(skip_serializing_if = "Tries::is_empty")]
    pub tactics: Tries,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    pub beaten: Option<Level>,
    pub rated: Option<RatedGame>,
    pub puzzle: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tactic: Option<Try>,
}

impl Progress {
    pub fn advance(&mut self, details: Details) {
        self.best_win = self.best_win.max(details.beaten);
        if let Some(game) = details.rated {
            self.rated.add(game);
        }
        if let Some(tactic) = details.tactic {
            self.tactics.add(tactic);
        }
        self.puzzles.extend(details.puzzle);
    }

    pub fn levels_beaten(&self) -> usize {
        self.best_win.map_or(0, |level| level.number().into())
    }

    pub fn standing(&self) -> Text {
        let win = self.best_win.map(|level| BEST_WIN.with(&[&level.number()]));
        let win = self.rated.rating().map(|rating| RATING.with(&[&rating])).or(win);
        let puzzles = (!self.puzzles.is_empty()).then(|| PUZZLES.with(&[&self.puzzles.len()]));
        let tactics =
            (!self.tactics.is_empty()).then(|| TACTICS.with(&[&self.tactics.form().rating]));
        let parts: Vec<Text> = win.into_iter().chain(tactics.or(puzzles)).collect();
        if parts.is_empty() { NOTHING_YET } else { Text::join(&parts, ", ") }
    }
}

/// What a game remembers besides its moves. Undo takes none of it back.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    pub wrong_tries: u32,
    /// Whether an outside engine made any of the computer's moves.
    pub outside_engine: bool,
    /// What that engine calls itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub engine_name: Option<String>,
    /// Whether a mistake of this game was put right in its review.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_learnt: bool,
}

pub const ACHIEVEMENTS: &[Achievement<Chess>] = &[
    Achievement {
        id: "chess.first-win",
        title: Text::new("Checkmate", "첫 체크메이트"),
        how: Text::new("Beat the computer at any level", "아무 레벨에서나 컴퓨터 이기기"),
        is_earned: |_, sitting| sitting.progress.best_win.is_some(),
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
        tally: |progress| Tally::new(progress.puzzles.len(), 10),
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

/// The level above one that was just beaten.
pub fn next_level(contest: &Contest, notes: &Notes) -> Option<Level> {
    let Mode::Computer { opponent: Opponent::Level(_), .. } = contest.setup().mode else {
        return None;
    };
    Level::try_from(beaten(contest, notes)?.number() + 1).ok()
}

pub fn verdict(contest: &Contest) -> Verdict {
    match (contest.player(), contest.ending().and_then(|ending| ending.winner())) {
        (None, _) => Verdict::Finished,
        (Some(_), None) => Verdict::Drawn,
        (player, winner) if player == winner => Verdict::Won,
        _ => Verdict::Lost,
    }
}

pub fn beaten(contest: &Contest, notes: &Notes) -> Option<Level> {
    let level = rated_opponent(contest, notes)?.level();
    (verdict(contest) == Verdict::Won).then_some(level)
}

/// What a finished game says about the player's strength. One given up at once says nothing.
pub fn rated(contest: &Contest, notes: &Notes) -> Option<RatedGame> {
    let against = rated_opponent(contest, notes)?.rating();
    let half_points = match verdict(contest) {
        Verdict::Won => 2,
        Verdict::Drawn => 1,
        _ => 0,
    };
    (contest.sheet().plies() >= 4).then_some(RatedGame {
        seed: contest.setup().seed,
        against,
        half_points,
    })
}

fn rated_opponent(contest: &Contest, notes: &Notes) -> Option<Opponent> {
    let Mode::Computer { opponent, .. } = contest.setup().mode else { return None };
    (!contest.setup().practice && !notes.outside_engine).then_some(opponent)
}

fn has_just_taken_en_passant(contest: &Contest) -> bool {
    let sheet = contest.sheet();
    let before = sheet.position(sheet.plies().saturating_sub(1));
    sheet.entries().last().is_some_and(|last| {
        contest.player() == Some(before.turn())
            && before.victim(last.step) == Some(Role::Pawn)
            && before.role_at(last.step.to).is_none()
    })
}
