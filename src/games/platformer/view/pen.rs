//! Draws at spots of the level, wherever the camera is.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use crate::games::platformer::rules::geometry::Side;
use crate::games::platformer::rules::scene::Spot;
use crate::ui::Look;
use crate::ui::canvas::Canvas;
use crate::ui::glyph::Glyph;

/// ASCII rows that face right. Spaces are see-through.
pub type Sprite = &'static [&'static str];

const MIRRORED: [(u8, u8); 6] =
    [(b'<', b'>'), (b'(', b')'), (b'[', b']'), (b'{', b'}'), (b'/', b'\\'), (b'`', b'\'')];

pub struct Pen<'a, 'b> {
    pub look: &'b Look,
    pub corner: Spot,
    canvas: &'a mut Canvas<'b>,
    field: Rect,
}

impl<'a, 'b> Pen<'a, 'b> {
    pub fn new(canvas: &'a mut Canvas<'b>, field: Rect, corner: Spot) -> Self {
        Self { look: canvas.look, corner, canvas, field }
    }

    pub fn columns(&self) -> Range<i32> {
        self.corner.column..self.corner.column + i32::from(self.field.width)
    }

    pub fn rows(&self) -> Range<i32> {
        self.corner.row..self.corner.row + i32::from(self.field.height)
    }

    /// Repeats a glyph that is one column wide.
    pub fn glyphs(&mut self, from: Spot, count: i32, glyph: Glyph, style: Style) {
        let (first, last) = (self.columns().start, self.columns().end);
        let columns = from.column.max(first)..(from.column + count).min(last);
        if let Some((x, y)) = self.place(Spot { column: columns.start, ..from }) {
            self.canvas.repeat(x, y, glyph, columns.len() as u16, alone(style));
        }
    }

    /// Draws a sprite with the middle of its last row at `feet`.
    pub fn sprite(&mut self, feet: Spot, sprite: Sprite, facing: Side, style: Style) {
        let middle = sprite.iter().map(|row| row.len() as i32).max().unwrap_or(0) / 2;
        for (up, row) in (0..).zip(sprite.iter().rev()) {
            for (across, symbol) in (-middle..).zip(row.bytes()).filter(|(_, c)| *c != b' ') {
                let symbol = if facing == Side::Left { mirrored(symbol) } else { symbol };
                self.symbol(feet.moved(across * facing.sign(), -up), symbol, style);
            }
        }
    }

    pub fn symbol(&mut self, spot: Spot, ascii: u8, style: Style) {
        if let Some((x, y)) = self.place(spot) {
            self.canvas.put(x, y, char::from(ascii).encode_utf8(&mut [0; 4]), alone(style));
        }
    }

    fn place(&self, Spot { column, row }: Spot) -> Option<(u16, u16)> {
        (self.columns().contains(&column) && self.rows().contains(&row)).then(|| {
            let (x, y) = (column - self.corner.column, row - self.corner.row);
            (self.field.x + x as u16, self.field.y + y as u16)
        })
    }
}

/// Takes no boldness or dimness from what is drawn over.
fn alone(style: Style) -> Style {
    Style { sub_modifier: Modifier::all() - style.add_modifier, ..style }
}

fn mirrored(symbol: u8) -> u8 {
    let mut both_ways = MIRRORED.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
    both_ways.find(|pair| pair.0 == symbol).map_or(symbol, |pair| pair.1)
}
