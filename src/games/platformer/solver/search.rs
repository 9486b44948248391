//! A best-first search over the real tick. States past a checkpoint always go first, so the search
//! moves from one checkpoint to the next, and goes back only if that one leads nowhere.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::guide::{Guide, Target};
use super::state::State;
use super::{Effort, Stuck};
use crate::games::platformer::level::Level;
use crate::games::platformer::rules::pad::Button;
use crate::games::platformer::rules::route::{BEAT_TICKS, LETTERS, Route};
use crate::kit::cancel::Cancel;

/// Prices in ticks. They keep a route calm and unhurt, so that a player can follow it.
const PRESS_PRICE: i32 = 10;
const HASTE_PRICE: i32 = 12;
const BRINK_PRICE: i32 = 40;
const DASH_PRICE: i32 = 130;
const HURT_PRICE: i32 = 700;
/// The states waiting to be followed take about 400 bytes each.
const MAX_OPEN: usize = 150_000;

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
    /// Whether a key was pressed in the beat before.
    is_busy: bool,
    /// Checkpoints passed, each nearer to the target than the one before.
    legs: u16,
    leg_distance: i32,
}

/// The best comes first. The last part is the index of the candidate's step.
type Rank = (Reverse<u16>, i32, usize);

pub struct Search<'a> {
    level: &'a Level,
    /// What is left of it.
    pub effort: usize,
    cancel: Cancel<'a>,
}

impl<'a> Search<'a> {
    pub fn new(level: &'a Level, effort: Effort, cancel: Cancel<'a>) -> Self {
        Self { level, effort: effort as usize, cancel }
    }

    /// The keys that lead from `start` to the target without a death, and the state there.
    pub fn reach(&mut self, start: State, target: Target) -> Result<(Route, State), Stuck> {
        let level = self.level;
        let guide = Guide::new(level, target, start);
        self.effort = self.effort.saturating_sub((level.columns() * level.rows()) as usize / 8);
        let (mut stuck, leg_distance) =
            (Stuck { furthest: start.world.hero.at, is_exhausted: true }, guide.at_start);
        let first = Candidate { state: start, spent: 0, is_busy: false, legs: 0, leg_distance };
        let mut open = BTreeMap::<Rank, _>::from([((Reverse(0), 0, 0), Box::new(first))]);
        let mut steps = vec![Step { previous: None, button: None, tick: start.world.tick }];
        let mut seen = HashSet::new();

        while let Some(((.., index), from)) = open.pop_first() {
            let hero = from.state.world.hero;
            if guide.is_met(&from.state) {
                return Ok(self.tidy(start, route_to(index, &steps), from.state, &guide));
            }
            if self.effort == 0 || self.cancel.is_set() {
                return Err(Stuck { is_exhausted: false, ..stuck });
            }
            if hero.is_grounded
                && guide.distances.to_goal(hero.at) < guide.distances.to_goal(stuck.furthest)
            {
                stuck.furthest = hero.at;
            }
            // A tick takes longer in a crowd.
            let tick_cost = 1 + (level.things_near(hero.at.x).count() + level.lifts.len()) / 24;
            let buttons = LETTERS.into_iter().map(|(_, button)| button);
            let presses = buttons.filter(|button| from.state.is_worth(*button, level)).map(Some);
            // Of two ways to the same state the first is kept, so doing nothing goes first.
            for button in std::iter::once(None).chain(presses) {
                let next = from.after(button, &guide);
                let world = &next.state.world;
                self.effort = self
                    .effort
                    .saturating_sub((world.tick - steps[index].tick) as usize * tick_cost);
                let is_over = world.is_won && !guide.is_met(&next.state);
                let mark =
                    (next.state.fingerprint(level), guide.is_taken(&next.state), world.is_won);
                if world.deaths > start.world.deaths || is_over || !seen.insert(mark) {
                    continue;
                }
                steps.push(Step { previous: Some(index), button, tick: world.tick });
                let cost = next.spent + guide.remaining(&next.state);
                open.insert((Reverse(next.legs), cost, steps.len() - 1), Box::new(next));
                if open.len() > MAX_OPEN {
                    open.pop_last();
                    stuck.is_exhausted = false;
                }
            }
        }
        Err(stuck)
    }

    /// Leaves out each key, or pair of keys, that the route can do without. A search jumps for joy
    /// whenever its target lies higher.
    fn tidy(
        &mut self,
        mut state: State,
        mut route: Route,
        mut end: State,
        guide: &Guide,
    ) -> (Route, State) {
        for beat in 0..route.0.len() {
            for count in 1..=2 {
                if route.0[beat].is_none() || self.effort == 0 || self.cancel.is_set() {
                    break;
                }
                let (mut rest, mut trial) = (route.0[beat..].to_vec(), state);
                rest.iter_mut().filter(|key| key.is_some()).take(count).for_each(|key| *key = None);
                let survives = rest.iter().all(|button| {
                    trial.beat(*button, self.level);
                    trial.world.deaths == end.world.deaths && trial.wounds <= end.wounds
                });
                self.effort =
                    self.effort.saturating_sub((trial.world.tick - state.world.tick) as usize);
                if survives && guide.is_met(&trial) {
                    route.0[beat..].copy_from_slice(&rest);
                    end = trial;
                }
            }
            state.beat(route.0[beat], self.level);
        }
        (route, end)
    }
}

impl Candidate {
    fn after(&self, button: Option<Button>, guide: &Guide) -> Self {
        let mut next = Self { is_busy: button.is_some(), ..*self };
        next.state.play(button, guide.level);
        let (before, world) = (&self.state.world, &next.state.world);
        let is_late = !before.hero.is_grounded && before.hero.timers.ledge_grace > 1;
        let wounds = next.state.wounds - self.state.wounds;
        next.spent += (world.tick - before.tick) as i32
            + HURT_PRICE * wounds * if self.state.fighting().is_some() { 8 } else { 1 }
            + if self.is_busy && next.is_busy { HASTE_PRICE } else { 0 }
            + match button {
                Some(Button::Dash) => DASH_PRICE,
                Some(Button::Jump | Button::LowJump) if is_late => BRINK_PRICE,
                Some(_) => PRESS_PRICE,
                None => 0,
            };
        let flag = world.checkpoint.and_then(|id| guide.level.thing(id));
        if let Some(distance) = flag.map(|flag| guide.distances.to_goal(flag.home))
            && distance < next.leg_distance
            && world.hero.is_grounded
            && guide.target == Target::Goal
        {
            (next.legs, next.leg_distance) = (next.legs + 1, distance);
        }
        next
    }
}

fn route_to(last: usize, steps: &[Step]) -> Route {
    let beat = |step: &Step| (step.tick - steps[0].tick).div_ceil(BEAT_TICKS) as usize;
    let mut beats = vec![None; beat(&steps[last])];
    for step in std::iter::successors(steps.get(last), |step| steps.get(step.previous?)) {
        if let Some(previous) = step.previous {
            beats[beat(&steps[previous])] = step.button;
        }
    }
    Route(beats)
}
