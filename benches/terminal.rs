//! A program in a pseudo-terminal, watched from outside through `/proc`.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

pub use crate::launcher::BINARY;
use crate::launcher::{self, FRAME_END, Launched};

const BETWEEN_KEYS: Duration = Duration::from_millis(1);
const NO_FRAME: Duration = Duration::from_millis(200);

pub struct Running(Launched);

impl Running {
    pub fn start(
        program: &str,
        arguments: &[&str],
        home: &Path,
        (columns, rows): (u16, u16),
    ) -> Option<Self> {
        let mut command = launcher::command(home, program, arguments);
        command.env("COLORTERM", "truecolor");
        command.env("LC_ALL", "C.UTF-8");
        Launched::start(command, launcher::size(columns, rows)).map(Self)
    }

    /// The time from the start until `wanted` is sent. Queries get a plain terminal's answer.
    pub fn time_until(&mut self, wanted: &str) -> Duration {
        let mut seen = String::new();
        loop {
            let (at, chunk) = self.0.output.recv().unwrap();
            let text = String::from_utf8_lossy(&chunk);
            if text.contains("\x1b[c") {
                self.0.send("\x1b[?62c");
            }
            seen += &text;
            if seen.contains(wanted) {
                return at - self.0.started;
            }
        }
    }

    /// The time from the key to the last byte of its frame, if it drew one.
    pub fn press(&mut self, key: &str) -> Option<Duration> {
        self.drain(BETWEEN_KEYS);
        let sent = Instant::now();
        self.0.send(key);
        let mut chunks = std::iter::from_fn(|| self.0.output.recv_timeout(NO_FRAME).ok());
        chunks.find(|(_, chunk)| chunk.ends_with(FRAME_END.as_bytes())).map(|(at, _)| at - sent)
    }

    pub fn send(&mut self, key: &str) {
        self.0.send(key);
    }

    /// What it has made the disk write, in whole pages.
    pub fn bytes_to_files(&self) -> u64 {
        let counts = fs::read_to_string(format!("/proc/{}/io", self.0.pid())).unwrap();
        counts.lines().find_map(|line| line.strip_prefix("write_bytes: ")?.parse().ok()).unwrap()
    }

    /// Waits, and returns how many bytes came meanwhile.
    pub fn drain(&self, time: Duration) -> usize {
        std::thread::sleep(time);
        self.0.output.try_iter().map(|(_, chunk)| chunk.len()).sum()
    }

    pub fn status(&self, name: &str) -> Vec<u64> {
        status(self.0.pid(), name)
    }

    /// Of all threads, to a hundredth of a second.
    pub fn cpu_time(&self) -> Duration {
        let status = fs::read_to_string(format!("/proc/{}/stat", self.0.pid()));
        let fields = status.as_ref().unwrap().rsplit_once(')').unwrap().1.split_whitespace();
        let hundredths: u64 =
            fields.skip(11).take(2).map(|field| field.parse::<u64>().unwrap()).sum();
        Duration::from_millis(10 * hundredths)
    }

    pub fn peak_memory(&self) -> String {
        peak_memory(self.0.pid())
    }
}

/// A number from the status of each thread.
fn status(process: u32, name: &str) -> Vec<u64> {
    let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap();
    let number = |status: String| {
        status
            .lines()
            .find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse().ok())
    };
    threads
        .filter_map(|thread| number(fs::read_to_string(thread.ok()?.path().join("status")).ok()?))
        .collect()
}

pub fn peak_memory(process: u32) -> String {
    let [all, own] =
        ["VmHWM:", "RssAnon:"].map(|name| status(process, name)[0] as f64 * 1024.0 / 1e6);
    format!("{all:.1} MB, of which {own:.1} MB is no mapped file")
}
