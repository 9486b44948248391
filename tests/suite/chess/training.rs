//! Tactics training: the puzzles that ship, the rating, and Lichess's files.

use std::collections::HashSet;
use std::fs;
use std::io::Read;

use madang::driver::Driver;
use madang::internals::chess::generator::tactics::{Wish, tactics};
use madang::internals::chess::rules::{Row, Tactic};
use madang::internals::chess::solver::motif::{self, Motif};
use serde_json::Value;

use super::{after, position, type_moves};
use crate::support::screens::snapshot;
use crate::support::{Home, assert_shows, select, state_of};

const HEADING: &str = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl";
const FORK: &str =
    "a,r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 20,h7h6 d5c7 e8d7 c7a8,900,80,90,50,fork short,";
const TWO_MATES: &str = "b,6k1/p4ppp/8/8/8/8/8/2R1R1K1 b - - 0 30,a7a6 c1c8,1500,80,90,50,mate,";
const PROMOTION: &str = "c,8/2q1P1k1/8/8/8/8/P7/7K b - - 0 50,g7g6 e7e8q,2100,80,90,50,promotion,";

fn file(home: &Home, name: &str, bytes: impl AsRef<[u8]>) -> String {
    let path = home.path().join(name);
    fs::write(&path, bytes).unwrap();
    path.to_str().unwrap().to_owned()
}

fn open(home: &Home, rows: &[&str]) -> Driver {
    let text = format!("{HEADING}\n{}\n", rows.join("\n"));
    let mut driver = home.play(&["open", &file(home, "puzzles.csv", text)]);
    driver.wait(400);
    driver
}

fn dealt(home: &Home, driver: &mut Driver) -> Tactic {
    driver.flush();
    let saves = home.saves();
    let unsolved = saves.iter().map(|save| state_of(save["path"].as_str().unwrap().as_ref()));
    let state =
        unsolved.map(|state| state["tactic"]["history"].clone()).find(|it| it["played"] == 0);
    serde_json::from_value(state.unwrap()["setup"].take()).unwrap()
}

fn solve(home: &Home, driver: &mut Driver) -> Tactic {
    let tactic = dealt(home, driver);
    let moves = tactic.position().uci_line(tactic.solution());
    type_moves(driver, &Vec::from_iter(moves.into_iter().step_by(2)).join(" ")).wait(1500);
    tactic
}

fn tries(home: &Home, driver: &mut Driver) -> Vec<bool> {
    driver.flush();
    let tries = home.records()["progress"]["chess"]["tactics"].take();
    tries.as_array().into_iter().flatten().map(|each| each["is_clean"] == true).collect()
}

#[test]
fn the_set_is_legal_varied_and_true_to_its_themes() {
    let all: Vec<Tactic> = tactics(Wish::default()).collect();
    assert_eq!(all.len() + 1, include_str!("../../../puzzles/tactics.csv").lines().count());
    assert_eq!(all.iter().map(Tactic::id).collect::<HashSet<_>>().len(), all.len());
    let found: Vec<_> =
        all.iter().map(|each| motif::find(&each.position(), each.solution())).collect();
    for (tactic, motifs) in all.iter().zip(&found) {
        assert!(!motifs.is_empty(), "{tactic:?}");
        assert_eq!(*motifs, Vec::from_iter(tactic.themes.split(' ').filter_map(Motif::from_tag)));
    }
    let count = |motif| found.iter().filter(|motifs| motifs.contains(&motif)).count();
    assert!(count(Motif::Mate) * 100 <= all.len() * 40);
    use Motif::*;
    for motif in [Fork, Pin, Skewer, Discovery, Deflection, Promotion, Defence] {
        assert!(count(motif) >= 30, "{motif:?}");
    }
}

#[test]
fn the_command_prints_playable_puzzles_by_seed_and_rating() {
    let home = Home::new();
    let list = |flags: &str| -> Vec<Value> {
        let line = format!("chess puzzles --json {flags}");
        let printed = home.stdout(&Vec::from_iter(line.split(' ')));
        printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    let puzzles = list("--seed 7 --count 25 --rating 1500");
    assert_eq!(puzzles[3..4], list("--seed 10 --rating 1500"));
    assert_eq!(puzzles.iter().map(Value::to_string).collect::<HashSet<_>>().len(), 25);
    for puzzle in puzzles {
        let moves: Vec<String> = serde_json::from_value(puzzle["moves"].clone()).unwrap();
        let start = position(puzzle["fen"].as_str().unwrap());
        assert_ne!(after(start, &moves.join(" ")).position().turn(), start.turn());
        assert!(puzzle["rating"].as_u64().unwrap().abs_diff(1500) <= 100);
    }
    for pin in list("--seed 1 --count 5 --motif pin") {
        assert!(pin["themes"].as_array().unwrap().contains(&"pin".into()));
    }
}

#[test]
fn solving_from_the_menu_raises_the_rating_and_brings_harder_puzzles() {
    let home = Home::new();
    let mut driver = home.play(&[]);
    select(&mut driver, "Chess").keys("Right Right Right Enter Enter");
    let mut ratings = Vec::new();
    for _ in 0..6 {
        ratings.push(solve(&home, &mut driver).rating);
        driver.keys("Enter");
    }
    assert_shows(&driver, "Streak 6");
    assert!(ratings[5] > ratings[0] + 100, "{ratings:?}");
    assert_eq!(tries(&home, &mut driver), [true; 6]);
    assert!(home.records()["achievements"]["chess.tactics-streak"].is_string());
}

#[test]
fn a_puzzle_from_its_first_move_to_its_reason() {
    let home = Home::new();
    let mut driver = open(&home, &[FORK, PROMOTION]);
    snapshot(&mut driver, "chess_tactic");
    assert_shows(type_moves(&mut driver, "Nc7"), "Right! Keep going.");
    snapshot(type_moves(&mut driver, "Nxa8").wait(3000), "chess_tactic_solved");
    assert_shows(&driver, "Your rating 1,050 (+150)");
    assert_shows(&driver, "White wins a rook.");
    driver.keys("Enter");
    assert_eq!(dealt(&home, &mut driver).rating, 2100);
}

#[test]
fn a_wrong_move_a_hint_or_the_solution_is_a_miss_even_after_a_restart_of_the_program() {
    for keys in ["/ h 3 Enter", "i", "x u"] {
        let home = Home::new();
        open(&home, &[FORK]).keys(keys).flush();
        let mut driver = home.play(&["chess"]);
        assert_shows(type_moves(&mut driver, "Nc7 Nxa8").wait(1000), "Your rating 750 (-150)");
        assert_eq!(tries(&home, &mut driver), [false], "{keys}");
    }
}

#[test]
fn a_miss_counts_even_if_the_puzzle_is_left_unfinished() {
    for (keys, expected) in [("/ h 3 Enter", &[false][..]), ("i", &[false]), ("Up", &[])] {
        let home = Home::new();
        assert_eq!(tries(&home, open(&home, &[FORK]).keys(keys)), expected, "{keys}");
    }
}

#[test]
fn a_puzzle_finished_after_a_miss_is_not_called_solved() {
    let home = Home::new();
    let mut driver = open(&home, &[FORK]);
    assert_shows(type_moves(&mut driver, "h3 Nc7 Nxa8").wait(1000), "Found after a miss");
    assert_eq!(driver.flush().screen().matches("Solved").count(), 0);
    assert_eq!(home.records()["results"][0]["verdict"], "finished");
}

#[test]
fn the_solution_plays_itself() {
    let home = Home::new();
    assert_shows(open(&home, &[FORK]).keys("x").wait(3000), "The solution: Fork");
}

#[test]
fn only_the_first_try_counts() {
    let home = Home::new();
    let mut driver = open(&home, &[FORK]);
    type_moves(&mut driver, "Nc7 Nxa8").wait(1000).keys("u");
    assert_shows(type_moves(&mut driver, "h3").keys("Esc"), "Pause");
    type_moves(driver.keys("Esc"), "Nxa8").wait(1000);
    assert_shows(&driver, "(+150)");
    assert_shows(driver.keys("Enter"), "You have tried all of these");
    type_moves(&mut driver, "h3 Nc7 Nxa8").wait(1000);
    assert_eq!(tries(&home, &mut driver), [true]);
}

#[test]
fn any_mate_is_right_and_a_promotion_is_asked_about() {
    let home = Home::new();
    assert_shows(type_moves(&mut open(&home, &[TWO_MATES]), "Re8").wait(1000), "White mates in 1.");
    assert_shows(open(&home, &[PROMOTION]).click("square", 52).click("square", 60), "Promote to");
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = format!("{HEADING}\n{TWO_MATES}\n{FORK}\n");
    let quoted = format!("\"{}\"", clean.trim().replace(',', "\",\"").replace('\n', "\"\n\""));
    let mut gzip = Vec::new();
    flate2::read::GzEncoder::new(clean.as_bytes(), Default::default())
        .read_to_end(&mut gzip)
        .unwrap();
    let level = ruzstd::encoding::CompressionLevel::Fastest;
    let forms = [
        gzip,
        ruzstd::encoding::compress_to_vec(clean.as_bytes(), level),
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("\u{feff}sep=;\r\n{}", clean.replace(',', ";").replace('\n', "\r\n\r\n")).into(),
        clean.replace(',', "\t").replace('\n', "\r").into(),
        quoted.into(),
        format!("{TWO_MATES}\n{FORK}").into(),
        format!("{HEADING}\nx,no position,e2e4 e7e5,800\n{FORK}").into(),
    ];
    for (index, bytes) in forms.into_iter().enumerate() {
        let home = Home::new();
        let mut driver = home.play(&["open", &file(&home, "any-name", bytes)]);
        assert_eq!(Row::from(dealt(&home, &mut driver)).moves, "h7h6 d5c7 e8d7 c7a8", "{index}");
    }
}

#[test]
fn a_file_with_no_usable_puzzle_is_refused_with_the_cause() {
    let home = Home::new();
    for (rows, cause) in [
        (String::new(), "holds no puzzle"),
        (FORK.replace("d5c7", "d5c6"), "row 2: \"d5c6\" is not a legal move"),
        (FORK.replace(" c7a8", ""), "end with the solver's"),
        (FORK.replace("900", "easy"), "rating is not a number"),
        (format!("\"{}", "x\n".repeat(100_000)), "longer than 64 KB"),
    ] {
        let refusal = home.refusal(&["open", &file(&home, "p.csv", format!("{HEADING}\n{rows}"))]);
        assert!(refusal.contains("p.csv") && refusal.contains(cause), "{refusal}");
    }
    let forks = file(&home, "p.csv", FORK);
    let refusal =
        home.refusal(&["chess", "--mode", "tactics", "--motif", "pin", "--puzzles", &forks]);
    assert!(refusal.contains("has the theme pin"), "{refusal}");
}

#[test]
fn the_menu_opens_a_puzzle_file() {
    let home = Home::new();
    let (path, mut driver) = (file(&home, "p.csv", FORK), home.play(&[]));
    select(&mut driver, "Chess").keys("Right Right Right Right Right Enter");
    driver.type_text(&path).keys("Enter");
    assert_eq!(dealt(&home, &mut driver).rating, 900);
}

#[test]
fn a_save_with_a_move_that_is_not_the_solution_does_not_open() {
    let home = Home::new();
    type_moves(&mut open(&home, &[FORK]), "Nc7").flush();
    let save = fs::read_to_string(home.save_file()).unwrap().replace("[\"d5c7\"]", "[\"d5f6\"]");
    let refusal = home.refusal(&["open", &file(&home, "edited.json", save)]);
    assert!(refusal.contains("d5f6 is not the solution"), "{refusal}");
}
