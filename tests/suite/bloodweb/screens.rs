//! The game as a player meets it.

use std::collections::BTreeMap;

use madang::driver::Driver;
use madang::internals::bloodweb::generator;
use serde_json::json;

use crate::support::screens::{check, snapshot};
use crate::support::{Home, assert_shows, example, select, state_of};

const FULL: &[&str] = &["bloodweb", "--seed", "3"];

/// Buys with `keys` until the result panel is up.
fn finish<'a>(game: &'a mut Driver, keys: &str) -> &'a mut Driver {
    for _ in 0..30 {
        if game.keys(keys).wait(1000).screen().contains("Copy result") {
            return game;
        }
    }
    panic!("the game does not end:\n{}", game.screen());
}

#[test]
fn the_board_shows_every_state_and_sleeps_when_idle() {
    let home = Home::new();
    let mut game = home.play(FULL);
    game.keys(&"i Enter ".repeat(5)).keys("Tab").wait(1000);
    snapshot(&mut game, "bloodweb_board");
    assert_eq!(game.idle_for(), None);
    assert_shows(game.resize(160, 48), "Uncommon 2,500");
}

#[test]
fn each_lesson_fits_its_line() {
    let home = Home::new();
    snapshot(&mut home.play(&["bloodweb", "--level", "1", "--seed", "1"]), "bloodweb_first_level");
    let mut map = home.play(FULL);
    map.keys("m");
    for _ in 0..6 {
        check(map.keys("Right"));
    }
}

#[test]
fn hints_lead_to_par_and_the_next_level() {
    let home = Home::new();
    let mut game = home.play(&["bloodweb"]);
    assert_shows(finish(&mut game, "i Enter"), "Par! Three stars");
    assert_shows(&game, "hints");
    assert_shows(game.keys("Enter").wait(9000), "Level 2");
    snapshot(game.keys("m"), "bloodweb_map");
    assert_shows(game.keys("Right Enter"), "Pass the levels before it first");
    assert_shows(game.click("level", 1).wait(9000), "Level 1 ");
}

#[test]
fn a_miss_names_the_purchase_that_lost_par_even_after_reopening() {
    let home = Home::new();
    let mut game = home.play(FULL);
    snapshot(finish(&mut game, "Tab Enter").wait(9000), "bloodweb_result");
    snapshot(game.keys("Right Enter"), "bloodweb_compare");
    assert_shows(game.keys("Up Home Right"), "Optimal, purchase 1");
    assert_shows(game.keys("Enter").wait(800), "Step 3/");
    drop(game);
    let file = home.save_file();
    assert_shows(
        home.play(&["open", file.to_str().unwrap()]).wait(10),
        "Par slipped at purchase 2",
    );
}

#[test]
fn a_failed_level_is_dealt_again() {
    let home = Home::new();
    let mut game = home.play(&["bloodweb", "--level", "50", "--seed", "3"]);
    assert_shows(finish(&mut game, "Tab Enter"), "Not enough for a star");
    assert_shows(game.keys("Enter").wait(9000), "Level 50 · Value 0");
}

#[test]
fn the_last_level_leads_to_prestige() {
    let home = Home::new();
    drop(home.play(FULL));
    let mut records = home.records();
    let stars: BTreeMap<u32, u32> = (1..50).map(|level| (level, 1 + level % 3)).collect();
    records["progress"]["bloodweb"] = json!({"stars": {"0": stars}});
    std::fs::write(home.path().join("records.json"), records.to_string()).unwrap();
    let mut game = home.play(&["bloodweb", "--new"]);
    assert_shows(finish(&mut game, "i Enter"), "the last level of this round");
    assert_shows(game.keys("Enter").wait(30_000), "Prestige 1 · Level 1");
    assert_shows(game.keys("m"), "75% of par passes");
    assert_shows(game.keys("Tab").flush(), "101 of 150 stars");
    for id in ["bloodweb.ten", "bloodweb.prestige"] {
        assert!(home.records()["achievements"].get(id).is_some(), "{id}");
    }
}

#[test]
fn auto_buy_passes_no_level() {
    let home = Home::new();
    let mut game = home.play(&["bloodweb", "--level", "1", "--seed", "1"]);
    game.keys("b Enter").wait(100).keys("u");
    assert_shows(finish(&mut game, "i Enter"), "Three stars");
    assert_shows(&game, "Auto-buy wins no stars");
    assert_shows(game.keys("Enter").wait(9000), "Level 1 · Value 0");
}

#[test]
fn a_click_selects_and_a_second_buys() {
    let home = Home::new();
    let mut game = home.play(FULL);
    assert_shows(game.click("node", 2), "30,000 points left");
    assert_shows(game.click("node", 2), "27,500 points left");
    assert_shows(game.click("node", 29).click("node", 29), "Buy a path to it first");
    assert_shows(game.keys("u"), "30,000 points left");
    assert_shows(game.keys("y"), "27,500 points left");
}

#[test]
fn auto_buy_goes_step_by_step_and_can_be_stopped() {
    let home = Home::new();
    let mut game = home.play(FULL);
    snapshot(game.keys("b"), "bloodweb_auto_buy");
    select(&mut game, "Dijkstra").keys("Enter").wait(1000).keys("Esc").wait(5000).flush();
    assert_eq!(home.moves(), [3]);
    assert_shows(game.keys("b Enter").wait(9000), "with autoplay");
}

#[test]
fn the_demonstration_owns_the_whole_web_and_changes_nothing() {
    let home = Home::new();
    let mut game = home.play(FULL);
    select(game.keys("b"), "Demonstration").keys("Enter").wait(20_000);
    snapshot(&mut game, "bloodweb_demonstration");
    assert_eq!((game.screen().matches('✓').count(), game.idle_for()), (30, None));
    assert_shows(game.keys("Esc"), "30,000 points left");
}

#[test]
fn a_save_holds_the_web_the_moves_and_the_cursor() {
    let home = Home::new();
    let mut game = home.play(FULL);
    let before = game.keys("Enter Tab Enter u Left").wait(1000).screen();
    drop(game);
    let web = &state_of(&home.save_file())["history"]["setup"]["web"];
    assert_eq!(*web, json!(generator::deal(None, 3).unwrap().0));
    assert_eq!(home.play(&["bloodweb"]).screen(), before);
}

#[test]
fn the_daily_is_the_full_web_of_its_date() {
    let home = Home::new();
    drop(home.play(&["bloodweb", "--daily"]));
    let web = &state_of(&home.save_file())["history"]["setup"]["web"];
    assert_eq!(*web, json!(generator::deal(None, 20_270_301).unwrap().0));
}

#[test]
fn par_with_no_help_is_an_achievement() {
    let home = Home::new();
    let mut game = home.play(FULL);
    for node in generator::deal(None, 3).unwrap().1.line.order {
        game.click("node", node).click("node", node);
    }
    game.flush();
    assert!(home.records()["achievements"].get("bloodweb.par").is_some());
}

#[test]
fn the_example_save_replays() {
    let home = Home::new();
    let mut replay = home.play(&["replay", example("bloodweb").to_str().unwrap()]);
    snapshot(replay.wait(3300), "bloodweb_replay");
}
