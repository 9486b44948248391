//! The keys of the game's screen.

use crate::games::chess::view::wording;
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, actions, common};
use crate::ui::key::Key;

texts! {
    pub RESIGN = "Resign", "기권";
    pub SOLUTION = "Solution", "정답 보기";
    pub OFFER_DRAW = "Offer a draw", "무승부 제안";
    pub EXPORT = "Export PGN", "PGN 내보내기";
    pub SET_UP = "Set up a position", "국면 배치";
    pub PLAY_ON = "Play from here", "여기서부터 두기";
}

pub static EARLIER: Binding = Binding::new(
    "chess.earlier",
    &[Key::Char(','), Key::Char('[')],
    Text::new("Show the move before", "이전 수 보기"),
);
pub static LATER: Binding = Binding::new(
    "chess.later",
    &[Key::Char('.'), Key::Char(']')],
    Text::new("Show the move after", "다음 수 보기"),
);
pub static FLIP: Binding =
    Binding::new("chess.flip", &[Key::Char('f')], Text::new("Flip the board", "판 뒤집기"));
pub static TYPE: Binding =
    Binding::new("chess.type", &[Key::Char('/')], Text::new("Type a move", "수 입력"));
pub static PLAY_FROM_HERE: Binding =
    Binding::new("chess.play-from-here", &[Key::Char('p')], PLAY_ON);
pub static EXPORT_PGN: Binding = Binding::new("chess.export", &[Key::Char('e')], EXPORT);
pub static SET_UP_POSITION: Binding = Binding::new("chess.set-up", &[Key::Char('t')], SET_UP);
pub static ANALYSE: Binding =
    Binding::new("chess.analyse", &[Key::Char('b')], Text::new("Analysis board", "분석판"));

actions! {
    pub enum Act {
        Up => common::UP,
        Down => common::DOWN,
        Left => common::LEFT,
        Right => common::RIGHT,
        Confirm => Binding::like(&common::CONFIRM, Text::new("Pick up or put down a piece", "기물 집기, 놓기")),
        Next => Binding::like(&common::NEXT, Text::new("Next piece or target", "다음 기물, 다음 칸")),
        Previous => Binding::like(&common::PREVIOUS, Text::new("Previous piece or target", "이전 기물, 이전 칸")),
        Type => TYPE,
        Erase => common::ERASE,
        Hint => common::HINT,
        Earlier => EARLIER,
        Later => LATER,
        First => common::FIRST,
        Last => common::LAST,
        Flip => FLIP,
        Review => Binding::new("chess.review", &[Key::Char('r')], wording::REVIEW),
        PlayOn => PLAY_FROM_HERE,
        Export => EXPORT_PGN,
        OfferDraw => Binding::new("chess.offer-draw", &[Key::Char('o')], OFFER_DRAW),
        Resign => Binding::new("chess.resign", &[Key::Char('x')], Text::new("Resign, or show the solution", "기권, 정답 보기")),
        Analyse => ANALYSE,
        Menu => Binding::new("chess.study-menu", &[Key::Char('m')], Text::new("Analysis menu", "분석 메뉴")),
        Comment => Binding::new("chess.comment", &[Key::Char('c')], Text::new("Write a comment", "주석 쓰기")),
        Mark => Binding::new("chess.mark", &[Key::Char('!')], Text::new("Mark the move", "수에 기호 달기")),
        Promote => Binding::new("chess.promote", &[Key::Char('v')], Text::new("Promote the variation", "변화수 올리기")),
        Engine => Binding::new("chess.engine", &[Key::Char('n')], Text::new("Engine lines on or off", "엔진 켜기, 끄기")),
        SetUp => SET_UP_POSITION,
        Copy => Binding::new("chess.copy", &[Key::Char('z')], Text::new("Copy FEN or PGN", "FEN, PGN 복사")),
        PageUp => Binding::like(&common::PAGE_UP, Text::new("Scroll a comment up", "주석 위로")),
        PageDown => Binding::like(&common::PAGE_DOWN, Text::new("Scroll a comment down", "주석 아래로")),
    }
}

impl Act {
    /// The plies that this shows in place of `shown`, if it steps through the moves. While
    /// browsing, the arrows do too.
    pub fn browse(self, shown: usize, is_browsing: bool) -> Option<usize> {
        match self {
            Self::Earlier => Some(shown.saturating_sub(1)),
            Self::Later => Some(shown + 1),
            Self::First => Some(0),
            Self::Last => Some(usize::MAX),
            _ if !is_browsing => None,
            Self::Left => Some(shown.saturating_sub(1)),
            Self::Right => Some(shown + 1),
            Self::Up => Some(shown.saturating_sub(2)),
            Self::Down => Some(shown + 2),
            Self::Confirm | Self::Next | Self::Previous => Some(usize::MAX),
            _ => None,
        }
    }
}
