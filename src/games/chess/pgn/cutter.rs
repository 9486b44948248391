//! Finds where each game of a stream ends, without playing it. So a broken game costs no other,
//! and games can be read side by side.

use std::io::{self, Read};

use memchr::{memchr, memchr_iter, memmem};

use super::lexer::{Lexer, NEXT_GAME, Token};
use super::{Broken, Flaw, Record, parser};

/// The most text in one game.
const MOST_BYTES: usize = 1_000_000;
/// Enough to see the largest game whole, and how the next one starts.
const AHEAD: usize = MOST_BYTES + 50_000;
pub const MOST_TAGS: usize = 1000;

/// One game of a stream, not yet read. Games and lines count from 1.
pub struct Cutting {
    pub game: usize,
    pub line: u64,
    pub text: Result<Vec<u8>, Flaw>,
}

impl Cutting {
    pub fn read(&self) -> Result<Record, Broken> {
        let place = |(offset, cause): (usize, Flaw)| {
            let before = self.text.as_ref().map_or(0, |text| lines(&text[..offset]));
            Broken { game: self.game, line: self.line + before, cause }
        };
        let text = self.text.as_ref().map_err(|flaw| place((0, flaw.clone())))?;
        let (record, warnings) = parser::parse(text).map_err(place)?;
        Ok(Record { warnings: warnings.into_iter().map(place).collect(), ..record })
    }
}

/// The games of a stream of UTF-8, in bounded memory.
pub struct Cutter<R> {
    input: R,
    text: Vec<u8>,
    /// How much of `text` is done with.
    used: usize,
    games: usize,
    line: u64,
    follows_return: bool,
    has_ended: bool,
    failure: Option<io::Error>,
}

impl<R: Read> Cutter<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            text: Vec::new(),
            used: 0,
            games: 0,
            line: 1,
            follows_return: false,
            has_ended: false,
            failure: None,
        }
    }

    /// Why the games ran out before the stream did.
    pub fn failure(&mut self) -> Option<io::Error> {
        self.failure.take()
    }

    fn ahead(&mut self) -> &[u8] {
        while self.text.len() - self.used < AHEAD && !self.has_ended {
            self.text.drain(..std::mem::take(&mut self.used));
            let old = self.text.len();
            let read = self.input.by_ref().take(2 * AHEAD as u64).read_to_end(&mut self.text);
            self.has_ended = !matches!(read, Ok(count) if count == 2 * AHEAD);
            self.failure = read.err();
            self.unify_line_ends(old);
        }
        &self.text[self.used..]
    }

    fn unify_line_ends(&mut self, from: usize) {
        let (mut read, mut written) = (from, from);
        while read < self.text.len() {
            read +=
                usize::from(std::mem::take(&mut self.follows_return) && self.text[read] == b'\n');
            let found = memchr(b'\r', &self.text[read..]);
            let end = found.map_or(self.text.len(), |at| read + at + 1);
            if read != written {
                self.text.copy_within(read..end, written);
            }
            (written, read) = (written + end - read, end);
            if found.is_some() {
                (self.text[written - 1], self.follows_return) = (b'\n', true);
            }
        }
        self.text.truncate(written);
    }

    fn pass(&mut self, bytes: usize) {
        self.line += lines(&self.text[self.used..][..bytes]);
        self.used += bytes;
    }

    fn pass_to_next_game(&mut self) {
        loop {
            let ahead = self.ahead();
            let marks = [NEXT_GAME, b"\n\n["].map(|mark| memmem::find(ahead, mark));
            match marks.into_iter().flatten().min() {
                Some(next) => return self.pass(next),
                None if self.has_ended => return self.pass(self.text.len() - self.used),
                None => self.pass(AHEAD - NEXT_GAME.len()),
            }
        }
    }
}

impl<R: Read> Iterator for Cutter<R> {
    type Item = Cutting;

    fn next(&mut self) -> Option<Cutting> {
        let (mut length, mut is_game) = (0, false);
        while !is_game {
            self.pass(length);
            (length, is_game) = first_game(self.ahead());
            is_game |= length > MOST_BYTES && !self.ahead().trim_ascii().is_empty();
            if length == 0 {
                return None;
            }
        }
        self.games += 1;
        let (game, line) = (self.games, self.line);
        if length > MOST_BYTES {
            self.pass(MOST_BYTES - NEXT_GAME.len());
            self.pass_to_next_game();
            return Some(Cutting { game, line, text: Err(Flaw::TooLarge) });
        }
        let text = self.ahead()[..length].to_vec();
        self.pass(length);
        // What a failing stream ends in is only part of a game.
        let is_whole = self.failure.is_none() || self.used < self.text.len();
        is_whole.then_some(Cutting { game, line, text: Ok(text) })
    }
}

/// Its length, and whether it has more than comments.
fn first_game(text: &[u8]) -> (usize, bool) {
    let (mut lexer, mut seen) = (Lexer::new(text), Seen::default());
    while let Some(token) = lexer.next() {
        if seen.ends_before(token, lexer.follows_blank_line) {
            return (lexer.start, true);
        }
        seen.add(token);
        if seen.moves >= 2 && !seen.has_result {
            lexer.skim();
        }
    }
    (text.len(), seen.has_movetext || !seen.tags.is_empty())
}

#[derive(Default)]
struct Seen<'a> {
    tags: Vec<&'a [u8]>,
    /// Of the main line; the count is not kept up past two.
    moves: usize,
    open_variations: usize,
    has_movetext: bool,
    has_result: bool,
}

impl<'a> Seen<'a> {
    fn ends_before(&self, next: Token, follows_blank_line: bool) -> bool {
        match next {
            Token::Tag { name, .. } => {
                let starts_over =
                    self.tags.first() == Some(&name) && self.tags.last() != Some(&name);
                self.has_movetext
                    || starts_over
                    || (follows_blank_line && self.tags.contains(&name))
            }
            Token::BadTag => self.has_result || (self.has_movetext && follows_blank_line),
            Token::Comment(_) => self.has_result && follows_blank_line,
            Token::Result(_) | Token::Close => false,
            // Games with neither tags nor results are told apart by starting over.
            Token::Number(1) if follows_blank_line && self.open_variations == 0 => {
                self.has_result || self.moves >= 2
            }
            _ => self.has_result,
        }
    }

    fn add(&mut self, token: Token<'a>) {
        match token {
            Token::Tag { .. } | Token::BadTag if self.tags.len() == MOST_TAGS => {}
            Token::Tag { name, .. } => self.tags.push(name),
            Token::BadTag => self.tags.push(b""),
            Token::Open => self.open_variations += 1,
            Token::Close => self.open_variations = self.open_variations.saturating_sub(1),
            Token::Word(_) => self.moves += usize::from(self.open_variations == 0),
            Token::Result(_) => self.has_result |= self.open_variations == 0,
            _ => {}
        }
        self.has_movetext |=
            !matches!(token, Token::Tag { .. } | Token::BadTag | Token::Comment(_));
    }
}

fn lines(text: &[u8]) -> u64 {
    memchr_iter(b'\n', text).count() as u64
}
