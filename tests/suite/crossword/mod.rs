//! The Hangul crossword.

mod checker;
mod commands;
mod lists;
mod play;
mod puzzles;
mod rules;
mod screens;

use madang::driver::Driver;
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
    let mut save = read_json(&example("crossword"));
    save["about"]["marks"] = json!({});
    save["about"]["elapsed_ms"] = json!(0);
    save["state"] = json!({
        "stage": 1,
        "history": {"setup": small_puzzle(), "moves": [], "played": 0},
        "cursor": {"cell": 1, "direction": "across"},
        "focus": "grid",
        "tray": {"order": [0, 1, 2, 3], "place": 0},
    });
    save
}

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
