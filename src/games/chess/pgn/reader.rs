//! Finds where each game of a stream ends, so that a broken one costs no other.

use std::io::{self, BufRead};

use super::lexer::{Lexer, MOST_BYTES, Placed, Token};
use super::{Flaw, Record, parser};

const MOST_TOKENS: usize = 100_000;
const MOST_TAGS: usize = 1000;

/// A game that cannot be read. Games and lines count from 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Broken {
    pub game: usize,
    pub line: u64,
    pub cause: Flaw,
}

/// The games of a stream, one in memory at a time.
pub struct Reader<R> {
    lexer: Lexer<R>,
    games: usize,
    has_failed: bool,
}

impl<R: BufRead> Reader<R> {
    pub fn new(input: R) -> Self {
        Self { lexer: Lexer::new(input), games: 0, has_failed: false }
    }

    /// Passes over a game without playing its moves, and says whether there was one.
    pub fn skip_game(&mut self) -> bool {
        matches!(self.cut(), Ok(Some(_)))
    }

    fn cut(&mut self) -> io::Result<Option<Vec<Placed>>> {
        let mut game = Cutting::default();
        while let Some(placed) = self.lexer.next()? {
            if game.ends_before(&placed) {
                self.lexer.put_back(placed);
                break;
            }
            game.add(placed);
        }
        let is_game = game.tags > 0 || game.has_movetext;
        self.games += usize::from(is_game);
        Ok(is_game.then_some(game.tokens))
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Record, Broken>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let read = match self.cut() {
            Ok(tokens) => parser::parse(tokens?),
            Err(error) => {
                (self.has_failed, self.games) = (true, self.games + 1);
                Err((self.lexer.line(), Flaw::Unreadable(error.to_string())))
            }
        };
        Some(read.map_err(|(line, cause)| Broken { game: self.games, line, cause }))
    }
}

#[derive(Default)]
struct Cutting {
    tokens: Vec<Placed>,
    bytes: usize,
    tags: usize,
    open_variations: usize,
    has_movetext: bool,
    has_result: bool,
    is_too_large: bool,
}

impl Cutting {
    fn ends_before(&self, next: &Placed) -> bool {
        let has_tag = |name: &str| {
            let mut tokens = self.tokens.iter().take(MOST_TAGS);
            tokens.any(|placed| matches!(&placed.token, Token::Tag(tag, _) if tag == name))
        };
        match &next.token {
            Token::Tag(name, _) => self.has_movetext || (next.follows_blank_line && has_tag(name)),
            Token::BadTag(_) => self.has_result || (self.has_movetext && next.follows_blank_line),
            Token::Comment(_) => self.has_result && next.follows_blank_line,
            Token::Result(_) => false,
            // Games with neither tags nor results are told apart by starting over.
            Token::Number(1) if next.follows_blank_line && self.open_variations == 0 => {
                let numbers = self.tokens.iter().filter(|t| matches!(t.token, Token::Word(_)));
                self.has_result || numbers.take(2).count() == 2
            }
            _ => self.has_result,
        }
    }

    fn add(&mut self, mut placed: Placed) {
        match placed.token {
            Token::Tag(..) | Token::BadTag(_) => self.tags += 1,
            Token::Comment(_) => {}
            _ => self.has_movetext = true,
        }
        match placed.token {
            Token::Open => self.open_variations += 1,
            Token::Close => self.open_variations = self.open_variations.saturating_sub(1),
            Token::Result(_) => self.has_result |= self.open_variations == 0,
            _ => {}
        }
        if self.is_too_large {
            return;
        }
        self.bytes += placed.bytes;
        if self.bytes > MOST_BYTES || self.tokens.len() == MOST_TOKENS || self.tags > MOST_TAGS {
            (self.is_too_large, placed.token) = (true, Token::Fault(Flaw::TooLarge));
        }
        self.tokens.push(placed);
    }
}
