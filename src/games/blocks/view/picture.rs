//! The picture that the adventure sews together: the yard on an autumn evening.

use ratatui::layout::Rect;
use ratatui::style::Color as Ansi;

use super::palette::{ASH, GOLD, SILKS, WOOD, swatch};
use crate::ui::Look;
use crate::ui::canvas::Canvas;
use crate::ui::pixels::{Pixels, Point};
use crate::ui::theme::{Hue, Swatch, yard};

/// The side of a patch in the units that the picture is drawn in. It is 60 by 36 of them.
pub const PATCH: u16 = 6;
const WIDTH: f32 = 60.0;

const SKY: [Swatch; 5] = [
    swatch(0x4a5aa8, 61, Ansi::Blue),
    swatch(0x8a6cb0, 97, Ansi::Blue),
    swatch(0xd08498, 174, Ansi::Magenta),
    swatch(0xf4a878, 216, Ansi::LightRed),
    swatch(0xfcd090, 222, Ansi::LightYellow),
];
const FAR_HILLS: Swatch = swatch(0x7a6498, 96, Ansi::DarkGray);
const EARTH: [Swatch; 2] =
    [swatch(0xc89c68, 179, Ansi::Yellow), swatch(0xdab482, 180, Ansi::Yellow)];
const ROOF: [Swatch; 2] =
    [swatch(0x2c3048, 236, Ansi::Black), swatch(0x4a5270, 239, Ansi::DarkGray)];

const IN_TEXT: &str = include_str!("picture.txt");
/// The colour of the text picture, a letter for each six columns by three rows.
const HUES_IN_TEXT: [&str; 6] =
    ["yybbbbbggg", "pppppppggg", "ccccccgggg", "yyyyyyaaaa", "yyyyyyoooo", "aaaaaaoooo"];

/// Shapes in the picture's units, so that a larger window gets a finer picture.
struct Brush {
    pixels: Pixels,
    scale: f32,
}

impl Brush {
    fn at(&self, x: f32, y: f32) -> Point {
        Point::new(x, y) * self.scale
    }

    fn block(&mut self, [left, top, right, bottom]: [f32; 4], swatch: Swatch) {
        self.polygon(&[(left, top), (right, top), (right, bottom), (left, bottom)], swatch);
    }

    fn polygon(&mut self, corners: &[(f32, f32)], swatch: Swatch) {
        let corners = Vec::from_iter(corners.iter().map(|&(x, y)| self.at(x, y)));
        self.pixels.polygon(&corners, swatch);
    }

    fn disc(&mut self, (x, y): (f32, f32), radius: f32, swatch: Swatch) {
        self.pixels.disc(self.at(x, y), radius * self.scale, swatch);
    }

    fn stroke(&mut self, from: (f32, f32), to: (f32, f32), thickness: f32, swatch: Swatch) {
        self.pixels.stroke(
            self.at(from.0, from.1),
            self.at(to.0, to.1),
            thickness * self.scale,
            swatch,
        );
    }
}

pub fn paint(area: Rect, look: &Look) -> Pixels {
    let mut brush =
        Brush { pixels: Pixels::square(area, look), scale: f32::from(area.width) / WIDTH };
    distance(&mut brush);
    wall(&mut brush);
    house(&mut brush);
    tree(&mut brush);
    jars_and_hen(&mut brush);
    brush.pixels
}

fn distance(brush: &mut Brush) {
    brush.pixels.bands(0, (20.0 * brush.scale) as i32, &SKY);
    brush.disc((8.5, 4.5), 3.3, GOLD.pale);
    for (x, y) in [(17.5, 1.5), (24.5, 2.5), (2.5, 1.5), (31.5, 0.5), (38.5, 2.5)] {
        brush.disc((x, y), 0.55, GOLD.pale);
    }
    for (x, y) in [(21.5, 6.5), (28.5, 4.5), (34.5, 7.5)] {
        brush.stroke((x - 1.0, y - 1.0), (x, y), 0.8, ROOF[0]);
        brush.stroke((x + 1.0, y - 1.0), (x, y), 0.8, ROOF[0]);
    }
    let ridge = [(0.0, 15.0), (12.0, 12.0), (26.0, 17.0), (37.0, 12.0), (46.0, 18.0), (60.0, 15.0)];
    brush.polygon(&[&ridge[..], &[(60.0, 28.0), (0.0, 28.0)]].concat(), FAR_HILLS);
    brush.block([0.0, 27.0, WIDTH, 36.0], EARTH[0]);
    brush.polygon(&[(14.0, 29.0), (22.0, 29.0), (32.0, 36.0), (12.0, 36.0)], EARTH[1]);
}

fn wall(brush: &mut Brush) {
    brush.block([30.0, 22.0, WIDTH, 28.0], ASH.light);
    brush.block([30.0, 21.0, WIDTH, 22.0], ROOF[0]);
    for (course, y) in (0u8..).zip([23.0, 25.0, 27.0]) {
        for x in (31 + 2 * (course % 2)..60).step_by(4).map(f32::from) {
            brush.block([x, y - 0.4, x + 3.0, y + 1.0], ASH.pale);
        }
    }
}

fn house(brush: &mut Brush) {
    brush.block([5.0, 17.0, 31.0, 27.0], yard::HANJI);
    brush.block([5.0, 17.0, 31.0, 19.0], yard::TEAL);
    brush.block([14.0, 19.0, 22.0, 27.0], GOLD.light);
    for x in [5.0, 13.0, 22.0, 30.0] {
        brush.block([x, 17.0, x + 1.0, 27.0], yard::RED);
    }
    for x in [7.0, 24.0] {
        brush.block([x, 20.0, x + 5.0, 25.0], WOOD.base);
        for (right, down) in [(1.0, 1.0), (3.0, 1.0), (1.0, 3.0), (3.0, 3.0)] {
            brush.block([x + right, 20.0 + down, x + right + 1.0, 21.0 + down], GOLD.light);
        }
    }
    brush.block([17.4, 19.0, 18.6, 27.0], WOOD.base);
    brush.block([14.0, 23.0, 22.0, 24.0], WOOD.base);
    brush.block([3.0, 27.0, 33.0, 29.0], ASH.light);
    brush.block([15.0, 29.0, 21.0, 30.0], ASH.pale);
    let left = [
        (18.0, 11.0),
        (10.0, 11.0),
        (8.0, 9.5),
        (7.0, 13.0),
        (4.0, 14.6),
        (0.0, 14.0),
        (3.0, 17.0),
        (18.0, 18.0),
    ];
    brush.polygon(&left, ROOF[0]);
    brush.polygon(&left.map(|(x, y)| (36.0 - x, y)), ROOF[0]);
    for x in (9u8..28).step_by(3).map(f32::from) {
        brush.stroke((x + 0.4, 12.5), (x + 0.4 + (x - 18.0) / 4.0, 16.2), 0.9, ROOF[1]);
    }
}

fn tree(brush: &mut Brush) {
    let leaves = SILKS[1];
    brush.stroke((53.0, 30.0), (51.5, 16.0), 2.2, WOOD.dark);
    brush.stroke((52.0, 20.0), (46.0, 13.0), 1.2, WOOD.dark);
    for (x, y, radius) in [(46.0, 12.0, 4.2), (57.0, 12.5, 4.5), (51.5, 7.0, 5.5)] {
        brush.disc((x, y), radius, leaves.dark);
        brush.disc((x - 0.8, y - 0.9), radius - 1.2, leaves.base);
    }
    for at in [
        (44.0, 11.0),
        (48.0, 14.0),
        (49.0, 5.0),
        (54.0, 6.0),
        (51.0, 10.0),
        (56.0, 14.0),
        (58.0, 10.0),
    ] {
        brush.disc(at, 1.05, yard::PERSIMMON);
    }
}

fn jars_and_hen(brush: &mut Brush) {
    brush.block([35.0, 33.0, 51.0, 35.0], ASH.light);
    for (x, radius) in [(39.5, 3.2), (46.5, 2.5)] {
        let y = 33.6 - radius;
        brush.disc((x, y), radius, WOOD.dark);
        brush.disc((x - radius / 3.0, y - radius / 4.0), radius / 3.0, WOOD.base);
        brush.block(
            [x - radius * 0.8, y - radius - 0.6, x + radius * 0.8, y - radius + 0.6],
            WOOD.base,
        );
    }
    brush.polygon(
        &[
            (4.0, 30.0),
            (7.0, 32.0),
            (9.0, 32.0),
            (9.0, 30.0),
            (11.0, 30.0),
            (11.0, 33.0),
            (10.0, 35.0),
            (6.0, 35.0),
        ],
        yard::HANJI,
    );
    brush.block([9.0, 29.0, 11.0, 30.0], yard::RED);
    brush.block([11.0, 31.0, 12.0, 32.0], yard::PERSIMMON);
    brush.block([7.0, 35.0, 9.0, 36.0], yard::PERSIMMON);
}

pub fn write(canvas: &mut Canvas, area: Rect) {
    for (row, line) in area.rows().zip(IN_TEXT.lines()) {
        let hues = HUES_IN_TEXT[usize::from((row.y - area.y) / (PATCH / 2))].chars();
        for ((x, marks), letter) in
            (row.x..).step_by(PATCH.into()).zip(line.as_bytes().chunks(PATCH.into())).zip(hues)
        {
            let hue = match letter {
                'y' => Hue::Yellow,
                'b' => Hue::Blue,
                'g' => Hue::Green,
                'p' => Hue::Purple,
                'c' => Hue::Cyan,
                'o' => Hue::Orange,
                _ => Hue::Grey,
            };
            canvas.put(x, row.y, &String::from_utf8_lossy(marks), canvas.look.theme.ink(hue));
        }
    }
}
