//! The game as a player meets it.

use std::collections::BTreeMap;

use madang::internals::bloodweb::generator;
use serde_json::json;

use super::{assert_fits, finish};
use crate::support::screens::snapshot;
use crate::support::{Home, assert_shows, example, select, state_of};

const FULL: &[&str] = &["bloodweb", "--seed", "3"];

#[test]
fn the_board_shows_every_state_and_sleeps_when_idle() {
    let home = Home::new();
    let mut game = home.play(FULL);
    game.keys(&"i Enter ".repeat(5)).keys("Tab").wait(1000);
    snapshot(&mut game, "bloodweb_board");
    assert_eq!(game.wait(6000).idle_for(), None);
    assert_shows(&game, "2.5k");
}

#[test]
fn each_lesson_fits_its_line() {
    let home = Home::new();
    snapshot(&mut home.play(&["bloodweb", "--level", "1", "--seed", "1"]), "bloodweb_first_level");
    for level in (2..=7).chain([10, 26, 41, 46, 50]) {
        assert_fits(&mut home.play(&["bloodweb", "--level", &level.to_string(), "--seed", "1"]));
    }
    let mut map = home.play(FULL);
    map.keys("m");
    for _ in 0..5 {
        assert_fits(map.keys("Right"));
    }
}

#[test]
fn hints_pass_a_level_but_mark_it_and_cost_the_third_star() {
    let home = Home::new();
    let mut game = home.play(&["bloodweb", "--mode", "campaign"]);
    assert_shows(finish(&mut game, "i Enter"), "Two stars");
    assert_eq!(game.flush().screen().matches("Three stars").count(), 0);
    assert_eq!(home.records()["results"][0]["score"], json!({"percent": 100}));
    assert_shows(&game, "hints");
    assert_shows(game.keys("Enter").wait(9000), "Level 2");
    snapshot(game.keys("m"), "bloodweb_map");
    assert_shows(game.keys("Left"), "Passed with hints");
    assert_shows(game.keys("Right Right Enter"), "Pass the levels before it first");
    assert_shows(game.click("level", 1).wait(9000), "Level 1 ");
}

#[test]
fn a_miss_names_the_purchase_that_lost_par_even_after_reopening() {
    let home = Home::new();
    let mut game = home.play(FULL);
    snapshot(finish(&mut game, "Tab Enter").wait(9000), "bloodweb_result");
    snapshot(game.keys("c"), "bloodweb_compare");
    assert_shows(game.keys("Up Home Right"), "Optimal, purchase #1");
    assert_shows(game.keys("Enter").wait(800), "Step 3/");
    drop(game);
    let file = home.save_file();
    assert_shows(
        home.play(&["open", file.to_str().unwrap()]).wait(10),
        "Par slipped at purchase #2",
    );
}

#[test]
fn a_failed_level_is_dealt_again() {
    let home = Home::new();
    let mut game = home.play(&["bloodweb", "--level", "15", "--seed", "3"]);
    assert_shows(finish(&mut game, "Tab Enter"), "Not enough for a star");
    assert_shows(game.keys("Enter").wait(9000), "Level 15 · Score 0");
}

#[test]
fn the_last_level_leads_to_prestige() {
    let home = Home::new();
    drop(home.play(FULL));
    let mut records = home.records();
    let stars: BTreeMap<u32, u32> = (1..50).map(|level| (level, 1 + level % 3)).collect();
    records["progress"]["bloodweb"] = json!({"stars": {"0": stars}});
    std::fs::write(home.path().join("records.json"), records.to_string()).unwrap();
    let mut game = home.play(&["bloodweb", "--mode", "campaign"]);
    assert_shows(finish(&mut game, "i Enter"), "That was the last");
    assert_shows(game.keys("Enter").wait(30_000), "Prestige 1 · Level 1");
    assert_shows(game.keys("m"), "75% of par passes");
    assert_shows(game.keys("Tab").flush(), "100 of 150 stars");
    for id in ["bloodweb.ten", "bloodweb.prestige"] {
        assert!(home.records()["achievements"].get(id).is_some(), "{id}");
    }
}

#[test]
fn auto_buy_passes_no_level() {
    let home = Home::new();
    let mut game = home.play(&["bloodweb", "--level", "1", "--seed", "1"]);
    game.keys("b Enter").wait(100).keys("u");
    assert_shows(finish(&mut game, "i Enter"), "Two stars");
    assert_shows(&game, "Auto-buy wins no");
    assert_shows(game.keys("Enter").wait(9000), "Level 1 · Score 0");
}

#[test]
fn a_click_selects_and_a_second_buys() {
    let home = Home::new();
    let mut game = home.play(FULL);
    assert_shows(game.click("node", 2), "30,000 coins");
    assert_shows(game.click("node", 2), "27,500 coins");
    assert_shows(game.click("node", 29).click("node", 29), "Buy a path to it first");
    assert_shows(game.keys("u"), "30,000 coins");
    assert_shows(game.keys("y"), "27,500 coins");
}

#[test]
fn auto_buy_goes_step_by_step_and_can_be_stopped() {
    let home = Home::new();
    let mut game = home.play(FULL);
    snapshot(game.keys("b"), "bloodweb_auto_buy");
    select(&mut game, "Dijkstra").keys("Enter").wait(1000).keys("Esc").wait(5000).flush();
    assert_eq!(home.moves(), [3]);
    assert_shows(game.keys("b Enter").wait(9000), "autoplay");
}

#[test]
fn the_demonstration_owns_the_whole_web_and_changes_nothing() {
    let home = Home::new();
    let mut game = home.play(FULL);
    select(game.keys("b"), "Demonstration").keys("Enter").wait(20_000);
    snapshot(&mut game, "bloodweb_demonstration");
    assert_shows(&game, "#30");
    assert_eq!(game.idle_for(), None);
    assert_shows(game.keys("Esc"), "30,000 coins");
}

#[test]
fn a_save_holds_the_web_the_moves_and_the_cursor() {
    let home = Home::new();
    let mut game = home.play(FULL);
    game.restyle(|look| look.ascii = true);
    let before = game.keys("Enter Tab Enter u Left").wait(1000).screen();
    drop(game);
    let web = &state_of(&home.save_file())["history"]["setup"]["web"];
    assert_eq!(*web, json!(generator::deal(None, 3).unwrap().0));
    assert_eq!(home.play(&["bloodweb", "--ascii"]).screen(), before);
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
