//! What the game list knows of a file: a row for each game, and a copy of its text.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::pgn::{Broken, Cutting, Record};
use super::pgn_file;
use super::solver::opening::Opening;
use crate::kit::cancel::Cancel;
use crate::store::files;
use crate::text::{Text, texts};

const MOST_GAMES: usize = 200_000;
const LONGEST_FIELD: usize = 80;

texts! {
    TOO_MANY = "The list stops at its limit of 200,000 games; split the file to see the rest",
        "목록 한도인 200,000개까지만 읽었습니다. 나머지는 파일을 나눠서 여세요";
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    White,
    WhiteElo,
    Black,
    BlackElo,
    Result,
    Date,
    Event,
    Site,
    Eco,
    Opening,
}

/// In the order of [`Field`].
const TAGS: [&str; 10] =
    ["White", "WhiteElo", "Black", "BlackElo", "Result", "Date", "Event", "Site", "ECO", "Opening"];

impl Field {
    pub fn tag(self) -> &'static str {
        TAGS[self as usize]
    }
}

pub struct Row {
    /// The fields, joined by line feeds so that a long list stays small, or what is wrong.
    pub fields: Result<Box<str>, Box<Broken>>,
    /// The fields as a search compares them.
    folded: Box<str>,
    line: u64,
    offset: u64,
    length: usize,
}

/// A file that was packed, or in another encoding, cannot be read from the middle. So the text of
/// its games goes into a temporary file that can.
pub struct Catalogue(Mutex<File>);

impl Catalogue {
    pub fn new() -> Result<Self, Text> {
        Ok(Self(Mutex::new(tempfile::tempfile().map_err(files::cause)?)))
    }

    /// Hands over the rows as they are read. An error says why some are missing.
    pub fn read(
        &self,
        file: &Path,
        cancel: Cancel,
        mut take: impl FnMut(Vec<Row>),
    ) -> Result<(), Text> {
        let mut games = pgn_file::open(file)?;
        let wanted = games.by_ref().take(MOST_GAMES).take_while(|_| !cancel.is_set());
        let keep = |(mut rows, text): (Vec<Row>, Vec<u8>)| {
            let start = self.append(&text)?;
            rows.iter_mut().for_each(|row| row.offset += start);
            take(rows);
            Ok(())
        };
        pgn_file::in_batches(wanted, describe, keep).map_err(files::cause)?;
        if games.next().is_some() {
            return Err(TOO_MANY);
        }
        games.failure().map_or(Ok(()), |error| Err(files::cause(error)))
    }

    /// `index` is the row's among all.
    pub fn game(&self, row: &Row, index: usize) -> Result<Record, Text> {
        row.fields.as_ref().map_err(|broken| Broken::clone(broken))?;
        let mut text = vec![0; row.length];
        let mut file = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let read = file.seek(SeekFrom::Start(row.offset)).and_then(|_| file.read_exact(&mut text));
        read.map_err(files::cause)?;
        Ok(Cutting { game: index + 1, line: row.line, text: Ok(text) }.read()?)
    }

    fn append(&self, text: &[u8]) -> io::Result<u64> {
        let mut file = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let start = file.seek(SeekFrom::End(0))?;
        file.write_all(text).map(|()| start)
    }
}

/// The rows of some games, with offsets into their joined text.
fn describe(games: Vec<Cutting>) -> (Vec<Row>, Vec<u8>) {
    let mut text = Vec::new();
    let row = |game: Cutting| {
        let fields = game.read().map(|record| fields(&record)).map_err(Box::new);
        let (offset, folded) = (text.len(), fields.as_deref().map(fold).unwrap_or_default().into());
        text.extend_from_slice(game.text.as_deref().unwrap_or_default());
        Row { fields, folded, line: game.line, offset: offset as u64, length: text.len() - offset }
    };
    (games.into_iter().map(row).collect(), text)
}

fn fields(record: &Record) -> Box<str> {
    let mut joined = String::with_capacity(200);
    let moves = record.main.nodes.iter().map(|node| node.step);
    let opening =
        if record.tag("Opening").is_some() { None } else { Opening::of_game(&record.start, moves) };
    for name in TAGS {
        let value = match name {
            "ECO" => record.tag(name).or(opening.map(|opening| opening.eco)),
            "Opening" => record.tag(name).or(opening.map(|opening| opening.name)),
            "Date" => {
                record.tag(name).or(record.tag("UTCDate")).map(|date| date.trim_end_matches(".??"))
            }
            _ => record.tag(name),
        };
        let value = value.unwrap_or_default();
        joined.extend([&value[..value.floor_char_boundary(LONGEST_FIELD)], "\n"]);
    }
    joined.into()
}

/// Without case or accents, so that `hubner` finds Hübner.
fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfd().filter(|letter| !is_combining_mark(*letter)).flat_map(char::to_lowercase).collect()
}

impl Row {
    pub fn is_rated(&self) -> bool {
        [Field::WhiteElo, Field::BlackElo].iter().any(|field| !self.field(*field).is_empty())
    }

    pub fn field(&self, field: Field) -> &str {
        self.fields.as_deref().map_or("", |fields| nth(fields, field))
    }
}

fn nth(fields: &str, field: Field) -> &str {
    fields.split('\n').nth(field as usize).unwrap_or_default()
}

/// Words that must all be found. `white:kim` looks in one field.
#[derive(Default)]
pub struct Query(Vec<(&'static [Field], String)>);

impl Query {
    pub fn new(typed: &str) -> Self {
        let term = |word: &str| {
            let (name, rest) = word.split_once(':').unwrap_or_default();
            let fields: &[Field] = match name {
                "white" => &[Field::White],
                "black" => &[Field::Black],
                "player" => &[Field::White, Field::Black],
                "event" => &[Field::Event, Field::Site],
                "opening" => &[Field::Eco, Field::Opening],
                "result" => &[Field::Result],
                "date" => &[Field::Date],
                _ => &[],
            };
            match if fields.is_empty() { word } else { rest } {
                "draw" | "½" | "½-½" => (&[Field::Result][..], "1/2".to_owned()),
                wanted => (fields, wanted.to_owned()),
            }
        };
        Self(fold(typed).split_whitespace().map(term).collect())
    }

    pub fn finds(&self, row: &Row) -> bool {
        self.0.iter().all(|(fields, word)| {
            let is_in = |field: &Field| nth(&row.folded, *field).contains(word);
            row.folded.contains(word) && (fields.is_empty() || fields.iter().any(is_in))
        })
    }
}
