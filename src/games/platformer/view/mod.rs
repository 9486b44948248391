//! Draws the game: the level through a camera, in pixels or in text, and the words around it.

mod brood;
mod camera;
mod cards;
mod cast;
pub mod editor;
mod effects;
pub mod hud;
pub mod lens;
mod lettered;
pub mod map;
mod painted;
pub mod palette;
pub mod picture;
pub(super) mod result;
mod signs;
pub mod wording;

use std::collections::VecDeque;
use std::time::Duration;

use brood::Brood;
use camera::Camera;
use effects::{Effect, News};
use lens::Lens;
use picture::Picture;
use ratatui::layout::Rect;

use super::level::Level;
use super::rules::geometry::Point;
use super::rules::scene::{Figure, Pose, Scene};
use super::rules::world::World;
use crate::ui::canvas::Canvas;
use crate::ui::cue::Cue;
use crate::ui::motion::{Motion, ease};

const SAMPLE: &str = include_str!("../levels/scenes/sample.level");
/// How long the picture takes to make room for the result.
const RISE: Duration = Duration::from_millis(200);

/// What the picture remembers from frame to frame. None of it is saved.
#[derive(Default)]
pub struct View {
    camera: Camera,
    brood: Brood,
    motion: Motion<Effect>,
    /// After a hard hit the picture stops for some ticks, and then catches up through these scenes.
    /// The world never waits, so a route keeps its timing.
    backlog: VecDeque<Scene>,
    stop: u8,
    won_at: Option<Duration>,
}

impl View {
    /// Hears of each tick, and says what it sounds like.
    pub fn notice(
        &mut self,
        before: &World,
        after: &World,
        level: &Level,
        now: Duration,
    ) -> Option<Cue> {
        self.won_at = after.is_won.then_some(now);
        let has_died = after.deaths != before.deaths;
        let (before, after) = (Scene::of(before, level), Scene::of(after, level));
        let news = News::between(&before, &after, has_died, level);
        for effect in news.effects {
            self.motion.start(effect, now, effect.milliseconds());
        }
        if has_died {
            self.backlog =
                [Scene { hero: Figure { pose: Pose::Hurt, ..before.hero }, ..before }].into();
            self.stop = news.stop;
        } else if self.stop > 0 {
            self.stop -= 1;
            self.backlog.push_back(after);
        } else if news.stop > 0 && self.backlog.is_empty() {
            (self.backlog, self.stop) = ([after].into(), news.stop);
        } else {
            self.backlog.push_back(after);
            // Nothing is lost by skipping the start of a new life.
            let is_far = self.backlog.len() > 8;
            self.backlog
                .drain(..if is_far { self.backlog.len() } else { self.backlog.len().min(2) });
        }
        news.cue
    }

    /// Drops the stop, as when the game stands still anyway.
    pub fn catch_up(&mut self) {
        self.backlog.clear();
        self.stop = 0;
    }

    pub fn draw(&mut self, canvas: &mut Canvas, field: Rect, mut picture: Picture) {
        if let Some(scene) = self.backlog.front()
            && !canvas.look.reduced_motion
        {
            picture.scene = *scene;
        }
        let mut lens =
            self.camera.follow(Lens::fitting(field, canvas.look), &picture.scene, picture.level);
        if picture.is_won {
            let rising = self.won_at.and_then(|start| canvas.progress(start, RISE));
            let rise = cards::rise(lens, &picture.scene, picture.level);
            lens.corner.1 += (rise as f32 * rising.map_or(1.0, ease::out)) as i32;
            canvas.aside(cards::for_result(field));
        } else {
            canvas.aside(cards::for_how_to(lens, picture.scene.hero.at));
        }
        if !canvas.look.has_pixels() {
            lens.corner.1 = (lens.corner.1 + 1) & !1;
        }
        picture.chicks = self.brood.follow(&picture.scene, picture.level);
        let playing = self.motion.playing(canvas).into_iter();
        picture.effects = playing.map(|(effect, progress)| (*effect, progress)).collect();
        picture.draw(canvas, lens);
    }
}

/// A picture that does not move, for the menu.
pub fn draw_still(canvas: &mut Canvas, area: Rect, picture: Picture) {
    View::default().draw(canvas, area, picture);
}

pub fn draw_sample(canvas: &mut Canvas, area: Rect) {
    if let Ok(level) = Level::parse(SAMPLE) {
        let mut picture = Picture::of(&level, Scene::start(&level));
        picture.scene.hero.at = Point::standing_in(7, 1).moved(0, -200);
        picture.scene.hero.pose = Pose::Glide;
        let lens = Lens::fitting(area, canvas.look);
        let top = (level.rows() * lens.cell - lens.height() - lens.cell / 2) & !1;
        picture.draw(canvas, Lens { corner: (2 * lens.cell, top), ..lens });
    }
}
