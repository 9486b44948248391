//! The ground, with its edges and corners. Fills are flat, so scrolling changes little but edges.

use super::Easel;
use super::palette::ICE;
use crate::games::platformer::level::Scenery;
use crate::games::platformer::rules::terrain::Tile;
use crate::games::platformer::rules::tuning::CELL;
use crate::games::platformer::view::lens::scramble;
use crate::ui::theme::yard;

impl Easel<'_> {
    /// From the bottom up, since the grass of a slope hangs into the cell below.
    pub(super) fn ground(&mut self) {
        for row in (self.lens.rows().start() - 1..=*self.lens.rows().end()).rev() {
            for column in self.lens.columns() {
                match self.picture.tile(column, row) {
                    Tile::Air => {}
                    tile @ (Tile::Solid | Tile::Ice) => self.block(column, row, tile == Tile::Ice),
                    slope @ Tile::Slope { .. } => self.slope(column, row, slope),
                    other => self.fixture(column, row, other),
                }
            }
        }
    }

    fn block(&mut self, column: i32, row: i32, is_ice: bool) {
        let (cell, line, (x, y)) =
            (self.lens.cell, self.lens.line(), self.lens.cell_at(column, row));
        let is_open = |right, down| !self.picture.is_ground(column + right, row + down);
        let [left, right, top, bottom] =
            [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(x, y)| is_open(x, y));
        let [lit, body, shade] = if is_ice { ICE } else { self.palette.rock };
        if !is_ice && self.picture.level.header.scenery == Scenery::Rooftops {
            return self.building(column, row, [left, right, top, bottom]);
        }
        let is_deep = !is_ice && !(-1..=1).any(|down| (-1..=1).any(|right| is_open(right, down)));
        // A corner with air on both sides is cut off.
        let inset = |side: bool, end: bool| if side && end { line } else { 0 };
        let strip = |end| (x + inset(left, end), cell - inset(left, end) - inset(right, end));
        let ((top_x, top_width), (bottom_x, bottom_width)) = (strip(top), strip(bottom));
        let fill = if is_deep { shade } else { body };
        let pixels = &mut self.pixels;
        pixels.rect(x, y + line, cell, cell - 2 * line, fill);
        pixels.rect(top_x, y, top_width, line, fill);
        pixels.rect(
            bottom_x,
            y + cell - line,
            bottom_width,
            line,
            if bottom { shade } else { fill },
        );
        let luck = scramble(column, row);
        if is_deep && luck % 7 == 0 && self.lens.has_large_art() {
            return self.buried(x, y, luck / 7);
        }
        if luck % 3 == 0 && !top {
            let (room, speck) = (
                cell - 3 * line,
                if is_ice {
                    lit
                } else if is_deep {
                    body
                } else {
                    self.palette.speck
                },
            );
            pixels.rect(
                x + line + luck / 4 % room.max(1),
                y + line + luck / 64 % room.max(1),
                2 * line,
                line,
                speck,
            );
        }
        for (is_edge, x, swatch) in [(left, x, lit), (right, x + cell - line, shade)] {
            if is_edge {
                pixels.rect(
                    x,
                    y + inset(true, top),
                    line,
                    cell - inset(true, top) - inset(true, bottom),
                    swatch,
                );
            }
        }
        if top && is_ice {
            pixels.rect(top_x, y, top_width, line, lit);
        } else if top {
            let [light, dark] = self.palette.cap;
            pixels.rect(top_x, y, top_width, line, light);
            pixels.rect(x, y + line, cell, line, dark);
            if luck % 2 == 0 {
                pixels.rect(x + luck / 2 % (cell - line), y + 2 * line, 2 * line, line, dark);
            }
        }
    }

    /// A boulder deep in the ground, or in a cavern now and then a crystal.
    fn buried(&mut self, x: i32, y: i32, luck: i32) {
        let (cell, line) = (self.lens.cell, self.lens.line());
        if self.picture.level.header.scenery == Scenery::Cavern && luck % 2 == 0 {
            let radius = (cell - line) / 2;
            for across in -radius..=radius {
                let reach = radius - across.abs();
                let swatch = if across < 0 { self.palette.speck } else { self.palette.rock[1] };
                self.pixels.rect(
                    x + cell / 2 + across,
                    y + cell / 2 - reach,
                    1,
                    2 * reach + 1,
                    swatch,
                );
            }
            return;
        }
        self.pixels.rect(
            x + line,
            y + line,
            cell - 2 * line,
            cell - 2 * line,
            self.palette.rock[1],
        );
        self.pixels.rect(x, y + 2 * line, cell, cell - 3 * line, self.palette.rock[1]);
    }

    /// Roof tiles over a painted beam, and a plastered wall between red posts.
    fn building(&mut self, column: i32, row: i32, [left, right, top, bottom]: [bool; 4]) {
        let (cell, line, (x, y)) =
            (self.lens.cell, self.lens.line(), self.lens.cell_at(column, row));
        let ([post, wall, shade], [ridge, tile]) = (self.palette.rock, self.palette.cap);
        let pixels = &mut self.pixels;
        if top {
            pixels.rect(x, y, cell, cell - line, tile);
            pixels.rect(x, y, cell, line, ridge);
            pixels.rect(x + cell / 2, y + line, line, cell - 3 * line, ridge);
            pixels.rect(x, y + cell - line, cell, line, yard::TEAL);
            for (is_eave, x) in [(left, x - line), (right, x + cell)] {
                if is_eave {
                    pixels.rect(x, y - line, line, 2 * line, ridge);
                    pixels.rect(x, y + line, line, line, tile);
                }
            }
            return;
        }
        pixels.rect(x, y, cell, cell, wall);
        if column % 3 == 1 && row % 2 == 0 && !left && !right {
            pixels.rect(x + line, y + line, cell - 2 * line, cell - 2 * line, shade);
            if scramble(column, row) % 3 != 0 {
                pixels.rect(
                    x + line,
                    y + line,
                    cell - 2 * line,
                    cell - 3 * line,
                    self.palette.speck,
                );
            }
        }
        for (is_post, x) in [(left || column % 3 == 0, x), (right, x + cell - line)] {
            if is_post {
                pixels.rect(x, y, line, cell, post);
            }
        }
        if bottom {
            pixels.rect(x, y + cell - line, cell, line, shade);
        }
    }

    fn slope(&mut self, column: i32, row: i32, slope: Tile) {
        let (cell, line, (x, y)) =
            (self.lens.cell, self.lens.line(), self.lens.cell_at(column, row));
        let [light, dark] = self.palette.cap;
        let is_roof = self.picture.level.header.scenery == Scenery::Rooftops;
        for across in 0..cell {
            let height =
                (slope.height((2 * across + 1) * CELL / (2 * cell)) * cell + CELL / 2) / CELL;
            let (x, top) = (x + across, y + cell - height);
            self.pixels.rect(x, top, 1, height, self.palette.rock[1]);
            self.pixels.rect(x, top, 1, if is_roof { cell - line } else { 2 * line }, dark);
            self.pixels.rect(x, top, 1, line, light);
        }
    }
}
