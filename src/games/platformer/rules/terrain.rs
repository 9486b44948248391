//! Moves the hero's box through the map. Every move goes in short steps and ends outside all walls,
//! whatever the speed.

use super::cleared::Cleared;
use super::geometry::{Area, Point, Side, cell_of};
use super::thing::ThingId;
use super::tripped::Tripped;
use super::tuning::*;
use crate::games::platformer::level::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Air,
    Solid,
    /// With the height of the ground at each edge of the cell.
    Slope {
        left: i16,
        right: i16,
    },
    OneWay,
    Spikes,
    Cracked(ThingId),
    /// Solid, but nobody can stop on it or grip it.
    Ice,
    Water,
    Updraft,
    Gust(Side),
    /// A thin floor that gives way.
    Crumbly(ThingId),
    /// A thin floor while it is lit. The two sets take turns.
    Lantern(Side),
}

/// The ticks for which a set of lanterns stays lit; none while it is dark.
pub fn light_left(set: Side, tick: u32) -> u32 {
    let lead = if set == Side::Left { 0 } else { LANTERN_PERIOD / 2 };
    LANTERN_TIME.saturating_sub((tick % LANTERN_PERIOD + lead) % LANTERN_PERIOD)
}

impl Tile {
    /// How high the solid part of the cell is at `offset` from its left edge.
    pub fn height(self, offset: i32) -> i32 {
        match self {
            Self::Solid | Self::Ice | Self::Cracked(_) => CELL,
            Self::Slope { left, right } => {
                i32::from(left) + i32::from(right - left) * offset.clamp(0, CELL) / CELL
            }
            _ => 0,
        }
    }
}

/// Which floors hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Floors {
    All,
    SolidOnly,
}

/// The map as it is at one tick.
#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub level: &'a Level,
    pub cleared: &'a Cleared,
    pub tripped: &'a Tripped,
    pub tick: u32,
}

pub fn hero_body(at: Point) -> Area {
    at.body(HERO_HALF_WIDTH, HERO_HEIGHT)
}

impl Terrain<'_> {
    #[inline]
    pub fn tile(&self, column: i32, row: i32) -> Tile {
        match self.level.tile(column, row) {
            Tile::Cracked(wall) if self.cleared.contains(wall) => Tile::Air,
            Tile::Crumbly(ledge) => match self.tripped.age(ledge, self.tick) {
                Some(CRUMBLE_TIME..) => Tile::Air,
                _ => Tile::OneWay,
            },
            Tile::Lantern(set) if light_left(set, self.tick) == 0 => Tile::Air,
            Tile::Lantern(_) => Tile::OneWay,
            tile => tile,
        }
    }

    /// The tile around the middle of the hero's body.
    pub fn around(&self, at: Point) -> Tile {
        self.level.tile(cell_of(at.x), cell_of(at.y - HERO_HEIGHT / 2))
    }

    /// The tiles that a hero on the ground stands on, as the map has them.
    pub fn underfoot(&self, at: Point) -> impl Iterator<Item = Tile> {
        let soles = Area { top: at.y, bottom: at.y + 1, ..hero_body(at) };
        soles.cells().map(|(column, row)| self.level.tile(column, row))
    }

    /// Whether the hero touches a wall that can be gripped. The sides of the map cannot.
    pub fn has_grip(&self, at: Point, side: Side) -> bool {
        let (column, row) = at.moved(side.sign() * (HERO_HALF_WIDTH + 2), -HERO_HEIGHT / 3).cell();
        (0..self.level.columns()).contains(&column)
            && matches!(self.tile(column, row), Tile::Solid | Tile::Cracked(_))
    }

    /// Whether the hero is lost here: on spikes, under water or below the map.
    pub fn is_deadly(&self, at: Point) -> bool {
        let (column, row) = at.moved(0, -2 * WATER_LINE).cell();
        at.y > (self.level.rows() + 1) * CELL
            || self.level.tile(column, row) == Tile::Water
            || self.has_spikes(at)
    }

    pub fn is_free(&self, at: Point) -> bool {
        self.obstacle(at).is_none()
    }

    /// The first floor at most `depth` below the feet.
    pub fn floor(&self, at: Point, depth: i32, floors: Floors) -> Option<i32> {
        let below = Area { top: at.y, bottom: at.y + depth + 1, ..hero_body(at) };
        let of_tiles = below.cells().filter_map(|(column, row)| match self.tile(column, row) {
            Tile::OneWay => (floors == Floors::All).then_some(row * CELL),
            tile => surface(tile, column, row, below),
        });
        let of_lifts = (floors == Floors::All).then(|| self.decks(at)).into_iter().flatten();
        let of_lifts = of_lifts.map(|(_, deck)| deck.top);
        of_tiles.chain(of_lifts).filter(|top| (below.top..below.bottom).contains(top)).min()
    }

    fn has_spikes(&self, at: Point) -> bool {
        let body = hero_body(at);
        body.cells().any(|(column, row)| {
            let points = || {
                let lift = if self.spikes_hang(column, row) { CELL - SPIKE_HEIGHT } else { 0 };
                Point::standing_in(column, row).moved(0, -lift).body(SPIKE_HALF_WIDTH, SPIKE_HEIGHT)
            };
            self.tile(column, row) == Tile::Spikes && points().overlaps(body)
        })
    }

    /// Spikes with a ceiling and no floor point down.
    pub fn spikes_hang(&self, column: i32, row: i32) -> bool {
        let is_open = |tile| matches!(tile, Tile::Air | Tile::Updraft | Tile::Gust(_));
        matches!(self.tile(column, row - 1), Tile::Solid | Tile::Ice)
            && is_open(self.tile(column, row + 1))
    }

    /// Goes `distance` along the ground, or straight through the air.
    pub fn travel(&self, mut at: Point, mut distance: i32, is_grounded: bool) -> Point {
        while distance != 0 {
            let step = distance.clamp(-RUN_SPEED, RUN_SPEED);
            distance -= step;
            at = match self.stride(at, step, is_grounded) {
                Some(to) if is_grounded && to.y != at.y => {
                    self.stride(at, across_slope(step, to.y - at.y), true).unwrap_or(to)
                }
                Some(to) => to,
                None => return self.close_in(at, step, is_grounded),
            };
        }
        at
    }

    /// Goes up, round a corner if one is barely in the way. `Err` is where a ceiling ended it.
    pub fn rise(&self, mut at: Point, mut distance: i32) -> Result<Point, Point> {
        while distance > 0 {
            let step = distance.min(HERO_HEIGHT);
            distance -= step;
            let nudges = (0..=CORNER_NUDGE).step_by(50).flat_map(|nudge| [nudge, -nudge]);
            let mut ways_up = nudges.filter(|&nudge| {
                self.is_free(at.moved(nudge, -step)) && self.is_free(at.moved(nudge, 0))
            });
            let under_ceiling = Point { y: cell_of(at.y - HERO_HEIGHT) * CELL + HERO_HEIGHT, ..at };
            at = at.moved(ways_up.next().ok_or(under_ceiling)?, -step);
        }
        Ok(at)
    }

    /// Where the lifts take a hero who stood on one a tick ago, or whom one has just risen into.
    pub fn carry(&self, at: Point, is_grounded: bool) -> Point {
        let passed = |(before, now): &(Area, Area)| {
            (is_grounded && before.top == at.y) || (now.top + 1..=before.top).contains(&at.y)
        };
        let Some((before, now)) = self.decks(at).find(passed) else { return at };
        let at = self.travel(at, now.left - before.left, false);
        match now.top - at.y {
            up @ ..0 => self.rise(at, -up).unwrap_or_else(|stopped| stopped),
            down => Point { y: self.floor(at, down, Floors::All).unwrap_or(now.top), ..at },
        }
    }

    /// The lifts in line with the hero, a tick ago and now.
    fn decks(&self, at: Point) -> impl Iterator<Item = (Area, Area)> {
        let (body, tick) = (hero_body(at), self.tick);
        let near = self.level.lifts.iter().filter(move |lift| lift.track().shares_columns(body));
        near.map(move |lift| (lift.deck(tick.saturating_sub(1)), lift.deck(tick)))
            .filter(move |(before, now)| before.shares_columns(body) || now.shares_columns(body))
    }

    /// The top of whatever solid the hero would be inside.
    fn obstacle(&self, at: Point) -> Option<i32> {
        let body = hero_body(at);
        let tops = body.cells().filter_map(|(x, y)| surface(self.tile(x, y), x, y, body));
        tops.min().filter(|&top| top < at.y)
    }

    /// One short step sideways. On the ground it follows slopes both up and down.
    fn stride(&self, from: Point, step: i32, is_grounded: bool) -> Option<Point> {
        let steepest = step.abs() + 1;
        let climb = if is_grounded { steepest } else { CORNER_NUDGE };
        let to = from.moved(step, 0);
        match self.obstacle(to) {
            Some(y) => Some(Point { y, ..to }).filter(|up| to.y - y <= climb && self.is_free(*up)),
            None if is_grounded => {
                Some(Point { y: self.floor(to, steepest, Floors::All).unwrap_or(to.y), ..to })
            }
            None => Some(to),
        }
    }

    /// Covers what is left between the hero and a wall less than `step` away.
    fn close_in(&self, mut at: Point, mut step: i32, is_grounded: bool) -> Point {
        while step.abs() > 1 && self.stride(at, step.signum(), is_grounded).is_some() {
            step -= step / 2;
            at = self.stride(at, step, is_grounded).unwrap_or(at);
        }
        at
    }
}

/// The highest solid point of a cell between the sides of `span`.
fn surface(tile: Tile, column: i32, row: i32, span: Area) -> Option<i32> {
    let edge = column * CELL;
    let height = tile.height(span.left - edge).max(tile.height(span.right - edge));
    (height > 0).then_some((row + 1) * CELL - height)
}

/// The sideways part of a move of length `step`, on ground that would rise by `rise` over `step`.
fn across_slope(step: i32, rise: i32) -> i32 {
    let along = (step * step + rise * rise).isqrt();
    step.signum() * ((step * step + along / 2) / along)
}
