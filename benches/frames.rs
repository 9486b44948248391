//! Composing, comparing and encoding pictures that fill 200x55.

use madang::internals::Painter;
use madang::internals::ui::{Canvas, Look, Pixels};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::support::{figure, report, time};

/// The colour of a pixel in a frame.
type Scene = fn(u32, u32, u32) -> u32;

const SCENES: [(&str, Scene); 3] = [
    ("nothing moves", |x, y, _| landscape(x, y)),
    ("a sprite moves", |x, y, frame| {
        if x.abs_diff(frame % 200) < 8 && y.abs_diff(60) < 8 {
            0xffe000 + (x ^ y) % 3 * 90
        } else {
            landscape(x, y)
        }
    }),
    ("all of it scrolls", |x, y, frame| landscape(x + frame, y)),
];

/// Bands of sky over hills of bricks.
fn landscape(x: u32, y: u32) -> u32 {
    if y < 60 + (x % 64).abs_diff(32) {
        0x4080f0 + y / 8 * 0x080400
    } else if y.is_multiple_of(4) || (x + y / 4 * 4).is_multiple_of(8) {
        0x503020
    } else {
        0xa06030 + (x / 8 + y / 4) % 3 * 0x101008
    }
}

pub fn run() {
    for (name, scene) in SCENES {
        let (mut painter, look) = (Painter::default(), Look::default());
        let [mut shown, mut next] = [(); 2].map(|()| Buffer::empty(Rect::new(0, 0, 200, 55)));
        let (mut samples, mut bytes) = (Vec::new(), Vec::new());
        for frame in 0..500 {
            bytes.clear();
            samples.push(time(|| {
                let mut pixels = Pixels::square(next.area, &look);
                for y in 0..pixels.height() {
                    for x in 0..pixels.width() {
                        pixels.set(x, y, Color::from_u32(scene(x as u32, y as u32, frame)));
                    }
                }
                Canvas::new(&mut next, &look, Default::default()).pixels(&pixels);
                painter.paint(Some(&shown), &next, &mut bytes);
            }));
            std::mem::swap(&mut shown, &mut next);
        }
        report(&format!("compose, compare, encode: {name}"), &samples[1..]);
        figure("  sent", &format!("{} bytes", bytes.len()));
    }
}
