//! Draws the map's cells and the lifts. Textures are even, so scrolling changes only their edges
//! and little is sent to the terminal.

use ratatui::style::Style;

use super::palette::Palette;
use super::pen::Pen;
use crate::games::platformer::level::Level;
use crate::games::platformer::rules::geometry::Point;
use crate::games::platformer::rules::lift::Lift;
use crate::games::platformer::rules::scene::{CELL_COLUMNS, CELL_ROWS, Scene, Spot};
use crate::games::platformer::rules::terrain::{Terrain, Tile};
use crate::games::platformer::rules::tuning::CELL;
use crate::ui::glyph::{self, Glyph};
use crate::ui::theme::Hue;

const SURFACE: Glyph = Glyph::new("█", "#");
const PLANK: Glyph = Glyph::new("═", "=");
const DECK: Glyph = Glyph::new("▀", "~");
const SPIKE: Glyph = Glyph::new("▲", "^");
const HANGING_SPIKE: Glyph = Glyph::new("▼", "v");
const CRACK: Glyph = Glyph::new("%", "%");
const EIGHTHS: i32 = 8;

pub fn draw(pen: &mut Pen, level: &Level, scene: &Scene, palette: &Palette) {
    let terrain = Terrain { level, cleared: &scene.cleared, tick: scene.tick };
    let theme = &pen.look.theme;
    let is_roofed = (0..level.columns()).all(|column| level.tile(column, 0) == Tile::Solid);
    // The ground, and a roof that seals the map, go on past its edges.
    let tile_at = |column, row: i32| match row {
        ..0 if is_roofed => Tile::Solid,
        _ if row >= level.rows() && level.tile(column, level.rows() - 1) == Tile::Solid => {
            Tile::Solid
        }
        _ => terrain.tile(column, row),
    };
    let cells = |range: std::ops::Range<i32>, size| {
        range.start.div_euclid(size)..=(range.end - 1).div_euclid(size)
    };
    for row in cells(pen.rows(), CELL_ROWS) {
        for column in cells(pen.columns(), CELL_COLUMNS) {
            let top = Spot { column: column * CELL_COLUMNS, row: row * CELL_ROWS };
            let earth = Some((palette.earth_glyph, palette.earth));
            let halves = match tile_at(column, row) {
                Tile::Air => continue,
                Tile::Solid => {
                    draw_surface(pen, top, tile_at(column, row - 1), palette);
                    [None, earth]
                }
                Tile::Cracked(_) => [Some((CRACK, theme.ink(Hue::Orange))); 2],
                Tile::OneWay => [Some((PLANK, theme.ink(Hue::Orange))), None],
                Tile::Spikes if terrain.spikes_hang(column, row) => {
                    [Some((HANGING_SPIKE, theme.ink(Hue::Red))), None]
                }
                Tile::Spikes => [None, Some((SPIKE, theme.ink(Hue::Red)))],
                slope @ Tile::Slope { .. } => {
                    draw_slope(pen, top, slope, palette);
                    continue;
                }
            };
            for (down, half) in (0..).zip(halves) {
                if let Some((glyph, style)) = half {
                    pen.glyphs(top.moved(0, down), CELL_COLUMNS, glyph, style);
                }
            }
        }
    }
    for lift in &level.lifts {
        draw_lift(pen, lift, scene.tick, theme.ink(Hue::Yellow), palette);
    }
}

/// The upper half of a solid cell: surface wherever `above` leaves it bare or nearly so.
fn draw_surface(pen: &mut Pen, top: Spot, above: Tile, palette: &Palette) {
    let width = if matches!(above, Tile::Slope { .. }) { 1 } else { CELL_COLUMNS };
    for across in (0..CELL_COLUMNS).step_by(width as usize) {
        let (glyph, style) = match above.height(middle_of(across)) < CELL / CELL_ROWS {
            true => (SURFACE, palette.surface),
            false => (palette.earth_glyph, palette.earth),
        };
        pen.glyphs(top.moved(across, 0), width, glyph, style);
    }
}

/// How far into its cell the middle of a column is.
fn middle_of(across: i32) -> i32 {
    (2 * across + 1) * CELL / (2 * CELL_COLUMNS)
}

fn draw_slope(pen: &mut Pen, top: Spot, slope: Tile, palette: &Palette) {
    let stroke = match slope.height(0) < slope.height(CELL) {
        true => const { Glyph::new("/", "/") },
        false => const { Glyph::new("\\", "\\") },
    };
    for across in 0..CELL_COLUMNS {
        let height = (slope.height(middle_of(across)) * CELL_ROWS * EIGHTHS + CELL / 2) / CELL;
        for down in 0..CELL_ROWS {
            let filled = height - (CELL_ROWS - 1 - down) * EIGHTHS;
            let glyph = match filled {
                ..=0 => continue,
                EIGHTHS.. => SURFACE,
                1..=4 if pen.look.ascii => glyph::LEVELS[1],
                _ if pen.look.ascii => stroke,
                _ => glyph::LEVELS[filled as usize],
            };
            pen.glyphs(top.moved(across, down), 1, glyph, palette.surface);
        }
    }
}

fn draw_lift(pen: &mut Pen, lift: &Lift, tick: u32, style: Style, palette: &Palette) {
    let left_end = |at: Point| Spot::of(at).moved(0, 1);
    let width = lift.width * CELL_COLUMNS / CELL;
    let track = lift.track();
    let first = left_end(Point { x: track.left, y: track.top });
    let last = left_end(Point { x: track.right - lift.width, y: track.bottom });
    for row in first.row.max(pen.rows().start)..=last.row.min(pen.rows().end) {
        let from = Spot { column: first.column + width / 2, row };
        pen.glyphs(from, last.column - first.column + 1, glyph::DOT, palette.distance);
    }
    let deck = lift.deck(tick);
    pen.glyphs(left_end(Point { x: deck.left, y: deck.top }), width, DECK, style);
}
