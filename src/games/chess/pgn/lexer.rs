//! Cuts text into tokens, which borrow from it. Its lines end in line feeds alone.

use memchr::{memchr, memchr3_iter};

use super::{signs, tag};

/// A comment that runs into this may never have been closed.
pub const NEXT_GAME: &[u8] = b"\n[Event ";
/// The most that is looked at in one go, which keeps the work linear in text without spaces.
const REACH: usize = 128;
const SPACED_RESULTS: [&str; 4] = ["1 - 0", "0 - 1", "1/2 - 1/2", "½ - ½"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    /// The value still has its escapes.
    Tag {
        name: &'a [u8],
        value: &'a [u8],
    },
    BadTag,
    Comment(&'a [u8]),
    OpenComment,
    Open,
    Close,
    Number(u32),
    /// A move, if it is anything.
    Word(&'a [u8]),
    /// A glyph given by its number.
    Glyph(u8),
    /// A glyph given by its sign, which does not say whose it is.
    Sign(u8),
    Result(&'static str),
}

#[derive(Clone)]
pub struct Lexer<'a> {
    text: &'a [u8],
    at: usize,
    /// Where the last token began.
    pub start: usize,
    pub follows_blank_line: bool,
    /// After a move number, `N` is no novelty but half a move.
    awaits_move: bool,
}

static ENDS_WORD: [bool; 256] = among(b" \t\n\x0c\x1a[{;()$*!?,");
/// The bytes of moves, numbers and glyphs that are never part of a result.
static IS_PLAIN: [bool; 256] = among(b" .0123456789abcdefghxKQRBNO+#=!?$");

const fn among(bytes: &[u8]) -> [bool; 256] {
    let (mut table, mut index) = ([false; 256], 0);
    while index < bytes.len() {
        table[bytes[index] as usize] = true;
        index += 1;
    }
    table
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        let mut line_ends = 0;
        loop {
            let rest = &self.text[self.at..];
            let (length, token) = match *rest.first()? {
                // Old files end with Ctrl-Z.
                b' ' | b'.' | b'\t' | b',' | 0x0c | 0x1a => (1, None),
                b'\n' => {
                    line_ends += 1;
                    (1, None)
                }
                b'%' if self.at == 0 || self.text[self.at - 1] == b'\n' => {
                    line_ends = 0;
                    (line(rest).len(), None)
                }
                b'[' => tag::read(rest),
                b'{' => comment(rest),
                b';' => (line(rest).len(), Some(Token::Comment(&line(rest)[1..]))),
                b'(' => (1, Some(Token::Open)),
                b')' => (1, Some(Token::Close)),
                b'*' => (1, Some(Token::Result("*"))),
                b'0'..=b'9' if let Some((length, number)) = move_number(rest) => {
                    (length, Some(Token::Number(number)))
                }
                _ => self.word(rest),
            };
            self.at += length;
            if let Some(token) = token {
                (self.start, self.follows_blank_line) = (self.at - length, line_ends > 1);
                self.awaits_move = matches!(token, Token::Number(_));
                return Some(token);
            }
        }
    }
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, at: 0, start: 0, follows_blank_line: false, awaits_move: false }
    }

    /// Passes over the plain moves that come next on this line, far faster than reading them.
    pub fn skim(&mut self) {
        let rest = &self.text[self.at..self.text.len().min(self.at + REACH)];
        let plain =
            rest.iter().position(|byte| !IS_PLAIN[usize::from(*byte)]).unwrap_or(rest.len());
        self.at += rest[..plain].iter().rposition(|byte| *byte == b' ').unwrap_or(0);
    }

    #[inline]
    fn word(&self, rest: &'a [u8]) -> (usize, Option<Token<'a>>) {
        let rest = &rest[..rest.len().min(REACH)];
        let ends = rest[1..].iter().position(|byte| ENDS_WORD[usize::from(*byte)]);
        let word = &rest[..ends.map_or(rest.len(), |length| length + 1)];
        match word {
            [.., b'a'..=b'h', b'1'..=b'8'] | [.., b'a'..=b'h', b'1'..=b'8', b'+'] | b"O-O"
                if word[0].is_ascii_alphabetic() && word.len() <= 6 =>
            {
                (word.len(), Some(Token::Word(word)))
            }
            _ => self.unusual_word(word, rest),
        }
    }

    /// Signs and results may be glued to a move. They are left for the next tokens.
    #[inline(never)]
    fn unusual_word(&self, bytes: &'a [u8], rest: &'a [u8]) -> (usize, Option<Token<'a>>) {
        let text = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let is_gap = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '…');
        let word = text.split(is_gap).next().unwrap_or_default();
        let spaced = SPACED_RESULTS.iter().find(|result| rest.starts_with(result.as_bytes()));
        let whole = spaced.copied().unwrap_or(word);
        if let Some(result) = signs::result(whole) {
            return (whole.len(), Some(Token::Result(result)));
        }
        if let Some((length, glyph)) = signs::leading(rest) {
            return (length, Some(Token::Sign(glyph)));
        }
        if let Some(Ok(glyph)) = word.strip_prefix('$').map(str::parse) {
            return (word.len(), Some(Token::Glyph(glyph)));
        }
        let heads = std::iter::successors(Some(word), |word| signs::before_last(word));
        let token = match heads.take(8).take_while(|head| !head.is_empty()).last() {
            None if let Some(gap) = text.chars().next() => return (gap.len_utf8(), None),
            None => return (bytes.len(), Some(Token::Word(bytes))),
            Some("N" | "TN") if !self.awaits_move => Some(Token::Sign(signs::NOVELTY)),
            Some(head)
                if matches!(head.trim_end_matches(['+', '#']), "" | "e.p." | "e.p" | "ep") =>
            {
                return (head.len(), None);
            }
            Some(head) => return (head.len(), Some(Token::Word(head.as_bytes()))),
        };
        (word.len(), token)
    }
}

/// Digits that are no result, castling or null move.
#[inline]
fn move_number(text: &[u8]) -> Option<(usize, u32)> {
    let digits = text.iter().take(9).take_while(|byte| byte.is_ascii_digit()).count();
    let number =
        text[..digits].iter().fold(0, |number, digit| 10 * number + u32::from(digit - b'0'));
    match text[digits..] {
        [b'.', b'5', ..] if number == 0 => None,
        [b'.', ..] => Some((digits + 1, number)),
        _ if number == 0 => None,
        [b'-' | b':' | b'/', ..] | [b' ', b'-', b' ', ..] | [0xe2, 0x80, 0x90..=0x95, ..] => None,
        [0xe2, 0x88, 0x92, ..] => None,
        _ => Some((digits, number)),
    }
}

/// A comment may quote a game's tags. But one that runs past them to the end of the text, or into
/// another comment, was never closed.
fn comment(text: &[u8]) -> (usize, Option<Token<'_>>) {
    let inside = &text[1..];
    let mut next_game = None;
    for at in memchr3_iter(b'}', b'{', b'\n', inside) {
        match inside[at] {
            b'}' => return (at + 2, Some(Token::Comment(&inside[..at]))),
            b'{' if next_game.is_some() => break,
            _ if inside[at..].starts_with(NEXT_GAME) => _ = next_game.get_or_insert(at + 1),
            _ => {}
        }
    }
    (next_game.unwrap_or(text.len()), Some(Token::OpenComment))
}

pub fn line(text: &[u8]) -> &[u8] {
    &text[..memchr(b'\n', text).unwrap_or(text.len())]
}
