//! Draws the menu: the title, the list, and a picture of the selected game.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::overview::{Daily, GameOverview};
use super::{Item, Menu};
use crate::shell::games::GAMES;
use crate::shell::play::library::DAILY;
use crate::text::{Text, texts};
use crate::ui::canvas::Canvas;
use crate::ui::glyph::{self, Glyph};
use crate::ui::theme::Hue;
use crate::ui::{Look, buttons, layout};

const LIST_WIDTH: u16 = 27;
const LOGO: [Glyph; 3] = [
    Glyph::new("█▄ ▄█ ▄▀▄ █▀▄ ▄▀▄ █▄ █ ▄▀▀", r"|\/|  /\  |\   /\  |\ | /``"),
    Glyph::new("█ ▀ █ █▀█ █ █ █▀█ █ ▀█ █ █", r"|  | /--\ |/  /--\ | \| \_T"),
    Glyph::new("▀   ▀ ▀ ▀ ▀▀  ▀ ▀ ▀  ▀  ▀▀", r"                           "),
];
const GAME_HUES: [Hue; 5] = [Hue::Orange, Hue::Cyan, Hue::Purple, Hue::Red, Hue::Green];
const DAILY_OPEN: Glyph = Glyph::new("○", "o");
const DAILY_BEGUN: Glyph = Glyph::new("◐", "~");

texts! {
    MOTTO = "마당: a yard for play", "다섯 가지 놀이가 있는 마당";
    TODAY = "Dailies", "오늘의 도전";
    DAILIES = "Today's dailies", "오늘의 도전";
    NOT_PLAYED = "not played yet", "아직 안 함";
    BEGUN = "begun", "진행 중";
    DONE = "done, streak {0}", "완료, {0}일 연속";
    STREAK = "Streak: {0} {0|day|days}", "{0}일 연속 도전 중";
    NO_STREAK = "A new daily every day", "매일 새 도전이 열립니다";
}

pub fn draw(menu: &mut Menu, canvas: &mut Canvas, area: Rect, has_bad_settings: bool) {
    let page = layout::centered(area, area.width.min(132), area.height.min(36));
    let (left, right) = layout::split_left(page, LIST_WIDTH + 2);
    let (logo, rest) = layout::split_top(layout::split_top(layout::inset(left, 1, 0), 1).1, 6);
    let (list, today) = layout::split_bottom(rest, 3);
    draw_logo(canvas, logo);
    let over_marks = Line::from(canvas.look.span(DAILY, canvas.look.theme.dim)).right_aligned();
    canvas.line(layout::inset(layout::row(logo, 5), 1, 0), over_marks);
    draw_list(menu, canvas, list, has_bad_settings);
    draw_today(menu, canvas, today);
    match menu.shown_game() {
        Some(game) => draw_card(menu, canvas, right, game),
        None => draw_dailies(menu, canvas, right),
    }
}

fn draw_logo(canvas: &mut Canvas, area: Rect) {
    let look = canvas.look;
    for (row, art) in area.rows().zip(LOGO) {
        canvas.line(row, Line::styled(look.glyph(art), look.theme.accent).centered());
    }
    canvas.line(layout::row(area, 3), Line::from(look.span(MOTTO, look.theme.dim)).centered());
}

fn draw_list(menu: &mut Menu, canvas: &mut Canvas, area: Rect, has_bad_settings: bool) {
    let (look, items) = (canvas.look, menu.items());
    let labels: Vec<Text> = items.iter().map(|item| menu.label(*item)).collect();
    let overview = menu.overview.as_ref();
    menu.list.draw(canvas, area, items.len(), |canvas, row, index| {
        let style = match items[index] {
            Item::Continue(_) => look.theme.strong,
            Item::Game(game) => title_style(game, look),
            _ => look.theme.dim,
        };
        canvas.line(row, look.span(&labels[index], style));
        let badge = match (items[index], overview) {
            (Item::Game(game), Some(overview)) => daily_mark(&overview.games[game], look),
            (Item::Saves, Some(overview)) if overview.damaged > 0 => {
                Span::styled("!", look.theme.bad)
            }
            (Item::Saves, Some(overview)) if overview.unfinished > 0 => {
                Span::styled(overview.unfinished.to_string(), look.theme.dim)
            }
            (Item::Settings, _) if has_bad_settings => Span::styled("!", look.theme.bad),
            _ => Span::default(),
        };
        canvas.line(row, Line::from(badge).right_aligned());
    });
}

fn daily_mark(game: &GameOverview, look: &Look) -> Span<'static> {
    match game.daily {
        Daily::Open => Span::styled(look.glyph(DAILY_OPEN), look.theme.dim),
        Daily::Begun => Span::styled(look.glyph(DAILY_BEGUN), look.theme.accent),
        Daily::Done => Span::styled(look.glyph(glyph::CHECK), look.theme.good),
    }
}

fn draw_today(menu: &Menu, canvas: &mut Canvas, area: Rect) {
    let (look, area) = (canvas.look, layout::inset(area, 2, 0));
    let Some(overview) = &menu.overview else { return };
    let mut today = Line::from(look.span(TODAY, look.theme.strong));
    today.extend(overview.games.iter().flat_map(|game| [Span::raw(" "), daily_mark(game, look)]));
    canvas.line(area, today);
    let streak = if overview.streak > 0 { STREAK.with(&[&overview.streak]) } else { NO_STREAK };
    canvas.line(layout::row(area, 1), look.span(streak, look.theme.dim));
}

/// The card for the items that are no game.
fn draw_dailies(menu: &Menu, canvas: &mut Canvas, area: Rect) {
    let look = canvas.look;
    let inside = canvas.panel(area, &look.say(DAILIES), look.theme.faint);
    let mut free = layout::centered(inside, 46, GAMES.len() as u16 * 3);
    for (index, game) in menu.overview.iter().flat_map(|overview| overview.games.iter().enumerate())
    {
        let state = match game.daily {
            Daily::Open => NOT_PLAYED,
            Daily::Begun => BEGUN,
            Daily::Done => DONE.with(&[&game.streak]),
        };
        let state =
            Line::from(vec![Span::raw(look.say(state)), Span::raw(" "), daily_mark(game, look)]);
        canvas.line(free, look.span(&GAMES[index].info().title, title_style(index, look)));
        canvas.line(free, state.right_aligned());
        canvas.line(layout::row(free, 1), look.span(&game.standing, look.theme.dim));
        free = layout::split_top(free, 3).1;
    }
}

fn title_style(game: usize, look: &Look) -> Style {
    look.theme.ink(GAME_HUES[game % GAME_HUES.len()]).bold()
}

fn draw_card(menu: &Menu, canvas: &mut Canvas, area: Rect, index: usize) {
    let (look, kind) = (canvas.look, GAMES[index]);
    let overview = menu.overview.as_ref().map(|overview| &overview.games[index]);
    let save = overview.and_then(|game| game.latest.as_ref());
    let inside = canvas.panel(area, &look.say(&kind.info().title), look.theme.faint);
    let (tagline, rest) = layout::split_top(inside, 2);
    let (picture, facts) = layout::split_bottom(rest, 6);
    canvas.line(tagline, Line::from(look.span(&kind.info().tagline, look.theme.dim)).centered());
    canvas.clipped(picture, |canvas| match save {
        Some(save) => save.game.draw_preview(canvas, picture),
        None => kind.draw_sample(canvas, picture),
    });
    if let Some(save) = save {
        let summary = Text::join(&save.summary(), look.glyph(glyph::SEPARATOR));
        canvas.line_shortened(
            layout::row(facts, 1),
            Line::from(look.span(summary, look.theme.strong)).centered(),
        );
    }
    if let Some(game) = overview {
        canvas.line(
            layout::row(facts, 2),
            Line::from(look.span(&game.standing, look.theme.dim)).centered(),
        );
    }
    let labels: Vec<String> =
        menu.buttons().iter().map(|(label, _)| look.say(label).into_owned()).collect();
    buttons::draw(canvas, layout::split_top(facts, 4).1, &labels, menu.button);
}
