//! The game as it is played.

use madang::driver::{Driver, Gesture};
use madang::internals::blocks::rules::board::Size;
use madang::internals::blocks::rules::cells::Spot;
use madang::internals::blocks::rules::moves::{Mode, Play};
use madang::internals::blocks::rules::rewards::Tool;
use madang::internals::blocks::rules::{State, fit};
use madang::internals::blocks::solver;

use super::games::{self, Game};
use crate::support::screens::{check, snapshot};
use crate::support::{Home, assert_shows};

fn fair(is_wanted: impl Fn(&State) -> bool) -> Game {
    games::reaching(Mode::Fair, Size::Ten, is_wanted)
}

fn before_a_clear() -> Game {
    fair(|state| {
        let is_on_a_streak = state.gain.is_some_and(|gain| gain.streak == 1);
        let advice = is_on_a_streak.then(|| solver::advise(state)).flatten();
        let after = advice.and_then(|play| state.after(play).ok());
        after.and_then(|state| state.gain).is_some_and(|gain| gain.streak == 2)
    })
}

/// Makes the move that was undone last, and waits for the result.
fn lose(home: &Home, could_have_survived: bool) -> Driver {
    let mut all = (0..100).map(|seed| games::whole(Mode::Classic, Size::Eight, seed));
    let found = all.find(|game| {
        let dealt = games::states(game).filter(|state| !state.hand.contains(&None)).last().unwrap();
        fit::is_placeable(dealt.board, dealt.shapes()) == could_have_survived
    });
    let mut game = found.unwrap();
    game.undo();
    let mut driver = games::on_screen(home, &game);
    driver.keys("y").wait(10_000);
    driver
}

fn cell(row: u8, column: u8) -> usize {
    Spot { row, column }.bit() as usize
}

#[test]
fn the_first_visit_explains_the_game() {
    let home = Home::new();
    let mut driver = Driver::start(home.path(), &["blocks", "--seed", "3"]).unwrap();
    snapshot(&mut driver, "blocks_intro");
    snapshot(driver.keys("Enter"), "blocks_start");
    assert_eq!(driver.idle_for(), None);
    snapshot(driver.keys("?"), "blocks_help");
}

#[test]
fn the_menu_shows_a_sample_and_then_the_save() {
    let home = Home::new();
    let mut driver = home.play(&[]);
    for _ in 0..8 {
        check(driver.keys("Down"));
    }
    drop(driver);
    drop(games::on_screen(&home, &before_a_clear()));
    let mut driver = home.play(&[]);
    assert_shows(&driver, "[][]");
    check(&mut driver);
}

#[test]
fn the_ghost_lights_its_lines_and_the_sweep_holds_nothing_up() {
    let (home, game) = (Home::new(), before_a_clear());
    let mut driver = games::on_screen(&home, &game);
    snapshot(driver.keys("i"), "blocks_hint");
    assert_shows(&driver, "╔══╗");
    snapshot(driver.keys("Enter").wait(70), "blocks_sweep");
    assert_shows(&driver, "2 in a row +10");
    let moves = games::saved_game(&home, driver.keys("Enter")).moves().len();
    assert_eq!(moves, game.moves().len() + 2);
    assert_eq!(driver.wait(10_000).idle_for(), None);
}

#[test]
fn reduced_motion_has_no_sweep_and_a_clear_rings_the_bell() {
    let home = Home::new();
    std::fs::write(home.path().join("settings.toml"), "reduced-motion = true\nbell = true\n")
        .unwrap();
    let mut driver = games::on_screen(&home, &before_a_clear());
    assert!(!driver.keys("i").rang_bell());
    assert!(driver.keys("Enter").rang_bell());
    assert!(!driver.screen().contains('*'));
}

#[test]
fn a_piece_that_does_not_fit_is_shown_and_refused() {
    let home = Home::new();
    let mut driver = home.play(&["blocks", "--seed", "3", "--size", "8", "--mode", "classic"]);
    driver.keys("Enter").point(Gesture::Press, "blocks.cell", cell(3, 3)).keys("Enter");
    snapshot(&mut driver, "blocks_clash");
    assert_shows(&driver, "does not fit there");
    assert_shows(driver.keys("r"), "Classic has no tools");
    assert_shows(driver.keys("1"), "already placed");
}

#[test]
fn the_mouse_drags_a_piece_from_the_hand_to_the_board() {
    let home = Home::new();
    let mut driver = home.play(&["blocks", "--seed", "3"]);
    driver.point(Gesture::Press, "blocks.slot", 1).point(Gesture::Drag, "blocks.cell", cell(2, 2));
    driver.point(Gesture::Release, "blocks.slot", 1).point(Gesture::Release, "blocks.cell", 0);
    assert!(games::saved_game(&home, &mut driver).moves().is_empty());
    driver.point(Gesture::Press, "blocks.slot", 2).point(Gesture::Drag, "blocks.cell", cell(5, 5));
    driver.point(Gesture::Release, "blocks.cell", cell(9, 9));
    let game = games::saved_game(&home, &mut driver);
    let shape = game.setup().hand[2].shape;
    let corner = Spot { row: 10 - shape.height(), column: 10 - shape.width() };
    assert_eq!(game.state().board.filled(), shape.cells() << corner.bit());
}

#[test]
fn enter_alone_plays_to_the_end_through_both_tools() {
    for (tool, name) in
        [(Tool::Rotate, "blocks_only_rotate"), (Tool::Refresh, "blocks_only_refresh")]
    {
        let (home, game) = (Home::new(), games::needing(tool));
        let mut driver = games::on_screen(&home, &game);
        snapshot(&mut driver, name);
        let after = games::saved_game(&home, driver.keys("Enter"));
        assert_eq!(after.state().stock(tool), game.state().stock(tool) - 1);
        assert!((0..200).any(|_| driver.keys("Enter").screen().contains("The game is over")));
    }
}

#[test]
fn turning_a_piece_costs_nothing_until_it_is_placed() {
    let game = fair(|state| {
        let turns = state.shapes()[0].map(|shape| shape.rotations());
        state.stock(Tool::Rotate) == 1 && turns == Some(4) && state.playable().count() > 8
    });
    let home = Home::new();
    let mut driver = games::on_screen(&home, &game);
    let mut placed =
        |keys| games::saved_game(&home, driver.keys(keys)).moves().last().unwrap().play;
    assert!(matches!(placed("r r r r Enter"), Play::Place(at) if at.turns == 0));
    assert!(matches!(placed("u r r Enter"), Play::Place(at) if at.turns == 2));
    assert_shows(driver.keys("f"), "to earn this tool");
}

#[test]
fn a_hint_is_counted_once_for_each_position() {
    let home = Home::new();
    let mut driver = home.play(&["blocks", "--seed", "3"]);
    let hinted = driver.keys("i").screen();
    assert_eq!(driver.keys("Tab Up i").screen(), hinted);
    assert_eq!(games::saved(&home, driver.keys("Enter i u"))["about"]["marks"]["hints"], 2);
}

#[test]
fn the_solver_plays_until_a_key_takes_over() {
    let home = Home::new();
    let mut driver = home.play(&["blocks", "--seed", "3"]);
    snapshot(driver.keys("p").wait(6100), "blocks_watch");
    assert_eq!(driver.keys("Enter").wait(5000).idle_for(), None);
    let save = games::saved(&home, &mut driver);
    assert_eq!(save["state"]["history"]["played"], 10);
    assert_eq!(save["about"]["marks"]["autoplay"], true);
}

#[test]
fn a_loss_that_could_have_been_avoided_is_shown_step_by_step() {
    let home = Home::new();
    let mut driver = lose(&home, true);
    snapshot(&mut driver, "blocks_result");
    snapshot(driver.keys("Right Enter"), "blocks_review");
    assert_shows(driver.keys("Right Right"), "Step 3 of 3");
    assert_shows(driver.keys("Right Right"), "All three are placed");
    check(&mut driver);
    assert_shows(driver.keys("Esc"), "Play again");
}

#[test]
fn each_mode_and_board_has_its_own_best() {
    let home = Home::new();
    drop(lose(&home, true));
    for (mode, size, has_best) in
        [("classic", "8", true), ("classic", "10", false), ("fair", "8", false)]
    {
        let screen = home.play(&["blocks", "--mode", mode, "--size", size]).screen();
        assert_eq!(screen.contains("Best "), has_best, "{screen}");
    }
}

#[test]
fn a_hand_that_could_not_be_placed_is_called_so() {
    let home = Home::new();
    let mut driver = lose(&home, false);
    assert_shows(&driver, "No order could have placed the last hand");
    assert!(!driver.screen().contains("Show how"));
    snapshot(driver.keys("Esc"), "blocks_over");
}

#[test]
fn cells_grow_with_the_window() {
    let home = Home::new();
    let mut driver = home.play(&["blocks", "--seed", "3"]);
    assert_shows(driver.keys("Enter"), "╭──╮");
    assert_shows(driver.resize(160, 48), "╭──────╮");
}
