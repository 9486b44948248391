//! Lays a map out from left to right.

use std::ops::RangeInclusive;

use rand::RngExt;

use crate::games::platformer::level::Scenery;
use crate::kit::random::Random;

const ROWS: usize = 14;
/// How many cells thick the ground may be.
const HEIGHTS: RangeInclusive<usize> = 3..=5;
/// How far above the ground a cavern's roof is.
const HEADROOM: usize = 7;

pub struct Builder {
    world: Scenery,
    random: Random,
    /// Each from the bottom up.
    columns: Vec<[char; ROWS]>,
    height: usize,
}

impl Builder {
    pub fn new(world: Scenery, random: Random) -> Self {
        Self { world, random, columns: Vec::new(), height: *HEIGHTS.start() }
    }

    pub fn map(&self) -> String {
        let row = |row: usize| self.columns.iter().map(|column| column[row]).collect::<String>();
        (0..ROWS).rev().map(row).collect::<Vec<_>>().join("\n")
    }

    /// Through `u32`, which is sampled alike on every machine.
    pub fn pick(&mut self, range: RangeInclusive<u32>) -> usize {
        self.random.random_range(range) as usize
    }

    /// Adds ground with one column for each character, which stands on it.
    pub fn ground(&mut self, things: &str) {
        for thing in things.chars() {
            let mut column = self.blank();
            column[..self.height].fill('#');
            column[self.height] = thing;
            self.columns.push(column);
        }
    }

    /// Adds the world's kind of pit, with one column for each character, level with the ground.
    pub fn pit(&mut self, things: &str) {
        for thing in things.chars() {
            let mut column = self.blank();
            match self.world {
                Scenery::Meadow => column[..self.height].fill('w'),
                Scenery::Cavern => column[..2].copy_from_slice(&['#', '^']),
                Scenery::Rooftops | Scenery::Peak => {}
            }
            match thing {
                ' ' => {}
                'I' => column[..self.height].fill(thing),
                _ => column[self.height - 1] = thing,
            }
            self.columns.push(column);
        }
    }

    /// Adds a pit of so many columns, with a gem over its middle.
    pub fn gap(&mut self, widths: RangeInclusive<u32>) -> usize {
        let width = self.pick(widths);
        self.pit(&" ".repeat(width));
        self.hang(width / 2 + 1, 2, '*');
        width
    }

    /// Places a thing so many columns back, and so many cells above standing height.
    pub fn hang(&mut self, back: usize, up: usize, thing: char) {
        let column = self.columns.len() - back;
        self.columns[column][self.height + up] = thing;
    }

    /// Puts the symbol in the empty cells of the last columns, between two heights.
    pub fn cover(&mut self, width: usize, ups: RangeInclusive<usize>, symbol: char) {
        let first = self.columns.len() - width;
        for column in &mut self.columns[first..] {
            let cells = column.iter_mut().skip(self.height + ups.start()).take(ups.clone().count());
            cells.filter(|cell| **cell == ' ').for_each(|cell| *cell = symbol);
        }
    }

    /// Goes up or down to another height.
    pub fn hill(&mut self) {
        let others: Vec<usize> = HEIGHTS.filter(|height| *height != self.height).collect();
        let (target, run) = (others[self.pick(0..=1)], self.pick(1..=2));
        while self.height < target {
            self.ground(&"/".repeat(run));
            self.height += 1;
        }
        while self.height > target {
            self.height -= 1;
            self.ground(&"\\".repeat(run));
        }
        self.ground("  ");
    }

    /// A chick up some planks, with the world's own creature underneath.
    pub fn nest(&mut self) {
        let guard = ["f", "b", "b", "b"][self.world as usize];
        self.ground(&format!("       {guard}    "));
        (9..=11).for_each(|back| self.hang(back, 1, '='));
        (4..=6).for_each(|back| self.hang(back, 3, '='));
        self.hang(5, 4, 'c');
    }

    fn blank(&self) -> [char; ROWS] {
        let mut column = [' '; ROWS];
        if self.world == Scenery::Cavern {
            column[self.height + HEADROOM..].fill('#');
        }
        column
    }
}
