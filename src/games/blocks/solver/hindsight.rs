//! After a game: the few hands that the solver would have played much better.

use std::cmp::Reverse;

use super::points;
use crate::games::blocks::rules::State;
use crate::games::blocks::rules::moves::{Placement, Play};
use crate::kit::cancel::Cancel;
use crate::kit::history::{History, Rules};

const MOST_LESSONS: usize = 3;
/// About what a cleared line is worth.
const MUCH_BETTER: i64 = 2000;

/// One way to play a hand.
pub struct Walk {
    pub placements: Vec<Placement>,
    /// Before each placement, and after the last.
    pub states: Vec<State>,
}

impl Walk {
    fn of(dealt: &State, placements: Vec<Placement>) -> Self {
        let mut plays = placements.iter().copied().map(Play::Place);
        let after = |state: &State| state.after(plays.next()?).ok();
        Self { states: std::iter::successors(Some(dealt.clone()), after).collect(), placements }
    }

    pub fn end(&self) -> &State {
        &self.states[self.states.len() - 1]
    }
}

pub struct Lesson {
    /// The moves before the hand.
    pub played: usize,
    pub own: Walk,
    pub solver: Walk,
    regret: i64,
}

/// In the order of play. A hand that was refreshed has nothing to compare.
pub fn lessons(history: &History<State>, cancel: Cancel) -> Vec<Lesson> {
    let (mut found, mut placements) = (Vec::new(), Vec::new());
    let Some(mut state) = history.state_after(0) else { return found };
    let (mut dealt, mut played) = (state.clone(), 0);
    for (count, step) in (1..).zip(history.moves()).take_while(|_| !cancel.is_set()) {
        let Ok(next) = state.apply(history.setup(), step) else { break };
        state = next;
        let hand_has_ended = state.hands > dealt.hands;
        if let Play::Place(placement) = step.play {
            placements.push(placement);
            if hand_has_ended || count == history.moves().len() {
                found.extend(compare(&dealt, played, placements.clone()));
                found.sort_by_key(|lesson| Reverse(lesson.regret));
                found.truncate(MOST_LESSONS);
            }
        }
        if hand_has_ended {
            (dealt, played, placements) = (state.clone(), count, Vec::new());
        }
    }
    found.sort_by_key(|lesson| lesson.played);
    found
}

fn compare(dealt: &State, played: usize, placements: Vec<Placement>) -> Option<Lesson> {
    let (own, best) = (Walk::of(dealt, placements), points::richest(dealt));
    let regret = points::worth(&best.end) - points::worth(own.end());
    let is_lesson = regret >= MUCH_BETTER && best.end.needs_hand();
    is_lesson.then(|| Lesson { played, own, solver: Walk::of(dealt, best.placements), regret })
}
