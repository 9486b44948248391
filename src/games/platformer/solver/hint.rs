//! A calm way past the next obstacle, from where the hen stands.

use super::Effort;
use super::guide::Target;
use super::search::Search;
use super::state::State;
use crate::games::platformer::level::Level;
use crate::games::platformer::rules::pad::Button;
use crate::games::platformer::rules::route::Route;
use crate::games::platformer::rules::tuning::CELL;
use crate::games::platformer::rules::world::World;
use crate::kit::cancel::Cancel;

/// How far each search looks ahead, and how many may find nothing but level ground.
const STRIDE: i32 = 9 * CELL;
const MAX_STRIDES: usize = 6;

/// A demonstration: the world in which it begins, and its keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub from: World,
    pub route: Route,
}

/// Starts where the hen is if there is a way on from there, and otherwise at her last flag.
pub fn advise(level: &Level, world: World, cancel: Cancel) -> Option<Advice> {
    let mut at_flag = world;
    at_flag.respawn(level);
    let mut tries = [(world, Effort::Brief), (at_flag, Effort::Full)].into_iter();
    tries.find_map(|(from, effort)| {
        let mut search = Search::new(level, effort, cancel);
        let (mut route, mut state) = (Route::default(), State::at(from));
        for _ in 0..MAX_STRIDES {
            let Ok((leg, after)) = search.reach(state, Target::Onward(STRIDE)) else { break };
            let is_plain = leg.0.iter().flatten().all(|button| matches!(button, Button::Run(_)));
            route.0.extend(leg.0);
            state = after;
            if !is_plain || state.world.is_won {
                break;
            }
        }
        (!route.0.is_empty()).then_some(Advice { from, route })
    })
}
