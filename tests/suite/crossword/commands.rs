//! `madang crossword generate` and `madang crossword words`.

use serde_json::Value;

use super::write;
use crate::support::Home;

fn generate(home: &Home, arguments: &str) -> String {
    home.stdout(&[&["crossword", "generate"], &*Vec::from_iter(arguments.split(' '))].concat())
}

#[test]
fn the_built_in_list_is_printed_as_it_is_and_reads_back() {
    let home = Home::new();
    let printed = home.stdout(&["crossword", "words"]);
    assert!(printed == include_str!("../../../words/list.tsv"));
    assert!(
        printed.lines().all(|row| row.split('\t').filter(|cell| !cell.is_empty()).count() == 4)
    );
    let again = home.stdout(&["crossword", "words", &write(&home, "all.tsv", &printed)]);
    assert_eq!(again.lines().zip(printed.lines()).find(|(a, b)| a != b), None);
    assert_eq!(again.len(), printed.len());
}

#[test]
fn a_list_is_shown_as_understood_with_codes_and_formulas_as_text() {
    let home = Home::new();
    let file = write(&home, "list.csv", "사과,=SUM(A1)\n물,water\n포도,a\x1b[2Jb\n");
    let output = home.run(&["crossword", "words", &file]);
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(out, "사과\t1\t'=SUM(A1)\t\n포도\t1\ta^[[2Jb\t\n");
    assert!(err.contains("skipped 1 row: one syllable (line 2)"), "{err}");
}

#[test]
fn a_list_past_the_limit_is_refused() {
    let home = Home::new();
    let file = write(&home, "huge.txt", "");
    std::fs::File::create(&file).unwrap().set_len(20_000_001).unwrap();
    assert!(home.refusal(&["crossword", "--words", &file]).contains("limit of 20 MB"));
}

#[test]
fn ipuz_has_one_document_a_line_with_consecutive_seeds() {
    let home = Home::new();
    let both = generate(&home, "--size 8 --seed 4 --count 2 --format ipuz");
    let second = generate(&home, "--size 8 --seed 5 --format ipuz");
    assert_eq!(both.lines().nth(1), Some(second.trim_end()));

    let document: Value = serde_json::from_str(&second).unwrap();
    let cells = |key: &str| {
        let rows = document[key].as_array().unwrap().iter();
        rows.flat_map(|row| row.as_array().unwrap().clone()).collect::<Vec<_>>()
    };
    let (puzzle, solution) = (cells("puzzle"), cells("solution"));
    assert_eq!((puzzle.len(), solution.len()), (64, 64));
    assert!(puzzle.iter().any(Value::is_object));
    for (cell, answer) in puzzle.iter().zip(&solution) {
        assert_eq!(cell == "#", answer == "#");
        assert!(!cell.is_object() || cell["value"] == *answer);
    }
    for clue in ["Across", "Down"].iter().flat_map(|way| document["clues"][way].as_array().unwrap())
    {
        assert!(puzzle.iter().any(|cell| *cell == clue[0] || cell["cell"] == clue[0]));
        assert_ne!(clue[1], "");
    }
}

#[test]
fn an_own_clue_gives_away_no_answer_and_no_markup() {
    let home = Home::new();
    let file = write(&home, "list.csv", "사과,빨간 사과 <b>\n");
    let document = home.stdout(&["crossword", "generate", "--words", &file, "--format", "ipuz"]);
    assert!(document.contains("빨간 ____ &lt;b&gt;"), "{document}");
}

#[test]
fn a_worksheet_keeps_its_answers_for_a_second_page() {
    let sheet = generate(&Home::new(), "--size 13 --seed 1 --level easy");
    let (questions, answers) = sheet.split_once('\x0c').unwrap();
    let numbered = |page: &str| -> Vec<String> {
        let is_numbered = |line: &&str| line.trim_start().starts_with(|c: char| c.is_ascii_digit());
        page.lines().filter(is_numbered).map(str::to_owned).collect()
    };
    assert!(numbered(questions).len() >= 16);
    assert_eq!(numbered(questions).len(), numbered(answers).len());
    let filled = |line: &&String| !line.contains("__");
    assert_eq!(numbered(questions).iter().find(filled), None);
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_its_cause() {
    let home = Home::new();
    for (contents, cause) in [
        ("", "no Hangul word"),
        ("apple\npear\n", "2 rows: not a Hangul word"),
        ("PK\x03\x04...", "save it as CSV"),
        ("사과,fruit,apple\n학교,place,school", "2 [fruit, place] 3 [apple, school]"),
        ("사과,fruit,apple\n학교,place,school", "--columns word,english,skip"),
    ] {
        let refusal = home.refusal(&["crossword", "--words", &write(&home, "list.csv", contents)]);
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_bare_word_borrows_its_meaning_or_is_named() {
    let home = Home::new();
    let output = home.run(&["crossword", "words", &write(&home, "list.txt", "학교\n뷁쀍\n")]);
    assert!(String::from_utf8(output.stdout).unwrap().starts_with("학교\t1\tschool"));
    assert!(String::from_utf8(output.stderr).unwrap().contains("No clue for 뷁쀍"));
}
