//! The look in text, for `--ascii` and for terminals without colour.

mod art;
mod ground;

use ratatui::style::{Modifier, Style};

use super::cast::{Actor, Cast, Shade};
use super::effects::Stuff;
use super::lens::{Dot, Lens, scramble};
use super::picture::Picture;
use crate::games::platformer::level::Scenery;
use crate::games::platformer::rules::geometry::Side;
use crate::ui::canvas::Canvas;
use crate::ui::theme::{Hue, Theme};

/// The level scrolls this many times faster than the distance.
const PARALLAX: i32 = 8;
const MIRRORED: [(char, char); 6] =
    [('<', '>'), ('(', ')'), ('[', ']'), ('{', '}'), ('/', '\\'), ('`', '\'')];

/// Writes characters at dots of the field.
struct Pen<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    theme: &'b Theme,
    lens: Lens,
    picture: &'a Picture<'a>,
    /// For animations; it stands still with reduced motion.
    clock: i32,
}

pub fn draw(canvas: &mut Canvas, lens: Lens, picture: &Picture) {
    let (theme, is_calm) = (&canvas.look.theme, canvas.look.reduced_motion);
    let cast = Cast::of(picture, lens, is_calm);
    canvas.fill(lens.field, theme.base);
    let clock = if is_calm { 0 } else { (picture.scene.tick % (1 << 20)) as i32 };
    let mut pen = Pen { canvas, theme, lens, picture, clock };
    if picture.has_scenery {
        pen.backdrop(is_calm);
    }
    cast.behind_ground.iter().for_each(|actor| pen.actor(actor));
    pen.ground();
    for &(top, bottom) in &cast.threads {
        let ((x, top), (_, bottom)) = (lens.place(top), lens.place(bottom));
        (top..bottom).step_by(2).for_each(|y| pen.put((x, y), '|', theme.faint));
    }
    for &(effect, progress) in &picture.effects {
        let (symbols, style) = match effect.stuff {
            Stuff::Dust => (['o', '.'], theme.dim),
            Stuff::Feathers => (['~', ','], theme.strong),
            Stuff::Glitter | Stuff::Spray => (['+', '.'], theme.ink(Hue::Cyan)),
            Stuff::Rubble => (['%', ','], theme.ink(Hue::Orange)),
            Stuff::Sparks | Stuff::Confetti => (['*', '+'], theme.accent),
        };
        for spark in effect.burst(lens).sparks(progress) {
            let (x, y) = (spark.at.x as i32, spark.at.y as i32);
            let [column, row] =
                [x + lens.corner.0, y + lens.corner.1].map(|at| at.div_euclid(lens.cell));
            // A character would cut a hole in the rock.
            if !picture.is_ground(column, row) {
                pen.put((x, y), symbols[usize::from(spark.age > 0.5)], style);
            }
        }
    }
    cast.in_front.iter().for_each(|actor| pen.actor(actor));
}

impl Pen<'_, '_> {
    /// Takes no colour, boldness or dimness from what is drawn over.
    fn put(&mut self, (x, y): Dot, symbol: char, style: Style) {
        if (0..self.lens.width()).contains(&x) && (0..self.lens.height()).contains(&y) {
            let alone = Style { sub_modifier: Modifier::all() - style.add_modifier, ..style };
            let (x, y) = (self.lens.field.x + x as u16, self.lens.field.y + y as u16 / 2);
            self.canvas.put(x, y, symbol.encode_utf8(&mut [0; 4]), self.theme.base.patch(alone));
        }
    }

    fn actor(&mut self, actor: &Actor) {
        let style = match actor.shade {
            Shade::Plain | Shade::Distant => None,
            Shade::Ghostly => Some(self.theme.ink(Hue::Blue)),
            Shade::Struck => Some(self.theme.fill(Hue::Red)),
        };
        self.figure(actor.name, actor.frame, self.lens.place(actor.at), actor.facing, style);
    }

    /// The middle of its last row stands on `feet`. Each row hides what is between its ends.
    fn figure(&mut self, name: &str, frame: usize, feet: Dot, facing: Side, style: Option<Style>) {
        let art = if self.lens.has_large_art() { &art::LARGE } else { &art::SMALL }.get(name);
        debug_assert!(art.is_some(), "no figure is called {name}");
        let Some(art) = art else { return };
        for (up, row) in (0..).zip(art.frames[frame % art.frames.len()].iter().rev()) {
            for (across, symbol) in
                (-art.width / 2..).zip(row.chars()).skip_while(|(_, c)| *c == ' ')
            {
                let style = style.unwrap_or_else(|| art.style(symbol, self.theme));
                let shown = if facing == Side::Left { mirrored(symbol) } else { symbol };
                self.put((feet.0 + across * facing.sign(), feet.1 - 1 - 2 * up), shown, style);
            }
        }
    }

    /// It is sparse and faint, and has no strokes that could pass for ground.
    fn backdrop(&mut self, is_calm: bool) {
        let (horizon, sky, light) = match self.picture.level.header.scenery {
            Scenery::Meadow => (None, "cloud", Some("sun")),
            Scenery::Cavern => (Some("peaks"), "drips", None),
            Scenery::Rooftops => (Some("pagoda"), "star", Some("moon")),
            Scenery::Peak => (None, "star", None),
        };
        let (width, height) = (8 * self.lens.cell, self.lens.height());
        let drift = if is_calm { 0 } else { self.lens.corner.0.div_euclid(PARALLAX) };
        if let Some(light) = light {
            self.figure(light, 0, (self.lens.width() * 6 / 7, height / 4 + 2), Side::Right, None);
        }
        if horizon.is_none() {
            self.mountains(drift);
        }
        for plot in drift.div_euclid(width) - 1..=(drift + self.lens.width()) / width {
            let (luck, x) = (scramble(plot, 0), plot * width - drift);
            if let Some(horizon) = horizon {
                self.figure(
                    horizon,
                    0,
                    (x + luck % (width / 4), height * 11 / 20),
                    Side::Right,
                    None,
                );
            }
            self.figure(
                sky,
                0,
                (x + width / 2, height / 6 + luck / 16 % (height / 6).max(1)),
                Side::Right,
                None,
            );
        }
    }

    /// A dotted ridge that grows with the window, with snow on the Peak's summits.
    fn mountains(&mut self, drift: i32) {
        let (cell, height) = (self.lens.cell, self.lens.height());
        let is_snowy = self.picture.level.header.scenery == Scenery::Peak;
        let (summit, snow_line) = (height * 3 / 10, height * 3 / 10 + height / 10);
        let jagged = |x: i32, period: i32| (x.rem_euclid(period) - period / 2).abs();
        for x in 0..self.lens.width() {
            let at = x + drift;
            let depth = jagged(at, 13 * cell).min(jagged(at + 2 * cell, 8 * cell) + cell);
            let y = summit + if is_snowy { depth } else { depth * 2 / 3 };
            self.put((x, y), if y % 2 == 0 { '\'' } else { '.' }, self.theme.dim);
            if is_snowy && at % 2 == 0 {
                (y + 2..snow_line).step_by(2).for_each(|y| self.put((x, y), '.', self.theme.faint));
            }
        }
    }
}

fn mirrored(symbol: char) -> char {
    let mut both_ways = MIRRORED.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
    both_ways.find(|pair| pair.0 == symbol).map_or(symbol, |pair| pair.1)
}
