//! A best-first search over the real tick. States past a checkpoint always go first, so the search
//! moves from one checkpoint to the next, and goes back only if that one leads nowhere.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::Stuck;
use super::distance::Distances;
use super::state::State;
use crate::games::platformer::level::Level;
use crate::games::platformer::rules::pad::Button;
use crate::games::platformer::rules::route::{BEAT_TICKS, LETTERS, Route};
use crate::games::platformer::rules::tuning::RUN_SPEED;
use crate::kit::cancel::Cancel;

/// How much more a tick of distance left weighs than a tick spent.
const GREED: i32 = 3;
/// Prices in ticks. They keep a route calm and unhurt, so that it is worth watching.
const PRESS_PRICE: i32 = 8;
const DASH_PRICE: i32 = 90;
const HURT_PRICE: i32 = 500;
const BOSS_HP_PRICE: i32 = 250;
/// The states waiting to be followed take about 300 bytes each.
const MAX_OPEN: usize = 200_000;

/// How a state was reached.
struct Step {
    previous: Option<usize>,
    button: Option<Button>,
    tick: u32,
}

#[derive(Clone, Copy)]
struct Candidate {
    state: State,
    spent: i32,
    /// Checkpoints passed, each nearer to the goal than the one before.
    legs: u16,
    leg_distance: i32,
}

/// The best comes first. The last part is the index of the candidate's step.
type Rank = (Reverse<u16>, i32, usize);

pub fn search(level: &Level, mut effort: usize, cancel: Cancel) -> Result<Route, Stuck> {
    let distances = Distances::new(level);
    let leg_distance = distances.to_goal(level.start);
    let first = Candidate { state: State::new(level), spent: 0, legs: 0, leg_distance };
    let mut open = BTreeMap::<Rank, _>::from([((Reverse(0), 0, 0), Box::new(first))]);
    let mut steps = vec![Step { previous: None, button: None, tick: 0 }];
    let mut seen = HashSet::new();
    let mut stuck = Stuck { furthest: level.start, is_exhausted: true };

    while let Some(((.., index), from)) = open.pop_first() {
        let hero = from.state.world.hero;
        if effort == 0 || cancel.is_set() {
            return Err(Stuck { is_exhausted: false, ..stuck });
        }
        if hero.is_grounded && distances.to_goal(hero.at) < distances.to_goal(stuck.furthest) {
            stuck.furthest = hero.at;
        }
        // A tick takes longer in a crowd.
        let tick_cost = 1 + (level.things_near(hero.at.x).count() + level.lifts.len()) / 24;
        let buttons = LETTERS.into_iter().map(|(_, button)| button);
        let presses = buttons.filter(|button| from.state.is_worth(*button, level)).map(Some);
        // Of two ways to the same state the first is kept, so doing nothing goes first.
        for button in std::iter::once(None).chain(presses) {
            let next = from.after(button, level, &distances);
            let world = &next.state.world;
            effort = effort.saturating_sub((world.tick - steps[index].tick) as usize * tick_cost);
            if world.deaths > 0 || !(world.is_won || seen.insert(next.state.fingerprint(level))) {
                continue;
            }
            steps.push(Step { previous: Some(index), button, tick: world.tick });
            if world.is_won {
                return Ok(route_to_last(&steps));
            }
            let cost = next.spent + next.remaining(&distances);
            open.insert((Reverse(next.legs), cost, steps.len() - 1), Box::new(next));
            if open.len() > MAX_OPEN {
                open.pop_last();
                stuck.is_exhausted = false;
            }
        }
    }
    Err(stuck)
}

impl Candidate {
    fn after(&self, button: Option<Button>, level: &Level, distances: &Distances) -> Self {
        let mut next = *self;
        next.state.play(button, level);
        let (before, world) = (&self.state.world, &next.state.world);
        next.spent += (world.tick - before.tick) as i32
            + HURT_PRICE * i32::from(before.hero.hp.saturating_sub(world.hero.hp))
            + match button {
                Some(Button::Dash) => DASH_PRICE,
                Some(_) => PRESS_PRICE,
                None => 0,
            };
        let flag = world.checkpoint.and_then(|id| level.thing(id));
        if let Some(distance) = flag.map(|flag| distances.to_goal(flag.home))
            && distance < next.leg_distance
            && world.hero.is_grounded
        {
            (next.legs, next.leg_distance) = (next.legs + 1, distance);
        }
        next
    }

    /// A guess, in ticks, at what is left to do.
    fn remaining(&self, distances: &Distances) -> i32 {
        let world = &self.state.world;
        let distance = match self.state.fighting() {
            Some(boss) => (boss.at.x - world.hero.at.x).abs(),
            None => distances.to_goal(world.hero.at),
        };
        let fight = world.boss.map_or(0, |boss| BOSS_HP_PRICE * (i32::from(boss.hp) + 10));
        GREED * distance / RUN_SPEED + fight
    }
}

fn route_to_last(steps: &[Step]) -> Route {
    let mut beats =
        vec![None; steps.last().map_or(0, |last| last.tick.div_ceil(BEAT_TICKS)) as usize];
    for step in std::iter::successors(steps.last(), |step| steps.get(step.previous?)) {
        if let Some(previous) = step.previous {
            beats[(steps[previous].tick / BEAT_TICKS) as usize] = step.button;
        }
    }
    Route(beats)
}
