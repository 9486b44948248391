//! Settings, on their screen and in their file.

use std::fs;
use std::path::PathBuf;

use proptest::prelude::*;

use crate::support::screens::{check, snapshot};
use crate::support::{Home, assert_shows, open_menu_item, select};

fn write(home: &Home, text: &str) -> PathBuf {
    let file = home.path().join("settings.toml");
    fs::write(&file, text).unwrap();
    file
}

#[test]
fn a_change_shows_at_once_lasts_and_keeps_the_players_comments() {
    let home = Home::new();
    let file = write(&home, "# mine\nlanguage = \"en\" # for now\n");
    let mut driver = open_menu_item(&home, "Settings");
    snapshot(&mut driver, "settings");
    assert_shows(driver.keys("Right"), "테마");
    for _ in 0..15 {
        check(driver.keys("Down"));
    }
    drop(driver);
    assert_eq!(fs::read_to_string(file).unwrap(), "# mine\nlanguage = \"ko\" # for now\n");
    assert_shows(&home.play(&[]), "설정");
    assert_shows(&home.play(&["--lang", "en"]), "Settings");
}

#[test]
fn a_mistake_is_named_with_its_line_and_the_rest_applies() {
    let home = Home::new();
    let text = "\u{feff}theme = \"mauve\"\r\nglyphs = 'ascii'\r\nbell = \r\n[keys]\r\nundo = [\r\n  \"z\",\r\n]\r\nfly = \"f\"\r\n";
    let file = write(&home, text);
    let mut driver = home.play(&[]);
    assert_shows(&driver, "settings.toml: line 1: theme must be one of");
    driver.keys("Up Up Enter");
    assert!(driver.screen().is_ascii());
    assert_shows(&driver, "line 3: ");
    assert_shows(&driver, "line 8: there is no setting \"keys.fly\"");
    driver.keys("Right");
    drop(driver);
    assert_shows(home.play(&["blocks"]).keys("Enter"), "z Undo");
    assert_eq!(fs::read_to_string(file).unwrap(), text);
}

#[test]
fn the_last_good_settings_are_offered() {
    for damaged in ["", "glyphs = \"asc"] {
        let home = Home::new();
        write(&home, "glyphs = \"ascii\"\n");
        drop(home.play(&[]));
        write(&home, damaged);
        let mut driver = open_menu_item(&home, "Saved games");
        assert_shows(&driver, "! settings.toml");
        assert!(driver.keys("Enter Enter Enter").screen().is_ascii());
        assert_eq!(
            fs::read_to_string(home.path().join("settings.toml.damaged-1")).unwrap(),
            damaged
        );
    }
}

#[test]
fn rebinding_shows_conflicts_and_reaches_the_footer_and_the_game() {
    let home = Home::new();
    let mut driver = open_menu_item(&home, "Settings");
    snapshot(select(&mut driver, "Keys").keys("Enter"), "keys");
    for _ in 0..5 {
        check(driver.keys("PgDn"));
    }
    select(&mut driver, "Everywhere       Undo").keys("Enter i");
    assert_shows(&driver, "i is also \"Hint\"");
    assert!(!driver.keys("Enter F9").screen().contains("is also"));
    drop(driver);

    let mut driver = home.play(&["blocks"]);
    assert_shows(driver.keys("Enter Enter"), "F9 Undo");
    driver.keys("u F9").flush();
    assert_eq!(home.moves(), [1]);
}

#[test]
fn letters_move_like_arrows_under_any_layout() {
    let after = |keys| {
        let home = Home::new();
        home.play(&["blocks", "--seed", "1"]).keys(keys).screen()
    };
    assert_ne!(after("Right Down"), after(""));
    for keys in ["l j", "d s", "D S", "ㅇ ㄴ", "в ы"] {
        assert_eq!(after(keys), after("Right Down"), "{keys}");
    }
}

#[test]
fn the_bell_rings_only_once_it_is_on() {
    let home = Home::new();
    assert!(!home.play(&["blocks"]).keys("u").rang_bell());
    write(&home, "bell = true");
    assert!(home.play(&["blocks"]).keys("u").rang_bell());
}

#[test]
fn the_mouse_can_be_turned_off() {
    let home = Home::new();
    write(&home, "mouse = false");
    let mut driver = home.play(&[]);
    assert_eq!(driver.screen(), driver.click("row", 2).screen());
}

proptest! {
    #![proptest_config(crate::support::seeded_cases(150))]

    #[test]
    fn no_settings_file_stops_the_program(text in r#"((\[?(keys|chess|theme|undo|format|bell)\]?|[=.,"'\[\]{} \n\x1b가]|"dark"|"u"|2|true) ?){0,24}"#) {
        let home = Home::new();
        let file = write(&home, &text);
        let mut driver = home.play(&[]);
        prop_assert!(driver.is_running() && !driver.keys("Up Up Enter").screen().contains('\x1b'));
        drop(driver);
        prop_assert_eq!(fs::read_to_string(file).unwrap(), text);
    }
}
