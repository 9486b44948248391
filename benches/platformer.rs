//! A frame, the cost of scrolling in a real pseudo-terminal, and proving and generating levels.

use std::io::{Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use madang::driver::Driver;
use madang::internals::platformer::level::Level;
use madang::internals::platformer::level::campaign::Stage;
use madang::internals::platformer::level::generate::generate;
use madang::internals::platformer::solver::{self, Effort};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use tempfile::TempDir;

use crate::support::{figure, report, time};

/// One level of each world.
const LEVELS: [&str; 3] = ["2", "5", "9"];
const SCROLLING: Duration = Duration::from_secs(12);

pub fn run() {
    let never = AtomicBool::new(false);
    report("tick and draw at 160x48", &LEVELS.map(frames).concat());
    LEVELS.into_iter().for_each(scroll);
    let generated: Vec<_> = (0..200).map(|seed| time(|| generate(seed, &never).unwrap())).collect();
    report("generate a proven level", &generated);
    let prove = |level: Level| time(|| solver::prove(&level, Effort::Full, &never));
    let proofs: Vec<_> = Stage::all().map(|stage| prove(stage.level().unwrap())).collect();
    report("prove a built-in level", &proofs);
    let (air, floor) = (" ".repeat(1980), "#".repeat(1980));
    let hopeless = Level::parse(&format!("@{air}{}G\n{floor}", " ".repeat(18))).unwrap();
    report("give up on a level 2,000 cells wide", &[prove(hopeless)]);
}

/// The solver's route is played, so the picture scrolls all the time.
fn frames(level: &str) -> Vec<Duration> {
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(folder.path(), &["platformer", "--level", level]).unwrap();
    driver.resize(160, 48).keys("Enter i");
    let mut frame = || {
        let step = driver.idle_for().unwrap().as_millis() as u64 + 1;
        time(|| _ = driver.stall(step))
    };
    (0..900).map(|_| frame()).collect()
}

fn scroll(level: &str) {
    let folder = TempDir::new().unwrap();
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_madang"));
    command.args(["platformer", "--level", level]);
    command.env("MADANG_SAVE_DIR", folder.path());
    command.env("TERM", "xterm-256color");
    command.env("COLORTERM", "truecolor");
    command.env_remove("NO_COLOR");
    let mut child = pty.slave.spawn_command(command).unwrap();
    let (mut output, mut input) =
        (pty.master.try_clone_reader().unwrap(), pty.master.take_writer().unwrap());
    let bytes = Arc::new(AtomicUsize::new(0));
    let counted = Arc::clone(&bytes);
    thread::spawn(move || {
        let mut buffer = [0; 1 << 16];
        while let Ok(length @ 1..) = output.read(&mut buffer) {
            counted.fetch_add(length, Ordering::Relaxed);
        }
    });
    for key in ["", "\r", "i"] {
        input.write_all(key.as_bytes()).unwrap();
        thread::sleep(Duration::from_millis(500));
    }
    let pid = child.process_id().unwrap();
    let (start, cpu_before) = (Instant::now(), cpu_time(pid));
    bytes.store(0, Ordering::Relaxed);
    thread::sleep(SCROLLING);
    let rate = bytes.load(Ordering::Relaxed) as f64 / start.elapsed().as_secs_f64() / 1000.0;
    let share = cpu_time(pid).zip(cpu_before).map_or_else(String::new, |(after, before)| {
        format!(", {:.1}% of a core", 100.0 * (after - before).div_duration_f64(start.elapsed()))
    });
    figure(
        &format!("scroll level {level} at 80x24, true colour"),
        &format!("{rate:.1} kB/s{share}"),
    );
    child.kill().unwrap();
    child.wait().unwrap();
}

/// Of all threads. Only Linux tells, in hundredths of a second.
fn cpu_time(pid: u32) -> Option<Duration> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    let user_and_system = status.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    let hundredths: Option<u64> = user_and_system.map(|field| field.parse::<u64>().ok()).sum();
    Some(Duration::from_millis(10 * hundredths?))
}
