//! Reads the terminal on a thread of its own, because crossterm spins when the terminal hangs up.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use crate::screen::input::{Input, Stroke};
use crate::ui::key::Key;
use crate::ui::pointer::Gesture;

/// This much plain text at once was not typed: it is a paste that the terminal did not bracket.
const FLOOD_KEYS: usize = 512;
/// A flood is over after this much silence.
const FLOOD_GAP: Duration = Duration::from_millis(200);

pub fn spawn(inputs: Sender<Input>) {
    std::thread::spawn(move || {
        while let Ok(burst) = read_burst() {
            if burst.into_iter().any(|input| inputs.send(input).is_err()) {
                return;
            }
        }
        let _ = inputs.send(Input::Quit);
    });
}

/// Waits for input, and returns all the text that arrived with it.
fn read_burst() -> io::Result<Vec<Input>> {
    let mut burst = Vec::from_iter(translate(event::read()?));
    while burst.len() < FLOOD_KEYS && burst.last().is_some_and(is_text) && has_more()? {
        burst.extend(translate(event::read()?));
    }
    if burst.len() < FLOOD_KEYS {
        return Ok(burst);
    }
    burst = vec![Input::PasteTooLong];
    while event::poll(FLOOD_GAP)? {
        match translate(event::read()?) {
            Some(Input::Key(Key::Ctrl('c'), _)) => return Ok(vec![Input::Quit]),
            Some(Input::Key(..)) | None => {}
            Some(other) => burst.push(other),
        }
    }
    Ok(burst)
}

/// A wait of zero looks at nothing, and a short one can run out while the thread is not scheduled.
fn has_more() -> io::Result<bool> {
    const GLANCE: Duration = Duration::from_micros(30);
    Ok(event::poll(GLANCE)? || event::poll(GLANCE)?)
}

fn is_text(input: &Input) -> bool {
    matches!(input, Input::Key(Key::Char(_) | Key::Enter | Key::Tab, _))
}

fn translate(event: Event) -> Option<Input> {
    Some(match event {
        Event::Key(event) => {
            let stroke = match event.kind {
                KeyEventKind::Press => Stroke::Press,
                KeyEventKind::Repeat => Stroke::Repeat,
                KeyEventKind::Release => Stroke::Release,
            };
            Input::Key(key(event)?, stroke)
        }
        Event::Mouse(event) => {
            let gesture = match event.kind {
                MouseEventKind::Down(MouseButton::Left) => Gesture::Press,
                MouseEventKind::Drag(MouseButton::Left) => Gesture::Drag,
                MouseEventKind::Up(MouseButton::Left) => Gesture::Release,
                MouseEventKind::Down(MouseButton::Right) => Gesture::RightPress,
                MouseEventKind::ScrollUp => Gesture::WheelUp,
                MouseEventKind::ScrollDown => Gesture::WheelDown,
                _ => return None,
            };
            Input::Mouse(gesture, Position::new(event.column, event.row))
        }
        Event::Paste(text) => Input::Paste(text),
        Event::Resize(columns, rows) => Input::Resize(super::drawn_size(columns, rows)),
        Event::FocusGained => Input::Focus(true),
        Event::FocusLost => Input::Focus(false),
    })
}

fn key(event: KeyEvent) -> Option<Key> {
    // Windows reports AltGr, which types text, as Ctrl with Alt.
    let ctrl =
        event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
    Some(match event.code {
        // A line feed, and the Backspace of some terminals.
        KeyCode::Char('j') if ctrl => Key::Enter,
        KeyCode::Char('h') if ctrl => Key::Backspace,
        KeyCode::Char(typed) if ctrl => Key::Ctrl(typed),
        KeyCode::Char(typed) if !typed.is_control() => Key::Char(typed),
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}
