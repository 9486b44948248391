//! How a game ended, in words and stars.

use super::wording::{self, LEVEL};
use crate::contract::Outcome;
use crate::games::blocks::Blocks;
use crate::games::blocks::progress::{Feat, Win};
use crate::games::blocks::rules::course::Course;
use crate::games::blocks::rules::fit;
use crate::games::blocks::rules::level::LEVELS;
use crate::store::records::{Score, Verdict};
use crate::text::format::thousands;
use crate::text::{Text, texts};

texts! {
    OUT_OF_ROOM = "Out of room: {0}", "게임 종료: {0}";
    ALL_PLACED = "All placed: {0}", "완주: {0}";
    WON = "Level {0} clear!", "레벨 {0} 성공!";
    LOST = "Level {0} is lost", "레벨 {0} 실패";
    SHARE = "{0} in {1}", "{1} {0}";
    SHARE_PAR = "{0}, par {1}", "{0}, 기준 {1}";
    TOTALS = "{0} {0|piece|pieces} placed, {1} {1|line|lines} cleared.", "블록 {0}개를 놓고 {1}줄을 지웠습니다.";
    OF_PAR = "That is {0}% of the solver's {1}.", "자동 플레이가 낸 {1}점의 {0}%입니다.";
    AGAINST_PAR = "{0} {0|piece|pieces} used; par is {1}.", "블록 {0}개 사용, 기준은 {1}개.";
    SEWN = "Its patch is sewn into the map.", "지도에 조각 하나를 이어 붙였습니다.";
    NOT_SEWN = "What the solver wins is not sewn into the map.", "자동 플레이로 깬 레벨은 지도에 남지 않습니다.";
    HINTED = "The third star is for par without hints.", "세 번째 별은 힌트 없이 기준을 맞춰야 받습니다.";
    NO_ROOM = "No piece fits.", "놓을 수 있는 블록이 없습니다.";
    POSSIBLE = "There was a way to place the last hand.", "마지막 블록 세 개를 모두 놓는 방법이 있었습니다.";
    IMPOSSIBLE = "No order could have placed the last hand.",
        "마지막 블록 세 개는 어떤 순서로도 놓을 수 없었습니다.";
    PLAY_AGAIN = "Play again", "한 판 더";
    NEXT_LEVEL = "Next level", "다음 레벨";
    TRY_AGAIN = "Try again", "다시 도전";
    PLAY_ENDLESS = "Endless game", "무한 모드";
}

pub fn of(game: &Blocks) -> Outcome<Option<Feat>> {
    let setup = game.history.setup();
    match (&setup.course, setup.level()) {
        (Some(course), Some(level)) => of_level(game, course, level.number),
        (course, _) => of_points(game, course.as_ref()),
    }
}

fn of_points(game: &Blocks, sprint: Option<&Course>) -> Outcome<Option<Feat>> {
    let (state, variant) = (game.state(), game.variant());
    let points = wording::points(state.score);
    let mut lines = Vec::new();
    // A sprint that ends early has more to say, and the daily's streak must stay in view.
    if sprint.is_none() || state.is_out_of_pieces() {
        lines.push(TOTALS.with(&[&thousands(state.pieces), &thousands(state.lines)]));
    }
    let mut share = SHARE.with(&[&points, &variant.title()]);
    if let Some(course) = sprint {
        lines.push(OF_PAR.with(&[&(100 * state.score / course.par), &thousands(course.par)]));
        share = SHARE_PAR.with(&[&points, &thousands(course.par)]);
    }
    if !state.is_out_of_pieces() {
        lines.push(if could_have_survived(game) { POSSIBLE } else { IMPOSSIBLE });
    }
    Outcome {
        verdict: Verdict::Finished,
        stars: sprint.map(|course| course.stars_for_points(state.score)),
        headline: if state.is_out_of_pieces() { ALL_PLACED } else { OUT_OF_ROOM }.with(&[&points]),
        lines,
        share,
        ranking: Some(variant.ranking()),
        score: Score::Points(state.score),
        details: Some(Feat::Score { ranking: variant.ranking(), score: state.score }),
        next: PLAY_AGAIN,
    }
}

fn of_level(game: &Blocks, course: &Course, number: u8) -> Outcome<Option<Feat>> {
    let state = game.state();
    let cause = if state.is_out_of_pieces() { wording::OUT_OF_PIECES } else { NO_ROOM };
    let lost = Outcome {
        verdict: Verdict::Lost,
        stars: None,
        headline: LOST.with(&[&number]),
        lines: [cause].into_iter().chain(game.referee.doom.map(wording::blame)).collect(),
        share: LOST.with(&[&number]),
        ranking: Some(game.variant().ranking()),
        score: Score::Unranked,
        details: None,
        next: TRY_AGAIN,
    };
    if !state.is_won() {
        return lost;
    }
    let stars = course.stars_for_pieces(state.pieces);
    let win = Win { stars: stars.min(game.most_stars()), pieces: state.pieces };
    let pieces = SHARE_PAR.with(&[&wording::pieces(win.pieces), &course.par]);
    Outcome {
        verdict: Verdict::Won,
        stars: (!game.marks.autoplay).then_some(win.stars),
        headline: WON.with(&[&number]),
        lines: vec![
            AGAINST_PAR.with(&[&win.pieces, &course.par]),
            if game.marks.autoplay {
                NOT_SEWN
            } else if win.stars < stars {
                HINTED
            } else {
                SEWN
            },
        ],
        share: Text::join(&[LEVEL.with(&[&number]), pieces], ", "),
        details: Some(Feat::Level { number, win }),
        next: if number == LEVELS { PLAY_ENDLESS } else { NEXT_LEVEL },
        ..lost
    }
}

/// Whether the last hand could have been placed when it was dealt.
fn could_have_survived(game: &Blocks) -> bool {
    let placed = game.state().hand.iter().filter(|piece| piece.is_none()).count();
    let dealt = game.history.state_after(game.history.moves().len().saturating_sub(placed));
    dealt.is_some_and(|dealt| fit::is_placeable(dealt.board, dealt.shapes()))
}
