//! `madang open` on crosswords in ipuz.

use serde_json::{Value, json};

use super::{WEEK_3, write};
use crate::support::screens::{check, snapshot};
use crate::support::{Home, assert_shows};

fn latin() -> Value {
    json!({
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": "Cats &amp; dogs",
        "author": "Madang",
        "dimensions": {"width": 4.0, "height": 3},
        "puzzle": [[1, 0, {"cell": "2", "style": {"shapebg": "circle"}}, null], [0, "#", 0, "#"], [3, 0, 0, 0]],
        "solution": [["c", "A", "T", null], ["O", "#", {"value": "E"}, "#"], ["W", "É", "A", "K"]],
        "clues": {
            "Across:Left to right": [[1, "It <i>purrs</i>"], {"number": "3", "clue": "Not strong"}],
            "Down": [["1", "It moos"], [2, "A hot drink"]],
        },
    })
}

#[test]
fn a_latin_crossword_is_played_with_every_letter() {
    let home = Home::new();
    let mut driver =
        home.play(&["open", &write(&home, "a.ipuz", format!("\u{feff}ipuz({})", latin()))]);
    assert_shows(&driver, "It purrs");
    assert_shows(driver.type_text("uimx"), "U I M");
    assert_shows(&driver, "The word is full");
    driver.wait(9000);
    snapshot(driver.keys("Backspace Backspace Backspace").type_text("cat "), "crossword_ipuz");
    assert_shows(driver.type_text("weak cow tea").wait(1500), "Clear!");
}

#[test]
fn our_own_puzzles_open_in_their_mode() {
    let home = Home::new();
    let list = write(&home, "week3.csv", WEEK_3);
    for (options, shown) in [
        (&["--level", "hard", "--count", "2"][..], "Tiles"),
        (&["--mode", "clues"], "Hint: initials"),
        (&["--words", &list, "--only-mine"], "0/25"),
    ] {
        let text = home.stdout(
            &[&["crossword", "generate", "--format", "ipuz", "--seed", "1"], options].concat(),
        );
        assert_shows(&home.play(&["open", &write(&home, "ours.json", text)]), shown);
    }
}

#[test]
fn the_largest_grid_scrolls_with_its_cursor() {
    let (home, mut document) = (Home::new(), latin());
    let mut solution = vec![vec!["가"; 25]; 25];
    solution[24][24] = "끝";
    let mut cells = json!(vec![vec![0; 25]; 25]);
    (cells[0][0], cells[24][24]) = (json!(1), json!({"cell": 0, "value": "끝"}));
    (document["puzzle"], document["solution"]) = (cells, json!(solution));
    document["dimensions"] = json!({"width": 25, "height": 25});
    let mut driver = home.play(&["open", &write(&home, "large.ipuz", document.to_string())]);
    assert!(!driver.screen().contains('끝'));
    assert_shows(driver.keys(&["Down"; 24].join(" ")), "끝");
    check(&mut driver);
}

#[test]
fn a_bar_ends_a_word() {
    let (home, mut document) = (Home::new(), latin());
    document["puzzle"][2][2] = json!({"cell": 4, "style": {"barred": "L"}});
    assert_shows(&home.play(&["open", &write(&home, "a.ipuz", document.to_string())]), "0/5");
}

#[test]
fn what_cannot_be_played_is_refused_by_name() {
    let home = Home::new();
    for (pointer, value, cause) in [
        ("/kind/0", json!("http://ipuz.org/sudoku#1"), "\"sudoku\""),
        ("/kind/0", json!("http://ipuz.org/crossword/diagramless#1"), "diagramless"),
        ("/dimensions/width", json!(26), "26x3, and the limit is 25x25"),
        ("/solution", Value::Null, "\"solution\""),
        ("/clues", json!({}), "\"clues\""),
        ("/solution/0/0", json!("CAT"), "\"CAT\""),
    ] {
        let mut document = latin();
        *document.pointer_mut(pointer).unwrap() = value;
        let refusal = home.refusal(&["open", &write(&home, "a.ipuz", document.to_string())]);
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(home.refusal(&["open", &write(&home, "a.ipuz", "{\"kind\":")]).contains("not JSON"));
}
