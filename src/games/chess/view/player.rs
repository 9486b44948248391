//! Beside the board: a player's name, captures and clock.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::{draw_piece, draw_token};
use super::palette::{self, Wash};
use crate::games::chess::rules::{Color, Piece, Position, Role, Sheet, Square};
use crate::text::{Text, format};
use crate::ui::canvas::{Canvas, line_width};
use crate::ui::theme::Hue;
use crate::ui::{Look, glyph, layout};

pub const TRAY_ROWS: u16 = 3;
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
        let (area, tray) = layout::split_top(area, 1);
        let king = palette::symbol(Piece { color: self.side, role: Role::King }, look);
        canvas.put(area.x, area.y, &format!(" {king} "), palette::tile(self.side, look));
        let taken = sheet.captures(self.side, shown);
        let in_text = if tray.is_empty() { &taken[..] } else { &[] };
        self.draw_tray(canvas, tray, &taken);
        let mut right =
            Line::from(self.captures(in_text, sheet.position(shown), look)).right_aligned();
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

    fn draw_tray(&self, canvas: &mut Canvas, area: Rect, taken: &[Role]) {
        let wood = Wash::Plain.color(Square::new(0, 0), canvas.look);
        let mut free = area;
        for same in taken.chunk_by(Role::eq).take_while(|_| !area.is_empty()) {
            let (place, rest) = layout::split_left(free, 2 * TRAY_ROWS);
            let (count, after) = layout::split_left(rest, (same.len() > 1).into());
            canvas.fill(Rect { width: place.width + count.width, ..place }, Style::new().bg(wood));
            draw_piece(canvas, place, Piece { color: !self.side, role: same[0] });
            if !count.is_empty() {
                canvas.label(
                    count.x,
                    count.bottom() - 1,
                    &same.len().to_string(),
                    Style::new().bold(),
                );
            }
            free = after;
        }
    }

    fn captures(&self, taken: &[Role], position: &Position, look: &Look) -> Span<'static> {
        let group = |same: &[Role]| {
            let symbol = palette::symbol(Piece { color: !self.side, role: same[0] }, look);
            if same.len() > 2 {
                format!("{symbol}{}", same.len())
            } else {
                symbol.repeat(same.len())
            }
        };
        let taken: String = taken.chunk_by(Role::eq).map(group).collect();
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

/// A piece to choose from, in one row or in [`TRAY_ROWS`].
pub fn draw_on_tray(canvas: &mut Canvas, area: Rect, piece: Piece, is_chosen: bool) {
    let (look, wash) = (canvas.look, if is_chosen { Wash::Cursor } else { Wash::Plain });
    let wood = wash.color(Square::new(piece.role as u8, piece.color as u8), look);
    canvas.fill(area, Style::new().bg(wood));
    if area.height == TRAY_ROWS {
        return draw_piece(canvas, area, piece);
    }
    let middle = area.x + area.width / 2;
    draw_token(canvas, middle, area.y, piece);
    if is_chosen {
        canvas.label(middle - 2, area.y, "[", Style::new());
        canvas.label(middle + 2, area.y, "]", Style::new());
    }
}

/// How long a running clock keeps the face that it has with `time` left.
pub fn until_clock_changes(time: Duration) -> Duration {
    let unit = if time < HURRY { 100 } else { 1000 };
    Duration::from_millis(u64::from(time.subsec_millis() % unit) + 1)
}
