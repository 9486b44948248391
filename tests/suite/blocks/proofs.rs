//! What the solver claims about levels: wins, losses, pars and the curve.

use madang::internals::blocks::levels;
use madang::internals::blocks::rules::cells::spots;
use madang::internals::blocks::rules::level::{Goal, LEVELS};
use madang::internals::blocks::rules::moves::{Placement, Play, Setup};
use madang::internals::blocks::rules::{Outlook, State};
use madang::internals::blocks::solver::route::{self, Effort, Finding};
use madang::internals::blocks::solver::{novice, verdict};
use madang::internals::cancel::Cancel;
use madang::internals::history::Rules;
use madang::internals::random;

use super::games;

/// Every move by the rules, with no bound and nothing dropped.
fn can_be_won(setup: &Setup, state: &State) -> bool {
    let mut all = state.playable().flat_map(|(slot, _)| {
        let room = state.board.room_for(state.piece(slot, 0).unwrap().shape);
        spots(room)
            .filter_map(move |at| state.apply(setup, &Placement::new(slot, 0, at).into()).ok())
    });
    state.is_won() || (!state.is_out_of_pieces() && all.any(|next| can_be_won(setup, &next)))
}

#[test]
fn every_level_is_won_at_par_by_its_own_line() {
    for number in 1..=LEVELS {
        let game = games::level_before_its_end(number, 0);
        let course = game.setup().course.as_ref().unwrap();
        assert!(game.state().is_won() && levels::name(number).is_some(), "level {number}");
        let stars =
            [game.state().pieces, course.par + 1, course.limit].map(|n| course.stars_for_pieces(n));
        assert_eq!(stars, [3, 2, 1], "level {number}");
    }
}

#[test]
fn a_novice_passes_most_of_the_first_ten_and_few_of_the_last_which_are_twice_as_long() {
    let [(early, short), (late, long)] = [1..=10, 51..=60].map(|numbers| {
        let setups = Vec::from_iter(numbers.map(|number| levels::setup(number).unwrap()));
        // The levels were chosen by the first twenty attempts, so these are others.
        let passes = |setup| (100..103).filter(|&attempt| novice::passes(setup, attempt)).count();
        let pars = setups.iter().map(|setup| setup.course.as_ref().unwrap().par);
        (setups.iter().map(passes).sum::<usize>(), pars.sum::<u64>())
    });
    assert!(early >= 24 && late <= 9 && long >= 2 * short, "{early} {late} {short} {long}");
}

#[test]
fn each_idea_first_comes_in_the_first_level_of_its_chapter() {
    let first =
        |has: fn(&State) -> bool| (1..=LEVELS).find(|&number| has(games::level(number).state()));
    assert_eq!(first(|state| state.terrain.ice != 0), Some(11));
    assert_eq!(first(|state| state.terrain.stones != 0), Some(21));
    assert_eq!(first(|state| state.goal == Some(Goal::Sweep)), Some(31));
    assert_eq!(first(|state| state.terrain.crackers != 0), Some(51));
}

#[test]
fn near_the_end_the_search_agrees_with_brute_force() {
    let mut found = [0, 0];
    for number in 1..=LEVELS {
        for slips in 0..2 {
            // Two pieces are left, after a move of the solver's or a random one.
            let mut game = games::level_before_its_end(number, 2 + slips);
            if slips > 0 {
                let slip = games::any_play(game.state(), &mut random::seeded(number.into()));
                games::play(&mut game, slip);
            }
            let mut state = game.state().clone();
            state.limit = Some(state.pieces + 2);
            let finding = route::search(game.setup(), &state, Effort::PROOF, Cancel::NEVER);
            let can_be_won = can_be_won(game.setup(), &state);
            assert_eq!(finding == Finding::Lost, !can_be_won, "level {number}: {finding:?}");
            found[usize::from(can_be_won)] += 1;
        }
    }
    assert!(found[0] > 20 && found[1] >= 60, "{found:?}");
}

#[test]
fn no_position_on_a_winning_line_is_called_lost_however_tight_the_limit() {
    for number in 1..=LEVELS {
        let game = games::level_before_its_end(number, 0);
        for mut state in games::states(&game) {
            // No step of a real win may be cut off by the bound, even with no piece to spare.
            state.limit = Some(game.state().pieces);
            let is_near = game.state().pieces - state.pieces <= 3;
            let finding =
                is_near.then(|| route::search(game.setup(), &state, Effort::BEAM, Cancel::NEVER));
            assert_ne!(finding, Some(Finding::Lost), "level {number}");
        }
    }
}

#[test]
fn the_losing_move_is_named() {
    let mut game = games::made_up(&["*oooo...", "*ooooo.."], &["##", "###", "#"]);
    games::place(&mut game, 2, 7, 7);
    assert_eq!(verdict::doom(&game, &[], Cancel::NEVER), None);
    games::place(&mut game, 1, 5, 2);
    games::place(&mut game, 0, 1, 6);
    assert_eq!(verdict::doom(&game, &[], Cancel::NEVER).unwrap().losing_move(), Some(2));
}

#[test]
fn hints_win_a_level_after_a_first_move_of_the_players_own() {
    let mut game = games::level(5);
    games::play(&mut game, games::any_play(games::level(5).state(), &mut random::seeded(1)));
    let Finding::Win(line) = verdict::way_on(game.setup(), game.state(), &[], Cancel::NEVER) else {
        panic!("no win was found");
    };
    line.into_iter().for_each(|at| games::play(&mut game, Play::Place(at)));
    assert!(game.state().is_won() && game.state().outlook() == Outlook::Over);
}
