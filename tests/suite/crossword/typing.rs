//! Typing words, with an input method and without.

use madang::driver::Driver;
use madang::internals::crossword::Puzzle;
use madang::internals::random;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;

use super::{large_puzzle, open, save_of, small_save};
use crate::support::{Home, assert_shows};

fn typed(text: &str, test: impl FnOnce(&mut Driver)) {
    test(open(&Home::new(), &small_save()).type_text(text));
}

#[test]
fn a_word_may_be_started_again_in_the_middle() {
    for text in ["지무지개", "나무지개", "나나무지개"] {
        typed(text, |driver| {
            assert_shows(driver, "1/3");
            assert_shows(driver, "지 우 □");
        });
    }
}

#[test]
fn the_rest_of_a_word_does_not_spill_into_the_next() {
    let (home, mut save) = (Home::new(), small_save());
    save["state"]["history"]["setup"]["given"] = json!([1, 2, 17]);
    save["state"]["history"]["setup"]["tiles"] = json!(["무", "우", "개", "나"]);
    let mut driver = open(&home, &save);
    assert_shows(driver.type_text("나우개"), "나지개: not right");
    assert_shows(driver.type_text("무지개"), "지 □  □");
    assert_shows(open(&Home::new(), &save).type_text("무무지개"), "지 □  □");
}

#[test]
fn the_right_word_solves_it_whatever_was_typed_before() {
    let puzzle: Puzzle = serde_json::from_value(large_puzzle()).unwrap();
    let random = &mut random::seeded(1);
    for index in (0..puzzle.words().len()).step_by(3) {
        let (home, mut save, word) = (Home::new(), save_of(large_puzzle()), &puzzle.words()[index]);
        save["state"]["cursor"] =
            json!({"cell": puzzle.slot(index).cells().last(), "direction": word.direction});
        let pools = [&word.word[..], puzzle.tiles()];
        let junk = (0..random.random_range(0..5))
            .map(|_| *pools.choose(random).unwrap().choose(random).unwrap());
        let text = String::from_iter(junk) + &word.word.to_string();
        let mut driver = open(&home, &save);
        assert_shows(driver.type_text(&text), &format!("✓ {}", word.word));
    }
}

#[test]
fn romanisation_on_the_grid_spends_no_hint() {
    typed("ji", |driver| {
        assert_shows(driver, "ji_ 지");
        assert_shows(driver, "★★★");
        assert_shows(driver.type_text(" gae jiugae gae-nari").wait(1500), "Stage 1 clear!");
    });
    typed("mujigae", |driver| assert_shows(driver, "1/3"));
    typed("xq ", |driver| assert_shows(driver, "\"xq\" spells no syllable"));
}

#[test]
fn a_guess_that_fits_no_tile_sets_off_no_shortcut() {
    for (keys, word) in [("sik", "식"), ("bi", "비"), ("ri", "리"), ("yuri", "유리"), ("hi", "히")]
    {
        typed(keys, |driver| {
            assert_shows(driver, &format!("{keys}_ {word}"));
            assert_shows(driver, "★★★");
        });
    }
}

#[test]
fn dubeolsik_and_no_keyboard_are_settings() {
    typed("", |driver| {
        assert_shows(driver.keys("F4").type_text("anwlro"), "1/3");
        assert_shows(driver.resize(120, 40), "aㅁ");
        assert_shows(driver.keys("F4 m"), "Meanings: Korean");
    });
}
