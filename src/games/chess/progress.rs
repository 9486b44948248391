//! What a finished game counts for: the player's progress.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::rating::{RatedGame, RatedGames};
use super::rules::{Contest, Level, Mode, Opponent};
use super::training::{Tries, Try};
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

    pub fn mates_solved(&self) -> usize {
        self.puzzles.len()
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
