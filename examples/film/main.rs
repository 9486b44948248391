//! Plays each game for a few seconds, and prints the frames for the README's picture:
//!
//! `cargo run --example film | python3 examples/film/render.py docs/madang.gif`

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, anyhow};
use madang::driver::{Driver, Rgb};
use ratatui::style::{Color, Modifier};
use serde_json::json;

const COLUMNS: u16 = 120;
const ROWS: u16 = 38;
const FRAME_MILLISECONDS: u64 = 60;

/// When and how the program is started, and what is pressed. A number films so many milliseconds.
/// Nothing is filmed before the first.
type Scene = (&'static str, &'static str, &'static str);

const SCENES: [Scene; 7] = [
    ("2027-10-09", "", "1200 Down 420 Down 420 Down 420 Down 720"),
    ("2027-10-09", "platformer --level 1", "Enter Right 1500 Space 1440 Space 900"),
    ("2027-10-10", "blocks --level 1", "Enter i 480 Enter 600 i 360 Enter 900"),
    ("2027-10-11", "chess --side white --seed 1", "Enter 360 Enter 360 Up 120 Up 180 Enter 1500"),
    ("2027-10-11", "crossword --seed 1", "Enter 480 r o 480 p o n 900"),
    ("2027-10-11", "bloodweb --mode run --seed 1", "Enter 600 Enter 600 i 300 Enter 900"),
    ("2028-04-08T22:00", "", "1800"),
];

fn main() -> Result<()> {
    let home = tempfile::tempdir()?;
    SCENES.into_iter().try_for_each(|scene| film(scene, home.path()))
}

fn film((time, arguments, steps): Scene, home: &Path) -> Result<()> {
    let arguments: Vec<&str> = arguments.split_whitespace().collect();
    let mut driver = Driver::start_on(time, home, &arguments).map_err(|cause| anyhow!(cause))?;
    driver.resize(COLUMNS, ROWS);
    for step in steps.split_whitespace() {
        match step.parse::<u64>() {
            Ok(milliseconds @ FRAME_MILLISECONDS..) => {
                for _ in 0..milliseconds / FRAME_MILLISECONDS {
                    print_frame(driver.stall(FRAME_MILLISECONDS))?;
                }
            }
            _ => drop(driver.keys(step)),
        }
    }
    Ok(())
}

fn print_frame(driver: &Driver) -> io::Result<()> {
    let channels = |color| match Rgb::of(color).map(Rgb::true_color) {
        Some(Color::Rgb(red, green, blue)) => [red, green, blue],
        _ => [0; 3],
    };
    let cells = driver.buffer().content.iter().map(|cell| {
        (
            cell.symbol(),
            channels(cell.fg),
            channels(cell.bg),
            cell.modifier.contains(Modifier::BOLD),
        )
    });
    let frame = json!({"columns": COLUMNS, "milliseconds": FRAME_MILLISECONDS, "cells": Vec::from_iter(cells)});
    writeln!(io::stdout(), "{frame}")
}
