//! The review: marks, reasons and their proofs, the command, and learning from mistakes.

use madang::driver::Driver;
use madang::internals::chess::pgn;
use madang::internals::chess::review::{Cause, Fault, Reason, Swing, Turn};
use madang::internals::chess::rules::{Move, Position, Role};
use madang::internals::chess::solver::motif::Motif;
use madang::internals::chess::solver::{Analysis, MATE, Score};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{exported, position, random_game, type_moves};
use crate::support::screens::snapshot;
use crate::support::{Home, assert_shows, seeded_cases};

/// White leaves the queen to be taken, and Black does not take it.
const TWO_BLUNDERS: &str =
    "[FEN \"rnbqkb1r/pppp1ppp/5n2/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR w KQkq - 2 3\"]\n3. a3 a6 *";
/// The games are short, since every position is searched.
const MATE_THREATENED: &str = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3";
const KNIGHT_AT_LARGE: &str = "r3k3/pp3ppp/8/8/3n4/8/PP1Q1PPP/4K3 w - - 0 1";

fn review(home: &Home, games: &str, flags: &[&str]) -> std::process::Output {
    let file = home.path().join("games.pgn");
    std::fs::write(&file, games).unwrap();
    home.run(&[&["chess", "review", file.to_str().unwrap()], flags].concat())
}

fn summary(game: &str) -> Value {
    serde_json::from_slice(&review(&Home::new(), game, &["--json"]).stdout).unwrap()
}

fn line(mut position: Position, moves: &str) -> Vec<Move> {
    let play = |written| {
        let step = position.read_move(written).unwrap();
        position = position.after(step);
        step
    };
    moves.split_whitespace().map(play).collect()
}

/// Each line comes with its score for the mover.
fn judge<T>(fen: &str, best: (&str, Score), played: (&str, Score), ask: fn(&Turn) -> T) -> T {
    let start = position(fen);
    let [better, mut worse] = [best.0, played.0].map(|moves| line(start, moves));
    let step = worse.remove(0);
    let before = Analysis { line: better, score: best.1, ..Analysis::default() };
    let after = Analysis { line: worse, score: -played.1, ..Analysis::default() };
    ask(&Turn { position: &start, step, before: &before, after: &after })
}

#[test]
fn a_mark_follows_the_chances_lost_and_not_the_pawns() {
    for (before, after, fault) in [
        (20, 0, None),
        (40, -40, Some(Fault::Inaccuracy)),
        (60, -60, Some(Fault::Mistake)),
        (0, -300, Some(Fault::Blunder)),
        (1500, 1000, None),
        (-1500, 10 - MATE, None),
        (MATE - 1, 1500, Some(Fault::Inaccuracy)),
    ] {
        let found = judge(KNIGHT_AT_LARGE, ("Qxd4", before), ("a3", after), |turn| turn.fault());
        assert_eq!(found, fault, "from {before} to {after}");
    }
    assert_eq!(judge(KNIGHT_AT_LARGE, ("a3", 500), ("a3", -500), |turn| turn.fault()), None);
}

#[test]
fn a_reason_says_only_what_its_line_shows() {
    let cause = |fen, best, played| judge(fen, best, played, Reason::of).cause;
    let Cause::Loses(swing, motif) =
        cause(KNIGHT_AT_LARGE, ("Qxd4", 400), ("Qb4 Nc2+ Kd2 Nxb4 a3 Nc6", -900))
    else {
        panic!("the queen is lost")
    };
    assert_eq!((swing.lost, swing.won), (vec![Role::Queen], vec![]));
    assert_eq!(motif, Some(Motif::Fork));

    let missed = cause(KNIGHT_AT_LARGE, ("Qxd4 a6", 400), ("a3 Ne6 b3", 100));
    assert!(matches!(missed, Cause::Misses(swing, _) if swing.won == [Role::Knight]));
    let hung = cause(KNIGHT_AT_LARGE, ("Qxd4 a6", 400), ("Qc2 Nxc2+ Kd2 Nb4", -900));
    assert!(matches!(hung, Cause::Hangs(Role::Queen, square) if square.to_string() == "c2"));
    // Neither a mate that the line stops short of, nor a capture that can be answered.
    let unproved = cause(KNIGHT_AT_LARGE, ("a3 a6", 0), ("b3 Nxb3", 9 - MATE));
    assert!(matches!(unproved, Cause::Worsens(..)), "{unproved:?}");

    let ending = "7k/5K2/8/6Q1/8/8/8/8 w";
    assert_eq!(cause(ending, ("Qg7#", MATE - 1), ("Qg6", 0)), Cause::Stalemates);
    assert_eq!(cause(ending, ("Qg7#", MATE - 1), ("Qa5", 900)), Cause::MissesMate(1));
}

#[test]
fn both_of_two_successive_blunders_are_marked_and_explained() {
    let game = summary(TWO_BLUNDERS);
    let moves = game["moves"].as_array().unwrap();
    assert_eq!(moves.len(), 2);
    assert_eq!(moves[0]["san"], "a3");
    assert_eq!((&moves[0]["mark"], &moves[1]["mark"]), (&json!("??"), &json!("??")));
    assert_eq!(moves[0]["why"], "Hangs the queen on h5: 3.a3 Nxh5");
    assert_eq!(moves[1]["why"], "Misses a chance to win the queen: 3...Nxh5");
    assert_eq!(moves[1]["best"], "Nxh5");
    assert!(game["accuracy"]["white"].as_f64().unwrap() < 70.0);
}

#[test]
fn only_a_side_that_moved_has_an_accuracy() {
    let mate = summary("[FEN \"7k/5K2/8/6Q1/8/8/8/8 w - - 0 1\"]\n1. Qg7# 1-0");
    assert_eq!(mate["accuracy"], json!({"white": 100.0, "black": null}));
    assert_eq!(mate["moves"][0]["mark"], "");
    assert_eq!(summary("[White \"Ann\"]\n*")["moves"], json!([]));
}

#[test]
fn the_opening_is_named_by_the_moves_and_not_by_the_tag() {
    assert_eq!(summary("[Opening \"Mine\"]\n1. c4 *")["opening"], "English Opening");
}

#[test]
fn annotating_keeps_what_the_game_had_and_a_second_time_adds_nothing() {
    let home = Home::new();
    let moves = "3... Nf6 $3 $14 { [%clk 0:01:00] } 4. Qxf7# { mine } ( 4. Qh3 ) 1-0";
    let game = format!("[FEN \"{MATE_THREATENED}\"]\n{moves}");
    let once = String::from_utf8(review(&home, &game, &[]).stdout).unwrap();
    let nodes = pgn::games(once.as_bytes()).next().unwrap().unwrap().main.nodes;
    assert_eq!((&nodes[1].comments[0][..], nodes[1].variations.len()), ("mine", 1));
    assert_eq!((&nodes[0].glyphs[..], nodes[0].variations.len()), (&[4, 14][..], 1));
    let comments = ["[%clk 0:01:00]", "Blunder. Allows mate in 1: 3...Nf6 4.Qxf7#", "[%eval #1]"];
    assert_eq!(nodes[0].comments, comments);
    assert_eq!(String::from_utf8(review(&home, &once, &[]).stdout).unwrap(), once);
}

#[test]
fn a_game_that_is_broken_or_too_long_is_named_and_costs_no_other() {
    let endless = "Nf3 Nf6 Ng1 Ng8 ".repeat(251);
    let games = format!("1. e4 Ke7 *\n\n{endless} *\n\n[White \"Ann\"]\n*");
    let output = review(&Home::new(), &games, &["--json"]);
    let messages = String::from_utf8(output.stderr).unwrap();
    assert!(messages.contains("game 1, line 1: 1... Ke7"), "{messages}");
    assert!(messages.contains("game 2: a review takes at most 500 moves"), "{messages}");
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["game"], 3);
    assert!(!output.status.success());
}

fn reviewed(home: &Home) -> Driver {
    let mut driver = home.play(&["chess", "--mode", "two-player", "--fen", MATE_THREATENED]);
    type_moves(&mut driver, "Nf6 Qxf7").wait(10_000).keys("r");
    driver
}

#[test]
fn a_review_leads_to_a_new_try_the_analysis_board_and_an_export() {
    let home = Home::new();
    let mut driver = reviewed(&home);
    snapshot(&mut driver, "chess_review_totals");
    snapshot(driver.keys("End Up").wait(1000), "chess_review");
    assert_shows(&driver, "Allows mate in 1");
    assert!(exported(&home, &mut driver).contains("Nf6 $4"));
    assert_shows(driver.keys("b"), "Blunder. Allows mate in 1");
    type_moves(driver.keys("Esc p"), "g6");
    assert_shows(&driver, "g6");
}

#[test]
fn a_mistake_comes_back_as_a_puzzle_that_any_good_move_solves() {
    let home = Home::new();
    let mut driver = reviewed(&home);
    snapshot(driver.keys("Enter"), "chess_lesson");
    assert_shows(type_moves(&mut driver, "Nf6"), "That is the move of the game");
    assert_shows(type_moves(&mut driver, "a6"), "3...a6 4.Qxf7#");
    assert_shows(type_moves(&mut driver, "Qe7"), "You put 1 of 1 right");
    driver.keys("Enter Esc").flush();
    assert!(home.records()["achievements"].get("chess.second-thoughts").is_some());
}

#[test]
fn with_no_one_player_the_side_is_asked_for_and_a_shown_solution_does_not_count() {
    let home = Home::new();
    let file = home.path().join("game.pgn");
    std::fs::write(&file, TWO_BLUNDERS).unwrap();
    let mut driver = home.play(&["open", file.to_str().unwrap()]);
    assert_shows(driver.keys("n r Enter"), "Whose mistakes?");
    snapshot(driver.keys("Down Enter i").wait(1000), "chess_lesson_solution");
    assert_shows(&driver, "The best move was 3...Nxh5");
    assert_shows(&driver, "You put 0 of 1 right");
}

proptest! {
    #![proptest_config(seeded_cases(100))]

    #[test]
    fn the_pieces_that_a_swing_names_add_up_on_the_board(seed: u64, skipped in 0..100_usize) {
        let game: Vec<Position> = random_game(seed).skip(skipped).take(11).collect();
        prop_assume!(!game.is_empty());
        let step = |[from, to]: &[Position; 2]| {
            from.moves().into_iter().find(|step| from.after(*step) == *to).unwrap()
        };
        let swing = Swing::of(&game[0], &game.array_windows().map(step).collect::<Vec<_>>());
        let side = game[0].turn();
        let lead = |position: &Position| position.points(side) - position.points(!side);
        let sum = |roles: &[Role]| roles.iter().map(|role| role.points()).sum::<i32>();
        prop_assert_eq!(swing.points, lead(&game[swing.plies]) - lead(&game[0]));
        if swing.promoter.is_none() {
            prop_assert_eq!(swing.points, sum(&swing.won) - sum(&swing.lost));
        }
    }
}
