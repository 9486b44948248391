//! The real terminal: taking it over, reading it, drawing on it, and always giving it back.

mod changes;
pub mod event_loop;
mod modes;
mod reader;
#[cfg(unix)]
mod signals;

use std::io::{self, IsTerminal};
use std::sync::mpsc::Sender;

use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::{cursor, queue};
pub use modes::Features;
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use crate::screen::input::Input;
use crate::text::{Text, texts};

/// A window may claim any size; more than this is left blank.
const MAX_SIZE: Size = Size::new(1000, 400);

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
    /// What the next `show` sends, in one write.
    bytes: Vec<u8>,
    /// Starts the threads that listen, which the first frame does not wait for.
    listen: Option<Box<dyn FnOnce()>>,
}

impl Terminal {
    pub fn check() -> Result<(), Text> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            Err(NO_TERMINAL)
        } else if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
            Err(DUMB_TERMINAL)
        } else {
            Ok(())
        }
    }

    pub fn open(inputs: &Sender<Input>) -> io::Result<Self> {
        // The theme honours NO_COLOR; crossterm's own way of doing so also drops bold and reverse.
        crossterm::style::force_color_output(true);
        restore_on_panic(inputs.clone());
        #[cfg(unix)]
        let caught = signals::catch()?;
        let inputs = inputs.clone();
        let listen = move || {
            #[cfg(unix)]
            signals::watch(caught, &inputs);
            reader::spawn(inputs);
        };
        let mut terminal = Self {
            shown: None,
            next: Buffer::default(),
            caret: None,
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
        let (columns, rows) = crossterm::terminal::size()?;
        self.resize(drawn_size(columns, rows))
    }

    /// Hands the terminal to the shell until the process is continued.
    pub fn suspend(&mut self) -> io::Result<()> {
        modes::leave();
        #[cfg(unix)]
        signals::stop()?;
        Ok(())
    }

    pub fn size(&self) -> Size {
        self.next.area.as_size()
    }

    pub fn resize(&mut self, size: Size) -> io::Result<()> {
        let area = Rect::from((Position::ORIGIN, size));
        (self.shown, self.next) = (None, Buffer::empty(area));
        queue!(self.bytes, Clear(ClearType::All))
    }

    pub fn set_features(&mut self, features: Features) -> io::Result<()> {
        modes::set_features(features)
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
        modes::write(&self.bytes)?;
        self.bytes.clear();
        let shown = self.shown.get_or_insert_with(|| Buffer::empty(self.next.area));
        std::mem::swap(shown, &mut self.next);
        self.listen.take().into_iter().for_each(|listen| listen());
        Ok(())
    }

    fn queue_changes(&mut self, caret: Option<Position>) -> io::Result<()> {
        let mut changes = changes::between(self.shown.as_ref(), &self.next).peekable();
        if changes.peek().is_some() || caret != self.caret {
            queue!(self.bytes, BeginSynchronizedUpdate)?;
            if self.caret.is_some() {
                queue!(self.bytes, cursor::Hide)?;
            }
            CrosstermBackend::new(&mut self.bytes).draw(changes)?;
            if let Some(Position { x, y }) = caret {
                queue!(self.bytes, cursor::MoveTo(x, y), cursor::Show)?;
            }
            queue!(self.bytes, EndSynchronizedUpdate)?;
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        modes::leave();
    }
}

fn drawn_size(columns: u16, rows: u16) -> Size {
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
