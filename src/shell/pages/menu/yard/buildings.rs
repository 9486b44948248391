//! The house, the wall and the gate, under their tiled roofs.

use ratatui::layout::Rect;

use super::brush::{Brush, Row, scatter};
use super::palette::*;
use super::time::Season;

/// In units: how far the eaves and the ridge reach to either side, and how high they are.
struct Roof {
    eaves: (f32, f32),
    ridge: (f32, f32),
}

pub fn wall(brush: &mut Brush) {
    brush.stand(40.0, Row::Wall);
    let (top, across) = (-brush.dots(4.5), brush.across());
    let (left, width) = (across.start, across.len() as i32);
    brush.rect(left, top, width, -top, CLAY);
    let course = brush.dots(1.4).max(2);
    for (row, y) in (0..).zip((top + 1..0).step_by(course as usize)) {
        let mut x = left - row * 2;
        while x < across.end {
            let length = brush.dots(2.0 + scatter(x, row as u32) * 1.6);
            let stone = if scatter(x, 9) < 0.3 { STONE_LIGHT } else { STONE };
            brush.rect(x, y, length, (course - 1).min(-y), stone);
            x += length + 1;
        }
    }
    let cap = brush.dots(1.6);
    for x in across {
        let tile = if x.rem_euclid(rib_pitch(brush)) == 0 { TILE_DARK } else { TILE };
        brush.column(x, top - cap, top, tile);
    }
    let ridge = if brush.season == Season::Winter { SNOW } else { TILE_DARK };
    brush.rect(left, top - cap - brush.dots(0.5) + 1, width, brush.dots(0.5), ridge);
}

/// Leaves the brush at its foot, and returns the rows of the open hall in the middle.
pub fn house(brush: &mut Brush) -> (i32, i32) {
    brush.stand(15.5, Row::Wall);
    let post = brush.dots(0.8);
    let (half, hall) = (brush.dots(12.0), brush.dots(5.4) + i32::from(brush.unit == 1.5));
    let (floor, lintel) = (-brush.dots(1.4), -brush.dots(10.0));
    brush.beam(half, lintel - brush.dots(2.0), floor, WOOD);
    brush.beam(hall, lintel, floor, WOOD_DARK);
    let door = half - hall - 2 * post;
    for x in [-half + post, hall + post] {
        lattice_door(brush, x, lintel + post, door, floor - lintel - post);
    }
    brush.beam(half + post, floor, 0, WOOD_LIGHT);
    if brush.is_large() {
        brush.beam(half + post, -post, 0, WOOD_DARK);
    }
    let (terrace, step) = (half + brush.dots(2.0), brush.dots(1.0));
    brush.beam(terrace, 0, step + post, STONE_DARK);
    brush.beam(terrace, 0, step, STONE);
    roof(brush, &Roof { eaves: (15.5, 11.0), ridge: (9.0, 17.0) }, half);
    (lintel, floor)
}

fn lattice_door(brush: &mut Brush, x: i32, y: i32, width: i32, height: i32) {
    let (paper, lath) = if brush.hour.has_lamps_lit() {
        (LAMPLIGHT, LAMPLIGHT_DIM)
    } else {
        (PLASTER.at(brush.hour), LATH.at(brush.hour))
    };
    let panel = brush.dots(1.4);
    brush.rect(x, y, width, height, WOOD_LIGHT);
    brush.rect(x, y, width, height - panel, paper);
    let bays = if width % 2 == 1 && width < 8 { 2 } else { (width + 1) / 3 };
    for lath_x in 1..bays {
        brush.column(x + (width + 1) * lath_x / bays - 1, y, y + height - panel, lath);
    }
    for lath_y in (y + 2..y + height - panel - 1).step_by(3) {
        brush.rect(x, lath_y, width, 1, lath);
    }
}

pub fn gate(brush: &mut Brush) -> Rect {
    brush.stand(72.0, Row::Wall);
    let (half, post, lintel) = (brush.dots(4.0), brush.dots(0.8), -brush.dots(8.0));
    brush.beam(half, lintel - brush.dots(2.0), 0, WOOD_DARK);
    brush.beam(half - post, lintel, 0, WOOD);
    if brush.is_large() {
        for x in (0..half - post).step_by(3) {
            brush.column(x, lintel, 0, WOOD_LIGHT);
            brush.column(-x - 1, lintel, 0, WOOD_LIGHT);
        }
        brush.column(0, lintel, 0, WOOD_DARK);
    }
    brush.figure(brush.sprite("knockers"), 0, lintel / 2 + post);
    brush.beam(half + post, 0, post, STONE_LIGHT);
    roof(brush, &Roof { eaves: (8.0, 9.0), ridge: (4.5, 13.0) }, half);
    let lantern = brush.sprite("gate-lantern").frame(brush.hour.has_lamps_lit().into());
    let reach = brush.dots(5.6);
    for x in [-reach - 1, reach] {
        brush.hang(lantern, x, -brush.dots(9.0));
    }
    brush.cells((-7.0, -14.0), (7.0, 1.0))
}

fn rib_pitch(brush: &Brush) -> i32 {
    brush.dots(1.7)
}

/// The eaves and the ridge both sweep upwards at their ends.
fn roof(brush: &mut Brush, roof: &Roof, half_of_walls: i32) {
    let (half, pitch, line) = (brush.dots(roof.eaves.0), rib_pitch(brush), brush.dots(0.7));
    let eaves_at = -brush.dots(roof.eaves.1);
    for x in -half_of_walls..half_of_walls {
        let is_bracket =
            (x + half_of_walls).rem_euclid(2 * pitch) / pitch.div_euclid(2).max(1) == 1;
        brush.column(
            x,
            eaves_at - brush.dots(1.0),
            eaves_at + line,
            if is_bracket { CINNABAR } else { TEAL },
        );
    }
    for x in -half..half {
        let out = (x as f32 + 0.5).abs() / brush.unit;
        let sweep = roof.eaves.0 / 7.0;
        let eaves = roof.eaves.1 + sweep * (out / roof.eaves.0).powi(4);
        let ridge = roof.ridge.1 + sweep * 0.45 * (out / roof.ridge.0).min(1.0).powi(3);
        let down = ((out - roof.ridge.0) / (roof.eaves.0 - roof.ridge.0)).max(0.0);
        let tip = roof.eaves.1 + sweep + 1.0;
        let top = -brush.dots(tip + (ridge - tip) * (1.0 - down).powi(2));
        let bottom = -brush.dots(eaves);
        let is_rib = bottom - top > 2 && (if x < 0 { -x - 1 } else { x }) % pitch == pitch - 1;
        brush.column(x, top, bottom, if is_rib { TILE_DARK } else { TILE });
        brush.column(x, bottom - line, bottom, if is_rib { TILE_DARK } else { TILE_LIGHT });
        if brush.season == Season::Winter {
            let edge = top + (bottom - top) * 3 / 5 - i32::from(is_rib);
            brush.column(x, top, edge.max(top + 1), SNOW_SHADE);
            brush.column(x, top, top + brush.dots(1.6).min(edge - top).max(1), SNOW);
        } else {
            brush.column(x, top, top + line, TILE_DARK);
            if down == 0.0 {
                brush.column(x, top + line, top + line + 1, TILE_LIGHT);
            }
        }
    }
}
