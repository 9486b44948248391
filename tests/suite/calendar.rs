//! The calendar of dailies.

use std::fs;

use madang::driver::Driver;

use crate::support::screens::{check, snapshot};
use crate::support::{
    GAMES, Home, assert_shows, lose_at_blocks, open_menu_item, read_json, select, state_of,
};

fn daily_on(date: &str, home: &Home, game: &str) -> Driver {
    Driver::start_on(date, home.path(), &[game, "--daily"]).unwrap()
}

/// Opens the blocks' daily of the 28th of February, on the day after.
fn yesterdays_blocks(home: &Home) -> Driver {
    let mut driver = open_menu_item(home, "Calendar");
    select(driver.keys("Left Enter"), "Block puzzle").keys("Enter");
    driver
}

#[test]
fn a_missed_daily_is_the_deal_of_its_day() {
    for (row, game) in GAMES.into_iter().enumerate().take(2) {
        let (home, punctual) = (Home::new(), Home::new());
        drop(daily_on("2027-02-22", &punctual, game));
        open_menu_item(&home, "Calendar").keys("Up").click("row", row);
        assert_eq!(state_of(&home.save_file()), state_of(&punctual.save_file()), "{game}");
        let origin = &read_json(&home.save_file())["about"]["origin"];
        assert!(origin["daily"].is_null() && origin["late"] == "2027-02-22", "{origin}");
    }
}

#[test]
fn a_missed_daily_is_marked_but_mends_no_streak() {
    let home = Home::new();
    for date in ["2027-02-26", "2027-02-27", "2027-03-01"] {
        lose_at_blocks(&mut daily_on(date, &home, "blocks"));
    }
    assert_shows(yesterdays_blocks(&home).keys("Enter"), "Daily 02-28");
    assert_shows(open_menu_item(&home, "Calendar").keys("Left"), "○◐○○○");
    assert!(!lose_at_blocks(&mut yesterdays_blocks(&home)).screen().contains("Daily streak"));
    assert_eq!(home.saves().len(), 4, "the begun one was not resumed");

    let mut driver = open_menu_item(&home, "Calendar");
    assert_shows(driver.keys("Left"), "○●○○○");
    assert_shows(&driver, "Streak: 1 day");
    snapshot(&mut driver, "calendar");
    check(driver.keys("Enter"));
}

#[test]
fn playing_a_day_again_never_takes_it_from_the_streak() {
    let home = Home::new();
    lose_at_blocks(&mut daily_on("2027-02-28", &home, "blocks"));
    assert_shows(&yesterdays_blocks(&home), "Daily streak 1");
    fs::remove_file(home.save_file()).unwrap();
    lose_at_blocks(yesterdays_blocks(&home).keys("Right"));
    let mut driver = open_menu_item(&home, "Calendar");
    assert_shows(driver.keys("Left"), "○✓○○○");
    assert_shows(&driver, "Streak: 1 day");
}

#[test]
fn todays_daily_counts_from_the_calendar_and_tomorrows_is_out_of_reach() {
    let home = Home::new();
    let mut driver = open_menu_item(&home, "Calendar");
    assert_shows(driver.keys("Right Down PgDn"), "─ Today ─");
    assert_shows(lose_at_blocks(driver.keys("Enter Down Enter")), "Daily streak 1");
}

#[test]
fn months_turn_by_key_and_mouse_and_six_weeks_fit() {
    let home = Home::new();
    let mut driver = open_menu_item(&home, "Calendar");
    assert_shows(driver.keys("PgUp").click("month", 0).click("day", 31), "31 January");
    check(&mut driver);
    assert_shows(driver.click("month", 1), "28 February");
    assert_shows(driver.keys("Enter Esc"), "February 2027");
    assert_shows(driver.keys("Esc"), "▸ Calendar");
}

#[test]
fn a_finished_daily_leads_back_to_its_day() {
    let home = Home::new();
    assert_shows(lose_at_blocks(&mut yesterdays_blocks(&home)).keys("Enter"), "─ 28 February ─");
    let mut today = daily_on("2027-03-01", &home, "blocks");
    assert_shows(lose_at_blocks(&mut today).keys("Enter"), "Today counts for your");
}
