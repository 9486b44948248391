//! Turns values and untrusted strings into text that is fit to show.

use std::borrow::Cow;
use std::time::Duration;

use unicode_width::UnicodeWidthStr;

/// Spells out control and direction codes, so that a terminal shows them and never obeys them.
pub fn harmless(text: &str) -> Cow<'_, str> {
    let is_code =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(is_code) {
        return text.into();
    }
    let mut shown = String::new();
    for c in text.chars() {
        match c {
            '\t' | '\n' | '\r' => shown.push(' '),
            '\0'..='\x1f' | '\x7f' => shown.extend(['^', char::from(c as u8 ^ 0x40)]),
            _ if is_code(c) => shown.push_str(&format!("<U+{:04X}>", u32::from(c))),
            _ => shown.push(c),
        }
    }
    shown.into()
}

/// The columns that `text` takes on screen.
pub fn width(text: &str) -> u16 {
    u16::try_from(harmless(text).width()).unwrap_or(u16::MAX)
}

/// Fills `text` up with spaces to `columns`; `format!` would count characters instead.
pub fn pad(text: &str, columns: u16) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text)).into()))
}

/// Breaks `text` into lines at spaces, and inside a word only if it is longer than a line.
pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    let options = textwrap::Options::new(columns.max(2).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&harmless(text), options).into_iter().map(Cow::into_owned).collect()
}

/// `4:07`, or `1:04:07` from an hour on.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// `4:07.3`, for races.
pub fn stopwatch(time: Duration) -> String {
    format!("{}.{}", clock(time), time.subsec_millis() / 100)
}

/// `30,000`.
pub fn thousands(number: impl Into<u64>) -> String {
    match number.into() {
        small @ ..1000 => small.to_string(),
        large => format!("{},{:03}", thousands(large / 1000), large % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_become_text() {
        assert_eq!(harmless("a\x1b[2J\u{9b}\u{202e}\x07"), "a^[[2J<U+009B><U+202E>^G");
    }

    #[test]
    fn wrapping_counts_columns_and_loses_nothing() {
        assert_eq!(wrap("가나다 라마 abcdefghij", 8), ["가나다", "라마", "abcdefgh", "ij"]);
    }

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!(thousands(1_030_005_u32), "1,030,005");
        assert_eq!(clock(Duration::from_secs(3847)), "1:04:07");
        assert_eq!(stopwatch(Duration::from_millis(67_390)), "1:07.3");
    }
}
