//! Each game's place in the yard, with what the player has achieved in it. Each returns its cells.

use ratatui::layout::Rect;
use ratatui::style::Color::*;

use super::brush::{Brush, Row};
use super::garden::TREE_AT;
use super::palette::*;
use super::{LANTERNS, buildings, syllables};
use crate::contract::Tally;
use crate::ui::pixels::Point;
use crate::ui::theme::{Swatch, yard};

const PAPER: [Swatch; 2] = [yard::HANJI, glow(0xf0d49c, 223, LightYellow)];
const BLANK: [Swatch; 2] = [glow(0xd8b47c, 180, Yellow), glow(0xc8a068, 179, Yellow)];
/// In the order that they are dyed: left, top, width and height on a cloth of 11 by 8, and the
/// silk before and after.
const PATCHES: [([u8; 4], [Swatch; 2]); 13] = [
    ([4, 3, 3, 3], RED),
    ([0, 0, 3, 3], YELLOW),
    ([7, 4, 4, 2], JADE),
    ([7, 0, 4, 2], INDIGO),
    ([0, 6, 4, 2], INDIGO),
    ([5, 0, 2, 3], JADE),
    ([2, 3, 2, 3], JADE),
    ([7, 2, 2, 2], YELLOW),
    ([4, 6, 4, 2], YELLOW),
    ([0, 3, 2, 3], ROSE),
    ([9, 2, 2, 2], RED),
    ([8, 6, 3, 2], ROSE),
    ([3, 0, 2, 3], ROSE),
];
const DYED_AT_FIRST: usize = 5;
const RED: [Swatch; 2] = [glow(0xf8d0c0, 224, White), yard::RED];
const YELLOW: [Swatch; 2] = [glow(0xfcf0c4, 230, White), yard::YELLOW];
const JADE: [Swatch; 2] = [glow(0xcce8d4, 194, Gray), yard::TEAL];
const INDIGO: [Swatch; 2] = [glow(0xd0dcf4, 189, Gray), yard::INDIGO];
const ROSE: [Swatch; 2] = [glow(0xfce0e4, 225, White), glow(0xf080a8, 211, LightMagenta)];

/// A crossword in the open hall, which fills with syllables.
pub fn hall(brush: &mut Brush, tally: Tally) -> Rect {
    let (top, bottom) = buildings::house(brush);
    let tile = if brush.unit >= 2.25 { 6 } else { 2 + 2 * i32::from(brush.is_large()) };
    let top = (top + bottom - 3 * tile + 1) / 2;
    // A syllable takes a whole cell, in the middle of its tile.
    let top = top - (brush.foot().1 + top + tile / 2 - 1).rem_euclid(2);
    for (column, row, syllable) in syllables(tally) {
        let (x, y) = ((column - 2) * tile, top + row * tile);
        let faces = if syllable.is_some() { PAPER } else { BLANK };
        brush.rect(x, y, tile, tile, faces[(column + row) as usize % 2]);
        if let Some(syllable) = syllable {
            brush.write(x + tile / 2 - 1, y + tile / 2 - 1, syllable);
        }
    }
    brush.cells((-12.0, -10.0), (12.0, 0.0))
}

/// A patchwork on the washing line, which is dyed patch by patch.
pub fn line(brush: &mut Brush, tally: Tally) -> Rect {
    brush.stand(38.0, Row::Wall);
    let (top, left) = (-brush.dots(9.0), -brush.dots(5.5));
    let (reach, pole) = (brush.dots(6.6), brush.dots(0.6));
    brush.beam(reach, top - 1, top, WOOD_DARK);
    for x in [-reach - pole, reach - 1] {
        brush.rect(x, top - 1 - pole, pole, brush.dots(10.5) + 1 + pole, WOOD);
    }
    let dyed = DYED_AT_FIRST + tally.share(PATCHES.len() - DYED_AT_FIRST);
    for (index, ([x, y, width, height], silk)) in PATCHES.into_iter().enumerate() {
        let [from, upper, to, lower] =
            [x, y, x + width, y + height].map(|edge| brush.dots(edge.into()));
        let cloth = silk[usize::from(index < dyed)];
        brush.rect(left + from, top + upper, to - from, lower - upper, cloth);
    }
    brush.cells((-7.0, -10.0), (7.0, 1.0))
}

/// A chessboard on a low table, with the pawns that have been won beside it.
pub fn table(brush: &mut Brush, tally: Tally) -> Rect {
    brush.stand(51.0, Row::Front);
    let (table, pawn) = (brush.sprite("chess"), brush.sprite("pawn"));
    let (half, grain) = (table.width() * brush.grain() / 2, brush.grain());
    brush.rect(-half, -grain, 2 * half + grain, 2 * grain, EARTH_DARK);
    brush.figure(table, 0, 0);
    let stride = (pawn.width() + 1) * grain;
    for taken in 0..tally.share((brush.dots(12.0) / stride) as usize) {
        brush.figure(pawn.frame(taken), half + stride * taken as i32 + stride / 2, 0);
    }
    brush.cells_of(table)
}

/// Something has spun red thread under the tree. Talismans are tied up against it.
pub fn web(brush: &mut Brush, tally: Tally) -> Rect {
    brush.stand(TREE_AT, Row::Wall);
    let (x, y) = (-6.5, -11.0);
    let (hub, radius) = (brush.point(x, y), 4.6 * brush.unit);
    let hub = Point::new(hub.x.round(), (hub.y / 2.0).round() * 2.0);
    let spokes = if brush.is_large() { 8_u8 } else { 6 };
    let spoke = |index: u8, share: f32| {
        hub + Point::heading(f32::from(index) / f32::from(spokes)) * (radius * share)
    };
    let rings: &[f32] = if brush.unit >= 2.0 { &[0.62, 0.95] } else { &[0.95] };
    for index in 0..spokes {
        brush.fine.line(hub, spoke(index, 1.2), THREAD);
        for ring in rings {
            brush.fine.line(spoke(index, *ring), spoke(index + 1, *ring), THREAD);
        }
    }
    let blinks = (brush.clock * 4.0) as usize % 14 == 13;
    let (lurker, foot) = (brush.sprite("lurker").frame(blinks.into()), brush.foot());
    let top = hub.y as i32 - foot.1 - lurker.height() * brush.grain() / 2;
    brush.hang(lurker, hub.x as i32 - foot.0, top);
    let knots = [(3.0, -13.6), (0.3, -9.5), (0.2, -5.0)];
    for (x, y) in knots.into_iter().take(tally.share(knots.len())) {
        brush.hang(brush.sprite("talisman"), brush.dots(x), brush.dots(y));
    }
    brush.cells((x - 5.0, y - 5.0), (x + 5.0, y + 4.0))
}

/// The hen, and around her the chicks that have been brought home.
pub fn run(brush: &mut Brush, tally: Tally) -> Rect {
    brush.stand(27.5, Row::Front);
    let (hen, chick, grain) = (brush.sprite("hen"), brush.sprite("chick"), brush.grain());
    let beat = (brush.clock * 3.0) as usize;
    let (half, stride) = (hen.width() * grain / 2, (chick.width() + 1) * grain);
    let abreast = brush.dots(11.0) / stride;
    let ranks = if brush.is_large() { 2 } else { 1 };
    for index in (0..tally.have.min((2 * abreast * ranks) as usize) as i32).rev() {
        let (side, place, rank) = (index % 2 * 2 - 1, index / 2 % abreast, index / 2 / abreast);
        let x = side * (half + stride / 2 + place * stride + rank * stride / 2 + grain);
        let pecks = (beat + 3 * index as usize).is_multiple_of(7);
        brush.figure(chick.frame(pecks.into()), x, grain - rank * (chick.height() + 1) * grain);
    }
    brush.rect(-half + grain, -grain, 2 * half - 3 * grain, 2 * grain, EARTH_DARK);
    brush.figure(hen.frame((beat % 8 >= 6).into()), 0, 0);
    brush.cells_of(hen)
}

/// A string from the roof to the tree, with a lit lantern for each day of the streak and a blank
/// one for the next.
pub fn lanterns(brush: &mut Brush, streak: usize) -> Rect {
    brush.stand(25.0, Row::Wall);
    let from = brush.point(0.0, -16.5);
    brush.stand(TREE_AT, Row::Wall);
    let (to, foot, sag) = (brush.point(-12.5, -16.5), brush.foot(), 1.6 * brush.unit);
    let along = |x: i32| {
        let share = (x as f32 - from.x) / (to.x - from.x);
        from.towards(to, share) + Point::new(0.0, 4.0 * sag * share * (1.0 - share))
    };
    for x in from.x as i32..to.x as i32 {
        brush.fine.line(along(x), along(x + 1), STRING.at(brush.hour));
    }
    let stride = ((to.x - from.x) / (LANTERNS as f32 + 0.4)) as i32;
    let hung = LANTERNS.min(streak + 1);
    let first = ((from.x + to.x) as i32 + 3 - stride * (hung as i32 - 1)) / 2;
    for day in 0..hung {
        let x = first + stride * day as i32;
        let lantern = if day < streak {
            brush.sprite("lantern").frame(day)
        } else {
            brush.sprite("blank-lantern")
        };
        brush.hang(lantern, x - foot.0, along(x).y as i32 + 1 - foot.1);
    }
    brush.cells(((from.x - foot.0 as f32) / brush.unit + 4.0, -16.0), (-13.0, -11.0))
}
