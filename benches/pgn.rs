//! PGN: reading and writing 50 MB beside pgn-extract, and the game list.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use madang::driver::{Driver, Input};
use madang::internals::chess::pgn::{self, Node, Record};
use madang::internals::chess::rules::Position;
use madang::internals::random;
use rand::seq::IndexedRandom;

use crate::support::{figure, percentile, report, time};

const BYTES: usize = 50_000_000;
const RUNS: usize = 5;

pub fn run() {
    let (folder, text) = (tempfile::tempdir().unwrap(), collection());
    let file = folder.path().join("games.pgn");
    std::fs::write(&file, &text).unwrap();
    let speed = |times: &[Duration]| text.len() as f64 / 1e6 / percentile(times, 50).as_secs_f64();

    let reading =
        [(); RUNS].map(|()| time(|| pgn::games(text.as_bytes()).map(Result::unwrap).count()));
    figure("read and check, one core", &format!("{:.0} MB/s", speed(&reading)));

    let ours = [(); RUNS]
        .map(|()| converting(env!("CARGO_BIN_EXE_madang"), &["chess", "pgn"], &file).unwrap());
    figure("madang chess pgn", &format!("{:.0} MB/s", speed(&ours)));
    let theirs = ["pgn-extract", "/usr/games/pgn-extract"]
        .iter()
        .find_map(|program| converting(program, &["--quiet", "-s"], &file));
    let compared = |time| {
        format!(
            "{:.1} MB/s: ours is {:.1} times as fast",
            speed(&[time]),
            speed(&ours) / speed(&[time])
        )
    };
    figure("pgn-extract", &theirs.map_or("not installed".to_owned(), compared));

    let runs = [(); RUNS].map(|()| listing(folder.path(), &file));
    let names = [
        "list: the first rows",
        "list: all 50 MB",
        "list: open the last game",
        "list: a key of a search",
    ];
    for (index, name) in names.iter().enumerate() {
        report(name, &runs.map(|times| times[index]));
    }
}

/// Games of 80 random plies under ten tags: about 750 bytes each, as in a tournament's file.
fn collection() -> String {
    let mut random = random::seeded(1);
    let mut text = String::new();
    for number in 0..5000 {
        let mut record = Record::new(Position::standard(), false);
        for (name, value) in [
            ("Event", format!("Spring open {}", number / 50)),
            ("Site", "Daejeon KOR".to_owned()),
            ("Date", "2027.03.01".to_owned()),
            ("Round", (number % 9 + 1).to_string()),
            ("White", format!("Player, Number {}", number % 311)),
            ("Black", format!("Player, Number {}", number % 313)),
            ("WhiteElo", (1500 + number % 900).to_string()),
            ("BlackElo", (1500 + number % 700).to_string()),
            ("ECO", "A00".to_owned()),
        ] {
            record.set_tag(name, value);
        }
        let mut position = record.start;
        while let Some(step) = position.moves().choose(&mut random)
            && record.main.nodes.len() < 80
        {
            record.main.nodes.push(Node::new(*step));
            position = position.after(*step);
        }
        text += &format!("{record}\n");
    }
    text.repeat(BYTES.div_ceil(text.len()))
}

fn converting(program: &str, arguments: &[&str], file: &Path) -> Option<Duration> {
    let start = Instant::now();
    let mut command = Command::new(program);
    let status =
        command.args(arguments).arg(file).stdout(Stdio::null()).stderr(Stdio::null()).status();
    assert!(status.ok()?.success());
    Some(start.elapsed())
}

fn listing(save_dir: &Path, file: &Path) -> [Duration; 4] {
    let start = Instant::now();
    let mut driver = Driver::start_impatient(save_dir, &["open", file.to_str().unwrap()]).unwrap();
    let mut until = |is_reached: &dyn Fn(&str) -> bool| {
        while !is_reached(&driver.input(Input::Wake).screen()) {
            std::thread::sleep(Duration::from_millis(5));
        }
        start.elapsed()
    };
    let first = until(&|screen| screen.contains("Player"));
    let all = until(&|screen| !screen.contains("Reading"));
    let last = time(|| assert!(driver.keys("End Enter").screen().contains("Analysis")));
    driver.keys("Esc").type_text("spring 7");
    [first, all, last, time(|| assert!(driver.type_text("7").screen().contains("found")))]
}
