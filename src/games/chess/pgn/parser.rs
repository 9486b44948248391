//! Turns one game's text into a record, playing every move on the way.

use super::cutter::MOST_TAGS;
use super::lexer::{Lexer, Token};
use super::{Flaw, Line, Node, Record, signs, tag};
use crate::games::chess::rules::{Color, Move, MoveError, Position};

pub const DEEPEST_VARIATION: usize = 256;
const MOST_TOKENS: usize = 100_000;
const MOST_WARNINGS: usize = 20;
const LONGEST_QUOTE: usize = 24;

/// Where in the text, and the cause.
type Fault = (usize, Flaw);

struct Parser<'a> {
    lexer: Lexer<'a>,
    tokens: usize,
    warnings: Vec<Fault>,
    /// The result that ends the text, and where it stands.
    terminator: Option<(usize, &'static str)>,
    /// Whether the tags say that the game was not played.
    is_forfeit: bool,
}

/// The record, and what had to be left out of it or put right.
pub fn parse(text: &[u8]) -> Result<(Record, Vec<Fault>), Fault> {
    let (lexer, warnings) = (Lexer::new(text), Vec::new());
    let mut parser = Parser { lexer, tokens: 0, warnings, terminator: None, is_forfeit: false };
    let mut record = parser.header()?;
    parser.check_start(&record)?;
    let end = parser.line(&mut record.main, record.start, 0)?;
    parser.settle_result(&mut record, &end);
    Ok((record, parser.warnings))
}

impl<'a> Parser<'a> {
    fn header(&mut self) -> Result<Record, Fault> {
        let mut record = Record::new(Position::standard(), false);
        (record.tags, record.main.nodes) = (Vec::with_capacity(16), Vec::with_capacity(128));
        let (mut ahead, mut fen_at) = (self.lexer.clone(), 0);
        loop {
            match ahead.next() {
                Some(Token::Tag { .. }) if self.tokens == MOST_TAGS => {
                    return Err((ahead.start, Flaw::TooLarge));
                }
                Some(Token::Tag { name, value }) => {
                    let (name, value) = (String::from_utf8_lossy(name), tag::unescaped(value));
                    if name.eq_ignore_ascii_case("Variant") {
                        record.chess960 = is_chess960(&value).map_err(|why| (ahead.start, why))?;
                    } else if name.eq_ignore_ascii_case("FEN") {
                        fen_at = ahead.start;
                    }
                    record.set_tag(&name, value);
                    self.tokens += 1;
                }
                Some(Token::Comment(text)) => record.main.comments.push(comment(text)),
                _ => break,
            }
            self.lexer = ahead.clone();
        }
        set_up(&mut record).map_err(|why| (fen_at, why))?;
        let stated = record.tag("Result").filter(|result| signs::result(result).is_none());
        if let Some(result) = stated.and_then(signs::forfeit) {
            self.is_forfeit = true;
            record.set_tag("Result", result);
            record
                .set_tag("Termination", record.tag("Termination").unwrap_or("forfeit").to_owned());
        }
        Ok(record)
    }

    /// Finds the mark of a game that has lost its start.
    fn check_start(&self, record: &Record) -> Result<(), Fault> {
        let mut ahead = self.lexer.clone();
        match ahead.find(|token| matches!(token, Token::Number(_) | Token::Word(_))) {
            Some(Token::Number(number @ 2..)) if record.tag("FEN").is_none() => {
                Err((ahead.start, Flaw::LateStart(number)))
            }
            _ => Ok(()),
        }
    }

    /// Reads up to the end of the line, and returns the position there.
    fn line(&mut self, line: &mut Line, start: Position, depth: usize) -> Result<Position, Fault> {
        let (opened_at, mut before, mut position) = (self.lexer.start, start, start);
        let mut ends_in_number = false;
        while let Some(token) = self.lexer.next() {
            let at = self.lexer.start;
            (self.tokens, ends_in_number) = (self.tokens + 1, matches!(token, Token::Number(_)));
            if self.tokens > MOST_TOKENS {
                return Err((at, Flaw::TooLarge));
            }
            match (token, line.nodes.last_mut()) {
                (Token::Word(word), last) => {
                    let step = match position.read_san(word) {
                        Some(step) => step,
                        None if self.is_forfeit_mark(word, depth == 0 && last.is_none()) => {
                            continue;
                        }
                        None => read_leniently(&position, word).map_err(|why| (at, why))?,
                    };
                    (before, position) = (position, position.after(step));
                    line.nodes.push(Node::new(step));
                }
                (Token::Comment(text), Some(node)) => node.comments.push(comment(text)),
                (Token::Comment(text), None) => line.comments.push(comment(text)),
                (Token::Sign(glyph), Some(node)) if before.turn() == Color::Black => {
                    node.glyphs.push(signs::for_black(glyph));
                }
                (Token::Glyph(glyph) | Token::Sign(glyph), Some(node)) => node.glyphs.push(glyph),
                (Token::Open, Some(node)) => node.variations.extend(self.variation(before, depth)?),
                (Token::Open, None) => self.give_up_variation((at, Flaw::EarlyVariation)),
                (Token::Close, _) if depth > 0 => return Ok(position),
                (Token::Close, _) => self.warn(at, Flaw::StrayClose),
                (Token::Result(result), _) => self.note_result(result, depth),
                (Token::BadTag, _) => return Err((at, Flaw::OpenTag)),
                (Token::OpenComment, _) => return Err((at, Flaw::OpenComment)),
                (Token::Tag { .. } | Token::Number(_) | Token::Glyph(_) | Token::Sign(_), _) => {}
            }
        }
        match depth {
            0 if ends_in_number => Err((self.lexer.start, Flaw::CutShort)),
            0 => Ok(position),
            _ => Err((opened_at, Flaw::OpenVariation)),
        }
    }

    fn variation(&mut self, start: Position, depth: usize) -> Result<Option<Line>, Fault> {
        let mut line = Line::default();
        let read = if depth == DEEPEST_VARIATION {
            Err((self.lexer.start, Flaw::TooDeep { most: DEEPEST_VARIATION }))
        } else {
            self.line(&mut line, start, depth + 1)
        };
        match read {
            Ok(_) => return Ok((line != Line::default()).then_some(line)),
            // An open comment has swallowed the rest of the main line too.
            Err(fault @ (_, Flaw::TooLarge | Flaw::OpenComment)) => return Err(fault),
            Err(fault) => self.give_up_variation(fault),
        }
        Ok(None)
    }

    fn give_up_variation(&mut self, (at, cause): Fault) {
        self.warn(at, Flaw::LostVariation(Box::new(cause)));
        let mut open = 1;
        while open > 0
            && let Some(token) = self.lexer.next()
        {
            match token {
                Token::Open => open += 1,
                Token::Close => open -= 1,
                Token::Result(result) => self.note_result(result, open),
                _ => {}
            }
        }
    }

    /// `0-0` is also how a game ends that neither player came to.
    fn is_forfeit_mark(&self, word: &[u8], is_first: bool) -> bool {
        let is_mark = str::from_utf8(word).ok().and_then(signs::forfeit).is_some();
        let is_last = || self.lexer.clone().all(|token| matches!(token, Token::Comment(_)));
        is_mark && (self.is_forfeit || is_first) && is_last()
    }

    /// In a variation a result is only a remark, unless that variation is never closed.
    fn note_result(&mut self, result: &'static str, depth: usize) {
        let is_open = self.terminator.is_none_or(|(_, first)| first == "*");
        if is_open && (depth == 0 || self.lexer.clone().next().is_none()) {
            self.terminator = Some((self.lexer.start, result));
        }
    }

    /// Where the tag, the terminator and the board disagree, a mate decides, and else the tag.
    fn settle_result(&mut self, record: &mut Record, end: &Position) {
        let (at, terminator) = self.terminator.unwrap_or((self.lexer.start, "*"));
        let claims = [record.result(), terminator].into_iter().filter(|claim| *claim != "*");
        let Some(first) = claims.clone().next() else { return record.set_tag("Result", "*") };
        let mate = end.is_checkmate().then(|| end.turn().pick("0-1", "1-0"));
        let kept = mate.unwrap_or(first);
        if let Some(other) = claims.clone().find(|claim| *claim != kept) {
            let flaw = match mate {
                Some(_) if record.result() == other => Flaw::TagAgainstMate(other, kept),
                Some(_) => Flaw::EndAgainstMate(other, kept),
                None => Flaw::EndAgainstTag(other, kept),
            };
            self.warn(at, flaw);
        }
        record.set_tag("Result", kept);
    }

    fn warn(&mut self, at: usize, flaw: Flaw) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push((at, flaw));
        }
    }
}

#[cold]
fn read_leniently(position: &Position, word: &[u8]) -> Result<Move, Flaw> {
    let word = String::from_utf8_lossy(word);
    let step = match &*word {
        "--" | "Z0" | "0000" | "@@@@" if position.is_check() => Err(MoveError::PassInCheck),
        "--" | "Z0" | "0000" | "@@@@" => Ok(Move::NULL),
        _ => position.read_move(&word),
    };
    let number = || position.number_label();
    step.map_err(|why| Flaw::BadMove {
        number: number(),
        written: quote(&word),
        why: Box::new(why),
    })
}

fn comment(text: &[u8]) -> String {
    tag::unfolded(text.trim_ascii())
}

fn set_up(record: &mut Record) -> Result<(), Flaw> {
    let Some(fen) = record.tag("FEN").map(str::to_owned) else { return Ok(()) };
    let read = |chess960| Position::from_fen(&fen, chess960).map_err(Flaw::BadFen);
    // Many Chess960 files say so only through their castling rights.
    record.start = read(true)?;
    record.chess960 |= record.start != read(false)?;
    if fen.split(' ').count() != 6 || fen.ends_with(" 0") {
        record.set_tag("FEN", record.start.fen());
    }
    record.set_tag("SetUp", "1");
    Ok(())
}

fn is_chess960(variant: &str) -> Result<bool, Flaw> {
    match variant.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "").as_str() {
        "" | "standard" | "chess" | "classical" | "normal" | "fromposition" => Ok(false),
        "chess960" | "960" | "fischerandom" | "fischerrandom" | "frc" | "wildfr" | "freestyle" => {
            Ok(true)
        }
        _ => Err(Flaw::OtherVariant(quote(variant))),
    }
}

fn quote(text: &str) -> String {
    text.chars().take(LONGEST_QUOTE).collect()
}
