//! The shell's own settings, and the look that follows from them.

use super::environment::Environment;
use crate::text::{Lang, Text};
use crate::ui::Look;
use crate::ui::form::{Field, FieldKind, Values};
use crate::ui::pixels::Split;
use crate::ui::theme::{Depth, Theme, ThemeName};

pub const LANGUAGE: Field = Field::new(
    "language",
    Text::new("Language", "언어"),
    Text::new("Automatic follows the system's locale.", "자동으로 두면 시스템 언어를 따릅니다."),
    FieldKind::Choice(
        const { &[("en", Text::new("English", "English")), ("ko", Text::new("한국어", "한국어"))] },
    ),
);

pub const THEME: Field = Field::new(
    "theme",
    Text::new("Theme", "테마"),
    Text::new(
        "Automatic is dark, unless the terminal says it is light or NO_COLOR is set.",
        "자동은 터미널 배경과 NO_COLOR를 따르고, 알 수 없으면 어둡게 합니다.",
    ),
    FieldKind::Choice(
        const {
            &[
                ("dark", Text::new("Dark", "어둡게")),
                ("light", Text::new("Light", "밝게")),
                ("high-contrast", Text::new("High contrast", "고대비")),
                ("colour-blind", Text::new("Colour-blind", "색약 모드")),
                ("no-colour", Text::new("No colour", "흑백")),
            ]
        },
    ),
);

const COLORS: Field = Field::new(
    "colours",
    Text::new("Colours", "색상 수"),
    Text::new("Pick fewer if colours look wrong.", "색이 이상하게 보이면 낮춰 보세요."),
    FieldKind::Choice(
        const {
            &[
                ("true", Text::new("True colour", "트루 컬러")),
                ("256", Text::new("256", "256색")),
                ("16", Text::new("16", "16색")),
            ]
        },
    ),
);

pub const GLYPHS: Field = Field::new(
    "glyphs",
    Text::new("Symbols", "기호"),
    Text::new(
        "Pick ASCII if lines and boards look ragged.",
        "선이나 판이 어긋나 보이면 ASCII를 고르세요.",
    ),
    FieldKind::Choice(
        const {
            &[("unicode", Text::new("Unicode", "유니코드")), ("ascii", Text::new("ASCII", "ASCII"))]
        },
    ),
);

const PIXELS: Field = Field::new(
    "pixels",
    Text::new("Pixels", "픽셀"),
    Text::new(
        "Pick the finest that shows a round sun, two peaks, a line and a ring.",
        "해, 두 봉우리, 사선, 고리가 다 보이는 것 중 가장 고운 것을 고르세요.",
    ),
    FieldKind::Choice(
        const {
            &[
                ("half-blocks", Text::new("Half-blocks", "2분할")),
                ("quadrants", Text::new("Quadrants", "4분할")),
                ("sextants", Text::new("Sextants", "6분할")),
            ]
        },
    ),
);

const REDUCED_MOTION: Field = Field::new(
    "reduced-motion",
    Text::new("Reduced motion", "움직임 줄이기"),
    Text::new("Leaves out sweeps, flashes and particles.", "번쩍임과 입자 같은 효과를 끕니다."),
    FieldKind::Switch,
);

pub const MOUSE: Field = Field::new(
    "mouse",
    Text::new("Mouse", "마우스"),
    Text::new(
        "Turn it off to select text as usual.",
        "끄면 평소처럼 글자를 끌어서 복사할 수 있습니다.",
    ),
    FieldKind::Switch,
)
.default_to("true");

pub const SOUND: Field = Field::new(
    "sound",
    Text::new("Sound", "소리"),
    Text::new(
        "Short effects for moves, clears and wins.",
        "두거나 지우거나 이길 때 짧은 효과음을 냅니다.",
    ),
    FieldKind::Switch,
);

pub const VOLUME: Field = Field::new(
    "volume",
    Text::new("Volume", "음량"),
    Text::new("How loud the effects are, from 1 to 10.", "효과음의 크기를 1부터 10까지 정합니다."),
    FieldKind::Number(1, 10),
)
.default_to("6");

pub const BELL: Field = Field::new(
    "bell",
    Text::new("Bell", "알림음"),
    Text::new(
        "Rings for a clear, a win and a refused move.",
        "줄을 지우거나 이겼을 때, 둘 수 없을 때 울립니다.",
    ),
    FieldKind::Switch,
);

pub const FIELDS: &[Field] =
    &[LANGUAGE, THEME, COLORS, GLYPHS, PIXELS, REDUCED_MOTION, MOUSE, SOUND, VOLUME, BELL];

/// `None` while sound is off.
pub fn volume(values: &Values) -> Option<u8> {
    if values.is_on(&SOUND) { values.text(&VOLUME)?.parse().ok() } else { None }
}

const LANGUAGES: &[(&str, Lang)] = &[("en", Lang::English), ("ko", Lang::Korean)];
const THEMES: &[(&str, ThemeName)] = &[
    ("dark", ThemeName::Dark),
    ("light", ThemeName::Light),
    ("high-contrast", ThemeName::HighContrast),
    ("colour-blind", ThemeName::ColorBlind),
    ("no-colour", ThemeName::NoColor),
];
const DEPTHS: &[(&str, Depth)] =
    &[("true", Depth::TrueColor), ("256", Depth::Indexed), ("16", Depth::Sixteen)];
const IS_ASCII: &[(&str, bool)] = &[("unicode", false), ("ascii", true)];
const SPLITS: &[(&str, Split)] = &[
    ("half-blocks", Split::Halves),
    ("quadrants", Split::Quadrants),
    ("sextants", Split::Sextants),
];

pub fn look(values: &Values, environment: &Environment) -> Look {
    fn chosen<T: Copy>(name: Option<&str>, choices: &[(&str, T)], automatic: T) -> T {
        choices.iter().find(|choice| Some(choice.0) == name).map_or(automatic, |choice| choice.1)
    }
    let theme = chosen(values.text(&THEME), THEMES, environment.theme);
    Look {
        split: chosen(values.text(&PIXELS), SPLITS, environment.split),
        lang: chosen(values.text(&LANGUAGE), LANGUAGES, environment.lang),
        theme: Theme::new(theme, chosen(values.text(&COLORS), DEPTHS, environment.depth)),
        ascii: chosen(values.text(&GLYPHS), IS_ASCII, environment.has_wide_symbols),
        reduced_motion: values.is_on(&REDUCED_MOTION),
    }
}

/// What the settings that are left unset come to in this terminal.
pub fn automatic(environment: &Environment) -> Values {
    fn name<T: PartialEq>(choices: &[(&str, T)], value: T) -> Option<String> {
        choices.iter().find(|choice| choice.1 == value).map(|choice| choice.0.to_owned())
    }
    let mut values = Values::default();
    values.assign(&LANGUAGE, name(LANGUAGES, environment.lang));
    values.assign(&THEME, name(THEMES, environment.theme));
    values.assign(&COLORS, name(DEPTHS, environment.depth));
    values.assign(&GLYPHS, name(IS_ASCII, environment.has_wide_symbols));
    values.assign(&PIXELS, name(SPLITS, environment.split));
    values
}
