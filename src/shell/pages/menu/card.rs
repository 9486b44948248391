//! What the menu says of the selected entry, and the buttons of a game.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::view::title_style;
use super::{Item, Menu};
use crate::shell::games::GAMES;
use crate::text::{Text, texts};
use crate::ui::canvas::Canvas;
use crate::ui::{Look, buttons, glyph, layout};

texts! {
    CLUB = "Play with friends, and compare your dailies", "친구와 겨루고 오늘의 도전 순위 보기";
    CALENDAR = "Every day's dailies, the missed ones too", "날마다 열리는 도전, 놓친 날의 것까지";
    LANTERNS = "Each day of your streak lights a lantern", "연속으로 도전한 날마다 등이 하나씩 켜집니다";
    SAVES = "Go on with any game, or watch it again", "하던 게임 이어 하기, 지난 게임 다시 보기";
    UNFINISHED = "{0} unfinished", "진행 중인 게임 {0}개";
    RECORDS = "Top tens, statistics and achievements", "순위, 통계, 업적";
    SETTINGS = "Language, colours, sound and keys", "언어, 색, 소리, 키";
    QUIT = "Every game is saved as you play", "모든 게임은 하는 동안 저장됩니다";
}

pub fn draw(menu: &Menu, canvas: &mut Canvas, area: Rect) {
    let look = canvas.look;
    let labels: Vec<String> =
        menu.buttons().iter().map(|(label, _)| look.say(label).into_owned()).collect();
    let lines = match menu.shown_game() {
        Some(game) => of_game(menu, game, look),
        None => of_other(menu, look),
    };
    // The buttons stay on one row from game to game.
    let (text, rest) = layout::split_top(layout::centered(area, area.width, 6), 3);
    for (row, line) in text.rows().rev().zip(lines.into_iter().rev()) {
        canvas.line_shortened(row, line.centered());
    }
    let is_tight = buttons::rows(&labels, area.width) > 1;
    buttons::draw(canvas, layout::split_top(rest, u16::from(!is_tight)).1, &labels, menu.button);
}

fn of_game(menu: &Menu, game: usize, look: &Look) -> Vec<Line<'static>> {
    let overview = menu.overview.as_ref().map(|overview| &overview.games[game]);
    let save = overview.and_then(|game| game.latest.as_ref());
    let info = GAMES[game].info();
    let heading =
        if matches!(menu.item(), Item::Continue(_)) { &info.title } else { &info.tagline };
    let summary = save.map(|save| Text::join(&save.summary(), look.glyph(glyph::SEPARATOR)));
    let standing = overview.map(|game| look.span(&game.standing, look.theme.dim));
    let lines = [
        Some(look.span(heading, title_style(game, look))),
        summary.map(|summary| look.span(summary, look.theme.strong)),
        Some(standing.unwrap_or_default()),
    ];
    lines.into_iter().flatten().map(Line::from).collect()
}

fn of_other(menu: &Menu, look: &Look) -> Vec<Line<'static>> {
    let unfinished =
        menu.overview.as_ref().map(|overview| UNFINISHED.with(&[&overview.unfinished]));
    let (what, more) = match menu.item() {
        Item::Club => (CLUB, None),
        Item::Calendar => (CALENDAR, Some(LANTERNS)),
        Item::Saves => (SAVES, unfinished),
        Item::Records => (RECORDS, None),
        Item::Settings => (SETTINGS, None),
        _ => (QUIT, None),
    };
    let more = more.map(|more| look.span(more, look.theme.dim));
    std::iter::once::<Span>(look.span(what, look.theme.strong))
        .chain(more)
        .map(Line::from)
        .collect()
}

/// The selected game's latest save, or a sample of the game.
pub fn draw_preview(menu: &Menu, canvas: &mut Canvas, area: Rect) {
    let (Some(game), Some(overview)) = (menu.shown_game(), &menu.overview) else { return };
    canvas.clipped(area, |canvas| match &overview.games[game].latest {
        Some(save) => save.game.draw_preview(canvas, area),
        None => GAMES[game].draw_sample(canvas, area),
    });
}
