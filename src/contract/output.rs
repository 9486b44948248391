//! What commands share in printing: messages, JSON, progress, and a quiet end at a closed pipe.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressDrawTarget};
use serde::Serialize;

use crate::screen::environment::Environment;
use crate::text::{Lang, Text, format};

/// Writes a line to standard error, with any control codes in it shown as text.
pub fn message(text: &str) {
    // There is nowhere left to report that standard error is closed.
    let _ = writeln!(io::stderr(), "madang: {}", format::harmless(text));
}

/// One line of JSON. The control codes that JSON allows raw are escaped too.
pub fn json(value: &impl Serialize) -> serde_json::Result<String> {
    let text = serde_json::to_string(value)?;
    let escape =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() };
    Ok(if text.contains(char::is_control) { text.chars().map(escape).collect() } else { text })
}

/// The seeds of so many items, from `first` or a fresh one on, under a bar of progress.
pub fn seeds(first: Option<u64>, count: u64) -> impl Iterator<Item = u64> {
    let first = first.unwrap_or_else(|| Environment::detect().fresh_seed());
    progress(count).wrap_iter(0..count).map(move |index| first.wrapping_add(index))
}

/// A bar on standard error for long work. It shows only to a person who is not already watching
/// the results arrive, and clears itself when dropped.
pub fn progress(steps: u64) -> ProgressBar {
    let is_watching = io::IsTerminal::is_terminal(&io::stdout());
    let target =
        if is_watching { ProgressDrawTarget::hidden() } else { ProgressDrawTarget::stderr() };
    ProgressBar::with_draw_target(Some(steps), target)
}

pub fn describe(error: &anyhow::Error, lang: Lang) -> String {
    let in_lang = |cause: &(dyn std::error::Error + 'static)| match cause.downcast_ref::<Text>() {
        Some(text) => text.get(lang).to_string(),
        None => cause.to_string(),
    };
    error.chain().map(in_lang).collect::<Vec<_>>().join(": ")
}

/// Whether the reader of our output left, as `head` does.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let of_json = || cause.downcast_ref::<serde_json::Error>()?.io_error_kind();
        cause.downcast_ref::<io::Error>().map(io::Error::kind).or_else(of_json)
            == Some(io::ErrorKind::BrokenPipe)
    })
}
