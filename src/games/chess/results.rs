//! What a finished game counts for: its result, the player's progress and achievements.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::board::Role;
use super::engine::Level;
use super::review::line_label;
use super::rules::Mode;
use super::screen::Chess;
use super::table::Table;
use super::view::names;
use super::words;
use crate::contract::{Achievement, Outcome};
use crate::store::records::{Score, Verdict};
use crate::text::{Text, texts};

const OUTSIDE_TABLE: &str = "outside-engine";
const TWO_PLAYER_TABLE: &str = "two-player";

texts! {
    NEW_GAME = "New game", "새 대국";
    NEXT_PUZZLE = "Next puzzle", "다음 퍼즐";
    SOLVED = "Solved: mate in {0}", "{0}수 메이트 성공";
    UNSOLVED = "Not solved", "풀지 못했습니다";
    FIRST_TRY = "at the first try", "한 번에 성공";
    WRONG_TRIES = "after {0} wrong {0|try|tries}", "오답 {0}번";
    BEAT = "You beat {0} in {1}", "{0} 상대로 {1} 만에 승리";
    LOST = "You lost to {0} in {1}", "{0} 상대로 {1} 만에 패배";
    DREW = "You drew with {0} in {1}", "{0} 상대로 {1} 만에 무승부";
    WON_SHORT = "won", "승리";
    LOST_SHORT = "lost", "패배";
    DREW_SHORT = "drawn", "무승부";
    STEP_UP = "Play level {0}", "레벨 {0} 도전";
    PRACTICE = "A game from a chosen position is not recorded.", "직접 고른 국면의 대국은 전적에 남지 않습니다.";
    NOTHING_YET = "Eight levels and endless mate puzzles", "여덟 단계의 상대와 끝없는 메이트 퍼즐";
    BEST_WIN = "Best win: level {0}", "최고 승리: 레벨 {0}";
    PUZZLES = "{0} {0|puzzle|puzzles} solved", "퍼즐 {0}개 해결";
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    best_win: Option<Level>,
    /// The starting position of each solved puzzle, less its move counters.
    puzzles: BTreeSet<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    beaten: Option<Level>,
    puzzle: Option<String>,
}

impl Progress {
    pub fn advance(&mut self, details: Details) {
        self.best_win = self.best_win.max(details.beaten);
        self.puzzles.extend(details.puzzle);
    }

    pub fn standing(&self) -> Text {
        let win = self.best_win.map(|level| BEST_WIN.with(&[&level.number()]));
        let puzzles = (!self.puzzles.is_empty()).then(|| PUZZLES.with(&[&self.puzzles.len()]));
        let parts: Vec<Text> = win.into_iter().chain(puzzles).collect();
        if parts.is_empty() { NOTHING_YET } else { Text::join(&parts, ", ") }
    }
}

/// What a game remembers besides its moves. Undo takes none of it back.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    pub wrong_tries: u32,
    /// Whether an outside engine made any of the computer's moves.
    pub outside_engine: bool,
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
                && beaten(game.table(), game.notes()) >= Some(Level::nearest(5))
        },
    },
    Achievement {
        id: "chess.ten-puzzles",
        title: Text::new("Mate hunter", "메이트 사냥꾼"),
        how: Text::new("Solve ten mate puzzles", "메이트 퍼즐 10개 풀기"),
        is_earned: |_, sitting| sitting.progress.puzzles.len() >= 10,
    },
    Achievement {
        id: "chess.en-passant",
        title: Text::new("In passing", "스쳐 지나가며"),
        how: Text::new("Capture en passant against the computer", "컴퓨터를 상대로 앙파상 하기"),
        is_earned: |game, _| {
            !game.table().setup().practice && has_just_taken_en_passant(game.table())
        },
    },
];

pub fn outcome(table: &Table, notes: Notes, elapsed: Duration) -> Option<Outcome<Details>> {
    if table.is_live() {
        return None;
    }
    let sheet = table.sheet();
    let moves = sheet.moves_by(table.player().unwrap_or(sheet.position(0).turn()));
    let length = words::MOVE_COUNT.with(&[&moves]);
    let verdict = verdict(table);
    let mut outcome = Outcome {
        verdict,
        headline: names::result(table),
        lines: vec![length.clone()],
        share: length.clone(),
        ranking: None,
        score: Score::Unranked,
        details: Details { beaten: beaten(table, notes), puzzle: None },
        next: NEW_GAME,
    };
    match table.setup().mode {
        Mode::Recorded { .. } => {}
        Mode::TwoPlayer => {
            outcome.share = Text::join(&[names::result(table), length], ", ");
            outcome.ranking = Some(TWO_PLAYER_TABLE.to_owned());
        }
        Mode::Puzzle { mate_in } => describe_puzzle(&mut outcome, table, mate_in, notes, elapsed),
        Mode::Computer { player, level } => {
            let (sentence, word) = match verdict {
                Verdict::Won => (BEAT, WON_SHORT),
                Verdict::Lost => (LOST, LOST_SHORT),
                _ => (DREW, DREW_SHORT),
            };
            let opponent = names::player(table, notes, !player);
            outcome.lines = vec![sentence.with(&[&opponent, &length])];
            outcome.share = Text::join(&[opponent, word, length], ", ");
            outcome.ranking = Some(match notes.outside_engine {
                true => OUTSIDE_TABLE.to_owned(),
                false => format!("level-{}", level.number()),
            });
            if verdict == Verdict::Won {
                outcome.score = Score::Moves(moves as u64);
            }
            if let Some(next) = next_level(table, notes) {
                outcome.next = STEP_UP.with(&[&next.number()]);
            }
        }
    }
    if table.setup().practice {
        outcome.ranking = None;
        outcome.lines.push(PRACTICE);
    }
    Some(outcome)
}

/// The level above one that was just beaten.
pub fn next_level(table: &Table, notes: Notes) -> Option<Level> {
    Level::try_from(beaten(table, notes)?.number() + 1).ok()
}

pub fn ranking_title(table: &str) -> Text {
    let number = |prefix| table.strip_prefix(prefix)?.parse::<u8>().ok();
    match (table, number("level-"), number("mate-in-")) {
        (_, Some(level), _) => words::opponent(Level::nearest(level)),
        (_, _, Some(moves)) => words::MATE_IN.with(&[&moves]),
        (OUTSIDE_TABLE, ..) => words::OUTSIDE_ENGINE,
        (TWO_PLAYER_TABLE, ..) => words::TWO_PLAYERS,
        _ => Text::plain(table),
    }
}

fn describe_puzzle(
    outcome: &mut Outcome<Details>,
    table: &Table,
    mate_in: u8,
    notes: Notes,
    elapsed: Duration,
) {
    (outcome.next, outcome.ranking) = (NEXT_PUZZLE, Some(format!("mate-in-{mate_in}")));
    if outcome.verdict != Verdict::Won {
        return outcome.headline = UNSOLVED;
    }
    let moves: Vec<_> = table.sheet().entries().iter().map(|entry| entry.step).collect();
    let tries = match notes.wrong_tries {
        0 => FIRST_TRY,
        wrong => WRONG_TRIES.with(&[&wrong]),
    };
    outcome.headline = SOLVED.with(&[&mate_in]);
    outcome.share = Text::join(&[words::MATE_IN.with(&[&mate_in]), tries], ", ");
    outcome.lines = vec![Text::plain(line_label(*table.sheet().position(0), &moves))];
    outcome.details.puzzle = table.setup().fen.split(' ').next().map(str::to_owned);
    if notes.wrong_tries == 0 {
        outcome.score = Score::Milliseconds(elapsed.as_millis() as u64);
    }
}

fn verdict(table: &Table) -> Verdict {
    match (table.player(), table.ending().and_then(|ending| ending.winner())) {
        (None, _) => Verdict::Finished,
        (Some(_), None) => Verdict::Drawn,
        (player, winner) if player == winner => Verdict::Won,
        _ => Verdict::Lost,
    }
}

fn beaten(table: &Table, notes: Notes) -> Option<Level> {
    let Mode::Computer { level, .. } = table.setup().mode else { return None };
    (verdict(table) == Verdict::Won && !table.setup().practice && !notes.outside_engine)
        .then_some(level)
}

fn has_just_taken_en_passant(table: &Table) -> bool {
    let sheet = table.sheet();
    let before = sheet.position(sheet.plies().saturating_sub(1));
    sheet.entries().last().is_some_and(|last| {
        table.player() == Some(before.turn())
            && before.victim(last.step) == Some(Role::Pawn)
            && before.role_at(last.step.to).is_none()
    })
}
