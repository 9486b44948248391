//! The choice of mode and board, each pair of which has its own records.

use super::rules::board::Size;
use super::rules::moves::Mode;
use crate::text::{Text, texts};
use crate::ui::form::{Field, FieldKind, Values};

texts! {
    FAIR = "Fair", "페어";
    CLASSIC = "Classic", "클래식";
    TEN = "10x10", "10x10";
    EIGHT = "8x8", "8x8";
}

pub const MODE: Field = Field::new(
    "mode",
    Text::new("Mode", "모드"),
    Text::new(
        "Fair deals only hands that fit, and has tools; Classic is pure chance",
        "페어는 놓을 수 있는 블록만 나오고 아이템이 있습니다. 클래식은 무작위입니다",
    ),
    FieldKind::Choice(const { &[("fair", FAIR), ("classic", CLASSIC)] }),
)
.default_to("fair");

pub const SIZE: Field = Field::new(
    "size",
    Text::new("Board", "판 크기"),
    Text::new(
        "The small board makes for short, tight games",
        "작은 판은 더 빡빡하고 빨리 끝납니다",
    ),
    FieldKind::Choice(const { &[("10", TEN), ("8", EIGHT)] }),
)
.default_to("10");

pub fn mode_named(name: &str) -> Mode {
    if name == "classic" { Mode::Classic } else { Mode::Fair }
}

pub fn size_named(name: &str) -> Size {
    if name == "8" { Size::Eight } else { Size::Ten }
}

#[derive(Clone, Copy)]
pub struct Variant {
    pub mode: Mode,
    pub size: Size,
}

impl Variant {
    pub const ALL: [Self; 4] = [
        Self { mode: Mode::Fair, size: Size::Ten },
        Self { mode: Mode::Fair, size: Size::Eight },
        Self { mode: Mode::Classic, size: Size::Ten },
        Self { mode: Mode::Classic, size: Size::Eight },
    ];

    pub fn chosen(options: &Values) -> Self {
        Self {
            mode: mode_named(options.text(&MODE).unwrap_or_default()),
            size: size_named(options.text(&SIZE).unwrap_or_default()),
        }
    }

    /// The name under which its results are stored.
    pub fn table(self) -> String {
        format!("{}-{}", self.mode, self.size.side())
    }

    pub fn title(self) -> Text {
        let mode = if self.mode == Mode::Fair { FAIR } else { CLASSIC };
        let size = if self.size == Size::Ten { TEN } else { EIGHT };
        Text::join(&[mode, size], " ")
    }
}
