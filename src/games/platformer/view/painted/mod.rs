//! The look in pixels.

mod backdrop;
mod fixtures;
mod ground;
mod palette;

use palette::Palette;

use super::cast::{Actor, Cast, Shade};
use super::effects::Stuff;
use super::lens::Lens;
use super::picture::Picture;
use crate::games::platformer::rules::geometry::Side;
use crate::ui::canvas::Canvas;
use crate::ui::pixels::{Pixels, Sheet, Sprite};
use crate::ui::theme::{Swatch, yard};

static SMALL: Sheet = Sheet::new(include_str!("small.sprites"));
static LARGE: Sheet = Sheet::new(include_str!("large.sprites"));

/// A picture in the making.
struct Easel<'a> {
    pixels: Pixels,
    lens: Lens,
    picture: &'a Picture<'a>,
    palette: &'static Palette,
    /// For animations; it stands still with reduced motion.
    clock: i32,
}

pub fn draw(canvas: &mut Canvas, lens: Lens, picture: &Picture) {
    let is_calm = canvas.look.reduced_motion;
    let cast = Cast::of(picture, lens, is_calm);
    let mut easel = Easel {
        pixels: Pixels::square(lens.field, canvas.look),
        lens,
        picture,
        palette: Palette::of(picture.level.header.scenery),
        clock: if is_calm { 0 } else { (picture.scene.tick % (1 << 20)) as i32 },
    };
    if picture.has_scenery {
        easel.backdrop(is_calm);
    } else {
        easel.pixels.fill(easel.palette.sky[1]);
    }
    cast.behind_ground.iter().for_each(|actor| easel.actor(actor));
    easel.ground();
    easel.lifts();
    for &(top, bottom) in &cast.threads {
        let ((x, top), (_, bottom)) = (lens.place(top), lens.place(bottom));
        easel.pixels.rect(x, top, 1, bottom - top, palette::THREAD);
    }
    cast.in_front.iter().for_each(|actor| easel.actor(actor));
    for &(effect, progress) in &picture.effects {
        let swatches: &[Swatch] = match effect.stuff {
            Stuff::Dust => &[yard::HANJI],
            Stuff::Feathers => &[palette::WHITE, palette::WHITE, yard::RED],
            Stuff::Glitter | Stuff::Spray => &[palette::ICE[0], palette::WHITE],
            Stuff::Sparks => &[yard::YELLOW, palette::WHITE],
            Stuff::Rubble => &palette::BRITTLE,
            Stuff::Confetti => &[yard::RED, yard::YELLOW, yard::TEAL, palette::WHITE, yard::INDIGO],
        };
        effect.burst(lens).paint(&mut easel.pixels, progress, lens.line() + 1, swatches);
    }
    canvas.pixels(&easel.pixels);
}

impl Easel<'_> {
    fn sprite(&self, name: &str) -> Sprite {
        if self.lens.has_large_art() { &LARGE } else { &SMALL }.sprite(name)
    }

    fn actor(&mut self, actor: &Actor) {
        let (sprite, scale) = (self.sprite(actor.name).frame(actor.frame), self.lens.scale());
        let (x, y) = self.lens.place(actor.at);
        let stamp = sprite.at(x - sprite.width() * scale / 2, y - sprite.height() * scale);
        let stamp = stamp.scaled(scale).mirrored(actor.facing == Side::Left);
        self.pixels.stamp(match actor.shade {
            Shade::Plain => stamp,
            Shade::Distant => stamp.tinted(self.palette.hills[1], 0.2),
            Shade::Ghostly => stamp.tinted(palette::GHOST, 0.7),
            Shade::Struck => stamp.tinted(palette::WHITE, 1.0),
        });
    }
}
