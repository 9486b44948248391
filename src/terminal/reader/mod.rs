//! Reads the terminal on a thread of its own, and makes sense of text that comes in a burst.

mod events;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod source;

use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;

use source::Source;
use unicode_normalization::char::compose;

use crate::screen::input::{Input, Stroke};
use crate::ui::key::Key;

/// Over a slow link one key comes in pieces, up to this far apart.
const PIECE_GAP: Duration = Duration::from_millis(50);
/// This much plain text at once was not typed: it is a paste that the terminal did not bracket.
const FLOOD_KEYS: usize = 512;
/// A flood is over after this much silence.
const FLOOD_GAP: Duration = Duration::from_millis(200);

pub fn spawn(inputs: Sender<Input>) {
    std::thread::spawn(move || {
        let mut source = Source::default();
        while let Ok(burst) = read_burst(&mut source) {
            if burst.into_iter().any(|input| inputs.send(input).is_err()) {
                return;
            }
        }
        // The terminal is gone. No SIGHUP comes if it was not our controlling terminal.
        let _ = inputs.send(Input::Quit);
    });
}

/// Waits for input, and returns all the text that arrived with it.
fn read_burst(source: &mut Source) -> io::Result<Vec<Input>> {
    let (mut burst, mut wait) = (Vec::new(), None);
    while let Some(input) = source.next(wait)? {
        wait = Some(match input {
            // More of a decomposed syllable may follow.
            Input::Key(Key::Char('\u{1100}'..='\u{11a7}'), _) => PIECE_GAP,
            Input::Key(Key::Char(_) | Key::Enter | Key::Tab, _) => Duration::ZERO,
            _ => {
                burst.push(input);
                break;
            }
        });
        push_composed(&mut burst, input);
        if burst.len() >= FLOOD_KEYS {
            return skip_flood(source);
        }
    }
    Ok(burst)
}

/// Joins decomposed Hangul, or an accent and its letter.
fn push_composed(burst: &mut Vec<Input>, input: Input) {
    let last_press = burst.iter_mut().rfind(|input| matches!(input, Input::Key(_, Stroke::Press)));
    if let Input::Key(Key::Char(next), Stroke::Press) = input
        && let Some(Input::Key(Key::Char(last), _)) = last_press
        && let Some(composed) = compose(*last, next)
    {
        *last = composed;
    } else {
        burst.push(input);
    }
}

fn skip_flood(source: &mut Source) -> io::Result<Vec<Input>> {
    let mut kept = vec![Input::PasteTooLong];
    while let Some(input) = source.next(Some(FLOOD_GAP))? {
        match input {
            Input::Key(Key::Ctrl('c'), _) => return Ok(vec![Input::Quit]),
            Input::Key(..) => {}
            other => kept.push(other),
        }
    }
    Ok(kept)
}
