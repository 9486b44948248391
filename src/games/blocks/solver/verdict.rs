//! What can be said for certain about a level in play: how it is won, or when it was lost.

use super::route::{self, Effort, Finding};
use crate::games::blocks::rules::State;
use crate::games::blocks::rules::moves::{Placement, Setup};
use crate::kit::cancel::Cancel;
use crate::kit::history::{History, Rules};

/// A level that can no longer be won. Both counts are of moves, and both are proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Doom {
    /// The last position from which the solver has a win.
    pub winnable_after: Option<usize>,
    /// The first position that it proves lost.
    pub lost_after: usize,
}

impl Doom {
    /// The number, from one, of the move that turned a win into a loss, where both are proved.
    pub fn losing_move(self) -> Option<usize> {
        (self.winnable_after? + 1 == self.lost_after).then_some(self.lost_after)
    }
}

/// A win from `state`. It keeps to one of the `known` lines from the start if it is on one, so
/// hints that are followed never lose the win that the first of them found.
pub fn way_on(setup: &Setup, state: &State, known: &[Vec<Placement>], cancel: Cancel) -> Finding {
    let found = known.iter().filter_map(|line| rest_of(setup, line, state));
    match found.min_by_key(|rest| rest.len()) {
        Some(rest) => Finding::Win(rest.to_vec()),
        None => route::search(setup, state, Effort::BEAM, cancel),
    }
}

/// The state after a line from the start, if the rules allow all of it.
pub fn replay(setup: &Setup, line: &[Placement]) -> Option<State> {
    let start = State::start(setup).ok()?;
    line.iter().try_fold(start, |state, &placement| state.apply(setup, &placement.into()).ok())
}

fn rest_of<'a>(setup: &Setup, line: &'a [Placement], state: &State) -> Option<&'a [Placement]> {
    let (done, rest) = line.split_at_checked(state.pieces as usize)?;
    let position = |state: &State| (state.board, state.terrain, state.shapes());
    let is_on_it = position(&replay(setup, done)?) == position(state);
    (is_on_it && replay(setup, line)?.is_won()).then_some(rest)
}

/// `None` unless the present position is proved lost.
pub fn doom(history: &History<State>, known: &[Vec<Placement>], cancel: Cancel) -> Option<Doom> {
    let (setup, played) = (history.setup(), history.moves().len());
    let prove = |state: &State| route::search(setup, state, Effort::PROOF, cancel);
    if prove(history.state()) != Finding::Lost {
        return None;
    }
    let mut doom = Doom { winnable_after: None, lost_after: played };
    for count in (0..played).rev() {
        let state = history.state_after(count)?;
        let finding = match way_on(setup, &state, known, cancel) {
            Finding::Unknown(_) if cancel.is_set() => return None,
            Finding::Unknown(_) if doom.lost_after == count + 1 => prove(&state),
            finding => finding,
        };
        match finding {
            Finding::Win(_) => return Some(Doom { winnable_after: Some(count), ..doom }),
            Finding::Lost => doom.lost_after = count,
            Finding::Unknown(_) => {}
        }
    }
    Some(doom)
}
