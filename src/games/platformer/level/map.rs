//! Gives the characters of a map their meaning. A mistake does not stop it, so that the editor can
//! show the rest of the level.

use super::grid::{Cell, Grid};
use super::{Cause, Header, Level, Mistake, kind_of};
use crate::games::platformer::rules::boss::Lair;
use crate::games::platformer::rules::geometry::{Point, Side};
use crate::games::platformer::rules::lift::Lift;
use crate::games::platformer::rules::terrain::Tile;
use crate::games::platformer::rules::thing::Kind;
use crate::games::platformer::rules::tuning::CELL;

const MAX_LIFTS: usize = 100;
const BOSSES: &str = "WMBH";

impl Grid {
    pub fn into_level(self, source: String, header: Header, mistakes: &mut Vec<Mistake>) -> Level {
        let mut tiles = self.tiles(mistakes);
        let second = |symbols| {
            let cell = self.find(symbols).nth(1)?;
            Some(self.mistake(cell, Cause::Second(self.at(cell))))
        };
        let lacking =
            |symbol, cause| self.find(symbol).next().is_none().then(|| self.mistake((0, 0), cause));
        let counts = [
            second("@"),
            lacking("@", Cause::NoStart),
            lacking("G", Cause::NoGoal),
            second(BOSSES),
        ];
        mistakes.extend(counts.into_iter().flatten());
        let start = self.find("@").next().unwrap_or_default();
        let things = self.things(start, &mut tiles, mistakes);
        let lair = (0..).zip(&things).find_map(|(id, thing)| match thing.kind {
            Kind::Boss(foe) => Some(Lair { id, foe, home: thing.home, room: thing.room }),
            _ => None,
        });
        Level {
            source,
            header,
            first_map_line: self.first_line,
            start: Point::standing_in(start.0, start.1),
            lair,
            things,
            lifts: self.lifts(mistakes),
            columns: self.columns(),
            tiles,
        }
    }

    fn tiles(&self, mistakes: &mut Vec<Mistake>) -> Vec<Tile> {
        let columns = self.columns() as usize;
        let mut tiles = Vec::with_capacity(columns * self.rows.len());
        for (row, line) in (0..).zip(&self.rows) {
            if let Some(column) = line.iter().position(|&c| c == ':') {
                mistakes.push(self.mistake((column as i32, row), Cause::LateKey));
            }
            let row_start = tiles.len();
            for run in line.chunk_by(char::eq) {
                for index in 0..run.len() {
                    let cell = ((tiles.len() - row_start) as i32, row);
                    tiles.push(self.tile(cell, index, run.len()).unwrap_or_else(|cause| {
                        mistakes.push(self.mistake(cell, cause));
                        Tile::Air
                    }));
                }
            }
            tiles.resize(row_start + columns, Tile::Air);
        }
        tiles
    }

    /// The cell is at `index` in a run of its symbol. A run of slashes is one slope, the gentler
    /// the longer it is.
    fn tile(&self, cell @ (x, y): Cell, index: usize, run: usize) -> Result<Tile, Cause> {
        let height = |index: usize| (index * CELL as usize / run) as i16;
        Ok(match self.at(cell) {
            ' ' => Tile::Air,
            '#' | '%' => Tile::Solid,
            '/' => Tile::Slope { left: height(index), right: height(index + 1) },
            '\\' => Tile::Slope { left: height(run - index), right: height(run - index - 1) },
            '=' | 'x' => Tile::OneWay,
            '^' => Tile::Spikes,
            'I' => Tile::Ice,
            '(' => Tile::Lantern(Side::Left),
            ')' => Tile::Lantern(Side::Right),
            'w' => Tile::Water,
            '~' | '-' if self.at((x, y + 1)) == 'w' => Tile::Water,
            '~' | '-' | '|' => Tile::Air,
            '\t' => return Err(Cause::Tab),
            // Whatever hangs in the wind makes no hole in it.
            other if other == '@' || kind_of(other, Side::Left).is_some() => {
                let [left, right, below] =
                    [(x - 1, y), (x + 1, y), (x, y + 1)].map(|cell| wind(self.at(cell)));
                left.and(right).or(below).unwrap_or(Tile::Air)
            }
            other => wind(other).ok_or(Cause::UnknownSymbol(other))?,
        })
    }

    fn lifts(&self, mistakes: &mut Vec<Mistake>) -> Vec<Lift> {
        let mut lifts = Vec::new();
        for first @ (x, y) in self.find("~").filter(|&(x, y)| self.at((x - 1, y)) != '~') {
            if lifts.len() == MAX_LIFTS {
                mistakes.push(self.mistake(first, Cause::TooManyLifts(MAX_LIFTS)));
                break;
            }
            let run =
                |from, step, symbol| self.stretch(from, step, i32::MAX, |c| self.at(c) == symbol);
            let last = x + run(first, (1, 0), '~');
            let sideways = [(run((last, y), (1, 0), '-'), 0), (-run(first, (-1, 0), '-'), 0)];
            let upright = (x..=last)
                .flat_map(|x| [(0, -run((x, y), (0, -1), '|')), (0, run((x, y), (0, 1), '|'))]);
            let way = sideways.into_iter().chain(upright).find(|way| *way != (0, 0));
            if way.is_none() {
                mistakes.push(self.mistake(first, Cause::NoTrack));
            }
            let ((right, down), home) =
                (way.unwrap_or_default(), Point { x: x * CELL, y: y * CELL });
            let end = home.moved(right * CELL, down * CELL);
            lifts.push(Lift { home, end, width: (last + 1 - x) * CELL });
        }
        lifts
    }
}

fn wind(symbol: char) -> Option<Tile> {
    match symbol {
        '"' => Some(Tile::Updraft),
        '<' => Some(Tile::Gust(Side::Left)),
        '>' => Some(Tile::Gust(Side::Right)),
        _ => None,
    }
}
