//! Portable Game Notation: games with their tags, comments, annotations and variations.

mod flaw;
mod lexer;
mod parser;
mod reader;
mod writer;

pub use flaw::Flaw;
pub use reader::{Broken, Reader};

use super::rules::{Move, Position};

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub tags: Vec<(String, String)>,
    pub start: Position,
    pub chess960: bool,
    pub main: Line,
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

/// The glyphs from 1 on, as they are written after a move.
pub const SUFFIXES: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

impl Record {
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
        self.tag("Result").and_then(lexer::result).unwrap_or("*")
    }
}
