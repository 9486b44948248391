//! The real binary, killed at random moments.

use std::collections::BTreeSet;
use std::fs;
use std::time::Duration;

use madang::internals::random::{self, Random};
use nix::sys::signal::Signal;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::pty::{self, BINARY, DOWN, ENTER, Pty, RIGHT, eventually};
use crate::support::{Home, starts};

/// No letter is among them, so that nothing can name a program or an address. Esc comes in the
/// form that needs no wait.
const KEYS: [&str; 12] =
    [ENTER, ENTER, ENTER, ENTER, DOWN, DOWN, DOWN, RIGHT, "\x1b[A", "\x1b[D", "\t", "\x1b[27u"];

/// Kills the program at random moments while keys come in. Even rounds place pieces in a new game,
/// and odd rounds undo moves of a long one. No move that had reached the disk may be lost.
fn kill_at_random(rounds: u64, long_game: u64) {
    let long = Home::new();
    let mut driver = long.play(&["blocks", "--mode", "classic", "--seed", "1"]);
    for _ in 0..long_game {
        driver.keys("i Enter");
    }
    drop(driver);
    assert_eq!(long.moves(), [long_game]);

    let mut chance = random::seeded(9);
    for round in 0..rounds {
        let home = Home::new();
        let (key, before) = if round % 2 == 0 { (ENTER, 0) } else { ("u", long_game) };
        if before > 0 {
            fs::copy(long.save_file(), home.path().join("long.json")).unwrap();
        }
        let mut pty = Pty::play(&home, &["blocks"]);
        assert!(eventually(|| !home.moves().is_empty()));
        let kept = || home.moves()[0].abs_diff(before);
        let (early, late) = (chance.random_range(0..=2), chance.random_range(1..=4));
        pty.send(&key.repeat(early as usize)).wait_until("they are saved", |_| kept() == early);
        for _ in 0..late {
            pty.send(key);
            std::thread::sleep(Duration::from_micros(chance.random_range(0..40_000)));
        }
        pty.signal(Signal::SIGKILL).exit();
        assert!((early..=early + late).contains(&kept()), "round {round}: {} kept", kept());
    }
}

#[test]
fn every_save_opens_after_a_kill_at_any_moment() {
    kill_at_random(8, 60);
}

#[test]
#[ignore = "takes minutes"]
fn a_long_save_opens_after_each_of_a_thousand_kills() {
    kill_at_random(1000, 5000);
}

/// Wanders from one start, and is killed so many times in the same save directory. Returns the
/// headings of the screens on which that happened.
fn kill_on_any_screen(turn: u64, kills: usize) -> Vec<String> {
    let (home, mut chance) = (Home::new(), random::seeded(turn));
    let line = starts::prepare(&home, turn);
    let start = Vec::from_iter(line.iter().map(String::as_str));
    let (mut headings, mut results) = (Vec::new(), 0);
    for _ in 0..kills {
        let mut pty = Pty::spawn(pty::command(&home, BINARY, &start));
        pty.wait_until("it starts", |pty| pty.frames() > 0);
        wander(&mut pty, &mut chance);
        pty.signal(Signal::SIGKILL).exit();
        let screen = pty.screen();
        headings.extend(screen.trim_start().split("  ").next().map(str::to_owned));
        assert!(!pty.raw().contains("panicked"), "turn {turn}:\n{screen}");

        for save in home.saves() {
            assert!(save["error"].is_null(), "turn {turn}: {save}\n{screen}");
        }
        if home.path().join("records.json").exists() {
            let now = home.records()["results"].as_array().map_or(0, Vec::len);
            assert!(now >= results, "turn {turn}: a result is lost\n{screen}");
            results = now;
        }
        let next = home.play(&[]).screen();
        assert!(!next.contains("damaged"), "turn {turn}:\n{screen}\n{next}");
    }
    headings
}

fn wander(pty: &mut Pty, chance: &mut Random) {
    for _ in 0..chance.random_range(1..60) {
        let screen = pty.screen();
        // Hints lead to the ends of games, and to the screens beyond.
        let takes_hint = screen.contains("i Hint") && chance.random_bool(0.4);
        pty.send(if takes_hint { "i" } else { KEYS.choose(chance).unwrap() });
        std::thread::sleep(Duration::from_micros(chance.random_range(0..12_000)));
    }
}

#[test]
fn everything_opens_after_a_kill_on_any_screen() {
    for turn in 0..starts::COUNT {
        kill_on_any_screen(turn, 1);
    }
}

#[test]
#[ignore = "takes minutes"]
fn everything_opens_after_each_of_hundreds_of_kills_on_any_screen() {
    let turns = 0..2 * starts::COUNT;
    let headings: BTreeSet<_> = turns.flat_map(|turn| kill_on_any_screen(turn, 15)).collect();
    println!("killed on {headings:?}");
}
