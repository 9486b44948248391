//! The word book's reviews.

use madang::driver::Driver;
use serde_json::json;

use super::{open, small_save, words_of};
use crate::support::{Home, assert_shows, state_of};

fn review_on(date: &str, home: &Home) -> Result<Driver, String> {
    Driver::start_on(date, home.path(), &["crossword", "review"])
}

/// The answers of the one unfinished game.
fn words_in_play(driver: &mut Driver, home: &Home) -> Vec<String> {
    driver.flush();
    let save = home.saves().into_iter().find(|save| save["finished"] == false).unwrap();
    let setup = state_of(save["path"].as_str().unwrap().as_ref())["history"]["setup"].clone();
    words_of(&serde_json::from_value(setup).unwrap())
}

#[test]
fn a_hinted_word_comes_back_first_and_the_others_later() {
    let home = Home::new();
    assert!(home.refusal(&["crossword", "review"]).contains("word book is empty"));
    let screen = home.play(&[]).keys("Right Right Right Enter").screen();
    assert!(screen.contains("word book is empty") && !screen.contains("did not work"), "{screen}");
    assert_shows(open(&home, &small_save()).keys("! !").type_text("개나").wait(1500), "무지개*");
    assert_shows(&home.play(&[]), "1 word due");

    let driver = home.play(&["crossword", "review"]);
    assert_shows(&driver, "Review · 0/1");
    drop(driver);

    let mut driver = review_on("2030-01-01", &home).unwrap();
    assert_shows(&driver, "Review · 0/3");
    for word in words_in_play(&mut driver, &home) {
        driver.type_text(&word);
    }
    assert_shows(driver.wait(1500), "Clear!");
    drop(driver);
    assert!(review_on("2030-01-02", &home).err().unwrap().contains("No words are due today"));
}

#[test]
fn words_collected_before_there_were_reviews_are_due() {
    let home = Home::new();
    open(&home, &small_save()).type_text("지개개나").wait(1500);
    let mut records = home.records();
    records["progress"]["crossword"] =
        json!({"stage": 1, "words": [{"word": "무지개"}, {"word": "뷁쀍뷁"}]});
    std::fs::write(home.path().join("records.json"), records.to_string()).unwrap();
    assert_shows(&home.play(&[]), "2 words, 1 word due");
}
