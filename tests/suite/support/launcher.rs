//! Starts a program in a pseudo-terminal. The tests and the benchmarks share it.
#![allow(dead_code, reason = "each of the two uses a part")]

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

pub const BINARY: &str = env!("CARGO_BIN_EXE_madang");
pub const FRAME_END: &str = "\x1b[?2026l";

/// A command that inherits nothing but the `PATH`, and keeps its files in `home`.
pub fn command(home: impl AsRef<Path>, program: &str, arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.env_clear();
    command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
    command.env("TERM", "xterm-256color");
    command.env("MADANG_LISTEN", "127.0.0.1:0");
    for name in ["HOME", "MADANG_SAVE_DIR"] {
        command.env(name, home.as_ref());
    }
    command
}

pub fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { cols, rows, ..PtySize::default() }
}

/// The program is killed when this is dropped.
pub struct Launched {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    /// What the program writes, and when it came.
    pub output: Receiver<(Instant, Vec<u8>)>,
    pub started: Instant,
    input: Box<dyn Write + Send>,
}

impl Launched {
    /// `None` if there is no such program.
    pub fn start(command: CommandBuilder, size: PtySize) -> Option<Self> {
        let pair = portable_pty::native_pty_system().openpty(size).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut chunk = [0; 65536];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send((Instant::now(), chunk[..length].to_vec()));
            }
        });
        let (input, started) = (pair.master.take_writer().unwrap(), Instant::now());
        let child = pair.slave.spawn_command(command).ok()?;
        Some(Self { child, master: pair.master, output, started, input })
    }

    pub fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.input.write_all(bytes.as_ref()).unwrap();
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }
}

impl Drop for Launched {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let pid = nix::unistd::Pid::from_raw(self.pid() as i32);
            let _ = nix::sys::signal::kill(pid, nix::sys::signal::Signal::SIGKILL);
            let _ = self.child.wait();
        }
    }
}
