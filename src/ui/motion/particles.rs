//! Sparks, pop-ups and shake, each worked out from an effect's progress alone.

use rand::RngExt;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::ease;
use crate::kit::random;
use crate::text::format;
use crate::ui::canvas::Canvas;
use crate::ui::glyph::Glyph;
use crate::ui::pixels::{Pixels, Point};
use crate::ui::theme::Swatch;

/// A spark in text, from young to old.
const SPARKS: [Glyph; 3] = [Glyph::new("*", "*"), Glyph::new("+", "+"), Glyph::new("·", ".")];

/// Sparks, dust or feathers that fly from one point. The same burst always flies the same way.
#[derive(Clone, Copy)]
pub struct Burst {
    pub from: Point,
    pub count: usize,
    /// How far the fastest spark gets.
    pub reach: f32,
    /// How far a spark has fallen by the end; less than 0 for smoke.
    pub fall: f32,
    /// The middle of the fan, in turns clockwise from straight up.
    pub heading: f32,
    /// The width of the fan, in turns.
    pub spread: f32,
    pub seed: u64,
}

pub struct Spark {
    pub number: usize,
    pub at: Point,
    /// From 0 to 1.
    pub age: f32,
}

impl Burst {
    /// In all directions, and falling a little.
    pub fn new(from: Point, count: usize, reach: f32) -> Self {
        let seed = u64::from(from.x.to_bits()) << 32 | u64::from(from.y.to_bits());
        Self { from, count, reach, fall: reach / 2.0, heading: 0.0, spread: 1.0, seed }
    }

    /// The sparks that are alight; none before the start.
    pub fn sparks(self, progress: f32) -> impl Iterator<Item = Spark> {
        let mut random = random::seeded(self.seed);
        (0..self.count).filter_map(move |number| {
            let [turn, speed, life]: [f32; 3] = std::array::from_fn(|_| random.random());
            let age = progress / (0.6 + 0.4 * life);
            let slot = (number as f32 + turn) / self.count as f32 - 0.5;
            let distance = self.reach * (0.35 + 0.65 * speed) * ease::out(age);
            let flown = Point::heading(self.heading + slot * self.spread) * distance;
            let at = self.from + flown + Point::new(0.0, self.fall * ease::into(age));
            (age > 0.0 && age < 1.0).then_some(Spark { number, at, age })
        })
    }

    /// Young sparks are `size` dots wide, and shrink to one.
    pub fn paint(self, pixels: &mut Pixels, progress: f32, size: i32, swatches: &[Swatch]) {
        for spark in self.sparks(progress) {
            let (x, y) = pixels.dot_at(spark.at);
            let size = (size as f32 * (1.0 - spark.age)).ceil() as i32;
            if let Some(swatch) = swatches.iter().cycle().nth(spark.number) {
                pixels.rect(x - size / 2, y - size / 2, size, size, *swatch);
            }
        }
    }

    /// The same in text, for the looks without pixels.
    pub fn write(self, canvas: &mut Canvas, area: Rect, progress: f32, style: Style) {
        for spark in self.sparks(progress) {
            if let Some((x, y)) = spark.at.cell(area) {
                let glyph = SPARKS[(spark.age * SPARKS.len() as f32) as usize % SPARKS.len()];
                canvas.put(x, y, canvas.look.glyph(glyph), style);
            }
        }
    }
}

/// A few words that rise from a point of `area`, and stay inside it.
pub fn pop_up(
    canvas: &mut Canvas,
    area: Rect,
    from: Point,
    text: &str,
    style: Style,
    progress: f32,
) {
    let width = f32::from(format::width(text));
    let x = (from.x - width / 2.0).min(f32::from(area.width) - width).max(0.0);
    let at = Point::new(x, (from.y - 5.0 * ease::out(progress)).max(0.0));
    if let Some((x, y)) = at.cell(area)
        && progress > 0.0
    {
        canvas.label(x, y, text, style);
    }
}

/// How far a shaken thing is from its place: up to `strength`, dying away.
pub fn shake(progress: f32, strength: f32) -> i32 {
    ((progress * 22.0).sin() * strength * (1.0 - progress)).round() as i32
}
