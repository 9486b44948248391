//! The club's banner: a string of lanterns, one lit for each member who is here.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::pixels::{Pixels, Sheet};
use crate::ui::theme::Swatch;

static LANTERNS: Sheet = Sheet::new(include_str!("lanterns.sprites"));
const CORD: Swatch = Swatch::hex(0x6b5a48).indexed(95);
const UNLIT: Swatch =
    Swatch::hex(0x2c3040).indexed(236).on_light(Swatch::hex(0xe0d8c4).indexed(253));
const IN_TEXT: [[&str; 2]; 3] =
    [["---+---", "---+---"], ["  (*)  ", "  ( )  "], ["   |   ", "       "]];

/// Returns what is left of `area` below the banner.
pub fn draw(canvas: &mut Canvas, area: Rect, lit: usize) -> Rect {
    let (look, is_tall) = (canvas.look, area.height >= 30);
    let (area, rest) = layout::split_top(area, if is_tall && look.has_pixels() { 7 } else { 4 });
    let lantern = LANTERNS.sprite(if is_tall { "large" } else { "small" });
    let pitch = if look.has_pixels() { lantern.width() + 4 } else { IN_TEXT[0][0].len() as i32 };
    let count = (i32::from(area.width) / pitch - 1) | 1;
    // They light from the middle outwards.
    let is_lit = |place: i32| ((4 * (place - count / 2) - 1).unsigned_abs() as usize) < 2 * lit;
    if !look.has_pixels() {
        for (row, art) in area.rows().zip(IN_TEXT) {
            let span = |place| {
                if is_lit(place) {
                    Span::styled(art[0], look.theme.accent)
                } else {
                    Span::styled(art[1], look.theme.faint)
                }
            };
            canvas.line(row, Line::from_iter((0..count).map(span)).centered());
        }
        return rest;
    }
    let mut pixels = Pixels::square(area, look);
    let (width, sag) = (pixels.width(), (pixels.height() - lantern.height()) as f32 - 1.0);
    let cord =
        |x: i32| (sag * (1.0 - (2.0 * x as f32 / width as f32 - 1.0).powi(2))).round() as i32;
    (0..width).for_each(|x| pixels.set(x, cord(x), CORD));
    for place in 0..count {
        let middle = (width - (count - 1) * pitch) / 2 + place * pitch;
        let stamp = lantern.at(middle - lantern.width() / 2, cord(middle) + 1);
        pixels.stamp(stamp.tinted(UNLIT, if is_lit(place) { 0.0 } else { 1.0 }));
    }
    canvas.pixels(&pixels);
    rest
}
