//! One figure through time: a ghost, or a part of a replay.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::geometry::{Point, Side};
use super::scene::{Figure, Pose};
use super::tuning::CELL;

/// Hours of running. A track that is full records no more.
const MAX_MARKS: usize = 100_000;
/// How far a track may be from the truth before it takes a new mark.
pub const TOLERANCE: i32 = CELL / 25;
/// The grid of the short form of a mark.
const COARSE: Point = Point { x: CELL / 4, y: CELL / 2 };
/// Nothing moves further in a tick, but a hero who returns to a flag.
const FASTEST: i32 = CELL;
/// A figure that moves gets a mark at least this often.
const LONGEST_STRETCH: u32 = 600;

/// As stored: a capital faces right.
const POSE_LETTERS: [(Pose, char); 16] = [
    (Pose::Stand, 's'),
    (Pose::Run, 'r'),
    (Pose::Rise, 'u'),
    (Pose::Fall, 'f'),
    (Pose::Dash, 'z'),
    (Pose::Attack, 'x'),
    (Pose::Charge, 'c'),
    (Pose::Charged, 'k'),
    (Pose::Fire, 'b'),
    (Pose::Hurt, 'h'),
    (Pose::Dazed, 'd'),
    (Pose::Glide, 'g'),
    (Pose::Grip, 'w'),
    (Pose::Slide, 'i'),
    (Pose::Burrow, 'm'),
    (Pose::Rumble, 'q'),
];

/// From its tick on, the figure goes in a straight line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Mark {
    tick: u32,
    figure: Option<Figure>,
    speed: Point,
}

impl Mark {
    fn at(&self, tick: u32) -> Option<Figure> {
        let time = tick.saturating_sub(self.tick).min(LONGEST_STRETCH) as i32;
        let figure = self.figure?;
        Some(Figure { at: figure.at.moved(self.speed.x * time, self.speed.y * time), ..figure })
    }
}

/// It is stored as one string of marks, with the ticks counted from the mark before:
/// `ticks x y pose hp speed-x speed-y`; or `ticks column row pose hp` for a figure at rest on a grid
/// of 4 by 2 to the cell; or `ticks` alone for one that is gone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Track(Vec<Mark>);

impl Track {
    pub fn at(&self, tick: u32) -> Option<Figure> {
        self.0[..self.0.partition_point(|mark| mark.tick <= tick)].last()?.at(tick)
    }

    /// `before` is the figure a tick earlier.
    pub fn record(&mut self, tick: u32, before: Option<Figure>, figure: Option<Figure>) {
        let last = self.0.last().copied().unwrap_or_default();
        let step = before.zip(figure).map(|(from, to)| to.at.moved(-from.at.x, -from.at.y));
        let speed = step.filter(|step| is_speed(*step)).unwrap_or_default();
        let is_foreseen = match (last.at(tick), figure) {
            (Some(guess), Some(figure)) => {
                let slack = if speed == Point::default() { 0 } else { TOLERANCE };
                guess.at.distance(figure.at) <= slack && Figure { at: figure.at, ..guess } == figure
            }
            (guess, figure) => guess == figure,
        };
        if !is_foreseen && tick >= last.tick && self.0.len() < MAX_MARKS {
            self.0.push(Mark { tick, figure, speed });
        }
    }
}

impl Figure {
    /// For a ghost that is shown as it runs, on another machine.
    pub fn to_numbers(self) -> [i32; 4] {
        let pose = POSE_LETTERS.iter().position(|known| known.0 == self.pose).unwrap_or_default();
        [self.at.x, self.at.y, (self.facing == Side::Right).into(), pose as i32]
    }

    pub fn from_numbers([x, y, faces_right, pose]: [i32; 4]) -> Option<Self> {
        let pose = POSE_LETTERS.get(usize::try_from(pose).ok()?)?.0;
        let facing = if faces_right == 0 { Side::Left } else { Side::Right };
        (is_place(x) && is_place(y)).then_some(Self { at: Point { x, y }, facing, pose, hp: 1 })
    }
}

/// Far beyond any level, and small enough to calculate with.
fn is_place(coordinate: i32) -> bool {
    coordinate.unsigned_abs() < 1 << 24
}

fn is_speed(step: Point) -> bool {
    [step.x, step.y].iter().all(|part| (-FASTEST..=FASTEST).contains(part))
}

fn on_grid(column: i32, row: i32) -> Point {
    Point { x: column * COARSE.x + COARSE.x / 2, y: (row + 1) * COARSE.y }
}

impl From<Track> for String {
    fn from(track: Track) -> Self {
        let (mut text, mut previous) = (Self::new(), 0);
        for Mark { tick, figure, speed } in track.0 {
            // Writing to a string cannot fail.
            let _ = write!(text, "{}", tick - std::mem::replace(&mut previous, tick));
            if let Some(Figure { at, facing, pose, hp }) = figure {
                let letter = POSE_LETTERS.iter().find(|known| known.0 == pose).map_or('s', |p| p.1);
                let letter =
                    if facing == Side::Right { letter.to_ascii_uppercase() } else { letter };
                let (column, row) = (at.x / COARSE.x, at.y / COARSE.y - 1);
                let _ = if speed == Point::default() && on_grid(column, row) == at {
                    write!(text, " {column} {row} {letter} {hp}")
                } else {
                    write!(text, " {} {} {letter} {hp} {} {}", at.x, at.y, speed.x, speed.y)
                };
            }
            text.push(',');
        }
        text
    }
}

impl TryFrom<String> for Track {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut marks: Vec<Mark> = Vec::new();
        for (number, mark) in (1..).zip(text.split_terminator(',')) {
            let previous = marks.last().map_or(0, |mark| mark.tick);
            let mark = if number <= MAX_MARKS { read_mark(mark, previous) } else { None };
            marks.push(mark.ok_or_else(|| format!("mark {number} of a trail is not valid"))?);
        }
        Ok(Self(marks))
    }
}

fn read_mark(text: &str, previous: u32) -> Option<Mark> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let tick = previous.checked_add(words.first()?.parse().ok()?)?;
    let short = |word: &str| word.parse::<i16>().ok().map(i32::from);
    let long = |word: &str| word.parse::<i32>().ok().filter(|place| is_place(*place));
    let (at, speed, letter, hp) = match words[1..] {
        [] => return Some(Mark { tick, ..Mark::default() }),
        [column, row, letter, hp] => {
            (on_grid(short(column)?, short(row)?), Point::default(), letter, hp)
        }
        [x, y, letter, hp, right, down] => (
            Point { x: long(x)?, y: long(y)? },
            Point { x: short(right)?, y: short(down)? },
            letter,
            hp,
        ),
        _ => return None,
    };
    let letter: char = letter.parse().ok()?;
    let pose = POSE_LETTERS.iter().find(|known| known.1 == letter.to_ascii_lowercase())?.0;
    let facing = if letter.is_ascii_uppercase() { Side::Right } else { Side::Left };
    let figure = Some(Figure { at, facing, pose, hp: hp.parse().ok()? });
    is_speed(speed).then_some(Mark { tick, figure, speed })
}
