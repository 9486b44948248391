//! Slow, stalled and unusual terminals, and what shells and input methods send.

use std::fs;

use madang::driver::{Driver, Stroke};
use nix::sys::signal::Signal;

use crate::support::pty::{self, BINARY, CTRL_C, ENTER, Pty};
use crate::support::{Home, example, state_of};

const BLOCKS: &[&str] = &["blocks", "--seed", "1"];
const RECEIPT: &str = "\x1b[?62c";

fn start_with(home: &Home, variables: &[(&str, &str)]) -> Pty {
    let mut command = pty::command(home, BINARY, &[]);
    variables.iter().for_each(|(name, value)| command.env(name, value));
    Pty::spawn(command).ready()
}

fn in_shell(home: &Home, line: &str) -> Pty {
    Pty::spawn(pty::command(home, "/bin/sh", &["-c", line, BINARY]))
}

#[test]
fn a_key_sent_byte_by_byte_is_one_key_and_esc_alone_still_acts() {
    let (whole, split) = (Home::new(), Home::new());
    whole.play(BLOCKS).keys("Down Enter");
    let mut pty = Pty::play(&split, BLOCKS);
    pty.send("\x1b").send("[").send("B").send(ENTER).send("\x1b").wait_for("Restart");
    assert!(pty.send(CTRL_C).exit().success());
    assert_eq!(state_of(&split.save_file()), state_of(&whole.save_file()));
}

#[test]
fn a_sequence_that_never_ends_does_not_swallow_the_keyboard() {
    let home = Home::new();
    let mut pty = Pty::play(&home, BLOCKS);
    pty.send("\x1b]");
    assert!(pty::eventually(|| {
        std::thread::sleep(std::time::Duration::from_millis(400));
        pty.send(ENTER).screen().contains("Undo")
    }));
}

#[test]
fn a_signal_saves_and_ends_the_program_on_a_stalled_terminal() {
    for signal in [Signal::SIGTERM, Signal::SIGHUP] {
        let home = Home::new();
        let mut pty = Pty::play(&home, BLOCKS);
        for moves in 1..=2 {
            pty.stall(true).send(ENTER).wait_until("it is saved", |_| home.moves() == [moves]);
        }
        assert!(pty.signal(signal).exit().success());
        assert_eq!(home.moves(), [2]);
    }
}

/// Twelve moves and undos, each in a frame of its own if there is room for one.
fn fidget(pty: &mut Pty, home: &Home) {
    for (key, moves) in [(ENTER, 1), ("u", 0)].repeat(6) {
        pty.send(key).wait_until("it is saved", |_| home.moves() == [moves]);
    }
}

#[test]
fn frames_are_dropped_while_the_terminal_takes_none() {
    let home = Home::new();
    fs::write(home.path().join("settings.toml"), "reduced-motion = true").unwrap();
    let mut pty = Pty::play(&home, BLOCKS);
    fidget(pty.stall(true), &home);
    let before = pty.frames();
    pty.stall(false).send("\x1b").wait_for("Restart");
    // The one that was stuck, the latest, and the menu.
    assert!(pty.frames() <= before + 3, "{} frames", pty.frames() - before);
}

#[test]
fn only_a_terminal_that_gives_receipts_is_asked_for_more() {
    for answers in [false, true] {
        let home = Home::new();
        let mut pty = Pty::play(&home, BLOCKS);
        pty.send(if answers { RECEIPT } else { "" }).send(ENTER).wait_for("Undo");
        pty.resize(400, 200).resize(80, 24).wait_for("Undo");
        assert_eq!(pty.raw().matches("\x1b[c").count() > 1, answers);
    }
}

#[test]
fn a_white_terminal_gets_the_light_theme_unless_the_player_chose() {
    let is_light = |pty: &Pty| {
        let corner = pty.look(|screen| screen.cell(0, 0).unwrap().bgcolor());
        matches!(corner, vt100::Color::Rgb(_, 200.., _))
    };
    for (settings, turns_light) in [("", true), ("theme = 'dark'", false)] {
        let home = Home::new();
        fs::write(home.path().join("settings.toml"), settings).unwrap();
        let mut pty = start_with(&home, &[("COLORTERM", "truecolor")]);
        assert!(pty.raw().contains("\x1b]11;?") && !is_light(&pty));
        pty.send("\x1b]11;rgb:ffff/ffff/ffff\x07").send("n").wait_for("Esc");
        assert_eq!(is_light(&pty), turns_light);
    }
}

#[test]
fn a_terminal_with_wide_symbols_gets_ascii() {
    for (column, is_ascii) in [(2, false), (3, true)] {
        let home = Home::new();
        let mut pty = Pty::play(&home, BLOCKS);
        assert!(pty.raw().contains("─\x1b[6n"));
        pty.send(&format!("\x1b[1;{column}R")).send(ENTER).wait_for("Undo");
        assert_eq!(pty.screen().is_ascii(), is_ascii);
    }
}

#[test]
fn gnu_screen_gets_no_true_colour() {
    let raw = start_with(&Home::new(), &[("COLORTERM", "truecolor"), ("STY", "1.pts-0")]).raw();
    assert!(raw.contains("48;5;") && !raw.contains("48;2;"));
}

#[test]
fn a_window_without_a_size_has_that_of_the_variables_or_the_usual_one() {
    let home = Home::new();
    let mut command = pty::command(&home, BINARY, &[]);
    Pty::spawn_reporting(command.clone(), 0, 0).ready();
    command.env("COLUMNS", "70");
    Pty::spawn_reporting(command, 0, 0).wait_for("70x24 now");
}

#[test]
fn decomposed_hangul_is_typed_as_syllables() {
    let home = Home::new();
    let mut pty = Pty::play(&home, &["chess", "--mode", "two-player"]);
    pty.send("/").send("\u{1112}\u{1161}\u{11ab}\u{1100}\u{1173}\u{11af}").wait_for("한글");
}

#[test]
fn a_letter_joined_from_two_keys_is_both_shortcuts() {
    let after = |keys| Home::new().play(BLOCKS).keys(keys).wait(1000).screen();
    assert_ne!(after("Down"), after(""));
    assert_eq!(after("ㄵ ㄴ ㅚ"), after("s w s h l"));
    assert_eq!(after("ㅝ"), after("Down"));
}

#[test]
fn a_press_of_a_key_that_is_down_is_a_repeat() {
    let after = |again: Stroke| {
        let home = Home::new();
        let mut driver: Driver = home.play(&["platformer", "--classic", "1"]);
        driver.stroke("Left", Stroke::Release).stroke("c", Stroke::Press);
        for _ in 0..5 {
            driver.wait(30).stroke("c", again);
        }
        drop(driver);
        state_of(&home.save_file())
    };
    assert_eq!(after(Stroke::Press), after(Stroke::Repeat));
}

#[test]
fn pipes_and_standard_input_open_like_files() {
    let home = Home::new();
    let games = "[White \"Ahn\"]\n\n1. e4 *\n\n[White \"Baek\"]\n\n1. d4 *\n";
    fs::write(home.path().join("games"), games).unwrap();
    for line in ["cat ~/games | \"$0\" open -", "cat ~/games | \"$0\" open /dev/fd/3 3<&0 <&1"] {
        let mut pty = in_shell(&home, line);
        pty.wait_for("Baek").send(ENTER).wait_for("Analysis");
        assert!(pty.send(CTRL_C).exit().success());
    }
    in_shell(&home, "cat ~/games | \"$0\" chess pgn - | grep -c White").wait_for("2");
    in_shell(&home, "echo words | \"$0\" open -").wait_for("madang: -: it is no");
    let replay = format!("cat '{}' | \"$0\" replay -", example("blocks").display());
    in_shell(&home, &replay).wait_for("replay");
}

#[test]
fn a_usage_error_shows_escape_codes_as_text() {
    let home = Home::new();
    for arguments in [&["saves", "\x1b]0;x\x07"][..], &["--theme=\x1b]0;x\x07"]] {
        let mut pty = Pty::spawn(pty::command(&home, BINARY, arguments));
        assert_eq!(pty.wait_for("^[]0;x^G").exit().exit_code(), 2);
        assert!(!pty.raw().contains(['\x1b', '\x07']));
    }
}

#[test]
fn an_empty_save_directory_variable_counts_as_unset() {
    let home = Home::new();
    let mut command = pty::command(&home, BINARY, &["saves"]);
    command.env("MADANG_SAVE_DIR", "");
    assert!(Pty::spawn(command).wait_for("no saves in").exit().success());
}
