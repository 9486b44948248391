//! Finds the things on a map, and the room that each has.

use super::grid::{Cell, Grid};
use super::{Cause, Mistake};
use crate::games::platformer::rules::boss::Foe;
use crate::games::platformer::rules::cleared::MAX_THINGS;
use crate::games::platformer::rules::geometry::{Area, Point, Side};
use crate::games::platformer::rules::terrain::Tile;
use crate::games::platformer::rules::thing::{Enemy, Kind, Thing, ThingId};
use crate::games::platformer::rules::tuning::*;

/// A flag also counts for a hero who jumps over it.
const FLAG_CELLS: i32 = 3;

/// Cannons and snowmen aim at the side where the level starts.
pub fn kind_of(symbol: char, start_side: Side) -> Option<Kind> {
    Some(match symbol {
        '*' => Kind::Gem,
        'c' => Kind::Chick,
        'C' => Kind::Checkpoint,
        'G' => Kind::Goal,
        '!' => Kind::Spring,
        '%' => Kind::Wall,
        'x' => Kind::Ledge,
        'i' => Kind::Icicle,
        '1'..='9' => Kind::Sign(symbol),
        'b' => Kind::Enemy(Enemy::Beetle),
        'v' => Kind::Enemy(Enemy::Bat),
        'o' => Kind::Enemy(Enemy::Burr),
        't' => Kind::Enemy(Enemy::Cannon(start_side)),
        'f' => Kind::Enemy(Enemy::Frog),
        's' => Kind::Enemy(Enemy::Spider),
        'g' => Kind::Enemy(Enemy::Wisp),
        'n' => Kind::Enemy(Enemy::Snowman(start_side)),
        'W' => Kind::Boss(Foe::Weasel),
        'M' => Kind::Boss(Foe::Centipede),
        'B' => Kind::Boss(Foe::Dokkaebi),
        'H' => Kind::Boss(Foe::Hawk),
        _ => return None,
    })
}

impl Grid {
    /// Also tells the cells of each wall and ledge which thing they belong to.
    pub fn things(
        &self,
        start: Cell,
        tiles: &mut [Tile],
        mistakes: &mut Vec<Mistake>,
    ) -> Vec<Thing> {
        let (columns, rows) = (self.columns(), self.rows.len() as i32);
        let index = |(column, row): Cell| (row * columns + column) as usize;
        let is_claimed = |tile| matches!(tile, Tile::Cracked(_) | Tile::Crumbly(_));
        let mut things = Vec::new();
        for cell in (0..columns).flat_map(|column| (0..rows).map(move |row| (column, row))) {
            let Some(kind) = kind_of(self.at(cell), Side::of(start.0 - cell.0)) else { continue };
            if is_claimed(tiles[index(cell)]) {
                continue;
            }
            if things.len() == MAX_THINGS {
                mistakes.push(self.mistake(cell, Cause::TooManyThings(MAX_THINGS)));
                break;
            }
            let id = things.len() as ThingId;
            let (claim, mut parts) = match kind {
                Kind::Wall => (Tile::Cracked(id), vec![cell]),
                Kind::Ledge => (Tile::Crumbly(id), vec![cell]),
                _ => (Tile::Air, Vec::new()),
            };
            while let Some(part @ (x, y)) = parts.pop() {
                if self.at(part) == self.at(cell) && !is_claimed(tiles[index(part)]) {
                    tiles[index(part)] = claim;
                    parts.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
                }
            }
            let home = Point::standing_in(cell.0, cell.1);
            things.push(Thing { kind, home, room: self.room(kind, cell, columns) });
        }
        things
    }

    fn room(&self, kind: Kind, home: Cell, columns: i32) -> Area {
        let is_open =
            |cell: Cell| (0..columns).contains(&cell.0) && !"#%/\\^Iw".contains(self.at(cell));
        let is_path = |cell: Cell| is_open(cell) && "#=I".contains(self.at((cell.0, cell.1 + 1)));
        let open = |step, most| self.stretch(home, step, most, is_open);
        let paths = |most| [-1, 1].map(|sign| self.stretch(home, (sign, 0), most, is_path));
        let drop = |most| {
            self.stretch(home, (0, 1), most, |cell| is_open(cell) && !"=x".contains(self.at(cell)))
        };
        let ([left, right], up, down) = match kind {
            Kind::Enemy(Enemy::Beetle | Enemy::Frog) => (paths(PATROL_CELLS), 0, 0),
            Kind::Enemy(Enemy::Bat) => {
                ([-1, 1].map(|sign| open((sign, 0), PATROL_CELLS)), 0, open((0, 1), 1))
            }
            Kind::Enemy(Enemy::Cannon(side) | Enemy::Snowman(side)) => {
                let range = open((side.sign(), 0), BULLET_CELLS);
                (if side == Side::Left { [range, 0] } else { [0, range] }, 0, 0)
            }
            Kind::Enemy(Enemy::Burr) | Kind::Checkpoint | Kind::Goal => {
                ([0, 0], open((0, -1), FLAG_CELLS), 0)
            }
            Kind::Enemy(Enemy::Spider) => ([0, 0], 0, drop(SPIDER_CELLS)),
            Kind::Enemy(Enemy::Wisp) => ([2, 2], 2, 2),
            Kind::Icicle => ([0, 0], 0, drop(ICICLE_CELLS)),
            Kind::Boss(_) => (paths(BOSS_ARENA_CELLS), 0, 0),
            Kind::Gem | Kind::Chick | Kind::Spring | Kind::Sign(_) | Kind::Wall | Kind::Ledge => {
                ([0, 0], 0, 0)
            }
        };
        Area {
            left: (home.0 - left) * CELL,
            right: (home.0 + right + 1) * CELL,
            top: (home.1 - up) * CELL,
            bottom: (home.1 + down + 1) * CELL,
        }
    }
}
