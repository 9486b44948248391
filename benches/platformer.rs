//! A frame, and proving and generating levels.

use std::time::Duration;

use madang::driver::Driver;
use madang::internals::cancel::Cancel;
use madang::internals::platformer::generator::generate;
use madang::internals::platformer::level::Level;
use madang::internals::platformer::level::campaign::Stage;
use madang::internals::platformer::solver::{self, Effort};
use tempfile::TempDir;

use crate::support::{report, time};

/// One level of each world.
const LEVELS: [&str; 3] = ["2", "5", "9"];

pub fn run() {
    report("tick and draw at 160x48", &LEVELS.map(frames).concat());

    let generated: Vec<_> =
        (0..200).map(|seed| time(|| generate(seed, Cancel::NEVER).unwrap())).collect();
    report("generate a proven level", &generated);
    let prove = |level: Level| time(|| solver::prove(&level, Effort::Full, Cancel::NEVER));
    let proofs: Vec<_> = Stage::all().map(|stage| prove(stage.level().unwrap())).collect();
    report("prove a built-in level", &proofs);
    let (air, floor) = (" ".repeat(1980), "#".repeat(1980));
    let hopeless = Level::parse(&format!("@{air}{}G\n{floor}", " ".repeat(18))).unwrap();
    report("give up on a level 2,000 cells wide", &[prove(hopeless)]);
}

/// The solver's route is played, so the picture scrolls all the time.
fn frames(level: &str) -> Vec<Duration> {
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(folder.path(), &["platformer", "--level", level]).unwrap();
    driver.resize(160, 48).keys("Enter i");
    let mut frame = || {
        let step = driver.idle_for().unwrap().as_millis() as u64 + 1;
        time(|| _ = driver.stall(step))
    };
    (0..900).map(|_| frame()).collect()
}
