//! Gives the characters of a map their meaning.

use super::{Cause, Header, Level, Mistake};
use crate::games::platformer::rules::cleared::MAX_THINGS;
use crate::games::platformer::rules::geometry::{Area, Point, Side};
use crate::games::platformer::rules::lift::Lift;
use crate::games::platformer::rules::terrain::Tile;
use crate::games::platformer::rules::thing::{Enemy, Kind, Thing, ThingId};
use crate::games::platformer::rules::tuning::{BOSS_ARENA_CELLS, BULLET_CELLS, CELL, PATROL_CELLS};

const MAX_LIFTS: usize = 100;
/// A flag also counts for a hero who jumps over it.
const FLAG_CELLS: i32 = 3;

/// A column and a row.
type Cell = (i32, i32);

/// Rows may be ragged; whatever is missing is air.
pub(super) struct Grid {
    pub rows: Vec<Vec<char>>,
    pub first_line: usize,
}

impl Grid {
    pub fn into_level(self, source: String, header: Header) -> Result<Level, Mistake> {
        let mut tiles = self.tiles()?;
        let start = self.only('@')?.ok_or_else(|| self.fault((0, 0), Cause::NoStart))?;
        self.find('G').next().ok_or_else(|| self.fault((0, 0), Cause::NoGoal))?;
        self.only('B')?;
        let things = self.things(start, &mut tiles)?;
        Ok(Level {
            source,
            header,
            first_map_line: self.first_line,
            start: Point::standing_in(start.0, start.1),
            lair: things.iter().position(|thing| thing.kind == Kind::Boss).map(|id| id as ThingId),
            things,
            lifts: self.lifts()?,
            columns: self.columns(),
            tiles,
        })
    }

    fn columns(&self) -> i32 {
        self.rows.iter().map(Vec::len).max().unwrap_or(0) as i32
    }

    fn at(&self, (column, row): Cell) -> char {
        let line = self.rows.get(row as usize);
        line.and_then(|line| line.get(column as usize)).copied().unwrap_or(' ')
    }

    fn fault(&self, (column, row): Cell, cause: Cause) -> Mistake {
        cause.at(self.first_line + row as usize, column as usize)
    }

    fn find(&self, wanted: char) -> impl Iterator<Item = Cell> {
        (0..).zip(&self.rows).flat_map(move |(row, line)| {
            (0..)
                .zip(line)
                .filter(move |(_, c)| **c == wanted)
                .map(move |(column, _)| (column, row))
        })
    }

    fn only(&self, symbol: char) -> Result<Option<Cell>, Mistake> {
        match self.find(symbol).nth(1) {
            Some(second) => Err(self.fault(second, Cause::Second(symbol))),
            None => Ok(self.find(symbol).next()),
        }
    }

    /// How many cells in a line from `from`, not counting it, pass the test.
    fn stretch(&self, from: Cell, step: Cell, most: i32, test: impl Fn(Cell) -> bool) -> i32 {
        (1..=most).take_while(|n| test((from.0 + n * step.0, from.1 + n * step.1))).count() as i32
    }

    fn tiles(&self) -> Result<Vec<Tile>, Mistake> {
        let columns = self.columns() as usize;
        let mut tiles = Vec::with_capacity(columns * self.rows.len());
        for (row, line) in (0..).zip(&self.rows) {
            if let Some(column) = line.iter().position(|&c| c == ':') {
                return Err(self.fault((column as i32, row), Cause::LateKey));
            }
            let row_start = tiles.len();
            for run in line.chunk_by(char::eq) {
                let cell = ((tiles.len() - row_start) as i32, row);
                // A run of slashes is one slope, the gentler the longer it is.
                let height = |index: usize| (index * CELL as usize / run.len()) as i16;
                for index in 0..run.len() {
                    let rest = run.len() - index;
                    tiles.push(match run[index] {
                        '#' | '%' => Tile::Solid,
                        '/' => Tile::Slope { left: height(index), right: height(index + 1) },
                        '\\' => Tile::Slope { left: height(rest), right: height(rest - 1) },
                        '=' => Tile::OneWay,
                        '^' => Tile::Spikes,
                        ' ' | '@' | '~' | '-' | '|' => Tile::Air,
                        other if kind_of(other, Side::Left).is_some() => Tile::Air,
                        '\t' => return Err(self.fault(cell, Cause::Tab)),
                        other => return Err(self.fault(cell, Cause::UnknownSymbol(other))),
                    });
                }
            }
            tiles.resize(row_start + columns, Tile::Air);
        }
        Ok(tiles)
    }

    fn things(&self, start: Cell, tiles: &mut [Tile]) -> Result<Vec<Thing>, Mistake> {
        let (columns, rows) = (self.columns(), self.rows.len() as i32);
        let index = |(column, row): Cell| (row * columns + column) as usize;
        let mut things = Vec::new();
        for cell in (0..columns).flat_map(|column| (0..rows).map(move |row| (column, row))) {
            let Some(kind) = kind_of(self.at(cell), Side::of(start.0 - cell.0)) else { continue };
            if matches!(tiles[index(cell)], Tile::Cracked(_)) {
                continue;
            }
            if things.len() == MAX_THINGS {
                return Err(self.fault(cell, Cause::TooManyThings(MAX_THINGS)));
            }
            let mut cracks = vec![cell];
            while let Some(crack @ (x, y)) = cracks.pop() {
                if self.at(crack) == '%' && tiles[index(crack)] == Tile::Solid {
                    tiles[index(crack)] = Tile::Cracked(things.len() as ThingId);
                    cracks.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
                }
            }
            let home = Point::standing_in(cell.0, cell.1);
            things.push(Thing { kind, home, room: self.room(kind, cell, columns) });
        }
        Ok(things)
    }

    fn room(&self, kind: Kind, home: Cell, columns: i32) -> Area {
        let is_open =
            |cell: Cell| (0..columns).contains(&cell.0) && !"#%/\\^".contains(self.at(cell));
        let is_path = |cell: Cell| is_open(cell) && "#=".contains(self.at((cell.0, cell.1 + 1)));
        let open = |step, most| self.stretch(home, step, most, is_open);
        let paths = |most| [-1, 1].map(|sign| self.stretch(home, (sign, 0), most, is_path));
        let ([left, right], up, down) = match kind {
            Kind::Enemy(Enemy::Beetle) => (paths(PATROL_CELLS), 0, 0),
            Kind::Enemy(Enemy::Bat) => {
                ([-1, 1].map(|sign| open((sign, 0), PATROL_CELLS)), 0, open((0, 1), 1))
            }
            Kind::Enemy(Enemy::Cannon(Side::Left)) => ([open((-1, 0), BULLET_CELLS), 0], 0, 0),
            Kind::Enemy(Enemy::Cannon(Side::Right)) => ([0, open((1, 0), BULLET_CELLS)], 0, 0),
            Kind::Enemy(Enemy::Burr) | Kind::Checkpoint | Kind::Goal => {
                ([0, 0], open((0, -1), FLAG_CELLS), 0)
            }
            Kind::Boss => (paths(BOSS_ARENA_CELLS), 0, 0),
            Kind::Gem | Kind::Spring | Kind::Sign(_) | Kind::Wall => ([0, 0], 0, 0),
        };
        Area {
            left: (home.0 - left) * CELL,
            right: (home.0 + right + 1) * CELL,
            top: (home.1 - up) * CELL,
            bottom: (home.1 + down + 1) * CELL,
        }
    }

    fn lifts(&self) -> Result<Vec<Lift>, Mistake> {
        let mut lifts = Vec::new();
        for first @ (x, y) in self.find('~').filter(|&(x, y)| self.at((x - 1, y)) != '~') {
            if lifts.len() == MAX_LIFTS {
                return Err(self.fault(first, Cause::TooManyLifts(MAX_LIFTS)));
            }
            let run =
                |from, step, symbol| self.stretch(from, step, i32::MAX, |c| self.at(c) == symbol);
            let last = x + run(first, (1, 0), '~');
            let sideways = [(run((last, y), (1, 0), '-'), 0), (-run(first, (-1, 0), '-'), 0)];
            let upright = (x..=last)
                .flat_map(|x| [(0, -run((x, y), (0, -1), '|')), (0, run((x, y), (0, 1), '|'))]);
            let way = sideways.into_iter().chain(upright).find(|way| *way != (0, 0));
            let (right, down) = way.ok_or_else(|| self.fault(first, Cause::NoTrack))?;
            let home = Point { x: x * CELL, y: y * CELL };
            let end = home.moved(right * CELL, down * CELL);
            lifts.push(Lift { home, end, width: (last + 1 - x) * CELL });
        }
        Ok(lifts)
    }
}

/// Cannons aim at the side where the level starts.
fn kind_of(symbol: char, start_side: Side) -> Option<Kind> {
    Some(match symbol {
        '*' => Kind::Gem,
        'C' => Kind::Checkpoint,
        'G' => Kind::Goal,
        '!' => Kind::Spring,
        '%' => Kind::Wall,
        '1'..='9' => Kind::Sign(symbol),
        'b' => Kind::Enemy(Enemy::Beetle),
        'v' => Kind::Enemy(Enemy::Bat),
        'o' => Kind::Enemy(Enemy::Burr),
        't' => Kind::Enemy(Enemy::Cannon(start_side)),
        'B' => Kind::Boss,
        _ => return None,
    })
}
