//! The campaign as a picture: a red thread of lanterns that winds up the mountain.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::art::{self, BLOOD, OWNED, ROOF, SHADOW, SILK, SKIES};
use super::pen::{Pen, Thread};
use super::wording::lore::Lore;
use super::{night, wording};
use crate::games::bloodweb::generator::campaign;
use crate::games::bloodweb::progress::Progress;
use crate::games::bloodweb::rules::entity::Boss;
use crate::games::bloodweb::rules::stage::{self, LEVELS, Level};
use crate::text::format;
use crate::ui::canvas::Canvas;
use crate::ui::motion::ease;
use crate::ui::pixels::{Pixels, Point, Sheet};
use crate::ui::pointer::Zone;
use crate::ui::theme::{Hue, yard};
use crate::ui::{Look, glyph, layout};

static LANTERNS: Sheet = Sheet::new(include_str!("trail.sprites"));
pub const LEVEL: Zone = Zone("level");
pub const COLUMNS: u32 = 10;
const ROWS: u32 = LEVELS / COLUMNS;
const PINES: u8 = 16;
/// Follows the stars of a level passed with hints, as in the top tens.
pub const HINTED: &str = "?";

/// The column and the row, from the bottom left, of a level. Every second row runs backwards.
pub fn place(number: u32) -> (u32, u32) {
    let (step, row) = ((number - 1) % COLUMNS, (number - 1) / COLUMNS);
    (if row.is_multiple_of(2) { step } else { COLUMNS - 1 - step }, row)
}

pub fn draw(canvas: &mut Canvas, area: Rect, progress: &Progress, selected: Level) {
    let theme = canvas.look.theme;
    let zoom = if area.width >= 160 && area.height >= 42 { 2 } else { 1 };
    let field = layout::inset(
        area,
        (area.width.saturating_sub(80) / 8).max(5),
        area.height.saturating_sub(20) / 5,
    );
    let cells = |level: Level| {
        let (column, row) = place(level.number);
        let (width, height) = (6 * zoom, 3 * zoom + 1);
        let along =
            |room: u16, step: u32, steps: u32| (u32::from(room) * step / (steps - 1)) as u16;
        let x = along(field.width.saturating_sub(width), column, COLUMNS);
        let y = along(field.height.saturating_sub(height), ROWS - 1 - row, ROWS);
        // Where there is room, the thread sags between the ends of a row.
        let sag = ease::pulse(column as f32 / (COLUMNS - 1) as f32) * f32::from(field.y - area.y);
        Rect::new(field.x + x, field.y + y + sag as u16, width, height - 1)
    };
    // Lanterns hang from the thread, and in text the numbers are strung on it.
    let drop = if canvas.look.has_pixels() { 3.0 * f32::from(zoom) - 0.5 } else { 0.0 };
    let hook = |level| Point::middle(cells(level), area) - Point::new(0.0, drop);
    let levels = Vec::from_iter(stage::levels(selected.prestige));
    let mut pen = Pen::new(canvas, area);
    if let Some(pixels) = &mut pen.pixels {
        paint_mountains(
            pixels,
            Point::middle(area, area) * 2.0,
            selected.prestige as usize % SKIES.len(),
        );
    }
    for pair in levels.windows(2) {
        let thread = if progress.stars(pair[0]) > 0 {
            Thread {
                color: theme.paint(BLOOD),
                thickness: 1.0,
                style: theme.ink(Hue::Red),
                letter: Some("#"),
            }
        } else {
            Thread { color: theme.paint(OWNED), thickness: 0.0, style: theme.faint, letter: None }
        };
        pen.line(canvas, hook(pair[0]), hook(pair[1]), thread);
    }
    pen.finish(canvas);
    for level in levels {
        let stop = Stop { level, cells: cells(level), progress, is_selected: level == selected };
        match campaign::twists(level.number).boss {
            boss if !canvas.look.has_pixels() => stop.write(canvas, boss.is_some()),
            Some(boss) => stop.draw_boss(canvas, boss, zoom.min(field.y - area.y)),
            None => stop.draw_lantern(canvas),
        }
    }
}

fn paint_mountains(pixels: &mut Pixels, size: Point, night: usize) {
    night::sky(pixels, size, night, size.x * 0.45);
    let (width, height) = (pixels.width() as f32, pixels.height() as f32);
    let crest = |across: f32, base: f32, peaks: f32| {
        let along = across * peaks + base * 3.0;
        base - 0.2 * (1.0 - along.sin().abs()) - 0.03 * (along * 3.7).sin()
    };
    let near = |across| crest(across, 0.78, 5.0);
    pixels.skyline(SKIES[night].1, |x| (height * crest(x as f32 / width, 0.42, 8.0)) as i32);
    pixels.skyline(ROOF, |x| (height * near(x as f32 / width)) as i32);
    for pine in 1..PINES {
        let across = (f32::from(pine) * 0.618).fract();
        let foot = Point::new(across * size.x, near(across) * size.y);
        let tall = size.y * (0.09 + 0.02 * f32::from(pine % 3));
        for (low, high, spread) in [(-0.2, 0.7, 0.4), (0.4, 1.0, 0.28)] {
            let corners = [(-spread, low), (0.0, high), (spread, low)];
            pixels.polygon(&corners.map(|(x, y)| foot + Point::new(x, -y) * tall), ROOF);
        }
    }
    let house = (size.x - 76.0) / 8.0 + 5.0;
    night::house(pixels, Point::new(house / 2.0, size.y), house * 1.2, yard::YELLOW);
}

fn plate(look: &Look) -> Style {
    look.theme.accent.bg(look.theme.paint(SHADOW))
}

/// One level on the thread.
struct Stop<'a> {
    level: Level,
    cells: Rect,
    progress: &'a Progress,
    is_selected: bool,
}

impl Stop<'_> {
    fn draw_lantern(&self, canvas: &mut Canvas) {
        let (look, cells) = (canvas.look, self.cells);
        let name = if self.progress.is_open(self.level) { "lantern" } else { "unlit" };
        let paper: &[_] = if self.is_selected {
            &[(b'a', BLOOD), (b'o', OWNED), (b't', OWNED)]
        } else if self.progress.stars(self.level) == 0 {
            &[(b'a', yard::HANJI), (b'o', SILK)]
        } else {
            &[]
        };
        let (mut pixels, zoom) = (Pixels::square(cells, look), i32::from(cells.width / 6));
        pixels.stamp(LANTERNS.sprite(name).at(0, 0).scaled(zoom).recoloured(paper));
        canvas.pixels(&pixels);
        let sign = layout::centered(cells, 4, 1);
        canvas.label(sign.x + 1, sign.y, &format!("{:>2}", self.level.number), Style::new().bold());
        // The thread climbs to the first lantern of a row, through its stars.
        let style = if self.level.number % COLUMNS == 1 { plate(look) } else { look.theme.accent };
        canvas.label(sign.x, cells.bottom(), &self.stars(look), style);
        self.finish(canvas, cells, Rect { y: sign.y, ..cells });
    }

    /// A boss is twice as wide as a lantern, so it leans out past the end of its row.
    fn draw_boss(&self, canvas: &mut Canvas, boss: Boss, lift: u16) {
        let (look, cells, zoom) = (canvas.look, self.cells, self.cells.width / 6);
        let lean = if place(self.level.number).0 == 0 { 5 * zoom } else { zoom };
        let gate = Rect::new(cells.x.saturating_sub(lean), cells.y - lift, 12 * zoom, 4 * zoom);
        let mut pixels = Pixels::square(gate, look);
        pixels.stamp(art::sprite(Lore::Boss(boss)).at(0, 0).scaled(zoom.into()));
        canvas.pixels(&pixels);
        let text = format!("{} {}", self.level.number, self.stars(look));
        let row = Rect { y: cells.bottom(), height: 1, ..gate };
        let sign = layout::centered(row, format::width(text.trim_end()), 1);
        canvas.label(sign.x, sign.y, text.trim_end(), plate(look));
        self.finish(canvas, gate, sign);
    }

    fn write(&self, canvas: &mut Canvas, is_boss: bool) {
        let (look, number) = (canvas.look, self.level.number);
        let text = if is_boss { format!("{{{number:>2}}}") } else { format!("({number:>2})") };
        let style = if self.is_selected {
            look.theme.cursor
        } else if self.progress.is_open(self.level) {
            look.theme.strong
        } else {
            look.theme.dim
        };
        let sign = layout::centered(self.cells, 4, 1);
        canvas.put(sign.x, sign.y, &text, style.not_dim());
        canvas.label(sign.x, sign.y + 1, &self.stars(look), look.theme.accent);
        self.finish(canvas, self.cells, Rect { y: sign.y, ..self.cells });
    }

    /// Nothing before the level is passed.
    fn stars(&self, look: &Look) -> String {
        let mark = if self.progress.is_hinted(self.level) { HINTED } else { "" };
        match self.progress.stars(self.level) {
            0 => String::new(),
            stars => wording::stars(look, stars) + mark,
        }
    }

    /// Makes `figure` a thing to click, and points at the top row of `sign` if it is selected.
    fn finish(&self, canvas: &mut Canvas, figure: Rect, sign: Rect) {
        let (look, cursor) = (canvas.look, canvas.look.theme.cursor);
        if self.is_selected {
            canvas.put(sign.x.saturating_sub(1), sign.y, look.glyph(glyph::POINTER), cursor);
            canvas.put(sign.right(), sign.y, look.glyph(glyph::PREVIOUS), cursor);
        }
        canvas.spot(figure, LEVEL, self.level.number as usize);
    }
}
