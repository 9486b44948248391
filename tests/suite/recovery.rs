//! Records, settings and saves that went missing, were damaged, or were changed from outside.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::support::pty::{CTRL_C, ENTER, Pty, RIGHT};
use crate::support::{
    Home, assert_shows, example, lose_at_blocks, open_menu_item, read_json, select,
};

/// Each size has a best of its own in the progress.
fn finish(home: &Home, size: &str) {
    lose_at_blocks(&mut home.play(&["blocks", "--mode", "classic", "--size", size, "--seed", "1"]));
}

fn copies(home: &Home) -> [PathBuf; 2] {
    ["records.json", "backup/records.json"].map(|name| home.path().join(name))
}

/// All but what only saves typing.
fn substance(records: &Value) -> [Value; 3] {
    ["results", "progress", "achievements"].map(|part| records[part].clone())
}

fn quit(pty: &mut Pty) {
    assert!(pty.send(CTRL_C).exit().success());
}

#[test]
fn missing_records_come_back_from_whichever_source_is_left() {
    let losses = [["records.json", "history"], ["records.json", "backup"]];
    for lost in losses {
        let home = Home::new();
        finish(&home, "8");
        let before = home.records();
        fs::remove_file(home.path().join(lost[0])).unwrap();
        fs::remove_dir_all(home.path().join(lost[1])).unwrap();
        quit(Pty::play(&home, &["chess"]).wait_for("have been recovered"));
        for file in copies(&home) {
            assert_eq!(substance(&read_json(&file)), substance(&before), "{lost:?}");
        }
    }
}

#[test]
fn a_result_that_only_the_copy_has_outlasts_the_mending_of_the_file() {
    let home = Home::new();
    finish(&home, "8");
    let [file, _] = copies(&home);
    let whole = fs::read(&file).unwrap();
    fs::write(&file, &whole[..whole.len() - 1]).unwrap();
    finish(&home, "10");
    let expected = substance(&read_json(&copies(&home)[1]));
    assert_eq!(expected[0].as_array().unwrap().len(), 2);
    fs::write(&file, whole).unwrap();
    fs::remove_dir_all(home.path().join("history")).unwrap();
    quit(Pty::play(&home, &[]).wait_for("have been recovered"));
    assert_eq!(substance(&home.records()), expected);
}

#[test]
fn copies_that_both_went_ahead_are_joined_with_their_progress() {
    let (home, laptop) = (Home::new(), Home::new());
    finish(&home, "8");
    drop(laptop.play(&[]));
    finish(&laptop, "10");
    let progress =
        [&home, &laptop].map(|home| home.records()["progress"]["blocks"]["best"].clone());
    fs::copy(&copies(&laptop)[0], &copies(&home)[0]).unwrap();
    quit(Pty::play(&home, &[]).wait_for("have been recovered"));
    let joined = home.records();
    assert_eq!(joined["results"].as_array().unwrap().len(), 2);
    for (ranking, best) in progress.iter().flat_map(|best| best.as_object().unwrap()) {
        assert_eq!(joined["progress"]["blocks"]["best"][ranking], *best);
    }
}

#[test]
fn with_both_copies_damaged_the_history_rebuilds_them_and_the_screens_say_so() {
    let home = Home::new();
    finish(&home, "8");
    let before = home.records();
    copies(&home).iter().for_each(|file| fs::write(file, "{\"for").unwrap());
    quit(Pty::play(&home, &["crossword"]).wait_for("records.json is damaged"));
    assert_eq!(
        fs::read_to_string(home.path().join("backup/records.json.damaged-1")).unwrap(),
        "{\"for"
    );

    assert_shows(home.play(&["crossword"]).wait(5000), "! Records unreadable");
    assert_shows(open_menu_item(&home, "Records").wait(5000), "records.json is damaged");
    let mut driver = open_menu_item(&home, "Saved games");
    assert!(!driver.keys("Enter Enter Enter").wait(5000).screen().contains("unreadable"));
    assert_eq!(substance(&home.records()), substance(&before));
}

#[test]
fn missing_settings_come_back_from_their_copy() {
    let home = Home::new();
    let file = home.path().join("settings.toml");
    fs::write(&file, "glyphs = 'ascii'").unwrap();
    drop(home.play(&[]));
    fs::remove_file(&file).unwrap();
    assert!(Pty::play(&home, &["blocks"]).wait_for("has been restored").screen().is_ascii());
    assert_eq!(fs::read_to_string(file).unwrap(), "glyphs = 'ascii'");
}

#[test]
fn a_synced_version_of_the_open_game_is_kept_beside_it() {
    let home = Home::new();
    let mut pty = Pty::play(&home, &["blocks", "--seed", "1"]);
    pty.send(ENTER).wait_until("it is saved", |_| home.moves() == [1]);
    let (file, synced) = (home.save_file(), fs::read(example("blocks")).unwrap());
    fs::write(&file, &synced).unwrap();
    quit(pty.send(ENTER).wait_for("Saved games has both"));
    let kept = file.to_str().unwrap().replace(".json", "-other-1.json");
    assert_eq!(fs::read(kept).unwrap(), synced);
    assert!(home.moves().contains(&2) && home.moves().len() == 2);
}

#[test]
fn a_save_that_was_rolled_back_does_not_replace_its_later_backup() {
    let home = Home::new();
    home.play(&["blocks", "--seed", "1"]).keys("Enter");
    let (file, older) = (home.save_file(), fs::read(home.save_file()).unwrap());
    home.play(&["blocks"]).keys("Enter");
    fs::write(file, older).unwrap();
    quit(Pty::play(&home, &["blocks"]).wait_for("Saved games has both"));
    let mut moves = home.moves();
    moves.sort();
    assert_eq!(moves, [1, 2]);
}

#[test]
fn two_copies_never_revert_each_others_settings() {
    let home = Home::new();
    let mut copies = [(); 2].map(|()| open_menu_item(&home, "Settings"));
    select(&mut copies[0], "Theme").keys("Right").flush();
    select(&mut copies[1], "Theme").keys("Right Right").flush();
    select(&mut copies[0], "Mouse").keys("Right").flush();
    let text = fs::read_to_string(home.path().join("settings.toml")).unwrap();
    assert!(text.contains("theme = \"light\"") && text.contains("mouse = false"), "{text}");
}

#[test]
fn a_setting_or_section_that_is_given_twice_is_named() {
    for (text, mistake) in [
        ("mouse = true\n\nmouse = false\n", "line 3: mouse is given twice"),
        ("[keys]\nundo = 'z'\n[keys]\nredo = 'x'\n", "line 3: keys is given twice"),
    ] {
        let home = Home::new();
        fs::write(home.path().join("settings.toml"), text).unwrap();
        Pty::play(&home, &[]).wait_for(mistake);
    }
}

#[test]
fn a_comment_in_cp949_outlasts_a_change() {
    let home = Home::new();
    let file = home.path().join("settings.toml");
    fs::write(&file, encoding_rs::EUC_KR.encode("# 내 설정\n").0).unwrap();
    select(&mut open_menu_item(&home, "Settings"), "Mouse").keys("Right");
    assert!(fs::read_to_string(file).unwrap().contains("# 내 설정"));
}

#[test]
fn a_save_from_the_future_does_not_win_continue() {
    let home = Home::new();
    let mut save = read_json(&example("blocks"));
    save["about"]["updated"] = json!("2999-01-01T00:00:00Z");
    let future = home.path().join("future.json");
    fs::write(&future, save.to_string()).unwrap();
    quit(Pty::play(&home, &["blocks", "--seed", "1"]).send(ENTER));
    quit(Pty::play(&home, &["blocks"]).send(ENTER));
    assert_eq!(read_json(&future), save);
    assert_eq!(home.moves()[1], 2);
}

#[test]
fn a_game_without_a_move_resumes_but_is_not_listed_and_gives_way_to_the_next() {
    let home = Home::new();
    home.play(&["blocks", "--seed", "1"]).keys("Enter u");
    for seed in ["2", "3"] {
        quit(Pty::play(&home, &["blocks", "--seed", seed]).send(RIGHT));
    }
    assert_eq!(home.moves(), [0, 0]);
    assert_shows(&open_menu_item(&home, "Saved games"), "1 game");
    drop(home.play(&["blocks"]));
    assert_eq!(home.moves(), [0, 0]);
}

#[test]
fn among_many_saves_each_games_latest_is_found_and_all_are_counted() {
    let home = Home::new();
    let copy = |game: &str, number: u32, year: u32| {
        let text = fs::read_to_string(example(game)).unwrap();
        let file = home.path().join(format!("{game}-{number}.json"));
        fs::write(&file, text.replacen("\"updated\":\"2026", &format!("\"updated\":\"{year}"), 1))
            .unwrap();
        file
    };
    (0..40).for_each(|number| drop(copy("blocks", number, 2020)));
    let [older, latest, torn] = [1, 2, 3].map(|number| copy("bloodweb", number, 2000 + number));
    fs::write(&torn, &fs::read(&torn).unwrap()[..600]).unwrap();
    drop(home.play(&["bloodweb"]));
    assert_eq!([older, latest].map(|file| read_json(&file)["format"].clone()), [1, 2]);
    fs::remove_file(torn).unwrap();
    assert_shows(select(&mut home.play(&[]), "Saved games"), "42 unfinished");
}
