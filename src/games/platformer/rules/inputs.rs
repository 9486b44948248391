//! Every input of a run. With the level they give the run again, so a result can be checked.

use serde::{Deserialize, Serialize};

use super::geometry::Side;
use super::hero::Input;
use super::tuning::TICKS_PER_SECOND;
use super::world::World;
use crate::games::platformer::level::Level;

const MAX_TICKS: u32 = 3600 * TICKS_PER_SECOND;

/// Each input as bits, with the number of ticks for which it lasted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inputs(Vec<(u8, u16)>);

impl Inputs {
    /// `tick` is the one that the input played. Past an hour nothing is recorded.
    pub fn record(&mut self, input: Input, tick: u32) {
        match self.0.last_mut() {
            _ if tick > MAX_TICKS => {}
            Some((last, ticks)) if *last == pack(input) && *ticks < u16::MAX => *ticks += 1,
            _ => self.0.push((pack(input), 1)),
        }
    }

    /// The world that they lead to.
    pub fn replay(&self, level: &Level) -> World {
        let each_tick = |&(bits, ticks): &(u8, u16)| std::iter::repeat_n(bits, ticks.into());
        let mut world = World::new(level);
        for bits in self.0.iter().flat_map(each_tick).take(MAX_TICKS as usize) {
            world.tick(level, unpack(bits));
        }
        world
    }
}

fn pack(input: Input) -> u8 {
    let Input { run, jump, holds_jump, drop, dash, attack, holds_charge } = input;
    let [left, right] = [Side::Left, Side::Right].map(|side| run == Some(side));
    let flags = [left, right, jump, holds_jump, drop, dash, attack, holds_charge];
    flags.into_iter().rfold(0, |bits, flag| bits << 1 | u8::from(flag))
}

fn unpack(bits: u8) -> Input {
    let [left, right, jump, holds_jump, drop, dash, attack, holds_charge] =
        std::array::from_fn(|place| bits >> place & 1 == 1);
    let run = left.then_some(Side::Left).or(right.then_some(Side::Right));
    Input { run, jump, holds_jump, drop, dash, attack, holds_charge }
}
