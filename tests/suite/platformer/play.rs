//! Playing through the screen: both kinds of keyboard, pausing, results, the map and the route.

use madang::driver::Input as Sent;
use madang::internals::cancel::Cancel;
use madang::internals::platformer::level::campaign::Stage;
use madang::internals::platformer::solver::{self, Effort, Proof};

use super::*;
use crate::support::screens::{check, snapshot};
use crate::support::{assert_shows, select};

const START_X: i64 = 2500;

fn track(home: &Home) -> Driver {
    open_level(home, &format!("  @{}G\n{}", " ".repeat(200), "#".repeat(204)))
}

fn hero_x(home: &Home, driver: &mut Driver) -> i64 {
    saved_world(home, driver)["hero"]["at"]["x"].as_i64().unwrap()
}

/// Holds a key as xterm sends it: once, then after 660 ms every 40 ms.
fn hold_in_xterm(driver: &mut Driver, key: &str, repeats: u32) {
    driver.keys(key).wait(620);
    (0..repeats).for_each(|_| _ = driver.wait(40).keys(key));
}

fn proof(number: usize) -> Proof {
    let level = Stage::numbered(number).unwrap().level().unwrap();
    solver::prove(&level, Effort::Full, Cancel::NEVER).unwrap()
}

fn clear_first_level(home: &Home) -> Driver {
    let mut driver = home.play(&["platformer"]);
    type_route(&mut driver, &proof(1).route);
    driver.wait(1000).flush();
    driver
}

#[test]
fn a_held_arrow_runs_without_a_stutter_and_stops_when_its_repeats_do() {
    let home = Home::new();
    let mut driver = track(&home);
    hold_in_xterm(&mut driver, "Right", 10);
    let ran = hero_x(&home, driver.wait(2000)) - START_X;
    // 1,020 ms of holding are 61 ticks, and noticing the release takes about a tenth of a second.
    assert!((6100..=6800).contains(&ran), "{ran}");
}

#[test]
fn a_running_jump_keeps_running_until_down_stops_it_at_once() {
    let home = Home::new();
    let mut driver = track(&home);
    hold_in_xterm(&mut driver, "Right", 7);
    driver.keys("Space").wait(2100).keys("Down").wait(1000);
    assert_eq!(hero_x(&home, &mut driver), START_X + 180 * 100);
}

#[test]
fn a_step_is_one_cell() {
    let home = Home::new();
    let mut driver = track(&home);
    driver.keys(".").wait(500).keys(".").wait(500).keys(",").wait(500);
    assert_eq!(hero_x(&home, &mut driver), START_X + 1000);
}

#[test]
fn with_releases_keys_are_simply_held() {
    let home = Home::new();
    let mut driver = track(&home);
    assert_shows(&driver, "Tap to run");
    with_releases(&mut driver).keys("Right").wait(1000).keys("Left").wait(200);
    driver.stroke("Left", Stroke::Release).wait(100).stroke("Right", Stroke::Release).wait(500);
    assert_shows(&driver, "Hold to run");
    assert_eq!(hero_x(&home, &mut driver), START_X + (60 - 12 + 6) * 100);
}

#[test]
fn the_shot_is_held_or_toggled() {
    let has_fired = |play: fn(&mut Driver)| {
        let home = Home::new();
        let mut driver = track(&home);
        play(&mut driver);
        saved_world(&home, driver.wait(700))["hero"]["mp"] != 600
    };
    assert!(!has_fired(|driver| _ = driver.keys("c").wait(2000)));
    assert!(has_fired(|driver| _ = driver.keys("c").wait(200).keys("c")));
    assert!(has_fired(|driver| hold_in_xterm(driver, "c", 20)));
    assert!(has_fired(|d| _ = with_releases(d).keys("c").wait(700).stroke("c", Stroke::Release)));
    assert!(!has_fired(|d| _ = with_releases(d).keys("c").wait(200).stroke("c", Stroke::Release)));
}

#[test]
fn the_world_sleeps_while_the_player_is_away_and_until_the_next_key() {
    let ways: [fn(&mut Driver); 3] = [
        |driver| _ = driver.input(Sent::Focus(false)).wait(500).input(Sent::Focus(true)),
        |driver| _ = driver.resize(40, 10).wait(500).resize(80, 24),
        |driver| _ = driver.keys("Esc").wait(500).keys("Esc"),
    ];
    for leave_and_return in ways {
        let home = Home::new();
        let mut driver = track(&home);
        assert_eq!(driver.idle_for(), None);
        leave_and_return(driver.keys("Right").wait(500));
        assert_shows(driver.wait(500), "Paused: any key");
        assert_eq!(driver.idle_for(), None);
        assert_eq!(saved_world(&home, driver.keys("x").wait(100))["tick"], 36);
    }
}

#[test]
fn the_frame_rate_changes_nothing_and_a_stall_is_skipped() {
    let world_at = |frame_ms| {
        let home = Home::new();
        let mut driver = home.play(&["platformer"]);
        for key in "Right x Space z Left v Right Space z c c Right Space".split(' ') {
            driver.keys(key);
            (0..300 / frame_ms).for_each(|_| _ = driver.stall(frame_ms));
        }
        saved_world(&home, &mut driver)
    };
    assert_eq!(world_at(5)["tick"], 13 * 18);
    assert!([30, 100].map(world_at).iter().all(|world| *world == world_at(5)));
    assert_eq!(world_at(300)["tick"], 13);
}

#[test]
fn every_route_can_be_typed_without_key_releases() {
    for number in 1..=Stage::COUNT {
        let home = Home::new();
        let mut driver = home.play(&["platformer", "--level", &number.to_string()]);
        let Proof { route, ticks } = proof(number);
        type_route(&mut driver, &route);
        driver.flush();
        assert_eq!(
            (home.moves(), &home.saves()[0]["finished"]),
            (vec![ticks.into()], &true.into())
        );
    }
}

#[test]
fn a_cleared_level_leads_to_the_next_and_shows_on_the_map() {
    let home = Home::new();
    let mut driver = clear_first_level(&home);
    assert!(home.records()["achievements"]["platformer.first-flag"].is_string());
    snapshot(driver.wait(9000), "platformer_result");
    assert_shows(driver.keys("Enter"), "1-2 Rolling Hills");
    snapshot(driver.keys("m"), "platformer_map");
    assert_shows(driver.keys("Right Enter"), "Clear the level before");
    assert_shows(driver.click("level", 0), "1-1 Out of the Yard");
    driver.keys("Enter").wait(1200);
    assert_shows(&driver, "(.>");
    snapshot(&mut driver, "platformer_ghost");
}

#[test]
fn a_replay_shows_what_was_played() {
    let home = Home::new();
    let mut driver = home.play(&["platformer"]);
    let field =
        |driver: &Driver| driver.screen().lines().skip(4).take(18).collect::<Vec<_>>().join("\n");
    let seen = field(driver.keys("Right").wait(100).keys("Space").wait(200));
    driver.wait(3000);
    drop(driver);
    let mut replay = home.play(&["replay", home.save_file().to_str().unwrap()]);
    replay.keys("End Home").keys(&"Right ".repeat(18));
    assert_eq!(field(&replay), seen);
    snapshot(&mut replay, "platformer_replay");
}

#[test]
fn watching_the_route_is_a_hint_and_leaves_the_run_alone() {
    let home = Home::new();
    let mut driver = home.play(&["platformer", "--level", "5"]);
    let before = saved_world(&home, driver.keys("Right").wait(300));
    select(driver.keys("Esc"), "Watch the route").keys("Enter").wait(4000);
    snapshot(&mut driver, "platformer_route");
    assert_eq!(saved_world(&home, driver.keys("Left")), before);
    assert_eq!(crate::support::read_json(&home.save_file())["about"]["marks"]["hints"], 1);
}

#[test]
fn the_daily_is_generated_and_the_same_for_everyone() {
    let level_on = |date| {
        let home = Home::new();
        drop(Driver::start_on(date, home.path(), &["platformer", "--daily"]).unwrap());
        let mut state = state_of(&home.save_file());
        assert_eq!(state["course"], "generated");
        state["level"].take()
    };
    assert_eq!(level_on("2027-03-01"), level_on("2027-03-01"));
    assert_ne!(level_on("2027-03-01"), level_on("2027-03-02"));
}

#[test]
fn the_first_level_and_the_boss_look_right() {
    let home = Home::new();
    snapshot(&mut home.play(&["platformer"]), "platformer_start");
    let mut driver =
        open_level(&home, "world: rooftops\n   ==\n@           B    G\n##################");
    snapshot(driver.keys("Right").wait(500).keys("Down").wait(3100), "platformer_boss");
}

#[test]
fn every_world_is_readable_and_a_sign_shows_codes_as_text() {
    let home = Home::new();
    for world in ["meadow", "cavern", "rooftops"] {
        let header = format!("world: {world}\ntitle: \x1b[2J\nsign1: \x07{{dash}} {{other}}");
        let mut driver =
            open_level(&home, &format!("{header}\n  v  #\n@1 b ^o ! t % C/G\n###=# ~~--#######"));
        check(driver.keys("c").wait(600));
        assert_shows(&driver, "^Gz {other}");
        assert_shows(&driver, "^[[2J");
    }
}
