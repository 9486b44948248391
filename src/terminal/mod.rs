//! The real terminal: taking it over, reading it, drawing on it, and always giving it back.

pub mod event_loop;
mod modes;
mod output;
pub mod painter;
mod reader;
#[cfg(unix)]
mod signals;

use std::io::{self, IsTerminal};
use std::sync::mpsc::Sender;

use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::{cursor, queue};
pub use modes::Features;
pub use output::is_stalled;
use painter::Painter;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use crate::screen::input::Input;
use crate::store::files;
use crate::text::{Text, texts};

/// A window may claim any size; more than this is left blank.
const MAX_SIZE: Size = Size::new(1000, 400);
/// Asks for the background colour.
const ASK_BACKGROUND: &str = "\x1b]11;?\x07";
/// Writes a symbol in the corner, and asks where that left the cursor.
const ASK_WIDTH: &str = "\x1b[H─\x1b[6n\x1b[H  ";

texts! {
    NO_TERMINAL = "playing needs a terminal, but input or output is redirected; see --help for the commands that need none",
        "게임을 하려면 터미널이 필요한데 입력이나 출력이 터미널이 아닙니다. 터미널 없이 쓰는 명령은 --help를 보세요";
    DUMB_TERMINAL = "playing needs a terminal that can move the cursor, but TERM is \"dumb\"",
        "게임을 하려면 커서를 옮길 수 있는 터미널이 필요한데 TERM이 \"dumb\"입니다";
}

/// Owns the terminal until it is dropped.
pub struct Terminal {
    /// `None` while nothing is known of the screen.
    shown: Option<Buffer>,
    next: Buffer,
    caret: Option<Position>,
    painter: Painter,
    /// What the next `show` sends, in one write.
    bytes: Vec<u8>,
    /// Starts the threads that listen, which the first frame does not wait for.
    listen: Option<Box<dyn FnOnce()>>,
}

impl Terminal {
    pub fn check() -> Result<(), Text> {
        let has_keys = io::stdin().is_terminal() || files::has_read_standard_input();
        if !has_keys || !io::stdout().is_terminal() {
            Err(NO_TERMINAL)
        } else if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
            Err(DUMB_TERMINAL)
        } else {
            Ok(())
        }
    }

    pub fn open(inputs: &Sender<Input>) -> io::Result<Self> {
        // Keys then come from the terminal that is drawn on, as they always do on Windows.
        #[cfg(unix)]
        if files::has_read_standard_input() {
            rustix::stdio::dup2_stdin(io::stdout())?;
        }
        output::start(inputs.clone());
        restore_on_panic(inputs.clone());
        #[cfg(unix)]
        let caught = signals::catch()?;
        let inputs = inputs.clone();
        let listen = move || {
            #[cfg(unix)]
            signals::watch(caught, inputs.clone());
            reader::spawn(inputs);
        };
        let mut terminal = Self {
            shown: None,
            next: Buffer::default(),
            caret: None,
            painter: Painter::default(),
            bytes: Vec::new(),
            listen: Some(Box::new(listen)),
        };
        terminal.take_over()?;
        Ok(terminal)
    }

    /// Sets every mode afresh, and forgets what was on the screen.
    pub fn take_over(&mut self) -> io::Result<()> {
        modes::enter()?;
        self.caret = None;
        self.resize(window_size())
    }

    /// Sends questions with the next frame. Nothing waits for the answers, which come as input.
    pub fn ask_about_itself(&mut self, draws_symbols: bool) {
        if cfg!(unix) {
            self.bytes.extend(ASK_BACKGROUND.as_bytes());
            self.bytes.extend(if draws_symbols { ASK_WIDTH } else { "" }.as_bytes());
        }
    }

    /// Hands the terminal to the shell until the process is continued, and says whether there was
    /// a shell to take it.
    pub fn suspend(&mut self) -> io::Result<bool> {
        modes::leave();
        #[cfg(unix)]
        return signals::stop();
        #[cfg(not(unix))]
        Ok(false)
    }

    /// Whether it has taken the last frame. If not, the loop is woken when it has, so frames are
    /// dropped and never queued. The first is always due.
    pub fn is_ready(&self) -> bool {
        self.listen.is_some() || output::is_ready_for_frame()
    }

    pub fn size(&self) -> Size {
        self.next.area.as_size()
    }

    pub fn resize(&mut self, size: Size) -> io::Result<()> {
        let area = Rect::from((Position::ORIGIN, size));
        (self.shown, self.next) = (None, Buffer::empty(area));
        queue!(self.bytes, Clear(ClearType::All))
    }

    pub fn set_features(&mut self, features: Features) {
        modes::set_features(features);
    }

    /// Asks the terminal, with the next frame, to put `text` on the clipboard.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        queue!(self.bytes, crossterm::clipboard::CopyToClipboard::to_clipboard_from(text))
    }

    /// Prepares the next frame. `draw` must cover the whole buffer.
    pub fn render(&mut self, draw: impl FnOnce(&mut Buffer)) {
        draw(&mut self.next);
    }

    /// Sends what differs from the last frame: nothing at all if nothing does.
    pub fn show(&mut self, caret: Option<Position>, bell: bool) -> io::Result<()> {
        self.queue_changes(caret)?;
        if bell {
            self.bytes.push(b'\x07');
        }
        self.caret = caret;
        modes::write(&self.bytes);
        self.bytes.clear();
        let shown = self.shown.get_or_insert_with(|| Buffer::empty(self.next.area));
        std::mem::swap(shown, &mut self.next);
        self.listen.take().into_iter().for_each(|listen| listen());
        Ok(())
    }

    fn queue_changes(&mut self, caret: Option<Position>) -> io::Result<()> {
        let before = self.bytes.len();
        queue!(self.bytes, BeginSynchronizedUpdate)?;
        if self.caret.is_some() {
            queue!(self.bytes, cursor::Hide)?;
        }
        let unpainted = self.bytes.len();
        self.painter.paint(self.shown.as_ref(), &self.next, &mut self.bytes);
        if self.bytes.len() == unpainted && caret == self.caret {
            self.bytes.truncate(before);
            return Ok(());
        }
        if let Some(Position { x, y }) = caret {
            queue!(self.bytes, cursor::MoveTo(x, y), cursor::Show)?;
        }
        output::ask_for_receipt(&mut self.bytes);
        queue!(self.bytes, EndSynchronizedUpdate)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        modes::leave();
    }
}

/// A container's terminal may report no size at all.
fn window_size() -> Size {
    let (columns, rows) = crossterm::terminal::size().unwrap_or_default();
    let known = |reported: u16, variable: &str, usual: u16| {
        let given = std::env::var(variable).ok().and_then(|value| value.parse().ok());
        [Some(reported), given].into_iter().flatten().find(|size| *size > 0).unwrap_or(usual)
    };
    let (columns, rows) = (known(columns, "COLUMNS", 80), known(rows, "LINES", 24));
    Size::new(columns.min(MAX_SIZE.width), rows.min(MAX_SIZE.height))
}

/// Makes a panic on any thread readable, and has the loop save and stop.
fn restore_on_panic(inputs: Sender<Input>) {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        modes::leave();
        report(panic);
        let _ = inputs.send(Input::Crash);
    }));
}
