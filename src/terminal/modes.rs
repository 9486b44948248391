//! Switches the terminal's modes on, and off again however the program ends.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture, KeyboardEnhancementFlags, PopKeyboardEnhancementFlags,
    PushKeyboardEnhancementFlags,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{Command, cursor, queue};

use super::output;

/// The modes that come and go with screens and settings.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Features {
    pub mouse: bool,
    /// On only while a game needs it: it breaks input methods.
    pub releases: bool,
}

/// `None` while the shell has the terminal. It is global so that a panic on any thread finds it.
static ACTIVE: Mutex<Option<Features>> = Mutex::new(None);

fn active() -> MutexGuard<'static, Option<Features>> {
    ACTIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn enter() -> io::Result<()> {
    // After a stop from outside, crossterm believes that raw mode is still on.
    leave();
    let mut active = active();
    terminal::enable_raw_mode()?;
    *active = Some(Features::default());
    let mut out = Vec::new();
    queue!(out, EnterAlternateScreen, cursor::Hide)?;
    // A block would hide the tile that it stands on.
    try_command(&mut out, cursor::SetCursorStyle::SteadyUnderScore);
    try_command(&mut out, EnableBracketedPaste);
    try_command(&mut out, EnableFocusChange);
    output::send(&out);
    Ok(())
}

/// Gives the terminal back. Errors are ignored: the terminal may be gone, and every step is worth
/// trying whatever became of the one before.
pub fn leave() {
    let mut active = active();
    let Some(features) = active.take() else { return };
    let mut out = Vec::new();
    switch(&mut out, features, Features::default());
    try_command(&mut out, DisableFocusChange);
    try_command(&mut out, DisableBracketedPaste);
    try_command(&mut out, SetAttribute(Attribute::Reset));
    try_command(&mut out, LeaveAlternateScreen);
    try_command(&mut out, cursor::SetCursorStyle::DefaultUserShape);
    try_command(&mut out, cursor::Show);
    output::send(&out);
    output::finish();
    let _ = terminal::disable_raw_mode();
}

pub fn set_features(wanted: Features) {
    if let Some(current) = active().as_mut().filter(|current| **current != wanted) {
        let mut out = Vec::new();
        switch(&mut out, std::mem::replace(current, wanted), wanted);
        output::send(&out);
    }
}

/// Sends a frame, unless a panic elsewhere has just handed the terminal back.
pub fn write(frame: &[u8]) {
    let active = active();
    if active.is_some() && !frame.is_empty() {
        output::send(frame);
    }
}

fn switch(out: &mut impl Write, from: Features, to: Features) {
    match (from.mouse, to.mouse) {
        (false, true) => try_command(out, EnableMouseCapture),
        (true, false) => try_command(out, DisableMouseCapture),
        _ => {}
    }
    match (from.releases, to.releases) {
        // Asking first could block for seconds; terminals that lack the flags ignore them.
        (false, true) => {
            try_command(out, PushKeyboardEnhancementFlags(KeyboardEnhancementFlags::all()))
        }
        (true, false) => try_command(out, PopKeyboardEnhancementFlags),
        _ => {}
    }
}

/// For modes that a terminal may lack without harm.
fn try_command(out: &mut impl Write, command: impl Command) {
    let _ = queue!(out, command);
}
