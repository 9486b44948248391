//! The cells that are not plain ground, and the lifts.

use super::Easel;
use super::palette::{BRITTLE, ICE, LANTERNS, THORN, WATER, WIND, WOOD};
use crate::games::platformer::rules::geometry::{Point, Side};
use crate::games::platformer::rules::terrain::{Tile, light_left};
use crate::games::platformer::rules::tuning::{CELL, CRUMBLE_TIME, GUTTER_TIME, WATER_LINE};
use crate::games::platformer::view::lens::scramble;

impl Easel<'_> {
    pub(super) fn fixture(&mut self, column: i32, row: i32, tile: Tile) {
        let (cell, line, (x, y)) =
            (self.lens.cell, self.lens.line(), self.lens.cell_at(column, row));
        let (picture, luck, pixels) = (self.picture, scramble(column, row), &mut self.pixels);
        let scene = &picture.scene;
        // A lake goes on behind an updraft that rises from it.
        let is_wet = |row| {
            let mut leftward = (0..=column).rev().map(|column| picture.tile(column, row));
            leftward.find(|tile| *tile != Tile::Updraft) == Some(Tile::Water)
        };
        if is_wet(row) && is_wet(row - 1) {
            pixels.rect(x, y, cell, cell, WATER[2]);
        } else if is_wet(row) {
            let surface = y + self.lens.dots(WATER_LINE);
            pixels.rect(x, surface, cell, y + cell - surface, WATER[1]);
            let crest = (self.clock / 12 + luck) % cell;
            pixels.rect(x + crest, surface, (2 * line).min(cell - crest), line, WATER[0]);
        }
        match tile {
            Tile::OneWay => {
                pixels.rect(x, y, cell, line, WOOD[0]);
                pixels.rect(x, y + line, cell, line, WOOD[1]);
                for (side, x) in [(-1, x + line), (1, x + cell - 2 * line)] {
                    if picture.tile(column + side, row) != Tile::OneWay {
                        pixels.rect(x, y + line, line, 2 * line, WOOD[2]);
                    }
                }
            }
            Tile::Cracked(_) => {
                pixels.rect(x, y, cell, cell, BRITTLE[1]);
                pixels.rect(x, y, cell, line, BRITTLE[0]);
                for step in 0..cell {
                    let zigzag = (step / line + luck) % 4;
                    pixels.rect(
                        x + cell / 3 + (zigzag - 2).abs() * line,
                        y + step,
                        line,
                        1,
                        BRITTLE[2],
                    );
                }
            }
            Tile::Crumbly(ledge) => match scene.tripped.age(ledge, scene.tick) {
                Some(CRUMBLE_TIME..) => pixels.rect(x + cell / 2, y, line, line, BRITTLE[1]),
                age => {
                    let y = y + age.map_or(0, |_| (self.clock / 3 + column) & 1);
                    pixels.rect(x, y, cell - line, line, BRITTLE[0]);
                    pixels.rect(x, y + line, cell - line, line, BRITTLE[1]);
                    pixels.rect(x + line, y + 2 * line, cell - 3 * line, line, BRITTLE[1]);
                }
            },
            Tile::Lantern(set) => {
                let ([glow, paper], left) = (LANTERNS[set as usize], light_left(set, scene.tick));
                if left == 0 {
                    let middle = x + cell / 2 - line;
                    pixels.rect(middle, y, 2 * line, line, WOOD[2]);
                    return pixels.rect(middle, y + line, 2 * line, line, paper);
                }
                let height = if left < GUTTER_TIME {
                    1 + (cell - 2) * left as i32 / GUTTER_TIME as i32
                } else {
                    cell - line
                };
                pixels.rect(x, y, cell, line, WOOD[0]);
                pixels.rect(x, y + line, cell - line, height - line, paper);
                // The two sets differ in shape too.
                let (width, depth) = if set == Side::Left {
                    (line, height - 2 * line)
                } else {
                    (cell - 3 * line, line.min(height - 2 * line))
                };
                pixels.rect(
                    x + (cell - line - width) / 2,
                    y + 2 * line - line / 2,
                    width,
                    depth,
                    glow,
                );
            }
            Tile::Spikes => {
                let hangs = scene.terrain(picture.level).spikes_hang(column, row);
                let (tooth, tallest) = (if cell < 8 { cell } else { cell / 2 }, cell * 3 / 5 + 1);
                for across in 0..cell {
                    let height =
                        tallest - (2 * (across % tooth) + 1 - tooth).abs() * tallest / tooth;
                    let (top, tip) = if hangs {
                        (y, y + height - 1)
                    } else {
                        (y + cell - height, y + cell - height)
                    };
                    pixels.rect(x + across, top, 1, height, THORN[1]);
                    if height + line >= tallest {
                        pixels.set(x + across, tip, THORN[0]);
                    }
                }
            }
            Tile::Updraft => {
                let travel = (luck - self.clock * cell / 20).rem_euclid(cell);
                pixels.rect(x + scramble(column, 0) % cell, y + travel - line, 1, 2 * line, WIND);
            }
            Tile::Gust(side) if (column + 2 * row) % 3 == 0 => {
                let travel = (luck + side.sign() * self.clock * cell / 16).rem_euclid(cell);
                let (x, y) = (x + travel, y + cell / 2);
                // A streak, brightest at its head.
                pixels.rect(x - 3 * line, y, 6 * line, 1, ICE[1]);
                pixels.rect(
                    if side == Side::Left { x - 3 * line } else { x },
                    y,
                    3 * line,
                    1,
                    WIND,
                );
            }
            _ => {}
        }
    }

    /// Rafts of logs, over a dotted track.
    pub(super) fn lifts(&mut self) {
        let (lens, line) = (self.lens, self.lens.line());
        for lift in &self.picture.level.lifts {
            let step = Point {
                x: (lift.end.x - lift.home.x).signum() * CELL,
                y: (lift.end.y - lift.home.y).signum() * CELL,
            };
            for place in 0..=lift.home.distance(lift.end) / CELL {
                let at = lift.home.moved(lift.width / 2 + place * step.x, place * step.y);
                if self.picture.tile(at.x / CELL, at.y / CELL) != Tile::Water {
                    let (x, y) = lens.place(at);
                    self.pixels.rect(x, y, 1, 1, WOOD[1]);
                }
            }
            let deck = lift.deck(self.picture.scene.tick);
            let ((x, y), width) =
                (lens.place(Point { x: deck.left, y: deck.top }), lens.dots(lift.width));
            self.pixels.rect(x, y, width, line, WOOD[0]);
            self.pixels.rect(x, y + line, width, line, WOOD[1]);
            self.pixels.rect(x + line, y + 2 * line, width - 2 * line, line, WOOD[2]);
            for rope in [x + 2 * line, x + width - 3 * line] {
                self.pixels.rect(rope, y, line, 2 * line, WOOD[2]);
            }
        }
    }
}
