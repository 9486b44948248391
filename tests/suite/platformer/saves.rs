//! Saving in mid-air, and saves that were edited.

use std::sync::Arc;

use madang::internals::platformer::rules::run::{Course, Run};
use madang::internals::platformer::rules::track::{TOLERANCE, Track};
use serde_json::json;

use super::*;
use crate::support::{assert_shows, example, read_json, select};

fn jump(home: &Home) -> Driver {
    let mut driver = home.play(&["platformer", "--classic", "4"]);
    driver.keys("Right").wait(700).keys("Space").wait(200);
    driver
}

fn open_text(home: &Home, text: &str) -> Result<Driver, String> {
    let file = home.path().join("edited.save");
    std::fs::write(&file, text).unwrap();
    Driver::start(home.path(), &["open", file.to_str().unwrap()])
}

#[test]
fn a_jump_resumes_paused_and_ends_as_it_would_have() {
    let (unbroken, broken) = (Home::new(), Home::new());
    let expected = saved_world(&unbroken, jump(&unbroken).keys("z").wait(1500));
    drop(jump(&broken));
    assert_eq!(state_of(&broken.save_file())["world"]["hero"]["is_grounded"], false);
    let mut resumed = broken.play(&["platformer"]);
    assert_shows(resumed.wait(1000), "Paused: any key");
    assert_eq!(saved_world(&broken, resumed.keys("z").wait(1500)), expected);
}

#[test]
fn a_run_is_saved_every_second() {
    let home = Home::new();
    let mut driver = home.play(&["platformer"]);
    driver.keys("x").wait(2500).flush();
    assert!((90..=150).contains(&home.moves()[0]));
}

#[test]
fn the_example_opens_in_mid_jump() {
    let home = Home::new();
    let mut driver = home.play(&["open", example("platformer").to_str().unwrap()]);
    let world = saved_world(&home, &mut driver);
    assert_eq!(world, state_of(&example("platformer"))["world"]);
    assert!(world["hero"]["fall_speed"].as_i64().unwrap() < 0);
}

#[test]
fn an_impossible_save_is_refused_with_its_cause() {
    for (pointer, value, cause) in [
        ("/world/hero/at", json!({"x": 500, "y": 8500}), "inside a wall"),
        ("/world/hero/at/x", json!(i32::MAX), "off the map"),
        ("/world/hero/hp", json!(200), "out of range"),
        ("/world/checkpoint", json!(0), "does not match its level"),
        ("/world/cleared", json!([900]), "does not match its level"),
        ("/course", json!({"stage": 13}), "no level 13"),
        ("/level", json!(["@"]), "no goal"),
        ("/trail/hero", json!("1 2 3 ? 3,"), "mark 1 of a trail"),
    ] {
        let mut save = read_json(&example("platformer"));
        *save["state"].pointer_mut(pointer).unwrap() = value;
        let refusal = open_text(&Home::new(), &save.to_string()).err().unwrap();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn released_progress_counts_and_its_ghost_races_in_its_own_level() {
    let home = Home::new();
    let records = example("platformer").with_file_name("records.json");
    std::fs::copy(&records, home.path().join("records.json")).unwrap();
    let mut driver = home.play(&["platformer"]);
    assert_shows(&driver, "1-2 The Ferry");
    assert_shows(driver.keys("m Left"), "Cleared as a classic level");
    select(driver.keys("Shift-Tab"), "Classic 1-1").keys("Enter");
    assert_shows(driver.keys("x").wait(400), "best 0:18.7");
    assert!(driver.screen().lines().skip(3).any(|row| row.contains("best")), "{}", driver.screen());

    let ghost = read_json(&records)["progress"]["platformer"]["stages"]["1"]["ghost"].take();
    let track: Track = serde_json::from_value(ghost.clone()).unwrap();
    assert_eq!(serde_json::to_value(track).unwrap(), ghost);
}

#[test]
fn a_saved_run_replays_from_its_inputs_and_its_trail_stays_near_the_truth() {
    for number in [7, 15, 20] {
        let level = Arc::new(stage(number));
        let (mut run, mut scenes) = (Run::new(Course::File, level.clone()), Vec::new());
        while !run.world.is_won {
            level.header.route.as_ref().unwrap().press(run.world.tick, &mut run.pad);
            run.tick();
            scenes.push(run.scene());
        }
        let mut saved = serde_json::to_value(run.save()).unwrap();
        let resume =
            |saved: &Value| Run::resume(serde_json::from_value(saved.clone()).unwrap()).unwrap();
        let resumed = resume(&saved);
        assert!(resumed.is_genuine());
        for scene in scenes {
            let shown = resumed.trail.scene(scene.tick).unwrap();
            assert!(shown.hero.at.distance(scene.hero.at) <= TOLERANCE);
            let facts = |s: madang::internals::platformer::rules::scene::Scene| {
                (
                    s.hero.pose,
                    s.cleared,
                    s.tripped,
                    s.boss.map(|b| b.pose),
                    s.missiles.map(|m| m.is_some()),
                )
            };
            assert_eq!(facts(shown), facts(scene));
        }
        saved["world"]["tick"] = json!(600);
        assert!(!resume(&saved).is_genuine());
    }
}
