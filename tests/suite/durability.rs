//! Nothing is ever lost: the real binary under kills, a full disk and a second copy.

use std::fs;
use std::time::Duration;

use nix::sys::signal::Signal;

use crate::support::pty::{self, BINARY, CTRL_C, ENTER, Pty, RIGHT, eventually};
use crate::support::{GAMES, Home, state_of};

#[test]
fn each_game_resumes_after_a_kill_as_it_was() {
    let games: [(&[&str], &str); 5] = [
        (&["crossword", "--seed", "1"], "\r\r"),
        (&["blocks", "--seed", "1"], ENTER),
        (&["chess", "--seed", "1", "--mode", "two-player"], "/e4\r"),
        (&["bloodweb", "--seed", "1"], ENTER),
        (&["platformer"], RIGHT),
    ];
    assert_eq!(games.map(|(arguments, _)| arguments[0]), GAMES);
    for (arguments, keys) in games {
        let home = Home::new();
        let mut pty = Pty::play(&home, arguments);
        pty.send(keys)
            .wait_until("the move is saved", |_| home.moves().iter().any(|moves| *moves > 0));
        pty.signal(Signal::SIGKILL).exit();
        // A run that was latched is let go, so that the hen waits for the player.
        let saved = || {
            let mut state = state_of(&home.save_file());
            state.as_object_mut().unwrap().remove("pad");
            (home.moves(), state)
        };
        let before = saved();

        let mut pty = Pty::play(&home, &arguments[..1]);
        assert!(pty.send(CTRL_C).exit().success());
        assert_eq!(saved(), before, "{arguments:?}");
    }
}

#[test]
fn on_a_full_disk_play_goes_on_and_the_old_save_stays_whole() {
    let home = Home::new();
    home.play(&["blocks"]).keys("Enter");
    let old = fs::read(home.save_file()).unwrap();

    let no_room =
        pty::command(&home, "/bin/sh", &["-c", "ulimit -f 0; exec \"$0\" blocks", BINARY]);
    let mut pty = Pty::spawn(no_room).ready();
    pty.wait_for("Not saved");
    let board = pty.screen();
    pty.send(ENTER).wait_until("the move shows", |pty| pty.screen() != board);
    assert!(!pty.send(CTRL_C).exit().success());
    let name = home.save_file().file_name().unwrap().to_str().unwrap().to_owned();
    pty.wait_until("it says what was not saved", |pty| {
        pty.raw().contains("not saved: ") && pty.raw().contains(&name)
    });
    assert_eq!(fs::read(home.save_file()).unwrap(), old);
}

#[test]
fn saving_is_tried_again_until_the_folder_can_be_written() {
    let home = Home::new();
    let folder = home.path().join("saves");
    fs::write(&folder, "in the way").unwrap();
    let arguments = |command| ["--save-dir", folder.to_str().unwrap(), command];
    let mut pty = Pty::play(&home, &arguments("blocks"));
    pty.send(ENTER).wait_for("Undo").wait_for("Not saved");
    fs::remove_file(&folder).unwrap();
    pty.wait_until("the warning goes", |pty| !pty.screen().contains("Not saved"));
    pty.signal(Signal::SIGKILL).exit();
    assert!(home.stdout(&[&arguments("saves")[..], &["--json"]].concat()).contains("\"moves\":1,"));
}

#[test]
fn a_game_that_is_open_in_one_copy_is_refused_by_another() {
    let home = Home::new();
    let mut first = Pty::play(&home, &["blocks"]);
    first.send(ENTER).wait_until("it is saved", |_| home.moves() == [1]);
    let mut second = Pty::spawn(pty::command(&home, BINARY, &["blocks"]));
    assert!(!second.wait_for("open in another copy").exit().success());

    first.signal(Signal::SIGKILL).exit();
    Pty::play(&home, &["blocks"]).wait_for("Undo");
}

#[test]
fn two_copies_keep_each_others_results() {
    let home = Home::new();
    let mut copies = ["1", "2"].map(|seed| Pty::play(&home, &["bloodweb", "--seed", seed]));
    for pty in &mut copies {
        pty.wait_until("it runs", |pty| pty.screen().contains("Bloodweb"));
    }
    assert!(eventually(|| {
        let mut playing = copies.iter_mut().filter(|pty| {
            !pty.screen().contains("Esc Result") && !pty.screen().contains("Copy result")
        });
        std::thread::sleep(Duration::from_millis(100));
        playing.by_ref().map(|pty| pty.send("i").send(ENTER)).count() == 0
    }));
    for pty in &mut copies {
        assert!(pty.send(CTRL_C).exit().success());
    }
    assert_eq!(home.records()["results"].as_array().unwrap().len(), 2);
}

#[test]
fn the_last_moves_of_a_long_game_outlast_a_kill_without_rewriting_it() {
    let home = Home::new();
    home.play(&["blocks", "--seed", "1"]).keys("Enter");
    let file = home.save_file();
    // A save so long that it would not be written whole again for twenty seconds.
    let mut save = crate::support::read_json(&file);
    save["about"]["origin"]["chosen"]["padding"] = "x".repeat(4_000_000).into();
    fs::write(&file, save.to_string()).unwrap();

    let mut pty = Pty::play(&home, &["blocks"]);
    pty.wait_until("it is rewritten", |_| fs::read(&file).unwrap().starts_with(b"{\"format"));
    let whole = fs::read(&file).unwrap();
    pty.send(ENTER).wait_until("the move is saved", |_| home.moves() == [2]);
    pty.signal(Signal::SIGKILL).exit();
    assert!(fs::read(&file).unwrap() == whole);

    assert!(Pty::play(&home, &["blocks"]).send(CTRL_C).exit().success());
    assert_eq!(state_of(&file)["history"]["played"], 2);
    assert_eq!(fs::read_dir(home.path().join("backup")).unwrap().count(), 2, "the patch stays");
}
