//! The analysis board and the game list, through the screen.

use std::path::PathBuf;

use madang::driver::{Driver, Input};
use serde_json::json;

use super::pgn::ANNOTATED;
use super::{SCHOLARS_MATE, exported, type_moves};
use crate::support::screens::{check, snapshot};
use crate::support::{Home, assert_shows, example, read_json, select};

const TIMED: &str = "[White \"Ann\"]\n[Black \"Bo\"]\n[WhiteElo \"1820\"]\n\n\
    1. e4 { [%eval 0.3] [%clk 0:04:58] } e5 { [%clk 0:04:41] [%eval 0.25,18] } \
    2. Qh5 { Too early. [%eval -0.4] [%clk 0:03:07.5] } Ke7 $4 { [%eval #1] } 3. Qxe5# 1-0";

fn file(home: &Home, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let file = home.path().join(name);
    std::fs::write(&file, contents).unwrap();
    file
}

/// With the engine off, whose lines would change with its network.
fn open(home: &Home, pgn: &str) -> Driver {
    let mut driver = home.play(&["open", file(home, "game.pgn", pgn).to_str().unwrap()]);
    driver.keys("n");
    driver
}

fn from_menu(home: &Home, presses: &str) -> Driver {
    let mut driver = home.play(&[]);
    select(&mut driver, "Chess").keys(presses).keys("Enter");
    driver
}

fn movetext(home: &Home, driver: &mut Driver) -> String {
    exported(home, driver).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

fn paste<'a>(driver: &'a mut Driver, text: &str) -> &'a mut Driver {
    driver.input(Input::Paste(text.to_owned()))
}

#[test]
fn variations_are_added_promoted_and_deleted_and_each_edit_is_undone() {
    let home = Home::new();
    let mut driver = open(&home, "1. e4 e5 2. Nf3 *");
    type_moves(&mut driver, "e4 c5 Nf3").keys("Left");
    type_moves(&mut driver, "c3").keys("c").type_text("solid }").keys("Enter ! Enter");
    let whole = "1. e4 e5 ( 1... c5 2. Nf3 ( 2. c3 $1 { solid ) } ) ) 2. Nf3 *";
    assert_eq!(movetext(&home, &mut driver), whole);
    driver.keys("v v");
    let promoted = "1. e4 c5 ( 1... e5 2. Nf3 ) 2. c3 $1 { solid ) } ( 2. Nf3 ) *";
    assert_eq!(movetext(&home, &mut driver), promoted);
    assert_shows(driver.keys("v"), "main line already");
    assert_eq!(movetext(&home, driver.keys("Left Backspace")), "1. e4 e5 2. Nf3 *");
    drop(driver);
    assert_eq!(std::fs::read_to_string(home.path().join("game.pgn")).unwrap(), "1. e4 e5 2. Nf3 *");
    assert!(home.records()["achievements"].get("chess.annotator").is_some());
    let mut driver = home.play(&["chess"]);
    assert_eq!(movetext(&home, driver.keys("u u u")), whole);
    assert_eq!(movetext(&home, driver.keys("y y")), promoted);
}

#[test]
fn up_leaves_a_variation_and_a_deletion_names_the_way_back() {
    let home = Home::new();
    let mut driver = open(&home, "1. e4 e5 ( 1... c5 2. Nf3 d6 3. d4 ) 2. Bc4 *");
    assert_shows(driver.keys("Right Right Down End"), "Leave the variation");
    assert_shows(driver.keys("Up"), "▸e5");
    assert_shows(driver.keys("Backspace"), "Deleted from 1...e5 on. u brings it back");
}

#[test]
fn arrows_and_enter_go_through_variations_and_move_pieces() {
    let home = Home::new();
    let mut driver = open(&home, &ANNOTATED.replace('é', "e"));
    assert_shows(driver.keys("Right Right Down Down"), "▸1...e6");
    assert_shows(driver.keys("Up Right Down"), "▸2.c3");
    snapshot(driver.wait(500), "chess_study");
    snapshot(driver.keys("m"), "chess_study_menu");
    assert_shows(driver.keys("Down Enter"), "Brilliant move");
    assert_shows(driver.keys("Esc Home Enter Left Enter Up Up Enter"), "▸1.d4");
}

#[test]
fn clocks_and_evaluations_are_shown_and_outlast_a_new_comment() {
    let home = Home::new();
    let mut driver = open(&home, TIMED);
    snapshot(driver.keys("Right Right Right").wait(500), "chess_study_clocks");
    for part in ["3:07", "4:41", "Too early.", "Ann 1820"] {
        assert_shows(&driver, part);
    }
    assert!(!driver.screen().contains("[%"));
    driver.keys("c").type_text(" Really.").keys("Enter");
    let kept = "{ Too early. Really. } { [%eval -0.4] [%clk 0:03:07.5] }";
    assert!(movetext(&home, &mut driver).contains(kept));
    assert_shows(driver.click("move", 5), "▸Qxe5#");
}

#[test]
fn a_long_comment_scrolls_and_hides_no_variation() {
    let home = Home::new();
    let words: Vec<String> = (1..=150).map(|number| format!("word{number}")).collect();
    let mut driver = open(&home, &format!("1. e4 {{{}}} (1. d4) *", words.join(" ")));
    let mut seen = driver.keys("Right").screen();
    for _ in 0..15 {
        assert_shows(driver.keys("PgDn"), "1.d4");
        seen += &driver.screen();
    }
    assert!(words.iter().all(|word| seen.split_whitespace().any(|shown| shown == word)));
}

#[test]
fn the_engine_follows_the_position_until_it_is_turned_off() {
    let home = Home::new();
    let mut driver = open(&home, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 *");
    assert_shows(driver.keys("End n"), "#1 4.Qxf7#");
    check(&mut driver);
    assert_shows(driver.keys("i"), "Checkmate");
    assert_shows(driver.keys("Left").click("engine-line", 2), "└▸4.");
    assert!(!driver.keys("n").wait(1000).screen().contains("depth"));
    assert_eq!(driver.idle_for(), None);
}

#[test]
fn fen_and_pgn_are_pasted_and_copied() {
    let home = Home::new();
    let mut driver = open(&home, "1. e4 *");
    let fen = "4k3/8/8/8/8/8/8/4K2R w K - 3 40";
    paste(&mut driver, fen).keys("z Enter");
    assert_eq!(driver.take_clipboard().as_deref(), Some(fen));
    assert_shows(paste(&mut driver, "8/8/8/8/8/8/8/8 w"), "must have one king");
    paste(&mut driver, &format!("{ANNOTATED}{}", " ".repeat(2000))).keys("z Down Enter");
    assert_eq!(driver.take_clipboard().as_deref(), Some(ANNOTATED));
    assert_shows(paste(&mut driver, "1. e5"), "1. e5 cannot");
    assert_eq!(movetext(&home, driver.keys("u u")), "1. e4 *");
}

#[test]
fn a_position_is_set_up_by_hand_and_an_untouched_board_leaves_no_save() {
    let home = Home::new();
    from_menu(&home, "Right Right Right Right").keys("Esc").flush();
    assert_eq!(home.moves(), [0; 0]);
    let mut driver = from_menu(&home, "Right Right Right Right");
    driver.keys("t").click("row", 7).click("row", 0);
    assert_shows(&driver, "White must have one king");
    driver.keys("Down Down Down K Right Right Right").type_text("R");
    driver.click("supply", 6).click("square", 56).click("row", 1);
    snapshot(driver.wait(10_000), "chess_setup");
    driver.keys("t z Enter").flush();
    assert_eq!(driver.take_clipboard().as_deref(), Some("k7/8/8/8/8/8/8/4K2R b K - 0 1"));
    assert_eq!(home.saves().len(), 1);
}

#[test]
fn a_finished_game_leads_to_the_board_and_back() {
    let home = Home::new();
    let mut driver = home.play(&["chess", "--mode", "two-player"]);
    assert_shows(driver.keys("b"), "That comes once the game");
    assert_shows(type_moves(&mut driver, SCHOLARS_MATE).wait(1000).keys("b"), "─ Engine");
    assert_shows(driver.keys("Esc"), "Esc Result");
}

#[test]
fn a_recorded_game_of_the_first_release_opens_as_a_study() {
    let (home, mut save) = (Home::new(), read_json(&example("chess")));
    save["state"]["history"]["setup"]["mode"] = json!({"kind": "recorded", "pgn": ANNOTATED});
    save["state"]["looking_at"] = json!(2);
    let file = file(&home, "old.json", save.to_string());
    let mut driver = home.play(&["open", file.to_str().unwrap()]);
    assert_shows(&driver, "▸e5");
    assert_eq!(exported(&home, &mut driver).trim_end(), ANNOTATED.trim_end());
}

fn collection() -> String {
    let game = |white: &str, black: &str, event: &str, opening: &str, result: &str| {
        format!(
            "[White \"{white}\"]\n[Black \"{black}\"]\n[Event \"{event}\"]\n[Opening \"{opening}\"]\n\
             [WhiteElo \"2150\"]\n[Date \"2001.??.??\"]\n\n1. d4 {{ {white} begins }} {result}\n\n"
        )
    };
    [
        game("Ann", "Bo", "Spring open", "Slav Defence", "1-0"),
        game("Bo", "\x1b[31m Red", "Club night", "London System", "1/2-1/2"),
        "[Variant \"Atomic\"]\n1. e4 *\n\n".to_owned(),
        game("Cy", "Ann", "Club night", "Slav Defence", "0-1"),
    ]
    .concat()
}

#[test]
fn the_list_is_searched_and_a_game_leads_back_to_its_row() {
    let home = Home::new();
    let games = file(&home, "games.pgn", collection());
    let mut driver = home.play(&["open", games.to_str().unwrap()]);
    snapshot(&mut driver, "chess_list");
    assert_shows(driver.keys("End Up Enter"), "game 3, line 19");
    driver.keys("Enter");
    for (query, found) in [("ANN", 2), ("white:ann", 1), ("club slav", 1), ("draw", 1), ("0-1", 1)]
    {
        assert_shows(driver.type_text(query), &format!("{found} found"));
        driver.keys("Esc");
    }
    assert_shows(driver.type_text("slav").keys("End Enter Right"), "Cy begins");
    assert_shows(driver.keys("Esc"), "▸ 4 Cy");
    assert_shows(driver.keys("Up Enter Right"), "Ann begins");
    driver.flush();
    assert_eq!(home.moves(), [0; 0]);
    assert_shows(type_moves(&mut driver, "d5").keys("Esc").flush(), "kept under Saved games");
    assert_eq!(home.moves(), [2]);
}

#[test]
fn each_mode_has_help_of_its_own() {
    let home = Home::new();
    let (game, puzzle) = (home.play(&["chess"]), home.play(&["chess", "--mode", "tactics"]));
    for (mut driver, shown, left_out) in [
        (open(&home, TIMED), ["Delete from here on", "Write a comment"], "Resign"),
        (game, ["With Shift: export PGN", "Resign"], "Write a comment"),
        (puzzle, ["counts as a miss", "Solution"], "Offer a draw"),
    ] {
        check(driver.keys("?"));
        let help = driver.resize(100, 60).screen();
        assert!(shown.iter().all(|text| help.contains(text)) && !help.contains(left_out), "{help}");
    }
}

#[test]
fn braces_in_a_comment_become_a_pair_of_brackets() {
    let home = Home::new();
    let mut driver = open(&home, "1. e4 *");
    driver.keys("End c").type_text("calm {very}").keys("Enter");
    assert!(movetext(&home, &mut driver).contains("calm (very)"));
}

#[test]
fn a_packed_file_in_another_encoding_is_opened_from_the_menu() {
    use std::io::Read;
    let (home, mut packed) = (Home::new(), Vec::new());
    let text = collection().replace("Cy", "Hübner");
    let latin1 = encoding_rs::WINDOWS_1252.encode(&text).0;
    flate2::read::GzEncoder::new(&*latin1, Default::default()).read_to_end(&mut packed).unwrap();
    file(&home, "club.pgn.gz", &packed);
    file(&home, "cut.pgn.gz", &packed[..packed.len() - 20]);
    file(&home, "club.txt", "");
    let mut driver = from_menu(&home, "Right Right Right Right Right");
    paste(&mut driver, &format!("'{}/'", home.path().display())).type_text("cut").keys("Enter");
    assert_shows(&driver, "damaged");
    check(driver.keys("Enter Backspace Backspace"));
    assert!(!driver.screen().contains("club.txt"));
    assert_shows(driver.keys("Enter").type_text("hubner").keys("Enter Right"), "Hübner begins");
}
