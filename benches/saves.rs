//! What saving costs in a long game, and what many unfinished games cost at the start.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use madang::driver::Driver;
use tempfile::TempDir;

use crate::support::{figure, report};
use crate::terminal::{BINARY, Running};

const LONG_GAME: usize = 5000;

pub fn run() {
    long_game();
    many_unfinished();
}

/// A block puzzle that has followed so many hints, and its file.
fn play(home: &Path, moves: usize) -> PathBuf {
    let mut driver = Driver::start(home, &["blocks", "--seed", "1"]).unwrap();
    driver.keys("Esc");
    for _ in 0..moves {
        driver.keys("i Enter");
    }
    drop(driver);
    let mut files = fs::read_dir(home).unwrap().map(|entry| entry.unwrap().path());
    files.find(|file| file.to_string_lossy().contains("blocks-")).unwrap()
}

fn long_game() {
    const QUIET: Duration = Duration::from_secs(3);
    const AUTOPLAY: Duration = Duration::from_secs(10);
    let home = TempDir::new().unwrap();
    let file = play(home.path(), LONG_GAME);
    figure("save of 5,000 moves", &format!("{} kB", file.metadata().unwrap().len() / 1000));
    let mut running = Running::start(BINARY, &["blocks"], home.path(), (80, 24)).unwrap();
    running.drain(QUIET);

    let before = running.bytes_to_files();
    let keys =
        ["\x1b[D", "\x1b[C"].repeat(25).into_iter().filter_map(|key| running.press(key)).count();
    figure(
        "  written at once by cursor keys",
        &format!("{} bytes for {keys}", running.bytes_to_files() - before),
    );
    running.drain(QUIET);

    let patch =
        home.path().join("backup").join(file.file_name().unwrap()).with_added_extension("patch");
    let written =
        || [&file, &patch].map(|file| file.metadata().and_then(|found| found.modified()).ok());
    let lag = |key| {
        running.drain(Duration::from_millis(50));
        let (before, start) = (written(), Instant::now());
        running.send(key);
        while written() == before {
            std::thread::sleep(Duration::from_micros(200));
        }
        start.elapsed()
    };
    report("  move to disk", &["u", "y"].repeat(50).into_iter().map(lag).collect::<Vec<_>>());

    running.drain(QUIET);
    let before = running.bytes_to_files();
    running.press("p");
    running.drain(AUTOPLAY);
    let rate = (running.bytes_to_files() - before) as f64 / AUTOPLAY.as_secs_f64() / 1e6;
    figure("  written in autoplay", &format!("{rate:.2} MB/s"));
}

fn many_unfinished() {
    let home = TempDir::new().unwrap();
    // The driver's calendar may be ahead of this machine's.
    let save = fs::read_to_string(play(home.path(), 30)).unwrap().replace("2027-", "2020-");
    for number in 0..10_000 {
        fs::write(home.path().join(format!("blocks-{number}.json")), &save).unwrap();
    }
    for (what, arguments, text) in
        [("Continue offered", &[][..], "Continue"), ("game resumed", &["blocks"], "Undo")]
    {
        let mut memory = String::new();
        let time = |_| {
            let mut running = Running::start(BINARY, arguments, home.path(), (80, 24)).unwrap();
            let time = running.time_until(text);
            memory = running.peak_memory();
            time
        };
        report(&format!("10,000 unfinished games: {what}"), &(0..20).map(time).collect::<Vec<_>>());
        figure("  peak memory", &memory);
    }
}
