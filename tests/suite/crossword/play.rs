//! Playing, by every means of input.

use madang::driver::{Depth, Driver, Gesture, Input, Theme, ThemeName};
use serde_json::{Value, json};

use super::{large_puzzle, open, save_of, small_save, write};
use crate::support::{Home, assert_shows, state_of};

fn playing(test: impl FnOnce(&mut Driver)) {
    let home = Home::new();
    let mut driver = open(&home, &small_save());
    // Only the look without pixels marks a loose tile in text.
    driver.restyle(|look| {
        (look.theme, look.reduced_motion) = (Theme::new(ThemeName::NoColor, Depth::Sixteen), true)
    });
    test(&mut driver);
}

#[track_caller]
fn assert_cleared(driver: &mut Driver) {
    assert_shows(driver.wait(1500), "Stage 1 clear!");
}

#[test]
fn arrows_and_enter_are_enough_even_after_a_mistake() {
    playing(|driver| {
        assert_shows(driver.keys("Enter Enter Enter"), "무나개: not right");
        assert_shows(driver.keys("Up Up Up Enter"), "[나]");
        assert_shows(driver.keys("Right Enter"), "1/3");
        assert_cleared(driver.keys("Enter Enter"));
    });
}

#[test]
fn an_input_method_may_type_whole_words_or_just_the_blanks() {
    for text in ["무지개지우개개나리", "지개개나", "무지개 지우개 개나리"] {
        playing(|driver| assert_cleared(driver.type_text(text)));
    }
}

#[test]
fn a_paste_may_be_decomposed_but_prose_plays_nothing() {
    playing(|driver| {
        driver.input(Input::Paste("지개 and so on".into()));
        assert_shows(driver, "Paste Hangul words");
        assert_shows(driver.keys("u"), "Nothing to undo");
        let decomposed = "\u{1106}\u{116e}\u{110c}\u{1175}\u{1100}\u{1162} 지우개\n개나리";
        assert_cleared(driver.input(Input::Paste(decomposed.into())));
    });
}

#[test]
fn the_tray_takes_romanisation_and_keeps_letters_from_being_shortcuts() {
    playing(|driver| {
        assert_shows(driver.keys("F3"), "개gae");
        assert_shows(driver.keys("Enter i Enter"), "There is no tile for 이");
        assert_shows(driver, "★★★");
        assert_shows(driver.type_text("JI "), "1 Across");
        assert_cleared(driver.type_text("gae gae n "));
    });
}

#[test]
fn undo_works_in_the_tray_while_no_tile_starts_with_its_letter() {
    playing(|driver| assert!(!driver.keys("Enter Enter u").screen().contains("무나")));
    let (home, mut save) = (Home::new(), small_save());
    save["state"]["history"]["setup"]["given"] = json!([0, 1, 17]);
    save["state"]["history"]["setup"]["tiles"] = json!(["나", "개", "우", "개"]);
    assert_shows(open(&home, &save).keys("Enter Enter u").wait(600), "[우]");
}

#[test]
fn a_tile_travels_and_a_word_is_stamped_and_then_all_is_still() {
    let home = Home::new();
    let mut driver = open(&home, &small_save());
    let on_its_way = driver.type_text("지").wait(32).screen();
    assert_ne!(driver.wait(200).screen(), on_its_way);
    assert_shows(driver.type_text("개").wait(400), "정답");
    assert!(!driver.wait(400).screen().contains("정답"));
    assert!(driver.idle_for().unwrap().as_millis() > 16);
}

#[test]
fn tiles_are_clicked_dragged_and_clicked_back() {
    playing(|driver| {
        assert_shows(driver.click("tile", 0), "무 나");
        assert!(!driver.click("cell", 1).screen().contains("무 나"));
        driver.point(Gesture::Press, "tile", 0).point(Gesture::Drag, "cell", 15);
        assert_shows(driver, ">나<");
        driver.point(Gesture::Release, "cell", 15);
        driver.point(Gesture::Press, "cell", 15).point(Gesture::Release, "cell", 16);
        assert_cleared(driver.click("cell", 1).click("tile", 2).click("tile", 1).click("tile", 3));
    });
}

#[test]
fn the_clue_follows_the_direction_and_the_setting() {
    playing(|driver| {
        assert_shows(driver, "1 Across (3)");
        assert_shows(driver.keys("/"), "2 Down (3)");
        assert_shows(driver.keys("F2"), "연필 자국");
        assert_shows(driver.keys("F2"), "eraser");
        assert!(!driver.keys("F2").screen().contains("eraser"));
        assert_shows(driver.keys("Tab"), "3 Across (3)");
    });
}

#[test]
fn a_hard_puzzle_shows_a_meaning_only_once_it_is_earned() {
    let (home, mut save) = (Home::new(), small_save());
    save["state"]["history"]["setup"]["level"] = json!("hard");
    let mut driver = open(&home, &save);
    assert!(!driver.screen().contains("rainbow"));
    assert_shows(driver.type_text("지개"), "무지개: rainbow");
}

#[test]
fn undo_refunds_no_hint() {
    playing(|driver| {
        assert_shows(driver.keys("i u i u i u"), "☆☆☆");
        assert_shows(driver.keys("i"), "No hints are left");
    });
}

#[test]
fn the_tray_sorts_and_shuffles() {
    let home = Home::new();
    let mut driver = home.play(&["crossword", "--seed", "1"]);
    let mut tiles_after = |key| {
        driver.keys(key).keys("Esc Esc").flush();
        let state = state_of(&home.save_file());
        let tile = |at: &Value| &state["history"]["setup"]["tiles"][at.as_u64().unwrap() as usize];
        Vec::from_iter(
            state["tray"]["order"].as_array().unwrap().iter().map(|at| tile(at).to_string()),
        )
    };
    assert!(tiles_after("[").is_sorted());
    assert!(!tiles_after("]").is_sorted());
}

#[test]
fn a_resumed_game_looks_the_same_and_can_be_undone() {
    let home = Home::new();
    let mut driver = open(&home, &save_of(large_puzzle()));
    let before = driver.keys("! ] Enter Right Enter Right").wait(3000).screen();
    drop(driver);
    let mut driver = home.play(&["crossword"]);
    assert_eq!(driver.screen(), before);
    assert_eq!(home.moves(), [2]);
    driver.keys("Ctrl-U Ctrl-U Ctrl-U").flush();
    assert_eq!(home.moves(), [0]);
}

#[test]
fn a_clear_leads_to_the_next_stage_and_fills_the_word_book() {
    let (home, mut save) = (Home::new(), small_save());
    let eraser = &mut save["state"]["history"]["setup"]["words"][1];
    (eraser["own"], eraser["english"]) = (json!(true), json!("=1+1\tx"));
    let mut driver = open(&home, &save);
    assert_cleared(driver.type_text("지개개나"));
    assert_shows(driver.wait(20_000).keys("Enter"), "Stage 2");
    assert_shows(driver.keys("F5"), "3 words");
    assert_shows(driver.keys("Tab Enter"), "Exported to");
    let export = home.path().join("exports").read_dir().unwrap().next().unwrap().unwrap();
    let cards = std::fs::read_to_string(export.path()).unwrap();
    assert!(
        cards.starts_with(
            "#separator:tab\n#html:false\n#columns:Korean\tEnglish\tClue\tRomanisation\n개나리\t"
        ),
        "{cards}"
    );
    assert!(cards.ends_with("지우개\t'=1+1 x\t연필 자국을 없애는 학용품\tji-u-gae\n"), "{cards}");
    let again = home.stdout(&["crossword", "words", export.path().to_str().unwrap()]);
    assert!(
        again.ends_with("지우개\t1\t'=1+1 x\t연필 자국을 없애는 학용품\n")
            && again.lines().count() == 3
    );
}

#[test]
fn stages_grow_and_the_daily_is_none_of_them() {
    for (arguments, title) in [
        (&["crossword"][..], "Stage 1 · 7x7 Easy"),
        (&["crossword", "--stage", "11"], "Stage 11 · 10x10 Normal"),
        (&["crossword", "--stage", "40", "--size", "8"], "Stage 40 · 8x8 Hard"),
        (&["crossword", "--level", "beginner", "--topic", "food"], "Stage 1 · 7x7 Beginner"),
        (&["crossword", "--mode", "clues"], "9x9 Normal clues"),
        (&["crossword", "--daily"], "Daily · 9x9 Normal"),
    ] {
        assert_shows(&Home::new().play(arguments), title);
    }
}

#[test]
fn skipped_rows_are_announced_in_play() {
    let home = Home::new();
    let file = write(&home, "list.txt", "사과\n물\n");
    let driver = Driver::start(home.path(), &["crossword", "--words", &file]).unwrap();
    assert_shows(&driver, "Skipped 1 row: one syllable");
}
