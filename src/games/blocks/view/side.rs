//! What stands beside the board: the score, the hand, the level and the tools.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{digits, tile};
use crate::games::blocks::rules::State;
use crate::games::blocks::rules::moves::Placement;
use crate::games::blocks::rules::piece::HAND_SIZE;
use crate::games::blocks::rules::rewards::{self, POINTS_PER_LEVEL, TOP_LEVEL, Tool};
use crate::games::blocks::screen::{self, SLOT, TOOL, actions};
use crate::screen::context::Context;
use crate::text::format::thousands;
use crate::text::{Text, format, texts};
use crate::ui::canvas::Canvas;
use crate::ui::glyph::{self, Glyph};
use crate::ui::layout;
use crate::ui::theme::Hue;

pub const SCORE_ROWS: u16 = digits::HEIGHT + 3;
pub const TOOL_ROWS: u16 = 3;
/// The widest label, and the columns between a label and its meter.
const LABEL_WIDTH: u16 = 18;

const HELD: Glyph = Glyph::new("●", "*");
const NOT_HELD: Glyph = Glyph::new("○", ".");

texts! {
    pub SCORE = "Score", "점수";
    BEST = "Best {0}", "최고 {0}";
    NEW_BEST = "New best!", "신기록!";
    LINES = "{0} {0|line|lines} +{1}", "{0}줄 +{1}";
    STREAK = "{0} in a row +{1}", "{0}콤보 +{1}";
    EMPTIED = "Empty board! +{0}", "올 클리어! +{0}";
    LEVEL = "Level {0}", "레벨 {0}";
}

pub fn draw_score(canvas: &mut Canvas, area: Rect, state: &State, best: Option<u64>) {
    let (look, theme) = (canvas.look, canvas.look.theme);
    canvas.line(area, look.span(SCORE, theme.dim));
    if let Some(best) = best {
        let record = match state.score > best {
            true => look.span(NEW_BEST, theme.good.bold()),
            false => look.span(BEST.with(&[&thousands(best)]), theme.dim),
        };
        canvas.line(area, Line::from(record).right_aligned());
    }
    let (number, news) = layout::split_top(layout::split_top(area, 1).1, digits::HEIGHT);
    let end = digits::draw(canvas, number, state.score, theme.accent);

    let Some(gain) = state.gain else { return };
    canvas.put(end + 2, number.y + 1, &format!("+{}", gain.points()), theme.good.bold());
    let lines = LINES.with(&[&gain.lines.count(), &gain.line_points()]);
    let streak = STREAK.with(&[&gain.streak, &gain.streak_bonus()]);
    let parts = [(lines, gain.line_points()), (streak, gain.streak_bonus())];
    let earned = parts.into_iter().filter(|(_, points)| *points > 0).map(|(text, _)| text);
    let earned = Text::join(&Vec::from_iter(earned), look.glyph(glyph::SEPARATOR));
    canvas.line(news, look.span(earned, theme.good));
    if gain.emptied {
        let emptied = EMPTIED.with(&[&gain.empty_bonus()]);
        canvas.line(layout::row(news, 1), look.span(emptied, theme.accent));
    }
}

pub fn draw_hand(
    canvas: &mut Canvas,
    area: Rect,
    state: &State,
    held: Option<Placement>,
    scale: u16,
    cx: &Context,
) {
    let theme = canvas.look.theme;
    let width = area.width / HAND_SIZE as u16;
    for (slot, binding) in (0..).zip(&actions::PICK) {
        let frame = Rect { x: area.x + u16::from(slot) * width, width, ..area };
        let held = held.filter(|held| held.slot == slot);
        let piece = state.piece(slot, held.map_or(0, |held| held.turns));
        let key = cx.key_label(binding);
        let (title, border) = match (held, piece) {
            (Some(_), _) => (format!("{} {key}", canvas.look.glyph(glyph::POINTER)), theme.accent),
            (None, Ok(_)) => (key, theme.faint),
            (None, Err(_)) => (String::new(), theme.faint),
        };
        let inside = canvas.panel(frame, &title, border);
        if let Ok(piece) = piece {
            tile::draw_piece(canvas, inside, piece, state.board.room_for(piece.shape) != 0, scale);
            canvas.spot(frame, SLOT, slot.into());
        }
    }
}

/// The level and the tools, each with how far off the next one is.
pub fn draw_tools(canvas: &mut Canvas, area: Rect, state: &State, cx: &Context) {
    let (look, theme) = (canvas.look, canvas.look.theme);
    for (row, tool) in area.rows().zip(Tool::ALL) {
        let (binding, name) = match tool {
            Tool::Rotate => (&actions::ROTATE, screen::ROTATE),
            Tool::Refresh => (&actions::REFRESH, screen::REFRESH),
        };
        let stock = state.stock(tool);
        let style = if stock > 0 { theme.strong } else { theme.dim };
        let label = Line::from(vec![
            Span::styled(format!("{} ", cx.key_label(binding)), theme.accent),
            Span::styled(format::pad(&look.say(name), 8), style),
            Span::styled(look.glyph(HELD).repeat(stock as usize), theme.good),
            Span::styled(look.glyph(NOT_HELD).repeat((tool.cap() - stock) as usize), theme.dim),
        ]);
        let lines = if stock == tool.cap() { tool.price() } else { state.lines % tool.price() };
        draw_gauge(canvas, row, label, (lines.into(), tool.price().into()), theme.good);
        canvas.spot(row, TOOL, tool as usize);
    }
    let level = rewards::level(state.score);
    let points = if level == TOP_LEVEL { POINTS_PER_LEVEL } else { state.score % POINTS_PER_LEVEL };
    let label = Line::from(vec![Span::raw("  "), look.span(LEVEL.with(&[&level]), theme.dim)]);
    let row = layout::row(area, TOOL_ROWS - 1);
    draw_gauge(canvas, row, label, (points, POINTS_PER_LEVEL), theme.ink(Hue::Blue));
}

fn draw_gauge(
    canvas: &mut Canvas,
    row: Rect,
    label: Line,
    (part, whole): (u64, u64),
    style: Style,
) {
    let (label_area, meter) = layout::split_left(row, LABEL_WIDTH);
    canvas.line_shortened(label_area, label);
    canvas.meter(meter, part, whole, style);
}
