//! Opens a PGN file as a stream of games, in whatever encoding it was saved.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use encoding_rs::{Decoder, Encoding};

use super::pgn::Reader;
use crate::store::files::{self, MEGABYTE};
use crate::text::{Text, texts};

const LARGEST: u64 = 4000 * MEGABYTE;

texts! {
    pub NO_GAMES = "the file holds no game", "파일에 대국이 없습니다";
    NOT_TEXT = "the file is not text; unpack it first if it is compressed", "텍스트 파일이 아닙니다. 압축 파일이면 먼저 풀어 주세요";
}

pub type Games = Reader<Box<dyn BufRead>>;

pub fn open(path: &Path) -> Result<Games, Text> {
    let mut input = BufReader::with_capacity(1 << 16, files::open(path, LARGEST)?);
    let start = input.fill_buf().map_err(files::cause)?;
    Ok(Reader::new(match Encoding::for_bom(start) {
        Some((encoding, _)) if encoding != encoding_rs::UTF_8 => {
            let (decoder, decoded) = (encoding.new_decoder(), Cursor::default());
            Box::new(BufReader::new(Transcoder { input, decoder, decoded }))
        }
        _ if start.iter().take(1024).any(|byte| *byte == 0) => return Err(NOT_TEXT),
        _ => Box::new(input),
    }))
}

/// Whether a file is PGN, by its name or by how it starts.
pub fn is_pgn(path: &Path, start: &str) -> bool {
    let start = start.trim_start();
    let has_tag =
        start.strip_prefix('[').and_then(|rest| rest.split_once(" \"")).is_some_and(|(name, _)| {
            !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric())
        });
    let is_named = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pgn"));
    is_named || has_tag || start.starts_with("1.")
}

/// Reads UTF-16 as UTF-8.
struct Transcoder {
    input: BufReader<File>,
    decoder: Decoder,
    decoded: Cursor<Vec<u8>>,
}

impl Read for Transcoder {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.fill_buf()?.is_empty() && !self.input.fill_buf()?.is_empty() {
            let bytes = self.input.buffer();
            let mut text = String::with_capacity(2 * bytes.len() + 16);
            let (_, read, _) = self.decoder.decode_to_string(bytes, &mut text, false);
            self.input.consume(read);
            self.decoded = Cursor::new(text.into_bytes());
        }
        self.decoded.read(buffer)
    }
}
