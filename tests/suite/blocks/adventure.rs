//! The adventure as it is played: levels, stars, the referee and the map.

use madang::driver::Driver;
use serde_json::json;

use super::games;
use crate::support::screens::{check, snapshot};
use crate::support::{Home, assert_shows, open_menu_item};

fn follow_hints(driver: &mut Driver) -> &mut Driver {
    assert!((0..40).any(|_| driver.keys("i Enter").screen().contains("Esc Result")));
    driver.wait(10_000).flush()
}

#[test]
fn a_newcomer_wins_the_first_level_and_goes_on_to_the_next() {
    let home = Home::new();
    let mut driver = home.play(&["blocks"]);
    snapshot(&mut driver, "blocks_level");
    snapshot(follow_hints(&mut driver), "blocks_level_won");
    let win = json!({ "1": { "stars": 2, "pieces": 3 } });
    assert_eq!(home.records()["progress"]["blocks"]["levels"], win);
    assert_shows(driver.keys("Enter"), "Gateposts");
    drop(driver);
    assert_shows(&home.play(&["blocks", "--new"]), "Level 2");
}

#[test]
fn the_third_star_is_for_par_without_hints() {
    let (home, mut game) = (Home::new(), games::level_before_its_end(1, 0));
    assert_shows(follow_hints(&mut home.play(&["blocks"])), "The third star");
    let home = Home::new();
    game.undo();
    games::on_screen(&home, &game).keys("y").wait(10_000).flush();
    assert_eq!(home.records()["progress"]["blocks"]["levels"]["1"]["stars"], 3);
}

#[test]
fn a_seed_or_a_board_asks_for_an_endless_game_and_a_level_for_the_adventure() {
    let home = Home::new();
    assert_shows(&home.play(&["blocks", "--seed", "1"]), "Combo 10x10");
    assert_shows(&home.play(&["blocks", "--size", "8"]), "Combo 8x8");
    drop(home.play(&["blocks", "--mode", "classic"]));
    assert_shows(&home.play(&["blocks", "--level", "51"]), "Firecracker");
    assert!(home.refusal(&["blocks", "--mode", "fair", "--level", "2"]).contains("--level"));
}

#[test]
fn every_kind_of_tile_is_drawn_in_every_look() {
    let home = Home::new();
    let mut game = games::made_up(&["%@XXXXo.", "........", "*%@X!og."], &["#"; 30]);
    games::place(&mut game, 0, 0, 7);
    snapshot(&mut games::on_screen(&home, &game), "blocks_tiles");
    for level in ["21", "31", "41", "60"] {
        check(&mut home.play(&["blocks", "--level", level]));
    }
}

#[test]
fn a_lost_level_says_so_names_the_move_and_goes_back_to_it() {
    let mut game = games::made_up(&["*oooo...", "*ooooo.."], &["##", "###", "#"]);
    games::place(&mut game, 2, 7, 7);
    let home = Home::new();
    let mut driver = games::on_screen(&home, &game);
    assert!(!driver.screen().contains("no longer"));
    assert_shows(driver.keys("b"), "no losing move");
    snapshot(driver.keys("Enter").wait(10_000), "blocks_doom");
    assert_shows(&driver, "Move 2 lost it");
    assert!(!driver.screen().contains("if won in"), "a lost level promises no stars");
    assert_shows(driver.keys("i"), "can no longer be won from here");
    let save = games::saved(&home, driver.keys("b"));
    assert_eq!(
        (&save["state"]["history"]["played"], &save["about"]["marks"]["undo"]),
        (&json!(1), &json!(true))
    );
    assert_shows(follow_hints(&mut driver), "Level 1 clear!");
}

#[test]
fn the_map_opens_three_levels_at_a_time_and_fills_in() {
    let home = Home::new();
    let mut driver = home.play(&["blocks", "--level", "2"]);
    follow_hints(&mut driver).keys("m").wait(10_000);
    snapshot(&mut driver, "blocks_map");
    assert_shows(&driver, "1 of 60 patches");
    assert_shows(driver.keys("Right Right Right Enter"), "Win more of the earlier levels");
    for _ in 0..6 {
        check(driver.keys("Down Right"));
    }
    assert_shows(driver.click("blocks.patch", 4).click("blocks.patch", 4), "pieces left");
    assert_shows(&driver, "Stairs");
}

#[test]
fn what_the_solver_wins_is_not_the_players() {
    let home = Home::new();
    let mut driver = home.play(&["blocks"]);
    assert_shows(driver.keys("p").wait(20_000).flush(), "Level 1 clear!");
    assert_shows(&driver, "What the solver wins is not");
    assert!(home.records()["progress"]["blocks"]["levels"].is_null());
}

#[test]
fn a_won_level_shows_in_the_records_and_its_stars_in_the_line_to_share() {
    let home = Home::new();
    let copied = follow_hints(&mut home.play(&["blocks"])).keys("y").take_clipboard().unwrap();
    assert!(copied.contains("Level 1") && copied.contains("2 of 3 stars"), "{copied}");
    let mut records = open_menu_item(&home, "Records");
    assert_shows(records.keys("Right"), "Won ?");
    check(&mut records);
}

#[test]
fn a_wide_side_panel_leaves_no_scraps_beside_the_result() {
    let home = Home::new();
    let mut driver = home.play(&["blocks"]);
    let screen = follow_hints(&mut driver).resize(160, 48).screen();
    let beside = screen.lines().filter_map(|line| line.rsplit_once(['│', '╮', '╯']));
    assert!(beside.clone().count() > 5 && beside.clone().all(|(_, rest)| rest.trim().is_empty()));
}
