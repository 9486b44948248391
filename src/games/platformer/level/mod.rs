//! Levels: the text format, the ones that are built in, and drafts of new ones.

pub mod campaign;
pub mod draft;
mod grid;
mod header;
mod map;
mod mistake;
mod parse;
mod things;

pub use header::{Caption, Header, Scenery};
pub use mistake::{Cause, Mistake};
pub use parse::{MAX_BYTES, MAX_COLUMNS, MAX_ROWS};
pub use things::kind_of;

use super::rules::boss::Lair;
use super::rules::geometry::{Area, Point};
use super::rules::lift::Lift;
use super::rules::terrain::Tile;
use super::rules::thing::{Kind, Thing, ThingId};
use super::rules::tuning::{ATTACK_REACH, BULLET_CELLS, CELL};

/// Nothing affects the hero from further away.
const REACH: i32 = (BULLET_CELLS + 1) * CELL + ATTACK_REACH;

/// A level that has passed every check of [`Level::parse`].
#[derive(Clone, Debug)]
pub struct Level {
    /// The text that it was read from, which is what a save keeps.
    pub source: String,
    pub header: Header,
    /// How many lines of the text come before the map.
    pub first_map_line: usize,
    pub start: Point,
    /// From left to right.
    pub things: Vec<Thing>,
    pub lifts: Vec<Lift>,
    lair: Option<Lair>,
    columns: i32,
    tiles: Vec<Tile>,
}

impl Level {
    pub fn columns(&self) -> i32 {
        self.columns
    }

    pub fn rows(&self) -> i32 {
        self.tiles.len() as i32 / self.columns
    }

    /// The map has walls at its sides, and is open above and below.
    #[inline]
    pub fn tile(&self, column: i32, row: i32) -> Tile {
        if !(0..self.columns).contains(&column) {
            return Tile::Solid;
        }
        let index = usize::try_from(row * self.columns + column).ok();
        index.and_then(|index| self.tiles.get(index).copied()).unwrap_or(Tile::Air)
    }

    pub fn has_lanterns(&self, area: Area) -> bool {
        area.cells().any(|(column, row)| matches!(self.tile(column, row), Tile::Lantern(_)))
    }

    pub fn thing(&self, id: ThingId) -> Option<&Thing> {
        self.things.get(usize::from(id))
    }

    /// Where the boss lives.
    pub fn lair(&self) -> Option<Lair> {
        self.lair
    }

    #[inline]
    pub fn things_near(&self, x: i32) -> impl Iterator<Item = (ThingId, &Thing)> {
        self.things_around(x, x)
    }

    /// Every thing that can get between `left` and `right`, and some that cannot.
    #[inline]
    pub fn things_around(&self, left: i32, right: i32) -> impl Iterator<Item = (ThingId, &Thing)> {
        let first = self.things.partition_point(|thing| thing.home.x < left - REACH);
        let from_first = (first as ThingId..).zip(&self.things[first..]);
        from_first.take_while(move |(_, thing)| thing.home.x <= right + REACH)
    }

    pub fn collectables(&self) -> impl Iterator<Item = (ThingId, &Thing)> {
        (0..).zip(&self.things).filter(|(_, thing)| thing.kind.is_collectable())
    }

    pub fn all(&self, kind: Kind) -> impl Iterator<Item = (ThingId, &Thing)> {
        (0..).zip(&self.things).filter(move |(_, thing)| thing.kind == kind)
    }
}
