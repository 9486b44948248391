//! The keys.

use crate::text::{Text, texts};
use crate::ui::actions::{Binding, actions, common};
use crate::ui::key::Key;

texts! {
    pub WATCH = "Watch the solver", "자동 플레이";
    pub REVIEW = "Review", "복기";
    pub GO_BACK = "Go back", "패착 직전으로";
    pub MAP = "Map", "지도";
}

pub static ROTATE: Binding =
    Binding::new("blocks.rotate", &[Key::Char('r')], Text::new("Rotate the piece", "블록 회전"));
pub static REFRESH: Binding =
    Binding::new("blocks.refresh", &[Key::Char('f')], Text::new("Refresh the hand", "블록 교체"));
pub static REWIND: Binding = Binding::new(
    "blocks.rewind",
    &[Key::Char('b')],
    Text::new("Back to before the loss", "깰 수 있던 때로"),
);
pub static PICK: [Binding; 3] = [
    Binding::new("blocks.first", &[Key::Char('1')], Text::new("First piece", "첫째 블록")),
    Binding::new("blocks.second", &[Key::Char('2')], Text::new("Second piece", "둘째 블록")),
    Binding::new("blocks.third", &[Key::Char('3')], Text::new("Third piece", "셋째 블록")),
];

actions! {
    pub enum Act {
        Up => common::UP,
        Down => common::DOWN,
        Left => common::LEFT,
        Right => common::RIGHT,
        Place => Binding::like(&common::CONFIRM, Text::new("Place the piece", "블록 놓기")),
        Next => Binding::like(&common::NEXT, Text::new("Next piece", "다음 블록")),
        Previous => Binding::like(&common::PREVIOUS, Text::new("Previous piece", "이전 블록")),
        First => PICK[0],
        Second => PICK[1],
        Third => PICK[2],
        Rotate => ROTATE,
        Refresh => REFRESH,
        Hint => common::HINT,
        Watch => Binding::new("blocks.watch", &[Key::Char('p')], WATCH),
        Review => Binding::new(
            "blocks.review",
            &[Key::Char('v')],
            Text::new("Review the game", "끝난 판 복기"),
        ),
        Rewind => REWIND,
        Map => Binding::new("blocks.map", &[Key::Char('m')], Text::new("The adventure's map", "모험 지도")),
    }
}
