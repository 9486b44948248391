//! The platformer: its physics, its levels and their proofs, and playing it.

mod adventure;
mod bosses;
mod combat;
mod editor;
mod levels;
mod movement;
mod play;
mod saves;
mod verbs;

use std::path::PathBuf;

use madang::driver::{Driver, Stroke};
use madang::internals::cancel::Cancel;
use madang::internals::platformer::level::Level;
use madang::internals::platformer::level::campaign::{Classic, Stage};
use madang::internals::platformer::rules::geometry::Side;
use madang::internals::platformer::rules::hero::{Hero, Input};
use madang::internals::platformer::rules::pad::Button;
use madang::internals::platformer::rules::route::Route;
use madang::internals::platformer::rules::world::World;
use madang::internals::platformer::solver::{self, Effort, Proof};
use proptest::prelude::*;
use serde_json::Value;

use crate::support::{Home, state_of};

const IDLE: Input = Input {
    run: None,
    jump: false,
    holds_jump: false,
    drop: false,
    dash: false,
    attack: false,
    holds_charge: false,
};
const RIGHT: Input = Input { run: Some(Side::Right), ..IDLE };
const LEFT: Input = Input { run: Some(Side::Left), ..IDLE };
const JUMP: Input = Input { jump: true, holds_jump: true, ..IDLE };

/// A world on a small map, with the hero settled on the ground.
#[derive(Clone, Debug)]
struct Yard {
    level: Level,
    world: World,
}

impl Yard {
    /// The goal is added out of reach.
    fn new(rows: &[&str]) -> Self {
        Self::with("dash shot", rows)
    }

    fn with(verbs: &str, rows: &[&str]) -> Self {
        let level =
            Level::parse(&format!("verbs: {verbs}\nG\n{}{}", "\n".repeat(8), rows.join("\n")))
                .unwrap();
        let mut yard = Self { world: World::new(&level), level };
        yard.hold(IDLE, 1);
        yard
    }

    fn flat() -> Self {
        Self::new(&["   @", &"#".repeat(60)])
    }

    fn hold(&mut self, input: Input, ticks: u32) -> Hero {
        (0..ticks).for_each(|_| self.world.tick(&self.level, input));
        self.world.hero
    }

    /// How many ticks it took.
    fn until(&mut self, input: Input, is_done: impl Fn(&Hero) -> bool) -> u32 {
        (1..2000).find(|_| is_done(&self.hold(input, 1))).expect("it never happened")
    }
}

fn level_file(home: &Home, text: impl AsRef<[u8]>) -> PathBuf {
    let file = home.path().join("test.level");
    std::fs::write(&file, text).unwrap();
    file
}

fn open_level(home: &Home, text: &str) -> Driver {
    home.play(&["open", level_file(home, text).to_str().unwrap()])
}

/// The world as the latest save holds it, after pausing and going on.
fn saved_world(home: &Home, driver: &mut Driver) -> Value {
    driver.keys("Esc Esc").flush();
    state_of(&home.save_file())["world"].take()
}

/// Types a route as a terminal without key releases would send it.
pub fn type_route(driver: &mut Driver, route: &Route) {
    for (beat, button) in route.0.iter().enumerate() {
        let key = match button {
            Some(Button::Run(Side::Left)) => "Left",
            Some(Button::Run(Side::Right)) => "Right",
            Some(Button::Down) => "Down",
            Some(Button::Jump) => "Space",
            Some(Button::LowJump) => "v",
            Some(Button::Dash) => "z",
            Some(Button::Attack) => "x",
            Some(Button::Charge) => "c",
            Some(Button::Step(_)) => panic!("a route takes no steps"),
            None if beat == 0 => "Enter",
            None => "",
        };
        // One frame a beat keeps the tests quick.
        driver.keys(key).stall(100);
    }
}

/// Lets the program see that the terminal reports releases.
fn with_releases(driver: &mut Driver) -> &mut Driver {
    driver.stroke("Enter", Stroke::Release)
}

fn stage(number: usize) -> Level {
    Stage::numbered(number).unwrap().level().unwrap()
}

fn is_proven(text: &str) -> bool {
    solver::find(&Level::parse(text).unwrap(), Effort::Brief, Cancel::NEVER).is_ok()
}

/// Types the route of a built-in level.
fn clear(home: &Home, number: usize, route: &Route) -> Driver {
    let mut driver = home.play(&["platformer", "--level", &number.to_string()]);
    type_route(&mut driver, route);
    driver.flush();
    driver
}
