//! What the help page says of a game, a study and a puzzle, which share one table of keys.

use super::{Act, Chess, actions};
use crate::text::Text;

const MOVING: Text = Text::new(
    "Enter picks up a piece and shows its moves; Enter again puts it down.",
    "Enter로 기물을 집으면 갈 수 있는 칸이 보입니다. 다시 Enter로 놓습니다.",
);
const TYPING: Text = Text::new(
    "You can also click, drag, or press / and type a move such as Nf3.",
    "클릭하거나 끌어도 되고, /를 누른 뒤 Nf3처럼 입력해도 됩니다.",
);

pub const GAME: &[Text] = &[
    MOVING,
    TYPING,
    Text::new(
        "Attack the enemy king so that it cannot escape, and you win.",
        "상대 킹을 피할 곳 없이 공격하면 이깁니다.",
    ),
    Text::new(
        "Esc, then New game, has easier levels, and tactics for a quick win.",
        "Esc 메뉴의 새 게임에 더 쉬운 레벨과 금방 끝나는 전술 문제가 있습니다.",
    ),
];

const PUZZLE: &[Text] = &[
    Text::new(
        "Your opponent has just moved. Find the one best answer, and any that follow.",
        "상대가 방금 두었습니다. 가장 좋은 한 수와 이어지는 수를 찾으세요.",
    ),
    MOVING,
    Text::new(
        "A wrong move or a hint counts as a miss, and lowers your rating.",
        "틀리거나 힌트를 보면 놓친 것으로 쳐서 레이팅이 내려갑니다.",
    ),
    TYPING,
];

const STUDY: &[Text] = &[
    Text::new(
        "The arrows go through the moves, and after Enter over the board.",
        "방향키로 수순을 오갑니다. Enter를 누르면 판 위로 가고, Esc로 돌아옵니다.",
    ),
    Text::new(
        "A new move becomes a variation. FEN or PGN can be pasted.",
        "기보와 다른 수를 두면 변화수가 됩니다. FEN이나 PGN을 붙여 넣어도 됩니다.",
    ),
    Text::new(
        "Your changes are kept under Saved games. The file stays as it is.",
        "바꾼 내용은 저장된 게임에 보관되고, 원본 파일은 그대로입니다.",
    ),
];

pub fn how_to_play(chess: &Chess) -> &'static [Text] {
    match chess {
        Chess::Play(_) => GAME,
        Chess::Study(_) => STUDY,
        Chess::Tactic(_) => PUZZLE,
    }
}

pub fn explain(chess: &Chess, action: Act, usual: Text) -> Option<Text> {
    Some(match (chess, action) {
        (Chess::Study(_), Act::OfferDraw | Act::Resign | Act::Analyse) => return None,
        (Chess::Study(_), Act::Earlier | Act::Later | Act::Previous) => return None,
        (Chess::Study(_), Act::Up) => Text::new("The variation above", "위 변화수"),
        (Chess::Study(_), Act::Down) => Text::new("The variation below", "아래 변화수"),
        (Chess::Study(_), Act::Left) => actions::EARLIER.label.clone(),
        (Chess::Study(_), Act::Right) => actions::LATER.label.clone(),
        (Chess::Study(_), Act::Confirm) => Text::new("Move a piece", "기물 움직이기"),
        (Chess::Study(_), Act::Erase) => Text::new("Delete from here on", "여기부터 지우기"),
        (Chess::Study(_), Act::Hint) => Text::new("Play the engine's move", "엔진의 수 두기"),
        (Chess::Study(_), _) => usual,
        (_, Act::Menu | Act::Comment | Act::Mark | Act::Promote | Act::Engine) => return None,
        (_, Act::SetUp | Act::PageUp | Act::PageDown) => return None,
        (Chess::Tactic(_), Act::Review | Act::OfferDraw) => return None,
        (Chess::Tactic(_), Act::Resign) => actions::SOLUTION,
        (Chess::Play(play), Act::Export) if play.starts_move('e') => {
            Text::new("With Shift: export PGN", "Shift와 함께: PGN 내보내기")
        }
        (Chess::Play(_), Act::Resign) => actions::RESIGN,
        (_, Act::Copy) => Text::new("Copy the position as FEN", "국면을 FEN으로 복사"),
        _ => usual,
    })
}
