//! Solving by clues alone.

use madang::driver::Driver;

use super::{open, small_save_by_clues};
use crate::support::screens::snapshot;
use crate::support::{Home, assert_shows};

fn solving(test: impl FnOnce(&mut Driver)) {
    test(&mut open(&Home::new(), &small_save_by_clues()));
}

#[test]
fn nothing_is_judged_until_the_player_asks() {
    solving(|driver| {
        let screen = driver.type_text("무지개 지우기 ").screen();
        assert!(!screen.contains('✓') && !screen.contains("not right"), "{screen}");
        assert_shows(driver.keys("="), "1 cell is wrong");
        snapshot(driver.wait(5000), "crossword_clues");
        assert_shows(driver, "✓ 무지개");
        assert_shows(driver.type_text("개나리").wait(1500), "Clear!");
    });
}

#[test]
fn a_full_grid_that_is_wrong_says_so() {
    solving(|driver| {
        assert_shows(driver.type_text("mujigae jiugae gaenaru "), "Something is not right")
    });
}

#[test]
fn hints_go_from_the_initials_to_a_syllable_to_the_word() {
    solving(|driver| {
        assert_shows(driver.keys("!"), "ㅁ ㅈ ㄱ");
        assert_shows(driver.keys("!"), "무 ㅈ ㄱ");
        assert_shows(driver.keys("!"), "✓ 무지개");
        assert_shows(driver.keys("Ctrl-U"), "무 ㅈ ㄱ");
    });
}

#[test]
fn a_word_typed_again_replaces_what_was_there_and_backspace_rubs_out() {
    solving(|driver| {
        assert_shows(driver.type_text("지무지개"), "무 지 개");
        assert_shows(driver.keys("Backspace Backspace"), "무 □  □");
    });
}
