//! One tag pair. Writers forget to escape quotes and backslashes, and mailers fold lines.

use memchr::memchr2_iter;

use super::lexer::{Token, line};

const MOST_LINES: usize = 4;
const QUOTES: [&str; 3] = ["\"", "\u{201c}", "\u{201d}"];

/// The length of the tag that `text` starts with. It ends at `"]`, or else with its line.
pub fn read(text: &[u8]) -> (usize, Option<Token<'_>>) {
    let (length, inside) = match close(text) {
        Some(end) => (end + 1, Some(&text[1..end])),
        None => (line(text).len(), line(text)[1..].trim_ascii_end().strip_suffix(b"]")),
    };
    (length, Some(inside.and_then(pair).unwrap_or(Token::BadTag)))
}

fn close(text: &[u8]) -> Option<usize> {
    let mut lines = 1;
    for at in memchr2_iter(b']', b'\n', text) {
        let before = text[..at].trim_ascii_end();
        if text[at] == b']' {
            let value = before.strip_suffix(b"\"");
            if value.is_some_and(|value| value.contains(&b'"') && !value.ends_with(b"\\")) {
                return Some(at);
            }
        } else if lines == MOST_LINES || before.ends_with(b"]") || text.get(at + 1) == Some(&b'[') {
            return None;
        } else {
            lines += 1;
        }
    }
    None
}

fn pair(inside: &[u8]) -> Option<Token<'_>> {
    let inside = inside.trim_ascii();
    let starts_value = |at: usize| {
        let byte = inside[at];
        let is_of_name = byte.is_ascii_alphanumeric() || b"_+#=:-".contains(&byte);
        !is_of_name && (byte.is_ascii() || inside[at..].starts_with(QUOTES[1].as_bytes()))
    };
    let (name, value) = inside.split_at((0..inside.len()).find(|at| starts_value(*at))?);
    let value = value.trim_ascii_start();
    let value = match QUOTES.iter().find_map(|quote| value.strip_prefix(quote.as_bytes())) {
        Some(rest) => QUOTES.iter().find_map(|quote| rest.strip_suffix(quote.as_bytes()))?,
        None => value,
    };
    let is_word = |name: &str| name.chars().all(|c| c.is_ascii() || c.is_alphanumeric());
    let is_name = !name.is_empty() && (name.is_ascii() || str::from_utf8(name).is_ok_and(is_word));
    is_name.then_some(Token::Tag { name, value })
}

pub fn unescaped(value: &[u8]) -> String {
    let text = unfolded(value);
    if !value.contains(&b'\\') {
        return text;
    }
    text.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\")
}

/// On one line.
pub fn unfolded(bytes: &[u8]) -> String {
    let text = str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Into::into);
    if !bytes.contains(&b'\n') {
        return text.into_owned();
    }
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
}
