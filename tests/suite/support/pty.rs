//! The real binary in a real pseudo-terminal.

use std::cell::{Ref, RefCell};
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use portable_pty::{CommandBuilder, ExitStatus};

use super::Home;
use super::launcher::Launched;
pub use super::launcher::{BINARY, FRAME_END, command, size};

/// Only so that a failure ends; nothing is measured by it.
const PATIENCE: Duration = Duration::from_secs(60);

pub const ENTER: &str = "\r";
pub const DOWN: &str = "\x1b[B";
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
        let unfinished =
            last(b"\x1b[?2026h").filter(|begin| Some(*begin) > last(FRAME_END.as_bytes()));
        let whole = &waiting[..unfinished.unwrap_or(waiting.len())];
        self.parser.process(whole);
        self.parsed += whole.len();
    }
}

pub struct Pty {
    program: Launched,
    output: RefCell<Output>,
}

fn modes(terminal: &dyn portable_pty::MasterPty) -> String {
    format!("{:?}", terminal.get_termios())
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
        Self::spawn_reporting(command, 80, 24)
    }

    /// A screen of 80x24 that claims this size.
    pub fn spawn_reporting(command: CommandBuilder, columns: u16, rows: u16) -> Self {
        let parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        let output = RefCell::new(Output { parser, bytes: Vec::new(), parsed: 0 });
        Self { program: Launched::start(command, size(columns, rows)).unwrap(), output }
    }

    fn output(&self) -> Ref<'_, Output> {
        for (_, chunk) in self.program.output.try_iter() {
            self.output.borrow_mut().receive(&chunk);
        }
        self.output.borrow()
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
        self.program.send(text);
        self
    }

    pub fn screen(&self) -> String {
        self.look(|screen| screen.contents())
    }

    pub fn look<T>(&self, read: impl FnOnce(&vt100::Screen) -> T) -> T {
        read(self.output().parser.screen())
    }

    /// Everything that the program has written.
    pub fn raw(&self) -> String {
        String::from_utf8_lossy(&self.output().bytes).into_owned()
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

    /// Moves to the row or the button that starts with `label`, once it is there.
    #[track_caller]
    pub fn select(&mut self, label: &str) -> &mut Self {
        let marked = |pty: &Self| {
            let screen = pty.screen();
            let mark = |(at, _)| String::from_iter(screen[at..].chars().take(40));
            Vec::from_iter(screen.match_indices(['▸', '[']).map(mark))
        };
        self.wait_for(label);
        for _ in 0..30 {
            let before = marked(self);
            if before.iter().any(|mark| mark.trim_start_matches(['▸', '[', ' ']).starts_with(label))
            {
                return self;
            }
            let key = if self.screen().contains("←→ Move") { RIGHT } else { DOWN };
            self.send(key).wait_until("the selection moves", |pty| marked(pty) != before);
        }
        panic!("nothing is called {label:?}:\n{}", self.screen());
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.select(label).send(ENTER)
    }

    /// Returns once the program has cleared the screen for the new size.
    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        let clears = |pty: &Self| pty.raw().matches("\x1b[2J").count();
        let before = clears(self);
        self.program.master.resize(size(columns, rows)).unwrap();
        self.wait_until("the new size is drawn", |pty| clears(pty) > before)
    }

    /// Takes no output until told otherwise, as after Ctrl-S or on a dead link.
    pub fn stall(&mut self, is_stalled: bool) -> &mut Self {
        use rustix::fs::{Mode, OFlags};
        use rustix::termios::{Action, tcflow};
        let name = self.program.master.tty_name().unwrap();
        let own_end = rustix::fs::open(name, OFlags::RDWR | OFlags::NOCTTY, Mode::empty()).unwrap();
        tcflow(own_end, if is_stalled { Action::OOff } else { Action::OOn }).unwrap();
        self
    }

    pub fn frames(&self) -> usize {
        self.raw().matches(FRAME_END).count()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill(self.pid(), signal).unwrap();
        self
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.program.pid() as i32)
    }

    pub fn exit(&mut self) -> ExitStatus {
        assert!(
            eventually(|| self.program.child.try_wait().unwrap().is_some()),
            "still running:\n{}",
            self.screen()
        );
        self.program.child.wait().unwrap()
    }

    /// Waits until every mode is as the shell had it.
    #[track_caller]
    pub fn assert_restored(&mut self) {
        let untouched = portable_pty::native_pty_system().openpty(size(80, 24)).unwrap();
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
                && modes(&*pty.program.master) == modes(&*untouched.master)
        });
    }
}
