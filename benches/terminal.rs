//! A program in a pseudo-terminal, watched from outside through `/proc`.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

pub const BINARY: &str = env!("CARGO_BIN_EXE_madang");
/// Short enough that the last key's save is still being written.
const BETWEEN_KEYS: Duration = Duration::from_millis(1);
const NO_FRAME: Duration = Duration::from_millis(200);
const FRAME_END: &[u8] = b"\x1b[?2026l";

pub struct Running {
    child: Box<dyn Child + Send + Sync>,
    input: Box<dyn Write + Send>,
    output: Receiver<(Instant, Vec<u8>)>,
    started: Instant,
    _master: Box<dyn MasterPty + Send>,
}

impl Running {
    pub fn start(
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
        command.env_remove("NO_COLOR");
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
    pub fn time_until(&mut self, wanted: &str) -> Duration {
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
    pub fn press(&mut self, key: &str) -> Option<Duration> {
        self.drain(BETWEEN_KEYS);
        let sent = Instant::now();
        self.input.write_all(key.as_bytes()).unwrap();
        let mut chunks = std::iter::from_fn(|| self.output.recv_timeout(NO_FRAME).ok());
        chunks.find(|(_, chunk)| chunk.ends_with(FRAME_END)).map(|(at, _)| at - sent)
    }

    /// Waits, and returns how many bytes came meanwhile.
    pub fn drain(&self, time: Duration) -> usize {
        std::thread::sleep(time);
        self.output.try_iter().map(|(_, chunk)| chunk.len()).sum()
    }

    /// A number from the status of each thread.
    pub fn status(&self, name: &str) -> Vec<u64> {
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

    /// Of all threads, to a hundredth of a second.
    pub fn cpu_time(&self) -> Duration {
        let status = fs::read_to_string(format!("/proc/{}/stat", self.child.process_id().unwrap()));
        let fields = status.as_ref().unwrap().rsplit_once(')').unwrap().1.split_whitespace();
        let hundredths: u64 =
            fields.skip(11).take(2).map(|field| field.parse::<u64>().unwrap()).sum();
        Duration::from_millis(10 * hundredths)
    }

    pub fn peak_memory(&self) -> String {
        let [all, own] =
            ["VmHWM:", "RssAnon:"].map(|name| self.status(name)[0] as f64 * 1024.0 / 1e6);
        format!("{all:.1} MB, of which {own:.1} MB is no mapped file")
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
