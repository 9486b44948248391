//! The solver.

use madang::internals::blocks::rules::board::Size;
use madang::internals::blocks::rules::moves::{Mode, Play};
use madang::internals::blocks::rules::rewards::Tool;
use madang::internals::blocks::rules::{Outlook, State, fit};
use madang::internals::blocks::{generator, solver};

use super::games::{self, VARIANTS};

/// The last few states of some games, and one that only each tool can save.
fn hard_states() -> impl Iterator<Item = State> {
    let all = (0..3).flat_map(|seed| VARIANTS.map(|(mode, size)| games::whole(mode, size, seed)));
    let stuck = Tool::ALL.map(|tool| games::needing(tool).state().clone());
    all.flat_map(|game| Vec::from_iter(games::states(&game).skip(game.moves().len() - 6)))
        .chain(stuck)
}

#[test]
fn it_places_the_whole_hand_whenever_that_can_be_done() {
    for state in hard_states() {
        let mut plays = solver::solve(&state).into_iter().map(Play::Place);
        let end = plays.try_fold(state.clone(), |state, play| state.after(play)).unwrap();
        assert_eq!(end.needs_hand(), fit::is_placeable(state.board, state.shapes()));
    }
}

#[test]
fn advice_is_legal_and_spends_a_tool_only_when_it_must() {
    let mut spent = [0, 0];
    for state in hard_states() {
        let advice = solver::advise(&state);
        assert_eq!(advice.is_none(), state.outlook() == Outlook::Over);
        let Some(play) = advice else { continue };
        state.after(play).unwrap();
        let tool = match play {
            Play::Place(placement) if placement.turns == 0 => continue,
            Play::Place(_) => Tool::Rotate,
            Play::Refresh => Tool::Refresh,
        };
        assert!(!fit::is_placeable(state.board, state.shapes()));
        spent[tool as usize] += 1;
    }
    assert!(!spent.contains(&0));
}

#[test]
fn it_outlasts_a_careless_player_many_times_over() {
    assert!(solver::autoplay(generator::setup(Mode::Classic, Size::Ten, 0)).nth(500).is_some());
}
