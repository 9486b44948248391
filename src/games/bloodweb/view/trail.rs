//! The campaign as a picture: a red thread of lanterns that winds up the mountain.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::art::{BLOOD, DREAD_DARK, OWNED, ROOF, SILK, SKIES};
use super::pen::{Pen, Thread};
use super::{night, wording};
use crate::games::bloodweb::generator::campaign;
use crate::games::bloodweb::progress::Progress;
use crate::games::bloodweb::rules::stage::{self, LEVELS, Level};
use crate::ui::canvas::Canvas;
use crate::ui::motion::ease;
use crate::ui::pixels::{Pixels, Point, Sheet};
use crate::ui::pointer::Zone;
use crate::ui::theme::{Hue, yard};
use crate::ui::{glyph, layout};

static LANTERNS: Sheet = Sheet::new(include_str!("trail.sprites"));
pub const LEVEL: Zone = Zone("level");
pub const COLUMNS: u32 = 10;
const ROWS: u32 = LEVELS / COLUMNS;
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
        pen.line(
            canvas,
            Point::middle(cells(pair[0]), area),
            Point::middle(cells(pair[1]), area),
            thread,
        );
    }
    pen.finish(canvas);
    for level in levels {
        draw_lantern(canvas, cells(level), progress, level, level == selected);
    }
}

fn paint_mountains(pixels: &mut Pixels, size: Point, night: usize) {
    night::sky(pixels, size, night);
    let (width, height) = (pixels.width() as f32, pixels.height() as f32);
    for (paint, base, peaks) in [(SKIES[night].1, 0.42, 8.0), (ROOF, 0.78, 5.0)] {
        pixels.skyline(paint, |x| {
            let along = x as f32 / width * peaks + base * 3.0;
            let ridge = 0.2 * (1.0 - along.sin().abs()) + 0.03 * (along * 3.7).sin();
            (height * (base - ridge)) as i32
        });
    }
    let house = (size.x - 76.0) / 8.0 + 5.0;
    night::house(pixels, Point::new(house / 2.0, size.y), house * 1.2, yard::YELLOW);
}

fn draw_lantern(
    canvas: &mut Canvas,
    cells: Rect,
    progress: &Progress,
    level: Level,
    is_selected: bool,
) {
    let (look, theme) = (canvas.look, canvas.look.theme);
    let (stars, is_open) = (progress.stars(level), progress.is_open(level));
    let is_boss = campaign::twists(level.number).boss.is_some();
    let middle = layout::centered(cells, 4, 1);
    if look.has_pixels() && !is_open && !is_boss {
        // No lantern hangs here yet.
        canvas.label(
            middle.x,
            middle.y,
            &format!("{:^4}", level.number),
            Style::new().fg(theme.paint(SILK)),
        );
    } else if look.has_pixels() {
        let paper = match (stars, is_open) {
            (1.., _) => yard::YELLOW,
            (0, true) => yard::HANJI,
            (0, false) => DREAD_DARK,
        };
        let mut pixels = Pixels::square(cells, look);
        let sprite = LANTERNS.sprite(if is_boss { "boss" } else { "lantern" });
        pixels
            .stamp(sprite.at(0, 0).scaled(i32::from(cells.width / 6)).recoloured(&[(b'a', paper)]));
        canvas.pixels(&pixels);
        canvas.label(middle.x + 1, middle.y, &format!("{:>2}", level.number), Style::new().bold());
    } else {
        let text = if is_boss {
            format!("{{{:>2}}}", level.number)
        } else {
            format!("({:>2})", level.number)
        };
        let style = if is_selected {
            theme.cursor
        } else if is_open {
            theme.strong
        } else {
            theme.dim
        };
        canvas.put(middle.x, middle.y, &text, style.not_dim());
    }
    if stars > 0 {
        let text =
            wording::stars(look, stars) + if progress.is_hinted(level) { HINTED } else { "" };
        let y = if look.has_pixels() { cells.bottom() } else { middle.y + 1 };
        canvas.label(middle.x, y, &text, theme.accent);
    }
    if is_selected {
        canvas.put(cells.x.saturating_sub(1), middle.y, look.glyph(glyph::POINTER), theme.cursor);
        canvas.put(cells.right(), middle.y, look.glyph(glyph::PREVIOUS), theme.cursor);
    }
    canvas.spot(cells, LEVEL, level.number as usize);
}
