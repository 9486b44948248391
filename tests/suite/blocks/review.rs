//! The end of a game for points: its result, its record and its review.

use madang::driver::Driver;
use madang::internals::blocks::rules::board::Size;
use madang::internals::blocks::rules::fit;
use madang::internals::blocks::rules::moves::Mode;
use madang::internals::blocks::solver::{hindsight, points};
use madang::internals::cancel::Cancel;

use super::games::{self, Game};
use crate::support::screens::{check, snapshot};
use crate::support::{Home, assert_shows};

fn lost(could_have_survived: bool) -> Game {
    let mut all = (0..100).map(|seed| games::whole(Mode::Classic, Size::Eight, seed));
    let found = all.find(|game| {
        let dealt = games::states(game).filter(|state| !state.hand.contains(&None)).last().unwrap();
        fit::is_placeable(dealt.board, dealt.shapes()) == could_have_survived
    });
    found.unwrap()
}

/// Makes the last move on the screen, and waits for the result.
fn finish(home: &Home, mut game: Game) -> Driver {
    game.undo();
    let mut driver = games::on_screen(home, &game);
    driver.keys("y").wait(10_000);
    driver
}

#[test]
fn lessons_are_hands_of_the_game_which_the_solver_plays_better() {
    let game = lost(true);
    let lessons = hindsight::lessons(&game, Cancel::NEVER);
    assert_eq!(lessons.len(), 3);
    for lesson in &lessons {
        let dealt = game.state_after(lesson.played).unwrap();
        assert_eq!([&lesson.own.states[0], &lesson.solver.states[0]], [&dealt; 2]);
        let own =
            game.moves()[lesson.played..].iter().take(3).filter_map(|step| step.play.placement());
        assert_eq!(lesson.own.placements, Vec::from_iter(own));
        assert!(points::worth(lesson.solver.end()) > points::worth(lesson.own.end()));
    }
    assert_eq!(lessons[2].own.end(), game.state());
}

#[test]
fn a_lesson_is_stepped_through_and_played_again() {
    let (home, game) = (Home::new(), lost(true));
    let played = hindsight::lessons(&game, Cancel::NEVER)[2].played;
    let mut driver = finish(&home, game);
    snapshot(&mut driver, "blocks_result");
    snapshot(driver.keys("v Up"), "blocks_review");
    assert_shows(&driver, "This hand ended the game");
    assert_shows(driver.keys("Left Left Right Right"), "Piece 3 of 3");
    check(driver.keys("Right Right"));
    assert_shows(driver.keys("Enter"), "Enter Place");
    let save = games::saved(&home, &mut driver);
    assert_eq!(save["state"]["history"]["played"], played);
    assert_eq!(save["about"]["marks"]["undo"], true);
}

#[test]
fn the_solvers_points_in_a_review_are_never_called_the_players_best() {
    let home = Home::new();
    let mut driver = home.play(&["blocks", "--mode", "classic", "--size", "8", "--seed", "3"]);
    crate::support::lose_at_blocks(&mut driver);
    for key in ["v", "Up", "Right", "Right", "Right", "Esc"] {
        assert!(!driver.keys(key).screen().contains("New best"), "{}", driver.screen());
    }
    assert_shows(&driver, "Best 83");
}

#[test]
fn a_review_opens_where_the_two_ways_part() {
    let home = Home::new();
    let mut driver = home.play(&["blocks", "--mode", "classic", "--size", "8", "--seed", "3"]);
    crate::support::lose_at_blocks(&mut driver);
    assert_shows(driver.keys("v"), "Piece 2 of 3");
}

#[test]
fn each_mode_and_board_has_its_own_best() {
    let home = Home::new();
    drop(finish(&home, lost(true)));
    drop(finish(&home, games::whole(Mode::Fair, Size::Ten, 1)));
    for (mode, size, has_best) in [
        ("classic", "8", true),
        ("classic", "10", false),
        ("fair", "10", true),
        ("combo", "10", false),
    ] {
        let screen = home.play(&["blocks", "--mode", mode, "--size", size]).screen();
        assert_eq!(screen.contains("Best "), has_best, "{screen}");
    }
}

#[test]
fn a_hand_that_could_not_be_placed_is_called_so() {
    let home = Home::new();
    let mut driver = finish(&home, lost(false));
    assert_shows(&driver, "No order could have placed the last hand");
    snapshot(driver.keys("Esc"), "blocks_over");
}
