//! Builds a level from a seed, as a row of obstacles with safe ground between them.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::level::{Level, Scenery};
use crate::games::platformer::solver::{self, Effort};
use crate::kit::cancel::Cancel;
use crate::kit::random;
use crate::kit::random::Random;

const ROWS: usize = 10;
/// How many cells thick the ground may be.
const HEIGHTS: RangeInclusive<usize> = 1..=4;
const OBSTACLES_PER_CHECKPOINT: usize = 3;
const ATTEMPTS: u64 = 20;

type Obstacle = fn(&mut Builder);

/// Each is used once, the gentle ones first.
const GENTLE: [Obstacle; 6] = [
    Builder::hill,
    Builder::hill,
    Builder::gap,
    Builder::patrol,
    Builder::spikes,
    Builder::cracked_wall,
];
const HARD: [Obstacle; 9] = [
    Builder::hill,
    Builder::gap,
    Builder::dash_gap,
    Builder::planks,
    Builder::ferry,
    Builder::spring_tower,
    Builder::burrs,
    Builder::cannon,
    Builder::bats,
];

/// A level that carries the route that proves it. `None` if cancelled, or if no attempt was proven.
pub fn generate(seed: u64, cancel: Cancel) -> Option<Level> {
    (0..ATTEMPTS).find_map(|attempt| {
        let text = Builder::build(random::stream(seed, attempt));
        let proof = solver::prove(&Level::parse(&text).ok()?, Effort::Brief, cancel).ok()?;
        Level::parse(&format!("route: {}\n{text}", proof.route)).ok()
    })
}

struct Builder {
    random: Random,
    /// Each from the bottom up.
    columns: Vec<[char; ROWS]>,
    height: usize,
}

impl Builder {
    fn build(random: Random) -> String {
        let mut builder = Self { random, columns: Vec::new(), height: 2 };
        let scenery = Scenery::ALL[builder.pick(0..=2)];
        let (mut gentle, mut hard) = (GENTLE, HARD);
        gentle.shuffle(&mut builder.random);
        hard.shuffle(&mut builder.random);
        builder.ground("  @     ");
        for (index, obstacle) in gentle.into_iter().chain(hard).enumerate() {
            if index > 0 && index % OBSTACLES_PER_CHECKPOINT == 0 {
                builder.ground("C   ");
            }
            obstacle(&mut builder);
            let rest = builder.pick(3..=4);
            builder.ground(&" ".repeat(rest));
        }
        builder.ground("  G   ");
        let row = |row: usize| builder.columns.iter().map(|column| column[row]).collect::<String>();
        let rows: Vec<String> = (0..ROWS).rev().map(row).collect();
        format!("world: {}\n{}", scenery.keyword(), rows.join("\n"))
    }

    /// Through `u32`, which is sampled alike on every machine.
    fn pick(&mut self, range: RangeInclusive<u32>) -> usize {
        self.random.random_range(range) as usize
    }

    /// Adds ground with one column for each character, which stands on it.
    fn ground(&mut self, things: &str) {
        for thing in things.chars() {
            let mut column = [' '; ROWS];
            column[..self.height].fill('#');
            column[self.height] = thing;
            self.columns.push(column);
        }
    }

    /// Adds a pit with one column for each character, which floats level with the ground.
    fn pit(&mut self, things: &str) {
        for thing in things.chars() {
            let mut column = [' '; ROWS];
            column[self.height - 1] = thing;
            self.columns.push(column);
        }
    }

    /// Places a thing so many columns back, and so many cells above standing height.
    fn hang(&mut self, back: usize, up: usize, thing: char) {
        let column = self.columns.len() - back;
        self.columns[column][self.height + up] = thing;
    }

    fn hill(&mut self) {
        let run = self.pick(1..=2);
        let target = HEIGHTS.start() + (self.height + self.pick(0..=2)) % HEIGHTS.end();
        while self.height < target {
            self.ground(&"/".repeat(run));
            self.height += 1;
        }
        self.ground(" * ");
        while self.height > target {
            self.height -= 1;
            self.ground(&"\\".repeat(run));
        }
    }

    fn gap(&mut self) {
        let width = self.pick(2..=4);
        self.pit(&" ".repeat(width));
        self.hang(width / 2 + 1, 2, '*');
    }

    fn dash_gap(&mut self) {
        self.ground("  ");
        self.pit("      ");
        self.hang(3, 2, '*');
        self.ground("  ");
    }

    fn patrol(&mut self) {
        self.ground("   b   ");
        self.hang(4, 2, '*');
    }

    fn spikes(&mut self) {
        for _ in 0..self.pick(1..=2) {
            let width = self.pick(1..=2);
            self.ground(&"^".repeat(width));
            self.ground("    ");
        }
    }

    fn cracked_wall(&mut self) {
        self.ground(" % *");
        for up in 1..ROWS - self.height {
            self.hang(3, up, if up < 3 { '%' } else { '#' });
        }
    }

    fn planks(&mut self) {
        for _ in 0..self.pick(2..=3) {
            let width = self.pick(3..=4);
            self.pit("  ");
            self.pit(&"=".repeat(width));
        }
        self.hang(2, 2, '*');
        self.pit("  ");
    }

    fn ferry(&mut self) {
        let track = self.pick(6..=8);
        self.pit("~~~~");
        self.pit(&"-".repeat(track));
        self.hang(track, 1, '*');
    }

    fn spring_tower(&mut self) {
        self.ground("!    ");
        for (back, up) in (1..=3).flat_map(|back| (0..4).map(move |up| (back, up))) {
            self.hang(back, up, '#');
        }
        self.hang(2, 4, '*');
        self.ground("  ");
    }

    fn burrs(&mut self) {
        self.ground(" o  *  o ");
    }

    fn cannon(&mut self) {
        self.ground("    *     t");
    }

    fn bats(&mut self) {
        self.ground("         ");
        self.hang(5, 1, 'v');
        self.hang(5, 3, '*');
    }
}
