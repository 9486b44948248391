//! What the shell shows of the game: its introduction, options and settings.

use std::time::Duration;

use super::rules::grid::SIZES;
use super::rules::level::{LAST_STAGE, Level, Mode};
use super::view::wording::{self, BEGINNER, EASY, HARD, NORMAL, TITLE};
use super::words::keyboard::Keyboard;
use crate::contract::Info;
use crate::screen::labels;
use crate::text::{Lang, Text};
use crate::ui::form::{Field, FieldKind, Values};

pub const MODE: Field = Field::new(
    "mode",
    labels::MODE,
    Text::new(
        "Tiles from a tray, or the newspaper puzzle: an empty grid and its clues.",
        "글자 조각으로 풀거나, 신문처럼 빈 판을 뜻풀이만 보고 풉니다.",
    ),
    FieldKind::Choice(
        const {
            &[
                ("tiles", Text::new("Tiles", "글자 조각")),
                ("clues", Text::new("Clues only", "신문식")),
            ]
        },
    ),
)
.default_to("tiles");

pub const TOPIC: Field = Field::new(
    "topic",
    Text::new("Topic", "주제"),
    Text::new("Every word of the puzzle is about it.", "한 주제의 낱말로만 문제를 만듭니다."),
    FieldKind::Choice(
        const {
            &[
                ("any", Text::new("Any", "모두")),
                ("food", Text::new("Food", "음식")),
                ("school", Text::new("School", "학교")),
                ("travel", Text::new("Travel", "여행")),
                ("home", Text::new("Home", "집")),
                ("city", Text::new("City", "도시")),
                ("work", Text::new("Work", "일")),
                ("body", Text::new("Body", "몸과 건강")),
                ("sports", Text::new("Sports", "운동")),
                ("animals", Text::new("Animals", "동물")),
                ("nature", Text::new("Nature", "자연")),
                ("culture", Text::new("Culture", "문화")),
                ("idioms", Text::new("Idioms", "사자성어")),
            ]
        },
    ),
)
.default_to("any")
.only_if(|options| !has_list(options));

pub const STAGE: Field = Field::new(
    "stage",
    Text::new("Stage", "스테이지"),
    Text::new(
        "Automatic is the one after your furthest.",
        "자동으로 두면 다음 스테이지부터 합니다.",
    ),
    FieldKind::Number(1, LAST_STAGE),
)
.once();

pub const SIZE: Field = Field::new(
    "size",
    Text::new("Size", "판 크기"),
    Text::new(
        "Cells a side. Automatic grows with the stages.",
        "자동으로 두면 스테이지에 따라 커집니다.",
    ),
    FieldKind::Number(*SIZES.start() as u32, *SIZES.end() as u32),
);

pub const LEVEL: Field = Field::new(
    "level",
    Text::new("Level", "난이도"),
    Text::new(
        "Beginner has TOPIK I words, easy everyday ones, and hard all. Hard tiles have no clues.",
        "입문은 TOPIK I, 쉬움은 일상 낱말만 나옵니다. 어려움의 글자 조각은 뜻풀이 없이 풉니다.",
    ),
    FieldKind::Choice(
        const {
            &[
                (Level::Beginner.name(), BEGINNER),
                (Level::Easy.name(), EASY),
                (Level::Normal.name(), NORMAL),
                (Level::Hard.name(), HARD),
            ]
        },
    ),
);

pub const OWN_WORDS: Field = Field::new(
    "words",
    Text::new("Own words", "내 낱말 파일"),
    Text::new(
        "A file of one word a line, or CSV, TSV, .xlsx or .ods with meanings.",
        "한 줄에 낱말 하나, 또는 뜻을 곁들인 CSV, TSV, .xlsx, .ods 파일입니다.",
    ),
    FieldKind::File,
);

pub const COLUMNS: Field = Field::new(
    "columns",
    Text::new("Columns", "열"),
    Text::new(
        "What each column of the list holds: word, english, korean or skip.",
        "목록의 열마다 word, english, korean, skip 중 하나를 씁니다.",
    ),
    FieldKind::Line("LIST"),
)
.once()
.only_if(has_list);

pub const ONLY_MINE: Field = Field::new(
    "only-mine",
    Text::new("Only mine", "내 낱말만"),
    Text::new(
        "All of the list's words, even of one syllable, and no other.",
        "한 글자 낱말까지 목록의 낱말을 모두 넣고, 다른 낱말은 넣지 않습니다.",
    ),
    FieldKind::Switch,
)
.once()
.only_if(has_list);

pub const REVIEW: Field = Field::new(
    "review",
    wording::REVIEW,
    Text::new(
        "A puzzle of the word book's words that are due.",
        "단어장에서 복습할 때가 된 낱말로 풉니다.",
    ),
    FieldKind::Switch,
)
.once();

pub fn mode(options: &Values) -> Mode {
    if options.text(&MODE) == Some("clues") { Mode::Clues } else { Mode::Tiles }
}

fn has_list(options: &Values) -> bool {
    options.text(&OWN_WORDS).is_some_and(|file| !file.is_empty())
}

pub fn of_review() -> Values {
    let mut options = Values::default();
    options.set(&REVIEW, true);
    options
}

pub const MEANINGS: Field = Field::new(
    "crossword.meanings",
    Text::new("Meanings", "뜻풀이"),
    Text::new(
        "Automatic follows the language. The built-in ones are model-written.",
        "자동은 화면 언어를 따릅니다. 기본 뜻풀이는 AI 모델이 썼습니다.",
    ),
    FieldKind::Choice(
        const {
            &[
                ("korean", Text::new("Korean", "한국어")),
                ("english", Text::new("English", "영어")),
                ("off", Text::new("Off", "끔")),
            ]
        },
    ),
);

/// `None` if meanings follow the language of the screens, or are off.
pub fn language_of_meanings(settings: &Values) -> Option<Lang> {
    match settings.text(&MEANINGS)? {
        "korean" => Some(Lang::Korean),
        "english" => Some(Lang::English),
        _ => None,
    }
}

pub const ROMANISATION: Field = Field::new(
    "crossword.romanisation",
    Text::new("Romanisation", "로마자 표기"),
    Text::new(
        "Shows how each crossword syllable sounds.",
        "글자마다 읽는 법을 로마자로 보여 줍니다.",
    ),
    FieldKind::Switch,
);

pub const KEYBOARD: Field = Field::new(
    "crossword.keyboard",
    Text::new("Hangul from Latin keys", "영문 자판으로 한글"),
    Text::new(
        "With no input method, type sik or tlr for 식. Off leaves letters to the shortcuts.",
        "입력기 없이 sik이나 tlr로 식을 씁니다. 끄면 영문자는 단축키로만 쓰입니다.",
    ),
    FieldKind::Choice(
        const {
            &[
                ("romanisation", Text::new("Romanisation", "로마자")),
                ("dubeolsik", Text::new("Dubeolsik", "두벌식")),
                ("off", Text::new("Off", "끔")),
            ]
        },
    ),
)
.default_to("romanisation");

pub fn keyboard(settings: &Values) -> Option<Keyboard> {
    match settings.text(&KEYBOARD)? {
        "romanisation" => Some(Keyboard::Romanisation),
        "dubeolsik" => Some(Keyboard::Dubeolsik),
        _ => None,
    }
}

pub const INFO: Info = Info {
    id: "crossword",
    title: TITLE,
    tagline: Text::new(
        "Fill a grid of Korean words from their tiles",
        "글자 조각으로 낱말 판을 채워 보세요",
    ),
    how_to_play: &[
        Text::new(
            "Read the clue, and type the word: 식당, or sikdang.",
            "뜻풀이를 읽고 낱말을 입력하세요.",
        ),
        Text::new(
            "Tiles, if there are any, go in with Enter or the mouse. They fit in one way only.",
            "글자 조각이 있으면 Enter나 마우스로 놓아도 됩니다. 답은 하나뿐입니다.",
        ),
        Text::new(
            "Tab goes to the next word, and ! is a hint.",
            "Tab은 다음 낱말, !는 힌트입니다.",
        ),
        Text::new(
            "With tiles a right word locks at once. With clues only, = checks the grid.",
            "조각으로 맞힌 낱말은 바로 고정됩니다. 신문식에서는 =로 채점합니다.",
        ),
        Text::new(
            "Solved words go into the word book, and come back for review.",
            "맞힌 낱말은 단어장에 모였다가 복습으로 다시 나옵니다.",
        ),
    ],
    options: &[MODE, LEVEL, TOPIC, SIZE, STAGE, OWN_WORDS, ONLY_MINE, COLUMNS, REVIEW],
    settings: &[MEANINGS, ROMANISATION, KEYBOARD],
    examples: "\
madang crossword --level beginner --topic food    first words
madang crossword --mode clues --level hard        the newspaper puzzle
madang crossword review                           the words that are due
madang crossword --words week-3.csv               play your own words
madang crossword generate --words week-3.csv --only-mine --format html > sheet.html
madang crossword generate --format ipuz           for other crossword programs
madang crossword words week-3.csv                 see how a list is read",
    real_time: false,
    shows_clock: true,
    replay_step: Duration::from_millis(350),
};
