//! Every screen, in both languages and in ASCII.

use madang::driver::Driver;
use serde_json::json;

use super::{large_puzzle, open, save_of, small_save, write};
use crate::support::screens::{check, snapshot};
use crate::support::{Home, assert_shows};

#[test]
fn the_first_visit() {
    let home = Home::new();
    let file = write(&home, "save.json", small_save().to_string());
    let mut driver = Driver::start(home.path(), &["open", &file]).unwrap();
    snapshot(&mut driver, "crossword_intro");
    snapshot(driver.keys("Enter ?"), "crossword_help");
}

#[test]
fn a_small_grid_with_romanisation() {
    let home = Home::new();
    let mut driver = open(&home, &small_save());
    snapshot(driver.keys("F3 ! Enter Enter g").wait(9000), "crossword_romanised");
}

#[test]
fn the_largest_grid_fits_with_its_whole_tray() {
    let home = Home::new();
    let mut driver = open(&home, &save_of(large_puzzle()));
    snapshot(driver.keys("! ! Enter Enter Enter Enter").wait(1000), "crossword_13");
    assert!(!driver.screen().contains('▼'));
    assert_shows(driver.keys("Esc F3").wait(5000), "▼");
    check(&mut driver);
}

#[test]
fn no_size_cuts_anything_off() {
    for (size, mode) in [("8", "tiles"), ("10", "clues"), ("11", "tiles"), ("12", "clues")] {
        let home = Home::new();
        check(
            home.play(&["crossword", "--seed", "3", "--size", size, "--mode", mode])
                .keys("F3 Enter"),
        );
    }
}

#[test]
fn a_long_clue_is_shown_whole_on_its_card_and_in_the_list() {
    let (home, mut setup) = (Home::new(), large_puzzle());
    setup["words"][0]["english"] = json!("가나다라마 바사아자차 카타파하가 나다라마바 사쀍");
    let mut driver = open(&home, &save_of(setup));
    for (columns, rows) in [(80, 24), (95, 29), (200, 55)] {
        assert_shows(driver.resize(columns, rows), "쀍");
    }
    let screen = driver.resize(120, 40).screen();
    assert!(screen.matches('쀍').count() >= 2 && !screen.contains('…'), "{screen}");
}

#[test]
fn the_clear_panel_and_the_word_book() {
    let home = Home::new();
    let mut save = small_save();
    save["state"]["history"]["setup"]["words"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .for_each(|word| word["own"] = json!(true));
    let mut driver = open(&home, &save);
    snapshot(driver.keys("F5"), "crossword_book_empty");
    driver.keys("Esc").wait(42_000).type_text("지개개나").wait(9000);
    snapshot(&mut driver, "crossword_clear");
    snapshot(driver.keys("Right Enter"), "crossword_book");
}

#[test]
fn the_help_offers_a_letter_for_hints_only_while_it_spells_nothing() {
    let offers = (0..12).map(|seed| {
        let home = Home::new();
        let mut driver = home.play(&["crossword", "--seed", &seed.to_string()]);
        let is_offered = driver.keys("?").screen().contains("  i  ");
        assert_eq!(driver.keys("Esc i").screen().contains("★★☆"), is_offered, "seed {seed}");
        is_offered
    });
    assert_eq!(offers.collect::<std::collections::BTreeSet<_>>().len(), 2);
}
