//! What tactics training says: the player's form, and a puzzle's point once it is solved.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::result::{NEXT_PUZZLE, tries};
use crate::contract::Outcome;
use crate::games::chess::progress::Details;
use crate::games::chess::review::line_label;
use crate::games::chess::rules::{Move, Tactic};
use crate::games::chess::solver::motif::{self, Motif};
use crate::games::chess::training::{Attempt, Form, Help, Try};
use crate::store::records::{Score, Verdict};
use crate::text::{Text, format, texts};
use crate::ui::canvas::Canvas;
use crate::ui::glyph::{self, Glyph};
use crate::ui::layout;
use crate::ui::pixels::lettering;

pub const RATED_RANKING: &str = "tactics";
pub const TIMED_RANKING: &str = "tactics-timed";
const MISSED: Glyph = Glyph::new("✗", "x");

texts! {
    pub YOUR_RATING = "Tactics rating", "전술 레이팅";
    pub TIMED = "Tactics, by time", "전술 (시간)";
    pub NO_PUZZLE = "There is no such puzzle", "그런 퍼즐이 없습니다";
    STREAK = "Streak {0}", "{0}연속";
    FIRST_PUZZLE = "It moves fast at first", "처음에는 크게 움직입니다";
    SOLVED = "Solved", "정답";
    HELPED = "Found with a hint", "힌트로 찾음";
    LATE = "Found after a miss", "틀린 뒤에 찾음";
    SHOWN = "The solution", "정답 수순";
    NOT_SOLVED = "not solved", "풀지 못함";
    CHANGE = "Your rating {0} ({1})", "내 레이팅 {0} ({1})";
    PUZZLE_RATING = "Puzzle rated {0}", "퍼즐 레이팅 {0}";
    MATES = "{0} mates in {1}.", "{0}이 {1}수 만에 메이트합니다.";
    WINS_PIECE = "{0} wins a {1}.", "{0}이 {1} 하나를 얻습니다.";
    WINS_MATERIAL = "{0} wins material.", "{0}이 기물 이득을 봅니다.";
    ONLY_WAY = "No other move is as good.", "이만큼 좋은 수는 없습니다.";
}

pub fn as_try(tactic: &Tactic, attempt: &Attempt) -> Try {
    Try { puzzle: tactic.id(), rating: tactic.rating, is_clean: attempt.is_clean() }
}

/// The form to show, if the puzzle counts. It changes at the first slip, or at the end.
pub fn form_now(tactic: &Tactic, attempt: &Attempt, is_over: bool) -> Option<Form> {
    let before = attempt.before.clone()?;
    Some(if is_over || attempt.is_settled || !attempt.is_clean() {
        before.after(&as_try(tactic, attempt))
    } else {
        before
    })
}

/// Draws a card at the top of `area`, and returns the rest.
pub fn draw_form(canvas: &mut Canvas, area: Rect, form: &Form) -> Rect {
    let look = canvas.look;
    let (card, rest) = layout::split_top(area, if area.height >= 28 { 10 } else { 6 });
    let inside = canvas.panel(card, &look.say(YOUR_RATING), look.theme.faint);
    let (figure, foot) = layout::split_bottom(layout::inset(inside, 1, 0), 1);
    lettering::headline(canvas, figure, &format::thousands(form.rating), look.theme.accent);
    let mark = |is_clean: &bool| {
        let (mark, style) =
            if *is_clean { (glyph::CHECK, look.theme.good) } else { (MISSED, look.theme.bad) };
        Span::styled(format!("{} ", look.glyph(mark)), style)
    };
    let streak = look.say(STREAK.with(&[&form.streak]));
    if form.tries == 0 {
        canvas.line(foot, Line::styled(look.say(FIRST_PUZZLE), look.theme.dim).centered());
    } else {
        let (marks, count) = layout::split_right(foot, format::width(&streak));
        let latest = form.recent.len().saturating_sub(usize::from(marks.width / 2));
        canvas.line(marks, Line::from_iter(form.recent[latest..].iter().map(mark)));
        canvas.line(count, Line::styled(streak, look.theme.strong));
    }
    rest
}

/// Those that the puzzle came with, or else those that its line shows. The most telling is first.
fn motifs(tactic: &Tactic, played: &[Move]) -> Vec<Motif> {
    let mut motifs: Vec<Motif> =
        tactic.themes.split_whitespace().filter_map(Motif::from_tag).collect();
    if motifs.is_empty() || played != tactic.solution() {
        motifs = motif::find(&tactic.position(), played);
    }
    // That it is a mate is said anyway, and how it came about says more.
    motifs.sort_by_key(|motif| (*motif == Motif::Mate, *motif));
    motifs.dedup();
    motifs
}

/// The idea, and what it brings.
pub fn reason(tactic: &Tactic, played: &[Move]) -> Text {
    let (start, idea) = (tactic.position(), motifs(tactic, played).first().map(|it| it.idea()));
    let end = played.iter().fold(start, |position, step| position.after(*step));
    let (side, gain) = (start.turn().name(), motif::gain(&start, played));
    let result = match motif::prize(&start, played) {
        _ if end.is_checkmate() => MATES.with(&[&side, &played.len().div_ceil(2)]),
        Some(role) if gain.abs_diff(role.points()) <= 1 => WINS_PIECE.with(&[&side, &role.name()]),
        _ if gain >= 2 => WINS_MATERIAL.with(&[&side]),
        _ => ONLY_WAY,
    };
    Text::join(&Vec::from_iter(idea.into_iter().chain([result])), " ")
}

pub fn outcome(
    tactic: &Tactic,
    played: &[Move],
    attempt: &Attempt,
    elapsed: Duration,
) -> Outcome<Details> {
    let (motifs, after) = (motifs(tactic, played), form_now(tactic, attempt, true));
    let names: Vec<Text> = motifs.iter().take(2).map(|motif| motif.name()).collect();
    let is_shown = attempt.help == Help::Solution;
    let (verdict, stars, title) = match attempt.help {
        Help::Solution => (Verdict::Lost, None, SHOWN),
        Help::Hint => (Verdict::Finished, Some(1), HELPED),
        Help::None if attempt.wrong_tries > 0 => (Verdict::Finished, Some(1), LATE),
        Help::None => (Verdict::Won, Some(3), SOLVED),
    };
    let mut headline = vec![title.clone()];
    headline.extend((!names.is_empty()).then(|| Text::join(&names, ", ")));
    let mut facts = vec![PUZZLE_RATING.with(&[&tactic.rating])];
    if is_shown || attempt.wrong_tries > 0 {
        facts.push(if is_shown { NOT_SOLVED } else { tries(attempt.wrong_tries) });
    }
    let change = attempt.before.as_ref().zip(after.as_ref()).map(|(before, after)| {
        let change = format!("{:+}", i32::from(after.rating) - i32::from(before.rating));
        let mut parts = vec![CHANGE.with(&[&format::thousands(after.rating), &change])];
        parts.extend((after.streak > 1).then(|| STREAK.with(&[&after.streak])));
        Text::join(&parts, ". ")
    });
    let line = Text::plain(line_label(tactic.position(), played));
    let facts = Text::join(&facts, ", ");
    Outcome {
        verdict,
        headline: Text::join(&headline, ": "),
        lines: change.into_iter().chain([reason(tactic, played), line, facts.clone()]).collect(),
        share: Text::join(&[title, facts], ", "),
        ranking: Some(if after.is_some() { RATED_RANKING } else { TIMED_RANKING }.to_owned()),
        score: match &after {
            _ if !attempt.is_clean() => Score::Unranked,
            Some(form) => Score::Points(form.rating.into()),
            None => Score::Milliseconds(elapsed.as_millis() as u64),
        },
        // A new rating is the prize where there is one.
        stars: if after.is_some() { None } else { stars },
        details: Details {
            tactic: after.map(|_| as_try(tactic, attempt)),
            puzzle: (motifs.contains(&Motif::Mate) && !is_shown)
                .then(|| tactic.position().fen().split(' ').take(1).collect()),
            ..Details::default()
        },
        next: NEXT_PUZZLE,
    }
}
