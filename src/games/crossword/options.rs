//! What the shell shows of the game: its introduction, options, settings and achievements.

use std::time::Duration;

use crate::contract::{Achievement, Info};
use crate::games::crossword::Crossword;
use crate::games::crossword::rules::grid::SIZES;
use crate::games::crossword::rules::level::{LAST_STAGE, Level};
use crate::games::crossword::view::wording::{EASY, HARD, NORMAL, TITLE};
use crate::text::{Lang, Text};
use crate::ui::form::{Field, FieldKind, Values};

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
        "Easy has everyday words; hard has all words and no clues.",
        "쉬움은 일상 낱말만 나오고, 어려움은 뜻풀이 없이 풉니다.",
    ),
    FieldKind::Choice(
        const {
            &[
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
        "A file of one word a line, or CSV or TSV with meanings.",
        "한 줄에 낱말 하나, 또는 뜻을 곁들인 CSV나 TSV 파일입니다.",
    ),
    FieldKind::File,
);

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

pub const INFO: Info = Info {
    id: "crossword",
    title: TITLE,
    tagline: Text::new(
        "Fill a grid of Korean words from their tiles",
        "글자 조각으로 낱말 판을 채워 보세요",
    ),
    how_to_play: &[
        Text::new(
            "The tray holds the missing syllables. They fit in one way only.",
            "빈칸에 들어갈 글자는 모두 글자 조각에 있고, 답은 하나뿐입니다.",
        ),
        Text::new(
            "Read the clue, press Enter, pick a tile and press Enter again. Or click, drag, or type Hangul.",
            "뜻풀이를 읽고 Enter로 조각을 골라 놓으세요. 클릭하거나 끌어도, 한글로 바로 입력해도 됩니다.",
        ),
        Text::new(
            "A word locks as soon as it is right. You have three hints a stage.",
            "맞힌 낱말은 바로 고정됩니다. 힌트는 스테이지마다 세 번입니다.",
        ),
        Text::new(
            "New to Hangul? Switch romanisation on, and type a tile's sound.",
            "한글이 낯설면 로마자 표기를 켜고, 조각을 고를 때 읽는 법을 입력하세요.",
        ),
    ],
    options: &[STAGE, SIZE, LEVEL, OWN_WORDS],
    settings: &[MEANINGS, ROMANISATION],
    examples: "\
madang crossword --size 11 --level normal     a larger grid
madang crossword --words week-3.csv           play your own words
madang crossword generate --level easy        a worksheet to print
madang crossword generate --format ipuz       for other crossword programs
madang crossword words week-3.csv             see how a list is read",
    real_time: false,
    shows_clock: true,
    replay_step: Duration::from_millis(350),
};

pub const ACHIEVEMENTS: &[Achievement<Crossword>] = &[
    Achievement {
        id: "crossword.first-clear",
        title: Text::new("First words", "첫 낱말"),
        how: Text::new("Clear a crossword", "낱말 판 하나를 완성하기"),
        is_earned: |game, _| game.board().is_cleared(),
    },
    Achievement {
        id: "crossword.flawless",
        title: Text::new("In ink", "일필휘지"),
        how: Text::new(
            "Clear 9x9 or larger with no slip, hint or undo",
            "9x9 이상을 실수, 힌트, 되돌리기 없이 완성하기",
        ),
        is_earned: |game, sitting| {
            let is_flawless = game.history.moves().len() == game.puzzle().tiles().len();
            let is_large = game.puzzle().size() >= 9;
            game.board().is_cleared() && is_large && is_flawless && sitting.marks.are_clean()
        },
    },
    Achievement {
        id: "crossword.hard-13",
        title: Text::new("No clue needed", "우리말 달인"),
        how: Text::new("Clear a hard 13x13 without a hint", "13x13 어려움을 힌트 없이 완성하기"),
        is_earned: |game, sitting| {
            let is_hardest = (game.puzzle().size(), game.puzzle().level()) == (13, Level::Hard);
            game.board().is_cleared() && is_hardest && sitting.marks.hints == 0
        },
    },
    Achievement {
        id: "crossword.collector",
        title: Text::new("Walking dictionary", "걸어 다니는 사전"),
        how: Text::new("Collect 500 words in the word book", "단어장에 낱말 500개 모으기"),
        is_earned: |_, sitting| sitting.progress.words.len() >= 500,
    },
];
