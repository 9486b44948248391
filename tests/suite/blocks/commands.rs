//! `madang blocks autoplay` and `madang blocks check`.

use madang::internals::blocks::levels;
use serde_json::{Value, json};

use crate::support::Home;

fn autoplay(flags: &str) -> String {
    let words = ["blocks", "autoplay"].into_iter().chain(flags.split(' '));
    Home::new().stdout(&Vec::from_iter(words))
}

#[test]
fn check_finds_the_par_of_every_level_again() {
    let output = Home::new().stdout(&["blocks", "check", "--json"]);
    let proofs = output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let expected = (1..=60).map(|level| {
        json!({ "level": level, "solvable": true, "pieces": levels::line(level).unwrap().len() })
    });
    assert_eq!(Vec::from_iter(proofs), Vec::from_iter(expected));
}

#[test]
fn each_game_takes_the_next_seed_and_stops_at_the_limit() {
    let three = autoplay("--seed 4 --games 3 --max-pieces 20 --json");
    let last = autoplay("--mode classic --seed 6 --max-pieces 20 --json");
    assert_eq!(three.lines().nth(2), Some(last.trim()));
    for line in three.lines() {
        let game: Value = serde_json::from_str(line).unwrap();
        assert_eq!(game["pieces"], 20);
        assert!(game["score"].as_u64().unwrap() > 20);
    }
}

#[test]
fn the_solver_never_loses_a_fair_game() {
    let line = autoplay("--mode fair --size 8 --max-pieces 150");
    assert!(line.starts_with("Seed 0: 150 pieces") && line.contains("limit"), "{line}");
}

#[test]
fn the_last_seed_wraps_round_and_nonsense_is_refused() {
    let two = autoplay("--seed 18446744073709551615 --games 2 --max-pieces 0");
    assert!(two.contains("\nSeed 0: 0 pieces"), "{two}");
    for flag in ["--mode=easy", "--size=9", "--games=0", "--max-pieces=-1"] {
        assert!(!Home::new().run(&["blocks", "autoplay", flag]).status.success());
    }
}
