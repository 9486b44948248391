//! Writes a record in PGN's export format. No text of its own becomes syntax or a control code.

use std::fmt::{self, Display};

use super::{Line, Record};
use crate::games::chess::rules::{Color, Position};
use crate::text::format::harmless;

const COLUMNS: usize = 79;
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
        let tags = || self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        let roster = ROSTER.map(|(name, unknown)| {
            (name, tags().find(|tag| tag.0.eq_ignore_ascii_case(name)).map_or(unknown, |tag| tag.1))
        });
        let others =
            tags().filter(|tag| !ROSTER.iter().any(|own| own.0.eq_ignore_ascii_case(tag.0)));
        for (name, value) in roster.into_iter().chain(others) {
            let value = harmless(value).replace('\\', "\\\\").replace('"', "\\\"");
            writeln!(formatter, "[{name} \"{value}\"]")?;
        }
        let mut movetext = Movetext::default();
        movetext.line(&self.main, self.start);
        movetext.word(self.result());
        writeln!(formatter, "\n{}", movetext.text)
    }
}

#[derive(Default)]
struct Movetext {
    text: String,
    column: usize,
}

impl Movetext {
    fn word(&mut self, word: &str) {
        if self.column > 0 {
            let fits = self.column + 1 + word.len() <= COLUMNS;
            self.text.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.text.push_str(word);
        self.column += word.len();
    }

    /// A comment stays on one line, so that it reads back the same.
    fn comments(&mut self, comments: &[String]) {
        for comment in comments {
            self.word(&format!("{{ {} }}", harmless(comment).replace('}', ")")));
        }
    }

    fn line(&mut self, line: &Line, mut position: Position) {
        self.comments(&line.comments);
        let mut is_interrupted = true;
        for node in &line.nodes {
            let san = position.san(node.step);
            match is_interrupted || position.turn() == Color::White {
                true => self.word(&format!("{} {san}", position.number_label())),
                false => self.word(&san),
            }
            node.glyphs.iter().for_each(|glyph| self.word(&format!("${glyph}")));
            self.comments(&node.comments);
            for variation in &node.variations {
                self.word("(");
                self.line(variation, position);
                self.word(")");
            }
            is_interrupted = !node.comments.is_empty() || !node.variations.is_empty();
            position = position.after(node.step);
        }
    }
}
