//! Sheets of hanji, and the inks that are written on them. Without pixels they are plain panels.

use std::borrow::Cow;

use ratatui::layout::{Alignment, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Line;

use crate::text::format;
use crate::ui::canvas::Canvas;
use crate::ui::pixels::Pixels;
use crate::ui::theme::{Swatch, yard};
use crate::ui::{Look, layout};

const SHEET: Swatch = yard::HANJI.on_light(Swatch::hex(0xf1e6c8).indexed(230).named(Color::White));
const SHEET_EDGE: Swatch = Swatch::hex(0xc9b68a).indexed(180).named(Color::Gray);
/// The paper under the grid.
pub const MAT: Swatch = Swatch::hex(0xcdb485).indexed(180).named(Color::Gray);
pub const RACK: Swatch = Swatch::hex(0x5a3822).indexed(52).named(Color::DarkGray);
const RACK_EDGE: Swatch = Swatch::hex(0x3a2316).indexed(235).named(Color::DarkGray);
pub const VERMILION: Swatch = Swatch::hex(0xb8281f).indexed(124).named(Color::Red);
pub const FADED: Swatch = Swatch::hex(0x62553f).indexed(239).named(Color::Black);
const PINE: Swatch = Swatch::hex(0x17665c).indexed(23).named(Color::Blue);

#[derive(Clone, Copy)]
pub struct Inks {
    pub text: Style,
    pub strong: Style,
    pub dim: Style,
    pub good: Style,
    pub bad: Style,
}

impl Inks {
    pub fn of(look: &Look) -> Self {
        let (theme, ink) = (look.theme, |swatch| Style::new().fg(look.theme.paint(swatch)));
        if !look.has_pixels() {
            return Self {
                text: Style::new(),
                strong: theme.strong,
                dim: theme.dim,
                good: theme.good,
                bad: theme.bad,
            };
        }
        let text = ink(yard::INK);
        Self {
            text,
            strong: text.bold(),
            dim: ink(FADED),
            good: ink(PINE),
            bad: ink(VERMILION).bold(),
        }
    }
}

/// Lays a sheet under a title, and returns the room to write in.
pub fn sheet(canvas: &mut Canvas, area: Rect, title: &str) -> Rect {
    let look = canvas.look;
    if look.has_pixels() {
        slab(canvas, area, SHEET, SHEET_EDGE);
    } else {
        canvas.panel(area, "", look.theme.faint);
    }
    if !title.is_empty() {
        let style =
            if look.has_pixels() { Inks::of(look).bad } else { look.theme.strong.not_dim() };
        canvas.line_shortened(layout::inset(area, 1, 0), Line::styled(format!(" {title} "), style));
    }
    layout::inset(area, 2, 1)
}

/// The wooden rack that tiles wait in.
pub fn rack(canvas: &mut Canvas, area: Rect) {
    slab(canvas, area, RACK, RACK_EDGE);
}

/// The last row is half edge and half gap.
fn slab(canvas: &mut Canvas, area: Rect, face: Swatch, edge: Swatch) {
    let mut pixels = Pixels::square(area, canvas.look);
    pixels.rect(0, 0, pixels.width(), pixels.height() - 2, face);
    pixels.rect(0, pixels.height() - 2, pixels.width(), 1, edge);
    canvas.pixels(&pixels);
}

/// A hanging scroll for the grid, with its rods if it has rows to spare.
pub fn scroll(canvas: &mut Canvas, area: Rect, spare_rows: u16) {
    let mut pixels = Pixels::square(area, canvas.look);
    let (width, height) = (pixels.width(), pixels.height());
    if spare_rows < 4 {
        pixels.fill(MAT);
    } else {
        pixels.rect(1, 1, width - 2, height - 2, MAT);
        for y in [0, height - 3] {
            pixels.rect(0, y, width, 2, yard::WOOD);
            pixels.rect(0, y + 1, width, 1, RACK);
            pixels.rect(0, y, 1, 2, yard::YELLOW);
            pixels.rect(width - 1, y, 1, 2, yard::YELLOW);
        }
    }
    canvas.pixels(&pixels);
}

/// Clues mark a blank with ○, which is no ASCII.
pub fn drawable<'a>(text: &'a str, look: &Look) -> Cow<'a, str> {
    if look.ascii { text.replace('○', "O").into() } else { text.into() }
}

/// Wraps text, cut short only if it is longer than the room. Returns what is left.
pub fn write(
    canvas: &mut Canvas,
    area: Rect,
    text: &str,
    style: Style,
    alignment: Alignment,
) -> Rect {
    if text.is_empty() {
        return area;
    }
    let mut lines = format::wrap(&drawable(text, canvas.look), area.width);
    if let Some(last) = usize::from(area.height).checked_sub(1).filter(|last| *last < lines.len()) {
        let rest = lines.split_off(last).join(" ");
        lines.push(rest);
    }
    for (row, line) in area.rows().zip(&lines) {
        canvas.line_shortened(row, Line::styled(line.as_str(), style).alignment(alignment));
    }
    layout::split_top(area, lines.len() as u16).1
}
