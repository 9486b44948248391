//! How a puzzle's parts are put into words, on screen and on paper alike.

use crate::games::crossword::rules::grid::Direction;
use crate::games::crossword::rules::level::Level;
use crate::games::crossword::rules::puzzle::{Puzzle, Word};
use crate::games::crossword::words::Meaning;
use crate::text::{Lang, Text, texts};

texts! {
    pub TITLE = "Hangul crossword", "가로세로 낱말";
    pub MODEL_WRITTEN = "Built-in meanings and clues are model-written.",
        "기본 낱말의 뜻풀이는 AI 모델이 썼습니다.";
    pub EASY = "Easy", "쉬움";
    pub NORMAL = "Normal", "보통";
    pub HARD = "Hard", "어려움";
    pub WORDS = "{0} {0|word|words}", "낱말 {0}개";
    ACROSS = "Across", "가로";
    DOWN = "Down", "세로";
    SIZE_AND_LEVEL = "{0}x{0} {1}", "{0}x{0} {1}";
    SHEET = "{0}, {1}, seed {2}", "{0}, {1}, 시드 {2}";
    TILES = "Tiles: {0}", "글자 조각: {0}";
}

pub fn direction(direction: Direction) -> Text {
    match direction {
        Direction::Across => ACROSS,
        Direction::Down => DOWN,
    }
}

pub fn size_and_level(size: usize, level: Level) -> Text {
    let level = match level {
        Level::Easy => EASY,
        Level::Normal => NORMAL,
        Level::Hard => HARD,
    };
    SIZE_AND_LEVEL.with(&[&size, &level])
}

pub fn sheet_title(puzzle: &Puzzle, seed: u64) -> Text {
    SHEET.with(&[&TITLE, &size_and_level(puzzle.size(), puzzle.level()), &seed])
}

pub fn tile_line(puzzle: &Puzzle) -> Text {
    let tiles: Vec<String> = puzzle.tiles().iter().map(char::to_string).collect();
    TILES.with(&[&tiles.join(" ")])
}

/// In `lang` if there is one, or else in the other language.
pub fn meaning(meaning: &Meaning, lang: Lang) -> Option<&str> {
    let halves = match lang {
        Lang::English => [&meaning.english, &meaning.korean],
        Lang::Korean => [&meaning.korean, &meaning.english],
    };
    halves.into_iter().map(String::as_str).find(|half| !half.is_empty())
}

/// The meaning of an unsolved word. The player's own may hold the answer, which is blanked out.
pub fn clue(puzzle: &Puzzle, word: usize, lang: Lang) -> Option<String> {
    let Word { word, meaning: both, .. } = &puzzle.words()[word];
    let clue = meaning(both, lang).filter(|_| puzzle.level().has_clues())?;
    Some(clue.replace(&word.to_string(), &"_".repeat(2 * word.len())))
}
