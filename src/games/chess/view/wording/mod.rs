//! Chess's errors and facts in words, and the texts that several screens share.

mod board;
mod motif;
mod opening;
mod pgn;
pub mod review;
mod tactic;

use std::fmt;

pub use opening::opening;

use crate::games::chess::pgn::Broken;
use crate::games::chess::rules::{
    Color, Ending, FenError, MoveError, Opponent, Refusal, TacticError,
};
use crate::text::{Text, texts};

texts! {
    pub CLUB_GAME = "Club game", "동호회 대국";
    pub TWO_PLAYERS = "Two players", "2인 대국";
    pub CHESS960 = "Chess960", "체스960";
    pub MATE_IN = "Mate in {0}", "{0}수 메이트";
    pub LEVEL = "Level {0}", "레벨 {0}";
    pub RATED = "Elo {0}", "레이팅 {0}";
    pub OUTSIDE_ENGINE = "Outside engine", "외부 엔진";
    pub MOVE_COUNT = "{0} {0|move|moves}", "{0}수";
    pub REVIEW = "Review", "복기";
    pub ANALYSIS = "Analysis", "분석";
    pub TACTICS = "Tactics", "전술";
    pub MOVES = "Moves", "기보";
    pub MOVE_NUMBER = "Move {0}", "{0}수째";
    pub STEP = "Step", "수 넘기기";
    pub FLIP = "Flip", "뒤집기";
    pub ENGINE_FAILED = "The engine {0} failed: {1}. The built-in engine takes over.",
        "{0} 엔진 오류: {1}. 내장 엔진이 이어받습니다.";
    CHECKMATE = "Checkmate: {0} wins", "체크메이트, {0} 승리";
    RESIGNED = "{1} resigned: {0} wins", "{1} 기권, {0} 승리";
    OUT_OF_TIME = "{1} ran out of time: {0} wins", "{1} 시간 초과, {0} 승리";
    OUT_OF_TIME_DRAWN = "Draw: {1} ran out of time, but {0} cannot mate", "무승부: {1} 시간 초과, {0} 기물 부족";
    STALEMATE = "Draw by stalemate", "스테일메이트 무승부";
    REPETITION = "Draw by threefold repetition", "3회 동형 반복 무승부";
    FIFTY_MOVES = "Draw by the fifty-move rule", "50수 규칙 무승부";
    INSUFFICIENT = "Draw by insufficient material", "기물 부족 무승부";
    AGREEMENT = "Draw by agreement", "합의 무승부";
}

/// An error prints as its English wording.
macro_rules! errors {
    ($($error:ty),*) => {$(
        impl fmt::Display for $error {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                Text::from(self.clone()).fmt(formatter)
            }
        }

        impl std::error::Error for $error {}
    )*};
}
errors!(FenError, MoveError, Refusal, Broken, TacticError);

const LEVEL_NAMES: [Text; 8] = [
    Text::new("Beginner", "입문"),
    Text::new("Learner", "초보"),
    Text::new("Casual", "초급"),
    Text::new("Keen", "중급"),
    Text::new("Club", "상급"),
    Text::new("Strong", "고수"),
    Text::new("Expert", "달인"),
    Text::new("Master", "마스터"),
];

/// Such as "Level 3" or "Elo 1400".
pub fn strength(opponent: Opponent) -> Text {
    match opponent {
        Opponent::Level(level) => LEVEL.with(&[&level.number()]),
        Opponent::Elo(_) => RATED.with(&[&opponent.rating()]),
    }
}

/// Such as "Level 3 Casual".
pub fn opponent(opponent: Opponent) -> Text {
    Text::join(&[strength(opponent), class(opponent)], " ")
}

/// Such as "Casual".
pub fn class(opponent: Opponent) -> Text {
    LEVEL_NAMES[usize::from(opponent.level().number()) - 1].clone()
}

/// What a PGN tag is called on screen.
pub fn tag(name: &str) -> Text {
    match name {
        "White" => Color::White.name(),
        "Black" => Color::Black.name(),
        "Event" => const { Text::new("Event", "대회") },
        "Site" => const { Text::new("Site", "장소") },
        "Date" => const { Text::new("Date", "날짜") },
        "Opening" => const { Text::new("Opening", "오프닝") },
        "Result" => const { Text::new("Result", "결과") },
        other => Text::plain(other),
    }
}

pub fn ending(ending: Ending) -> Text {
    let (text, loser) = match ending {
        Ending::Checkmated(loser) => (CHECKMATE, loser),
        Ending::Resigned(loser) => (RESIGNED, loser),
        Ending::OutOfTime(loser) => (OUT_OF_TIME, loser),
        Ending::OutOfTimeDrawn(loser) => (OUT_OF_TIME_DRAWN, loser),
        Ending::Stalemate => return STALEMATE,
        Ending::Repetition => return REPETITION,
        Ending::FiftyMoves => return FIFTY_MOVES,
        Ending::InsufficientMaterial => return INSUFFICIENT,
        Ending::Agreement => return AGREEMENT,
    };
    text.with(&[&(!loser).name(), &loser.name()])
}
