//! Chooses the part of the level to show. Sideways it moves only when the hero does, and by whole
//! steps of the hero's, so that neither the hero nor the ground ever shakes.

use super::lens::{Dot, Lens};
use crate::games::platformer::level::Level;
use crate::games::platformer::rules::geometry::Side;
use crate::games::platformer::rules::scene::{Pose, Scene};
use crate::games::platformer::rules::terrain::Floors;
use crate::games::platformer::rules::tuning::CELL;

/// In cells: how far the hero may turn back before the camera looks the other way, and how far
/// from the last frame a hero is who has returned to a flag.
const TURNING_CELLS: i32 = 2;
const LEAP_CELLS: i32 = 4;
/// How far down the field the feet are kept, in percent: on the ground, flying, falling, and at most.
const STANDING: i32 = 70;
const FLYING: i32 = 50;
const DESCENDING: i32 = 45;
const LOWEST: i32 = 82;
/// How many ticks the camera takes to drift one cell.
const TICKS_PER_CELL: u32 = 7;

#[derive(Default)]
pub struct Camera(Option<Aim>);

#[derive(Clone, Copy)]
struct Aim {
    lens: Lens,
    looking: Side,
    hero: Dot,
    /// The height at which the hero last stood.
    footing: i32,
    tick: u32,
}

impl Camera {
    /// Moves the lens to where the scene is.
    pub fn follow(&mut self, lens: Lens, scene: &Scene, level: &Level) -> Lens {
        let hero = (lens.dots(scene.hero.at.x), lens.dots(scene.hero.at.y));
        let is_continuous = |aim: &Aim| {
            let moved = (hero.0 - aim.hero.0).abs().max((hero.1 - aim.hero.1).abs());
            Lens { corner: lens.corner, ..aim.lens } == lens && moved < LEAP_CELLS * lens.cell
        };
        let mut aim =
            self.0.filter(is_continuous).unwrap_or_else(|| Aim::at(lens, hero, scene, level));
        let steps = |tick: u32| u64::from(tick) * lens.cell as u64 / u64::from(TICKS_PER_CELL);
        let drift = steps(scene.tick).abs_diff(steps(aim.tick)).min(1000) as i32;
        match scene.boss.filter(|boss| boss.pose != Pose::Stand) {
            Some(boss) => aim.frame_fight(hero.0, lens.dots(boss.at.x), drift),
            None => aim.pan(hero.0),
        }
        aim.tilt(hero.1, scene.hero.pose, drift);
        aim.keep_inside(level);
        self.0 = Some(Aim { hero, tick: scene.tick, ..aim });
        aim.lens
    }
}

impl Aim {
    fn at(lens: Lens, hero: Dot, scene: &Scene, level: &Level) -> Self {
        // In mid-jump it looks where it would have, had it seen the jump begin.
        let floor = scene.terrain(level).floor(scene.hero.at, 3 * CELL, Floors::All);
        let footing = floor.map_or(hero.1, |floor| lens.dots(floor));
        let mut aim = Self { lens, looking: scene.hero.facing, hero, footing, tick: scene.tick };
        aim.lens.corner = (hero.0 - aim.resting_x(), footing - lens.height() * STANDING / 100);
        aim
    }

    /// Where the hero is kept: behind the middle, so that more lies ahead.
    fn resting_x(&self) -> i32 {
        self.lens.width() / 2 - self.looking.sign() * self.lens.width() / 6
    }

    fn pan(&mut self, x: i32) {
        let sign = self.looking.sign();
        let ahead = (x - self.lens.corner.0 - self.resting_x()) * sign;
        let gained = (x - self.hero.0) * sign;
        if gained > 0 {
            self.lens.corner.0 += ahead.clamp(0, 2 * gained) * sign;
        } else if gained < 0 && ahead < -TURNING_CELLS * self.lens.cell {
            self.looking = self.looking.opposite();
        }
    }

    /// Moves no more than it must to keep both in view, and the hero above all.
    fn frame_fight(&mut self, hero: i32, boss: i32, drift: i32) {
        let (width, margin) = (self.lens.width(), 2 * self.lens.cell);
        let showing = |left: i32, x: i32| left.max(x + margin - width).min(x - margin);
        let left = self.lens.corner.0;
        self.lens.corner.0 =
            showing(left + (showing(left, boss) - left).clamp(-drift, drift), hero);
    }

    /// A jump leaves the camera alone. It drifts after a hero who stands, and looks below one who
    /// is on the way down.
    fn tilt(&mut self, y: i32, pose: Pose, drift: i32) {
        let (height, top) = (self.lens.height(), self.lens.corner.1);
        let wanted = match pose {
            Pose::Stand | Pose::Run | Pose::Slide | Pose::Charge | Pose::Charged
                if y == self.hero.1 =>
            {
                self.footing = y;
                y - height * STANDING / 100
            }
            Pose::Glide | Pose::Grip => y - height * FLYING / 100,
            Pose::Fall if y > self.footing => top.max(y - height * DESCENDING / 100),
            _ => top,
        };
        let top = top + (wanted - top).clamp(-drift, drift);
        self.lens.corner.1 = top.max(y - height * LOWEST / 100).min(y - 5 * self.lens.cell / 2);
    }

    fn keep_inside(&mut self, level: &Level) {
        let Lens { cell, corner: (left, top), .. } = self.lens;
        let left = match level.columns() * cell - self.lens.width() {
            narrow @ ..0 => narrow / 2,
            spare => left.clamp(0, spare),
        };
        // What a tall window has left over is sky, and a little depth.
        let spare = (self.lens.height() - 9 * cell).max(0) / 4;
        self.lens.corner = (left, top.min(level.rows() * cell + spare - self.lens.height()));
    }
}
