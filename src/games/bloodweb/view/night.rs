//! What lies behind a web: the sky, the moon, the wall of the yard, and the rings.

use super::art::{ROOF, SILK, SKIES, TILE};
use super::places::{Places, Scale};
use crate::ui::canvas::Canvas;
use crate::ui::glyph;
use crate::ui::pixels::{Pixels, Point};
use crate::ui::theme::{Swatch, yard};

/// More rings than this would be a blur.
const MOST_RINGS_DRAWN: u32 = 6;
/// How much of the room between two rings each band takes.
const BAND: f32 = 0.5;

/// A sky of `size` with stars, and a moon, `inset` from the left, that waxes from night to night.
pub fn sky(pixels: &mut Pixels, size: Point, night: usize, inset: f32) {
    let back = SKIES[night].0;
    pixels.fill(back);
    for star in 0..(size.x * size.y / 130.0) as u32 {
        // Steps by two irrational shares spread the stars evenly.
        let [x, y] = [0.754_877_7, 0.569_840_3].map(|step: f32| (star as f32 * step).fract());
        let (x, y) = pixels.dot_at(Point::new(x * size.x, y * size.y));
        pixels.set(x, y, if star % 4 == 0 { SILK } else { TILE });
    }
    let radius = (size.y / 14.0).max(2.0);
    let moon = Point::new(inset + radius * 1.6, radius * 1.4);
    let shade = moon + Point::new(-radius * [0.6, 1.2, 3.0][night], -radius * 0.2);
    pixels.shape(&[moon], radius, yard::HANJI, |at| {
        (at - moon).length() <= radius && (at - shade).length() > radius
    });
}

/// A tiled roof with lifted eaves, standing on `foot`, with lit doors under it.
pub fn house(pixels: &mut Pixels, foot: Point, width: f32, doors: Swatch) {
    let at = |x: f32, y: f32| foot + Point::new(x, -y) * (width / 2.0);
    let mut block = |left, right, top, paint: Swatch| {
        pixels.polygon(&[at(left, 0.0), at(left, top), at(right, top), at(right, 0.0)], paint);
    };
    block(-0.7, 0.7, 0.4, ROOF);
    for left in [-0.55, -0.14, 0.27] {
        block(left, left + 0.28, 0.26, doors);
    }
    let half = [(0.0, 0.72), (0.5, 0.76), (0.62, 0.58), (1.0, 0.52), (0.78, 0.34), (0.0, 0.32)];
    for side in [-1.0, 1.0] {
        pixels.polygon(&half.map(|(x, y)| at(side * x, y)), TILE);
    }
}

pub fn paint(pixels: &mut Pixels, places: &Places, rings: u32, night: usize) {
    let size = places.root * 2.0;
    sky(pixels, size, night, 0.0);
    let wall = size.y * 0.94;
    let corners = |top: f32| {
        [(0.0, top), (size.x, top), (size.x, size.y), (0.0, size.y)].map(|(x, y)| Point::new(x, y))
    };
    pixels.polygon(&corners(wall), ROOF);
    let width = size.y * 0.3;
    house(pixels, Point::new(width * 0.5, size.y), width, yard::WOOD);
    // A star among the nodes would be taken for a thread.
    let is_inside = |at| places.depth(at) < rings as f32;
    pixels.shape(&[Point::default(), size], 0.0, SKIES[night].0, is_inside);
    if rings <= MOST_RINGS_DRAWN {
        pixels.shape(&[Point::default(), size], 0.0, SKIES[night].1, |at| {
            let depth = places.depth(at) + BAND / 2.0;
            (1.0..(rings + 1) as f32).contains(&depth) && depth.fract() < BAND
        });
    }
}

/// The rings as dots, where there is room to tell them from the threads.
pub fn write(canvas: &mut Canvas, places: &Places, rings: u32) {
    if rings > MOST_RINGS_DRAWN || places.scale == Scale::Bead {
        return;
    }
    for ring in 1..=rings {
        let dots = ring * if places.scale >= Scale::Medium { 36 } else { 18 };
        for dot in 0..dots {
            let at = places.point(ring as f32, 360.0 * f64::from(dot) / f64::from(dots));
            if let Some((x, y)) = at.cell(places.area) {
                canvas.put(x, y, canvas.look.glyph(glyph::DOT), canvas.look.theme.faint);
            }
        }
    }
}
