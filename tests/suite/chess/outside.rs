//! Outside engines, played by small scripts that misbehave.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use madang::internals::cancel::Cancel;
use madang::internals::chess::rules::{Position, Trail};
use madang::internals::chess::uci::{Outside, Program, Reply};

use super::{SCHOLARS_MATE, type_moves};
use crate::support::{Home, assert_shows};

/// An engine that does `on_go` when it is asked for a move.
fn engine(home: &Home, on_go: &str) -> PathBuf {
    engine_with(home, "name Skill Level type spin min 0 max 20", on_go)
}

fn engine_with(home: &Home, option: &str, on_go: &str) -> PathBuf {
    let file = home.path().join("engine");
    let script = format!(
        "#!/bin/sh\nwhile read word rest; do case $word in\n\
         uci) echo id name Mock 1.0; echo option {option}; echo uciok;;\n\
         isready) echo readyok;; go) {on_go};;\nesac; done\n"
    );
    // Written by another process: a file that a forked test still holds open could not be run.
    let mut writer = std::process::Command::new("sh");
    writer.args(["-c", "printf %s \"$0\" > \"$1\"", &script]).arg(&file).status().unwrap();
    std::fs::set_permissions(&file, PermissionsExt::from_mode(0o755)).unwrap();
    file
}

fn choose(home: &Home, setting: &str, program: &Path) {
    std::fs::write(
        home.path().join("settings.toml"),
        format!("[chess]\n{setting} = {program:?}\n"),
    )
    .unwrap();
}

#[test]
fn an_outside_engine_plays() {
    let home = Home::new();
    choose(&home, "opponent", &engine(&home, "echo bestmove h7h5"));
    let mut driver = home.play(&["chess"]);
    assert_shows(type_moves(&mut driver, "e4"), "▸h5");
    assert_shows(&driver, "Mock 1.0");
}

#[test]
fn an_engine_that_cannot_play_as_weakly_as_asked_says_so() {
    for (option, warning) in [
        ("name UCI_Elo type spin min 1350 max 2850", "Mock 1.0 plays no lower than Elo 1350"),
        ("name Ponder type check", "Mock 1.0 has no weaker setting"),
    ] {
        let home = Home::new();
        choose(&home, "opponent", &engine_with(&home, option, "echo bestmove h7h5"));
        let mut driver = home.play(&["chess", "--elo", "900"]);
        assert_shows(driver.wait(100), warning);
        assert!(!driver.wait(10_000).screen().contains("Elo"));
    }
}

#[test]
fn a_failing_engine_is_named_and_the_game_goes_on() {
    for (on_go, cause) in
        [(Some("exit"), "stopped"), (Some("echo bestmove e7e1"), "illegal"), (None, "such")]
    {
        let home = Home::new();
        let program = on_go.map_or(home.path().join("missing"), |on_go| engine(&home, on_go));
        choose(&home, "opponent", &program);
        let mut driver = home.play(&["chess"]);
        assert_shows(type_moves(&mut driver, "e4"), cause);
        driver.keys("Enter").wait(400).flush();
        assert_eq!(home.moves(), [2]);
    }
}

#[test]
fn a_review_outlives_its_engine() {
    let home = Home::new();
    choose(&home, "reviewer", &engine(&home, "echo info score cp 20 pv e2e4; echo bestmove e2e4"));
    let mut driver = home.play(&["chess", "--mode", "two-player"]);
    assert_shows(type_moves(&mut driver, SCHOLARS_MATE).keys("r"), "illegal");
    assert_shows(driver.keys("Enter"), "Accuracy");
    assert_shows(&driver, "Nf6??");
}

#[test]
fn a_hung_engine_is_ended_with_its_children() {
    let home = Home::new();
    let (pipe, started) = (home.path().join("pipe"), home.path().join("started"));
    std::process::Command::new("mkfifo").arg(&pipe).status().unwrap();
    let program = engine(&home, &format!("(touch {started:?}; exec sleep 600) > {pipe:?} & wait"));
    // Reading the pipe ends only when the last process that holds it has.
    let reader = std::thread::spawn(move || std::fs::read(pipe).unwrap());
    let has_hung = || started.exists();
    let program = Program::parse(program.to_str().unwrap()).unwrap();
    let mut outside = Outside::start(&program, false, Cancel::NEVER).unwrap();
    let answer = outside.analyse(
        &Trail::new(Position::standard()),
        Duration::from_secs(60),
        Cancel::when(&has_hung),
    );
    assert_eq!(answer.unwrap_err().to_string(), "it does not answer");
    drop(outside);
    assert_eq!(reader.join().unwrap(), b"");
}

#[test]
fn an_engine_is_started_once_a_game_with_its_arguments_and_named_in_the_export() {
    let home = Home::new();
    let log = home.path().join("log");
    let on_go =
        format!("echo $$ \"$1\" \"$2\" >> {log:?}; echo bestmove ${{reply:-h7h5}}; reply=h5h4");
    let line = format!("{} --uci 'two words'", engine(&home, &on_go).display());
    choose(&home, "opponent", Path::new(&line));
    let mut driver = home.play(&["chess"]);
    assert_shows(type_moves(&mut driver, "e4 d4"), "▸h4");
    let log = std::fs::read_to_string(log).unwrap();
    let [first, second] = log.lines().collect::<Vec<_>>()[..] else { panic!("{log}") };
    assert!(first == second && first.ends_with(" --uci two words"), "{log}");
    driver.keys("E").flush();
    let export = std::fs::read_dir(home.path().join("exports")).unwrap().next().unwrap().unwrap();
    assert!(std::fs::read_to_string(export.path()).unwrap().contains("[Black \"Mock 1.0\"]"));
}

#[test]
fn a_path_with_spaces_needs_no_quotes() {
    let home = Home::new();
    let file = home.path().join("Bob's chess engine");
    std::fs::rename(engine(&home, "echo bestmove $1"), &file).unwrap();
    for line in [format!("{} e2e4", file.display()), format!(" \"{}\"  e2e4 ", file.display())] {
        assert_eq!(ask(&line).best.to_string(), "e2e4");
    }
    assert_eq!([" ", "\"\""].map(Program::parse), [None, None]);
}

#[test]
fn a_move_without_a_score_has_no_analysis() {
    let home = Home::new();
    let score = |info: &str| {
        let program = engine(&home, &format!("echo {info}; echo bestmove e2e4"));
        ask(program.to_str().unwrap()).analysis.map(|found| found.score)
    };
    assert_eq!(score("info depth 3 pv e2e4"), None);
    assert_eq!(score("info string score cp 50"), None);
    assert_eq!(score("info depth 3 score cp -12 pv e2e4"), Some(-12));
}

#[test]
fn the_move_of_an_abandoned_search_is_not_taken_for_the_next() {
    let home = Home::new();
    let program =
        engine(&home, "[ $late ] && echo bestmove e2e4;; stop) late=1; echo bestmove a2a3");
    let program = Program::parse(program.to_str().unwrap()).unwrap();
    let mut outside = Outside::start(&program, false, Cancel::NEVER).unwrap();
    let mut ask =
        |cancel| outside.analyse(&Trail::new(Position::standard()), Duration::ZERO, cancel);
    assert!(ask(Cancel::when(&|| true)).is_err());
    assert_eq!(ask(Cancel::NEVER).unwrap().best.to_string(), "e2e4");
}

fn ask(line: &str) -> Reply {
    let mut outside = Outside::start(&Program::parse(line).unwrap(), false, Cancel::NEVER).unwrap();
    outside.analyse(&Trail::new(Position::standard()), Duration::ZERO, Cancel::NEVER).unwrap()
}
