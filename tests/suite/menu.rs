//! The menu, and the yard on it.

use std::collections::HashSet;
use std::fs;

use madang::driver::{Driver, Gesture, Input};
use ratatui::layout::Position;
use ratatui::style::Color;
use serde_json::json;

use crate::support::screens::{check, snapshot};
use crate::support::{GAMES, Home, assert_shows, example, lose_at_blocks, read_json, select};

fn picture(driver: &Driver) -> Vec<(Color, Color)> {
    driver.buffer().content[80..16 * 80].iter().map(|cell| (cell.fg, cell.bg)).collect()
}

#[test]
fn the_menu_shows_each_game_and_then_sleeps() {
    let home = Home::new();
    let mut driver = home.play(&[]);
    for game in GAMES {
        snapshot(&mut driver, &format!("menu_{game}"));
        driver.keys("Down");
    }
    snapshot(driver.keys("Right"), "menu_dailies");
    assert_eq!(driver.wait(10_000).idle_for(), None);
    assert!(!driver.keys("q").is_running());
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0, "looking at the menu wrote files");
}

#[test]
fn the_entries_under_the_games_go_round_with_left_and_right() {
    let home = Home::new();
    let mut driver = home.play(&[]);
    assert_shows(driver.keys("Up"), "▸ Quit");
    for entry in ["Club", "Calendar", "Saved games", "Records", "Settings", "Quit"] {
        assert_shows(driver.keys("Right"), &format!("▸ {entry}"));
        assert!(driver.frame_at(80, 24).1.is_empty());
    }
    assert_shows(driver.keys("Left"), "▸ Settings");
}

#[test]
fn each_hour_of_each_season_has_a_picture_of_its_own() {
    let (home, mut seen) = (Home::new(), HashSet::new());
    for (month, dawn, dusk) in [(1, 7, 17), (4, 6, 18), (7, 5, 20), (10, 6, 18)] {
        for hour in [dawn, 12, dusk, 23] {
            let time = format!("2027-{month:02}-15T{hour:02}:00");
            let mut driver = Driver::start_on(&time, home.path(), &[]).unwrap();
            assert!(seen.insert(picture(&driver)), "{time}");
            if (month, hour) == (1, 23) {
                check(&mut driver);
            }
        }
    }
}

#[test]
fn every_size_of_window_shows_the_yard_and_every_entry() {
    let home = Home::new();
    let mut driver = home.play(&[]);
    for (columns, rows) in
        [(80, 24), (99, 31), (120, 40), (140, 52), (200, 55), (300, 90), (80, 90)]
    {
        for text in ["마", "Platformer", "Word lists", "Quit"] {
            assert_shows(driver.resize(columns, rows), text);
        }
    }
}

#[test]
fn a_click_on_a_place_selects_its_game_and_a_second_plays_it() {
    let places = [
        (15, 9, "Hangul crossword"),
        (38, 9, "Block puzzle"),
        (51, 13, "Chess"),
        (53, 6, "Bloodweb"),
        (27, 13, "Platformer"),
    ];
    for (ascii, (column, row, title)) in
        [false, true].into_iter().flat_map(|ascii| places.map(|place| (ascii, place)))
    {
        let home = Home::new();
        let mut driver = home.play(&[]);
        select(&mut driver, "Quit").restyle(|look| look.ascii = ascii);
        let click = || Input::Mouse(Gesture::Press, Position::new(column, row));
        assert_shows(driver.input(click()), &format!("{} {title}", if ascii { ">" } else { "▸" }));
        assert!(driver.input(click()).screen().starts_with(&format!(" {title}")));
    }
}

#[test]
fn what_has_been_achieved_appears_in_the_yard() {
    let home = Home::new();
    let mut records = read_json(&example("records"));
    let ghost = records["progress"]["platformer"]["stages"]["1"]["ghost"].clone();
    let mut yard_with = |progress| {
        records["progress"] = progress;
        fs::write(home.path().join("records.json"), records.to_string()).unwrap();
        let mut driver = home.play(&[]);
        let painted = picture(&driver);
        driver.restyle(|look| look.ascii = true);
        (painted, driver.screen().lines().skip(1).take(15).collect::<String>())
    };
    let best = json!({"ticks": 1, "deaths": 0, "gems": 0, "chicks": 2, "ghost": ghost});
    let bare = yard_with(json!({}));
    for progress in [
        json!({"crossword": {"stage": 1}}),
        json!({"blocks": {"levels": {"1": {"stars": 1, "pieces": 9}}}}),
        json!({"chess": {"best_win": 1}}),
        json!({"bloodweb": {"stars": {"0": {"1": 1}}}}),
        json!({"platformer": {"adventure": {"1": best}}}),
    ] {
        let (painted, written) = yard_with(progress.clone());
        assert!(painted != bare.0 && written != bare.1, "{progress}");
        let chicks = if progress["platformer"].is_null() { 0 } else { 2 };
        assert_eq!(written.matches("(.>").count(), chicks);
    }
}

#[test]
fn a_lantern_is_lit_for_each_day_of_the_streak() {
    let home = Home::new();
    let on = |date, arguments: &[&str]| Driver::start_on(date, home.path(), arguments).unwrap();
    let lanterns = |date| {
        let mut driver = on(date, &[]);
        driver.restyle(|look| look.ascii = true);
        driver.screen().lines().nth(4).unwrap().matches('0').count()
    };
    for date in ["2027-03-01", "2027-03-02"] {
        lose_at_blocks(&mut on(date, &["blocks", "--daily"]));
    }
    assert_eq!(["2027-03-02", "2027-03-03", "2027-03-04"].map(lanterns), [2, 2, 0]);
}
