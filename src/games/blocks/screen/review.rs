//! After a loss: the last hand, placed step by step as it could have been.

use crate::games::blocks::rules::State;
use crate::games::blocks::rules::moves::{Placement, Play};
use crate::games::blocks::solver;
use crate::kit::history::History;

/// The state in which the current hand was dealt.
pub fn last_deal(history: &History<State>) -> Option<State> {
    let dealing_move = history.moves().iter().rposition(|step| step.next.is_some());
    history.state_after(dealing_move.map_or(0, |index| index + 1))
}

pub struct Review {
    placements: Vec<Placement>,
    /// Before each placement, and after the last.
    states: Vec<State>,
    shown: usize,
}

impl Review {
    /// It searches, so it belongs in a job.
    pub fn of(dealt: State) -> Self {
        let placements = solver::solve(&dealt);
        let mut plays = placements.iter().copied().map(Play::Place);
        let states = std::iter::successors(Some(dealt), |state| state.after(plays.next()?).ok());
        Self { states: states.collect(), placements, shown: 0 }
    }

    pub fn state(&self) -> &State {
        &self.states[self.shown]
    }

    /// `None` once all are placed.
    pub fn placement(&self) -> Option<Placement> {
        self.placements.get(self.shown).copied()
    }

    /// From one.
    pub fn step_number(&self) -> usize {
        self.shown + 1
    }

    pub fn step(&mut self, steps: isize) {
        self.shown = self.shown.saturating_add_signed(steps).min(self.states.len() - 1);
    }
}
