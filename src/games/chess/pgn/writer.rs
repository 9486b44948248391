//! Writes a record in PGN's export format. No text of its own becomes syntax or a control code.

use std::borrow::Cow;
use std::fmt::{self, Display};

use super::{Line, Record};
use crate::games::chess::rules::{Color, Position};
use crate::text::format;

const COLUMNS: usize = 79;
/// The standard allows lines of 255. A longer word in a comment has to be broken.
const LONGEST_WORD: usize = 240;
/// The tags that every game has, in their order, each with its value for "unknown".
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

impl Display for Record {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write(&mut text);
        formatter.write_str(&text)
    }
}

impl Record {
    /// Appends the game to `text`.
    pub fn write(&self, text: &mut String) {
        let (mut roster, mut others) = (ROSTER, Vec::with_capacity(self.tags.len()));
        for (name, value) in &self.tags {
            match roster.iter_mut().find(|own| own.0.eq_ignore_ascii_case(name)) {
                Some(own) => own.1 = value,
                None => others.push((name.as_str(), value.as_str())),
            }
        }
        others.sort_unstable();
        for (name, value) in roster.into_iter().chain(others) {
            let value = escaped(value, |value| value.replace('\\', "\\\\").replace('"', "\\\""));
            text.extend(["[", name, " \"", &value, "\"]\n"]);
        }
        text.push('\n');
        let mut movetext = Movetext { line_start: text.len(), text };
        movetext.line(&self.main, self.start);
        movetext.word(|text| text.push_str(self.result()));
        text.push('\n');
    }
}

/// Most text needs no care, and is seen to need none at a glance.
fn escaped(text: &str, escape: impl Fn(&str) -> String) -> Cow<'_, str> {
    let needs_care = |byte: u8| !(b' '..b'}').contains(&byte) | (byte == b'"') | (byte == b'\\');
    if text.bytes().fold(false, |any, byte| any | needs_care(byte)) {
        escape(&format::harmless(text)).into()
    } else {
        text.into()
    }
}

/// A closing brace would end the comment. Its partner changes with it.
fn without_braces(comment: &str) -> String {
    if comment.contains('}') { comment.replace('{', "(").replace('}', ")") } else { comment.into() }
}

struct Movetext<'a> {
    text: &'a mut String,
    line_start: usize,
}

impl Movetext<'_> {
    /// Writes something that stays on one line.
    #[inline]
    fn word<T>(&mut self, write: impl FnOnce(&mut String) -> T) -> T {
        let gap = self.text.len();
        if gap == self.line_start {
            return write(self.text);
        }
        self.text.push(' ');
        let written = write(self.text);
        if self.text.len() - self.line_start > COLUMNS {
            // Readers take a line that starts with one of these for a tag or an escape.
            let is_risky = self.text[gap + 1..].starts_with(['[', '%']);
            self.text.replace_range(gap..=gap, if is_risky { "\n " } else { "\n" });
            self.line_start = gap + 1;
        }
        written
    }

    fn comments(&mut self, comments: &[String]) {
        let fits = |comment: &str| comment.len() + "{  }".len() <= COLUMNS;
        for comment in comments {
            let mut comment = escaped(comment.trim(), without_braces);
            if !fits(&comment) {
                comment = comment
                    .split(' ')
                    .filter(|word| !word.is_empty())
                    .collect::<Vec<_>>()
                    .join(" ")
                    .into();
            }
            if fits(&comment) {
                self.word(|text| text.extend(["{ ", &comment, " }"]));
                continue;
            }
            for mut word in ["{"].into_iter().chain(comment.split(' ')).chain(["}"]) {
                while !word.is_empty() {
                    let (part, rest) = word.split_at(word.floor_char_boundary(LONGEST_WORD));
                    self.word(|text| text.push_str(part));
                    word = rest;
                }
            }
        }
    }

    fn line(&mut self, line: &Line, mut position: Position) {
        self.comments(&line.comments);
        let mut is_interrupted = true;
        for node in &line.nodes {
            let next = self.word(|text| {
                if is_interrupted || position.turn() == Color::White {
                    write_number(position.move_number(), text);
                    text.push_str(position.turn().pick(". ", "... "));
                }
                position.write_san(node.step, text)
            });
            for glyph in &node.glyphs {
                self.word(|text| {
                    text.push('$');
                    write_number((*glyph).into(), text);
                });
            }
            self.comments(&node.comments);
            for variation in &node.variations {
                self.word(|text| text.push('('));
                self.line(variation, position);
                self.word(|text| text.push(')'));
            }
            is_interrupted = !node.comments.is_empty() || !node.variations.is_empty();
            position = next;
        }
    }
}

/// `write!` would take as long as naming the move.
fn write_number(number: u32, text: &mut String) {
    if number >= 10 {
        write_number(number / 10, text);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}
