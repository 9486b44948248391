//! The review: one hand on two boards, as it was played and as the solver plays it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::board::{self, Fit, Mood};
use super::easel::Easel;
use crate::games::blocks::rules::piece::HAND_SIZE;
use crate::games::blocks::screen::review::{LESSON, Review};
use crate::games::blocks::solver::hindsight::{Lesson, Walk};
use crate::text::{Text, texts};
use crate::ui::canvas::Canvas;
use crate::ui::{glyph, layout};

texts! {
    HAND = "Hand {0}", "{0}번째 묶음";
    STEP = "Piece {0} of 3", "블록 {0}/3";
    END = "The end of the hand", "묶음을 마친 뒤";
    YOU = "You", "나";
    SOLVER = "The solver", "자동 플레이";
    EARNED = "{0}: {1} {1|line|lines}, +{2}", "{0}: {1}줄, +{2}점";
    SURVIVES = "This hand ended the game, and the solver places all three pieces.",
        "이 묶음에서 게임이 끝났지만, 세 개를 모두 놓는 방법이 있었습니다.";
    KEEPS_COMBO = "Your combo ended here, and the solver keeps it going.", "여기서 콤보가 끊겼지만, 이어 가는 방법이 있었습니다.";
    SCORES = "The solver scores {0} more with the same pieces.", "같은 블록으로 {0}점을 더 낼 수 있었습니다.";
    TIDIES = "The solver leaves more room for large pieces.", "큰 블록이 들어갈 자리를 더 남길 수 있었습니다.";
}

pub fn draw(review: &Review, canvas: &mut Canvas, area: Rect) {
    let (look, theme, lesson) = (canvas.look, canvas.look.theme, &review.lessons[review.shown]);
    let area = layout::inset(area, 1, 0);
    let room = Rect { width: area.width / 2 - 1, ..layout::split_top(area, 4).1 };
    let fit = Fit::within(room, lesson.own.end().board.size(), look);
    let whole = layout::centered(area, (2 * fit.columns + 8).max(76), fit.rows + 4);

    let mut x = whole.x;
    for (index, each) in review.lessons.iter().enumerate() {
        let (mark, style) = if index == review.shown {
            (look.glyph(glyph::POINTER), theme.cursor)
        } else {
            (" ", theme.dim)
        };
        let label = format!("{mark} {} ", look.say(HAND.with(&[&each.own.end().hands])));
        let end = canvas.put(x, whole.y, &label, style);
        canvas.spot(Rect::new(x, whole.y, end - x, 1), LESSON, index);
        x = end + 1;
    }
    let step = if review.step < HAND_SIZE { STEP.with(&[&(review.step + 1)]) } else { END };
    canvas.line(whole, Line::from(look.span(step, theme.accent)).right_aligned());
    canvas.line(layout::row(whole, 1), look.span(moral(lesson), theme.strong));

    let (left, right) = layout::split_left(layout::split_top(whole, 3).1, whole.width / 2);
    for (half, walk, name) in [(left, &lesson.own, YOU), (right, &lesson.solver, SOLVER)] {
        let (place, caption) = layout::split_bottom(half, 1);
        let (lines, points) = earned(walk);
        let text = EARNED.with(&[&name, &lines, &points]);
        canvas.line(caption, Line::from(look.span(text, theme.strong)).centered());
        let state = walk.states.get(review.step).unwrap_or(walk.end());
        let held = walk.placements.get(review.step).copied();
        let mood = if held.is_none() && !state.needs_hand() { Mood::Lost } else { Mood::Calm };
        Easel::draw(canvas, place, |easel| {
            board::still(easel, fit.centered(place), state, held, mood)
        });
    }
}

fn earned(walk: &Walk) -> (u32, u64) {
    (walk.end().lines - walk.states[0].lines, walk.end().score - walk.states[0].score)
}

fn moral(lesson: &Lesson) -> Text {
    let (own, solver, dealt) = (lesson.own.end(), lesson.solver.end(), &lesson.own.states[0]);
    let keeps = |clears: u32| dealt.combo.clears > 1 && clears >= dealt.combo.clears;
    match solver.score.saturating_sub(own.score) {
        _ if !own.needs_hand() => SURVIVES,
        _ if keeps(solver.combo.clears) && !keeps(own.combo.clears) => KEEPS_COMBO,
        more @ 20.. => SCORES.with(&[&more]),
        _ => TIDIES,
    }
}
