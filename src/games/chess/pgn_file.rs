//! Opens a PGN file as a stream of games, in whatever encoding it was saved.

use std::io::BufRead;
use std::path::Path;

use super::pgn::Reader;
use crate::store::files::{self, MEGABYTE};
use crate::store::packed;
use crate::text::{Text, decode, texts};

const LARGEST: u64 = 4000 * MEGABYTE;

texts! {
    pub NO_GAMES = "the file holds no game", "파일에 대국이 없습니다";
    NOT_TEXT = "the file is not text; unpack it first if it is compressed", "텍스트 파일이 아닙니다. 압축 파일이면 먼저 풀어 주세요";
}

pub type Games = Reader<Box<dyn BufRead>>;

pub fn open(path: &Path) -> Result<Games, Text> {
    let mut input = decode::Stream::new(packed::open(path, LARGEST)?);
    if input.fill_buf().map_err(files::cause)?.iter().take(1024).any(|byte| *byte == 0) {
        return Err(NOT_TEXT);
    }
    Ok(Reader::new(Box::new(input)))
}

/// Whether a file is PGN, by its name or by how it starts.
pub fn is_pgn(path: &Path, start: &str) -> bool {
    let start = start.trim_start();
    let has_tag =
        start.strip_prefix('[').and_then(|rest| rest.split_once(" \"")).is_some_and(|(name, _)| {
            !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric())
        });
    packed::has_extension(path, "pgn") || has_tag || start.starts_with("1.")
}
