//! Sound through the binary, with a script in place of the system's player.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::support::Home;
use crate::support::pty::{BINARY, CTRL_C, ENTER, Pty, command, eventually};

/// The only program on the `PATH` is a `paplay` that does `action` with its file.
fn start(home: &Home, settings: &str, action: &str, variables: &[(&str, &str)]) -> Pty {
    let player = home.path().join("paplay");
    fs::write(&player, format!("#!/bin/sh\n{action}\n")).unwrap();
    fs::set_permissions(player, fs::Permissions::from_mode(0o755)).unwrap();
    fs::write(home.path().join("settings.toml"), settings).unwrap();
    let mut command = command(home, BINARY, &["blocks", "--seed", "1"]);
    command.env("PATH", home.path());
    variables.iter().for_each(|(name, value)| command.env(name, value));
    Pty::spawn(command).ready()
}

const NOTE_THE_FILE: &str = "echo \"$2\" >> \"$HOME/played\"";

#[test]
fn a_placed_piece_reaches_the_player_as_a_wav_file() {
    let home = Home::new();
    let mut pty = start(&home, "sound = true", NOTE_THE_FILE, &[]);
    pty.send(ENTER);
    let played = || fs::read_to_string(home.path().join("played")).unwrap_or_default();
    assert!(eventually(|| played().ends_with('\n')));
    let sound = fs::read(played().lines().next().unwrap()).unwrap();
    assert!(sound.starts_with(b"RIFF") && sound[44..].iter().any(|byte| *byte > 0));
}

#[test]
fn nothing_sounds_unless_asked_for_or_over_ssh() {
    for (settings, variables) in [("", &[][..]), ("sound = true", &[("SSH_CONNECTION", "1")])] {
        let home = Home::new();
        let mut pty = start(&home, settings, NOTE_THE_FILE, variables);
        pty.send(ENTER)
            .wait_until("the move is saved", |_| home.moves() == [1])
            .send(CTRL_C)
            .exit();
        assert!(!home.path().join(".cache").exists(), "{settings:?} made a sound");
    }
}

#[test]
fn without_a_device_play_goes_on_and_the_setting_says_why() {
    let home = Home::new();
    let mut pty = start(&home, "sound = true", "exit 1", &[]);
    pty.send(ENTER).wait_until("the move is saved", |_| home.moves() == [1]);
    pty.send("\x1b[27u").choose("Settings").select("Sound").wait_for("found nothing to play on");
}
