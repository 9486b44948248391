//! What each of chess's screens looks like.

use super::{SCHOLARS_MATE, type_moves};
use crate::support::screens::{check, snapshot};
use crate::support::{Home, select};

#[test]
fn a_game_and_its_dialogs() {
    let home = Home::new();
    let mut driver = home.play(&["chess", "--seed", "1", "--mode", "two-player", "--minutes", "5"]);
    type_moves(&mut driver, "e4 d5 exd5 Qxd5 Nc3 Qe5").keys("Down Down Down Down Right Enter Tab");
    snapshot(&mut driver, "chess_in_check");
    snapshot(type_moves(&mut driver, "Nd5"), "chess_typing");
    snapshot(driver.keys("Esc o"), "chess_draw_offer");
    snapshot(driver.keys("Esc x"), "chess_resign");
    check(driver.keys("Esc Esc"));
    select(&mut driver, "Main menu").keys("Enter");
    check(&mut driver);
}

#[test]
fn the_result() {
    let home = Home::new();
    let mut driver = home.play(&["chess", "--seed", "1", "--mode", "two-player"]);
    snapshot(type_moves(&mut driver, SCHOLARS_MATE).wait(10_000), "chess_result");
}

#[test]
fn promotion() {
    let home = Home::new();
    let mut driver = home.play(&["chess", "--fen", "k7/4P3/4K3/8/8/8/8/8 w"]);
    snapshot(driver.keys("Up Enter Up Enter"), "chess_promotion");
}

/// Also pins the generator: a seed deals this puzzle on every machine.
#[test]
fn a_mate_puzzle() {
    let home = Home::new();
    snapshot(home.play(&["chess", "--mode", "mate-in-2", "--seed", "1"]).keys("i"), "chess_mate");
}

#[test]
fn the_daily_puzzle() {
    let home = Home::new();
    snapshot(home.play(&["chess", "--daily"]).wait(500).keys("i"), "chess_daily");
}
