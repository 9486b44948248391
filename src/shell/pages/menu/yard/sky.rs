//! What lies beyond the wall, and what drifts in the air.

use ratatui::style::Color::*;

use super::brush::{Brush, Row, scatter};
use super::palette::{Lit, Stuff, glow};
use super::time::{Hour, Season};
use crate::ui::pixels::Point;
use crate::ui::pixels::lettering::Lettering;
use crate::ui::theme::Swatch;

struct Sky {
    /// From the top down.
    bands: [Swatch; 5],
    cloud: [Swatch; 2],
    mountains: Swatch,
    sun: Swatch,
    title: [Swatch; 2],
}

#[rustfmt::skip]
const fn sky(hour: Hour) -> Sky {
    match hour {
        Hour::Dawn => Sky {
            bands: [glow(0x6c7cc0, 104, LightBlue), glow(0x9690cc, 140, LightBlue), glow(0xc8a4d0, 182, LightBlue), glow(0xf4bcc0, 217, Gray), glow(0xffdcb0, 223, Gray)],
            cloud: [glow(0xffe4dc, 224, White), glow(0xe8b4cc, 218, White)],
            mountains: glow(0x9488b8, 103, Blue), sun: glow(0xfff6d0, 230, White),
            title: [glow(0xfff6e0, 230, White), glow(0x4c5498, 60, Blue)],
        },
        Hour::Day => Sky {
            bands: [glow(0x4f97e0, 68, LightBlue), glow(0x64a8ea, 74, LightBlue), glow(0x7ebbf0, 111, LightBlue), glow(0x9ccef4, 117, LightBlue), glow(0xbfe2f6, 153, LightBlue)],
            cloud: [glow(0xffffff, 231, White), glow(0xd4e8fa, 195, White)],
            mountains: glow(0x88a8cc, 110, Blue), sun: glow(0xfff2a8, 229, LightYellow),
            title: [glow(0xfffbea, 231, White), glow(0x2c62b0, 25, Blue)],
        },
        Hour::Dusk => Sky {
            bands: [glow(0x4a4088, 60, Magenta), glow(0x86508f, 96, Magenta), glow(0xcc6688, 168, Magenta), glow(0xf48c68, 209, LightRed), glow(0xffbc68, 215, LightRed)],
            cloud: [glow(0xffc49c, 216, Gray), glow(0xe08488, 174, Gray)],
            mountains: glow(0x9c5c84, 132, Blue), sun: glow(0xffeeb0, 229, LightYellow),
            title: [glow(0xffe6b0, 223, White), glow(0x30285c, 236, Black)],
        },
        Hour::Night => Sky {
            bands: [glow(0x0e1234, 17, Black), glow(0x141a44, 17, Black), glow(0x1b2454, 17, Black), glow(0x202a5c, 17, Black), glow(0x242f64, 17, Black)],
            cloud: [glow(0x3a4684, 60, DarkGray), glow(0x2a3468, 238, DarkGray)],
            mountains: glow(0x2c3870, 18, Blue), sun: glow(0xfff4cc, 230, White),
            title: [glow(0xffe29a, 222, LightYellow), glow(0x8a4c30, 94, Red)],
        },
    }
}

pub fn backdrop(brush: &mut Brush) {
    let sky = sky(brush.hour);
    brush.stand(35.5, Row::Wall);
    let (sun_x, ground) = brush.foot();
    let (horizon, unit) = (ground - brush.dots(5.0), brush.unit);
    brush.pixels.fill(sky.bands[4]);
    brush.pixels.bands(0, horizon - brush.dots(2.0), &sky.bands);
    if brush.hour == Hour::Night {
        stars(brush, horizon, sky.sun);
    }
    let room = ground as f32 - 17.0 * unit;
    // A tall sky has higher mountains.
    let spare = (room - 5.0 * unit).clamp(0.0, 14.0 * unit) * 0.4;
    let is_low = matches!(brush.hour, Hour::Dawn | Hour::Dusk);
    let (height, radius) = if is_low {
        (room + unit - spare, 3.8)
    } else {
        ((room * 0.5).max(room - 8.0 * unit).max(3.0), 2.6)
    };
    let sun = Point::new(sun_x as f32 + if is_low { 0.0 } else { (4.0 * unit).round() }, height);
    brush.pixels.disc(
        Point::new(sun.x + 0.5, sun.y.floor() + 0.5),
        (radius * unit).floor() + 0.45,
        sky.sun,
    );
    clouds(brush, horizon, sky.cloud);

    let middle = brush.pixels.width() as f32 / 2.0;
    let peaks = |x: i32| {
        let x = (x as f32 - middle) / unit * 0.085 + 0.1;
        1.0 - x.sin().abs() + 0.35 * (1.0 - (2.7 * x + 1.9).sin().abs())
    };
    let rise = 7.0 * unit + spare;
    brush.pixels.skyline(sky.mountains, |x| ground - (7.5 * unit + rise * peaks(x)) as i32);
    let hills = match brush.season {
        Season::Spring => Stuff(0x84b88c, 108, 236, Green),
        Season::Summer => Stuff(0x5a9c84, 72, 236, Green),
        Season::Autumn => Stuff(0x9c9478, 144, 236, Green),
        Season::Winter => Stuff(0xb4c6e0, 152, 60, Blue),
    };
    brush.pixels.skyline(hills.at(brush.hour), |x| {
        ground - ((7.8 + 1.4 * ((x as f32 - middle) / unit * 0.13 + 4.0).sin()) * unit) as i32
    });
    title(brush, sky.title);
}

fn stars(brush: &mut Brush, horizon: i32, light: Swatch) {
    let (width, beat) = (brush.pixels.width(), (brush.clock * 1.5) as i32);
    for star in 0..width * horizon / brush.dots(70.0) {
        let (x, y) = (scatter(star, 1) * width as f32, scatter(star, 2) * horizon as f32);
        let is_bright = (star + beat) % 5 == 0;
        brush.pixels.set(x as i32, y as i32, if is_bright { light } else { FAINT_STAR });
    }
}

const FAINT_STAR: Swatch = glow(0x7480b8, 103, DarkGray);

fn clouds(brush: &mut Brush, horizon: i32, [light, shade]: [Swatch; 2]) {
    let (unit, width) = (brush.unit, brush.pixels.width() as f32);
    let lap = width + 20.0 * unit;
    for (across, down, size) in [(0.59, 0.19, 0.6), (0.85, 0.30, 1.0)] {
        let x = (across * lap + (brush.clock * size * 0.7).floor()) % lap - 10.0 * unit;
        let base = Point::new(
            x.round(),
            (horizon as f32 - (1.0 - down) * (horizon as f32).min(28.0 * unit)).round(),
        );
        for (offset, radius, paint) in
            [(5.5, 1.6, shade), (-4.5, 1.8, light), (2.8, 2.6, light), (-1.0, 3.4, light)]
        {
            let (centre, radius) =
                (base + Point::new(offset * size * unit, 0.0), radius * size * unit);
            brush.pixels.shape(&[centre], radius * 1.4, paint, |at| {
                let from = at - centre;
                from.y < 0.0 && Point::new(from.x / 1.4, from.y).length() <= radius
            });
        }
    }
}

/// The name stands in the sky if there is room: over the house, or over the whole yard.
fn title(brush: &mut Brush, [light, shadow]: [Swatch; 2]) {
    let Some(name) = Lettering::of("MADANG") else { return };
    let is_over_all = brush.foot().1 > brush.dots(44.0);
    let (at, width, height) = if is_over_all { (40.0, 72.0, 28.0) } else { (15.5, 35.0, 18.0) };
    brush.stand(at, Row::Wall);
    let (middle, ground) = brush.foot();
    let room = ground - brush.dots(height);
    let scale = (room / 8).min(brush.dots(width) / name.width());
    if scale > 0 {
        let x = (middle - name.width() * scale / 2).max(brush.dots(2.0));
        let y = (room - 5 * scale + 1) / 2;
        // A shadow would fill the gaps of the smallest letters.
        brush.front.letter(&name, x, y + i32::from(scale > 1), scale, shadow);
        brush.front.letter(&name, x, y, scale, light);
    }
}

/// Petals, leaves or snow, or fireflies on a summer night.
pub fn drift(brush: &mut Brush) {
    let (paint, count, fall) = match (brush.season, brush.hour) {
        (Season::Spring, _) => (Stuff(0xffd8e4, 225, 139, White).at(brush.hour), 7, 1.5),
        (Season::Summer, Hour::Night) => (glow(0xe4ff7c, 191, LightGreen), 9, -0.4),
        (Season::Summer, _) => return,
        (Season::Autumn, _) => (Stuff(0xf08232, 208, 130, LightRed).at(brush.hour), 5, 2.0),
        (Season::Winter, _) => (glow(0xf4f8ff, 231, White), 16, 2.0),
    };
    let (width, height) = (brush.pixels.width(), brush.pixels.height());
    for speck in 0..count * (width - 40) / 80 {
        let sway = (brush.clock + speck as f32).sin() * 1.5;
        let x = scatter(speck, 3) * width as f32 + sway * brush.unit;
        let y = scatter(speck, 4) * height as f32 + brush.clock * fall * brush.unit;
        brush.pixels.set(x as i32, (y as i32).rem_euclid(height.max(1)), paint);
    }
}
