//! How a puzzle's parts are put into words, on screen and on paper alike.

use crate::games::crossword::rules::grid::Direction;
use crate::games::crossword::rules::level::{Level, Mode};
use crate::games::crossword::rules::plan::{Weave, Word};
use crate::games::crossword::rules::puzzle::Puzzle;
use crate::games::crossword::words::{self, Meaning, hangul};
use crate::text::{Lang, Text, texts};

texts! {
    pub TITLE = "Hangul crossword", "가로세로 낱말";
    pub MODEL_WRITTEN = "Built-in meanings and clues are model-written.",
        "기본 낱말의 뜻풀이는 AI 모델이 썼습니다.";
    pub BEGINNER = "Beginner", "입문";
    pub EASY = "Easy", "쉬움";
    pub NORMAL = "Normal", "보통";
    pub HARD = "Hard", "어려움";
    pub REVIEW = "Review", "복습";
    pub OWN_WORDS = "Own words", "내 낱말";
    pub WORDS = "{0} {0|word|words}", "낱말 {0}개";
    pub ANSWERS = "Answers", "정답";
    ACROSS = "Across", "가로";
    DOWN = "Down", "세로";
    SIZE_AND_LEVEL = "{0}x{0} {1}", "{0}x{0} {1}";
    BY_CLUES = "{0} clues", "{0} 신문식";
    SHEET = "{0}, {1}, seed {2}", "{0}, {1}, 시드 {2}";
    TILES = "Tiles: {0}", "글자 조각: {0}";
}

pub fn direction(direction: Direction) -> Text {
    match direction {
        Direction::Across => ACROSS,
        Direction::Down => DOWN,
    }
}

pub fn size_and_level(size: usize, level: Level, mode: Mode) -> Text {
    let level = match level {
        Level::Beginner => BEGINNER,
        Level::Easy => EASY,
        Level::Normal => NORMAL,
        Level::Hard => HARD,
    };
    let both = SIZE_AND_LEVEL.with(&[&size, &level]);
    if mode == Mode::Clues { BY_CLUES.with(&[&both]) } else { both }
}

pub fn kind(puzzle: &Puzzle) -> Text {
    let (columns, rows) = puzzle.extent();
    match puzzle.weave() {
        Weave::Joined => size_and_level(puzzle.size(), puzzle.level(), puzzle.mode()),
        Weave::Islands => OWN_WORDS,
        Weave::Free => Text::plain(format!("{columns}x{rows}")),
    }
}

pub fn sheet_title(puzzle: &Puzzle, seed: u64) -> Text {
    SHEET.with(&[&TITLE, &kind(puzzle), &seed])
}

pub fn tile_line(puzzle: &Puzzle) -> Text {
    let tiles: Vec<String> = puzzle.tiles().iter().map(char::to_string).collect();
    if tiles.is_empty() { Text::default() } else { TILES.with(&[&tiles.join(" ")]) }
}

/// In `lang` if there is one, or else in the other language.
pub fn meaning(meaning: &Meaning, lang: Lang) -> Option<&str> {
    let halves = match lang {
        Lang::English => [&meaning.english, &meaning.korean],
        Lang::Korean => [&meaning.korean, &meaning.english],
    };
    halves.into_iter().map(|half| &**half).find(|half| !half.is_empty())
}

/// The meaning of an unsolved word. The player's own may hold the answer, which is blanked out.
/// One of theirs with neither a meaning nor a given syllable is asked for by its 초성.
pub fn clue(puzzle: &Puzzle, index: usize, lang: Lang) -> Option<String> {
    let Word { word, meaning: both, own, .. } = &puzzle.words()[index];
    let is_bare = *own && puzzle.slot(index).cells().all(|cell| puzzle.given(cell).is_none());
    match meaning(both, lang) {
        _ if !puzzle.has_clues() && !is_bare => None,
        Some(clue) if *own => Some(clue.replace(&word.to_string(), &"_".repeat(2 * word.len()))),
        Some(clue) => Some(clue.to_owned()),
        None => {
            is_bare.then(|| word.iter().filter_map(|syllable| hangul::initial(*syllable)).collect())
        }
    }
}

pub fn has_built_in_clues(puzzle: &Puzzle) -> bool {
    let is_built_in = |word: &Word| {
        let known = word.word.spelling().and_then(|word| words::built_in().find(&word));
        known.is_some_and(|known| known.meaning == word.meaning)
    };
    match puzzle.weave() {
        Weave::Joined => true,
        Weave::Islands => puzzle.words().iter().any(is_built_in),
        Weave::Free => false,
    }
}
