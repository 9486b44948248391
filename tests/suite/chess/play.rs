//! Whole games, played through the screen.

use madang::driver::{Driver, Gesture};
use madang::internals::cancel::Cancel;
use madang::internals::chess::generator;
use madang::internals::chess::rules::Square;
use madang::internals::chess::solver::mate;

use super::{SCHOLARS_MATE, exported, type_moves};
use crate::support::{Home, assert_shows, select, state_of};

const TWO: [&str; 3] = ["chess", "--mode", "two-player"];

fn square(name: &str) -> usize {
    Square::parse(name).unwrap().index()
}

fn from_fen(home: &Home, fen: &str, more: &[&str]) -> Driver {
    home.play(&[&["chess", "--fen", fen], more].concat())
}

#[test]
fn the_computer_answers_and_undo_takes_back_both_moves() {
    let home = Home::new();
    let mut driver = home.play(&["chess", "--seed", "1"]);
    driver.keys("Enter Up Up Enter");
    assert_shows(&driver, "Thinking...");
    assert_eq!(driver.wait(800).idle_for(), None);
    assert_shows(&driver, "Your move");
    for (keys, moves) in [("", 2), ("u", 0), ("y", 2), ("u / d 4 Enter u", 0)] {
        driver.keys(keys).wait(400).flush();
        assert_eq!(home.moves(), [moves], "{keys}");
    }
}

#[test]
fn a_premove_is_played_as_soon_as_the_computer_has_moved() {
    let home = Home::new();
    let mut driver = home.play(&["chess", "--seed", "1"]);
    driver.keys("Enter Up Up Enter").click("square", square("g1")).click("square", square("f3"));
    assert_shows(&driver, "Premove: g1-f3");
    assert_shows(driver.wait(310), "▸Nf3");
    assert_shows(driver.keys("/").type_text("Nc3").keys("Enter").wait(300), "▸Nc3");
    assert_shows(driver.keys("/").type_text("Qxh8").keys("Enter").wait(300), "Premove dropped");
    driver.flush();
    assert_eq!(home.moves(), [6]);
}

#[test]
fn a_premove_can_be_called_off_and_a_piece_stays_in_hand() {
    let home = Home::new();
    let mut driver = home.play(&["chess", "--seed", "1"]);
    driver.keys("Enter Up Up Enter").click("square", square("g1")).click("square", square("g5"));
    assert_shows(&driver, "can never move there");
    driver.click("square", square("f3")).keys("Esc").click("square", square("d2")).wait(400);
    assert_shows(&driver, "Your move");
    assert_shows(driver.click("square", square("d4")), "2.▸d4");
}

#[test]
fn a_piece_slides_and_then_nothing_runs() {
    let home = Home::new();
    let mut driver = home.play(&TWO);
    let frames = [0, 40, 400].map(|wait| match wait {
        0 => driver.keys("Enter Up Up Enter").screen(),
        _ => driver.wait(wait).screen(),
    });
    assert!(frames[0] != frames[1] && frames[1] != frames[2]);
    assert_eq!(driver.idle_for(), None);
}

#[test]
fn as_black_the_computer_opens_and_its_move_stays() {
    let home = Home::new();
    let mut driver = home.play(&["chess", "--side", "black"]);
    driver.wait(400).keys("u");
    assert_shows(&driver, "Nothing to undo");
    driver.keys("Enter Up Up Enter");
    assert_shows(&driver, "▸e5");
}

#[test]
fn pieces_move_by_click_and_by_drag() {
    let home = Home::new();
    let mut driver = home.play(&TWO);
    driver.click("square", square("g1")).click("square", square("f3"));
    driver.point(Gesture::Press, "square", square("d7"));
    driver.point(Gesture::Drag, "square", square("d6")).point(
        Gesture::Release,
        "square",
        square("d5"),
    );
    assert_shows(&driver, "▸d5");
    driver.click("move", 1);
    assert_shows(&driver, "▸Nf3");
    assert_shows(&driver, "Looking back");
}

#[test]
fn arrows_and_enter_castle_and_underpromote() {
    let home = Home::new();
    let mut driver = from_fen(&home, "k7/8/8/8/8/8/1p6/4K2R w K", &TWO[1..]);
    driver.keys("Enter Right Right Enter");
    assert_shows(&driver, "▸O-O");
    driver.keys("Up Left Left Left Left Left Enter Down Enter Down Down Down Enter");
    assert_shows(&driver, "▸b1=N");
}

#[test]
fn a_game_resumes_with_its_cursor_clock_and_undone_moves() {
    let home = Home::new();
    let mut driver = home.play(&[&TWO[..], &["--minutes", "1", "--increment", "2"]].concat());
    type_moves(&mut driver, "e4 e5 Nf3").keys("u f Tab Enter").wait(10_000).keys("Up");
    let board = |driver: &Driver| driver.screen().lines().skip(1).collect::<Vec<_>>().join("\n");
    let before = board(&driver);
    assert_shows(&driver, "0:51");
    drop(driver);
    let mut driver = home.play(&["chess"]);
    assert_eq!(board(&driver), before);
    assert_shows(driver.keys("y"), "▸Nf3");
}

#[test]
fn the_clock_stands_while_paused_and_a_flag_needs_mating_material() {
    for (fen, result) in
        [("7k/8/8/8/8/8/8/KR6 w", "White wins"), ("6rk/8/8/8/8/8/8/K7 w", "White cannot mate")]
    {
        let home = Home::new();
        let mut driver = from_fen(&home, fen, &["--mode", "two-player", "--minutes", "1"]);
        type_moves(&mut driver, "Ka2").keys("Esc").wait(120_000).keys("Esc").wait(59_000);
        assert_shows(&driver, "Black to move");
        assert_shows(driver.wait(2000), result);
    }
}

#[test]
fn a_win_is_recorded_and_leads_a_level_up() {
    use madang::internals::chess::rules::{Move, Position, Trail};
    use madang::internals::chess::solver::{Engine, Limits};
    let home = Home::new();
    let mut driver = home.play(&["chess", "--seed", "3", "--level", "1"]);
    let file = driver.flush().is_running().then(|| home.save_file()).unwrap();
    let (mut engine, limits) =
        (Engine::new(1), Limits { nodes: 5000, ..Limits::until(Cancel::NEVER) });
    while !driver.screen().contains("wins") {
        let mut trail = Trail::new(Position::standard());
        for step in state_of(&file)["history"]["moves"].as_array().unwrap() {
            trail.push(Move::parse(step["move"].as_str().unwrap()).unwrap());
        }
        type_moves(&mut driver, &engine.search(&trail, &limits).line[0].to_string()).flush();
    }
    assert_shows(driver.wait(1000).flush(), "Play level 2");
    let records = home.records();
    assert_eq!(records["results"][0]["table"], "level-1");
    assert!(records["achievements"].get("chess.first-win").is_some());
    assert_shows(driver.keys("Enter"), "Level 2 Learner");
}

#[test]
fn games_end_by_resignation_and_by_agreement() {
    let home = Home::new();
    assert_shows(home.play(&TWO).keys("x Right Enter"), "White resigned: Black wins");
    assert_shows(home.play(&TWO).keys("o Right Enter"), "Draw by agreement");
    assert_shows(home.play(&["chess", "--seed", "1"]).keys("o"), "The computer declines");
    assert_shows(
        from_fen(&home, "7k/8/8/8/8/8/8/KR6 w", &["--seed", "1"]).keys("o"),
        "Draw by agreement",
    );
}

#[test]
fn a_puzzle_refuses_a_wrong_move_and_is_solved_by_hints() {
    let home = Home::new();
    let start = generator::generate(1, 2, Cancel::NEVER).unwrap();
    let right = mate::solutions(&start, 2).next();
    let wrong = start.moves().into_iter().find(|step| Some(*step) != right).unwrap();
    let mut driver = home.play(&["chess", "--seed", "1", "--mode", "mate-in-2"]);
    assert_shows(type_moves(&mut driver, &start.san(wrong)), "does not mate");
    driver.keys("Esc");
    for _ in 0..2 {
        let screen = driver.keys("i").screen();
        let hint = screen.split_once("Hint: ").unwrap().1.split_whitespace().next().unwrap();
        type_moves(&mut driver, hint);
    }
    assert_shows(driver.wait(1000), "Solved: mate in 2");
    driver.flush();
    assert_eq!(home.records()["results"][0]["marks"]["hints"], 2);
}

#[test]
fn the_export_is_standard_pgn_with_clocks() {
    let home = Home::new();
    let mut driver = home.play(&[&TWO[..], &["--minutes", "3", "--increment", "2"]].concat());
    type_moves(&mut driver, SCHOLARS_MATE).wait(1000).keys("Esc");
    let text = exported(&home, &mut driver);
    for part in [
        "[Date \"2027.03.01\"]",
        "[TimeControl \"180+2\"]",
        "1. e4 { [%clk 0:03:02] }",
        "4. Qxf7#",
        "1-0\n",
    ] {
        assert!(text.contains(part), "{part} is not in {text}");
    }
}

#[test]
fn the_export_is_dated_the_day_that_the_game_began() {
    let home = Home::new();
    type_moves(&mut home.play(&TWO), "e4");
    let mut later = Driver::start_on("2027-04-09", home.path(), &["chess"]).unwrap();
    assert!(exported(&home, &mut later).contains("[Date \"2027.03.01\"]"));
}

#[test]
fn an_opened_game_is_exported_whole_and_can_be_played_on() {
    let home = Home::new();
    let file = home.path().join("game.pgn");
    std::fs::write(&file, super::pgn::ANNOTATED).unwrap();
    let mut driver = home.play(&["open", file.to_str().unwrap()]);
    assert_eq!(exported(&home, &mut driver).trim_end(), super::pgn::ANNOTATED.trim_end());
    type_moves(driver.keys("Right p"), "c5");
    assert_shows(&driver, "c5");
    assert_shows(&driver, "Your move");
}

#[test]
fn a_recorded_game_goes_on_past_repetitions_for_5000_moves() {
    let home = Home::new();
    let file = home.path().join("long.pgn");
    std::fs::write(&file, format!("{} *", "Nf3 Nf6 Ng1 Ng8 ".repeat(2500))).unwrap();
    assert_shows(home.play(&["open", file.to_str().unwrap()]).keys("End Left"), "5000.▸Ng1");
    assert_eq!(home.moves(), [10_000]);
    assert_shows(&home.play(&["open", home.save_file().to_str().unwrap()]), "5000.▸Ng1");
}

#[test]
fn a_new_game_starts_from_the_form_and_a_bad_position_is_refused() {
    let home = Home::new();
    assert!(
        home.refusal(&["chess", "--fen", "8/8/8/8/8/8/8/8 w"]).contains("White must have one king")
    );
    assert!(
        home.refusal(&["chess", "--fen", "7k/8/8/8/8/8/8/K7 w"]).contains("insufficient material")
    );
    let mut driver = home.play(&["chess", "--chess960", "--seed", "1"]);
    assert_shows(&driver, "Chess960");
    select(driver.keys("Esc"), "New game").keys("Enter");
    crate::support::screens::snapshot(&mut driver, "chess_new_game");
}

#[test]
fn enter_twice_plays_the_hint() {
    let home = Home::new();
    let mut driver = home.play(&["chess", "--seed", "1", "--mode", "mate-in-2"]);
    driver.keys("i Enter Enter").wait(400).keys("i Enter Enter").wait(1000);
    assert_shows(&driver, "Solved: mate in 2");
}

#[test]
fn a_click_between_two_squares_means_the_one_that_makes_sense() {
    let home = Home::new();
    let mut driver = home.play(&["chess", "--mode", "two-player"]);
    let (e2, e4, e5) = (12, 28, 36);
    assert_shows(driver.click("seam", e2).click("seam", e4), "Put down");
    assert_shows(driver.click("seam", e5), "▸e4");
}

#[test]
fn a_move_typed_without_its_slash_exports_nothing() {
    let home = Home::new();
    let mut driver = home.play(&TWO);
    assert_shows(driver.type_text("e4").keys("Enter"), "▸e4");
    assert_shows(driver.type_text("d5"), "To type a move, press /");
    assert!(!home.path().join("exports").exists());
}
