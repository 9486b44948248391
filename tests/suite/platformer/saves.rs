//! Saving in mid-air, and saves that were edited.

use serde_json::json;

use super::*;
use crate::support::{assert_shows, example, read_json};

fn jump(home: &Home) -> Driver {
    let mut driver = home.play(&["platformer", "--level", "4"]);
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
