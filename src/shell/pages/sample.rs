//! The picture above the settings, which shows what the chosen colours and pixels look like.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::pixels::{Pixels, Point};
use crate::ui::theme::{Swatch, yard};

pub const HEIGHT: u16 = 5;
const SKY: Swatch = Swatch::hex(0x27356b).indexed(17).on_light(Swatch::hex(0xa8d4f4).indexed(153));
const IN_TEXT: [&str; 4] = [
    r"    .-.        /\            .-.     ",
    r"   (   )      /  \  /\      ( * )    ",
    r"    `-'   /\ /    \/  \      `|'     ",
    r"_________/__/__________\______|______",
];

pub fn draw(canvas: &mut Canvas, area: Rect) {
    let area = layout::inset(layout::split_bottom(area, 1).0, 2, 0);
    if !canvas.look.has_pixels() {
        for (row, art) in area.rows().zip(IN_TEXT) {
            canvas.line(row, Line::styled(art, canvas.look.theme.accent).centered());
        }
        return;
    }
    let mut pixels = Pixels::fine(area, canvas.look);
    pixels.fill(SKY);
    pixels.disc(Point::new(8.0, 4.0), 3.4, yard::YELLOW);
    for (left, width, height) in [(14.0, 18.0, 7.5), (27.0, 14.0, 5.0)] {
        let corners = [(0.0, 8.0), (width / 2.0, 8.0 - height), (width, 8.0)];
        pixels.polygon(&corners.map(|(x, y)| Point::new(left + x, y)), yard::TEAL);
    }
    pixels.line(Point::new(42.0, 7.9), Point::new(62.0, 2.0), yard::HANJI);
    pixels.ring(Point::new(67.0, 4.0), 3.6, 1.3, yard::RED);
    canvas.pixels(&pixels);
}
