//! Sheets to hand out, from the command line and from the menu.

use madang::driver::Input;
use madang::internals::crossword::{Level, Recipe, Source, generate};

use super::{WEEK_3, list_of, words_of, write};
use crate::support::screens::{check, snapshot};
use crate::support::{Home, assert_shows};

#[test]
fn only_mine_asks_for_every_word_and_no_other() {
    let mut wanted: Vec<&str> =
        WEEK_3.lines().skip(1).map(|row| row.split(',').next().unwrap()).collect();
    let list = list_of(&wanted.join(" "), 1);
    wanted.sort_unstable();
    for seed in 0..5 {
        let recipe = Recipe { source: Source::Alone(&list), ..Recipe::new(7, Level::Normal) };
        let puzzle = generate(recipe, seed).unwrap();
        let mut words = words_of(&puzzle);
        words.sort_unstable();
        assert_eq!(words, wanted);
        let crossings = puzzle.cells().filter(|cell| puzzle.words_at(*cell).count() == 2).count();
        assert!(puzzle.size() <= 13 && crossings >= 4, "{} {crossings}", puzzle.size());
    }
}

#[test]
fn a_sheet_is_two_pages_that_need_nothing_else_and_keep_text_as_text() {
    let home = Home::new();
    let file = write(&home, "a<i>.csv", format!("{WEEK_3}바다,<script>sea</script>\n"));
    let arguments = ["crossword", "generate", "--words", &file, "--only-mine", "--format", "html"];
    let sheet = home.stdout(&arguments);
    let [_, questions, answers] = sheet.split("<section").collect::<Vec<_>>()[..] else {
        panic!("{sheet}")
    };
    assert_eq!([questions, answers].map(|page| page.matches("<p><b>").count()), [26, 26]);
    assert!(questions.contains("&lt;script&gt;sea") && questions.contains("a&lt;i&gt;</h1>"));
    assert!(
        questions.contains("Name") && !questions.contains("도서관") && answers.contains("도서관")
    );
    assert!(!["<script", "src=", "href=", "url("].iter().any(|sign| sheet.contains(sign)));
    let bare = home.stdout(&[&arguments[..], &["--no-tiles"]].concat());
    assert_eq!([sheet, bare].map(|sheet| sheet.contains("class=\"tiles\"")), [true, false]);
}

#[test]
fn a_list_is_picked_previewed_printed_and_played_from_the_menu() {
    let home = Home::new();
    let file = write(&home, "week.csv", "사과,fruit,apple\n학교,place,school\n물,drink,water\n");
    let mut driver = home.play(&[]);
    driver.keys("Left Enter").input(Input::Paste(file.replace("week.csv", "")));
    check(&mut driver);
    snapshot(driver.keys("Down Enter"), "crossword_list");
    driver.keys("Enter Enter Right Enter Enter Down Right Enter");
    assert_shows(&driver, "Exported to");
    let sheet = std::fs::read_to_string(home.path().join("exports/worksheet-1.html")).unwrap();
    assert!(sheet.contains("water") && !sheet.contains("drink"));
    assert_shows(driver.keys("Enter Left Enter"), "Own words · 0/3");
}

#[test]
fn a_list_is_played_without_tiles_from_its_preview() {
    let home = Home::new();
    let mut driver = home.play(&[]);
    let dropped = format!("file://{}", write(&home, "week 3.csv", WEEK_3)).replace(' ', "\\ ");
    driver.keys("Left Enter").input(Input::Paste(dropped));
    assert_shows(driver.keys("Enter Left Enter"), "Tiles: no");
    assert_shows(driver.keys("Right Enter"), "Hint: initials");
}

#[test]
fn built_in_words_are_printed_from_the_menu() {
    let home = Home::new();
    let exported = |name| std::fs::read_to_string(home.path().join("exports").join(name)).unwrap();
    let mut driver = home.play(&[]);
    snapshot(driver.keys("Left Left Enter Down Right Down Right Up Up"), "crossword_print");
    assert_shows(driver.keys("Enter"), "Exported to");
    assert!(exported("crossword-1.html").contains("9x9 Beginner clues"));
    driver.keys("Enter Up Left Down Enter");
    assert!(exported("crossword-1.ipuz").contains("\"difficulty\":\"beginner\""));
}
