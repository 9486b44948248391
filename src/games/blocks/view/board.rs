//! The board, with the ghost of the held piece and the lines that it would clear.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::tile::{Grid, Tile};
use crate::games::blocks::rules::State;
use crate::games::blocks::rules::cells::{Cells, Spot, spots};
use crate::games::blocks::rules::moves::Placement;
use crate::games::blocks::rules::piece::Color;
use crate::games::blocks::screen::CELL;
use crate::games::blocks::screen::sweep::Sweep;
use crate::ui::canvas::Canvas;

struct Ghost {
    cells: Cells,
    color: Color,
    fits: bool,
    clears: Cells,
}

impl Ghost {
    fn of(state: &State, held: Placement) -> Option<Self> {
        let piece = state.piece(held.slot, held.turns).ok()?;
        let cells = state.board.footprint(piece.shape, held.corner())?;
        let fits = cells & state.board.filled() == 0;
        let clears = if fits { state.board.fill(cells).1.cells } else { 0 };
        Some(Self { cells, color: piece.color, fits, clears })
    }

    fn tile_at(&self, spot: Spot, is_filled: bool) -> Option<Tile> {
        match self.cells & spot.cell() != 0 {
            true if self.fits => Some(Tile::Ghost(self.color)),
            true if is_filled => Some(Tile::Clash),
            true => Some(Tile::Blocked),
            false => (self.clears & spot.cell() != 0).then_some(Tile::Lit),
        }
    }
}

pub struct BoardView<'a> {
    pub state: &'a State,
    pub held: Option<Placement>,
    pub sweep: Option<&'a Sweep>,
    pub scale: u16,
}

impl BoardView<'_> {
    /// Draws it in a frame that fills `area`, and makes its cells clickable.
    pub fn draw_framed(&self, canvas: &mut Canvas, area: Rect, border: Style) {
        let inside = canvas.panel(area, "", border);
        let grid = self.draw(canvas, inside);
        for spot in spots(self.state.board.size().all_cells()) {
            canvas.spot(grid.cell(spot), CELL, spot.bit() as usize);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Grid {
        let size = self.state.board.size();
        let grid = Grid::centered(area, size.side(), size.side(), self.scale);
        let ghost = self.held.and_then(|held| Ghost::of(self.state, held));
        for spot in spots(size.all_cells()) {
            self.tile_at(spot, ghost.as_ref()).draw(canvas, grid.cell(spot));
        }
        grid
    }

    fn tile_at(&self, spot: Spot, ghost: Option<&Ghost>) -> Tile {
        let block = self.state.color_at(spot).map(Tile::Block);
        let swept = || {
            let sweep = self.sweep.filter(|sweep| sweep.lit() & spot.cell() != 0)?;
            Some(if sweep.front() & spot.cell() != 0 { Tile::Spark } else { Tile::Lit })
        };
        let is_shaded = self.scale == 1 || (spot.row + spot.column).is_multiple_of(2);
        let of_ghost = ghost.and_then(|ghost| ghost.tile_at(spot, block.is_some()));
        of_ghost.or(block).or_else(swept).unwrap_or(Tile::Empty { is_shaded })
    }
}
