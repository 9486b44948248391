//! The daily, which is a sprint.

use madang::driver::Driver;
use madang::internals::blocks::generator::sprint;
use madang::internals::blocks::rules::Outlook;
use madang::internals::blocks::rules::board::Size;
use madang::internals::blocks::rules::moves::Play;
use madang::internals::blocks::solver::points;

use super::games::{self, Game};
use crate::support::screens::snapshot;
use crate::support::{Home, assert_shows, lose_at_blocks};

fn played_by_the_solver(size: Size, seed: u64) -> Game {
    let mut game = Game::new(sprint::setup(size, seed)).unwrap();
    while game.state().outlook() != Outlook::Over {
        let hand = points::richest(game.state()).placements;
        hand.into_iter().for_each(|at| games::play(&mut game, Play::Place(at)));
    }
    game
}

#[test]
fn the_par_is_what_the_solver_scores_with_all_twenty_hands() {
    for (seed, size) in [(1, Size::Ten), (2, Size::Eight)] {
        let game = played_by_the_solver(size, seed);
        let (state, par) = (game.state(), game.setup().course.as_ref().unwrap().par);
        assert_eq!((state.hands, state.pieces, state.score), (20, 60, par));
    }
}

#[test]
fn the_daily_deals_the_same_hands_whatever_is_played() {
    let (home, expected) = (Home::new(), sprint::setup(Size::Ten, 20270301));
    let mut driver = Driver::start_on("2027-03-01", home.path(), &["blocks", "--daily"]).unwrap();
    snapshot(driver.keys("Enter"), "blocks_daily");
    assert_shows(lose_at_blocks(&mut driver), "of the solver's");
    let game = games::saved_game(&home, &mut driver);
    assert_eq!(game.setup(), &expected);
    let dealt = games::states(&game).filter(|state| !state.hand.contains(&None)).skip(1);
    let dealt = Vec::from_iter(dealt.map(|state| state.hand.map(Option::unwrap)));
    assert!(dealt.len() > 1 && expected.hands_after(1).starts_with(&dealt));
}

#[test]
fn the_last_piece_ends_it_with_stars() {
    let (home, mut game) = (Home::new(), played_by_the_solver(Size::Eight, 2));
    game.undo();
    let mut driver = games::on_screen(&home, &game);
    snapshot(driver.keys("y").wait(10_000), "blocks_sprint_result");
    assert_shows(&driver, "100% of the solver's");
}
