//! Every screen, in both languages and in ASCII.

use madang::driver::Driver;
use madang::internals::crossword::{Level, Recipe, generate};
use serde_json::json;

use super::{open, small_save};
use crate::support::screens::{check, snapshot};
use crate::support::{Home, assert_shows};

#[test]
fn the_first_visit() {
    let home = Home::new();
    let mut driver = Driver::start(home.path(), &["crossword", "--seed", "1"]).unwrap();
    snapshot(&mut driver, "crossword_intro");
    snapshot(driver.keys("Enter ?"), "crossword_help");
}

#[test]
fn a_small_grid_with_romanisation() {
    let home = Home::new();
    let mut driver = home.play(&["crossword", "--seed", "1"]);
    snapshot(driver.keys("r i Enter Enter Enter Enter g").wait(9000), "crossword_romanised");
}

#[test]
fn the_largest_grid_fits_with_its_whole_tray() {
    let home = Home::new();
    let mut driver = home.play(&["crossword", "--seed", "1", "--size", "13", "--level", "normal"]);
    snapshot(driver.keys("i i Enter Enter Enter Enter").wait(1000), "crossword_13");
    assert!(!driver.screen().contains('▼'));
    assert_shows(driver.keys("Esc r"), "▼");
    check(&mut driver);
}

#[test]
fn no_size_cuts_anything_off() {
    for size in ["8", "9", "10", "11", "12"] {
        let home = Home::new();
        check(home.play(&["crossword", "--seed", "3", "--size", size]).keys("r Enter"));
    }
}

#[test]
fn every_built_in_clue_is_shown_whole() {
    let (home, mut save) = (Home::new(), small_save());
    let puzzle = generate(Recipe { size: 13, level: Level::Normal, own: None }, 1).unwrap();
    let mut setup = json!(puzzle);
    setup["words"][0]["english"] = json!("가나다라마 바사아자차 카타파하가 나다라마바 사끝");
    let first = &puzzle.words()[0];
    save["state"]["cursor"] = json!({"cell": first.start, "direction": first.direction});
    save["state"]["tray"]["order"] = json!(Vec::from_iter(0..puzzle.tiles().len()));
    save["state"]["history"]["setup"] = setup;
    let mut driver = open(&home, &save);
    for (columns, rows) in [(80, 24), (95, 29), (121, 42)] {
        assert_shows(driver.resize(columns, rows), "끝");
    }
}

#[test]
fn the_clear_panel_and_the_word_book() {
    let home = Home::new();
    let mut driver = open(&home, &small_save());
    snapshot(driver.keys("b"), "crossword_book_empty");
    driver.keys("Esc").wait(42_000).type_text("지개개나").wait(9000);
    snapshot(&mut driver, "crossword_clear");
    snapshot(driver.keys("Right Enter"), "crossword_book");
}
