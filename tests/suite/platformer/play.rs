//! Playing through the screen: both kinds of keyboard, pausing, replays and the hint.

use madang::driver::Input as Sent;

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
fn a_held_run_ends_where_its_jump_lands() {
    let home = Home::new();
    let mut driver = track(&home);
    hold_in_xterm(&mut driver, "Right", 7);
    assert!(!driver.keys("Space").wait(300).screen().contains("By herself"));
    // 54 ticks of holding, 44 in the air, and two to see that the ground is no ice.
    let ran = hero_x(&home, driver.wait(2000)) - START_X;
    assert!((9700..=10_100).contains(&ran), "{ran}");

    // The habit holds for an arrow that had no time to repeat.
    let ran_again =
        hero_x(&home, driver.keys("Right").wait(200).keys("Space").wait(2000)) - START_X - ran;
    assert!((5500..=5900).contains(&ran_again), "{ran_again}");
}

#[test]
fn a_tapped_run_goes_on_through_jumps_under_its_mark_until_down_stops_it() {
    let home = Home::new();
    let mut driver = track(&home);
    hold_in_xterm(&mut driver, "Left", 7);
    let start = hero_x(&home, driver.wait(500));
    driver.keys("Right").wait(900).keys("Space").wait(2100).restyle(|look| look.ascii = true);
    assert_shows(&driver, "By herself: Down stops");
    assert!(driver.screen().lines().skip(3).any(|row| row.contains(">>")));
    assert!(!driver.keys("Down").wait(1000).screen().contains(">>"));
    assert_eq!(hero_x(&home, &mut driver), start + 180 * 100);
}

#[test]
fn a_setting_lets_a_held_run_go_on_after_a_jump() {
    let home = Home::new();
    std::fs::write(home.path().join("settings.toml"), "[platformer]\nrun-on = true").unwrap();
    let mut driver = track(&home);
    hold_in_xterm(&mut driver, "Right", 7);
    assert_shows(driver.keys("Space").wait(2100), "By herself");
    assert_eq!(hero_x(&home, driver.keys("Down").wait(1000)), START_X + 180 * 100);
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
    assert_shows(&driver, "Hold or tap to run");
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

fn assert_can_be_typed(numbers: impl Iterator<Item = usize>) {
    for number in numbers {
        let (home, Proof { route, ticks }) = (Home::new(), Proof::stored(&stage(number)).unwrap());
        let _driver = clear(&home, number, &route);
        assert_eq!(
            (home.moves(), &home.saves()[0]["finished"]),
            (vec![ticks.into()], &true.into()),
            "level {number}"
        );
    }
}

#[test]
fn a_route_with_every_verb_can_be_typed_without_key_releases() {
    assert_can_be_typed([24].into_iter());
}

#[test]
#[ignore = "plays the whole adventure"]
fn every_route_can_be_typed_without_key_releases() {
    assert_can_be_typed(1..=Stage::COUNT);
}

#[test]
fn a_replay_shows_what_was_played() {
    let home = Home::new();
    let mut driver = open_level(&home, "   *\n@     b       G\n###############");
    // Without dust, and in text, where the track's tolerance is far below one character.
    let field = |driver: &mut Driver| {
        let before = driver.restyle(|look| (look.ascii, look.reduced_motion) = (true, true));
        let rows = driver.screen().lines().skip(8).take(14).collect::<Vec<_>>().join("\n");
        driver.restyle(|look| *look = before);
        rows
    };
    let seen = field(driver.keys("Right").wait(100).keys("Space").wait(100).keys("Down").wait(100));
    driver.wait(3000);
    drop(driver);
    let mut replay = home.play(&["replay", home.save_file().to_str().unwrap()]);
    replay.keys("End Home").keys(&"Right ".repeat(18));
    let shown = field(&mut replay);
    assert!(shown == seen, "{shown}\n{seen}");
    snapshot(&mut replay, "platformer_replay");
}

#[test]
fn showing_the_way_is_a_hint_and_leaves_the_run_alone() {
    let home = Home::new();
    let mut driver = home.play(&["platformer", "--level", "6"]);
    let before = saved_world(&home, driver.keys("Right").wait(300));
    select(driver.keys("Esc"), "Show the way").keys("Enter").wait(1500);
    assert_shows(&driver, " Run ");
    snapshot(&mut driver, "platformer_route");
    assert_eq!(saved_world(&home, driver.keys("Left")), before);
    assert_eq!(crate::support::read_json(&home.save_file())["about"]["marks"]["hints"], 1);
}

#[test]
fn the_way_names_a_jump_in_the_air_by_what_it_does() {
    let home = Home::new();
    let mut driver = open_level(&home, "verbs: glide\n\n\n\n\n @        G\n###      ###");
    select(driver.keys("Esc"), "Show the way").keys("Enter").wait(100);
    assert_shows(&driver, " Glide ");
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
    assert_eq!(level_on("2027-03-04"), level_on("2027-03-04"));
    assert_ne!(level_on("2027-03-04"), level_on("2027-03-08"));
}

#[test]
fn the_first_level_looks_right() {
    snapshot(&mut Home::new().play(&["platformer"]), "platformer_start");
}

#[test]
fn one_prompt_comes_before_the_first_move_and_the_clock_waits_for_it() {
    let home = Home::new();
    let mut driver = Driver::start(home.path(), &["platformer"]).unwrap();
    assert_eq!(driver.screen().matches("any key").count(), 1);
    assert!(!driver.keys("Enter").wait(500).screen().contains("any key"));
    assert_shows(&driver, "0:00.0");
    assert_shows(driver.keys("Right").wait(520), "0:00.5");
}

/// The row of the hen's head in ASCII, whether she is small or large.
fn hen_row(driver: &mut Driver) -> Option<usize> {
    driver.restyle(|look| look.ascii = true);
    driver.screen().lines().position(|row| row.contains("(o>") || row.contains("o)>"))
}

#[test]
fn neither_the_how_to_nor_the_result_hides_the_hen() {
    let on_the_ground = "@    G\n######";
    let in_the_air = "@\n\n    G\n######\n######\n######\n######";
    for map in [on_the_ground, in_the_air] {
        for (columns, rows) in [(80, 24), (120, 40), (200, 55)] {
            let home = Home::new();
            let file = level_file(&home, map);
            let mut driver = Driver::start(home.path(), &["open", file.to_str().unwrap()]).unwrap();
            assert_shows(driver.resize(columns, rows), "How to play");
            assert!(hen_row(&mut driver).is_some(), "{}", driver.screen());
            driver.keys("Right");
            (0..15).for_each(|_| _ = driver.stall(100));
            let screen = driver.stall(5000).screen();
            let result = screen.lines().position(|row| row.contains("cleared")).expect(&screen);
            assert!(hen_row(&mut driver).is_some_and(|row| row + 1 < result), "{screen}");
        }
    }
}

#[test]
fn every_world_shows_every_thing_readably_and_a_sign_shows_codes_as_text() {
    let home = Home::new();
    for world in ["meadow", "cavern", "rooftops", "peak"] {
        let header = format!("world: {world}\ntitle: \x1b[2J\nsign1: \x07{{dash}} {{other}}");
        let map = "  v s i#<>\"()xg*\n@1cb^o!tnf%C/G\n###=#I~~--ww#####";
        let mut driver = open_level(&home, &format!("{header}\n{map}"));
        check(driver.keys("c").stall(100));
        assert_shows(&driver, "^Gz {other}");
        assert_shows(&driver, "^[[2J");
    }
}

#[test]
fn both_looks_have_the_same_figures_in_both_sizes() {
    let names = |file: &str, prefix: &str| {
        let folder =
            std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/games/platformer/view");
        let text = std::fs::read_to_string(folder.join(file)).unwrap();
        let names =
            text.lines().filter_map(|line| line.strip_prefix(prefix)?.split([' ', ']']).next());
        names.map(str::to_owned).collect::<std::collections::BTreeSet<_>>()
    };
    let (painted, lettered) =
        (names("painted/small.sprites", "["), names("lettered/small.txt", "## "));
    assert_eq!(
        (&names("painted/large.sprites", "["), &names("lettered/large.txt", "## ")),
        (&painted, &lettered)
    );
    assert!(painted.len() > 50 && painted.is_subset(&lettered));
}

#[test]
fn sparks_leave_the_rock_whole() {
    let home = Home::new();
    let mut driver = open_level(&home, "######\n######\n#@* G#\n######\n######");
    let rock = |driver: &Driver| {
        driver.screen().lines().skip(4).map(|row| row.matches(':').count()).sum::<usize>()
    };
    driver.restyle(|look| look.ascii = true);
    let before = rock(driver.keys("x").wait(400));
    driver.keys(".").wait(200);
    assert_shows(&driver, "1/1");
    assert_eq!(rock(&driver), before);
}
