//! The line above or below the board: a player's name, captures and clock.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::draw_token;
use super::palette::{self, Wash};
use crate::games::chess::rules::{Color, Piece, Role, Sheet, Square};
use crate::text::{Text, format};
use crate::ui::canvas::{Canvas, line_width};
use crate::ui::theme::Hue;
use crate::ui::{Look, glyph, layout};

/// Below this a clock shows tenths.
const HURRY: Duration = Duration::from_secs(10);

pub struct Player {
    pub side: Color,
    pub name: Text,
    pub time: Option<Duration>,
    pub is_to_move: bool,
}

impl Player {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, sheet: &Sheet, shown: usize) {
        let look = canvas.look;
        let badge = Wash::Plain.color(Square::new(1, 0), look);
        canvas.fill(layout::split_left(area, 3).0, Style::new().bg(badge));
        draw_token(canvas, area.x + 1, area.y, Piece { color: self.side, role: Role::King });
        let mut right = Line::from(self.captures(sheet, shown, look)).right_aligned();
        right.extend(self.time.map(|time| self.clock(time, look)));
        let (name, rest) = layout::split_right(layout::split_left(area, 4).1, line_width(&right));
        let style = if self.is_to_move { look.theme.accent } else { look.theme.base };
        let pointer = if self.is_to_move { look.glyph(glyph::PREVIOUS) } else { "" };
        canvas.line_shortened(
            name,
            Line::styled(format!("{} {pointer}", look.say(&self.name)).trim_end(), style),
        );
        canvas.line_shortened(rest, right);
    }

    fn captures(&self, sheet: &Sheet, shown: usize, look: &Look) -> Span<'static> {
        let group = |same: &[Role]| {
            let symbol = palette::symbol(Piece { color: !self.side, role: same[0] }, look);
            if same.len() > 2 {
                format!("{symbol}{}", same.len())
            } else {
                symbol.repeat(same.len())
            }
        };
        let taken: String =
            sheet.captures(self.side, shown).chunk_by(Role::eq).map(group).collect();
        let position = sheet.position(shown);
        let lead = position.points(self.side) - position.points(!self.side);
        let lead = if lead > 0 { format!(" +{lead}") } else { String::new() };
        Span::styled(format!(" {taken}{lead} "), look.theme.dim)
    }

    fn clock(&self, time: Duration, look: &Look) -> Span<'static> {
        let style = match (self.is_to_move, time < HURRY) {
            (true, true) => look.theme.fill(Hue::Red).bold(),
            (true, false) => look.theme.cursor,
            (false, _) => look.theme.surface,
        };
        let face = if time < HURRY { format::stopwatch(time) } else { format::clock(time) };
        Span::styled(format!(" {face} "), style)
    }
}

/// How long a running clock keeps the face that it has with `time` left.
pub fn until_clock_changes(time: Duration) -> Duration {
    let unit = if time < HURRY { 100 } else { 1000 };
    Duration::from_millis(u64::from(time.subsec_millis() % unit) + 1)
}
