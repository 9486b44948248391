//! What the screen says of a finished game, and which ranking it enters.

use std::time::Duration;

use super::{names, training, wording};
use crate::contract::Outcome;
use crate::games::chess::progress::{Details, Notes, beaten, next_level, rated, verdict};
use crate::games::chess::rating::Shift;
use crate::games::chess::review::line_label;
use crate::games::chess::rules::{Contest, Elo, Level, Mode, Opponent};
use crate::store::records::{Score, Verdict};
use crate::text::{Text, texts};

const OUTSIDE_RANKING: &str = "outside-engine";
const TWO_PLAYER_RANKING: &str = "two-player";
/// An opponent rated so much higher wins about nine games in ten.
const OUTCLASSED_BY: i64 = 400;

texts! {
    NEW_GAME = "New game", "새 대국";
    REMATCH = "Rematch", "재대국";
    YOUR_RATING = "Rating about {0} ({1})", "내 레이팅 약 {0} ({1})";
    EASIER = "New game, on the main menu, has easier opponents.", "메인 메뉴의 새 게임에서 더 쉬운 상대를 고를 수 있습니다.";
    pub NEXT_PUZZLE = "Next puzzle", "다음 퍼즐";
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
}

pub fn outcome(
    contest: &Contest,
    notes: &Notes,
    shift: Option<Shift>,
    elapsed: Duration,
) -> Option<Outcome<Details>> {
    if contest.is_live() {
        return None;
    }
    let sheet = contest.sheet();
    let moves = sheet.moves_by(contest.player().unwrap_or(sheet.position(0).turn()));
    let length = wording::MOVE_COUNT.with(&[&moves]);
    let verdict = verdict(contest);
    let mut outcome = Outcome {
        verdict,
        stars: None,
        headline: names::result(contest),
        lines: vec![length.clone()],
        share: length.clone(),
        ranking: None,
        score: Score::Unranked,
        details: Details {
            beaten: beaten(contest, notes),
            rated: rated(contest, notes),
            ..Details::default()
        },
        next: NEW_GAME,
    };
    match contest.setup().mode {
        Mode::Recorded { .. } => {}
        Mode::Club { .. } => outcome.share = Text::join(&[names::result(contest), length], ", "),
        Mode::TwoPlayer => {
            outcome.share = Text::join(&[names::result(contest), length], ", ");
            outcome.ranking = Some(TWO_PLAYER_RANKING.to_owned());
        }
        Mode::Puzzle { mate_in } => describe_puzzle(&mut outcome, contest, mate_in, notes, elapsed),
        Mode::Computer { player, opponent } => {
            let (sentence, word) = match verdict {
                Verdict::Won => (BEAT, WON_SHORT),
                Verdict::Lost => (LOST, LOST_SHORT),
                _ => (DREW, DREW_SHORT),
            };
            let name = names::player(contest, notes, !player);
            outcome.lines = vec![sentence.with(&[&name, &length])];
            outcome.lines.extend(shift.into_iter().flat_map(|shift| rating_lines(shift, opponent)));
            outcome.share = Text::join(&[name, word, length], ", ");
            outcome.ranking = Some(match opponent {
                _ if notes.outside_engine => OUTSIDE_RANKING.to_owned(),
                Opponent::Level(level) => format!("level-{}", level.number()),
                Opponent::Elo(_) => format!("elo-{}", opponent.rating() / 100 * 100),
            });
            if verdict == Verdict::Won {
                outcome.score = Score::Moves(moves as u64);
            }
            if let Some(next) = next_level(contest, notes) {
                outcome.next = STEP_UP.with(&[&next.number()]);
            } else if !contest.setup().practice {
                outcome.next = REMATCH;
            }
        }
    }
    if contest.setup().practice {
        outcome.ranking = None;
        outcome.lines.push(PRACTICE);
    }
    Some(outcome)
}

fn rating_lines(Shift { before, after }: Shift, opponent: Opponent) -> Vec<Text> {
    let mut lines = vec![YOUR_RATING.with(&[&after, &format!("{:+}", after - before)])];
    let is_outclassed = after <= before && after + OUTCLASSED_BY <= opponent.rating().into();
    if is_outclassed && opponent.rating() > Elo::LOWEST {
        lines.push(EASIER);
    }
    lines
}

pub fn ranking_title(id: &str) -> Text {
    if let Some(rating) = id.strip_prefix("elo-") {
        return wording::RATED.with(&[&rating]);
    }
    let number = |prefix| id.strip_prefix(prefix)?.parse::<u8>().ok();
    match (id, number("level-"), number("mate-in-")) {
        (_, Some(level), _) => wording::opponent(Level::nearest(level).into()),
        (_, _, Some(moves)) => wording::MATE_IN.with(&[&moves]),
        (training::RATED_RANKING, ..) => training::YOUR_RATING,
        (training::TIMED_RANKING, ..) => training::TIMED,
        (OUTSIDE_RANKING, ..) => wording::OUTSIDE_ENGINE,
        (TWO_PLAYER_RANKING, ..) => wording::TWO_PLAYERS,
        _ => Text::plain(id),
    }
}

pub fn tries(wrong: u32) -> Text {
    if wrong == 0 { FIRST_TRY } else { WRONG_TRIES.with(&[&wrong]) }
}

fn describe_puzzle(
    outcome: &mut Outcome<Details>,
    contest: &Contest,
    mate_in: u8,
    notes: &Notes,
    elapsed: Duration,
) {
    (outcome.next, outcome.ranking) = (NEXT_PUZZLE, Some(format!("mate-in-{mate_in}")));
    if outcome.verdict != Verdict::Won {
        return outcome.headline = UNSOLVED;
    }
    let moves: Vec<_> = contest.sheet().entries().iter().map(|entry| entry.step).collect();
    let tries = tries(notes.wrong_tries);
    outcome.headline = SOLVED.with(&[&mate_in]);
    outcome.share = Text::join(&[wording::MATE_IN.with(&[&mate_in]), tries], ", ");
    outcome.lines = vec![Text::plain(line_label(*contest.sheet().position(0), &moves))];
    outcome.details.puzzle = contest.setup().fen.split(' ').next().map(str::to_owned);
    if notes.wrong_tries == 0 {
        outcome.score = Score::Milliseconds(elapsed.as_millis() as u64);
    }
}
