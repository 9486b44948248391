//! One game's records: a top ten, statistics and two small charts.

use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::shell::erased::Kind;
use crate::shell::score;
use crate::store::records::{GameResult, Records, Score, Verdict};
use crate::store::save::Marks;
use crate::text::{Text, format, texts};
use crate::ui::canvas::Canvas;
use crate::ui::glyph::Glyph;
use crate::ui::layout;
use crate::ui::theme::Hue;

const TOP_TEN_WIDTH: u16 = 42;

const FLOOR: Glyph = Glyph::new("▔", "-");

texts! {
    NOTHING = "Finish a game and it shows here", "게임을 끝내면 여기에 기록됩니다";
    TOP_TEN = "Top ten", "순위";
    STATISTICS = "Statistics", "통계";
    PLAYED = "Games finished", "끝낸 게임";
    WON = "Won", "승리";
    DRAWN = "Drawn", "무승부";
    LOST = "Lost", "패배";
    TIME = "Time played", "플레이 시간";
    DAILIES = "Dailies", "오늘의 도전";
    STREAK = "Daily streak", "연속 도전";
    RECENT = "Latest results", "최근 결과";
    BY_DAY = "Games a day, last {0} days", "최근 {0}일간 일별 게임 수";
    LEGEND = "? with hints  < with undo  @ autoplay", "? 힌트 사용  < 되돌리기  @ 자동";
}

/// The game's top tens, the one played last first.
pub fn rankings<'a>(records: &'a Records, game: &'a str) -> Vec<&'a str> {
    let mut rankings = Vec::new();
    for result in records.results.iter().rev().filter(|result| result.game == game) {
        if !rankings.contains(&result.ranking.as_str()) {
            rankings.push(result.ranking.as_str());
        }
    }
    rankings
}

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    kind: &dyn Kind,
    ranking: usize,
    records: &Records,
    today: Date,
) {
    let (look, game) = (canvas.look, kind.info().id);
    let rankings = rankings(records, game);
    let (left, right) = layout::split_left(area, TOP_TEN_WIDTH);
    let title = match rankings.get(ranking) {
        Some(name) if rankings.len() > 1 => {
            format!("{} ({}/{})", look.say(kind.ranking_title(name)), ranking + 1, rankings.len())
        }
        Some(name) => look.say(kind.ranking_title(name)).into_owned(),
        None => look.say(TOP_TEN).into_owned(),
    };
    let ranking = rankings.get(ranking).copied().unwrap_or_default();
    let inside = layout::inset(canvas.panel(left, &title, look.theme.faint), 1, 0);
    let results: Vec<&GameResult> = records.results_of(game).collect();
    let (best, of_ranking) =
        (records.top_ten(game, ranking), results.iter().filter(|result| result.ranking == ranking));
    if best.is_empty() {
        draw_results(
            canvas,
            inside,
            &Vec::from_iter(of_ranking.clone().rev().take(10).copied()),
            false,
        );
    } else {
        draw_results(canvas, inside, &best, true);
    }

    let inside = layout::inset(canvas.panel(right, &look.say(STATISTICS), look.theme.faint), 1, 0);
    let charts = draw_totals(canvas, inside, &results, records.streak(Some(game), today));
    if results.is_empty() {
        return;
    }
    let (upper, lower) = layout::split_top(charts, charts.height / 2);
    let bars = usize::from(inside.width / 2);
    let scores: Vec<u64> = of_ranking.map(|result| height(result)).collect();
    draw_chart(canvas, upper, RECENT, &scores[scores.len().saturating_sub(bars)..], Hue::Cyan);
    let days = std::iter::successors(Some(today), |day| day.yesterday().ok()).take(bars);
    let mut counts: Vec<u64> =
        days.map(|day| results.iter().filter(|result| result.date == day).count() as u64).collect();
    counts.reverse();
    draw_chart(canvas, lower, BY_DAY.with(&[&bars]), &counts, Hue::Green);
}

/// The best, or the latest where none has a rank.
fn draw_results(canvas: &mut Canvas, area: Rect, results: &[&GameResult], are_ranked: bool) {
    let look = canvas.look;
    if results.is_empty() {
        return canvas
            .line(layout::row(area, 2), Line::from(look.span(NOTHING, look.theme.dim)).centered());
    }
    let spacing = if area.height >= 23 { 2 } else { 1 };
    for (place, result) in (0..).zip(results) {
        let (rank, rest) = layout::split_left(layout::row(area, 1 + place * spacing), 4);
        let (score, rest) = layout::split_left(rest, 14);
        let style = if place == 0 && are_ranked { look.theme.accent } else { look.theme.strong };
        if are_ranked {
            canvas.line(rank, Line::styled(format!("{:>2}.", place + 1), look.theme.dim));
        }
        canvas.line_shortened(score, Line::from(look.span(shown(result), style)).right_aligned());
        canvas.line(rest, format!(" {}", signs(result.marks)));
        canvas.line(rest, Line::styled(result.date.to_string(), look.theme.dim).right_aligned());
    }
    if results.iter().any(|result| !signs(result.marks).is_empty()) {
        canvas.line(layout::split_bottom(area, 1).1, look.span(LEGEND, look.theme.dim));
    }
}

/// Returns the area below.
fn draw_totals(canvas: &mut Canvas, area: Rect, results: &[&GameResult], streak: usize) -> Rect {
    let look = canvas.look;
    let count = |wanted: &dyn Fn(&GameResult) -> bool| {
        results.iter().filter(|result| wanted(result)).count()
    };
    let time = results.iter().fold(0_u64, |sum, result| sum.saturating_add(result.elapsed_ms));
    let mut rows = vec![(PLAYED, results.len().to_string())];
    for (label, verdict) in [(WON, Verdict::Won), (DRAWN, Verdict::Drawn), (LOST, Verdict::Lost)] {
        let games = count(&|result| result.verdict == verdict);
        rows.extend(
            (games > 0).then(|| (label, format!("{games} ({}%)", games * 100 / results.len()))),
        );
    }
    rows.push((TIME, format::clock(Duration::from_millis(time))));
    rows.push((DAILIES, count(&|result| result.daily.is_some()).to_string()));
    rows.push((STREAK, streak.to_string()));
    for (row, (label, value)) in area.rows().zip(&rows) {
        canvas.line(row, look.span(label, look.theme.dim));
        canvas.line(row, Line::styled(value.as_str(), look.theme.strong).right_aligned());
    }
    layout::split_top(area, rows.len() as u16).1
}

fn draw_chart(canvas: &mut Canvas, area: Rect, title: Text, values: &[u64], hue: Hue) {
    let look = canvas.look;
    let (heading, bars) = layout::split_top(area, 2);
    canvas.line(layout::row(heading, 1), look.span(title, look.theme.dim));
    let (bars, floor) = layout::split_bottom(bars, 1);
    canvas
        .line(floor, Line::styled(look.glyph(FLOOR).repeat(floor.width.into()), look.theme.faint));
    let tallest = values.iter().copied().max().unwrap_or(0);
    for (column, &value) in bars.columns().step_by(2).zip(values).filter(|(_, value)| **value > 0) {
        canvas.bar(column, value, tallest, look.theme.ink(hue).not_dim());
    }
}

fn height(result: &GameResult) -> u64 {
    match result.score {
        Score::Points(value)
        | Score::Percent(value)
        | Score::Milliseconds(value)
        | Score::Moves(value) => value,
        Score::Unranked => 1,
    }
}

fn shown(result: &GameResult) -> Text {
    match result.score {
        _ if result.verdict == Verdict::Lost => LOST,
        _ if result.verdict == Verdict::Drawn => DRAWN,
        Score::Unranked if result.verdict == Verdict::Won => WON,
        other => score::shown(other),
    }
}

fn signs(marks: Marks) -> String {
    let signs = [(marks.hints > 0, '?'), (marks.undo, '<'), (marks.autoplay, '@')];
    signs.into_iter().filter_map(|(is_set, sign)| is_set.then_some(sign)).collect()
}
