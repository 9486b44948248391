//! A review written down: into its game as PGN, or as JSON.

use serde::Serialize;

use super::pgn::{Line, Node, Record, Remark};
use super::review::{Fault, MOST_PLIES, Reason, Report, Turn};
use super::rules::{Color, Move, Position, Sheet};
use super::solver::opening::Opening;
use super::solver::{Score, mate_in};
use super::view::wording;
use crate::text::{Lang, Text, texts};

/// How much of the better line becomes a variation, unless it has more to prove.
const VARIATION_PLIES: usize = 8;
/// From `!` to `?!`.
const VERDICT_GLYPHS: std::ops::RangeInclusive<u8> = 1..=6;

texts! {
    TOO_LONG = "a review takes at most {0} moves", "복기는 {0}수까지만 할 수 있습니다";
}

/// The main line, if it is short enough to review.
pub fn sheet(record: &Record) -> Result<Sheet, Text> {
    if record.main.nodes.len() > MOST_PLIES {
        return Err(TOO_LONG.with(&[&(MOST_PLIES / 2)]));
    }
    let mut sheet = Sheet::new(record.start);
    sheet.follow(record.main.nodes.iter().map(|node| node.step));
    Ok(sheet)
}

/// Adds scores, marks, reasons and better lines. Of what the game had, only the mark of a faulty
/// move gives way.
pub fn annotated(mut record: Record, report: &Report, lang: Lang) -> Record {
    if let Some(opening) = opening(&record)
        && record.tag("Opening").is_none()
    {
        record.set_tag("Opening", opening.name);
        record.set_tag("ECO", record.tag("ECO").unwrap_or(opening.eco).to_owned());
    }
    for (side, tag) in Color::BOTH.into_iter().zip(["WhiteAccuracy", "BlackAccuracy"]) {
        if let Some(accuracy) = report.accuracy(side) {
            record.set_tag(tag, format!("{accuracy:.1}"));
        }
    }
    for (node, turn) in record.main.nodes.iter_mut().zip(report.turns()) {
        if let Some(fault) = turn.fault() {
            explain(node, &turn, fault, lang);
        }
        if !turn.after.line.is_empty() && Remark::of(&node.comments).evaluation().is_none() {
            node.comments.push(format!("[%eval {}]", evaluation(&turn)));
        }
    }
    record
}

fn opening(record: &Record) -> Option<Opening> {
    Opening::of_game(&record.start, record.main.nodes.iter().map(|node| node.step))
}

fn explain(node: &mut Node, turn: &Turn, fault: Fault, lang: Lang) {
    node.glyphs.retain(|glyph| !VERDICT_GLYPHS.contains(glyph));
    node.glyphs.insert(0, fault.glyph());
    let reason = Reason::of(turn);
    let words = [wording::review::fault(fault), wording::review::reason(&reason, turn.position)];
    let comment = Text::join(&words, ". ").get(lang).to_string();
    if !node.comments.contains(&comment) {
        node.comments.push(comment);
    }
    let first = |line: &Line| line.nodes.first().map(|node| node.step);
    if !node.variations.iter().any(|line| first(line) == turn.best()) {
        let better = turn.before.line.iter().take(VARIATION_PLIES.max(reason.proof.len()));
        let nodes = better.map(|step| Node::new(*step)).collect();
        node.variations.push(Line { nodes, ..Line::default() });
    }
}

/// For White after the move, as `[%eval]` has it.
fn evaluation(turn: &Turn) -> String {
    let score: Score = turn.position.turn().pick(-turn.after.score, turn.after.score);
    mate_in(score).map_or(format!("{:.2}", score as f32 / 100.0), |moves| format!("#{moves}"))
}

#[derive(Serialize)]
pub struct Summary {
    /// Its number in the file, from 1.
    game: usize,
    white: String,
    black: String,
    opening: String,
    eco: String,
    accuracy: Accuracy,
    moves: Vec<Verdict>,
}

#[derive(Serialize)]
struct Accuracy {
    white: Option<f64>,
    black: Option<f64>,
}

#[derive(Serialize)]
struct Verdict {
    san: String,
    mark: &'static str,
    best: String,
    why: String,
    /// The line in `why`.
    proof: Vec<String>,
    loss: f64,
}

impl Summary {
    pub fn new(game: usize, record: &Record, report: &Report, lang: Lang) -> Self {
        let tag = |name| record.tag(name).unwrap_or_default().to_owned();
        let [white, black] = Color::BOTH.map(|side| report.accuracy(side).map(tenths));
        let opening = opening(record);
        Self {
            game,
            white: tag("White"),
            black: tag("Black"),
            opening: opening
                .map_or(tag("Opening"), |it| wording::opening(it).get(lang).to_string()),
            eco: opening.map_or(tag("ECO"), |it| it.eco.to_owned()),
            accuracy: Accuracy { white, black },
            moves: report.turns().map(|turn| Verdict::new(&turn, lang)).collect(),
        }
    }
}

impl Verdict {
    fn new(turn: &Turn, lang: Lang) -> Self {
        let (position, reason) = (turn.position, turn.fault().map(|_| Reason::of(turn)));
        let why = reason.as_ref().map(|reason| wording::review::reason(reason, position));
        Self {
            san: position.san(turn.step),
            mark: turn.fault().map_or("", Fault::suffix),
            best: turn.best().map(|best| position.san(best)).unwrap_or_default(),
            why: why.unwrap_or_default().get(lang).to_string(),
            proof: reason.map(|reason| names(*position, &reason.proof)).unwrap_or_default(),
            loss: tenths(turn.loss()),
        }
    }
}

fn names(start: Position, line: &[Move]) -> Vec<String> {
    let mut sheet = Sheet::new(start);
    sheet.follow(line.iter().copied());
    sheet.entries().iter().map(|entry| entry.san.clone()).collect()
}

fn tenths(value: f32) -> f64 {
    (f64::from(value) * 10.0).round() / 10.0
}
