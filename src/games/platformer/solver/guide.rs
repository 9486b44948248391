//! What a search is for: when it is there, and a guess at how far that is.

use super::distance::Distances;
use super::state::State;
use crate::games::platformer::level::Level;
use crate::games::platformer::rules::boss::PHASES;
use crate::games::platformer::rules::geometry::Point;
use crate::games::platformer::rules::terrain::Tile;
use crate::games::platformer::rules::thing::{Kind, ThingId};
use crate::games::platformer::rules::tuning::{CELL, RUN_SPEED};

/// How much more a tick of distance left weighs than a tick spent.
const GREED: i32 = 2;
/// In a fight, outlasting a move is progress, and so is each hit.
const BOSS_MOVE_PRICE: i32 = 600;
const BOSS_HP_PRICE: i32 = 400;
const BOSS_PHASE_PRICE: i32 = 10_000;
/// What having taken the thing is worth, while safe ground is still to be found.
const TAKEN_PRICE: i32 = 350;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Goal,
    /// To take it, and get back to safe ground.
    Thing(ThingId),
    /// Safe ground this much nearer to the goal, or one more hit on the boss.
    Onward(i32),
}

/// What a search knows of its target.
pub struct Guide<'a> {
    pub level: &'a Level,
    pub target: Target,
    pub distances: Distances,
    /// Where the hen is steered once she has taken a thing.
    to_ground: Option<Distances>,
    pub at_start: i32,
    boss_hp: Option<u8>,
}

impl<'a> Guide<'a> {
    pub fn new(level: &'a Level, target: Target, start: State) -> Self {
        let places: Vec<Point> = match target {
            Target::Thing(id) => level.thing(id).iter().map(|thing| thing.home).collect(),
            _ => level.all(Kind::Goal).map(|(_, goal)| goal.home).collect(),
        };
        let distances = Distances::new(level, &places);
        let to_ground =
            matches!(target, Target::Thing(_)).then(|| Distances::new(level, &footings(level)));
        let at_start = distances.to_goal(start.world.hero.at);
        Self {
            level,
            target,
            distances,
            to_ground,
            at_start,
            boss_hp: start.world.boss.map(|boss| boss.hp),
        }
    }

    pub fn is_taken(&self, state: &State) -> bool {
        matches!(self.target, Target::Thing(id) if state.world.cleared.contains(id))
    }

    pub fn is_met(&self, state: &State) -> bool {
        let world = &state.world;
        match self.target {
            Target::Goal => world.is_won,
            Target::Thing(_) => self.is_taken(state) && (world.is_won || state.is_safe(self.level)),
            Target::Onward(gain) => {
                let is_past = self.distances.to_goal(world.hero.at) + gain <= self.at_start;
                world.is_won
                    || world.boss.map(|boss| boss.hp) != self.boss_hp
                    || (is_past && state.fighting().is_none() && state.is_safe(self.level))
            }
        }
    }

    /// A guess, in ticks, at what is left to do.
    pub fn remaining(&self, state: &State) -> i32 {
        let (world, ticks) = (&state.world, |distance: i32| GREED * distance / RUN_SPEED);
        if self.is_taken(state) {
            let way = self.to_ground.as_ref().map_or(0, |ground| ground.to_goal(world.hero.at));
            return ticks(way) - TAKEN_PRICE;
        }
        let way = ticks(self.distances.to_goal(world.hero.at));
        let Some((boss, lair)) = world.boss.zip(self.level.lair()) else { return way };
        if state.fighting().is_none() {
            return way + BOSS_PHASE_PRICE * i32::from(PHASES + 2);
        }
        let moves = lair.foe.round(boss.phase).len() as i32 - i32::from(boss.step);
        let is_near_daze = boss.is_open(lair) || moves <= 2;
        let distance = if is_near_daze { (boss.at.x - world.hero.at.x).abs() } else { 20 * CELL };
        let phases = i32::from(PHASES - lair.foe.phase(boss.hp));
        let wait = BOSS_PHASE_PRICE * phases + BOSS_MOVE_PRICE * moves - 2 * i32::from(boss.time);
        ticks(distance)
            + BOSS_HP_PRICE * (i32::from(boss.hp) + 2)
            + if lair.foe.is_guarded() { wait } else { 0 }
    }
}

/// Every place with ground under it that never gives way.
fn footings(level: &Level) -> Vec<Point> {
    let cells = (0..level.columns()).flat_map(|x| (0..level.rows()).map(move |y| (x, y)));
    let is_firm = |&(x, y): &(i32, i32)| {
        level.tile(x, y) == Tile::Air && matches!(level.tile(x, y + 1), Tile::Solid | Tile::OneWay)
    };
    cells.filter(is_firm).map(|(x, y)| Point::standing_in(x, y)).collect()
}
