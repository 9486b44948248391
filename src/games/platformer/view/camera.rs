//! Chooses the part of the level to show. Sideways it moves only when the hero does, and by whole
//! steps of the hero's, so that neither the hero nor the ground ever shakes.

use ratatui::layout::Size;

use crate::games::platformer::level::Level;
use crate::games::platformer::rules::geometry::Side;
use crate::games::platformer::rules::scene::{CELL_COLUMNS, CELL_ROWS, Figure, Pose, Scene, Spot};

/// How far the hero may turn back before the camera looks the other way.
const TURNING_COLUMNS: i32 = 12;
/// A hero who is further than this from the last frame has respawned.
const LEAP_COLUMNS: i32 = 16;
const TICKS_PER_ROW: u32 = 4;
/// The rows that stay in sight above and below the feet.
const HEADROOM: i32 = 5;
const LEGROOM: i32 = 4;

#[derive(Default)]
pub struct Camera(Option<Aim>);

#[derive(Clone, Copy)]
struct Aim {
    corner: Spot,
    looking: Side,
    hero: Spot,
    tick: u32,
    size: Size,
}

impl Camera {
    /// The spot in the top left corner of a field of this size.
    pub fn follow(&mut self, scene: &Scene, level: &Level, size: Size) -> Spot {
        let hero = scene.hero.spot;
        let is_continuous =
            |aim: &Aim| aim.size == size && (hero.column - aim.hero.column).abs() < LEAP_COLUMNS;
        let mut aim = self.0.filter(is_continuous).unwrap_or_else(|| Aim::at(scene, level, size));
        aim.pan(hero.column);
        aim.tilt(scene, level);
        aim.keep_inside(level);
        self.0 = Some(Aim { hero, tick: scene.tick, ..aim });
        aim.corner
    }
}

impl Aim {
    fn at(scene: &Scene, level: &Level, size: Size) -> Self {
        let (hero, looking) = (scene.hero.spot, scene.hero.facing);
        let aim = Self { corner: hero, looking, hero, tick: scene.tick, size };
        let column = hero.column - aim.resting_column();
        Self { corner: Spot { column, row: aim.resting_top(hero, level) }, ..aim }
    }

    /// Where the hero is kept: behind the middle, so that more lies ahead.
    fn resting_column(&self) -> i32 {
        let width = i32::from(self.size.width);
        width / 2 - self.looking.sign() * width / 8
    }

    /// A level that fits the window does not scroll up and down at all.
    fn resting_top(&self, hero: Spot, level: &Level) -> i32 {
        (hero.row - i32::from(self.size.height) * 3 / 5).max(0).min(self.lowest_top(level))
    }

    fn lowest_top(&self, level: &Level) -> i32 {
        let spare = level.rows() * CELL_ROWS - i32::from(self.size.height);
        // What a tall window has left over is mostly sky, and a little depth.
        spare - spare.min(0) / 4
    }

    fn pan(&mut self, column: i32) {
        let sign = self.looking.sign();
        let ahead = (column - self.corner.column - self.resting_column()) * sign;
        let gained = (column - self.hero.column) * sign;
        if gained > 0 {
            self.corner.column += ahead.clamp(0, 2 * gained) * sign;
        } else if gained < 0 && ahead < -TURNING_COLUMNS {
            self.looking = Side::of(-sign);
        }
    }

    /// A jump leaves the camera alone; it drifts after the hero once they stand.
    fn tilt(&mut self, scene: &Scene, level: &Level) {
        let (Figure { spot, pose, .. }, height) = (scene.hero, i32::from(self.size.height));
        if matches!(pose, Pose::Stand | Pose::Run | Pose::Charge | Pose::Charged) {
            let most = (scene.tick / TICKS_PER_ROW).abs_diff(self.tick / TICKS_PER_ROW) as i32;
            let wanted = self.resting_top(spot, level);
            self.corner.row += (wanted - self.corner.row).clamp(-most, most);
        }
        let keeps_legroom = self.corner.row.max(spot.row + LEGROOM + 1 - height);
        self.corner.row = keeps_legroom.min(spot.row - HEADROOM).min(self.lowest_top(level));
    }

    fn keep_inside(&mut self, level: &Level) {
        self.corner.column = match level.columns() * CELL_COLUMNS - i32::from(self.size.width) {
            narrow @ ..0 => narrow / 2,
            spare => self.corner.column.clamp(0, spare),
        };
    }
}
