//! Portable Game Notation: games with their tags, comments, annotations and variations.

mod cutter;
mod flaw;
mod lexer;
mod parser;
mod remark;
pub mod signs;
mod tag;
mod writer;

pub use cutter::{Cutter, Cutting};
pub use flaw::{Broken, Flaw};
pub use parser::DEEPEST_VARIATION;
pub use remark::{Evaluation, Remark};

use super::rules::{Move, Position};

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub tags: Vec<(String, String)>,
    pub start: Position,
    pub chess960: bool,
    pub main: Line,
    /// What was left out or put right in reading it.
    pub warnings: Vec<Broken>,
}

/// The games of a text in UTF-8.
pub fn games(text: &[u8]) -> impl Iterator<Item = Result<Record, Broken>> {
    Cutter::new(text).map(|cutting| cutting.read())
}

/// The main line or a variation. Every move is legal where it stands, or null.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    /// Those before the first move.
    pub comments: Vec<String>,
    pub nodes: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub step: Move,
    /// Numeric annotation glyphs: 1 is "!", 2 is "?".
    pub glyphs: Vec<u8>,
    pub comments: Vec<String>,
    /// What could have been played instead.
    pub variations: Vec<Line>,
}

impl Node {
    pub fn new(step: Move) -> Self {
        Self { step, glyphs: Vec::new(), comments: Vec::new(), variations: Vec::new() }
    }
}

impl Record {
    /// With no tags and no moves.
    pub fn new(start: Position, chess960: bool) -> Self {
        Self { tags: Vec::new(), start, chess960, main: Line::default(), warnings: Vec::new() }
    }

    /// With the tags that an unusual start needs.
    pub fn starting_at(start: Position, chess960: bool) -> Self {
        let mut record = Self::new(start, chess960);
        if chess960 {
            record.set_tag("Variant", "Chess960");
        }
        if chess960 || start != Position::standard() {
            record.set_tag("SetUp", "1");
            record.set_tag("FEN", start.fen());
        }
        record
    }

    /// A tag's value, unless it is missing or stands for "unknown".
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(name))?;
        Some(value.trim()).filter(|value| value.contains(|c| !matches!(c, '?' | '.')))
    }

    pub fn set_tag(&mut self, name: &str, value: impl Into<String>) {
        match self.tags.iter_mut().find(|(tag, _)| tag.eq_ignore_ascii_case(name)) {
            Some(tag) => *tag = (name.to_owned(), value.into()),
            None => self.tags.push((name.to_owned(), value.into())),
        }
    }

    pub fn result(&self) -> &'static str {
        self.tag("Result").and_then(signs::result).unwrap_or("*")
    }
}
