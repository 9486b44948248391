//! Proves that every gem and chick can be taken.

use std::collections::{HashSet, VecDeque};

use super::Effort;
use super::guide::Target;
use super::search::Search;
use super::state::State;
use crate::games::platformer::level::Level;
use crate::games::platformer::rules::geometry::Point;
use crate::games::platformer::rules::route::Route;
use crate::games::platformer::rules::thing::ThingId;
use crate::games::platformer::rules::world::World;
use crate::kit::cancel::Cancel;

/// How many places a collectable may move up in the order.
const RETRIES: u8 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tour {
    /// One run that takes them all and reaches the goal, if one was found.
    pub route: Option<Route>,
    /// Those that no run was found to take.
    pub missed: Vec<ThingId>,
}

/// Tries the level's own tour. Otherwise it goes to each in the order in which `main` passes them.
/// One that it cannot get to from where it is moves up in the order, and at last gets a run of its own.
pub fn tour(level: &Level, main: &Route, effort: Effort, cancel: Cancel) -> Tour {
    let takes_all = |world: World| level.collectables().all(|(id, _)| world.cleared.contains(id));
    let is_whole = |route: &Route| route.replay(level).is_some_and(takes_all);
    if let Some(route) = level.header.tour.iter().chain([main]).find(|route| is_whole(route)) {
        return Tour { route: Some(route.clone()), missed: Vec::new() };
    }
    let mut left = effort as usize;
    let mut reach = |from: State, target| {
        let mut search = Search::new(level, Effort::Brief, cancel);
        let share = left.min(effort as usize / 8);
        search.effort = share;
        let found = search.reach(from, target).ok();
        left -= share - search.effort;
        found
    };
    let mut waiting: VecDeque<_> =
        in_order_of(main, level).into_iter().map(|id| (id, RETRIES)).collect();
    let (mut legs, mut reached) = (Vec::<(Route, State)>::new(), HashSet::new());
    let end_of =
        |legs: &[(Route, State)]| legs.last().map_or_else(|| State::new(level), |leg| leg.1);
    while let Some((id, retries)) = waiting.pop_front() {
        let state = end_of(&legs);
        if state.world.cleared.contains(id) {
            continue;
        }
        if let Some(leg) = reach(state, Target::Thing(id)) {
            reached.extend(leg.1.world.cleared.since(&state.world.cleared));
            legs.push(leg);
        } else if retries > 0 && legs.pop().is_some() {
            // What the dropped leg took in passing is to be taken again.
            let again = state.world.cleared.since(&end_of(&legs).world.cleared).into_iter();
            let is_wanted = |other: &ThingId| {
                level.thing(*other).is_some_and(|thing| thing.kind.is_collectable())
            };
            again.filter(is_wanted).for_each(|other| waiting.push_front((other, 0)));
            waiting.push_front((id, retries - 1));
        } else if !legs.is_empty() && !reached.contains(&id) {
            reached.extend(reach(State::new(level), Target::Thing(id)).map(|_| id));
        }
    }
    let state = end_of(&legs);
    let mut route = Route(legs.into_iter().flat_map(|(route, _)| route.0).collect());
    if takes_all(state.world) {
        route.0.extend(reach(state, Target::Goal).into_iter().flat_map(|(leg, _)| leg.0));
    }
    let missed = level.collectables().map(|(id, _)| id).filter(|id| !reached.contains(id));
    Tour { route: is_whole(&route).then_some(route), missed: missed.collect() }
}

/// Where the hen is after each beat of the route.
pub fn path(level: &Level, route: &Route) -> Vec<Point> {
    let mut state = State::new(level);
    let step = |button: &Option<_>| {
        state.beat(*button, level);
        state.world.hero.at
    };
    route.0.iter().map(step).collect()
}

/// The collectables, by when the route comes nearest to each.
fn in_order_of(main: &Route, level: &Level) -> Vec<ThingId> {
    let path = path(level, main);
    let mut all: Vec<_> = level.collectables().collect();
    all.sort_by_cached_key(|(_, thing)| {
        (0..path.len()).min_by_key(|&beat| path[beat].distance(thing.home))
    });
    all.into_iter().map(|(id, _)| id).collect()
}
