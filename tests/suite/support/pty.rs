//! The real binary in a real pseudo-terminal.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};

use super::Home;

pub const BINARY: &str = env!("CARGO_BIN_EXE_madang");
/// Only so that a failure ends; nothing is measured by it.
const PATIENCE: Duration = Duration::from_secs(60);

pub const ENTER: &str = "\r";
pub const RIGHT: &str = "\x1b[C";
pub const CTRL_C: &str = "\x03";

struct Output {
    parser: vt100::Parser,
    bytes: Vec<u8>,
    parsed: usize,
}

impl Output {
    /// Holds back a frame until all of it has come, as a terminal does.
    fn receive(&mut self, chunk: &[u8]) {
        self.bytes.extend(chunk);
        let waiting = &self.bytes[self.parsed..];
        let last = |mark: &[u8]| waiting.windows(mark.len()).rposition(|window| window == mark);
        let unfinished = last(b"\x1b[?2026h").filter(|begin| Some(*begin) > last(b"\x1b[?2026l"));
        let whole = &waiting[..unfinished.unwrap_or(waiting.len())];
        self.parser.process(whole);
        self.parsed += whole.len();
    }
}

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    input: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Arc<Mutex<Output>>,
    modes_before: String,
}

pub fn command(home: &Home, program: &str, arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.env_clear();
    command.env("MADANG_SAVE_DIR", home.path());
    command.env("TERM", "xterm-256color");
    command
}

pub fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { cols, rows, ..PtySize::default() }
}

/// Polls until `condition` holds, and says whether it came to.
pub fn eventually(mut condition: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !condition() {
        if start.elapsed() > PATIENCE {
            return false;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    true
}

impl Pty {
    /// Starts the program, waits for a frame, and closes the how-to-play card if it is up.
    pub fn play(home: &Home, arguments: &[&str]) -> Self {
        Self::spawn(command(home, BINARY, arguments)).ready()
    }

    pub fn spawn(command: CommandBuilder) -> Self {
        let pair = portable_pty::native_pty_system().openpty(size(80, 24)).unwrap();
        let modes_before = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();
        let parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        let output = Arc::new(Mutex::new(Output { parser, bytes: Vec::new(), parsed: 0 }));
        let (mut reader, shared) = (pair.master.try_clone_reader().unwrap(), output.clone());
        std::thread::spawn(move || {
            let mut chunk = [0; 16384];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                shared.lock().unwrap().receive(&chunk[..length]);
            }
        });
        Self {
            input: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            output,
            modes_before,
        }
    }

    pub fn ready(mut self) -> Self {
        self.wait_for("? Help");
        if self.screen().contains("Press any key to start") {
            self.send(ENTER).wait_until("the card closes", |pty| {
                !pty.screen().contains("Press any key to start")
            });
        }
        self
    }

    pub fn send(&mut self, text: &str) -> &mut Self {
        self.input.write_all(text.as_bytes()).unwrap();
        self
    }

    pub fn screen(&self) -> String {
        self.look(|screen| screen.contents())
    }

    pub fn look<T>(&self, read: impl FnOnce(&vt100::Screen) -> T) -> T {
        read(self.output.lock().unwrap().parser.screen())
    }

    /// Everything that the program has written.
    pub fn raw(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap().bytes).into_owned()
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, condition: impl Fn(&Self) -> bool) -> &mut Self {
        assert!(eventually(|| condition(self)), "waited in vain until {what}:\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("{text:?} shows"), |pty| pty.screen().contains(text))
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill(self.pid(), signal).unwrap();
        self
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32)
    }

    pub fn exit(&mut self) -> ExitStatus {
        assert!(
            eventually(|| self.child.try_wait().unwrap().is_some()),
            "still running:\n{}",
            self.screen()
        );
        self.child.wait().unwrap()
    }

    /// Waits until every mode is as the shell had it.
    #[track_caller]
    pub fn assert_restored(&mut self) {
        self.wait_until("the terminal is restored", |pty| {
            let raw = pty.raw();
            let pairs = [
                ("\x1b[?1004h", "\x1b[?1004l"),
                ("\x1b[>15u", "\x1b[<1u"),
                ("\x1b[4 q", "\x1b[0 q"),
            ];
            let screen_is_plain = pty.look(|screen| {
                !screen.alternate_screen()
                    && !screen.hide_cursor()
                    && !screen.bracketed_paste()
                    && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
                    && screen.bgcolor() == vt100::Color::Default
            });
            screen_is_plain
                && pairs.iter().all(|(on, off)| raw.matches(on).count() == raw.matches(off).count())
                && format!("{:?}", pty.master.get_termios()) == pty.modes_before
        });
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::SIGKILL);
            self.child.wait().unwrap();
        }
    }
}
