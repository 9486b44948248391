//! The terminal is never left broken, whatever happens to it or to the program.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use nix::sys::signal::Signal;

use crate::support::pty::{self, BINARY, CTRL_C, ENTER, FRAME_END, Pty, eventually};
use crate::support::{GAMES, Home};

#[test]
fn every_way_out_saves_and_restores_the_terminal() {
    let ways: [fn(&mut Pty) -> &mut Pty; 5] = [
        |pty| pty.send(CTRL_C),
        // Ctrl-C under a Korean input method, as kitty's protocol sends it.
        |pty| pty.send("\x1b[12618;5u"),
        |pty| pty.signal(Signal::SIGTERM),
        |pty| pty.signal(Signal::SIGHUP),
        |pty| pty.signal(Signal::SIGINT),
    ];
    for leave in ways {
        let home = Home::new();
        let mut pty = Pty::play(&home, &["blocks", "--seed", "1"]);
        pty.send(ENTER).wait_for("Undo");
        assert!(leave(&mut pty).exit().success());
        pty.assert_restored();
        assert_eq!(home.moves(), [1]);
    }
}

#[test]
fn closing_the_window_saves_and_exits_even_without_a_signal() {
    for gets_sighup in [true, false] {
        let home = Home::new();
        let pair = portable_pty::native_pty_system().openpty(pty::size(80, 24)).unwrap();
        let mut command = pty::command(&home, BINARY, &["blocks", "--seed", "1"]);
        command.set_controlling_tty(gets_sighup);
        let mut child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, mut writer) =
            (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
        let mut read_until = |text: &str| {
            let mut seen = Vec::new();
            while !seen.ends_with(text.as_bytes()) {
                seen.push(0);
                reader.read_exact(seen.last_chunk_mut::<1>().unwrap()).unwrap();
            }
        };
        read_until("Help");
        writer.write_all(b"\r\r").unwrap();
        read_until("Undo");
        read_until(FRAME_END);
        // The writer says goodbye with a line feed when dropped, which must not be one more move.
        writer.write_all(b"?").unwrap();
        read_until(FRAME_END);
        drop((reader, writer, pair));
        assert!(
            eventually(|| child.try_wait().unwrap().is_some()),
            "it spins on a closed terminal"
        );
        assert_eq!(home.moves(), [1]);
    }
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_back_even_under_a_wrapper_script() {
    for job in ["\"$0\" platformer", "sh -c '\"$0\" platformer; true' \"$0\""] {
        let home = Home::new();
        let shell = format!("{job}; echo prompt; read line; fg");
        let mut pty = Pty::spawn(pty::command(&home, "/bin/sh", &["-mc", &shell, BINARY])).ready();
        pty.send("\x1a").wait_for("prompt").assert_restored();
        pty.send(ENTER).wait_for("? Help");
        assert!(!pty.raw().contains("no shell"));
        assert!(pty.send(CTRL_C).exit().success());
        pty.assert_restored();
    }
}

#[test]
fn ctrl_z_without_a_shell_says_so_and_play_goes_on() {
    let home = Home::new();
    let mut pty = Pty::play(&home, &["blocks", "--seed", "1"]);
    pty.send("\x1a").wait_for("no shell to suspend to. Undo is u").send(ENTER);
    assert!(pty.send(CTRL_C).exit().success());
    pty.assert_restored();
    assert_eq!(home.moves(), [1]);
}

fn run_with_a_faulty_thread(cue: std::ffi::OsString) {
    std::thread::spawn(move || {
        eventually(|| std::path::Path::new(&cue).exists());
        panic!("a fault on another thread");
    });
    let status =
        madang::driver::run_in_terminal(["madang", "blocks", "--seed", "1"].map(Into::into));
    assert_eq!(status, std::process::ExitCode::FAILURE);
}

/// Starts itself in a terminal, to be the program with a thread that panics on cue.
#[test]
fn a_panic_on_any_thread_saves_and_restores_the_terminal() {
    if let Some(cue) = std::env::var_os("PANIC_WHEN_THIS_EXISTS") {
        return run_with_a_faulty_thread(cue);
    }
    let home = Home::new();
    let (suite, cue) = (std::env::current_exe().unwrap(), home.path().join("cue"));
    let arguments = ["a_panic_on_any_thread", "--nocapture"];
    let mut command = pty::command(&home, suite.to_str().unwrap(), &arguments);
    command.env("PANIC_WHEN_THIS_EXISTS", &cue);
    let mut pty = Pty::spawn(command).ready();
    pty.send(ENTER).wait_for("Undo");
    std::fs::write(cue, "").unwrap();
    assert!(pty.exit().success(), "{}", pty.screen());
    pty.wait_for("a fault on another thread").assert_restored();
    assert_eq!(home.moves(), [1]);
}

#[test]
fn a_refusal_never_takes_the_terminal() {
    let home = Home::new();
    let mut pty = Pty::spawn(pty::command(&home, BINARY, &["open", "no-such\x1b[2Jfile"]));
    assert!(!pty.exit().success());
    pty.wait_for("no-such^[[2Jfile: there is no such file").assert_restored();
    assert!(!pty.raw().contains('\x1b'));
}

#[test]
fn without_a_terminal_or_with_a_dumb_one_it_says_so() {
    let home = Home::new();
    let output = home.run(&["blocks"]);
    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(String::from_utf8_lossy(&output.stderr).contains("needs a terminal"));

    let mut command = pty::command(&home, BINARY, &[]);
    command.env("TERM", "dumb");
    assert!(!Pty::spawn(command).wait_for("dumb").exit().success());
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let home = Home::new();
    let endless: [&[&str]; 4] = [
        &["crossword", "words"],
        &["crossword", "generate", "--count", "10000"],
        &["bloodweb", "generate", "--count", "10000"],
        &["blocks", "autoplay", "--games", "10000", "--max-pieces", "3", "--json"],
    ];
    let short: [&[&str]; 5] = [
        &["saves", "--json"],
        &["man"],
        &["completions", "zsh"],
        &["chess", "perft", "3"],
        &["--help"],
    ];
    for arguments in endless.into_iter().chain(short) {
        let (reader, writer) = std::io::pipe().unwrap();
        let reader = endless.contains(&arguments).then_some(reader);
        let child = home.command(arguments).stdout(writer).stderr(Stdio::piped()).spawn().unwrap();
        if let Some(reader) = reader {
            BufReader::new(reader).read_line(&mut String::new()).unwrap();
        }
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments:?}: {output:?}");
    }
}

#[test]
fn any_window_size_is_safe_and_a_small_one_says_what_it_needs() {
    for game in GAMES {
        let home = Home::new();
        let mut pty = Pty::play(&home, &[game]);
        for (columns, rows) in [(1, 1), (500, 200), (10, 11), (2, 200), (500, 1), (79, 24)] {
            pty.resize(columns, rows).send(pty::RIGHT);
        }
        pty.wait_for("80x24 needed").resize(80, 24).wait_for("? Help");
        assert!(pty.send(CTRL_C).exit().success());
    }
}

#[test]
fn a_pasted_megabyte_plays_no_move() {
    let text = "hello world\r".repeat(90_000);
    for paste in [format!("\x1b[200~{text}\x1b[201~"), text] {
        let home = Home::new();
        let mut pty = Pty::play(&home, &["blocks"]);
        pty.send(&paste).wait_for("too long");
        assert!(pty.send(CTRL_C).exit().success());
        assert_eq!(home.moves(), [0]);
    }
}

#[test]
fn key_releases_are_asked_for_in_the_platformer_only_and_ignored_elsewhere() {
    let home = Home::new();
    let mut pty = Pty::play(&home, &["blocks"]);
    // A press and a release of Enter, as Windows sends them for every key.
    pty.send("\x1b[13;1:1u\x1b[13;1:3u").wait_for("Undo").send(CTRL_C).exit();
    assert_eq!(home.moves(), [1]);
    assert!(!pty.raw().contains("\x1b[>"));

    // This terminal never answers, and nothing is asked of it.
    let mut pty = Pty::play(&home, &["platformer"]);
    assert!(pty.raw().contains("\x1b[>15u") && !pty.raw().contains("\x1b[?u"));
    pty.send("\x1b").wait_for("Restart");
    assert!(pty.raw().contains("\x1b[<1u"));
}

#[test]
fn colours_follow_the_environment() {
    let raw = |name: &str, value: &str| {
        let home = Home::new();
        let mut command = pty::command(&home, BINARY, &[]);
        command.env(name, value);
        Pty::spawn(command).ready().raw()
    };
    assert!(raw("COLORTERM", "truecolor").contains("48;2;"));
    let indexed = raw("TERM_PROGRAM", "Apple_Terminal");
    assert!(indexed.contains("48;5;") && !indexed.contains("8;2;"));
    let plain = raw("NO_COLOR", "1");
    assert!(plain.contains("\x1b[7m") && !plain.contains("8;5;") && !plain.contains("8;2;"));
}

#[test]
fn the_real_cursor_waits_on_the_crossword_for_an_input_method() {
    let home = Home::new();
    let caret = home.play(&["crossword", "--seed", "1"]).caret().unwrap();
    let mut pty = Pty::play(&home, &["crossword"]);
    pty.wait_until("the cursor is on the cell", |pty| {
        pty.look(|screen| !screen.hide_cursor() && screen.cursor_position() == (caret.y, caret.x))
    });
}

#[test]
fn the_idle_menu_sets_no_alarm_and_an_unchanged_frame_sends_nothing() {
    let home = Home::new();
    assert_eq!(home.play(&[]).wait(10_000).idle_for(), None);

    std::fs::write(home.path().join("settings.toml"), "reduced-motion = true").unwrap();
    let mut pty = Pty::play(&home, &[]);
    let before = pty.wait_for("every day").frames();
    // A key that does nothing, and then one that draws a frame.
    pty.send("9").send("?").wait_until("help is up", |pty| !pty.screen().contains("? Help"));
    assert_eq!(pty.frames(), before + 1);
}
