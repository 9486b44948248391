//! The record of a run as it looked. It holds no inputs, so tuning the physics never spoils it.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::geometry::Side;
use super::scene::{Figure, Pose, Scene, Spot};
use super::thing::ThingId;

/// About an hour of running. A track that is full records no more.
const MAX_MARKS: usize = 100_000;

/// As stored: a capital faces right.
const POSE_LETTERS: [(Pose, char); 11] = [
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
];

/// One figure through time, with a mark at each tick where it changed. It is stored as one string of
/// marks: `ticks column row pose hp`, or `ticks` alone for a figure that is gone, with the ticks
/// counted from the mark before.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Track(Vec<(u32, Option<Figure>)>);

impl Track {
    pub fn at(&self, tick: u32) -> Option<Figure> {
        self.0[..self.0.partition_point(|mark| mark.0 <= tick)].last()?.1
    }

    fn record(&mut self, tick: u32, figure: Option<Figure>) {
        let (since, last) = self.0.last().copied().unwrap_or_default();
        if figure != last && tick >= since && self.0.len() < MAX_MARKS {
            self.0.push((tick, figure));
        }
    }
}

impl From<Track> for String {
    fn from(track: Track) -> Self {
        let (mut text, mut previous) = (Self::new(), 0);
        for (tick, figure) in track.0 {
            // Writing to a string cannot fail.
            let _ = write!(text, "{}", tick - std::mem::replace(&mut previous, tick));
            if let Some(Figure { spot, facing, pose, hp }) = figure {
                let letter = POSE_LETTERS.iter().find(|known| known.0 == pose).map_or('s', |p| p.1);
                let letter =
                    if facing == Side::Right { letter.to_ascii_uppercase() } else { letter };
                let _ = write!(text, " {} {} {letter} {hp}", spot.column, spot.row);
            }
            text.push(',');
        }
        text
    }
}

impl TryFrom<String> for Track {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (mut marks, mut tick) = (Vec::new(), 0);
        for (number, mark) in (1..).zip(text.split_terminator(',')) {
            let mark = read_mark(mark, tick).filter(|_| number <= MAX_MARKS);
            let mark = mark.ok_or_else(|| format!("mark {number} of a trail is not valid"))?;
            tick = mark.0;
            marks.push(mark);
        }
        Ok(Self(marks))
    }
}

fn read_mark(text: &str, previous: u32) -> Option<(u32, Option<Figure>)> {
    let mut words = text.split_whitespace();
    let tick = previous.checked_add(words.next()?.parse().ok()?)?;
    let Some(column) = words.next() else { return Some((tick, None)) };
    let place = |word: &str| word.parse::<i16>().ok().map(i32::from);
    let spot = Spot { column: place(column)?, row: place(words.next()?)? };
    let letter: char = words.next()?.parse().ok()?;
    let pose = POSE_LETTERS.iter().find(|known| known.1 == letter.to_ascii_lowercase())?.0;
    let facing = if letter.is_ascii_uppercase() { Side::Right } else { Side::Left };
    Some((tick, Some(Figure { spot, facing, pose, hp: words.next()?.parse().ok()? })))
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Trail {
    pub hero: Track,
    boss: Track,
    shot: Track,
    waves: [Track; 2],
    /// Each thing that was cleared, after the tick of it.
    cleared: Vec<(u32, ThingId)>,
}

impl Trail {
    pub fn record(&mut self, scene: &Scene, newly_cleared: &[ThingId]) {
        self.hero.record(scene.tick, Some(scene.hero));
        self.boss.record(scene.tick, scene.boss);
        self.shot.record(scene.tick, scene.shot);
        for (track, wave) in self.waves.iter_mut().zip(scene.waves) {
            track.record(scene.tick, wave);
        }
        self.cleared.extend(newly_cleared.iter().map(|&id| (scene.tick, id)));
    }

    pub fn scene(&self, tick: u32) -> Option<Scene> {
        Some(Scene {
            tick,
            hero: self.hero.at(tick)?,
            boss: self.boss.at(tick),
            shot: self.shot.at(tick),
            waves: self.waves.each_ref().map(|track| track.at(tick)),
            cleared: self.cleared.iter().filter(|(at, _)| *at <= tick).map(|&(_, id)| id).collect(),
        })
    }
}
