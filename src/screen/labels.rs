//! Words that many screens share.

use crate::text::texts;

texts! {
    pub BACK = "Back", "뒤로";
    pub MODE = "Mode", "모드";
    pub MOVE = "Move", "이동";
    pub OPEN = "Open", "열기";
    pub PLAY = "Play", "시작";
    pub SELECT = "Select", "선택";
    pub SCROLL = "Scroll", "스크롤";
}
