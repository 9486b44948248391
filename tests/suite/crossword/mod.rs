//! The Hangul crossword.

mod checker;
mod commands;
mod ipuz;
mod lists;
mod newspaper;
mod play;
mod puzzles;
mod review;
mod rules;
mod screens;
mod teacher;
mod typing;

use madang::driver::Driver;
use madang::internals::crossword::{Lexicon, Puzzle, Sheet};
use serde_json::{Value, json};

use crate::support::{Home, example, read_json};

/// Thirty words as a teacher might set them.
const CLASS_LIST: &str = "사과 바나나 딸기 포도 수박 학교 선생님 친구 도서관 운동장 월요일 화요일 수요일 \
    가족 어머니 아버지 강아지 고양이 자동차 비행기 컴퓨터 냉장고 김치 비빔밥 아이스크림 여름 겨울 병원 시장 크리스마스";

/// A puzzle that no change to the generator or the list can move. Cells are `row * 7 + column`.
///
/// ```text
/// 무 __ __ .      무지개
/// .  우 .  .
/// .  __ __ 리     개나리, under 지우개
/// ```
fn small_puzzle() -> Value {
    let word = |word, start, direction, english, korean| json!({"word": word, "start": start, "direction": direction, "english": english, "korean": korean});
    json!({
        "size": 7,
        "level": "easy",
        "words": [
            word("무지개", 0, "across", "rainbow", "비 온 뒤 하늘에 뜨는 일곱 빛깔 띠"),
            word("지우개", 1, "down", "eraser", "연필 자국을 없애는 학용품"),
            word("개나리", 15, "across", "forsythia", "봄에 피는 노란 꽃"),
        ],
        "given": [0, 8, 17],
        "tiles": ["나", "개", "지", "개"],
    })
}

/// A save of [`small_puzzle`] before its first move.
fn small_save() -> Value {
    let mut save = save_of(small_puzzle());
    save["state"]["cursor"]["cell"] = json!(1);
    save
}

/// The same words with no givens and no tiles.
fn small_save_by_clues() -> Value {
    let mut puzzle = small_puzzle();
    (puzzle["mode"], puzzle["given"], puzzle["tiles"]) = (json!("clues"), json!([]), json!([]));
    let mut save = save_of(puzzle);
    save["state"]["stage"] = Value::Null;
    save
}

/// A 13x13 that was dealt once, so that no change to the list moves it.
fn large_puzzle() -> Value {
    serde_json::from_str(include_str!("large.json")).unwrap()
}

fn save_of(puzzle: Value) -> Value {
    let mut save = read_json(&example("crossword"));
    let (first, tiles) = (&puzzle["words"][0], puzzle["tiles"].as_array().unwrap().len());
    save["about"]["marks"] = json!({});
    save["about"]["elapsed_ms"] = json!(0);
    save["state"] = json!({
        "stage": 1,
        "history": {"setup": puzzle, "moves": [], "played": 0},
        "cursor": {"cell": first["start"], "direction": first["direction"]},
        "focus": "grid",
        "tray": {"order": Vec::from_iter(0..tiles), "place": 0},
    });
    save
}

fn list_of(words: &str, shortest: usize) -> Lexicon {
    let sheet = Sheet::of(words.replace(' ', "\n").into()).unwrap();
    Lexicon::new(sheet.read(None, shortest).unwrap().entries)
}

fn words_of(puzzle: &Puzzle) -> Vec<String> {
    puzzle.words().iter().map(|word| word.word.to_string()).collect()
}

/// A list that a teacher might set, with verbs and single syllables.
const WEEK_3: &str = "Korean,English\n학교,school\n사과,apple\n물,water\n먹다,to eat\n마시다,to drink\n책,book\n\
    친구,friend\n선생님,teacher\n학생,student\n교실,classroom\n의자,chair\n책상,desk\n\
    가방,bag\n연필,pencil\n집,house\n밥,rice; meal\n우유,milk\n커피,coffee\n가다,to go\n공부하다,to study\n\
    도서관,library\n식당,restaurant\n오늘,today\n읽다,to read\n맛있다,to be delicious\n";

/// Writes a file where the program does not look for saves, and returns its path.
fn write(home: &Home, name: &str, contents: impl AsRef<[u8]>) -> String {
    let folder = home.path().join("outside");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(name), contents).unwrap();
    folder.join(name).display().to_string()
}

fn open(home: &Home, save: &Value) -> Driver {
    home.play(&["open", &write(home, "save.json", save.to_string())])
}
