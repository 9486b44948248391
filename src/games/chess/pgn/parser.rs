//! Turns one game's tokens into a record, playing every move on the way.

use super::lexer::{Placed, Token};
use super::{Flaw, Line, Node, Record};
use crate::games::chess::rules::{Move, MoveError, Position};

const DEEPEST_VARIATION: usize = 256;
const LONGEST_QUOTE: usize = 24;

/// The line of the file, and the cause.
type Fault = (u64, Flaw);

/// A line being read.
struct Branch {
    line: Line,
    position: Position,
    /// The position before the last move, where its variations start.
    before: Option<Position>,
    opened_at: u64,
}

impl Branch {
    fn new(position: Position, opened_at: u64) -> Self {
        Self { line: Line::default(), position, before: None, opened_at }
    }

    fn play(&mut self, word: &str) -> Result<(), Flaw> {
        let step = match word {
            "--" | "Z0" | "0000" | "@@@@" if self.position.is_check() => {
                Err(MoveError::PassInCheck)
            }
            "--" | "Z0" | "0000" | "@@@@" => Ok(Move::NULL),
            _ => self.position.read_move(word),
        };
        let step = step.map_err(|why| Flaw::BadMove {
            number: self.position.number_label(),
            written: quote(word),
            why: Box::new(why),
        })?;
        (self.before, self.position) = (Some(self.position), self.position.after(step));
        self.line.nodes.push(Node::new(step));
        Ok(())
    }
}

pub fn parse(tokens: Vec<Placed>) -> Result<Record, Fault> {
    let mut record = read_tags(&tokens)?;
    check_ends(&tokens, &record)?;
    let (mut branch, mut parents) = (Branch::new(record.start, 0), Vec::new());
    for Placed { token, line, .. } in tokens {
        match (token, branch.line.nodes.last_mut()) {
            (Token::Word(word), _) => branch.play(&word).map_err(|cause| (line, cause))?,
            (Token::Comment(comment), Some(node)) => node.comments.push(comment),
            (Token::Comment(comment), None) => branch.line.comments.push(comment),
            (Token::Glyph(glyph), Some(node)) => node.glyphs.push(glyph),
            (Token::Open, _) if parents.len() == DEEPEST_VARIATION => {
                return Err((line, Flaw::TooDeep { most: DEEPEST_VARIATION }));
            }
            (Token::Open, _) => {
                let variation =
                    Branch::new(branch.before.ok_or((line, Flaw::EarlyVariation))?, line);
                parents.push(std::mem::replace(&mut branch, variation));
            }
            (Token::Close, _) => {
                let closed =
                    std::mem::replace(&mut branch, parents.pop().ok_or((line, Flaw::StrayClose))?);
                if let Some(node) = branch.line.nodes.last_mut() {
                    node.variations.push(closed.line);
                }
            }
            (Token::Result(result), _) if parents.is_empty() && record.result() == "*" => {
                record.set_tag("Result", result);
            }
            (Token::Fault(cause) | Token::BadTag(cause), _) => return Err((line, cause)),
            (Token::Tag(..) | Token::Number(_) | Token::Glyph(_) | Token::Result(_), _) => {}
        }
    }
    if !parents.is_empty() {
        return Err((branch.opened_at, Flaw::OpenVariation));
    }
    Ok(Record { main: branch.line, ..record })
}

/// Finds the marks of a game that has lost its start or its end.
fn check_ends(tokens: &[Placed], record: &Record) -> Result<(), Fault> {
    let first =
        tokens.iter().find(|first| matches!(first.token, Token::Number(_) | Token::Word(_)));
    match (first, tokens.last()) {
        (Some(Placed { token: Token::Number(number @ 2..), line, .. }), _)
            if record.tag("FEN").is_none() =>
        {
            Err((*line, Flaw::LateStart(*number)))
        }
        (_, Some(Placed { token: Token::Number(_), line, .. })) => Err((*line, Flaw::CutShort)),
        _ => Ok(()),
    }
}

fn read_tags(tokens: &[Placed]) -> Result<Record, Fault> {
    let mut record = Record {
        tags: Vec::new(),
        start: Position::standard(),
        chess960: false,
        main: Line::default(),
    };
    let mut fen_line = 0;
    for Placed { token, line, .. } in tokens {
        let Token::Tag(name, value) = token else { continue };
        if name.eq_ignore_ascii_case("Variant") {
            record.chess960 = is_chess960(value).map_err(|cause| (*line, cause))?;
        } else if name.eq_ignore_ascii_case("FEN") {
            fen_line = *line;
        }
        record.set_tag(name, value);
    }
    if let Some(fen) = record.tag("FEN").map(str::to_owned) {
        let read = |chess960| {
            Position::from_fen(&fen, chess960).map_err(|why| (fen_line, Flaw::BadFen(why)))
        };
        // Many Chess960 files say so only through their castling rights.
        record.start = read(true)?;
        record.chess960 |= record.start != read(false)?;
        if fen.split(' ').count() != 6 {
            record.set_tag("FEN", record.start.fen());
        }
        record.set_tag("SetUp", "1");
    }
    Ok(record)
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
