//! The editor's keys.

use super::details::{DETAILS, SIZE};
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, actions, common};
use crate::ui::key::Key;

texts! {
    pub PAINT = "Paint", "칠하기";
    pub BRUSH = "Brush", "붓";
    pub TRY = "Try", "해 보기";
    pub MARK = "Select", "선택";
    pub FILL = "Fill", "채우기";
    pub COPY = "Copy", "복사";
    pub CUT = "Cut", "잘라내기";
    pub PASTE = "Paste", "붙이기";
    pub PEN = "Pen down or up", "펜 내리기, 올리기";
    pub TROUBLE = "Go to the trouble", "문제 있는 곳으로";
}

pub const ABOUT: &[Text] = &[
    Text::new(
        "Paint with Enter or the mouse; the right button erases.",
        "Enter나 마우스로 칠하고, 오른쪽 버튼으로 지웁니다.",
    ),
    Text::new(
        "Typing a symbol of the palette paints it, unless it is a command.",
        "명령 키가 아닌 팔레트 기호는 직접 쳐도 칠해집니다.",
    ),
    Text::new(
        "Every change is written to the file at once, and proven a moment later.",
        "바꾼 내용은 바로 파일에 저장되고, 곧이어 깰 수 있는지 확인합니다.",
    ),
];

actions! {
    pub enum Act {
        Left => common::LEFT,
        Right => common::RIGHT,
        Up => common::UP,
        Down => common::DOWN,
        PageLeft => Binding::like(&common::PAGE_UP, Text::new("A screen to the left", "한 화면 왼쪽으로")),
        PageRight => Binding::like(&common::PAGE_DOWN, Text::new("A screen to the right", "한 화면 오른쪽으로")),
        First => common::FIRST,
        Last => common::LAST,
        Paint => Binding::like(&common::CONFIRM, PAINT),
        Erase => common::ERASE,
        NextBrush => Binding::like(&common::NEXT, Text::new("Next brush", "다음 붓")),
        PreviousBrush => Binding::like(&common::PREVIOUS, Text::new("Previous brush", "이전 붓")),
        Pick => Binding::new("platformer.pick", &[Key::Char('e')], Text::new("Take the brush from the cell", "이 칸의 붓 집기")),
        Pen => Binding::new("platformer.pen", &[Key::Char('p')], PEN),
        Mark => Binding::new("platformer.select", &[Key::Char('m')], MARK),
        Fill => Binding::new("platformer.fill", &[Key::Char('f')], FILL),
        Copy => Binding::new("platformer.copy", &[Key::Char('c')], COPY),
        Cut => Binding::new("platformer.cut", &[Key::Char('x')], CUT),
        Paste => Binding::new("platformer.paste", &[Key::Char('v')], PASTE),
        Resize => Binding::new("platformer.resize", &[Key::Char('r')], SIZE),
        Details => Binding::new("platformer.details", &[Key::Char('d')], DETAILS),
        Try => Binding::new("platformer.try", &[Key::Char('t')], TRY),
        Trouble => Binding::like(&common::HINT, TROUBLE),
        Undo => common::UNDO,
        Redo => common::REDO,
        Back => common::BACK,
    }
}
