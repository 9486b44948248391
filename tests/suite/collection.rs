//! What the five games share: the menu, help, pause, results, dailies, records and replays.

use std::fs;

use madang::driver::{Driver, Gesture, Input, Key};
use ratatui::layout::Position;
use serde_json::json;

use crate::support::screens::{check, snapshot};
use crate::support::{
    GAMES, Home, assert_shows, example, lose_at_blocks, open_menu_item, read_json, select, state_of,
};

const CLASSIC: [&str; 5] = ["blocks", "--mode", "classic", "--seed", "1"];

fn result_count(home: &Home) -> usize {
    home.records()["results"].as_array().unwrap().len()
}

#[test]
fn continue_is_on_top_and_leads_to_the_game_played_last() {
    let home = Home::new();
    for game in GAMES {
        drop(home.play(&["open", example(game).to_str().unwrap()]));
    }
    let title = home.play(&["bloodweb"]).screen().lines().next().unwrap().to_owned();
    let mut driver = home.play(&[]);
    snapshot(&mut driver, "menu_continue");
    for _ in GAMES {
        check(driver.keys("Down"));
    }
    assert_shows(select(&mut driver, "Continue").keys("Enter"), &title);
}

#[test]
fn the_first_visit_says_how_to_play_once() {
    for game in GAMES {
        let home = Home::new();
        let mut driver = Driver::start(home.path(), &[game, "--seed", "1"]).unwrap();
        assert_shows(&driver, "How to play");
        snapshot(&mut driver, &format!("intro_{game}"));
        driver.keys("Enter");
        drop(driver);
        assert_eq!(home.moves(), [0]);
        assert!(
            !Driver::start(home.path(), &[game, "--new"]).unwrap().screen().contains("How to play")
        );
    }
}

/// The actions that a game of chess has keys for, but leaves to the analysis board's help.
const STUDY_ONLY: [&str; 8] = [
    "Analysis menu",
    "Write a comment",
    "Mark the move",
    "Promote the variation",
    "Engine lines on or off",
    "Set up a position",
    "Scroll a comment up",
    "Scroll a comment down",
];

#[test]
fn help_lists_every_action_with_its_key() {
    let home = Home::new();
    let of_games = GAMES.map(|game| home.play(&[game, "--seed", "1"]));
    let of_shell = ["Saved games", "Records", "Settings"].map(|item| open_menu_item(&home, item));
    for mut driver in of_games.into_iter().chain(of_shell).chain([home.play(&[])]) {
        let actions = driver.actions();
        check(driver.keys("?"));
        let help = driver.resize(100, 60).screen();
        for (label, keys) in actions {
            let label = match &*label {
                _ if !help.contains("enemy king") => label,
                of_study if STUDY_ONLY.contains(&of_study) => {
                    assert!(!help.contains(of_study), "{help}");
                    continue;
                }
                "Export PGN" => "With Shift: export PGN".to_owned(),
                "Resign, or show the solution" => "Resign".to_owned(),
                "Copy FEN or PGN" => "Copy the position as FEN".to_owned(),
                _ => label,
            };
            // In a crossword, letters may spell a syllable instead.
            let may_be_text = |key: &&Key| {
                help.contains("Word book") && matches!(key, Key::Char(c) if c.is_alphabetic())
            };
            let Some(key) = keys.iter().find(|key| !may_be_text(key)) else { continue };
            let key = key.label(false);
            assert!(
                help.lines().any(|line| line.contains(&label) && line.contains(&key)),
                "{key} {label}:\n{help}"
            );
        }
    }
    snapshot(home.play(&["blocks"]).keys("?"), "help");
}

#[test]
fn every_game_has_a_pause_menu_a_form_and_a_restart() {
    for game in GAMES {
        let home = Home::new();
        let mut driver = home.play(&["open", example(game).to_str().unwrap()]);
        driver.keys("Esc");
        if !driver.screen().contains("Restart") {
            driver.keys("Esc");
        }
        check(&mut driver);
        select(&mut driver, "Restart").keys("Enter");
        if driver.screen().contains("Start this game over?") {
            check(&mut driver);
            driver.keys("Right Enter");
        }
        driver.flush();
        assert_eq!(home.moves(), [0], "{game}");
        snapshot(select(driver.keys("Esc"), "New game").keys("Enter"), &format!("new_{game}"));
        for _ in 0..40 {
            check(driver.keys("Right Down"));
        }
    }
    snapshot(Home::new().play(&CLASSIC).keys("Esc"), "pause");
}

#[test]
fn the_next_game_has_the_last_used_options_but_a_seed_ignores_them() {
    let (home, fresh) = (Home::new(), Home::new());
    drop(home.play(&["blocks", "--mode", "classic"]));
    assert_shows(&home.play(&["blocks", "--new"]), "Classic");
    assert_eq!(
        home.play(&["blocks", "--seed", "4"]).screen(),
        fresh.play(&["blocks", "--seed", "4"]).screen()
    );
}

#[test]
fn a_flag_beats_a_last_used_option_that_would_undo_it() {
    let home = Home::new();
    drop(home.play(&["chess", "--level", "5"]));
    drop(home.play(&["chess", "--mode", "mate-in-2"]));
    assert_shows(&home.play(&["chess", "--chess960"]), "Chess960 · Level 5");
    assert!(!home.play(&["chess", "--fen", "4k3/8/8/8/8/8/8/4K2R w K"]).screen().contains("960"));
    assert!(home.refusal(&["chess", "--mode", "mate-in-2", "--chess960"]).contains("--chess960"));
}

#[test]
fn the_keys_of_the_result_panels_choices_work_on_it() {
    let home = Home::new();
    let mut driver = home.play(&CLASSIC);
    assert_shows(lose_at_blocks(&mut driver), "No. 1 in your top ten");
    assert_shows(driver.keys("u"), "Esc Pause");
}

#[test]
fn the_result_shows_the_command_that_deals_the_same_game() {
    let home = Home::new();
    let mut driver = home.play(&["blocks", "--mode", "classic", "--size", "8"]);
    let dealt = driver.screen();
    snapshot(lose_at_blocks(&mut driver), "result");
    driver.keys("y");
    let copied = driver.take_clipboard().unwrap();
    assert!(copied.starts_with("Madang Block puzzle: "), "{copied}");
    let screen = driver.keys("Left Left Enter").screen();
    assert!(screen.contains(&copied), "{screen}");
    let command =
        screen.split("To play the same: madang ").nth(1).unwrap().split('│').next().unwrap();
    assert_eq!(Home::new().play(&command.split_whitespace().collect::<Vec<_>>()).screen(), dealt);
}

#[test]
fn a_result_is_counted_once_through_undo_reopening_and_a_crash() {
    let home = Home::new();
    let mut driver = home.play(&CLASSIC);
    lose_at_blocks(&mut driver);
    assert_eq!(home.saves()[0]["finished"], true);
    driver.keys("Esc u").flush();
    assert_eq!(home.saves()[0]["finished"], false);
    driver.keys("y").wait(1000);
    drop(driver);
    let file = home.save_file();
    drop(home.play(&["open", file.to_str().unwrap()]));
    assert_eq!((result_count(&home), home.saves().len()), (1, 1));
    assert_eq!(home.records()["results"][0]["marks"]["undo"], false);

    // As a kill would leave things: the save is finished, and nothing else has been written.
    for had_been_counted in [true, false] {
        fs::rename(&file, home.path().join(file.file_name().unwrap())).unwrap();
        if !had_been_counted {
            fs::remove_file(home.path().join("records.json")).unwrap();
        }
        assert!(!home.play(&[]).screen().contains("Continue"));
        assert!(result_count(&home) == 1 && file.exists());
    }
}

#[test]
fn help_is_marked_in_the_result_and_in_the_records() {
    let home = Home::new();
    lose_at_blocks(&mut home.play(&["blocks", "--mode", "classic", "--seed", "2"]));
    assert_shows(lose_at_blocks(home.play(&CLASSIC).keys("i Enter u")), "with 1 hint, undo");
    let mut driver = open_menu_item(&home, "Records");
    check(&mut driver);
    snapshot(driver.keys("Right"), "records");
    assert_shows(&driver, "?<");
    snapshot(driver.keys("Left Left"), "achievements");
    check(driver.resize(80, 60));
}

#[test]
fn an_achievement_is_announced_once_without_taking_a_key() {
    let home = Home::new();
    assert_shows(lose_at_blocks(&mut home.play(&CLASSIC)), "Achievement: Into the yard");
    assert!(!lose_at_blocks(&mut home.play(&CLASSIC)).screen().contains("Into the yard"));
}

#[test]
fn a_counted_achievement_shows_how_near_it_is_until_it_is_earned() {
    let home = Home::new();
    let mut records = read_json(&example("records"));
    let row_under = |records: &serde_json::Value, title: &str| {
        fs::write(home.path().join("records.json"), records.to_string()).unwrap();
        let screen = open_menu_item(&home, "Records").keys("Left").resize(80, 100).screen();
        screen.lines().skip_while(|row| !row.contains(title)).nth(1).unwrap().to_owned()
    };
    let levels = (1..=7).map(|level| (level.to_string(), json!({"stars": 1, "pieces": 9})));
    records["progress"]["blocks"] = json!({"levels": serde_json::Map::from_iter(levels)});
    assert!(row_under(&records, "Ten patches").ends_with("━━━━━━━━━━━━━━────── 7 of 10"));
    records["achievements"]["blocks.ten-levels"] = json!("2027-03-01");
    assert!(!row_under(&records, "★ Ten patches").contains(" of 10"));
}

#[test]
fn a_daily_is_the_same_for_everyone_and_resumes() {
    for game in GAMES {
        let (home, other) = (Home::new(), Home::new());
        drop(home.play(&[game, "--daily"]));
        drop(other.play(&[game, "--new"]));
        drop(other.play(&[game, "--daily"]));
        drop(other.play(&[game, "--daily"]));
        let today =
            |home: &Home| state_of(&home.path().join(format!("{game}-daily-2027-03-01.json")));
        assert_eq!(today(&home), today(&other), "{game}");
        assert_eq!(other.saves().len(), 2);
        drop(Driver::start_on("2027-03-02", home.path(), &[game, "--daily"]).unwrap());
        assert_ne!(state_of(&home.save_file()), today(&home), "{game}");
    }
}

#[test]
fn dailies_on_days_in_a_row_make_a_streak() {
    let home = Home::new();
    let on = |date, arguments: &[&str]| Driver::start_on(date, home.path(), arguments).unwrap();
    for date in ["2027-02-26", "2027-02-28", "2027-03-01"] {
        lose_at_blocks(&mut on(date, &["blocks", "--daily"]));
    }
    assert_shows(&on("2027-03-01", &["blocks", "--daily"]), "Daily streak 2");
    assert_shows(&on("2027-03-02", &[]), "Streak: 2 days");
    assert!(!on("2027-03-03", &[]).screen().contains("Streak"));
}

#[test]
fn any_save_replays_with_pause_step_and_speed() {
    for game in GAMES {
        let home = Home::new();
        let mut driver = home.play(&["replay", example(game).to_str().unwrap()]);
        assert_shows(&driver, " 0/");
        let start = driver.keys("Enter").screen();
        assert_eq!(driver.wait(5000).screen(), start);
        assert_shows(driver.keys("Right Right Left"), " 1/");
        let end = driver.keys("End Up").screen();
        snapshot(&mut driver, &format!("replay_{game}"));
        assert_eq!(driver.keys("Enter").wait(60_000).screen(), end, "{game}");
        assert!(end.contains("2x") && driver.idle_for().is_none() && home.saves().is_empty());
    }
}

#[test]
fn the_mouse_works_the_menu_the_footer_and_the_popups() {
    let home = Home::new();
    let mut driver = home.play(&[]);
    assert_shows(driver.click("row", 1).click("button", 1), "Start");
    assert_shows(driver.click("row", 0), "How to play");
    let pause = driver.actions().len() - 2;
    assert_shows(driver.keys("Enter").click("footer", pause), "Paused");
    assert!(!driver.click("row", 0).screen().contains("Paused"));
}

#[test]
fn every_small_window_and_its_last_cell_are_safe() {
    for game in GAMES {
        let home = Home::new();
        let mut driver = home.play(&[game, "--seed", "1"]);
        let small = (1..=82)
            .step_by(3)
            .flat_map(|columns| [1, 2, 11, 23, 24, 25].map(|rows| (columns, rows)));
        for (columns, rows) in small.chain([(500, 200), (80, 200), (500, 24)]) {
            driver
                .resize(columns, rows)
                .input(Input::Mouse(Gesture::RightPress, Position::new(columns - 1, rows - 1)));
        }
        assert_shows(driver.resize(60, 20), "Window too small: 80x24 needed, 60x20 now");
    }
}

#[test]
fn the_clock_stands_while_the_window_is_out_of_focus() {
    let home = Home::new();
    let mut driver = home.play(&["crossword"]);
    driver.wait(3500).input(Input::Focus(false));
    assert_eq!(driver.idle_for(), None);
    assert_shows(driver.wait(60_000).input(Input::Focus(true)), "0:03");
    assert_eq!(driver.idle_for(), Some(std::time::Duration::from_millis(500)));
}

#[test]
fn a_flag_that_would_be_ignored_is_refused() {
    let output = Home::new().run(&["blocks", "--seed", "1", "autoplay"]);
    assert!(
        !output.status.success()
            && String::from_utf8_lossy(&output.stderr).contains("--seed is for playing")
    );
}

#[test]
fn help_has_examples_and_completions_and_a_man_page_name_every_game() {
    let home = Home::new();
    for game in GAMES {
        assert!(home.stdout(&[game, "--help"]).contains(&format!("Examples:\n  madang {game}")));
        assert!(
            home.stdout(&["man"]).contains(game)
                && home.stdout(&["completions", "fish"]).contains(game)
        );
    }
}
