//! The board in its frame, with the held piece and the lines that it would clear.

use ratatui::layout::Rect;

use super::easel::{Easel, Grid};
use super::palette::{ALARM, GOLD, SHADOW, WHITE, WOOD};
use super::tile::{Shine, Tile};
use crate::games::blocks::rules::State;
use crate::games::blocks::rules::board::Size;
use crate::games::blocks::rules::cells::{Cells, STRIDE, spots};
use crate::games::blocks::rules::moves::Placement;
use crate::games::blocks::rules::piece::Color;
use crate::ui::Look;
use crate::ui::glyph::Glyph;
use crate::ui::layout;

const WARNING: Glyph = Glyph::new("!", "!");

/// What the frame says.
#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Calm,
    /// Room is running out.
    Tense,
    Lost,
    Won,
}

/// A board's size on the screen, frame included.
#[derive(Clone, Copy)]
pub struct Fit {
    pub cell: i32,
    pub columns: u16,
    pub rows: u16,
}

impl Fit {
    /// The largest that `area` holds, or else the smallest there is.
    pub fn within(area: Rect, size: Size, look: &Look) -> Self {
        let (step, frame) = if look.has_pixels() { (1, 4) } else { (2, 2) };
        let side = u16::from(size.side());
        let room = area.width.saturating_sub(frame).min(2 * area.height.saturating_sub(2));
        let cell = (room / side / step * step).max(2);
        Self { cell: cell.into(), columns: cell * side + frame, rows: cell * side / 2 + 2 }
    }

    pub fn centered(self, area: Rect) -> Rect {
        layout::centered(area, self.columns, self.rows)
    }
}

/// Draws a frame that fills `place`, and returns the grid inside it.
pub fn frame(
    easel: &mut Easel,
    place: Rect,
    cell: i32,
    mood: Mood,
    (right, down): (i32, i32),
) -> Grid {
    let (outer, theme) = (easel.grid(place, cell), easel.canvas.look.theme);
    let beat = if mood == Mood::Tense { (easel.canvas.ambient() * 2.0) as u32 % 2 } else { 0 };
    let Some(pixels) = &mut easel.pixels else {
        let place = Rect { x: place.x.saturating_add_signed(right as i16), ..place };
        let border = match mood {
            Mood::Calm => theme.faint,
            Mood::Tense | Mood::Lost => theme.bad,
            Mood::Won => theme.accent,
        };
        let inside = easel.canvas.panel(place, "", border);
        if mood == Mood::Tense {
            for row in inside.rows().skip(beat as usize).step_by(2) {
                for x in [place.x, inside.right()] {
                    easel.canvas.repeat(x, row.y, WARNING, 1, border);
                }
            }
        }
        return easel.grid(inside, cell);
    };
    let silk = match mood {
        Mood::Calm => WOOD,
        Mood::Tense | Mood::Lost => ALARM,
        Mood::Won => GOLD,
    };
    let (Grid { x, y, .. }, side) = (outer.moved(right, down), i32::from(place.width));
    pixels.rect(x, y, side, side, silk.base);
    pixels.rect(x, y, side, 1, silk.light);
    pixels.rect(x, y, 1, side, silk.light);
    if mood == Mood::Tense {
        for along in (2 * beat as i32..side - 1).step_by(4) {
            for across in [0, side - 1] {
                pixels.rect(x + along, y + across, 2, 1, silk.dark);
                pixels.rect(x + across, y + along, 1, 2, silk.dark);
            }
        }
    }
    pixels.rect(x + 1, y + 1, side - 2, side - 2, SHADOW);
    outer.moved(right + 2, down + 2)
}

/// Every cell, with those that `held` would strike lit.
pub fn cells(easel: &mut Easel, grid: Grid, state: &State, held: Option<&Held>, mood: Mood) {
    let is_tense = matches!(mood, Mood::Tense | Mood::Lost);
    for spot in spots(state.board.size().all_cells()) {
        let empty = Tile::Empty { is_shaded: (spot.row + spot.column) % 2 == 0, is_tense };
        let (tile, lit_by) =
            (Tile::at(state, spot), held.filter(|held| held.strikes & spot.cell() != 0));
        let shine = tile.and(lit_by).map_or(Shine::Plain, |held| Shine::Lit(held.color));
        easel.tile(grid, spot, tile.unwrap_or(empty), shine);
    }
}

/// A piece over the board.
pub struct Held {
    cells: Cells,
    color: Color,
    clashes: Cells,
    strikes: Cells,
}

impl Held {
    pub fn of(state: &State, held: Placement) -> Option<Self> {
        let piece = state.piece(held.slot, held.turns).ok()?;
        let cells = state.board.footprint(piece.shape, held.corner())?;
        let clashes = cells & state.board.filled();
        let strikes =
            if clashes == 0 { state.terrain.fill(state.board, cells).2.struck } else { 0 };
        Some(Self { cells, color: piece.color, clashes, strikes })
    }

    pub fn draw(&self, easel: &mut Easel, grid: Grid) {
        if self.clashes != 0 {
            easel.tiles(grid, self.cells & !self.clashes, Tile::Blocked);
            return easel.tiles(grid, self.clashes, Tile::Clash);
        }
        easel.tiles(grid, self.cells, Tile::Held(self.color));
        let (Some(pixels), cell @ 4..) = (&mut easel.pixels, grid.cell) else { return };
        // The seam is white where the piece ends, which outlines it.
        for (x, y) in spots(self.cells & !(self.cells >> 1)).map(|spot| grid.corner(spot)) {
            pixels.rect(x + cell - 1, y, 1, cell, WHITE);
        }
        for (x, y) in spots(self.cells & !(self.cells >> STRIDE)).map(|spot| grid.corner(spot)) {
            pixels.rect(x, y + cell - 1, cell, 1, WHITE);
        }
    }
}

/// A board at rest, as large as it fits in the middle of `area`.
pub fn still(easel: &mut Easel, area: Rect, state: &State, held: Option<Placement>, mood: Mood) {
    let fit = Fit::within(area, state.board.size(), easel.canvas.look);
    let grid = frame(easel, fit.centered(area), fit.cell, mood, (0, 0));
    let held = held.and_then(|held| Held::of(state, held));
    cells(easel, grid, state, held.as_ref(), mood);
    if let Some(held) = held {
        held.draw(easel, grid);
    }
}
