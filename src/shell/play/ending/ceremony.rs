//! The top of the result: a score that counts up, and stars that land one by one.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::store::records::Score;
use crate::text::format;
use crate::ui::canvas::Canvas;
use crate::ui::motion::{Burst, Motion, ease};
use crate::ui::pixels::{Pixels, Point, Sheet, lettering};
use crate::ui::theme::{Swatch, yard};
use crate::ui::{Look, glyph, layout};

static STARS: Sheet = Sheet::new(include_str!("stars.sprites"));
const UNEARNED: Swatch = Swatch::hex(0x454a5c).on_light(Swatch::hex(0xd0c8b4).indexed(251));
const CONFETTI: [Swatch; 4] = [yard::RED, yard::YELLOW, yard::TEAL, yard::PERSIMMON];
const MOST_STARS: u8 = 3;
const STAR_EVERY_MS: u64 = 260;

#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Count,
    Star(u8),
    Confetti,
}

/// How much room the ceremony takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    Text,
    Small,
    Large,
}

pub struct Ceremony {
    score: Score,
    stars: Option<u8>,
    /// Whether a time shows tenths.
    is_race: bool,
    motion: Motion<Effect>,
    /// The stars that have yet to sound, last first, with their times.
    chimes: Vec<(Duration, u8)>,
}

impl Ceremony {
    pub fn new(score: Score, stars: Option<u8>, is_race: bool) -> Self {
        Self { score, stars, is_race, motion: Motion::default(), chimes: Vec::new() }
    }

    pub fn begin(&mut self, now: Duration, is_triumph: bool) {
        self.motion.start(Effect::Count, now, 280);
        for star in (0..self.stars.unwrap_or(0).min(MOST_STARS)).rev() {
            let delay = u64::from(star) * STAR_EVERY_MS;
            self.motion.start_later(Effect::Star(star), now, delay, 420);
            self.chimes.push((now + Duration::from_millis(delay), star));
        }
        if is_triumph {
            self.motion.start(Effect::Confetti, now, 1300);
        }
    }

    pub fn finish(&mut self) {
        self.motion.finish();
        self.chimes.clear();
    }

    pub fn next_chime(&self) -> Option<Duration> {
        self.chimes.last().map(|chime| chime.0)
    }

    /// The star whose sound is due.
    pub fn take_chime(&mut self, now: Duration) -> Option<u8> {
        self.chimes.pop_if(|chime| chime.0 <= now).map(|chime| chime.1)
    }

    pub fn rows(&self, scale: Scale, look: &Look) -> u16 {
        let (stars, figure) = self.heights(scale, look);
        stars + figure
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, scale: Scale) {
        let playing = self.motion.playing(canvas);
        let progress =
            |effect| playing.iter().find(|own| *own.0 == effect).map_or(1.0, |own| own.1);
        let (stars, figure) = layout::split_top(area, self.heights(scale, canvas.look).0);
        let landings = [0, 1, 2].map(|star| progress(Effect::Star(star)));
        match self.stars {
            Some(earned) if stars.height > 1 => paint_stars(canvas, stars, earned, landings),
            Some(earned) => write_stars(canvas, stars, earned, landings),
            None => {}
        }
        if let Some(text) = self.figure(ease::out(progress(Effect::Count))) {
            lettering::headline(canvas, figure, &text, canvas.look.theme.accent);
        }
    }

    /// Goes behind the words of the panel.
    pub fn draw_confetti(&self, canvas: &mut Canvas, area: Rect) {
        let playing = self.motion.playing(canvas);
        let Some(&(_, progress)) = playing.iter().find(|own| *own.0 == Effect::Confetti) else {
            return;
        };
        let width = f32::from(area.width);
        let burst = Burst::new(Point::new(width / 2.0, 6.0), 48, width * 0.6);
        if canvas.look.has_pixels() {
            let mut pixels = Pixels::square(area, canvas.look);
            burst.paint(&mut pixels, progress, 1, &CONFETTI);
            canvas.pixels(&pixels);
        } else {
            burst.write(canvas, area, progress, canvas.look.theme.accent);
        }
    }

    fn heights(&self, scale: Scale, look: &Look) -> (u16, u16) {
        let (stars, figure) = match scale {
            Scale::Text => (1, 1),
            _ if look.ascii => (1, 5),
            Scale::Small => (4, 3),
            Scale::Large => (6, 5),
        };
        let stars = if look.has_pixels() { stars } else { 1 };
        (self.stars.map_or(0, |_| stars), self.figure(1.0).map_or(0, |_| figure))
    }

    /// The score, `share` of the way from nothing.
    fn figure(&self, share: f32) -> Option<String> {
        let counted = |whole: u64| (whole as f64 * f64::from(share)) as u64;
        let show_time = if self.is_race { format::stopwatch } else { format::clock };
        match self.score {
            Score::Points(points) => Some(format::thousands(counted(points))),
            Score::Milliseconds(time) => Some(show_time(Duration::from_millis(counted(time)))),
            Score::Percent(percent) => Some(format!("{}%", counted(percent))),
            Score::Moves(_) | Score::Unranked => None,
        }
    }
}

fn write_stars(canvas: &mut Canvas, area: Rect, earned: u8, landings: [f32; 3]) {
    let look = canvas.look;
    let star = |(number, landing): (u8, f32)| {
        let (glyph, style) = if number < earned && landing > 0.0 {
            (glyph::STAR, look.theme.accent)
        } else {
            (glyph::NO_STAR, look.theme.dim)
        };
        Span::styled(format!(" {} ", look.glyph(glyph)), style)
    };
    canvas.line(area, Line::from_iter((0..).zip(landings).map(star)).centered());
}

fn paint_stars(canvas: &mut Canvas, area: Rect, earned: u8, landings: [f32; 3]) {
    let mut pixels = Pixels::square(area, canvas.look);
    let large = STARS.sprite("large");
    let has_room = pixels.height() >= large.height() && pixels.width() > 3 * large.width() + 2;
    let star = if has_room { large } else { STARS.sprite("small") };
    let (pitch, y) = (star.width() + 1, (pixels.height() - star.height()) / 2);
    for (number, landing) in (0..).zip(landings) {
        let x = (pixels.width() - 3 * pitch + 1) / 2 + number * pitch;
        pixels.stamp(star.at(x, y).tinted(UNEARNED, 1.0));
        if number < earned.into() && landing > 0.0 {
            let drop = (1.0 - ease::overshoot(ease::part(landing, 0.0, 0.5))) * 4.0;
            pixels.stamp(star.at(x, y - drop.round() as i32).tinted(yard::HANJI, 1.0 - landing));
            let middle = Point::new((x + pitch / 2) as f32, (y + star.height() / 2) as f32);
            Burst::new(middle, 8, pitch as f32).paint(&mut pixels, landing, 1, &[yard::YELLOW]);
        }
    }
    canvas.pixels(&pixels);
}
