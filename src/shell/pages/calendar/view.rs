//! Draws a month of dailies, and beside it the games of one day.

use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Calendar, DAY, FIRST_DAY, MONTH};
use crate::shell::games::{GAMES, IDS};
use crate::shell::play::dailies::Daily;
use crate::text::{Text, texts};
use crate::ui::canvas::Canvas;
use crate::ui::list::ROW;
use crate::ui::pixels::lettering;
use crate::ui::theme::Hue;
use crate::ui::{glyph, layout};

const PANEL_WIDTH: u16 = 27;
const WEEKDAYS: [Text; 7] = [
    Text::new("Sun", "일"),
    Text::new("Mon", "월"),
    Text::new("Tue", "화"),
    Text::new("Wed", "수"),
    Text::new("Thu", "목"),
    Text::new("Fri", "금"),
    Text::new("Sat", "토"),
];
const MONTHS: [Text; 12] = [
    Text::new("January", "1월"),
    Text::new("February", "2월"),
    Text::new("March", "3월"),
    Text::new("April", "4월"),
    Text::new("May", "5월"),
    Text::new("June", "6월"),
    Text::new("July", "7월"),
    Text::new("August", "8월"),
    Text::new("September", "9월"),
    Text::new("October", "10월"),
    Text::new("November", "11월"),
    Text::new("December", "12월"),
];

texts! {
    MONTH_NAME = "{0} {1}", "{1}년 {0}";
    DAY_NAME = "{1} {0}", "{0} {1}일";
    TODAY = "Today", "오늘";
    COUNTS = "Finish any one of them to keep your streak.", "하나만 끝내도 연속 기록이 이어집니다.";
    KEPT = "Today counts for your streak.", "오늘도 연속 기록을 이었습니다.";
    LATE = "A daily begun after its day counts for neither the streak nor the club.",
        "날이 지나서 시작한 도전은 연속 기록과 동호회 순위에 들지 않습니다.";
}

pub fn draw(calendar: &mut Calendar, canvas: &mut Canvas, area: Rect) {
    let page = layout::inset(layout::centered(area, 150, 48), 1, 0);
    let (month, panel) = layout::split_right(page, PANEL_WIDTH);
    let (heading, days) = layout::split_top(month, 3);
    let first = calendar.day.first_of_month();
    let skipped = first.weekday().to_sunday_zero_offset() as u16;
    let weeks = (skipped + first.days_in_month() as u16).div_ceil(7);
    let (width, height) = (days.width / 7, days.height / weeks);
    draw_heading(calendar, canvas, Rect { width: 7 * width - 1, ..heading }, width);
    let dates = std::iter::successors(Some(first), |date| date.tomorrow().ok());
    for (place, date) in (skipped..).zip(dates.take(first.days_in_month() as usize)) {
        let (x, y) = (days.x + place % 7 * width, days.y + place / 7 * height);
        draw_day(calendar, canvas, Rect::new(x, y, width - 1, height - 1), date);
    }
    let panel = layout::split_top(panel, 1).1;
    draw_games(calendar, canvas, Rect { height: panel.height.min(22), ..panel });
}

fn draw_heading(calendar: &Calendar, canvas: &mut Canvas, area: Rect, day_width: u16) {
    let (look, day) = (canvas.look, calendar.day);
    let name = MONTH_NAME.with(&[&month_of(day), &day.year().to_string()]);
    let title = layout::centered(layout::row(area, 1), 26, 1);
    canvas.line(title, Line::from(look.span(name, look.theme.strong)).centered());
    let arrows = [
        (day.first_of_month() > FIRST_DAY, layout::split_left(title, 3).0, glyph::PREVIOUS),
        (day.last_of_month() < calendar.today, layout::split_right(title, 3).1, glyph::POINTER),
    ];
    for (index, (leads_on, place, arrow)) in arrows.into_iter().enumerate() {
        if leads_on {
            canvas.line(place, Line::styled(look.glyph(arrow), look.theme.accent).centered());
            canvas.spot(place, MONTH, index);
        }
    }
    for (column, weekday) in (0..).zip(WEEKDAYS) {
        let place = Rect::new(area.x + column * day_width, area.y + 2, day_width - 1, 1);
        canvas.line(place, Line::from(look.span(weekday, look.theme.dim)).centered());
    }
}

/// A day that counts for the streak is lit.
fn draw_day(calendar: &Calendar, canvas: &mut Canvas, area: Rect, date: Date) {
    let (look, number) = (canvas.look, date.day().to_string());
    let (upper, lower) = layout::split_bottom(area, if area.height > 5 { 2 } else { 1 });
    if date > calendar.today {
        let place = layout::centered(upper, upper.width, 1);
        return canvas.line(place, Line::styled(number, look.theme.dim).centered());
    }
    let dailies = IDS.map(|game| calendar.dailies.of(game, date));
    let is_lit = dailies.contains(&Daily::Done);
    canvas.fill(area, look.theme.surface);
    let figure = if upper.height > 3 { layout::split_top(upper, 1).1 } else { upper };
    lettering::headline(
        canvas,
        Rect { height: figure.height.min(4), ..figure },
        &number,
        look.theme.dim,
    );
    let gap = if area.width >= 11 { " " } else { "" };
    let marks = dailies.iter().flat_map(|daily| [Span::raw(gap), daily.mark(look)]).skip(1);
    canvas.line(lower, Line::from_iter(marks).centered());
    if date == calendar.day {
        canvas.restyle(
            area,
            if calendar.games.is_none() { look.theme.cursor } else { look.theme.fill(Hue::Grey) },
        );
    } else if is_lit {
        canvas.restyle(area, look.theme.tint(Hue::Green));
    }
    canvas.spot(area, DAY, date.day() as usize);
}

fn draw_games(calendar: &mut Calendar, canvas: &mut Canvas, area: Rect) {
    let (look, day) = (canvas.look, calendar.day);
    let name = DAY_NAME.with(&[&month_of(day), &day.day().to_string()]);
    let is_kept = IDS.iter().any(|game| calendar.dailies.of(game, day) == Daily::Done);
    let today = (TODAY, if is_kept { KEPT } else { COUNTS });
    let (name, note) = if day == calendar.today { today } else { (name, LATE) };
    let inside = canvas.panel(area, &look.say(name), look.theme.faint);
    let (rows, rest) = layout::split_top(layout::split_top(inside, 1).1, GAMES.len() as u16);
    let draw_row = |canvas: &mut Canvas, row: Rect, game: usize| {
        canvas.line(row, look.say(&GAMES[game].info().title).into_owned());
        canvas
            .line(row, Line::from(calendar.dailies.of(IDS[game], day).mark(look)).right_aligned());
    };
    if let Some(games) = &mut calendar.games {
        games.draw(canvas, rows, GAMES.len(), draw_row);
    } else {
        for (game, row) in rows.rows().enumerate() {
            draw_row(canvas, layout::inset(row, 2, 0), game);
            canvas.spot(row, ROW, game);
        }
    }
    let (text, legend) = layout::split_bottom(layout::inset(layout::split_top(rest, 1).1, 2, 0), 4);
    canvas.paragraph(text, &look.say(note), look.theme.dim);
    for (row, daily) in legend.rows().zip([Daily::Done, Daily::Late, Daily::Begun, Daily::Open]) {
        let words = look.span(daily.in_words(), look.theme.dim);
        canvas.line(row, Line::from(vec![daily.mark(look), Span::raw(" "), words]));
    }
}

fn month_of(day: Date) -> Text {
    MONTHS[day.month() as usize - 1].clone()
}
