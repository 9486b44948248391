//! Cuts a stream of bytes into tokens, holding no more than one of them at a time.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use encoding_rs::{EUC_KR, WINDOWS_1252};

use super::{Flaw, SUFFIXES};

/// The most text in one game, and so in one token.
pub const MOST_BYTES: usize = 1_000_000;
/// A comment that runs into this was never closed.
const NEXT_GAME: &[u8] = b"\n[Event \"";
const ASSESSMENTS: [(&str, u8); 16] = [
    ("=", 10),
    ("∞", 13),
    ("+=", 14),
    ("+/=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("=/+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("-+", 19),
    ("□", 7),
    ("N", 146),
];

#[derive(Debug)]
pub enum Token {
    Tag(String, String),
    /// A tag that cannot be read.
    BadTag(Flaw),
    Comment(String),
    Open,
    Close,
    Number(u32),
    /// A move, if it is anything.
    Word(String),
    Glyph(u8),
    Result(&'static str),
    Fault(Flaw),
}

pub struct Placed {
    pub token: Token,
    pub line: u64,
    pub follows_blank_line: bool,
    pub bytes: usize,
}

pub struct Lexer<R> {
    input: R,
    line: u64,
    is_line_start: bool,
    /// The line on which the last token ended.
    last_line: u64,
    /// Whether that token was a move number, after which `N` is no novelty but half a move.
    awaits_move: bool,
    text: Vec<u8>,
    ready: VecDeque<Placed>,
}

impl<R: BufRead> Lexer<R> {
    pub fn new(input: R) -> Self {
        let (text, ready) = (Vec::new(), VecDeque::new());
        Self { input, line: 1, is_line_start: true, last_line: 1, awaits_move: false, text, ready }
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    pub fn put_back(&mut self, placed: Placed) {
        self.ready.push_front(placed);
    }

    pub fn next(&mut self) -> io::Result<Option<Placed>> {
        while self.ready.is_empty() {
            let (line, is_line_start) = (self.line, self.is_line_start);
            let Some(first) = self.take()? else { return Ok(None) };
            self.text.clear();
            match first {
                _ if is_space(first) => {}
                b'%' if is_line_start => {
                    self.gather(|byte| !is_line_end(byte))?;
                    self.last_line = line;
                }
                b'[' => self.tag(line)?,
                b'{' => self.comment(line)?,
                b';' => {
                    self.gather(|byte| !is_line_end(byte))?;
                    self.emit(comment(&self.text), line);
                }
                b'(' => self.emit(Token::Open, line),
                b')' => self.emit(Token::Close, line),
                _ => {
                    self.text.push(first);
                    self.gather(|byte| !is_space(byte) && !b"[{;()$".contains(&byte))?;
                    let text = decode(&self.text).replace(['\u{feff}', '\u{200b}'], "");
                    for word in text.split_whitespace() {
                        self.word(word, line);
                    }
                }
            }
        }
        Ok(self.ready.pop_front())
    }

    fn emit(&mut self, token: Token, line: u64) {
        let (follows_blank_line, bytes) = (line > self.last_line + 1, self.text.len());
        self.awaits_move = matches!(token, Token::Number(_));
        self.ready.push_back(Placed { token, line, follows_blank_line, bytes });
        self.last_line = self.line;
        self.text.clear();
    }

    /// A word may hold a move number, a move and its annotation, with no space between.
    fn word(&mut self, word: &str, line: u64) {
        if let Some(result) = result(word) {
            return self.emit(Token::Result(result), line);
        }
        let assessment = ASSESSMENTS.iter().find(|(sign, _)| *sign == word && !self.awaits_move);
        let assessment = assessment.map(|known| known.1);
        if let Some(glyph) = assessment.or(word.strip_prefix('$').and_then(|n| n.parse().ok())) {
            return self.emit(Token::Glyph(glyph), line);
        }
        let digits = word.find(|c: char| !c.is_ascii_digit()).unwrap_or(word.len());
        let mut rest = word;
        if let Ok(number @ 1..) = word[..digits].parse() {
            self.emit(Token::Number(number), line);
            rest = &word[digits..];
        }
        let rest = rest.trim_start_matches(['.', '\u{2026}']).trim_end_matches(',');
        let step = rest.trim_end_matches(['!', '?']);
        if !matches!(step, "" | "e.p." | "ep" | "+" | "#") {
            self.emit(Token::Word(step.to_owned()), line);
        }
        if let Some(index) = SUFFIXES.iter().position(|suffix| *suffix == &rest[step.len()..]) {
            self.emit(Token::Glyph(index as u8 + 1), line);
        }
    }

    fn comment(&mut self, line: u64) -> io::Result<()> {
        let token = loop {
            self.gather(|byte| byte != b'}' && byte != b'"')?;
            match self.take()? {
                Some(b'}') => break comment(&self.text),
                Some(quote) => self.keep(quote),
                None => break Token::Fault(Flaw::OpenComment),
            }
            if self.text.ends_with(NEXT_GAME) {
                self.emit(Token::Fault(Flaw::OpenComment), line);
                self.text.extend(&NEXT_GAME[2..]);
                return self.tag(self.line);
            }
        };
        self.emit(token, line);
        Ok(())
    }

    /// Writers forget to escape quotes and backslashes, so a tag ends at `"]` or with its line.
    fn tag(&mut self, line: u64) -> io::Result<()> {
        let is_closed = loop {
            self.gather(|byte| byte != b']' && !is_line_end(byte))?;
            if self.peek()? != Some(b']') {
                break false;
            }
            self.take()?;
            let text = self.text.trim_ascii_end();
            let is_quoted = text
                .strip_suffix(b"\"")
                .is_some_and(|before| before.contains(&b'"') && !before.ends_with(b"\\"));
            if is_quoted || self.peek()?.is_none_or(is_line_end) {
                break true;
            }
            self.keep(b']');
        };
        let text = decode(&self.text);
        let inside = if is_closed { Some(text.trim()) } else { text.trim().strip_suffix(']') };
        self.emit(inside.and_then(tag).unwrap_or(Token::BadTag(Flaw::OpenTag)), line);
        Ok(())
    }

    fn gather(&mut self, belongs: impl Fn(u8) -> bool) -> io::Result<()> {
        while self.peek()?.is_some_and(&belongs)
            && let Some(byte) = self.take()?
        {
            self.keep(byte);
        }
        Ok(())
    }

    /// One byte past the limit is kept, so that the reader sees that it was passed.
    fn keep(&mut self, byte: u8) {
        if self.text.len() <= MOST_BYTES {
            self.text.push(byte);
        }
    }

    fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.input.fill_buf()?.first().copied())
    }

    /// Every kind of line ending comes out as one line feed.
    fn take(&mut self) -> io::Result<Option<u8>> {
        let Some(byte) = self.peek()? else { return Ok(None) };
        self.input.consume(1);
        if byte == b'\r' && self.peek()? == Some(b'\n') {
            self.input.consume(1);
        }
        self.is_line_start = is_line_end(byte);
        self.line += u64::from(self.is_line_start);
        Ok(Some(if self.is_line_start { b'\n' } else { byte }))
    }
}

pub fn result(word: &str) -> Option<&'static str> {
    match word {
        "1-0" | "1\u{2013}0" | "1:0" => Some("1-0"),
        "0-1" | "0\u{2013}1" | "0:1" => Some("0-1"),
        "1/2-1/2" | "1/2\u{2013}1/2" | "1/2" | "½-½" | "½\u{2013}½" => Some("1/2-1/2"),
        "*" => Some("*"),
        _ => None,
    }
}

fn tag(inside: &str) -> Option<Token> {
    const QUOTES: [char; 3] = ['"', '\u{201c}', '\u{201d}'];
    let (name, value) =
        inside.split_at(inside.find(|c: char| !c.is_alphanumeric() && !"_+#=:-".contains(c))?);
    let value = value.trim();
    let value = value.strip_prefix(QUOTES).map_or(Some(value), |rest| rest.strip_suffix(QUOTES))?;
    let unescaped: Vec<String> =
        value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect();
    (!name.is_empty()).then(|| Token::Tag(name.to_owned(), unescaped.join("\\")))
}

fn comment(bytes: &[u8]) -> Token {
    Token::Comment(decode(bytes).trim().replace('\n', " "))
}

/// The standard says Latin-1, most files today are UTF-8, and Korean Windows writes CP949.
fn decode(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    let korean = EUC_KR.decode_without_bom_handling(bytes).0;
    let foreign = || korean.chars().filter(|c| !c.is_ascii());
    // An accent before a plain letter can pass for one of CP949's rare syllables.
    let has_whole_pairs =
        2 * foreign().count() == bytes.iter().filter(|byte| **byte > 0xa0).count();
    match has_whole_pairs && foreign().count() > 1 && foreign().all(|c| ('가'..='힣').contains(&c))
    {
        true => korean.into_owned(),
        false => WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned(),
    }
}

fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Old files end with Ctrl-Z.
fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == 0x1a
}
