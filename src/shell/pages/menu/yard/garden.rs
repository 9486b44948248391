//! The ground, the persimmon tree and the jars.

use ratatui::layout::Rect;
use ratatui::style::Color::*;

use super::brush::{Brush, Row, scatter};
use super::palette::*;
use super::time::Season;

/// Where the trunk stands on the plan.
pub const TREE_AT: f32 = 60.0;

/// From, to, and how thick, in units.
type Bough = ((f32, f32), (f32, f32), f32);

const BOUGHS: [Bough; 10] = [
    ((0.0, 0.5), (0.0, -7.0), 2.4),
    ((0.0, -7.0), (-0.3, -13.0), 2.2),
    ((-0.3, -13.0), (-6.0, -16.0), 1.4),
    ((-6.0, -16.0), (-13.0, -16.5), 0.9),
    ((-0.3, -13.0), (0.5, -20.0), 1.2),
    ((0.2, -11.5), (5.0, -16.0), 1.2),
    ((5.0, -16.0), (9.0, -17.5), 0.7),
    ((-5.0, -15.5), (-7.0, -20.0), 0.7),
    ((0.2, -17.0), (-3.0, -20.5), 0.6),
    ((4.0, -15.0), (4.5, -20.0), 0.6),
];
/// The middle of each mass of leaves, and its radius.
const CROWN: [(f32, f32, f32); 7] = [
    (-5.5, -19.5, 3.2),
    (0.5, -20.0, 3.4),
    (5.5, -18.5, 2.8),
    (-10.5, -17.5, 2.4),
    (8.5, -16.3, 2.0),
    (-3.5, -16.8, 2.3),
    (2.5, -16.0, 2.4),
];
const FRUIT: [(f32, f32); 8] = [
    (-11.0, -16.5),
    (7.5, -16.5),
    (-2.5, -19.5),
    (3.0, -18.5),
    (-7.5, -19.0),
    (-4.5, -16.5),
    (2.5, -14.8),
    (0.5, -21.0),
];

/// Dark and light.
fn grass(season: Season) -> [Stuff; 2] {
    match season {
        Season::Spring => [Stuff(0x5ca850, 71, 22, Green), Stuff(0x94d060, 113, 23, Green)],
        Season::Summer => [Stuff(0x388c48, 28, 22, Green), Stuff(0x64b84c, 71, 23, Green)],
        Season::Autumn => [Stuff(0x8c8c40, 100, 236, Green), Stuff(0xbcb050, 143, 58, Green)],
        Season::Winter => [SNOW_SHADE, SNOW],
    }
}

pub fn ground(brush: &mut Brush) {
    brush.stand(72.0, Row::Wall);
    let ([dark, light], across) = (grass(brush.season), brush.across());
    let (depth, unit) = (brush.pixels.height() - brush.foot().1, brush.unit);
    let width = across.len() as i32;
    brush.rect(across.start, 0, width, depth, EARTH);
    for mark in 0..width / brush.dots(7.0) {
        let x = across.start + (scatter(mark, 5) * width as f32) as i32;
        brush.rect(x, (scatter(mark, 6) * depth as f32) as i32, brush.dots(1.6), 1, EARTH_DARK);
    }
    for x in across.clone() {
        let along = x as f32 / unit;
        let verge = brush.dots(1.5 + 0.6 * (along * 0.45).sin() + 0.4 * (along * 0.17).sin());
        if along.abs() > 4.5 {
            brush.column(x, 0, verge, light);
            brush.column(x, 0, verge / 2, dark);
        }
        let from_middle = (2 * (x - across.start) - width).abs() as f32 / width as f32;
        let tuft = brush.dots((from_middle - 0.72) * 11.0 + 0.5 * (along * 0.9).sin());
        brush.column(x, depth - tuft, depth, light);
        brush.column(x, depth - tuft + brush.dots(1.0), depth, dark);
    }
    let reach = depth as f32 / unit;
    for (x, share, size) in [(-0.5, 0.32, 2.2), (-2.5, 0.6, 2.6), (-5.5, 0.9, 3.0)] {
        brush.oval((x, reach * share + 0.4), (size, 0.8), EARTH_DARK);
        brush.oval((x, reach * share), (size, 0.75), STONE_LIGHT);
    }
}

pub fn tree(brush: &mut Brush) {
    brush.stand(TREE_AT, Row::Wall);
    let crown = match brush.season {
        Season::Spring => Some([
            Stuff(0xd878a0, 175, 96, Magenta),
            Stuff(0xf8a8c4, 218, 139, LightMagenta),
            Stuff(0xffdce8, 225, 182, White),
        ]),
        Season::Summer => Some([
            Stuff(0x23684a, 22, 234, Green),
            Stuff(0x3c9448, 28, 22, Green),
            Stuff(0x7cc450, 71, 23, LightGreen),
        ]),
        Season::Autumn => Some([
            Stuff(0xb87c2c, 172, 94, Red),
            Stuff(0xecb43c, 214, 136, Yellow),
            Stuff(0xfce074, 221, 179, LightYellow),
        ]),
        Season::Winter => None,
    };
    if brush.season == Season::Winter {
        for (from, to, thickness) in BOUGHS.into_iter().skip(2) {
            brush.stroke((from.0, from.1 - 0.7), (to.0, to.1 - 0.7), thickness, SNOW);
        }
    }
    for (from, to, thickness) in BOUGHS {
        brush.stroke(from, to, thickness, WOOD_DARK);
    }
    for (from, to, thickness) in BOUGHS.into_iter().take(2) {
        brush.stroke((from.0 - 0.5, from.1), (to.0 - 0.5, to.1), thickness * 0.4, WOOD);
    }
    if let Some([dark, middle, light]) = crown {
        for (x, y, radius) in CROWN {
            brush.oval((x, y), (radius * 1.35, radius), dark);
            brush.oval((x - 0.3, y - 0.5), (radius * 1.2, radius * 0.8), middle);
            brush.oval((x - 0.9, y - radius * 0.5), (radius * 0.7, radius * 0.4), light);
        }
    }
    // A few are left on the tree in winter, for the magpies.
    let fruit = match brush.season {
        Season::Autumn => FRUIT.len(),
        Season::Winter => 5,
        Season::Spring | Season::Summer => 0,
    };
    for (x, y) in FRUIT.into_iter().take(fruit) {
        brush.hang(brush.sprite("persimmon"), brush.dots(x), brush.dots(y));
    }
}

pub fn jars(brush: &mut Brush) -> Rect {
    brush.stand(6.5, Row::Front);
    let jars = brush.sprite("jars").frame((brush.season == Season::Winter).into());
    brush.figure(jars, 0, 0);
    brush.cells_of(jars)
}
