//! Random keys, clicks, pastes and resizes on every screen.

use madang::driver::{Driver, Gesture, Input, Key, Stroke};
use madang::internals::random::{self, Random};
use rand::RngExt;
use rand::seq::IndexedRandom;
use ratatui::layout::Position;

use crate::support::{Home, starts, state_of};

const EVENTS_A_RUN: u64 = 2000;
const COMMON_KEYS: [Key; 7] =
    [Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter, Key::Enter, Key::Tab];
const TEXT: [char; 20] = [
    'a', 'e', 'N', 'x', 'O', '1', '4', '0', '-', '=', ' ', '/', '가', '사', 'ㅕ', 'ж', 'é',
    '\u{301}', '🙂', '\u{202e}',
];
const PASTES: [&str; 6] =
    ["", "e4", "가나다", "8/8/8/8/8/8/8/K6k w - -", "\x1b[2J\r\n\0", "\u{1100}\u{1161}"];
const GESTURES: [Gesture; 7] = [
    Gesture::Press,
    Gesture::Press,
    Gesture::Drag,
    Gesture::Release,
    Gesture::RightPress,
    Gesture::WheelUp,
    Gesture::WheelDown,
];

/// One setting names a program to run, and a monkey must not be the one to name it.
fn is_typing_a_setting(driver: &Driver) -> bool {
    driver.caret().is_some()
        && ["Settings", "설정"].iter().any(|title| driver.screen().trim_start().starts_with(title))
}

fn act(driver: &mut Driver, chance: &mut Random) {
    let area = driver.buffer().area;
    let press = |key| Input::Key(key, Stroke::Press);
    let input = match chance.random_range(0..1000) {
        _ if is_typing_a_setting(driver) => Input::Quit,
        _ if (area.width < 80 || area.height < 24) && chance.random_bool(0.3) => {
            driver.resize(80, 24);
            return;
        }
        0..480 => press(*COMMON_KEYS.choose(chance).unwrap()),
        480..700 => {
            let keys: Vec<Key> = driver.actions().into_iter().flat_map(|(_, keys)| keys).collect();
            Input::Key(
                *keys.choose(chance).unwrap_or(&Key::Esc),
                *[Stroke::Press, Stroke::Press, Stroke::Repeat, Stroke::Release]
                    .choose(chance)
                    .unwrap(),
            )
        }
        700..770 => press(Key::Char(*TEXT.choose(chance).unwrap())),
        770..940 => {
            let at = Position::new(
                chance.random_range(0..=area.width),
                chance.random_range(0..=area.height),
            );
            Input::Mouse(*GESTURES.choose(chance).unwrap(), at)
        }
        940..955 => Input::Paste(PASTES.choose(chance).unwrap().to_string()),
        955..960 => Input::Focus(chance.random()),
        960..964 => {
            let (columns, rows) = if chance.random_bool(0.02) { (500, 200) } else { (130, 42) };
            driver.resize(chance.random_range(1..=columns), chance.random_range(1..=rows));
            return;
        }
        964..980 => {
            driver.resize(80, 24);
            return;
        }
        _ => {
            driver.wait(chance.random_range(0..300));
            return;
        }
    };
    driver.input(input);
}

fn run(seed: u64) {
    println!("monkey {seed}");
    let (home, mut chance) = (Home::new(), random::seeded(seed));
    let line = starts::prepare(&home, seed);
    let start = Vec::from_iter(line.iter().map(String::as_str));
    let mut events = 0;
    while events < EVENTS_A_RUN {
        let mut driver = Driver::start(home.path(), &start).unwrap();
        while events < EVENTS_A_RUN && driver.is_running() {
            act(&mut driver, &mut chance);
            events += 1;
        }
    }
    for save in home.saves() {
        assert!(save["error"].is_null(), "{save}");
        let file = save["path"].as_str().unwrap();
        let copy = Home::new();
        let mut driver = Driver::start_still(copy.path(), &["open", file]).unwrap();
        driver.input(Input::Quit).flush();
        assert_eq!(state_of(&copy.save_file()), state_of(file.as_ref()), "{save}");
    }
}

#[test]
fn random_input_never_panics_and_every_save_opens_to_the_same_state() {
    (0..starts::COUNT).for_each(run);
}

/// `MONKEY_RUNS=100..200` picks a part, to repeat a failure or to share the work.
#[test]
#[ignore = "takes many minutes; run with --release"]
fn ten_million_events() {
    let part = std::env::var("MONKEY_RUNS").ok().and_then(|runs| {
        let (first, end) = runs.split_once("..")?;
        Some(first.parse().ok()?..end.parse().ok()?)
    });
    part.unwrap_or(0..10_000_000 / EVENTS_A_RUN).for_each(run);
}
