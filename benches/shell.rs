//! The real binary in a pseudo-terminal: start-up, key to frame, idling, memory and size.

use std::fs;
use std::time::Duration;

use madang::driver::{Driver, GAMES};
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{figure, percentile, report};
use crate::terminal::{BINARY, Running};

const PEER: &str = "tetro-tui";
const STARTS: usize = 100;
const KEYS: usize = 1000;
const LEFT_RIGHT: [&str; 2] = ["\x1b[D", "\x1b[C"];

/// A name, the arguments, the keys that set the scene, and two keys that each change the screen.
type Scene<'a> = (&'a str, &'a [&'a str], &'a str, [&'a str; 2]);

const SCENES: [Scene; 6] = [
    ("menu", &[], "", ["\x1b[B", "\x1b[A"]),
    ("crossword", &["crossword", "--seed", "1", "--size", "13"], "\r", ["\t", "\t"]),
    ("blocks", &["blocks", "--seed", "1"], "\r", LEFT_RIGHT),
    ("chess", &["chess", "--seed", "1"], "\r", LEFT_RIGHT),
    (
        "chess, engine thinking",
        &["chess", "--seed", "1", "--level", "8", "--side", "black"],
        "\r",
        LEFT_RIGHT,
    ),
    ("bloodweb", &["bloodweb", "--seed", "1"], "\r", ["\t", "\t"]),
];

pub fn run() {
    start_up();
    start_up_after_many_games();
    idle("menu", &[]);
    idle("crossword, clock running", &["crossword"]);
    SCENES.into_iter().for_each(key_to_frame);
    for game in GAMES {
        key_to_frame((&format!("{game}, opening its help"), &[game], "\r", ["?", "?"]));
    }
    figure("binary", &format!("{:.2} MB", fs::metadata(BINARY).unwrap().len() as f64 / 1e6));
}

fn start_up() {
    let home = TempDir::new().unwrap();
    let time =
        |program| Some(Running::start(program, &[], home.path(), (80, 24))?.time_until("Quit"));
    let pairs: Vec<_> = (0..STARTS).map(|_| (time(BINARY).unwrap(), time(PEER))).collect();
    let own: Vec<Duration> = pairs.iter().map(|pair| pair.0).collect();
    report("start to first frame", &own);
    match pairs.iter().map(|pair| pair.1).collect::<Option<Vec<_>>>() {
        Some(peer) => {
            report("  tetro-tui, interleaved", &peer);
            figure(
                "  ratio of medians",
                &format!("{:.2}", percentile(&own, 50).div_duration_f64(percentile(&peer, 50))),
            );
        }
        None => figure("  tetro-tui", "not on the PATH"),
    }
}

/// Ten thousand copies of one finished game, each under its own id and with its result.
fn start_up_after_many_games() {
    let home = TempDir::new().unwrap();
    let mut driver = Driver::start(home.path(), &["blocks", "--mode", "classic"]).unwrap();
    while !driver.keys("Enter").screen().contains("Esc Result") {}
    drop(driver);
    let (history, records_file) = (home.path().join("history"), home.path().join("records.json"));
    let save = fs::read_to_string(fs::read_dir(&history).unwrap().next().unwrap().unwrap().path())
        .unwrap();
    let mut records: Value = serde_json::from_slice(&fs::read(&records_file).unwrap()).unwrap();
    let result = records["results"][0].to_string();
    let id = records["results"][0]["id"].as_str().unwrap().to_owned();
    records["results"] = (0..10_000)
        .map(|number| {
            let name = format!("{id}-{number}");
            fs::write(history.join(format!("{name}.json")), save.replace(&id, &name)).unwrap();
            serde_json::from_str::<Value>(&result.replace(&id, &name)).unwrap()
        })
        .collect();
    fs::write(records_file, records.to_string()).unwrap();
    let empty = TempDir::new().unwrap();
    for (what, text) in [("first frame", "Quit"), ("the yard and records shown", "every")] {
        let time = |home: &TempDir| {
            Running::start(BINARY, &[], home.path(), (80, 24)).unwrap().time_until(text)
        };
        let (full, none): (Vec<_>, Vec<_>) =
            (0..STARTS).map(|_| (time(&home), time(&empty))).unzip();
        report(&format!("10,000 finished games: {what}"), &full);
        report("  with none, interleaved", &none);
    }
}

fn idle(name: &str, arguments: &[&str]) {
    let home = TempDir::new().unwrap();
    let mut running = Running::start(BINARY, arguments, home.path(), (80, 24)).unwrap();
    running.drain(Duration::from_millis(300));
    running.press("\x1b[B");
    // The scenery may move for so long after a key.
    running.drain(Duration::from_secs(10));
    let wakes = |running: &Running| running.status("voluntary_ctxt_switches:");
    let before = wakes(&running);
    let bytes = running.drain(Duration::from_secs(4));
    let woken: u64 = wakes(&running).iter().zip(before).map(|(after, before)| after - before).sum();
    figure(
        &format!("idle 4 s at 80x24: {name}"),
        &format!("{bytes} bytes, {woken} wake-ups, peak {}", running.peak_memory()),
    );
}

fn key_to_frame((name, arguments, opening, keys): Scene) {
    let (mut samples, mut memory) = (Vec::new(), String::new());
    // Short rounds, so that the engine is still thinking at the end of each.
    while samples.len() < KEYS {
        let home = TempDir::new().unwrap();
        let mut running = Running::start(BINARY, arguments, home.path(), (160, 48)).unwrap();
        running.drain(Duration::from_millis(150));
        running.press(opening);
        let before = samples.len();
        samples.extend((0..100).filter_map(|index| running.press(keys[index % 2])));
        assert!(samples.len() > before, "{name}: no key drew a frame");
        memory = running.peak_memory();
    }
    report(&format!("key to frame at 160x48: {name}"), &samples);
    figure("  peak memory", &memory);
}
