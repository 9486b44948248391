//! The game as it is played.

use madang::driver::{Driver, Gesture, Rgb};
use madang::internals::blocks::rules::State;
use madang::internals::blocks::rules::board::Size;
use madang::internals::blocks::rules::cells::Spot;
use madang::internals::blocks::rules::moves::{Mode, Play};
use madang::internals::blocks::rules::rewards::Tool;
use madang::internals::blocks::solver;

use super::games::{self, Game};
use crate::support::screens::{check, snapshot};
use crate::support::{Home, assert_shows};

fn fair(is_wanted: impl Fn(&State) -> bool) -> Game {
    games::reaching(Mode::Combo, Size::Ten, is_wanted)
}

fn before_a_clear() -> Game {
    fair(|state| {
        let advice = (state.combo.clears == 1).then(|| solver::advise(state)).flatten();
        let after = advice.and_then(|play| state.after(play).ok());
        after.is_some_and(|state| state.combo.clears == 2)
    })
}

fn in_ascii(driver: &mut Driver) -> &mut Driver {
    driver.restyle(|look| look.ascii = true);
    driver
}

fn is_moving(driver: &Driver) -> bool {
    driver.idle_for().is_some_and(|until_next_frame| until_next_frame.as_millis() <= 16)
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
    assert_shows(in_ascii(&mut driver), "[][]");
    check(&mut driver);
}

#[test]
fn the_ghost_lights_its_lines_and_the_sweep_holds_nothing_up() {
    let (home, game) = (Home::new(), before_a_clear());
    let mut driver = games::on_screen(&home, &game);
    snapshot(driver.keys("i"), "blocks_hint");
    assert_shows(in_ascii(&mut driver), "[==]");
    driver.restyle(|look| look.ascii = false);
    snapshot(driver.keys("Enter").wait(70), "blocks_sweep");
    assert_shows(&driver, "Combo ×2");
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
    assert_eq!(in_ascii(&mut driver).screen(), driver.wait(1000).screen());
}

#[test]
fn a_piece_that_does_not_fit_is_shown_and_refused() {
    let home = Home::new();
    let mut driver = home.play(&["blocks", "--seed", "3", "--size", "8", "--mode", "classic"]);
    driver.keys("Enter").point(Gesture::Press, "blocks.cell", cell(3, 3)).keys("Enter");
    snapshot(&mut driver, "blocks_clash");
    assert_shows(&driver, "does not fit there");
    assert_shows(driver.keys("r"), "This mode has no tools");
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
        assert!((0..200).any(|_| driver.keys("Enter").screen().contains("Esc Result")));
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
    assert_eq!(driver.keys("Enter").wait(10_000).idle_for(), None);
    let save = games::saved(&home, &mut driver);
    assert_eq!(save["state"]["history"]["played"], 10);
    assert_eq!(save["about"]["marks"]["autoplay"], true);
}

#[test]
fn cells_grow_with_the_window_and_the_hand_with_them() {
    let home = Home::new();
    let mut driver = games::on_screen(&home, &games::made_up(&["o*......"], &["##", "##", "#"]));
    let tiles = |driver: &mut Driver, top: &str| driver.screen().matches(top).count();
    assert_eq!(tiles(in_ascii(&mut driver), "[\"\"]"), 1 + 5);
    assert_eq!(tiles(driver.resize(160, 48), "[\"\"\"\"\"\"\"\"]"), 1);
    assert_eq!(tiles(&mut driver, "[\"\"\"\"]"), 5);
}

#[test]
fn the_held_piece_is_brighter_than_every_silk_on_the_board() {
    let home = Home::new();
    let mut driver = games::on_screen(&home, &games::made_up(&["ogcbp..."], &["#"]));
    driver.point(Gesture::Press, "blocks.cell", cell(7, 7));
    let brightness = |column: u16, row: u16| {
        let cell = &driver.buffer()[(5 + 5 * column, row)];
        Rgb::of(cell.bg).unwrap().contrast(Rgb::hex(0))
    };
    assert!((0..5).all(|column| brightness(7, 20) > 1.3 * brightness(column, 3)));
}

#[test]
fn a_piece_that_fits_nowhere_looks_it() {
    let rows = ["*.o.o.o.", ".o.o.o.o"].repeat(4);
    let home = Home::new();
    let mut driver = games::on_screen(&home, &games::made_up(&rows, &["#", "##/##", "#"]));
    assert_shows(&driver, "2✗");
    assert_shows(in_ascii(&mut driver), "::::");
    assert!(!driver.screen().contains("1x") && !driver.screen().contains("3x"));
}

#[test]
fn more_lines_make_a_longer_show_with_its_own_name() {
    let mut lengths = Vec::new();
    for (piece, name) in
        [("#", ""), ("#/#", "Double"), ("#/#/#", "Triple!"), ("#/#/#/#", "4 lines!")]
    {
        let mut rows = vec!["ooooooo."; piece.len().div_ceil(2)];
        rows.push("%.......");
        let home = Home::new();
        let mut driver = games::on_screen(&home, &games::made_up(&rows, &[piece; 12]));
        in_ascii(&mut driver).click("blocks.cell", cell(0, 7)).wait(200);
        assert_shows(&driver, name);
        assert!(driver.screen().contains('*'));
        check(&mut driver);
        lengths.push((0..40).take_while(|_| is_moving(driver.wait(50))).count());
    }
    assert!(lengths.is_sorted_by(|a, b| a < b) && lengths[3] < 40, "{lengths:?}");
}
