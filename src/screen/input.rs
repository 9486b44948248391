//! Everything that can wake the event loop.

use ratatui::layout::{Position, Size};

use crate::ui::key::Key;
use crate::ui::pointer::Gesture;

/// Longer pastes are refused: no field takes that much.
pub const MAX_PASTE_BYTES: usize = 1024;
/// For a screen that takes whole documents.
pub const MAX_DOCUMENT_BYTES: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Press,
    Repeat,
    Release,
}

/// What a terminal has told of itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Background {
        is_light: bool,
    },
    /// Lines and blocks take two columns, as in many terminals set up for Korean.
    WideSymbols,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Key, Stroke),
    Mouse(Gesture, Position),
    Paste(String),
    PasteTooLong,
    Resize(Size),
    Focus(bool),
    Found(Finding),
    /// A job or the writer has news, or a deadline has passed.
    Wake,
    Suspend,
    /// The process goes on after being stopped, and the terminal may be in any state.
    Continue,
    /// A signal, or a closed terminal.
    Quit,
    /// Another thread panicked.
    Crash,
}
