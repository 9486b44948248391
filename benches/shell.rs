//! The real binary in a pseudo-terminal: start-up, key to frame, idling, memory and size.
//! Memory and wake-ups are read from `/proc`, so this runs on Linux only.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use madang::driver::Driver;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{figure, percentile, report};

const BINARY: &str = env!("CARGO_BIN_EXE_madang");
const PEER: &str = "tetro-tui";
const STARTS: usize = 100;
const KEYS: usize = 1000;
/// No more bytes for this long means that the frame is complete.
const FRAME_GAP: Duration = Duration::from_millis(3);
const LEFT_RIGHT: [&str; 2] = ["\x1b[D", "\x1b[C"];

/// A name, the arguments, the keys that set the scene, and two keys that each change the screen.
type Scene = (&'static str, &'static [&'static str], &'static str, [&'static str; 2]);

const SCENES: [Scene; 7] = [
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
    ("platformer", &["platformer"], "\r", ["?", "?"]),
];

struct Running {
    child: Box<dyn Child + Send + Sync>,
    input: Box<dyn Write + Send>,
    output: Receiver<(Instant, Vec<u8>)>,
    started: Instant,
    _master: Box<dyn MasterPty + Send>,
}

impl Running {
    fn start(
        program: &str,
        arguments: &[&str],
        home: &Path,
        (cols, rows): (u16, u16),
    ) -> Option<Self> {
        let pair = portable_pty::native_pty_system()
            .openpty(PtySize { cols, rows, ..PtySize::default() })
            .ok()?;
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        for (name, value) in
            [("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("LC_ALL", "C.UTF-8")]
        {
            command.env(name, value);
        }
        for name in ["HOME", "MADANG_SAVE_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME"] {
            command.env(name, home);
        }
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().ok()?, mpsc::channel());
        std::thread::spawn(move || {
            let mut chunk = [0; 65536];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send((Instant::now(), chunk[..length].to_vec()));
            }
        });
        let input = pair.master.take_writer().ok()?;
        let started = Instant::now();
        let child = pair.slave.spawn_command(command).ok()?;
        Some(Self { child, input, output, started, _master: pair.master })
    }

    /// The time from the start until `wanted` is sent. Queries get a plain terminal's answer.
    fn time_until(&mut self, wanted: &str) -> Duration {
        let mut seen = String::new();
        loop {
            let (at, chunk) = self.output.recv().unwrap();
            let text = String::from_utf8_lossy(&chunk);
            if text.contains("\x1b[c") {
                self.input.write_all(b"\x1b[?62c").unwrap();
            }
            seen += &text;
            if seen.contains(wanted) {
                return at - self.started;
            }
        }
    }

    /// The time from the key to the last byte of its frame, if it drew one.
    fn press(&mut self, key: &str) -> Option<Duration> {
        self.drain(Duration::ZERO);
        let sent = Instant::now();
        self.input.write_all(key.as_bytes()).unwrap();
        let first = self.output.recv_timeout(Duration::from_millis(200)).ok()?.0;
        let rest = std::iter::from_fn(|| self.output.recv_timeout(FRAME_GAP).ok());
        Some(rest.last().map_or(first, |(at, _)| at) - sent)
    }

    /// Waits, and returns how many bytes came meanwhile.
    fn drain(&self, time: Duration) -> usize {
        std::thread::sleep(time);
        self.output.try_iter().map(|(_, chunk)| chunk.len()).sum()
    }

    /// A number from the status of each thread.
    fn status(&self, name: &str) -> Vec<u64> {
        let threads =
            fs::read_dir(format!("/proc/{}/task", self.child.process_id().unwrap())).unwrap();
        let number = |status: String| {
            status
                .lines()
                .find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse().ok())
        };
        threads
            .filter_map(|thread| {
                number(fs::read_to_string(thread.ok()?.path().join("status")).ok()?)
            })
            .collect()
    }

    fn peak_memory(&self) -> String {
        format!("{:.1} MB", self.status("VmHWM:")[0] as f64 * 1024.0 / 1e6)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn run() {
    start_up();
    start_up_after_many_games();
    idle("menu", &[]);
    idle("crossword, clock running", &["crossword"]);
    SCENES.into_iter().for_each(key_to_frame);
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
    for (what, text) in [("first frame", "Quit"), ("records shown", "every")] {
        let time = |_| Running::start(BINARY, &[], home.path(), (80, 24)).unwrap().time_until(text);
        report(&format!("10,000 finished games: {what}"), &Vec::from_iter((0..STARTS).map(time)));
    }
}

fn idle(name: &str, arguments: &[&str]) {
    let home = TempDir::new().unwrap();
    let mut running = Running::start(BINARY, arguments, home.path(), (80, 24)).unwrap();
    running.drain(Duration::from_millis(300));
    running.press("\x1b[B");
    running.drain(Duration::from_millis(500));
    let wakes = |running: &Running| running.status("voluntary_ctxt_switches:");
    let before = wakes(&running);
    let bytes = running.drain(Duration::from_secs(4));
    let woken: u64 = wakes(&running).iter().zip(before).map(|(after, before)| after - before).sum();
    figure(
        &format!("idle 4 s at 80x24: {name}"),
        &format!("{bytes} bytes, {woken} wake-ups, peak {}", running.peak_memory()),
    );
}

/// Every key of a turn-based game starts a save, so each frame competes with a write.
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
