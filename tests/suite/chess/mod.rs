//! Chess: its rules, engine, files and screens.

mod engine;
mod motifs;
mod notation;
mod opponent;
#[cfg(unix)]
mod outside;
mod pgn;
mod play;
mod review;
mod rules;
mod screens;
mod study;
mod training;
mod uci;

use madang::driver::Driver;
use madang::internals::chess::rules::{Position, Trail};
use madang::internals::random;
use proptest::prelude::*;
use rand::seq::IndexedRandom;

use crate::support::{Home, mutation};

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const SCHOLARS_MATE: &str = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7";

fn position(fen: &str) -> Position {
    Position::from_fen(fen, false).unwrap()
}

fn after(start: Position, moves: &str) -> Trail {
    let mut trail = Trail::new(start);
    for written in moves.split_whitespace() {
        trail.push(trail.position().read_move(written).unwrap());
    }
    trail
}

/// The positions of a random game from a Chess960 start.
fn random_game(seed: u64) -> impl Iterator<Item = Position> {
    let mut random = random::seeded(seed);
    let start = Position::chess960(if seed.is_multiple_of(2) { 518 } else { seed as usize % 960 });
    std::iter::successors(Some(start), move |now| {
        Some(now.after(*now.moves().choose(&mut random)?))
    })
    .take(160)
}

/// Types each move, and lets the computer answer if it plays.
fn type_moves<'a>(driver: &'a mut Driver, moves: &str) -> &'a mut Driver {
    for written in moves.split_whitespace() {
        driver.keys("/").type_text(written).keys("Enter").wait(400);
    }
    driver
}

/// Exports the game, and takes the file away again.
fn exported(home: &Home, driver: &mut Driver) -> String {
    driver.keys("E Enter");
    let file = home.path().join("exports").read_dir().unwrap().next().unwrap().unwrap().path();
    let text = std::fs::read_to_string(&file).unwrap();
    std::fs::remove_file(file).unwrap();
    text
}

fn mutations(text: &str) -> impl Strategy<Value = Vec<u8>> + use<> {
    mutation::bytes(
        text.as_bytes(),
        "[ ] { } ( ) \" \\ $ ; % . - = / 0 1 8 9 a b h x K Q k q P p O",
    )
}
