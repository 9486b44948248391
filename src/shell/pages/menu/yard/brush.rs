//! Paints the yard at any size. The plan is 80 by 30 units; a larger window has more dots to a
//! unit, so curves get finer, and figures come from a larger sheet.

use ratatui::layout::Rect;

use super::palette::Lit;
use super::time::{Hour, Season};
use crate::ui::Look;
use crate::ui::pixels::{Pixels, Point, Sheet, Sprite};

static SMALL: Sheet = Sheet::new(include_str!("small.sprites"));
static LARGE: Sheet = Sheet::new(include_str!("large.sprites"));

const PLAN: Point = Point::new(80.0, 30.0);

/// How far back a thing stands.
#[derive(Clone, Copy)]
pub enum Row {
    Wall,
    Front,
}

/// Dots count from the foot of the thing being painted, and upwards is negative.
pub struct Brush {
    pub pixels: Pixels,
    /// Threads, which lie over the scenery.
    pub fine: Pixels,
    /// Figures, which lie over the threads.
    pub front: Pixels,
    /// Hangul stays real text: the column and row of each syllable.
    pub writing: Vec<(u16, u16, &'static str)>,
    pub hour: Hour,
    pub season: Season,
    /// Seconds on the scenery's clock.
    pub clock: f32,
    pub unit: f32,
    area: Rect,
    foot: (i32, i32),
}

impl Brush {
    pub fn new(area: Rect, look: &Look, hour: Hour, season: Season, clock: f32) -> Self {
        let (pixels, fine) = (Pixels::square(area, look), Pixels::fine(area, look));
        let unit = (pixels.width() as f32 / PLAN.x).min(pixels.height() as f32 / PLAN.y);
        let unit = (unit * 4.0).floor().max(4.0) / 4.0;
        let (front, writing) = (Pixels::square(area, look), Vec::new());
        Self { pixels, fine, front, writing, hour, season, clock, unit, area, foot: (0, 0) }
    }

    pub fn dots(&self, units: f32) -> i32 {
        (units * self.unit).round() as i32
    }

    pub fn is_large(&self) -> bool {
        self.unit >= 1.5
    }

    /// The dots to a dot of a figure, or across a thin line.
    pub fn grain(&self) -> i32 {
        (self.unit / 1.5).max(1.0) as i32
    }

    /// A tall window gives its room to the sky first, and a wide one spreads things out a little.
    pub fn stand(&mut self, x: f32, row: Row) {
        let (width, height) = (self.pixels.width(), self.pixels.height());
        let spare = (height - self.dots(PLAN.y)).clamp(0, self.dots(12.0));
        let stride = (width as f32 / PLAN.x).min(self.unit * 1.3);
        let depth = match row {
            Row::Wall => self.dots(8.0) + spare / 3,
            Row::Front => self.dots(1.0) + spare / 8,
        };
        self.foot = (width / 2 + ((x - PLAN.x / 2.0) * stride).round() as i32, height - depth);
    }

    /// The foot, from the top left of the picture.
    pub fn foot(&self) -> (i32, i32) {
        self.foot
    }

    /// The columns of the whole picture.
    pub fn across(&self) -> std::ops::Range<i32> {
        -self.foot.0..self.pixels.width() - self.foot.0
    }

    pub fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, paint: impl Lit) {
        self.pixels.rect(self.foot.0 + x, self.foot.1 + y, width, height, paint.at(self.hour));
    }

    /// Reaches `half` to either side of the foot, from row `top` down to row `bottom`.
    pub fn beam(&mut self, half: i32, top: i32, bottom: i32, paint: impl Lit) {
        self.rect(-half, top, 2 * half, bottom - top, paint);
    }

    pub fn column(&mut self, x: i32, top: i32, bottom: i32, paint: impl Lit) {
        self.rect(x, top, 1, bottom - top, paint);
    }

    /// The point so many units from the foot.
    pub fn point(&self, x: f32, y: f32) -> Point {
        Point::new(self.foot.0 as f32, self.foot.1 as f32) + Point::new(x, y) * self.unit
    }

    /// In units.
    pub fn oval(&mut self, (x, y): (f32, f32), (across, down): (f32, f32), paint: impl Lit) {
        let (centre, radii) = (self.point(x, y), Point::new(across, down) * self.unit);
        self.pixels.shape(&[centre - radii, centre + radii], 0.0, paint.at(self.hour), |at| {
            Point::new((at.x - centre.x) / radii.x, (at.y - centre.y) / radii.y).length() <= 1.0
        });
    }

    /// In units.
    pub fn stroke(&mut self, from: (f32, f32), to: (f32, f32), thickness: f32, paint: impl Lit) {
        let (from, to) = (self.point(from.0, from.1), self.point(to.0, to.1));
        self.pixels.stroke(from, to, (thickness * self.unit).max(1.1), paint.at(self.hour));
    }

    pub fn sprite(&self, name: &str) -> Sprite {
        if self.is_large() { LARGE.sprite(name) } else { SMALL.sprite(name) }
    }

    /// Stands a figure on a dot. The night does not dim it, so that it stands out.
    pub fn figure(&mut self, sprite: Sprite, x: i32, y: i32) {
        self.hang(sprite, x, y - sprite.height() * self.grain());
    }

    /// Hangs a figure from a dot.
    pub fn hang(&mut self, sprite: Sprite, x: i32, y: i32) {
        let left = self.foot.0 + x - sprite.width() * self.grain() / 2;
        self.front.stamp(sprite.at(left, self.foot.1 + y).scaled(self.grain()));
    }

    /// `y` must be the upper dot of a cell.
    pub fn write(&mut self, x: i32, y: i32, syllable: &'static str) {
        let at = Point::new((self.foot.0 + x) as f32, (self.foot.1 + y) as f32);
        self.writing.extend(at.cell(self.area).map(|(column, row)| (column, row, syllable)));
    }

    /// The cells of a figure that stands on the foot.
    pub fn cells_of(&self, sprite: Sprite) -> Rect {
        let [width, height] =
            [sprite.width(), sprite.height()].map(|dots| (dots * self.grain()) as f32 / self.unit);
        self.cells((-width / 2.0, -height), (width / 2.0, 0.0))
    }

    /// The cells of a box that is given in units.
    pub fn cells(&self, (left, top): (f32, f32), (right, bottom): (f32, f32)) -> Rect {
        let (from, size) =
            (self.point(left, top), Point::new(right - left, bottom - top) * self.unit);
        let (x, y) = (self.area.x + from.x as u16, self.area.y + (from.y / 2.0) as u16);
        Rect::new(x, y, size.x.round() as u16, (size.y / 2.0).ceil() as u16).intersection(self.area)
    }
}

/// A number from 0 to 1 that looks random, and is always the same for the same arguments.
pub fn scatter(index: i32, salt: u32) -> f32 {
    let mut mixed = (index as u32).wrapping_add(salt.wrapping_mul(7919)).wrapping_mul(0x9e37_79b9);
    mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 13) >> 8 & 0xffff) as f32 / 65536.0
}
