//! How long a tactics puzzle takes to appear.

use std::fs;

use madang::driver::Driver;

use crate::support::{report, time};

/// As many rows as make 100 MB. Only the start of a file is read, so more would change nothing.
const ROWS: usize = 1_000_000;

pub fn run() {
    let home = tempfile::tempdir().unwrap();
    let (heading, rows) = include_str!("../puzzles/tactics.csv").split_once('\n').unwrap();
    let lines = std::iter::once(heading).chain(rows.lines().cycle().take(ROWS));
    let file = home.path().join("puzzles.csv");
    fs::write(&file, Vec::from_iter(lines).join("\n")).unwrap();
    for (name, file) in [("the built-in set", ""), ("a million rows", file.to_str().unwrap())] {
        let mut arguments = vec!["chess", "--mode", "tactics"];
        if !file.is_empty() {
            arguments.extend(["--puzzles", file]);
        }
        let mut driver = Driver::start(home.path(), &arguments).unwrap();
        driver.keys("Enter");
        let mut next = |_| {
            assert!(driver.keys("x").wait(10_000).screen().contains("Next puzzle"));
            time(|| assert!(driver.keys("Enter").screen().contains("Find the best move")))
        };
        report(&format!("next tactic, from {name}"), &Vec::from_iter((0..20).map(&mut next)));
    }
}
