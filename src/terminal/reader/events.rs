//! Keys and the mouse in our own terms. Unix bytes are parsed by termina and the Windows console
//! is read by crossterm; their types agree but for a few names.

#[cfg(windows)]
use crossterm::event::{
    self as library, Event::FocusGained as FocusIn, Event::FocusLost as FocusOut,
    KeyCode::Esc as Escape, KeyCode::F as Function, KeyModifiers as Modifiers,
};
use library::{Event, KeyCode, KeyEvent, KeyEventKind, MouseButton, MouseEventKind};
use ratatui::layout::Position;
#[cfg(unix)]
use termina::event::{
    self as library, Event::FocusIn, Event::FocusOut, KeyCode::Escape, KeyCode::Function, Modifiers,
};
use unicode_normalization::UnicodeNormalization;

use crate::screen::input::{Input, Stroke};
use crate::ui::key::Key;
use crate::ui::pointer::Gesture;

pub fn translate(event: Event) -> Option<Input> {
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
        Event::Paste(text) => Input::Paste(text.nfc().collect()),
        FocusIn => Input::Focus(true),
        FocusOut => Input::Focus(false),
        _ => return None,
    })
}

fn key(event: KeyEvent) -> Option<Key> {
    // Windows reports AltGr, which types text, as Ctrl with Alt.
    let ctrl = event.modifiers & (Modifiers::CONTROL | Modifiers::ALT) == Modifiers::CONTROL;
    Some(match event.code {
        // A line feed, and the Backspace of some terminals.
        KeyCode::Char('j') if ctrl => Key::Enter,
        KeyCode::Char('h') if ctrl => Key::Backspace,
        KeyCode::Char(typed) if ctrl => Key::Ctrl(typed),
        KeyCode::Char(typed) if !typed.is_control() => Key::Char(typed),
        Function(number) => Key::Function(number),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        Escape => Key::Esc,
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
