//! The card that says how to play, on the first visit to a game.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::shell::pages::help::{HOW_TO_PLAY, bullet_lines};
use crate::shell::play::aside::Aside;
use crate::text::{Text, texts};
use crate::ui::canvas::Canvas;
use crate::ui::layout;

texts! { ANY_KEY = "Press any key to start", "아무 키나 누르면 시작"; }

/// Shows as many whole sentences as fit; the help page has them all.
pub fn draw(canvas: &mut Canvas, area: Rect, sentences: &[Text]) {
    let (look, aside) = (canvas.look, Aside::find(canvas, area));
    let (width, height) = aside.size();
    let first = |count| bullet_lines(&sentences[..count], width.saturating_sub(2), look);
    let mut choices = (0..=sentences.len()).rev().map(first);
    let lines = choices.find(|lines| lines.len() < height.into()).unwrap_or_default();
    let frame = aside.make_room(canvas, lines.len() as u16 + 2);
    let inside = canvas.panel(frame, &look.say(HOW_TO_PLAY), look.theme.accent);
    let (text, prompt) = layout::split_bottom(layout::inset(inside, 1, 0), 1);
    for (row, line) in text.rows().zip(lines) {
        canvas.line(row, line);
    }
    canvas.line(prompt, Line::from(look.span(ANY_KEY, look.theme.accent)).centered());
    canvas.traces.caret = None;
}
