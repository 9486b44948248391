//! Draws the game: the level through a camera, and the lines of text above it.

mod backdrop;
mod camera;
mod cast;
mod ground;
mod hud;
mod palette;
mod particles;
mod pen;
mod sprites;
pub mod wording;

use camera::Camera;
use palette::Palette;
pub use palette::hue_of;
use particles::Particles;
use pen::Pen;
use ratatui::layout::Rect;
pub use sprites::GEM;

use super::level::Level;
use super::progress::Best;
use super::rules::geometry::Side;
use super::rules::scene::{Figure, Pose, Scene, Spot};
use super::rules::world::World;
use super::screen::{Mode, Platformer};
use crate::screen::context::Context;
use crate::ui::canvas::Canvas;
use crate::ui::layout;

const SAMPLE: &str = concat!(
    "       * *                  *\n",
    "  @        b            //######\\   G\n",
    "#####  ########\\\\   C //#########\\\n",
    "#####  ##################################\n",
);

/// What the picture remembers from frame to frame. None of it is saved.
#[derive(Default)]
pub struct View {
    camera: Camera,
    particles: Particles,
}

impl View {
    /// Hears of each tick.
    pub fn notice(&mut self, before: &World, after: &World, level: &Level) {
        self.particles.notice(before, after, level);
    }

    pub fn is_animating(&self) -> bool {
        !self.particles.are_gone()
    }

    fn draw(
        &mut self,
        canvas: &mut Canvas,
        field: Rect,
        level: &Level,
        scene: &Scene,
        ghost: Option<Figure>,
    ) {
        let palette = Palette::new(level.header.scenery, &canvas.look.theme);
        let is_calm = canvas.look.reduced_motion;
        let corner = self.camera.follow(scene, level, field.as_size());
        canvas.fill(field, palette.sky);
        let mut pen = Pen::new(canvas, field, corner);
        backdrop::draw(&mut pen, level, &palette, is_calm);
        ground::draw(&mut pen, level, scene, &palette);
        cast::draw_things(&mut pen, level, scene, is_calm);
        if !is_calm {
            self.particles.draw(&mut pen);
        }
        cast::draw_figures(&mut pen, scene, ghost, is_calm);
    }
}

pub fn draw(
    game: &mut Platformer,
    canvas: &mut Canvas,
    area: Rect,
    best: Option<&Best>,
    cx: &Context,
) {
    let level = &*game.run.level;
    let (scene, world) = match &game.mode {
        Mode::Replaying(scene) => (**scene, None),
        Mode::Watching(demo) => (Scene::of(&demo.world, level), Some(demo.world)),
        _ => (game.run.scene(), Some(game.run.world)),
    };
    let is_racing = !game.shows_route() && !game.run.world.is_won;
    let ghost = best.filter(|_| is_racing).and_then(|best| best.ghost.at(scene.tick));
    let (status, field) = layout::split_top(area, 1);
    game.view.draw(canvas, field, level, &scene, ghost);
    hud::draw_status(canvas, status, level, &scene, world.as_ref(), best);
    if world.is_some() && !game.shows_route() {
        hud::draw_controls(canvas, status, game.keys.are_held, cx);
    }
    hud::draw_message(canvas, field, game, &scene, cx);
}

/// A picture that does not move, for the menu and the level map.
pub fn draw_still(canvas: &mut Canvas, area: Rect, level: &Level, scene: &Scene) {
    View::default().draw(canvas, area, level, scene, None);
}

pub fn draw_sample(canvas: &mut Canvas, area: Rect) {
    if let Ok(level) = Level::parse(SAMPLE) {
        let hero = Figure {
            spot: Spot { column: 21, row: 1 },
            facing: Side::Right,
            pose: Pose::Rise,
            hp: 1,
        };
        draw_still(canvas, area, &level, &Scene { hero, ..Scene::of(&World::new(&level), &level) });
    }
}
