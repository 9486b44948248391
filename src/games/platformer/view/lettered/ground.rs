//! The map's cells and the lifts in text. Textures are even, so scrolling changes only their edges.

use ratatui::style::Style;

use super::Pen;
use crate::games::platformer::level::Scenery;
use crate::games::platformer::rules::geometry::{Point, Side};
use crate::games::platformer::rules::terrain::{Tile, light_left};
use crate::games::platformer::rules::tuning::{CELL, CRUMBLE_TIME, GUTTER_TIME};
use crate::games::platformer::view::lens::scramble;
use crate::ui::theme::Hue;

/// A character with its ink, or nothing.
type Stroke = Option<(char, Style)>;

impl Pen<'_, '_> {
    pub(super) fn ground(&mut self) {
        let lens = self.lens;
        for row in lens.rows() {
            for column in lens.columns() {
                let (tile, (x, y)) = (self.picture.tile(column, row), lens.cell_at(column, row));
                let open = [(-1, 0), (1, 0), (0, -1), (0, 1)]
                    .map(|(x, y)| !self.picture.is_ground(column + x, row + y));
                let rows = if tile == Tile::Air { 0 } else { lens.cell / 2 };
                for (down, across) in
                    (0..rows).flat_map(|down| (0..lens.cell).map(move |across| (down, across)))
                {
                    let stroke = match tile {
                        Tile::Solid | Tile::Ice => self.block(tile, open, across, down),
                        Tile::Slope { .. } => self.slope(tile, across, down),
                        _ => self.fixture(tile, (column, row), across, down),
                    };
                    if let Some((symbol, style)) = stroke {
                        self.put((x + across, y + 2 * down), symbol, style);
                    }
                }
            }
        }
        for lift in &self.picture.level.lifts {
            let deck = lift.deck(self.picture.scene.tick);
            let ((x, y), width) =
                (lens.place(Point { x: deck.left, y: deck.top }), lens.dots(lift.width));
            for across in 0..width {
                let symbol = if across == 0 {
                    '('
                } else if across == width - 1 {
                    ')'
                } else {
                    'O'
                };
                self.put((x + across, y + 1), symbol, self.theme.accent);
            }
        }
    }

    /// The top of the ground, and its body.
    fn textures(&self) -> [(char, Style); 2] {
        let ink = |hue| self.theme.ink(hue);
        match self.picture.level.header.scenery {
            Scenery::Meadow => [('w', ink(Hue::Green).bold()), (':', ink(Hue::Orange))],
            Scenery::Cavern => [('m', ink(Hue::Cyan)), (';', ink(Hue::Purple))],
            Scenery::Rooftops => [('U', ink(Hue::Blue).bold()), ('+', ink(Hue::Orange))],
            Scenery::Peak => [('@', self.theme.strong), (':', ink(Hue::Blue))],
        }
    }

    fn block(
        &self,
        tile: Tile,
        [left, right, top, bottom]: [bool; 4],
        across: i32,
        down: i32,
    ) -> Stroke {
        let ice = self.theme.ink(Hue::Cyan);
        let [cap, body] =
            if tile == Tile::Ice { [('=', ice.bold()), ('/', ice)] } else { self.textures() };
        let is_side = (left && across == 0) || (right && across == self.lens.cell - 1);
        let is_base = bottom && down == self.lens.cell / 2 - 1;
        Some(match (is_side, is_base) {
            _ if top && down == 0 => cap,
            (true, true) => (if across == 0 { '\\' } else { '/' }, body.1.bold()),
            (true, false) => (if tile == Tile::Ice { '!' } else { '|' }, body.1.bold()),
            (false, true) => ('_', body.1.bold()),
            (false, false) => body,
        })
    }

    fn slope(&self, slope: Tile, across: i32, down: i32) -> Stroke {
        let ([cap, body], cell) = (self.textures(), self.lens.cell);
        let height = (slope.height((2 * across + 1) * CELL / (2 * cell)) * cell + CELL / 2) / CELL;
        match height - (cell - 2 - 2 * down) {
            ..0 => None,
            0 if down < cell / 2 - 1 => None,
            0 | 1 => Some((if cap.0 == 'w' { 'v' } else { '.' }, cap.1)),
            2 | 3 => Some(cap),
            _ => Some(body),
        }
    }

    fn fixture(&self, tile: Tile, (column, row): (i32, i32), across: i32, down: i32) -> Stroke {
        let (scene, cell, ink) = (&self.picture.scene, self.lens.cell, |hue| self.theme.ink(hue));
        let (rows, luck) = (cell / 2, scramble(column, row));
        let pattern = |symbols: &str| symbols.chars().cycle().nth(across as usize).unwrap_or(' ');
        let (symbol, style) = match tile {
            Tile::Cracked(_) => ('%', ink(Hue::Orange)),
            Tile::OneWay if down == 0 => ('=', ink(Hue::Orange).bold()),
            Tile::Crumbly(ledge) if down == 0 => match scene.tripped.age(ledge, scene.tick) {
                None => (pattern("x-"), ink(Hue::Yellow)),
                Some(..CRUMBLE_TIME) => {
                    (pattern(["x'", ",x"][self.clock as usize / 4 % 2]), ink(Hue::Red))
                }
                Some(_) => (pattern(" .  "), self.theme.faint),
            },
            Tile::Lantern(set) if down == 0 => {
                let (shape, hue) =
                    if set == Side::Left { ("()", Hue::Red) } else { ("[]", Hue::Cyan) };
                match light_left(set, scene.tick) {
                    0 => (pattern(" .  "), ink(hue)),
                    1..GUTTER_TIME => ('-', ink(hue)),
                    _ => (pattern(shape), ink(hue).bold()),
                }
            }
            Tile::Spikes if scene.terrain(self.picture.level).spikes_hang(column, row) => {
                (if down < rows / 2 { pattern("\\/") } else { return None }, self.theme.bad)
            }
            Tile::Spikes if down >= rows - rows / 2 => (pattern("/\\"), self.theme.bad),
            Tile::Water if self.picture.tile(column, row - 1) == Tile::Water || down > 0 => {
                ('~', ink(Hue::Blue))
            }
            Tile::Updraft
                if across == scramble(column, 0) % cell && (down + self.clock / 8) % 2 == 0 =>
            {
                ('^', ink(Hue::Cyan))
            }
            Tile::Gust(side)
                if down == luck % rows
                    && across == (luck + side.sign() * self.clock / 5).rem_euclid(cell) =>
            {
                (if side == Side::Left { '<' } else { '>' }, ink(Hue::Cyan))
            }
            _ => return None,
        };
        Some((symbol, style))
    }
}
