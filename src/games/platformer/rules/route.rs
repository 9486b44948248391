//! A way through a level, as a player without key releases would type it.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::geometry::Side;
use super::pad::{Button, Pad};
use super::world::World;
use crate::games::platformer::level::Level;

/// At most one key is pressed in a beat, which is a tenth of a second.
pub const BEAT_TICKS: u32 = 6;
const MAX_BEATS: usize = 36_000;

pub const LETTERS: [(char, Button); 8] = [
    ('r', Button::Run(Side::Right)),
    ('l', Button::Run(Side::Left)),
    ('d', Button::Down),
    ('j', Button::Jump),
    ('v', Button::LowJump),
    ('z', Button::Dash),
    ('x', Button::Attack),
    ('c', Button::Charge),
];

/// The key of each beat. It is written as letters, with a number for each wait: `r 12 j 3 z`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route(pub Vec<Option<Button>>);

impl Route {
    /// The key that is due so many ticks after the route began.
    pub fn button(&self, ticks: u32) -> Option<Button> {
        if ticks.is_multiple_of(BEAT_TICKS) {
            *self.0.get((ticks / BEAT_TICKS) as usize)?
        } else {
            None
        }
    }

    pub fn ticks(&self) -> u32 {
        self.0.len() as u32 * BEAT_TICKS
    }

    pub fn press(&self, ticks: u32, pad: &mut Pad) {
        self.button(ticks).into_iter().for_each(|button| pad.press(button));
    }

    /// The world in which the route reaches the goal. The last keys get ten seconds to play out.
    pub fn replay(&self, level: &Level) -> Option<World> {
        let (mut pad, mut world) = (Pad::default(), World::new(level));
        (0..self.ticks() + 100 * BEAT_TICKS).find_map(|tick| {
            self.press(tick, &mut pad);
            pad.drive(&mut world, level);
            world.is_won.then_some(world)
        })
    }
}

impl Display for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |beats: &[Option<Button>]| {
            let letter = LETTERS.iter().find(|(_, button)| Some(*button) == beats[0]);
            letter.map_or_else(|| beats.len().to_string(), |(letter, _)| letter.to_string())
        };
        let words: Vec<String> = self.0.chunk_by(|a, b| a.or(*b).is_none()).map(word).collect();
        formatter.write_str(&words.join(" "))
    }
}

impl FromStr for Route {
    /// How many characters come before the mistake.
    type Err = usize;

    fn from_str(text: &str) -> Result<Self, usize> {
        let (mut beats, mut wait) = (Vec::new(), 0);
        for (offset, symbol) in text.chars().enumerate() {
            if let Some(digit) = symbol.to_digit(10) {
                wait = wait * 10 + digit as usize;
            } else {
                beats.resize(beats.len() + std::mem::take(&mut wait), None);
                if !symbol.is_whitespace() {
                    let known =
                        LETTERS.iter().find(|(letter, _)| letter.eq_ignore_ascii_case(&symbol));
                    beats.push(Some(known.ok_or(offset)?.1));
                }
            }
            if beats.len() + wait > MAX_BEATS {
                return Err(offset);
            }
        }
        beats.resize(beats.len() + wait, None);
        Ok(Self(beats))
    }
}
