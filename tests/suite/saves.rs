//! Saves as files: released examples, damage, strangers in the folder, and the list of saves.

use std::fs;
use std::path::{Path, PathBuf};

use madang::driver::Driver;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::screens::snapshot;
use crate::support::{
    GAMES, Home, assert_shows, example, examples, lose_at_blocks, mutation, open_menu_item,
    read_json, seeded_cases, state_of,
};

/// A game of one move, and its file.
fn one_save(home: &Home) -> PathBuf {
    home.play(&["blocks", "--seed", "1"]).keys("Enter");
    home.save_file()
}

fn edit(file: &Path, change: impl FnOnce(&mut Value)) {
    let mut save = read_json(file);
    change(&mut save);
    fs::write(file, save.to_string()).unwrap();
}

/// The examples of saves, `GAME.json` or `GAME-KIND.json`, each with its game.
fn example_saves() -> Vec<(&'static str, PathBuf)> {
    let others = ["records.json", "settings.toml"];
    let saves =
        examples().into_iter().filter(|file| !others.iter().any(|name| file.ends_with(name)));
    let with_game = |file: PathBuf| {
        let name = file.file_name().unwrap().to_str().unwrap();
        (GAMES.into_iter().find(|game| name.starts_with(game)).expect(name), file)
    };
    saves.map(with_game).collect()
}

/// Whether `new` has all that `old` has. Later formats may add fields.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (_, Value::Object(old)) => old.iter().all(|(key, old)| holds(&new[key], old)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn every_example_of_every_format_opens_whole_and_is_not_changed() {
    assert!(GAMES.iter().all(|game| example_saves().iter().any(|(own, _)| own == game)));
    for (game, file) in example_saves() {
        let (home, before) = (Home::new(), fs::read(&file).unwrap());
        let folder = format!("format-{}", read_json(&file)["format"]);
        assert!(file.parent().unwrap().ends_with(folder), "{file:?}");
        drop(home.play(&["open", file.to_str().unwrap()]));
        assert_eq!(fs::read(&file).unwrap(), before);
        assert!(holds(&state_of(&home.save_file()), &state_of(&file)), "{file:?}");
        assert_eq!(home.saves()[0]["game"], game);
        assert_eq!(read_json(&home.save_file())["format"], 2);
    }
}

#[test]
fn the_records_and_settings_of_every_format_open_whole() {
    for records in examples().iter().filter(|file| file.ends_with("records.json")) {
        let home = Home::new();
        for name in ["records.json", "settings.toml"] {
            fs::copy(records.with_file_name(name), home.path().join(name)).unwrap();
        }
        let before = home.records();
        let mut driver = Driver::start(home.path(), &["blocks", "--size", "8"]).unwrap();
        assert_shows(&driver, "블록");
        assert!(!driver.flush().screen().contains("settings.toml"));
        let after = home.records();
        assert_ne!(after["last_options"], before["last_options"], "the records were not written");
        assert_eq!(after["format"], 2);
        for part in ["results", "progress", "achievements"] {
            assert_eq!(after[part], before[part], "{records:?}");
        }
    }
}

#[test]
fn a_save_with_a_mistyped_format_is_listed_under_any_name() {
    let home = Home::new();
    let file = home.path().join("mine.json");
    for format in [json!("1"), json!(1.5), json!(-1), json!(null)] {
        fs::copy(example("chess"), &file).unwrap();
        edit(&file, |save| save["format"] = format);
        assert_eq!(home.saves()[0]["error"], "\"format\" must be a whole number from 1 up");
    }
}

#[test]
fn the_list_has_the_promised_shape() {
    let home = Home::new();
    let file = one_save(&home);
    let listed = home.saves();
    let updated = listed[0]["updated"].as_str().unwrap();
    assert!(updated.starts_with("2027-03-01T12:00:00") && updated.ends_with('Z'));
    assert_eq!(
        listed,
        [
            json!({"game": "blocks", "path": file, "moves": 1, "finished": false, "updated": updated})
        ]
    );
    home.play(&["blocks"]).keys("u");
    assert_eq!(home.moves(), [0]);
}

#[test]
fn resuming_restores_the_clock_the_hints_and_the_undo_history() {
    let home = Home::new();
    let mut driver = home.play(&["crossword", "--seed", "1"]);
    driver.keys("! ! Enter Enter Esc Ctrl-U Down").wait(65_000);
    let left = driver.screen();
    assert!(left.contains("1:05"));
    driver.keys("Esc").wait(60_000);
    drop(driver);

    let mut driver = home.play(&["crossword"]);
    assert_eq!(driver.screen(), left);
    driver.keys("Ctrl-R").flush();
    assert_eq!(home.moves(), [3]);
    assert_eq!(
        read_json(&home.save_file())["about"]["marks"],
        json!({"hints": 2, "undo": true, "autoplay": false})
    );
}

#[test]
fn a_damaged_save_is_named_left_alone_and_its_copy_is_offered() {
    type Harm = fn(&Path);
    let harms: [(Harm, &str); 3] = [
        (|file| fs::write(file, "").unwrap(), "empty"),
        (|file| fs::write(file, &fs::read(file).unwrap()[..150]).unwrap(), "cut short"),
        (
            |file| {
                edit(file, |save| {
                    let moves = &mut save["state"]["history"]["moves"];
                    *moves = json!([moves[0], moves[0]]);
                });
            },
            "move 2 is illegal",
        ),
    ];
    for (harm, cause) in harms {
        let home = Home::new();
        let file = one_save(&home);
        harm(&file);
        let damaged = fs::read(&file).unwrap();
        assert!(home.saves()[0]["error"].as_str().unwrap().contains(cause), "{:?}", home.saves());
        assert!(home.refusal(&["open", file.to_str().unwrap()]).contains(cause));

        let mut driver = open_menu_item(&home, "Saved games");
        assert_shows(driver.keys("Enter"), "[Use the last good copy]");
        assert_shows(driver.keys("Enter"), "Undo");
        drop(driver);
        assert_eq!(fs::read(&file).unwrap(), damaged);
        assert_eq!(home.saves().iter().filter(|save| save["moves"] == 1).count(), 1);
    }
}

#[test]
fn files_of_a_newer_format_are_left_alone() {
    let home = Home::new();
    let (save, records) = (one_save(&home), home.path().join("records.json"));
    let newer = r#"{"format": 99, "game": "blocks", "everything": "else"}"#;
    fs::write(&save, newer).unwrap();
    fs::write(&records, newer).unwrap();
    assert!(home.saves()[0]["error"].as_str().unwrap().contains("newer Madang"));
    lose_at_blocks(&mut home.play(&["blocks", "--mode", "classic"]));
    assert_eq!([save, records].map(|file| fs::read_to_string(file).unwrap()), [newer; 2]);
}

#[test]
fn damaged_records_are_kept_and_their_copy_goes_on_counting() {
    let home = Home::new();
    lose_at_blocks(&mut home.play(&["blocks", "--mode", "classic", "--seed", "1"]));
    let records = home.path().join("records.json");
    fs::write(&records, "{\"format\":1,\"resu").unwrap();
    lose_at_blocks(&mut home.play(&["blocks", "--mode", "classic", "--seed", "2"]));
    assert_eq!(fs::read_to_string(&records).unwrap(), "{\"format\":1,\"resu");

    let mut driver = open_menu_item(&home, "Saved games");
    assert_shows(&driver, "records.json: the file is cut short");
    driver.keys("Enter Enter").flush();
    assert_eq!(home.records()["results"].as_array().unwrap().len(), 2);
    assert_eq!(
        fs::read_to_string(home.path().join("records.json.damaged-1")).unwrap(),
        "{\"format\":1,\"resu"
    );
}

#[test]
fn other_files_do_no_harm_and_a_windows_editor_does_none_either() {
    let home = Home::new();
    let file = one_save(&home);
    let pretty = serde_json::to_string_pretty(&read_json(&file)).unwrap();
    fs::write(&file, format!("\u{feff}{}", pretty.replace('\n', "\r\n"))).unwrap();
    fs::write(home.path().join("notes.txt"), "hello").unwrap();
    fs::write(home.path().join("package.json"), r#"{"name": "x", "format": "esm"}"#).unwrap();
    fs::write(home.path().join("list.json"), "[1, 2]").unwrap();
    fs::write(home.path().join("._blocks.json"), [0, 5, 22, 7]).unwrap();
    fs::create_dir(home.path().join("folder.json")).unwrap();
    assert_eq!(home.moves(), [1]);
    assert_shows(&home.play(&["open", file.to_str().unwrap()]), "Undo");
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let home = Home::new();
    fs::File::create(home.path().join("huge.json")).unwrap().set_len(65_000_000).unwrap();
    assert_eq!(home.saves()[0]["error"], "the file is larger than the limit of 64 MB");
}

#[cfg(unix)]
#[test]
fn escape_codes_in_a_file_name_are_shown_as_text() {
    let home = Home::new();
    fs::write(home.path().join("a\x1b[31m\u{9b}.json"), "{").unwrap();
    assert!(home.stdout(&["saves"]).contains("a^[[31m<U+009B>.json"));
    assert!(home.stdout(&["saves", "--json"]).contains(r"a\u001b[31m\u009b.json"));
    assert_shows(&open_menu_item(&home, "Saved games"), "a^[[31m<U+009B>.json");
}

#[test]
fn the_saves_screen_resumes_replays_and_deletes_after_asking() {
    let home = Home::new();
    for game in GAMES {
        fs::copy(example(game), home.path().join(game).with_extension("json")).unwrap();
    }
    fs::write(home.path().join("blocks-torn.json"), "{\"format\":1,").unwrap();
    let mut driver = open_menu_item(&home, "Saved games");
    snapshot(&mut driver, "saves");
    assert_shows(driver.keys("Down r"), "replay");
    snapshot(driver.keys("Esc Del"), "saves_delete");
    driver.keys("Enter").flush();
    assert_eq!(home.saves().len(), 6);
    driver.keys("Del Right Enter").flush();
    assert_eq!(home.saves().len(), 5);
    assert_shows(driver.keys("Enter"), "Esc Pause");
}

fn edited_saves() -> impl Strategy<Value = String> {
    proptest::strategy::Union::new(GAMES.map(|game| {
        let save = read_json(&example(game));
        let retyped = mutation::text(&save.to_string(), "9 - , # B 99999 \"");
        prop_oneof![4 => mutation::json(save).prop_map(|save| save.to_string()), 1 => retyped]
    }))
}

proptest! {
    #![proptest_config(seeded_cases(1000))]

    #[test]
    fn an_edited_save_is_refused_or_plays_and_leaves_a_save_that_replays(text in edited_saves()) {
        let (home, elsewhere) = (Home::new(), Home::new());
        let file = elsewhere.path().join("edited.json");
        fs::write(&file, text).unwrap();
        match Driver::start(home.path(), &["open", file.to_str().unwrap()]) {
            Err(refusal) => prop_assert!(refusal.contains("edited.json: "), "{refusal}"),
            Ok(mut driver) => {
                driver.keys("Right Enter y Down Space z Backspace Tab u Esc").wait(150);
                prop_assert!(driver.keys("Esc Left i c").wait(100).is_running());
                drop(driver);
                prop_assert!(!home.moves().is_empty());
                let mut replay = home.play(&["replay", home.save_file().to_str().unwrap()]);
                prop_assert!(replay.wait(50).keys("End Left Home").is_running());
            }
        }
    }
}
