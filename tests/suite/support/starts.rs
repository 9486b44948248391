//! The command lines from which random play reaches every screen.

use super::{GAMES, Home};

const PGN_FILE: &str = "games.pgn";
const PGN: &str = "1. e4 { [%eval 0.3] Best. } e5 { [%eval #2] } ( 1... c5 2. c3 ) 2. Nf3 $1 *\n";

/// Besides each game's own. Under test, a club listens on loopback.
const OTHERS: [&str; 12] = [
    "",
    "open games.pgn",
    "chess --mode tactics",
    "chess --mode mate-in-2",
    "crossword --mode clues",
    "blocks --mode classic",
    "blocks --mode sprint",
    "bloodweb --daily",
    "bloodweb --mode campaign",
    "platformer --level 5",
    "platformer edit",
    "club",
];

pub const COUNT: u64 = (GAMES.len() + OTHERS.len()) as u64;

/// Gives the arguments of each start in turn, and writes the file that one of them opens.
pub fn prepare(home: &Home, turn: u64) -> Vec<String> {
    let file = home.path().join(PGN_FILE);
    std::fs::write(&file, PGN.repeat(3)).unwrap();
    let line = GAMES.into_iter().chain(OTHERS).nth((turn % COUNT) as usize).unwrap();
    line.split_whitespace().map(|word| word.replace(PGN_FILE, file.to_str().unwrap())).collect()
}
