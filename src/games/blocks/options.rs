//! What the shell says about the game, and the choice of mode, board and level.

use std::time::Duration;

use super::progress::Progress;
use super::rules::board::Size;
use super::rules::level::LEVELS;
use super::rules::moves::{Mode, Setup};
use crate::contract::{Deal, Info};
use crate::screen::labels;
use crate::text::{Text, texts};
use crate::ui::form::{Field, FieldKind, Values};

texts! {
    pub ADVENTURE = "Adventure", "모험";
    pub COMBO = "Combo", "콤보";
    SPRINT = "Sprint", "스프린트";
    FAIR = "Fair", "페어";
    CLASSIC = "Classic", "클래식";
    TEN = "10x10", "10x10";
    EIGHT = "8x8", "8x8";
}

pub static INFO: Info = Info {
    id: "blocks",
    title: Text::new("Block puzzle", "블록 퍼즐"),
    tagline: Text::new("Fit the pieces, clear the lines", "블록을 끼워 맞춰 줄을 지우세요"),
    how_to_play: &[
        Text::new(
            "Place all three pieces to get three more.",
            "블록 세 개를 모두 놓으면 새 블록이 나옵니다.",
        ),
        Text::new("A full row or column clears.", "가로나 세로 한 줄을 채우면 지워집니다."),
        Text::new(
            "In the adventure, clear lines through the gems.",
            "모험에서는 보석이 든 줄을 모두 지우세요.",
        ),
        Text::new(
            "Other modes are for points, and end when no piece fits.",
            "다른 모드에서는 놓을 자리가 없을 때까지 점수를 쌓습니다.",
        ),
    ],
    options: &[MODE, SIZE, LEVEL],
    settings: &[],
    examples: "\
madang blocks                              go on with your game, or start the next level
madang blocks --level 12                   a level of the adventure
madang blocks --mode combo --size 8        an endless game on the small board
madang blocks check                        prove that every level can be won
madang blocks autoplay --games 5 --json    see how long the solver lasts",
    real_time: false,
    shows_clock: false,
    replay_step: Duration::from_millis(500),
};

pub const MODE: Field = Field::new(
    "mode",
    labels::MODE,
    Text::new(
        "Adventure comes first. Sprint is 20 hands; Combo, Fair and Classic are endless",
        "기본은 모험입니다. 스프린트는 20묶음, 콤보와 페어와 클래식은 끝이 없습니다",
    ),
    FieldKind::Choice(
        const {
            &[
                ("adventure", ADVENTURE),
                ("combo", COMBO),
                ("sprint", SPRINT),
                ("fair", FAIR),
                ("classic", CLASSIC),
            ]
        },
    ),
);

/// Without its default, so that a board which was asked for can be told from one that was not.
const GIVEN_SIZE: Field = Field::new(
    "size",
    Text::new("Board", "판 크기"),
    Text::new(
        "The small board makes for short, tight games",
        "작은 판은 더 빡빡하고 빨리 끝납니다",
    ),
    FieldKind::Choice(const { &[("10", TEN), ("8", EIGHT)] }),
);

const SIZE: Field =
    GIVEN_SIZE.default_to("10").only_if(|options| implied_mode(options) != Some(Mode::Adventure));

const GIVEN_LEVEL: Field = Field::new(
    "level",
    Text::new("Level", "레벨"),
    Text::new(
        "A level of the adventure; without one, the first you have not won",
        "모험의 레벨 번호. 정하지 않으면 아직 못 깬 첫 레벨입니다",
    ),
    FieldKind::Number(1, LEVELS as u32),
);

pub const LEVEL: Field = GIVEN_LEVEL
    .once()
    .only_if(|options| implied_mode(options).is_none_or(|mode| mode == Mode::Adventure));

pub fn mode_named(name: &str) -> Option<Mode> {
    Mode::ALL.into_iter().find(|mode| mode.to_string() == name)
}

pub fn size_named(name: &str) -> Size {
    if name == "8" { Size::Eight } else { Size::Ten }
}

/// The mode that was chosen, or the one that a level or a board calls for.
fn implied_mode(options: &Values) -> Option<Mode> {
    let of_level = options.text(&GIVEN_LEVEL).map(|_| Mode::Adventure);
    let of_size = options.text(&GIVEN_SIZE).map(|_| Mode::Combo);
    options.text(&MODE).and_then(mode_named).or(of_level).or(of_size)
}

/// The game after this one: the same mode, and the next level or another try.
pub fn follow(setup: &Setup, is_won: bool, options: &mut Values) {
    match setup.level() {
        Some(level) if is_won && level.number == LEVELS => options.set(&MODE, Mode::Combo),
        Some(level) => options.set(&LEVEL, level.number + u8::from(is_won)),
        None => options.set(&MODE, setup.mode),
    }
}

/// Each has its own records.
#[derive(Clone, Copy)]
pub struct Variant {
    pub mode: Mode,
    pub size: Size,
}

impl Variant {
    pub fn all() -> impl Iterator<Item = Self> {
        Mode::ALL
            .into_iter()
            .flat_map(|mode| [Size::Ten, Size::Eight].map(|size| Self { mode, size }))
    }

    pub fn chosen(deal: &Deal, progress: &Progress) -> Self {
        let mode = match implied_mode(&deal.options) {
            Some(mode) => mode,
            None if deal.is_daily => Mode::Sprint,
            None if deal.is_seeded || progress.next_level().is_none() => Mode::Combo,
            None => Mode::Adventure,
        };
        Self { mode, size: size_named(deal.options.text(&SIZE).unwrap_or_default()) }
    }

    /// The name under which its results are stored.
    pub fn ranking(self) -> String {
        match self.mode {
            Mode::Adventure => self.mode.to_string(),
            mode => format!("{mode}-{}", self.size.side()),
        }
    }

    pub fn title(self) -> Text {
        let mode = match self.mode {
            Mode::Adventure => return ADVENTURE,
            Mode::Combo => COMBO,
            Mode::Sprint => SPRINT,
            Mode::Fair => FAIR,
            Mode::Classic => CLASSIC,
        };
        Text::join(&[mode, if self.size == Size::Ten { TEN } else { EIGHT }], " ")
    }
}
