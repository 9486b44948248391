//! The card that says how to play, on the first visit to a game.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::contract::Info;
use crate::shell::pages::help::{HOW_TO_PLAY, bullet_lines};
use crate::text::texts;
use crate::ui::canvas::Canvas;
use crate::ui::layout;

const WIDTH: u16 = 76;

texts! { ANY_KEY = "Press any key to start", "아무 키나 누르면 시작합니다"; }

pub fn draw(canvas: &mut Canvas, area: Rect, info: &Info) {
    let look = canvas.look;
    let mut lines = bullet_lines(info.how_to_play, WIDTH - 4, look);
    lines.extend([Line::default(), Line::from(look.span(ANY_KEY, look.theme.accent)).centered()]);
    let height = lines.len() as u16 + 2;
    let card = layout::centered(layout::split_bottom(area, height).1, WIDTH, height);
    let inside = layout::inset(canvas.panel(card, &look.say(HOW_TO_PLAY), look.theme.accent), 1, 0);
    for (row, line) in (0..).zip(lines) {
        canvas.line(layout::row(inside, row), line);
    }
    canvas.traces.caret = None;
}
